"""The order of new work: follow the path, climb each skill, fill in, then go round again."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from tutor.bank.catalogue import Bank
from tutor.bank.template import Template
from tutor.study.learner.estimate import Strength, urgency
from tutor.study.learner.history import REST, Learner


class Stage(IntEnum):
    """Why a template might be asked; the earliest stage wins."""

    ON_THE_PATH = auto()
    NEXT_RUNG = auto()
    FILLING_IN = auto()
    NOT_READY = auto()
    SKIPPED = auto()
    PASSED = auto()
    JUST_ASKED = auto()


class Turn(NamedTuple):
    """The least is asked next."""

    stage: Stage
    strength: int
    place: int


class Ladder:
    def __init__(
        self,
        bank: Bank,
        learner: Learner,
        templates: Sequence[Template],
        rungs: int,
        path: Sequence[str],
    ) -> None:
        self._bank = bank
        self._learner = learner
        self._rungs = rungs
        self._path = path
        skills = {template.skill for template in templates}
        self._estimates = {skill: learner.estimate(skill) for skill in skills}
        passed = [template for template in templates if learner.credit.get(template.id) == 1]
        self._climbed = Counter(template.skill for template in passed)
        self._highest = {template.skill: template.level for template in passed}

    def turn_of(self, template: Template) -> Turn:
        """Within a stage, new work goes easiest first, and the rest longest ago first.

        In filling in and going round again, the weakest skills come before all others.
        """
        stage = self._stage(template)
        is_revisit = stage in (Stage.FILLING_IN, Stage.PASSED)
        strength = urgency(self._estimates[template.skill].strength) if is_revisit else 0
        if stage is Stage.ON_THE_PATH:
            return Turn(stage, strength, self._path.index(template.id))
        if stage >= Stage.SKIPPED:
            return Turn(stage, strength, -self._learner.age_of(template.id))
        is_begun = self._climbed[template.skill] > 0  # A skill not yet begun goes before it.
        return Turn(stage, strength, template.level + is_begun)

    def _stage(self, template: Template) -> Stage:
        learner, skill = self._learner, template.skill
        if learner.age_of(template.id) <= REST:
            return Stage.JUST_ASKED
        if learner.credit.get(template.id) == 1:
            is_shaky = self._estimates[skill].strength is Strength.NEEDS_WORK
            return Stage.FILLING_IN if is_shaky else Stage.PASSED
        latest = learner.latest_on(template.id)
        if latest and latest.outcome == "skipped" and template.id not in learner.credit:
            return Stage.SKIPPED
        if not self._is_open(skill):
            return Stage.NOT_READY
        if template.id in self._path:
            return Stage.ON_THE_PATH
        if self._climbed[skill] >= self._rungs or template.level <= self._highest.get(skill, 0):
            return Stage.FILLING_IN
        return Stage.NEXT_RUNG

    def _is_open(self, skill: str) -> bool:
        needs = self._estimates.keys() & self._bank.skills[skill].needs
        return all(self._estimates[need].recent.credit >= 1 for need in needs)
