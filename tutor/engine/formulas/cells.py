"""Values that remember how they were made.

A cell stands in for a single value, in a list or by itself. An operation on plain values gives a
plain value, and on cells it gives a new cell. So a formula that is evaluated on cells leaves a
graph behind, and no function has to be written twice.

>>> from tutor.engine.formulas.arithmetic import divide
>>> from tutor.engine.formulas.values import Integer
>>> tape = Tape()
>>> share = divide(tape.cell(Integer(3), GIVEN), tape.cell(Integer(12), GIVEN))
>>> share.value, share.operator, [cell.value for cell in share.inputs]
(1/4, '/', [3, 12])
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, wraps
from itertools import count
from typing import TypeAlias, TypeVar, cast

from tutor.engine.formulas.values import (
    Function,
    Row,
    Value,
    as_float,
    is_number,
    leaves,
    throughout,
)

Route: TypeAlias = tuple[str | int, ...]  # A step's id, then a call's number and a step's id, ...

# The operators of cells that start from nothing.
GIVEN = "given"  # By the question.
FIXED = "fixed"  # By a formula itself, as the 2 in 2 * p is.
# Those of cells that only hand their input on.
STEP = "step"  # As the result of a step.
NOTED = "noted"  # As a value that is written down, to be used again within a step.
KEPT = "kept"  # As an item that passed a test, which is its guard.
_HANDING_ON = (STEP, NOTED, KEPT)

# Each operation that works a number out from numbers, as it is redone quickly.
ON_FLOATS: dict[str, Callable[..., float]] = dict.fromkeys(_HANDING_ON, float)

_Function = TypeVar("_Function", bound=Callable[..., Value])


@dataclass(eq=False, repr=False)
class Cell:
    """One value, with the operation that made it and the cells that went in."""

    value: Value
    operator: str  # A sign, a function's name, or one of the five above.
    inputs: tuple["Cell", ...]
    route: Route  # The step in which it was made.
    serial: int  # Higher than any of its inputs'.
    tape: "Tape"
    guards: tuple["Cell", ...] = ()  # What chose its inputs, as a condition or an index does.

    @cached_property
    def number(self) -> float:
        """Its value as a float; NaN if that is no number."""
        return as_float(self.value)

    @cached_property
    def on_floats(self) -> Callable[..., float] | None:
        """How to redo it with other numbers; None if it can't be, as a count of items can't."""
        is_numeric = all(is_number(source.value) for source in self.inputs)
        return ON_FLOATS.get(self.operator) if is_numeric else None

    @property
    def is_worked_out(self) -> bool:
        """Whether it is a new value, and neither given nor handed on."""
        return bool(self.inputs) and self.operator not in _HANDING_ON

    @property
    def is_arithmetic(self) -> bool:
        """Whether it works a number out from numbers."""
        return self.is_worked_out and self.on_floats is not None

    @property
    def origin(self) -> "Cell":
        """The cell that first had this value."""
        cell = self
        while cell.operator in _HANDING_ON:
            cell = cell.inputs[0]
        return cell


class Tape:
    """Makes the cells of one calculation."""

    def __init__(self) -> None:
        self.route: Route = ()  # The step that is being worked,
        self.guards: list[Cell] = []  # and all that has made a choice in it so far.
        self._serials = count()

    def cell(
        self,
        value: Value,
        operator: str,
        inputs: tuple[Cell, ...] = (),
        guards: tuple[Cell, ...] = (),
    ) -> Cell:
        return Cell(value, operator, inputs, self.route, next(self._serials), self, guards)

    def in_cells(self, value: Value, operator: str = FIXED, inputs: tuple[Cell, ...] = ()) -> Value:
        """Return a value, or a list, with a cell for each thing in it but a function."""
        if isinstance(value, Row):
            return Row([self.in_cells(item, operator, inputs) for item in value], value.labels)
        return value if isinstance(value, Cell | Function) else self.cell(value, operator, inputs)


def operation(
    operator: str, on_floats: Callable[..., float] | None = None
) -> Callable[[_Function], _Function]:
    """Make a function of single values into one that also takes cells, and then gives a cell."""
    if on_floats:
        ON_FLOATS[operator] = on_floats

    def decorate(exactly: _Function) -> _Function:
        @wraps(exactly)
        def on_values_or_cells(*operands: Value) -> Value:
            for operand in operands:
                if type(operand) is Cell:
                    tape = operand.tape
                    inputs = tuple(x if type(x) is Cell else tape.cell(x, FIXED) for x in operands)
                    return tape.cell(exactly(*[cell.value for cell in inputs]), operator, inputs)
            return exactly(*operands)

        return cast(_Function, on_values_or_cells)

    return decorate


def handed_on(value: Value, operator: str, guards: tuple[Cell, ...] = ()) -> Value:
    """Return a value, or a list, with each cell in it handed on by a new one."""

    def one(leaf: Value) -> Value:
        if isinstance(leaf, Cell):
            return leaf.tape.cell(leaf.value, operator, (leaf,), guards)
        return leaf

    return throughout(one, value)


def noted(value: Value) -> Value:
    """Mark a result as written down, so that a line shows it and not the arithmetic behind it."""
    return handed_on(value, NOTED) if any(x.is_worked_out for x in cells_in(value)) else value


def kept(item: Value, condition: Value) -> Value:
    """Mark an item as one that this condition let through."""
    if isinstance(condition, Cell) and condition.inputs:
        return handed_on(item, KEPT, (condition,))
    return item


def choice(value: Value) -> Value:
    """Return the plain value of what only chooses among others, and note that it did."""
    if type(value) is bool or not (cells := cells_in(value)):
        return value
    cells[0].tape.guards += cells
    return without_cells(value)


def value_of(value: Value) -> Value:
    """Return a cell's value. Anything else, a list of cells too, is returned as it is."""
    return value.value if isinstance(value, Cell) else value


def without_cells(value: Value) -> Value:
    """Return a value, or a list, with each cell's value in the cell's place."""
    return throughout(value_of, value)


def cells_in(*values: Value) -> list[Cell]:
    return [leaf for value in values for leaf in leaves(value) if type(leaf) is Cell]


def leading_to(targets: Iterable[Cell], with_guards: bool = False) -> list[Cell]:
    """Return these cells and all that they depend on, each after its inputs.

    A word or a truth is always taken to depend on its guards, as nothing else decides it.
    """
    found, waiting = set[Cell](), list(targets)
    while waiting:
        if (cell := waiting.pop()) not in found:
            found.add(cell)
            waiting += cell.inputs
            if cell.guards and (with_guards or not is_number(cell.value)):
                waiting += cell.guards
    return sorted(found, key=lambda cell: cell.serial)
