"""What a learner's own values at the steps show of where their slip is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tutor.engine.formulas.display import listing
from tutor.engine.marking.verdicts import Cause, Result
from tutor.engine.questions.halving import Halving
from tutor.engine.questions.misses import offered
from tutor.engine.questions.question import Part

_OTHER_ROUTE = "Mine is on another scale or in another order, which is fine if you allow for it."
_NEAR = "That is close to mine, so I won't call it the slip."


@dataclass(frozen=True)
class Finding:
    """What an inquiry came to."""

    remark: str
    step: int | None = None  # The step to show in full; None if the search came to nothing.
    is_sure: bool = True  # That the slip is in that step.
    is_located: bool = False  # The learner's own values put it in a step that is no choice.
    cause: Cause | None = None
    suspects: tuple[Cause, ...] = ()  # Those that the remark asks about.

    @property
    def slip(self) -> int | None:
        """The first wrong step, if it is known."""
        return self.step if self.is_sure else None


class StepValue(NamedTuple):
    """What a learner says that they had at a step. If they had nothing, its verdict is `again`."""

    line: str
    result: Result


class Clues:
    """Weighs each value that a learner gives, and narrows the halving by it."""

    def __init__(
        self, halving: Halving, part: Part, miss: Result, declined: Sequence[Cause]
    ) -> None:
        """`declined` holds the suspicions that the learner has turned down."""
        self._halving = halving
        self._part = part
        self._miss = miss
        self._declined = {mistake for cause in declined for mistake in cause.names}
        self._near: dict[int, str] = {}  # What they had at each step where it was near.
        self._latest_wrong: StepValue | None = None

    def weigh(self, step: int, theirs: StepValue) -> str | Finding:
        """What to say of a value or, if it shows the slip by itself, the finding."""
        halving, result = self._halving, theirs.result
        if result.verdict == "again":
            halving.not_worked.add(step)
            return "That's fine."
        if result.verdict == "close":
            self._near[step] = theirs.line
            halving.note_near(step)
            return _NEAR
        explains = halving.leads_to(self._miss.value, step, result.value)
        if not explains and result.verdict == "correct":
            halving.note_right(step)
            return "So did I."
        if not explains and halving.is_other_route(step, result.value):
            halving.note_right(step)
            return _OTHER_ROUTE
        halving.note_wrong(step)
        self._latest_wrong = theirs
        cause = _sole_cause(result)
        if explains and cause and cause.step in halving.left:
            return Finding(result.message, cause.step, cause=cause)
        is_more = halving.next_question()
        return "I get something else, so the slip is here or earlier." if is_more else ""

    def conclusion(self, remark: str) -> Finding:
        """The finding once there is nothing left to ask, led by the remark on the last value."""
        finding = self._by_halving(remark)
        if not finding.is_sure or finding.cause:
            return finding
        # A step isn't blamed for what a near value that went into it may have done.
        if near := self._halving.near_before(finding.step):
            theirs = listing([self._near[step] for step in near])
            advice = (
                f"I can't be sure where the slip is. Work {theirs} out again with more places, "
                "and check this step."
            )
            return Finding(f"{remark} {advice}", finding.step, is_sure=False)
        is_a_sum = not self._part.options or self._latest_wrong is not None
        return replace(finding, is_located=is_a_sum and finding.step is not None)

    def _by_halving(self, remark: str) -> Finding:
        halving, step = self._halving, self._halving.latest_wrong
        if skipped := halving.not_worked & halving.left:
            advice = (
                "Another route may do as well, but if you left this step out, that is the slip."
            )
            return Finding(f"{remark} {advice}", min(skipped), is_sure=False)
        if others := halving.left - {step}:
            advice = "The slip is in this step or a later one."
            return Finding(f"{remark} {advice}", min(others), is_sure=False)
        if not self._latest_wrong:
            return Finding(f"{remark} The slip is in the last step.", step)
        line, result = self._latest_wrong
        where = f"{remark} So the slip is where you had {line}." if remark else "That's the slip."
        if result.verdict == "correct":
            return Finding(f"{where} It is close, but rounding it so early moves the answer.", step)
        if result.mistakes:
            return Finding(f"{where} {result.message}", step, cause=_sole_cause(result))
        suspects = tuple(cause for cause in result.causes if self._declined.isdisjoint(cause.names))
        return Finding(" ".join([where, result.facts, *offered(suspects)]), step, suspects=suspects)


def _sole_cause(result: Result) -> Cause | None:
    return result.causes[0] if result.mistakes and len(result.causes) == 1 else None
