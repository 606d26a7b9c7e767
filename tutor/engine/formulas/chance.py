"""Seeded chance that comes out the same on every machine and Python version."""

import random
from collections.abc import Callable, Sequence
from typing import TypeVar

from sympy import Integer

from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.functions import gathered
from tutor.engine.formulas.values import Row, Value, as_row, whole

T = TypeVar("T")


class Dice:
    """A source of chance, built on `random()` alone: the one sequence that Python never changes."""

    def __init__(self, seed: int | str) -> None:
        self._source = random.Random(seed)

    def below(self, limit: int) -> int:
        return int(self._source.random() * 2**53) * limit >> 53

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._source.random())


def between(dice: Dice, low: Value, high: Value) -> Integer:
    if not (isinstance(low, Integer) and isinstance(high, Integer)):
        raise FormulaError("the ends must be whole numbers; for tenths, write between(5, 25) / 10")
    if whole(low) > whole(high):
        raise FormulaError(f"there is no whole number from {low} up to {high}")
    return Integer(dice.between(whole(low), whole(high)))


def pick(dice: Dice, *values: Value) -> Value:
    return dice.pick(gathered(values))


def shuffle(dice: Dice, row: Value) -> Row:
    return Row(dice.shuffled(as_row(row)))


def sample(dice: Dice, row: Value, count: Value) -> Row:
    if not 0 <= whole(count) <= len(as_row(row)):
        raise FormulaError(f"can't take {count} different items from {len(as_row(row))}")
    return Row(dice.shuffled(as_row(row))[: whole(count)])


# Each takes the dice first. Only a template's `draw` may call them.
CHANCES: dict[str, Callable[..., Value]] = {
    "between": between,
    "pick": pick,
    "sample": sample,
    "shuffle": shuffle,
}
