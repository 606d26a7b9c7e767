"""Writes cells out one operation at a time, with none done in the head."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial

from tutor.engine.content.blocks import Display, Equation
from tutor.engine.content.digits import apart, with_settled_digits
from tutor.engine.content.equations import worked_out
from tutor.engine.content.expressions import Writer, applied, maths_of
from tutor.engine.content.maths import Maths
from tutor.engine.content.numerals import Numerals
from tutor.engine.content.texts import phrase
from tutor.engine.formulas.cells import FIXED, Cell, Route
from tutor.engine.formulas.values import is_number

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


def has_its_own_line(cell: Cell) -> bool:
    """Whether a value needs no more saying: it is a given number, or the result of a line."""
    origin = cell.origin
    if not origin.is_worked_out:
        return is_number(origin.value)
    if origin.operator in ("max", "min") or not origin.is_arithmetic:
        return False
    return has_its_own_line(origin.inputs[0]) if does_nothing(origin) else is_worth_writing(origin)


def line_of(cell: Cell, numerals: Numerals) -> Maths:
    own = apart(numerals)
    return with_settled_digits(partial(_line, cell, own), own)


def _line(cell: Cell, numerals: Numerals) -> Maths:
    return worked_out(partial(operation_of, cell), cell.value, numerals)


def _is_plain_fraction(cell: Cell) -> bool:
    return cell.operator == "/" and all(source.number.is_integer() for source in cell.inputs)


def long_hand(
    cells: Iterable[Cell],
    numerals: Numerals,
    withheld: Collection[Cell] = (),
    caption_of: Callable[[Cell], str] = lambda cell: "",
) -> list[Display]:
    """The operations, together under their captions, or one to a line if they all share one.

    An operation in `withheld` is written with no result, and none that uses it is written.
    """
    copy, written = apart(numerals), list(_to_write(cells, withheld))
    lines = with_settled_digits(lambda: [_line_for(x, copy, withheld) for x in written], copy)
    groups: dict[tuple[Route, str], list[Equation]] = {}
    for cell, line in zip(written, lines, strict=True):
        groups.setdefault((cell.route, caption_of(cell)), []).append(Equation(line))
    if len(groups) == 1:
        return [Display((Equation(line),)) for line in lines]
    return [Display(tuple(own), phrase(text)) for (_, text), own in groups.items()]


def _to_write(cells: Iterable[Cell], withheld: Collection[Cell]) -> Iterator[Cell]:
    """The same operation on the very same cells, as two steps may have, is written only once."""
    done = set()
    for cell in filter(is_worth_writing, cells):
        sources = tuple(source.origin for source in cell.inputs)
        is_repeat = (cell.operator, sources) in done
        done.add((cell.operator, sources))
        shows_a_secret = any(source in withheld and source.inputs for source in sources)
        is_the_secret = cell in withheld and _is_plain_fraction(cell)
        if not (is_repeat or shows_a_secret or is_the_secret):
            yield cell


def _line_for(cell: Cell, numerals: Numerals, withheld: Collection[Cell]) -> Maths:
    line = _line(cell, numerals)  # Even if it is withheld, its figures must give its result.
    return operation_of(cell, numerals.number) if cell in withheld else line
