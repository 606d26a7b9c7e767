"""Cells written out one operation to a line, with none done in the head."""

from collections.abc import Iterable
from functools import partial

from tutor.engine.content.blocks import Display, Equation
from tutor.engine.content.digits import apart, with_settled_digits
from tutor.engine.content.equations import worked_out
from tutor.engine.content.expressions import Writer, applied, maths_of
from tutor.engine.content.maths import Maths
from tutor.engine.content.numerals import Numerals
from tutor.engine.formulas.cells import FIXED, Cell, Route

_UNWRITTEN = ("floor", "ceil", "round", "%")  # These have no usual notation.


def operation_of(cell: Cell, write: Writer) -> Maths:
    """A cell's own operation, on the values of its inputs."""
    return applied(cell.operator, *(maths_of(source.value, write) for source in cell.inputs))


def does_nothing(cell: Cell) -> bool:
    """Whether an operation only picks a number, adds up one, or multiplies by a fixed 1."""
    if cell.operator in ("sum", "product"):
        return len(cell.inputs) == 1
    factor = cell.inputs[-1].origin
    is_by_one = cell.operator in ("*", "/") and factor.operator == FIXED and factor.number == 1
    return is_by_one or cell.operator in ("max", "min")


def is_worth_writing(cell: Cell) -> bool:
    return cell.is_arithmetic and cell.operator not in _UNWRITTEN and not does_nothing(cell)


def line_of(cell: Cell, numerals: Numerals) -> Maths:
    own = apart(numerals)
    return with_settled_digits(partial(_line, cell, own), own)


def _line(cell: Cell, numerals: Numerals) -> Maths:
    return worked_out(partial(operation_of, cell), cell.value, numerals)


def _is_plain_fraction(cell: Cell) -> bool:
    return cell.operator == "/" and all(source.number.is_integer() for source in cell.inputs)


def long_hand(cells: Iterable[Cell], numerals: Numerals, withheld: list[Cell]) -> list[Display]:
    """An operation in `withheld` is written with no result, and none that uses it is written.

    A line that an earlier step gave is not written again. Equal items of one step all are.
    """
    own = apart(numerals)
    return with_settled_digits(partial(_lines, list(cells), own, withheld), own)


def _lines(cells: list[Cell], numerals: Numerals, withheld: list[Cell]) -> list[Display]:
    lines: list[Maths] = []
    first_given_by: dict[Maths, Route] = {}
    for cell in filter(is_worth_writing, cells):
        if any(source.origin in withheld and source.origin.inputs for source in cell.inputs):
            continue
        if cell in withheld and _is_plain_fraction(cell):  # That would be the answer as it stands.
            continue
        line = _line(cell, numerals)  # Even if withheld, its figures must give its result.
        if cell in withheld:
            line = operation_of(cell, numerals.number)
        if first_given_by.setdefault(line, cell.route) == cell.route:
            lines.append(line)
    return [Display((Equation(maths),)) for maths in lines]
