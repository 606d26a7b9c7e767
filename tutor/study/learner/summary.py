"""How a session went, and where that leaves each of its skills."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tutor.engine.content.blocks import Block
from tutor.engine.formulas.display import counted
from tutor.study.learner.estimate import Counts, Estimate, Strength, counts_of, urgency
from tutor.study.learner.habits import recurring
from tutor.study.learner.history import Learner
from tutor.study.records.attempts import Attempt
from tutor.study.records.commands import Command, Offer
from tutor.study.records.events import Advice, Section, Summarised

MOST_LISTED = 3


def right_of_all(counts: Counts) -> str:
    """As in “3 of 5 right (1 with help)”. Skips are among the five."""
    helped = f" ({counts.helped} with help)" if counts.helped else ""
    return f"{counts.right} of {counts.answered + counts.skipped} right{helped}"


def _headline(counts: Counts) -> str:
    if not counts.answered + counts.skipped:
        return ", ".join(["nothing counted", *counts.uncounted])
    others = {"missed": counts.missed, "skipped": counts.skipped}
    not_right = (f"{count} {outcome}" for outcome, count in others.items() if count)
    return ", ".join([right_of_all(counts), *not_right, *counts.uncounted])


def _misses(attempts: Sequence[Attempt]) -> Iterator[str]:
    """How the misses came about, where that is known, and how many were then put right."""
    missed = [attempt for attempt in attempts if attempt.outcome == "missed"]
    by_method = [a for a in missed if a.slips or any(sort == "method" for sort, _ in a.traced)]
    by_arithmetic = [a for a in missed if a.traced and a not in by_method]
    if by_method:
        yield f"From a wrong method: {len(by_method)} of {len(missed)}"
    if by_arithmetic:
        names = dict.fromkeys(name for attempt in by_arithmetic for _, name in attempt.traced)
        yield f"From arithmetic alone: {len(by_arithmetic)} of {len(missed)} ({'; '.join(names)})"
    if repaired := [attempt for attempt in missed if attempt.repaired]:
        yield f"Put right by you, before the answer was shown: {len(repaired)} of {len(missed)}"


class _Skill(NamedTuple):
    """A skill that the session touched."""

    own: list[Attempt]  # This session's.
    estimate: Estimate

    @property
    def title(self) -> str:
        return self.own[0].skill_title

    @property
    def in_words(self) -> str:
        """As in “needs work, 2 of 6 right (1 skipped)”."""
        estimate, recent = self.estimate, self.estimate.recent
        lately = "" if recent == counts_of(self.own) else " lately"
        right = f", {estimate.evidence} right{lately}" if recent.answered else ""
        besides = f" ({', '.join(recent.besides)})" if recent.besides else ""
        return f"{estimate.strength}{right}{besides}"

    @property
    def need(self) -> tuple[int, float]:
        """A key to sort by: the weakest first, and then the most credit lost."""
        recent = self.estimate.recent
        return urgency(self.estimate.strength), recent.credit - recent.answered - recent.skipped / 2


def _strength(skill: _Skill) -> str:
    kinds = counted(len(skill.estimate.kinds_met), "kind")
    return f"{skill.title}: {skill.in_words}; {kinds} of question met"


def _to_practise(skill: _Skill, command: Command, banks: tuple[str, ...]) -> Advice:
    slips = Counter(name for a in skill.own for slip in a.slips for name in slip.values())
    evidence = [skill.in_words, *(f"slip: {name}" for name, _ in slips.most_common(1))]
    if skill.own[-1].outcome == "right":
        evidence.append("the latest was right")
    offer = Offer(command, "practise it", about=skill.own[0].skill, banks=banks)
    return Advice(f"{skill.title}: {'; '.join(evidence)}.", offer)


def _titles(skills: Sequence[_Skill]) -> list[str]:
    """A few skills by name, on one line."""
    titles = []
    for skill in skills[:MOST_LISTED]:
        besides = ", ".join(skill.estimate.recent.besides)
        titles.append(f"{skill.title} ({besides})" if besides else skill.title)
    if others := skills[MOST_LISTED:]:
        titles.append(f"and {len(others)} more")
    return ["; ".join(titles)] if titles else []


def summarise(
    attempts: Sequence[Attempt], learner: Learner, is_last: bool = False, banks: Sequence[Path] = ()
) -> Summarised:
    """The summary of a session's attempts, which are the learner's latest.

    The last summary offers a new session on a weak skill, and the others a change of topic.
    """
    if not attempts:
        return Summarised("no questions answered yet", ())
    by_skill: dict[str, list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        by_skill[attempt.skill].append(attempt)
    skills = [_Skill(own, learner.estimate(skill)) for skill, own in by_skill.items()]
    strong = [skill for skill in skills if skill.estimate.strength is Strength.STRONG]
    strong.sort(key=lambda skill: -len(skill.own))
    begun = [skill for skill in skills if skill.estimate.strength is Strength.GOOD_START]
    # The sort keeps skills of equal need in the order met, which puts a prerequisite first.
    weak = sorted((s for s in skills if s not in strong + begun), key=lambda skill: skill.need)
    command, folders = Command.PRACTISE if is_last else Command.TOPIC, tuple(map(str, banks))
    sections: dict[str, Sequence[Block | Advice]] = {
        "Strengths": [*map(_strength, strong[:MOST_LISTED]), *_titles(strong[MOST_LISTED:])],
        "A good start, on one answer each": _titles(begun),
        "To practise": [_to_practise(skill, command, folders) for skill in weak[:MOST_LISTED]],
        "Your misses": list(_misses(attempts)),
        "Recurring mistakes": [habit.in_words for habit in recurring(attempts)[:MOST_LISTED]],
    }
    filled = (Section(heading, tuple(items)) for heading, items in sections.items() if items)
    return Summarised(_headline(counts_of(attempts)), tuple(filled))
