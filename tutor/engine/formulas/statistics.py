"""The functions of a statistics course. Teachers use these names too, and theirs come first."""

import math
from collections.abc import Callable

from tutor.engine.formulas.arithmetic import (
    add,
    bounded,
    divide,
    largest,
    multiply,
    power,
    smallest,
    subtract,
    total,
)
from tutor.engine.formulas.cells import noted, operation, value_of
from tutor.engine.formulas.display import show
from tutor.engine.formulas.distributions import DISTRIBUTIONS
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.functions import Functions, gathered, itemwise, mean, sort, sqrt, taken
from tutor.engine.formulas.values import (
    Integer,
    Number,
    Row,
    Value,
    as_formula,
    as_number,
    as_row,
    elementwise,
    leaves,
    same,
    sign,
    truth,
    whole,
)

MAX_FACTORIAL = 166  # The last with fewer than 300 digits.


def _numbers(values: tuple[Value, ...]) -> Row:
    """Return a function's arguments as one list, and refuse any that is no number."""
    row = gathered(values)
    for item in row:
        as_number(value_of(item))
    return row


def median(*values: Value) -> Value:
    ranked = sort(_numbers(values))
    return mean(*ranked[(len(ranked) - 1) // 2 : len(ranked) // 2 + 1])


def _deviations(*values: Value) -> Row:
    """Return each number's distance above the mean."""
    row = _numbers(values)
    if len(row) < 2:
        raise FormulaError("it divides by n − 1, so it needs a list of two or more numbers")
    centre = noted(mean(row))
    return Row((subtract(x, centre) for x in row), row.labels)


def _sum_of_squares(row: Row) -> Value:
    return total(Row(power(x, Integer(2)) for x in row))


def var(*values: Value) -> Number:
    """Return the sample variance, with divisor n − 1.

    >>> var(*map(Integer, (2, 4, 6)))
    4
    """
    deviations = _deviations(*values)
    return divide(_sum_of_squares(deviations), Integer(len(deviations) - 1))


def sd(*values: Value) -> Number:
    """Return the sample standard deviation."""
    return sqrt(var(*values))


def cor(xs: Value, ys: Value) -> Number:
    """Return Pearson's correlation.

    >>> cor(Row(map(Integer, (1, 2, 3))), Row(map(Integer, (1, 3, 2))))
    1/2
    """
    across, up = (_deviations(as_row(row)) for row in (xs, ys))
    products = noted(total(as_row(elementwise(multiply, across, up))))
    squares = multiply(noted(_sum_of_squares(across)), noted(_sum_of_squares(up)))
    if sign(value_of(squares)) == 0:
        raise FormulaError("one list has the same number throughout, so there is no correlation")
    return divide(products, sqrt(squares))


@operation("sign", lambda x: (x > 0) - (x < 0))
def _sign(number: Value) -> Number:
    return Integer(sign(number))


def cumsum(row: Value) -> Row:
    totals: list[Value] = []
    for item in as_row(row):
        as_formula(value_of(item))
        totals.append(add(noted(totals[-1]), item) if totals else item)
    return Row(totals, as_row(row).labels)


@operation("factorial", lambda n: math.gamma(n + 1))
def factorial(number: Value) -> Number:
    if whole(number) < 0:
        raise FormulaError(f"a whole number from 0 up is needed here, not {number}")
    if whole(number) > MAX_FACTORIAL:
        raise LimitError(f"that is too large: the limit is factorial({MAX_FACTORIAL})")
    return bounded(Integer(math.factorial(whole(number))))


def _place_of(extreme: Callable[..., Value]) -> Callable[..., Value]:
    def place(table: Value, conditions: Value = True) -> Value:
        """Return where it first is: an index in a list, or [row, column] in a list of lists."""
        items = _with_places(as_row(table))
        tests = leaves(elementwise(lambda _, test: test, table, conditions))
        allowed = [item for item, test in zip(items, tests, strict=True) if truth(test)]
        if not allowed:
            raise FormulaError("there is no item to choose from")
        wanted = extreme(*(as_number(value) for _, value in allowed))
        first = next(Row(map(Integer, at)) for at, value in allowed if same(value, wanted))
        return first[0] if len(first) == 1 else first

    return place


def _with_places(value: Value, at: tuple[int, ...] = ()) -> list[tuple[tuple[int, ...], Value]]:
    if not isinstance(value, Row):
        return [(at, value)]
    return [found for index, item in enumerate(value) for found in _with_places(item, (*at, index))]


def without(row: Value, places: Value) -> Row:
    """Return a list less the item at an index, or the items at several."""
    items = as_row(row)
    left_out = {whole(place) for place in leaves(places)}
    if strays := [place for place in left_out if not -len(items) <= place < len(items)]:
        raise FormulaError(f"the list has {len(items)} items, so none is at {strays[0]}")
    return taken(items, [i for i in range(len(items)) if left_out.isdisjoint((i, i - len(items)))])


def point(*coordinates: Value) -> Value:
    """Write a point, or each of a list of points.

    >>> point(Integer(4), Integer(-3))
    '(4, −3)'
    """
    row = gathered(coordinates)
    if row.depth > 1:
        return Row(map(point, row), row.labels)
    return f"({', '.join(map(show, row))})"


# These are built from operations, so on cells they record each number that they work out.
CALCULATING_STATISTICS: Functions = {
    "median": median,
    "var": var,
    "sd": sd,
    "cor": cor,
    "sign": itemwise(_sign),
    "cumsum": cumsum,
    "factorial": itemwise(factorial),
    **DISTRIBUTIONS,
}
REARRANGING_STATISTICS: Functions = {"without": without}
STATISTICS: Functions = {
    **CALCULATING_STATISTICS,
    **REARRANGING_STATISTICS,
    "argmin": _place_of(smallest),
    "argmax": _place_of(largest),
    "point": point,
}
