"""Where a learner stands in a course."""

from dataclasses import dataclass

from tutor.bank.catalogue import Bank
from tutor.study.learner.estimate import Estimate
from tutor.study.learner.habits import HABIT_MEMORY, Habit, recurring
from tutor.study.learner.history import Learner
from tutor.study.learner.planner import Planner
from tutor.study.learner.reviews import due_at


@dataclass(frozen=True)
class SkillProgress:
    title: str
    estimate: Estimate
    kinds: frozenset[str]  # Of question: the skill's templates in this course.
    due: float | None  # When it should be reviewed, once it has an answer.

    @property
    def kinds_met(self) -> frozenset[str]:
        return self.kinds & self.estimate.kinds_met


@dataclass(frozen=True)
class Progress:
    at: float
    course: str  # Its title.
    skills: list[SkillProgress]
    habits: list[Habit]
    next_up: str  # What practice would open with.


def progress(bank: Bank, learner: Learner, course: str, now: float) -> Progress:
    skills = []
    for skill in bank.skills_of(course):
        kinds = frozenset(template.id for template in bank.templates_of([skill], course))
        due = due_at(answers) if (answers := learner.by_skill[skill]) else None
        skills.append(SkillProgress(bank.skills[skill].title, learner.estimate(skill), kinds, due))
    plan = Planner(bank, learner, course, lambda: now).next()
    next_up = f"{plan.reason}, “{plan.template.title}”" if plan else ""
    habits = recurring(learner.attempts[-HABIT_MEMORY:])
    return Progress(now, bank.courses[course].title, skills, habits, next_up)
