"""The dialogue after a miss: confirm a suspicion or find the first wrong step, then try again."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from tutor.engine.content.blocks import Block, Indented
from tutor.engine.formulas.values import same
from tutor.engine.marking.verdicts import Cause, Result
from tutor.engine.questions.halving import Halving
from tutor.engine.questions.misses import offered
from tutor.engine.questions.question import Part, Question
from tutor.engine.steps.evidence import MOST_OFFERS
from tutor.engine.steps.trace import Spot
from tutor.study.records.events import Event, Found, Prompted, Said
from tutor.study.sessions import messages
from tutor.study.sessions.listening import Reply, reply_in
from tutor.study.sessions.step_search import Finding, StepSearch

_NO_SUMS = ("choice", "formula", "inequality")
_COUNTED = {
    "correct": "That counts as a miss that you put right.",
    "close": "Your first answer is still a miss.",
}


class Inquiry:
    """It goes from the offers, to the search, to the finding and a second go."""

    def __init__(
        self,
        question: Question,
        index: int,
        results: Mapping[int, Result],
        secret: Sequence[int],
        counts: bool,
        is_warned: bool = False,
    ) -> None:
        """The `secret` parts' keys must not show. Unless it `counts`, there is no second go.

        `is_warned` says that the learner has been told once that a line for this part is near.
        """
        self.index = index
        self.finished = False
        self.repaired = False
        self.finding: Finding | None = None
        self.second_miss: Result | None = None  # A second go that is wrong in another way.
        self.is_warned = is_warned
        self._question = question
        self._part = question.parts[index]
        self._miss = results[index]
        self._secret = secret
        self._counts = counts
        right = [question.parts[i].spot for i, r in results.items() if r.verdict == "correct"]
        self._halving = Halving(question, self._part, right)
        self._offers = self._miss.causes[:MOST_OFFERS]
        self._search: StepSearch | None = None

    @property
    def current(self) -> Part:
        if self._search and self._search.current and not self.finding:
            return self._search.current
        return self._part

    @property
    def slip(self) -> int | None:
        """The first wrong step, once it is known."""
        return self.finding.step if self.finding and self.finding.is_sure else None

    @property
    def has_helped(self) -> bool:
        """Whether it has done more than put its first question."""
        return bool(self.finding or (self._search and self._search.has_replied))

    @property
    def is_worth_opening(self) -> bool:
        """Whether there is something to ask, or else a sum to go over."""
        has_a_sum = bool(self._halving.left) and self._part.kind not in _NO_SUMS
        return bool(self._miss.suspects or self._halving.next_question() or has_a_sum)

    def start(self, unbidden: bool = False) -> list[Event]:
        """Unbidden, it follows a mark that has just made the offers."""
        if unbidden and not self._miss.suspects:
            self._offers = ()
        if not self._offers:
            return self._start_search()
        ways = "yes or no" if len(self._offers) == 1 else "first, second or no"
        questions = [] if unbidden else offered(self._offers)
        return [Prompted(" ".join([*questions, f"Type {ways}, or press Enter {self._way_out}."]))]

    @property
    def _way_out(self) -> str:
        is_last = self._counts and list(self._secret) == [self.index]
        return "to see the working" if is_last else "to go on"

    def reply(self, line: str) -> list[Event]:
        if not line.strip():
            return self.stop()
        if self.finding:
            return self._on_second_go(line)
        if self._search:
            return self._searching(self._search.reply(line))
        return self._on_offer(line)

    def stuck(self, line: str) -> list[Event]:
        """`idk` answers a question about a step. Anyone more lost than that is let go."""
        if not self.finding and reply_in(line) is Reply.NOT_WORKED:
            return self.reply(line)
        return [Said("Then the working will help more than my questions."), *self.stop()]

    def stop(self) -> list[Event]:
        self.finished = True
        return []

    def _on_offer(self, line: str) -> list[Event]:
        reply = reply_in(line)
        if cause := _confirmed(self._offers, reply):
            return self._show(Finding(cause.message, cause.step, cause=cause))
        if reply in (Reply.NO, Reply.NOT_WORKED, Reply.GUESSED):
            return self._start_search()
        result = self._part.mark(line)
        if self._has_second_go and (result.verdict != "again" or result.is_near):
            return self._on_second_go(line)
        if len(self._offers) == 1:
            return [Said("Type yes or no.")]
        return [Said("Type first or second, or no if it was neither.")]

    def _start_search(self) -> list[Event]:
        self._search = StepSearch(self._halving, self._miss, declined=self._offers)
        return self._searching(self._search.start(self._way_out))

    def _searching(self, events: list[Event]) -> list[Event]:
        assert self._search
        return [*events, *self._show(self._search.finding)] if self._search.finding else events

    @property
    def _has_second_go(self) -> bool:
        """Whether there is a second go. Not on a choice of two, where it couldn't fail."""
        return self._counts and len(self._part.options) != 2

    def _show(self, finding: Finding) -> list[Event]:
        """Say where the slip is, with that step in full, and let the learner carry on."""
        self.finding = finding
        events: list[Event] = [Said(" ".join(finding.remark.split()))]
        if finding.step is not None:
            step = self._question.steps[finding.step]
            secrets = [self._question.parts[index] for index in self._secret]
            lines = _in_full(self._question, finding.step, secrets, self._part.spot)
            events.append(Said((step.say, Indented(lines))))
        if finding.cause or self._has_located_a_sum:
            events.append(self._found(finding.cause))
        if not self._has_second_go or (finding.step is None and not finding.cause):
            return [*events, *self.stop()]
        return [*events, messages.prompted(self._part, "Carry on from there. ")]

    @property
    def _has_located_a_sum(self) -> bool:
        """Whether the learner's own values put the slip in one step, and that not a choice."""
        if self.slip is None or not (self._search and self._search.has_replied):
            return False
        return not self._part.options or self._search.has_met_a_wrong_value

    def _found(self, cause: Cause | None) -> Found:
        if cause is None:
            return Found(self.index, self.slip)
        return Found(self.index, self.slip, dict(cause.names), cause.sort)

    def _on_second_go(self, line: str) -> list[Event]:
        result = self._part.mark(line, final=self.is_warned)
        suspects = self.finding.suspects if self.finding else ()
        if result.verdict == "again" and suspects and (reply := reply_in(line)):
            cause = _confirmed(suspects, reply)
            noted: list[Event] = [Said(cause.message), self._found(cause)] if cause else []
            return [*noted, messages.prompted(self._part)]
        self.is_warned = self.is_warned or result.is_near
        self.finished = result.verdict != "again"
        self.repaired = result.verdict == "correct"
        mark = messages.marked(self.index, self._part, line, result)
        if result.verdict == "wrong" and not result.is_explained:
            mark = replace(mark, message=result.facts, suspects=())  # No one is left to ask.
        if result.verdict == "wrong" and not self._is_the_first_again(result):
            self.second_miss = result
        counted = [Said(_COUNTED[result.verdict])] if result.verdict in _COUNTED else []
        return [replace(mark, repair=True, reveal=""), *counted]

    def _is_the_first_again(self, result: Result) -> bool:
        first, second = self._miss.value, result.value
        return first is not None and second is not None and same(first, second)


def _confirmed(offers: Sequence[Cause], reply: Reply | None) -> Cause | None:
    if reply is Reply.FIRST or (reply is Reply.YES and len(offers) == 1):
        return offers[0]
    return offers[1] if reply is Reply.SECOND and len(offers) > 1 else None


def can_inquire(part: Part) -> bool:
    """A pool's statements have no steps to search."""
    return part.evidence is not None


def _in_full(
    question: Question, index: int, secrets: Sequence[Part] = (), within: Spot | None = None
) -> tuple[Block, ...]:
    step, evidence = question.steps[index], question.parts[0].evidence
    if any(index in part.member_steps for part in secrets):
        return step.formulas
    lines = evidence.in_full(index, [part.spot for part in secrets], within) if evidence else []
    return *step.formulas, *(lines if lines or secrets else step.lines)


def opened_up(question: Question, number: int) -> list[Event]:
    """One step of a working, an operation to a line."""
    if not 1 <= number <= len(question.steps):
        return [Said(f"The last working has steps 1 to {len(question.steps)}.")]
    say = f"Step {number}. {question.steps[number - 1].say}"
    return [Said((say, Indented(_in_full(question, number - 1))))]
