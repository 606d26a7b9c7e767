"""How a course's blueprint bends practice towards the make-up of its exam."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from tutor.bank.blueprints import Blueprint
from tutor.bank.catalogue import Bank
from tutor.bank.template import Template
from tutor.study.learner.history import Learner
from tutor.study.learner.ladder import Ladder, Stage, Turn
from tutor.study.records.attempts import UNCOUNTED

STREAK = 3  # Right answers in a row, after which level 1 is left behind.

_PAPER = 10
_MEMORY = 2 * _PAPER
_ONE_REVISIT_IN = 4  # Questions, while some skill has not been met.
_REVISITS = (Stage.FILLING_IN, Stage.PASSED)


class _Turn(NamedTuple):
    """The least is asked next."""

    stage: Stage
    is_one_too_many: bool
    surplus: float  # Of its form, in the latest questions.
    on_the_ladder: Turn


class Leaning:
    def __init__(
        self, blueprint: Blueprint, bank: Bank, learner: Learner, templates: Sequence[Template]
    ) -> None:
        self._blueprint = blueprint
        self._learner = learner
        self._templates = templates
        self._lately = [bank[a.template] for a in learner.attempts[-_MEMORY:] if a.template in bank]

    def hard_enough(self, templates: Sequence[Template]) -> Sequence[Template]:
        """A skill that has nothing harder is still met once."""
        outcomes = (a.outcome for a in reversed(self._learner.attempts))
        if [*islice((o for o in outcomes if o not in UNCOUNTED), STREAK)] != ["right"] * STREAK:
            return templates
        served = {t.skill for t in self._templates if t.level > 1 or self._has_met(t)}
        return [t for t in templates if t.level > 1 or t.skill not in served] or templates

    def choice(self, templates: Sequence[Template], ladder: Ladder) -> Template:
        """Of those that the ladder would allow, one of the form that is furthest behind."""
        blueprint, may_revisit = self._blueprint, self._may_revisit()

        def turn_of(template: Template) -> _Turn:
            turn = ladder.turn_of(template)
            stage = turn.stage
            if stage is Stage.ON_THE_PATH:
                return _Turn(stage, False, 0, turn)
            is_rested = self._learner.age_of(template.id) > _PAPER or stage is Stage.FILLING_IN
            return _Turn(
                Stage.NEXT_RUNG if may_revisit and is_rested and stage in _REVISITS else stage,
                blueprint.is_one_too_many(template, self._lately[1 - _PAPER :]),
                -blueprint.shortfall(template, self._lately),
                turn,
            )

        return min(self.hard_enough(templates), key=turn_of)

    def _has_met(self, template: Template) -> bool:
        return bool(self._learner.by_skill[template.skill])

    def _may_revisit(self) -> bool:
        met = {template.skill for template in self._templates if self._has_met(template)}
        asked = sum(len(self._learner.by_skill[skill]) for skill in met)
        has_met_all = all(template.skill in met for template in self._templates)
        revisits = asked - len(met)
        return has_met_all or revisits < (asked + 1) // _ONE_REVISIT_IN
