"""What a learner can ask for, and how a message offers it."""

from enum import StrEnum, auto

from msgspec import Struct


class Command(StrEnum):
    HINT = auto()
    STEPS = auto()
    SKIP = auto()
    REVEAL = auto()
    STUCK = auto()
    WHY = auto()
    EXPLAIN = auto()
    DEFINE = auto()
    LEARN = auto()
    EXAMPLE = auto()
    FORMULAS = auto()
    REPEAT = auto()
    HARDER = auto()
    EASIER = auto()
    TOPIC = auto()
    UNDO = auto()
    NEXT = auto()
    SUMMARY = auto()
    HELP = auto()
    QUIT = auto()
    FINISH = auto()
    BACK = auto()
    GO = auto()
    FLAG = auto()
    LIST = auto()
    PRACTISE = auto()


class Offer(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that the learner can do next. A front end says how: a word to type, or a button."""

    command: Command
    does: str = ""  # What it is for, opening with a verb: "see a short lesson".
    about: str = ""  # What goes with the command: the skill in `topic gini`.
    takes: str = ""  # What the learner has to add, if anything: "a name".
    banks: tuple[str, ...] = ()  # Those that a new session needs, to know a teacher's skill.
