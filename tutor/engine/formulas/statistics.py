"""The functions of a statistics course. Teachers use these names too, and theirs come first."""

import math
from itertools import accumulate

from sympy import Expr, Integer, S

from tutor.engine.formulas.arithmetic import (
    add,
    bounded,
    divide,
    power,
    subtract,
    throughout,
    total,
)
from tutor.engine.formulas.distributions import DISTRIBUTIONS
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.functions import Functions, gathered, sort
from tutor.engine.formulas.values import Row, Value, as_formula, as_number, as_row, whole

MAX_FACTORIAL = 166  # The last with fewer than 300 digits.


def middle_of(row: Row) -> Row:
    """The middle number, or the middle two."""
    ranked = sort(Row(map(as_number, row)))
    return Row(ranked[(len(row) - 1) // 2 : len(row) // 2 + 1])


def mean_of(row: Row) -> Expr:
    return divide(total(row), Integer(len(row)))


def median(*values: Value) -> Expr:
    return mean_of(middle_of(gathered(values)))


def sd(*values: Value) -> Expr:
    """The sample standard deviation, with divisor n − 1."""
    row = Row(map(as_number, gathered(values)))
    if len(row) < 2:
        raise FormulaError("it divides by n − 1, so it needs a list of two or more numbers")
    centre = mean_of(row)
    squares = Row(power(subtract(x, centre), Integer(2)) for x in row)
    return power(divide(total(squares), Integer(len(row) - 1)), S.Half)


def cumsum(row: Value) -> Row:
    addends: list[Value] = [as_formula(item) for item in as_row(row)]
    return Row(accumulate(addends, add), as_row(row).labels)


def factorial(number: Value) -> Expr:
    if whole(number) < 0:
        raise FormulaError(f"a whole number from 0 up is needed here, not {number}")
    if whole(number) > MAX_FACTORIAL:
        raise LimitError(f"that is too large: the limit is factorial({MAX_FACTORIAL})")
    return bounded(Integer(math.factorial(whole(number))))


STATISTICS: Functions = {
    "median": median,
    "sd": sd,
    "cumsum": cumsum,
    "factorial": lambda value: throughout(factorial, value),
    **DISTRIBUTIONS,
}
