"""Where a learner stands in a course."""

from dataclasses import dataclass

from tutor.bank.catalogue import Bank
from tutor.study.learner.estimate import Estimate
from tutor.study.learner.habits import HABIT_MEMORY, Habit, recurring
from tutor.study.learner.history import Learner
from tutor.study.learner.planner import Planner
from tutor.study.learner.reviews import due_at


@dataclass(frozen=True)
class Standing:
    title: str
    estimate: Estimate
    kinds_met: int
    kinds: int  # Of question: the skill's templates in this course.
    due: float | None


@dataclass(frozen=True)
class Progress:
    course: str
    skills: list[Standing]
    habits: list[Habit]
    next_up: str


def progress(bank: Bank, learner: Learner, course: str, now: float) -> Progress:
    standings = []
    for skill in bank.skills_of(course):
        answers = learner.by_skill[skill]
        kinds = {template.id for template in bank.templates_of([skill], course)}
        standings.append(
            Standing(
                bank.skills[skill].title,
                learner.estimate(skill),
                len(kinds & learner.kinds_met(skill)),
                len(kinds),
                due_at(answers) if answers else None,
            )
        )
    plan = Planner(bank, learner, course, lambda: now).next()
    next_up = f"{plan.reason}, “{plan.template.title}”" if plan else ""
    return Progress(
        bank.courses[course].title, standings, recurring(learner.attempts[-HABIT_MEMORY:]), next_up
    )
