"""A goal, the learner's own or their course's, and how far they are from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from tutor.bank.catalogue import Bank
from tutor.bank.template import Template
from tutor.engine.formulas.display import counted
from tutor.engine.templates.schema import RIGHT_FOR_A_GOAL, GoalKeys
from tutor.study.learner.estimate import urgency
from tutor.study.learner.history import Learner
from tutor.study.records.attempts import Attempt


class Readiness(StrEnum):
    SHAKY = "Shaky"
    NOT_MET = "Not yet met"
    BEGUN = "Right so far"
    READY = "Ready"


class Target(NamedTuple):
    """A skill of a goal, or one template."""

    title: str
    skill: str
    templates: Sequence[Template]

    def attempts_by(self, learner: Learner) -> list[Attempt]:
        """Those that count, oldest first."""
        own = {template.id for template in self.templates}
        return [attempt for attempt in learner.by_skill[self.skill] if attempt.template in own]


@dataclass(frozen=True)
class Goal:
    targets: Sequence[Target]
    right: int = RIGHT_FOR_A_GOAL  # The unaided answers that each target needs.
    by: date | None = None

    def days_left(self, now: float) -> int | None:
        return (self.by - today(now)).days if self.by else None

    def readiness(self, target: Target, learner: Learner) -> Readiness:
        """A target is ready once it has its right answers, unless its latest answer is a miss."""
        outcomes = [attempt.outcome for attempt in target.attempts_by(learner)]
        if not outcomes:
            return Readiness.NOT_MET
        is_ready = outcomes.count("right") >= self.right and outcomes[-1] != "missed"
        if is_ready:
            return Readiness.READY
        return Readiness.BEGUN if set(outcomes) == {"right"} else Readiness.SHAKY

    def standing(self, learner: Learner) -> dict[Readiness, list[Target]]:
        """The targets by their readiness, with the weakest of the shaky first."""
        found: dict[Readiness, list[Target]] = {readiness: [] for readiness in Readiness}
        for target in self.targets:
            found[self.readiness(target, learner)].append(target)
        found[Readiness.SHAKY].sort(key=lambda x: urgency(learner.estimate(x.skill).strength))
        return found

    def to_work_on(self, learner: Learner) -> list[Target]:
        return [x for x in self.targets if self.readiness(x, learner) is not Readiness.READY]

    def share_reached(self, learner: Learner) -> float:
        """Of all the right answers that it needs. A target that isn't ready lacks one at least."""
        due = self.to_work_on(learner)
        rights = (sum(a.outcome == "right" for a in x.attempts_by(learner)) for x in due)
        lacking = sum(max(1, self.right - count) for count in rights)
        return 1 - lacking / (self.right * len(self.targets))

    def when(self, now: float) -> str:
        """As in “for Friday 8 January, in 6 days”; empty with no date."""
        if not self.by or (days := self.days_left(now)) is None:
            return ""
        soon = {0: "today", 1: "tomorrow"}.get(days, f"in {counted(days, 'day')}")
        return f"for {self.by:%A} {self.by.day} {self.by:%B}, {soon if days >= 0 else 'now past'}"


def today(now: float) -> date:
    return date.fromtimestamp(now)


def goal_on(
    skills: Iterable[str], bank: Bank, by: date | None = None, course: str | None = None
) -> Goal:
    """The goal of these skills, under today's names. Any that the bank has lost is left out."""
    known = (skill for name in skills if (skill := bank.skill_once_called(name)))
    return Goal([Target(x.title, x.id, bank.templates_of([x.id], course)) for x in known], by=by)


def goal_of(learner: Learner, bank: Bank, course: str, now: float) -> Goal | None:
    """The learner's own goal until its day is over, and otherwise their course's."""
    if own := learner.goal:
        goal = goal_on(own.skills, bank, own.by)
        if goal.targets and (goal.days_left(now) or 0) >= 0:
            return goal
    return course_goal(bank, course) if bank.courses[course].goal else None


def course_goal(bank: Bank, course: str) -> Goal | None:
    """The goal that a course sets or, if it sets none, each of its skills. None if it has none."""
    keys = bank.courses[course].goal or GoalKeys()
    skills = keys.skills or ([] if keys.templates else bank.skills_of(course))
    templates = (bank[name] for name in keys.templates if name in bank)
    targets = [*goal_on(skills, bank, course=course).targets]
    targets += (Target(template.title, template.skill, [template]) for template in templates)
    usable = [target for target in targets if target.templates]
    return Goal(usable, keys.right, keys.by) if usable else None
