"""The questions about a learner's steps, up to the first that went wrong."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from tutor.engine.formulas.display import listing
from tutor.engine.marking.verdicts import Cause, Result
from tutor.engine.questions.halving import Halving
from tutor.engine.questions.misses import offered
from tutor.engine.questions.question import Part
from tutor.study.records.events import Event, Said
from tutor.study.sessions import messages
from tutor.study.sessions.listening import Reply, reply_in

MOST_QUESTIONS = 6

_OTHER_ROUTE = "Mine is on another scale or in another order, which is fine if you allow for it."
_NEAR = "That is close to mine, so I won't call it the slip."
_NO_VALUE = "I need the value that you had there. If you didn't work it out, say so."


@dataclass(frozen=True)
class Finding:
    remark: str
    step: int | None = None  # The step to show in full; None if the search came to nothing.
    is_sure: bool = True  # That the slip is in that step.
    cause: Cause | None = None
    suspects: tuple[Cause, ...] = ()  # Those that the remark offers.


class StepSearch:
    def __init__(self, halving: Halving, miss: Result, declined: Collection[Cause]) -> None:
        """`declined` holds what was offered and turned down, which took one question."""
        self.finding: Finding | None = None
        self.current: Part | None = None
        self._halving = halving
        self._miss = miss
        self._declined = {mistake for cause in declined for mistake in cause.names}
        self._questions = 1 if declined else 0
        self._step = 0  # The one that is being asked.
        self._latest_wrong: tuple[str, Result] | None = None  # What they had there, and its mark.
        self._near: dict[int, str] = {}  # What they had at each step where it was near.
        self.has_replied = False  # To something that the learner said of a step.

    @property
    def has_met_a_wrong_value(self) -> bool:
        return self._latest_wrong is not None

    def start(self, way_out: str) -> list[Event]:
        if not self._halving.next_question():
            self.finding = self._without_questions()
            return []
        return self._ask(
            "Let's find it. If you didn't work a value out, say so. "
            f"Press Enter at any point {way_out}."
        )

    def _without_questions(self) -> Finding:
        left = self._halving.left
        remark = "Here is the step to check." if left else "Compare your steps with mine."
        return Finding(remark, min(left, default=None), is_sure=len(left) == 1)

    def _ask(self, remark: str) -> list[Event]:
        question = self._halving.next_question()
        if not question:
            self.finding = self._allowing_for_near(self._conclusion(remark), remark)
        elif self._questions == MOST_QUESTIONS:
            self.finding = Finding(
                f"{remark} That's enough questions. Compare your steps with mine."
            )
        else:
            self._questions += 1
            self._step, self.current = question
            return [
                Said(remark),
                messages.asked_back(self._halving.steps[self._step], self.current),
            ]
        return []

    def reply(self, line: str) -> list[Event]:
        assert self.current
        result = self.current.mark(line, final=True)
        if result.verdict != "again":
            return self._on_value(line.strip(), result)
        reply = reply_in(line)
        if reply is Reply.GUESSED:
            self.finding = Finding("Then the working will help more than my questions.")
            return []
        if reply in (Reply.NO, Reply.NOT_WORKED):
            self.has_replied = True
            self._halving.not_worked.add(self._step)
            return self._ask("That's fine.")
        if not any(map(str.isdigit, line)):
            return [Said(_NO_VALUE)]
        return [Said(f"{result.message} If you didn't work it out, say so.")]

    def _on_value(self, line: str, result: Result) -> list[Event]:
        step, halving = self._step, self._halving
        self.has_replied = True
        if result.verdict == "close":
            self._near[step] = line
            halving.note_near(step)
            return self._ask(_NEAR)
        explains = halving.leads_to(self._miss.value, step, result.value)
        if not explains and result.verdict == "correct":
            halving.note_right(step)
            return self._ask("So did I.")
        if not explains and halving.is_other_route(step, result.value):
            halving.note_right(step)
            return self._ask(_OTHER_ROUTE)
        halving.note_wrong(step)
        self._latest_wrong = line, result
        cause = _sole_cause(result)
        if explains and cause and cause.step in halving.left:
            self.finding = Finding(result.message, cause.step, cause=cause)
            return []
        more = halving.next_question()
        return self._ask("I get something else, so the slip is here or earlier." if more else "")

    def _allowing_for_near(self, finding: Finding, remark: str) -> Finding:
        """A step isn't blamed for what a near value that went into it may have done."""
        near = self._halving.near_before(finding.step)
        if not near or not finding.is_sure or finding.cause:
            return finding
        theirs = listing([self._near[step] for step in near])
        advice = (
            f"I can't be sure where the slip is. Work {theirs} out again with more places, "
            "and check this step."
        )
        return replace(finding, remark=f"{remark} {advice}", is_sure=False, suspects=())

    def _conclusion(self, remark: str) -> Finding:
        halving = self._halving
        if skipped := halving.not_worked & halving.left:
            advice = (
                "Another route may do as well, but if you left this step out, that is the slip."
            )
            return Finding(f"{remark} {advice}", min(skipped), is_sure=False)
        if others := halving.left - {halving.latest_wrong}:
            advice = "The slip is in this step or a later one."
            return Finding(f"{remark} {advice}", min(others), is_sure=False)
        if not self._latest_wrong:
            return Finding(f"{remark} The slip is in the last step.", halving.latest_wrong)
        line, result = self._latest_wrong
        where = f"{remark} So the slip is where you had {line}." if remark else "That's the slip."
        if result.verdict == "correct":
            advice = "It is close, but rounding it so early moves the answer."
            return Finding(f"{where} {advice}", halving.latest_wrong)
        if result.mistakes:
            return Finding(
                f"{where} {result.message}", halving.latest_wrong, cause=_sole_cause(result)
            )
        suspects = tuple(cause for cause in result.causes if self._declined.isdisjoint(cause.names))
        remark = " ".join([where, result.facts, *offered(suspects)])
        return Finding(remark, halving.latest_wrong, suspects=suspects)


def _sole_cause(result: Result) -> Cause | None:
    return result.causes[0] if result.mistakes and len(result.causes) == 1 else None
