"""The exam loop: timed, with no marks until the end."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from string import ascii_uppercase

from sympy import Integer

from tutor.bank.catalogue import Bank
from tutor.formulas.chance import Dice
from tutor.formulas.functions import plural
from tutor.learner.history import Learner
from tutor.marking.kinds.choice import chosen_option
from tutor.marking.verdicts import Expected, Unclear
from tutor.records.events import FORMAT, Chose, Event, Said, Started
from tutor.sessions import messages
from tutor.sessions.exam_report import minutes, report
from tutor.sessions.loop import Loop, command_in
from tutor.sessions.paper import PaperSetter
from tutor.templates.faults import BankError

SECONDS_EACH = 6 * 60
_AT_THE_END = "Type go and a number to look again, or finish to hand in."
_NO_CLOCK = "There is no clock and no going back, as I can't see a terminal."
COMMANDS = {
    "A to E": "answer, or change your answer",
    "skip": "go on to the next question",
    "back": "go to the question before",
    "go N": "go to question number N",
    "flag": "mark this question to look at again, or unmark it",
    "list": "your answers and flags so far",
    "= 2*0.3*0.7": "a calculator",
    "finish": "hand in and see the report, as quit and Ctrl-D do",
}


@dataclass(frozen=True)
class ExamSettings:
    course: str
    seed: int
    chosen: bool = False
    questions: int = 10
    in_order: bool = False  # Each question once, with no going back and no clock, as in a pipe.
    label: str = ""


class Exam(Loop):
    def __init__(
        self, bank: Bank, learner: Learner, settings: ExamSettings, clock: Callable[[], float]
    ) -> None:
        super().__init__(clock)
        self._settings = settings
        self._title = bank.courses[settings.course].title
        self._setter = PaperSetter(bank, Dice(settings.seed), learner.fingerprints)
        self.paper = self._setter.paper(bank.skills_of(settings.course), settings.questions)
        if not self.paper:
            faults = "".join(f" {fault}" for fault in self._setter.faults.values())
            cause = f"the course `{settings.course}` has no question that takes five options."
            raise BankError(bank.courses[settings.course].place, cause + faults)
        self._deadline = None if settings.in_order else clock() + SECONDS_EACH * len(self.paper)
        self._at = 0  # One past the last question is the list of answers.
        self._chosen: dict[int, str] = {}
        self._flags: set[int] = set()
        self._events: list[Event] = []

    def _stamped(self, events: list[Event]) -> list[Event]:
        self._events += (stamped := super()._stamped(events))
        return stamped

    def seconds_left(self) -> float | None:
        if self.finished or self._deadline is None:
            return None
        return max(0.0, self._deadline - self.clock())

    def _start(self) -> list[Event]:
        settings, count = self._settings, len(self.paper)
        questions, allowed = plural(Integer(count), "question"), count * SECONDS_EACH // 60
        if settings.in_order:
            terms = f"{questions}. {_NO_CLOCK} Allow yourself {allowed} minutes."
        else:
            terms = f"{questions} in {allowed} minutes."
        text = (
            f"Mock exam. {self._title}: {terms} Answer with a letter. Type help for the commands."
        )
        started = Started(
            FORMAT, "exam", settings.course, settings.seed, text, settings.chosen, settings.label
        )
        faults = [messages.broken(name, fault) for name, fault in self._setter.faults.items()]
        for posed in self.paper:
            posed.asked.at = self.clock()
        return [started, *faults, *self.paper, *self._turn_to(0)]

    def _turn_to(self, index: int, after: tuple[Event, ...] = ()) -> list[Event]:
        self._at = min(index, len(self.paper))
        if self._at == len(self.paper):
            if self._settings.in_order:
                return self._leave(after)
            return [
                self._overview(),
                Said(_AT_THE_END),
            ]
        posed = self.paper[index]
        asked, prompted = copy(posed.asked), copy(posed.prompted)
        asked.at = prompted.at = 0
        so_far = (
            [Said(f"Your answer so far is {self._letter(index)}.")] if index in self._chosen else []
        )
        return [asked, prompted, *so_far]

    def _letter(self, index: int) -> str:
        return ascii_uppercase[self.paper[index].prompted.options.index(self._chosen[index])]

    def _overview(self) -> Said:
        rows = []
        for index, posed in enumerate(self.paper):
            answer = self._letter(index) if index in self._chosen else "not answered"
            flag = "flagged" if index in self._flags else ""
            rows.append((str(index + 1), answer, posed.asked.title, flag))
        return Said((messages.in_columns(rows, "rlll"),))

    def _reply(self, line: str) -> list[Event]:
        word, rest = command_in(line)
        if self.seconds_left() == 0 or (word in ("finish", "quit") and not rest):
            return self._leave()
        if line.lstrip().startswith("="):
            return [messages.calculated(line)]
        if word == "go" or (word, rest) == ("back", ""):
            return self._go(word, rest)
        if word == "define" or (word in ("hint", "steps") and not rest):
            return [Said("There is no help until the end.")]
        commands: dict[str, Callable[[], list[Event]]] = {
            "help": lambda: [messages.command_list(COMMANDS)],
            "list": lambda: [self._overview()],
            "skip": lambda: self._turn_to(self._at + 1),
            "next": lambda: self._turn_to(self._at + 1),
        }
        if word in commands and not rest:
            return commands[word]()
        if self._at == len(self.paper):
            return [Said(_AT_THE_END)]
        return self._flag() if (word, rest) == ("flag", "") else self._answer(line)

    def _go(self, word: str, number: str) -> list[Event]:
        if self._settings.in_order:
            return [Said("With piped input, each question is asked once, in order.")]
        if word == "back":
            return self._turn_to(max(0, self._at - 1))
        if number not in map(str, range(1, len(self.paper) + 1)):
            return [Said(f"Type go and a number from 1 to {len(self.paper)}.")]
        return self._turn_to(int(number) - 1)

    def _flag(self) -> list[Event]:
        self._flags ^= {self._at}
        return [Said("Flagged." if self._at in self._flags else "Flag removed.")]

    def _answer(self, line: str) -> list[Event]:
        try:
            option = chosen_option(line, self.paper[self._at].prompted.options)
        except Unclear as error:
            return [Said(str(error))]
        self._chosen[self._at] = option
        chose = Chose(self._at + 1, option, at=self.clock())
        onward = (i for i in range(self._at + 1, len(self.paper)) if i not in self._chosen)
        return [chose, *self._turn_to(next(onward, len(self.paper)), (chose,))]

    def _leave(self, unrecorded: tuple[Event, ...] = ()) -> list[Event]:
        text = "Time is up." if self.seconds_left() == 0 else "Handed in."
        self.finished = True
        now = Said(text, at=min(self.clock(), self._deadline or self.clock()))
        return [now, *report([*self._events, *unrecorded, now])]

    def status(self, line: str) -> str:
        text = f"{minutes(self.seconds_left() or 0)} left │ "
        text += f"{len(self._chosen)} of {len(self.paper)} answered"
        if self._at in self._flags:
            text += " │ flagged"
        if (
            not line.strip()
            or self._at == len(self.paper)
            or command_in(line)[0] in self.completions()
        ):
            return f"{text} │ skip · back · flag · list · finish"
        options = self.paper[self._at].prompted.options
        return f"{text} │ {messages.how_read(line, Expected('choice', options=options))}"

    def completions(self) -> list[str]:
        return ["skip", "back", "go", "flag", "list", "finish", "help", "quit"]
