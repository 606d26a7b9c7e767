"""A drawn question: its text, its parts and its working."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import msgspec

from tutor.engine.content.blocks import Block, Listing, Paragraph, Unbroken
from tutor.engine.content.texts import (
    as_data,
    phrase,
    plain_step,
    plain_text,
    runs_of,
    without_stop,
    words_of,
)
from tutor.engine.formulas.display import listing
from tutor.engine.formulas.distributions import TablePlace
from tutor.engine.formulas.values import Value, is_number, leaves, same
from tutor.engine.marking.claims import Claim, Within
from tutor.engine.marking.fairness import caught_as
from tutor.engine.marking.grammar.options import letters
from tutor.engine.marking.kinds import answer_to
from tutor.engine.marking.kinds.number import NumberAnswer
from tutor.engine.marking.marker import judge
from tutor.engine.marking.verdicts import Expected, Kind, Result
from tutor.engine.questions.guessers import OptionSet
from tutor.engine.questions.misses import Miss
from tutor.engine.steps.diagnosis import Diagnosis
from tutor.engine.steps.evidence import Evidence
from tutor.engine.steps.honest_ways import HonestWays
from tutor.engine.steps.trace import StepRef
from tutor.engine.steps.working import WorkedStep
from tutor.engine.templates.definitions import Text

OPTIONS = 5  # In an exam.

FOLLOWS = "This follows rightly from your earlier answer, so it is the same slip, not a new one."
IN_RANGE = "One way into that range is a known slip: {}."
CLOSE = "I can't tell from that whether you have it right, so it counts neither way."
LOOKALIKE = "On these numbers a wrong method gives that too ({}), so check yours below."


def option_list(options: tuple[str, ...]) -> Listing:
    markers = [f"{letter})" for letter in letters(options)] or ["-"] * len(options)
    return Listing(tuple(zip(markers, map(phrase, options), strict=True)), may_share_a_line=True)


@dataclass(frozen=True)
class Part:
    ask: str
    expected: Expected
    diagnoses: Mapping[str, Diagnosis] = field(default_factory=dict)
    steps: tuple[int, ...] = ()  # The steps of the working that lead here and to no earlier part.
    carry: Callable[[Mapping[int, Value]], Value | None] | None = None
    fill: Callable[[Text], str] = lambda text: ""  # Puts this draw's values into a text.
    exam: bool = True
    alone: tuple[Block, ...] = ()  # The question's text for an exam, if not the usual one.
    all_steps: tuple[int, ...] = ()  # The steps that lead here, those of earlier parts included.
    numbered: tuple[str, ...] = ()  # Statements I, II and III, where the options name those.
    decoys: tuple[Value, ...] = ()  # Plausible wrong numbers, for an exam's options.
    statements: bool = False  # Its steps are statements, each judged on its own.
    key_is_false: bool = False  # The option to choose is a false statement.
    evidence: Evidence | None = None
    ref: StepRef = StepRef(())  # Where its key stands in the trace.  # noqa: RUF009
    member_steps: frozenset[int] = frozenset()  # Those that show a set's members, or their number.

    @property
    def kind(self) -> Kind:
        return self.expected.kind

    @property
    def key(self) -> Value:
        return self.expected.key

    @property
    def options(self) -> tuple[str, ...]:
        return self.expected.options

    @property
    def is_single_number(self) -> bool:
        return isinstance(answer_to(self.expected), NumberAnswer)

    @property
    def places(self) -> int:
        """The decimal places asked for."""
        return answer_to(self.expected).places

    @property
    def prompt(self) -> str:
        """What is asked, with the precision that is wanted, as plain text."""
        return words_of(self.prompt_after(""))

    def prompt_after(self, lead: str) -> Block:
        if precision := answer_to(self.expected).precision():
            return Paragraph((*runs_of(lead + self.ask + " "), Unbroken(f"({precision})")))
        return phrase(lead + self.ask)

    @property
    def answer(self) -> str:
        """The right answer, as a learner would type it."""
        return answer_to(self.expected).as_typed(self.key)

    @property
    def shown_answer(self) -> str:
        return answer_to(self.expected).shown_key()

    @cached_property
    def wrong_answers(self) -> dict[str, str]:
        """What a learner who made each mistake would type, for those that are marked wrong."""
        typed = {name: caught_as(v, self.expected) for name, v in self.expected.mistakes.items()}
        return {name: text for name, text in typed.items() if text}

    @property
    def told_answer(self) -> str:
        """The answer for a learner: an option has its letter, and a falsehood a warning."""
        if not self.options:
            return self.shown_answer.rstrip(".")
        names, index = letters(self.options), self.options.index(self.answer)
        marker, text = f"{names[index]}) " if names else "", without_stop(self.options[index])
        return marker + ("the false statement, “" + text + "”" if self.key_is_false else text)

    @property
    def reveal(self) -> str:
        """The sentence that gives the key away."""
        if self.options:
            return "The answer is " + self.told_answer + "."
        return f"The answer {answer_to(self.expected).key_in_words().rstrip('.')}."

    @property
    def as_choice(self) -> OptionSet:
        return OptionSet(self.options, self.numbered, self.key_is_false)

    @property
    def may_be_set_alone(self) -> bool:
        """Whether an exam may set this part by itself, with five options."""
        return self.exam and (not self.options or len(self.options) >= OPTIONS)

    def gives_away(self, later: "Part") -> bool:
        """Whether this key is a later part's, or is a value that the learner must find for it."""
        if any(same(number, later.key) for number in leaves(self.key) if is_number(number)):
            return True
        if not self.evidence or self.options:
            return False
        needed = self.evidence.calculation(later.ref).cells
        is_stated = self.shown_answer in later.ask
        worked = (
            cell.origin
            for cell in self.evidence.recording.at(self.ref)
            if cell.origin.is_worked_out
        )
        return not is_stated and any(cell in needed for cell in worked)

    def mark(
        self, typed: str, earlier: Mapping[int, Result] | None = None, final: bool = False
    ) -> Result:
        """Mark an answer. `earlier` holds the results of earlier parts, by their index.

        With `final`, a line that is near the key is `close`, where it would get `again`.
        """
        result = judge(typed, self.expected)
        if final and result.is_near:
            return Result("close", message=CLOSE, value=result.value)
        if result.lookalikes:
            names = listing(
                list(dict.fromkeys(self.diagnoses[m].name for m in result.lookalikes)), "or"
            )
            return replace(result, message=f"{result.message} {LOOKALIKE.format(names)}".strip())
        if result.verdict != "wrong":
            return result
        missed = {index: old for index, old in (earlier or {}).items() if old.verdict == "wrong"}
        repeated = [m for m in result.mistakes if any(m in old.mistakes for old in missed.values())]
        if repeated or self._is_carried(typed, missed):
            causes = tuple(self.diagnoses[mistake].as_cause(mistake) for mistake in repeated)
            return Result("wrong", tuple(repeated), FOLLOWS, result.value, True, causes=causes)
        miss = Miss(typed, result, self.expected, self.diagnoses, self.evidence, self.ref)
        return miss.explained(each_on_its_own=self.statements)

    def mark_claim(self, claim: Claim) -> Result:
        """A range says too little to show a mistake, so those that fall in it are only offered."""
        if claim.holds(self.expected):
            return Result("correct")
        if not isinstance(claim, Within):
            return Result("wrong")
        inside = tuple(m for m in self.wrong_answers if claim.covers(self.expected.mistakes[m]))
        names = listing(list(dict.fromkeys(self.diagnoses[m].name for m in inside)), "or")
        return Result("wrong", message=IN_RANGE.format(names) if inside else "", suspects=inside)

    def _is_carried(self, typed: str, missed: Mapping[int, Result]) -> bool:
        theirs = {index: old.value for index, old in missed.items() if old.value is not None}
        key = self.carry(theirs) if self.carry and theirs else None
        if key is None:
            return False
        # Their earlier answer may have been rounded, so allow for inexact working.
        carried = replace(
            self.expected,
            key=key,
            mistakes={},
            rounds_on_the_way=lambda places: True,
            by_hand=lambda asked: (),
            other_ways=tuple,
        )
        return judge(typed, carried).verdict == "correct"


