"""The one estimate of how well a learner knows a skill, and the evidence for it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from tutor.study.records.attempts import CREDIT, Attempt

RECENT = 10  # Answers.
STRONG = 0.75  # The share of them that is right without help.
HALFWAY = 0.5  # Their mean credit.


class Strength(StrEnum):
    """How well a skill is known, in words, from the one that most needs practice."""

    NEEDS_WORK = "needs work"
    GETTING_THERE = "getting there"
    NO_SCORE = "no score yet"
    GOOD_START = "good start"
    STRONG = "strong"


@dataclass(frozen=True)
class Counts:
    """How some questions went."""

    right: int  # With or without help.
    helped: int
    missed: int
    skipped: int
    withdrawn: int  # Answers, whatever came of their questions.
    close: int
    seen: int

    @property
    def unaided(self) -> int:
        return self.right - self.helped

    @property
    def answered(self) -> int:
        return self.right + self.missed

    @property
    def credit(self) -> float:
        return self.right - self.helped * (1 - CREDIT["helped"])

    @property
    def uncounted(self) -> list[str]:
        """In words, the answers that count neither way."""
        return _in_words(
            {"withdrawn": self.withdrawn, "close": self.close, "seen before": self.seen}
        )

    @property
    def besides(self) -> list[str]:
        """In words, all that `right` of `answered` would hide."""
        return _in_words({"with help": self.helped, "skipped": self.skipped}) + self.uncounted


def _in_words(counts: dict[str, int]) -> list[str]:
    return [f"{count} {words}" for words, count in counts.items() if count]


def counts_of(attempts: Sequence[Attempt]) -> Counts:
    outcomes = Counter(attempt.outcome for attempt in attempts)
    return Counts(
        right=outcomes["right"] + outcomes["helped"],
        helped=outcomes["helped"],
        missed=outcomes["missed"],
        skipped=outcomes["skipped"],
        withdrawn=sum(attempt.withdrawn for attempt in attempts),
        close=outcomes["close"],
        seen=outcomes["seen"],
    )


@dataclass(frozen=True)
class Estimate:
    """Where a learner stands on one skill."""

    strength: Strength
    recent: Counts
    kinds_met: frozenset[str]  # The templates to which an answer has ever counted.

    @property
    def evidence(self) -> str:
        """As in “2 of 6”; empty with no answers."""
        return f"{self.recent.right} of {self.recent.answered}" if self.recent.answered else ""


def estimate_from(attempts: Sequence[Attempt], kinds_met: Iterable[str] = ()) -> Estimate:
    """The estimate from one skill's attempts, oldest first. It owes nothing to the bank.

    >>> def attempt(outcome):
    ...     return Attempt(0, "leaf-gini", "gini", "Gini", "", outcome, (), ())
    >>> estimate = estimate_from([*map(attempt, ["missed", "skipped", "helped", "right"])])
    >>> str(estimate.strength), estimate.evidence, estimate.recent.besides
    ('getting there', '2 of 3', ['1 with help', '1 skipped'])
    """
    recent: list[Attempt] = []
    answers: list[Attempt] = []  # Those that count, the latest first.
    for attempt in reversed(attempts):
        if attempt.outcome in CREDIT:
            if len(answers) == RECENT:
                break
            answers.append(attempt)
        recent.append(attempt)
    counts = counts_of(recent)
    if not answers:
        strength = Strength.NO_SCORE
    elif answers[0].outcome == "right" and counts.unaided >= STRONG * len(answers):
        strength = Strength.STRONG if len(answers) > 1 else Strength.GOOD_START
    elif counts.credit >= HALFWAY * len(answers):
        strength = Strength.GETTING_THERE
    else:
        strength = Strength.NEEDS_WORK
    return Estimate(strength, counts, frozenset(kinds_met))


def urgency(strength: Strength) -> int:
    """A key to sort by, the weakest first. Only a skill that has gone badly is put forward."""
    return {Strength.NEEDS_WORK: 0, Strength.GETTING_THERE: 1}.get(strength, 2)
