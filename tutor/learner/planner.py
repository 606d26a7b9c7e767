"""Which template to ask next, and why."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from tutor.bank.catalogue import Bank
from tutor.bank.template import Template
from tutor.learner.history import Learner, recurring
from tutor.learner.reviews import is_due
from tutor.records.attempts import Attempt

MISSES_TO_STEP_DOWN = 3
REST = 3  # Questions before a template that was left, or a habit that was tested, comes back.
HABIT_MEMORY = 300  # The latest answers in which habits are looked for.


@dataclass(frozen=True)
class Plan:
    template: Template
    reason: str = "the next question"  # Follows "Press Enter for".
    expose: Sequence[str] = ()  # Mistakes, of which one should show.
    announce: str = ""


class Planner:
    def __init__(
        self, bank: Bank, learner: Learner, skills: Sequence[str], clock: Callable[[], float]
    ) -> None:
        self._bank = bank
        self._learner = learner
        self._clock = clock
        self._broken: set[str] = set()
        self._reviewed: set[str] = set()
        self._owed: dict[Template, int] = {}  # Left for later, with the age at which it returns.
        self._since_habit = self._since_review = REST
        self.retries: list[Plan] | None = None
        self._missed: Attempt | None
        self.focus(skills)
        last = learner.attempts[-1] if learner.attempts else None
        if last and last.outcome == "missed" and any(t.id == last.template for t in self.templates):
            self._missed, self.misses = last, 1
        unmended = (t for t in self.templates if learner.credit.get(t.id) == 0)
        self._owed.update(dict.fromkeys(sorted(unmended, key=lambda t: t.level), 0))

    def focus(self, skills: Sequence[str]) -> None:
        """Ask from these skills from now on."""
        self.skills = list(skills)
        self.templates = self._usable(self.skills)
        self._missed = None
        self.misses = 0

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
        if self.retries is not None:
            self.retries = [plan for plan in self.retries if plan.template.id not in self._broken]
            return self.retries.pop(0) if self.retries else None
        if not self.templates:
            return None
        return self._return() or self._habit() or self._review() or self._onward()

    def _age(self, template: Template) -> int:
        """How many questions ago a template was last asked."""
        return len(self._learner.attempts) - self._learner.last_asked.get(template.id, -REST - 1)

    def _after_miss(self) -> Plan | None:
        missed = self._missed
        if not missed or missed.template in self._broken:
            return None
        template = self._bank[missed.template]
        similar = Plan(template, "a similar question", missed.mistakes)
        if self.misses < MISSES_TO_STEP_DOWN:
            return similar
        self.misses = 0
        if self.retries is not None:
            return None
        plan = self._step_down(template)
        if plan:
            self._owed[template] = REST
        return plan or similar

    def _step_down(self, template: Template) -> Plan | None:
        later = "We'll come back to this later."
        related = self._usable([template.skill, *self._bank.skills[template.skill].needs])
        beneath = [t for t in related if t.level < template.level + (t.skill != template.skill)]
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
        """Climb each skill two rungs, easiest first; then fill in; then go round again."""
        learner = self._learner
        passed = [t for t in self.templates if learner.credit.get(t.id) == 1]
        rungs = Counter(template.skill for template in passed)
        reached = {template.skill: template.level for template in passed}
        askable = {template.skill for template in self.templates}
        ready = {
            skill: all(
                need not in askable or learner.earned(need) >= 1
                for need in self._bank.skills[skill].needs
            )
            for skill in askable
        }
        spare = len(askable) > 20  # In a long course, meet every skill before any second rung.

        def priority(template: Template) -> tuple[int, ...]:
            skill, resting = template.skill, self._age(template) <= REST
            if template in passed:
                return 4 + resting, -self._age(template)
            if resting:
                return 5, -self._age(template)
            filler = rungs[skill] >= 2 - spare or template.level <= reached.get(skill, 0)
            tried = template.id in learner.last_asked and template.id not in learner.credit
            stage = 3 if tried else 2 if not ready[skill] else 1 if filler else 0
            return stage, -self._age(template) if tried else template.level + (rungs[skill] > 0)

        return Plan(min(self.templates, key=priority))
