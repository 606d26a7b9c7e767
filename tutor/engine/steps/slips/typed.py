"""What a typed sum shows of its own slip, once its numbers are matched to the cells."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from tutor.engine.content.expressions import as_written, maths_of
from tutor.engine.content.maths import Maths
from tutor.engine.content.notation import maths_text
from tutor.engine.content.numerals import Numerals
from tutor.engine.formulas.arithmetic import absolute
from tutor.engine.formulas.cells import Cell
from tutor.engine.formulas.display import show
from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.syntax import Call, Literal, Node, Operation, children, walk
from tutor.engine.formulas.values import (
    Number,
    Value,
    as_float,
    is_number,
    same,
)
from tutor.engine.marking.amounts import evaluate
from tutor.engine.marking.verdicts import Sort
from tutor.engine.steps.long_hand import is_worth_writing, line_of, operation_of
from tutor.engine.steps.recording import Calculation
from tutor.engine.steps.slips.general import LOST_BRACKETS, SQUARE_DOUBLED, SUMS

_FEWEST_PLACES = 2  # To which a typed number may be a cell's, rounded.
_MOST_NUMBERS = 24


@dataclass(frozen=True)
class Shown:
    id: str
    name: str
    sort: Sort
    message: str
    cell: Cell | None  # None where several would do.


class TypedSum:
    """A slip is shown where one mend makes the sum right, and the rest of it is the cells' own."""

    def __init__(
        self, node: Node, calculation: Calculation, numerals: Numerals, places: int
    ) -> None:
        self._node = node
        self._numerals = numerals
        self._target = calculation.targets[0]
        self._slack = 2 * 10.0**-places
        on_the_way = (cell for cell in calculation.cells if cell.origin is not self._target.origin)
        self._cells = [cell for cell in on_the_way if not math.isnan(cell.number)]
        self._quotients = [cell for cell in calculation.cells if cell.operator == "/"]
        self._numbers = list(dict.fromkeys(_numbers_in(node)))
        self._strangers = [x for x in self._numbers if not self._cells_like(x)]

    def slip(self) -> Shown | None:
        if len(self._numbers) > _MOST_NUMBERS:
            return None
        return (
            self._brackets()
            or self._squares(2, SQUARE_DOUBLED.id, SQUARE_DOUBLED.name)
            or self._squares(1, "square-not-taken", "a number left unsquared")
            or self._part_for_total()
            or self._one_number()
        )

    def _cells_like(self, typed: Value) -> list[Cell]:
        return [cell for cell in self._cells if _stands_for(typed, abs(cell.number))]

    def _is_right(self, node: Node) -> bool:
        try:
            return abs(as_float(evaluate(node)) - self._target.number) <= self._slack
        except FormulaError:
            return False

    def _brackets(self) -> Shown | None:
        mends = filter(self._is_right, _with_brackets(self._node))
        mended = next(filter(self._brackets_a_known_sum, mends), None)
        if mended is None or self._strangers:
            return None
        message = f"A pair of brackets is missing. It should be {as_written(mended)}."
        return Shown(
            LOST_BRACKETS.id, LOST_BRACKETS.name, "arithmetic", message, self._target.origin
        )

    def _brackets_a_known_sum(self, mended: Node) -> bool:
        """Whether the new brackets hold one of the steps' own sums, so are no fluke."""
        sums = [cell.number for cell in self._cells if cell.operator in SUMS]
        typed = list(walk(self._node))
        new = [x for x in list(walk(mended))[1:] if x not in typed]
        values = [
            as_float(evaluate(x)) for x in new if isinstance(x, Operation) and x.operator in SUMS
        ]
        return any(abs(value - known) <= self._slack for value in values for known in sums)

    def _squares(self, factor: int, mistake: str, name: str) -> Shown | None:
        """Squares that were typed as the number itself, times a factor."""
        squares = [c for c in self._cells if c.operator == "^" and c.inputs[1].number == 2]
        found = {
            typed: cell
            for typed in self._numbers
            for cell in squares
            if _stands_for(typed, factor * cell.inputs[0].number) and cell.number not in (0, 1)
        }
        for mends in [*({typed: cell} for typed, cell in found.items()), found]:
            if mends and set(self._strangers) <= mends.keys() and self._mends_it(mends):
                message = " ".join(self._correction(*mend) for mend in mends.items())
                return Shown(mistake, name, "arithmetic", message, next(iter(mends.values())))
        return None

    def _part_for_total(self) -> Shown | None:
        """`a/b`, where the steps divide a by a total of which b is only a part."""
        for top, bottom in _quotients_in(self._node):
            own = [cell for cell in self._quotients if cell.inputs[0].number == top]
            if any(cell.inputs[1].number == bottom for cell in own):
                continue
            for cell in own:
                total = cell.inputs[1].origin
                parts = [part.number for part in total.inputs]
                if (
                    total.operator in ("sum", "+")
                    and bottom in parts
                    and top + bottom <= total.number
                ):
                    line = maths_text(line_of(total, self._numerals))
                    message = f"Divide by the total, {line}, not by one part of it."
                    return Shown("part-for-total", "dividing by a part", "method", message, cell)
        return None

    def _one_number(self) -> Shown | None:
        """The one number that is none of the steps', where one of theirs makes the sum right."""
        if len(self._strangers) != 1 or len(self._numbers) < 3:
            return None
        (typed,) = self._strangers
        origins = dict.fromkeys(cell.origin for cell in self._cells)
        fitting = [cell for cell in origins if self._mends_it({typed: cell})]
        if not fitting or not all(same(cell.value, fitting[0].value) for cell in fitting):
            return None
        cell = fitting[0] if len(fitting) == 1 else None
        if cell:
            message = self._correction(typed, cell)
        else:
            message = self._should_be(typed, absolute(fitting[0].value))
        return Shown("wrong-number", "a wrong number in a sum", "arithmetic", message, cell)

    def _mends_it(self, mends: Mapping[Value, Cell]) -> bool:
        def mended(typed: Value) -> Value:
            return absolute(mends[typed].value) if typed in mends else typed

        return self._is_right(_with_numbers(self._node, mended))

    def _correction(self, typed: Value, cell: Cell) -> str:
        if not is_worth_writing(cell):
            return self._should_be(typed, cell.value)
        operation = maths_text(operation_of(cell, self._in_decimals))
        return f"{operation} is {self._written(cell.value)}, not {show(typed)}."

    def _should_be(self, typed: Value, right: Value) -> str:
        return f"Your {show(typed)} should be {self._written(right)}."

    def _written(self, number: Value) -> str:
        return maths_text(maths_of(number, self._in_decimals))

    def _in_decimals(self, number: Number) -> Maths:
        return self._numerals.number(number, among_decimals=True)