@dataclass(frozen=True)
class Question:
    body: tuple[Block, ...]  # What stands above the first prompt.
    parts: tuple[Part, ...]
    steps: tuple[WorkedStep, ...]
    takeaway: tuple[Block, ...]
    values: Mapping[str, Value]  # What was drawn.
    ways: HonestWays | None = None

    @property
    def stem(self) -> str:
        """The body as plain text."""
        return plain_text(self.body)

    @property
    def text(self) -> str:
        """The stem, and the options of every part that has them."""
        texts = [self.stem]
        for part in self.parts:
            if part.options:
                lead = f"{part.ask}\n" if len(self.parts) > 1 else ""
                texts.append(lead + plain_text((option_list(part.options),)))
        return "\n\n".join(texts)

    @property
    def working(self) -> str:
        """The worked solution as plain text."""
        lines: list[str] = []
        for number, step in enumerate(self.steps, 1):
            lines += [plain_text(step.heading, is_wrapped=True)] if step.heading else []
            lines.append(plain_step(number, step.say, step.body))
        lines = lines or [f"Answer: {part.shown_answer}" for part in self.parts]
        takeaway = ["", plain_text(self.takeaway, is_wrapped=True)] if self.takeaway else []
        return "\n".join(lines + takeaway)

    @cached_property
    def fingerprint(self) -> str:
        """A hash of what is asked, as data. The order of options makes no difference to it."""
        asks = [(part.ask, sorted(part.options)) for part in self.parts]
        data = msgspec.json.encode([*map(as_data, self.body), asks], enc_hook=str)
        return hashlib.blake2s(data, digest_size=6).hexdigest()

    @property
    def statements(self) -> tuple[str, ...]:
        """Those that were drawn from a pool."""
        return tuple(step.statement for step in self.steps if step.statement)

    def looked_up(self, parts: Iterable[Part] = ()) -> frozenset[TablePlace]:
        """What these parts, or all of them, need from the distributions' tables."""
        ways = self.ways
        found = (ways.looked_up(part.ref) for part in parts or self.parts) if ways else ()
        return frozenset().union(*found)

    @property
    def exposes(self) -> frozenset[str]:
        """The mistakes that would be caught here."""
        return frozenset(mistake for part in self.parts for mistake in part.wrong_answers)
