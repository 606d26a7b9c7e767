"""The functions of a statistics course. Teachers use these names too, and theirs come first."""

import math

from tutor.engine.formulas.arithmetic import add, bounded, divide, power, subtract, total
from tutor.engine.formulas.cells import noted, operation, value_of
from tutor.engine.formulas.distributions import DISTRIBUTIONS
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.functions import Functions, gathered, itemwise, mean, sort, sqrt
from tutor.engine.formulas.values import (
    Integer,
    Number,
    Row,
    Value,
    as_formula,
    as_number,
    as_row,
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


def sd(*values: Value) -> Number:
    """Return the sample standard deviation, with divisor n − 1.

    >>> sd(*map(Integer, (2, 4, 6)))
    2
    """
    row = _numbers(values)
    if len(row) < 2:
        raise FormulaError("it divides by n − 1, so it needs a list of two or more numbers")
    centre = noted(mean(row))
    squares = Row(power(subtract(x, centre), Integer(2)) for x in row)
    return sqrt(divide(total(squares), Integer(len(row) - 1)))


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


# All are built from operations, so on cells they record each number that they work out.
STATISTICS: Functions = {
    "median": median,
    "sd": sd,
    "cumsum": cumsum,
    "factorial": itemwise(factorial),
    **DISTRIBUTIONS,
}