def _stands_for(typed: Value, number: float) -> bool:
    """Whether a typed number is this one, perhaps rounded."""
    figure = as_float(typed)
    places = next((n for n in range(_FEWEST_PLACES, 12) if round(figure, n) == figure), 12)
    return abs(figure - number) <= 0.51 * 10.0**-places


def _numbers_in(node: Node) -> Iterator[Value]:
    return (x.value for x in walk(node) if isinstance(x, Literal) and is_number(x.value))


def _quotients_in(node: Node) -> Iterator[tuple[float, float]]:
    for part in walk(node):
        match part:
            case Operation("/", (Literal(top), Literal(bottom))):
                yield as_float(top), as_float(bottom)


def _rebuilt(node: Node, parts: list[Node]) -> Node:
    if isinstance(node, Operation):
        return Operation(node.operator, tuple(parts))
    return Call(node.name, tuple(parts)) if isinstance(node, Call) else node


def _with_numbers(node: Node, change: Callable[[Value], Value]) -> Node:
    if isinstance(node, Literal):
        return Literal(change(node.value))
    return _rebuilt(node, [_with_numbers(part, change) for part in children(node)])


def _with_brackets(node: Node) -> Iterator[Node]:
    """The sum with one more pair of brackets, in each place where that changes it."""
    yield from _opened_at_the_left(node)
    match node:
        case Operation("+" | "-" as sign, (first, Operation("*" | "/" as times, (last, factor)))):
            yield Operation(times, (Operation(sign, (first, last)), factor))
    parts = list(children(node))
    for index, part in enumerate(parts):
        for changed in _with_brackets(part):
            yield _rebuilt(node, [*parts[:index], changed, *parts[index + 1 :]])


def _opened_at_the_left(node: Node) -> Iterator[Node]:
    """`a − b + c + d` as `a − (b + c + d)`; likewise after ×, ÷ or a minus sign."""
    later: list[tuple[str, Node]] = []
    while isinstance(node, Operation) and node.operator in ("+", "-"):
        later.insert(0, (node.operator, node.operands[1]))
        node = node.operands[0]
        if isinstance(node, Operation) and node.operator in ("-", "*", "/", "neg"):
            *before, total = node.operands
            for sign, term in later:
                total = Operation(sign, (total, term))
            yield Operation(node.operator, (*before, total))
