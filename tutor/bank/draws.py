"""Draws of a template with seeds picked by chance, for practice, examples and papers alike."""

from collections.abc import Iterator
from dataclasses import dataclass

from tutor.bank.template import Template
from tutor.engine.formulas.chance import Dice
from tutor.engine.questions.question import Question

_SEEDS = 100_000  # Few enough for a learner to copy one.


@dataclass(frozen=True)
class Draw:
    """A question, with what it takes to draw it again."""

    template: Template
    seed: int
    question: Question


def random_draws(template: Template, dice: Dice, tries: int) -> Iterator[Draw]:
    """So many draws, each made only when it is asked for. Raises BankError."""
    for _ in range(tries):
        seed = dice.below(_SEEDS)
        yield Draw(template, seed, template.draw(seed))
