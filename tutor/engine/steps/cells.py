"""Single values and the operations between them, which can be redone quickly with one changed."""

import math
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import TypeAlias

from tutor.engine.formulas.distributions import ON_FLOATS
from tutor.engine.formulas.values import Value, approximate, is_number
from tutor.engine.steps.trace import Route

OPERATORS: dict[str, Callable[..., float]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv,
    "^": math.pow, "neg": operator.neg, "abs": abs, "sqrt": math.sqrt, "exp": math.exp,
    "ln": math.log, "log2": math.log2, "log10": math.log10, "floor": math.floor, "ceil": math.ceil,
    "sum": lambda *terms: math.fsum(terms), "product": lambda *factors: math.prod(factors),
    "max": lambda *numbers: max(numbers), "min": lambda *numbers: min(numbers),
    "factorial": lambda n: math.gamma(n + 1), **ON_FLOATS,
    "step": lambda result: result,
}  # fmt: skip

SUMS = ("sum", "+", "-")

_serials = count()


def as_float(value: Value) -> float:
    """NaN for what is no number."""
    if not is_number(value):
        return math.nan
    near = approximate(value)
    return float(near.p / near.q)


@dataclass(eq=False)
class Cell:
    """One value. Its operator is `given` or `fixed`, one of OPERATORS, or else `unknown`."""

    value: Value
    operator: str
    inputs: tuple["Cell", ...] = ()
    route: Route = ()  # The step in which it arises.
    guards: tuple["Cell", ...] = ()  # What chose its inputs, as a condition or an index does.
    serial: int = field(default_factory=_serials.__next__)  # Higher than any of its inputs'.

    def __post_init__(self) -> None:
        self.number = as_float(self.value)

    @property
    def is_operation(self) -> bool:
        return self.operator in OPERATORS and self.operator != "step"

    @property
    def origin(self) -> "Cell":
        """The cell that works this value out, where steps only hand it on."""
        return self.inputs[0].origin if self.operator == "step" else self


Cells: TypeAlias = "Cell | list[Cells]"  # The shape of a value: a cell, or a list for a list.
Changes: TypeAlias = Mapping[Cell, float]


def flat(cells: Cells) -> Iterator[Cell]:
    if isinstance(cells, Cell):
        yield cells
    else:
        for item in cells:
            yield from flat(item)


def leading_to(targets: Iterable[Cell], with_guards: bool = False) -> list[Cell]:
    """These cells and all that they depend on, each after its inputs."""
    found, waiting = set[Cell](), list(targets)
    while waiting:
        if (cell := waiting.pop()) not in found:
            found.add(cell)
            waiting += cell.inputs + cell.guards if with_guards else cell.inputs
    return sorted(found, key=lambda cell: cell.serial)


class Circuit:
    """All the cells that lead to some targets."""

    def __init__(self, targets: Sequence[Cell]) -> None:
        self.targets = targets
        self.cells = leading_to(targets)
        self._users: dict[Cell, list[Cell]] = {cell: [] for cell in self.cells}
        for cell in self.cells:
            for source in cell.inputs if cell.operator in OPERATORS else ():
                self._users[source].append(cell)

    def with_changes(self, changes: Changes) -> list[float] | None:
        """The targets, once some cells have other numbers. None if they then have no value."""
        numbers = dict(changes)
        try:
            for cell in self._after(changes):
                inputs = [numbers.get(source, source.number) for source in cell.inputs]
                numbers[cell] = OPERATORS[cell.operator](*inputs)
        except (ArithmeticError, ValueError):
            return None
        return [numbers.get(target, target.number) for target in self.targets]

    def _after(self, changes: Changes) -> list[Cell]:
        reached, waiting = set(changes), list(changes)
        while waiting:
            users = [user for user in self._users.get(waiting.pop(), ()) if user not in reached]
            reached.update(users)
            waiting += users
        return sorted(reached.difference(changes), key=lambda cell: cell.serial)
