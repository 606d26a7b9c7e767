"""Which template to ask next, and why."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from tutor.bank.catalogue import Bank
from tutor.bank.template import Template
from tutor.learner.habits import HABIT_MEMORY, recurring
from tutor.learner.history import REST, Learner
from tutor.learner.ladder import Ladder
from tutor.learner.reviews import is_due
from tutor.records.attempts import Attempt
from tutor.templates.schema import RUNGS

MISSES_TO_STEP_DOWN = 3


@dataclass(frozen=True)
class Plan:
    template: Template
    reason: str = "the next question"  # Follows "Press Enter for".
    expose: Sequence[str] = ()  # Mistakes, of which one should show.
    announce: str = ""
    seed: int | None = None  # For one draw in particular.


class Planner:
    def __init__(
        self,
        bank: Bank,
        learner: Learner,
        course: str,
        clock: Callable[[], float],
        skill: str | None = None,
    ) -> None:
        self._bank = bank
        self._learner = learner
        self._course = course
        self._clock = clock
        self._broken: set[str] = set()
        self._reviewed: set[str] = set()
        self._since_habit = self._since_review = REST
        self._missed: Attempt | None = None
        self.misses = 0  # In a row.
        self.keep_to(skill)
        last = learner.attempts[-1] if learner.attempts else None
        if last and last.outcome == "missed" and any(t.id == last.template for t in self.templates):
            self._missed, self.misses = last, 1
        unmended = (t for t in self.templates if learner.credit.get(t.id) == 0)
        # What is left for later, with the age at which it returns.
        self._owed = dict.fromkeys(sorted(unmended, key=lambda t: t.level), 0)

    def keep_to(self, skill: str | None) -> None:
        """Ask from this skill from now on or, with None, from the whole course."""
        self.skills = [skill] if skill else self._bank.skills_of(self._course)
        self.templates = self._usable(self.skills)
        self._rungs = RUNGS if skill else self._bank.courses[self._course].rungs
        self._retries: list[Plan] | None = None
        self._missed = None
        self.misses = 0

    def retry(self, plans: list[Plan]) -> None:
        """Ask these, with similar questions after misses, and then nothing more."""
        self._retries, self._missed, self.misses = plans, None, 0

    def _usable(self, skills: Iterable[str]) -> list[Template]:
        return [t for t in self._bank.templates_of(skills) if t.id not in self._broken]

    def drop(self, template: Template) -> None:
        """Never ask from this template again in this session."""
        self._broken.add(template.id)
        self.templates = self._usable(self.skills)

    def note(self, attempt: Attempt) -> None:
        self._learner.add(attempt)
        self._owed.pop(self._bank[attempt.template], None)
        self._since_habit += 1
        self._since_review += 1
        self._missed = attempt if attempt.outcome == "missed" else None
        self.misses = self.misses + 1 if self._missed else 0

    def next(self) -> Plan | None:
        """None when nothing is left to ask."""
        if plan := self._after_miss():
            return plan
        if self._retries is not None:
            self._retries = [plan for plan in self._retries if plan.template.id not in self._broken]
            return self._retries.pop(0) if self._retries else None
        if not self.templates:
            return None
        return self._return() or self._habit() or self._review() or self._onward()

    def _age(self, template: Template) -> int:
        return self._learner.age_of(template.id)

    def _after_miss(self) -> Plan | None:
        missed = self._missed
        if not missed or missed.template in self._broken:
            return None
        template = self._bank[missed.template]
        similar = Plan(template, "a similar question", missed.mistakes)
        if self.misses < MISSES_TO_STEP_DOWN:
            return similar
        self.misses = 0
        if self._retries is not None:
            return None
        plan = self._step_down(template)
        if plan:
            self._owed[template] = REST
        return plan or similar

    def _step_down(self, template: Template) -> Plan | None:
        later = "We'll come back to this later."
        related = self._usable([template.skill, *self._bank.skills[template.skill].needs])
        beneath = [
            other
            for other in related
            if other.level < template.level
            or (other.level == template.level and other.skill != template.skill)
        ]
        if easier := beneath or [t for t in self.templates if t.level < template.level]:
            choice = max(
                easier, key=lambda t: (min(t.level, template.level - 1), -t.level, self._age(t))
            )
            return Plan(
                choice, "an easier question", announce=f"Let's step back and build up. {later}"
            )
        if plan := self._return(template.level):
            return plan
        if others := [t for t in self.templates if t is not template and t.level == template.level]:
            return Plan(max(others, key=self._age), announce=f"Let's try something else. {later}")
        return None

    def _return(self, top_level: int = 5) -> Plan | None:
        for template, rest in self._owed.items():
            is_ready = self._age(template) > rest and template.level <= top_level
            if is_ready and template in self.templates:
                last = self._learner.attempts[self._learner.last_asked[template.id]]
                return Plan(template, "another go at one that you missed", last.mistakes)
        return None

    def _habit(self) -> Plan | None:
        if self._since_habit < REST:
            return None
        for habit in recurring(self._learner.attempts[-HABIT_MEMORY:]):
            where = {attempt.template for attempt in habit.made}
            rested = [t for t in self.templates if t.id in where and self._age(t) > 2]
            if rested and not habit.has_stopped:
                self._since_habit = 0
                return Plan(
                    max(rested, key=self._age), "a check on an earlier slip", sorted(habit.ids)
                )
        return None

    def _review(self) -> Plan | None:
        """Reviews take turns with new work while there is any."""
        learner = self._learner
        if self._since_review < 2 and any(learner.credit.get(t.id, 0) < 1 for t in self.templates):
            return None
        for skill in self.skills:
            met = [t for t in self.templates if t.skill == skill and t.id in learner.credit]
            if (
                met
                and skill not in self._reviewed
                and is_due(learner.by_skill[skill], self._clock())
            ):
                self._since_review = 0
                self._reviewed.add(skill)
                announce = f"Time to review: {self._bank.skills[skill].title}."
                return Plan(max(met, key=self._age), "a review", announce=announce)
        return None

    def _onward(self) -> Plan:
        ladder = Ladder(self._bank, self._learner, self.templates, self._rungs)
        return Plan(min(self.templates, key=ladder.turn_of))
