"""Exact arithmetic that refuses, before doing the work, anything too large or undefined."""

import math
import operator
import re
from collections.abc import Callable, Mapping
from functools import cmp_to_key, lru_cache, reduce
from typing import TypeGuard

import sympy
from sympy import Expr, Integer, Rational, Symbol

from tutor.engine.formulas.cells import NOTED, operation
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.values import (
    MAX_TEXT,
    ONE,
    ZERO,
    Carried,
    E,
    Figure,
    HeldPower,
    Row,
    Value,
    approximate,
    as_formula,
    depth_of,
    elementwise,
    is_number,
    order,
    sign,
)

ZERO_LOG_ZERO = "0 log 0"

MAX_DIGITS = 300
MAX_EXPONENT = 1000
MAX_TERMS = 600
MAX_NESTING = 14

_MOST_TERMS_CARRIED = 5  # Enough for 3 * sqrt(2) to stay exact.
_MAX_BITS = MAX_DIGITS * 10 // 3
_MOST_EXACT_BITS = _MAX_BITS // 2  # A longer fraction leaves no room for the steps that follow.
_MOST_MODERATE_DIGITS = 15
_TOO_LARGE = f"a number there is too large: the limit is {MAX_DIGITS} digits"
NUMERAL = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"


@lru_cache(maxsize=1024)
def numeral(text: str) -> tuple[Rational, int]:
    """Return the exact value of digits such as `010` or `0.1`, and their decimal places.

    >>> numeral("6.05e-3")
    (121/20000, 5)
    """
    digits, _, exponent = text.lower().partition("e")
    if len(text) > MAX_DIGITS or abs(int(exponent or 0)) > MAX_DIGITS:
        raise LimitError(_TOO_LARGE)
    units, _, decimals = digits.partition(".")
    places = len(decimals) - int(exponent or 0)
    value = int(units + decimals) * Rational(10) ** -places
    bounded(value)
    return value, max(places, 0)


def quotient_of(top: str, bottom: str) -> Rational:
    _check_divisor(divisor := numeral(bottom)[0])
    return numeral(top)[0] / divisor


def written_number(text: str) -> Rational | None:
    """Return the value of a text that is just a signed numeral or fraction, or else None."""
    if not (found := re.fullmatch(rf"(-?)({NUMERAL})(?:/([0-9]+))?", text)):
        return None
    value = quotient_of(found[2], found[3] or "1")
    return -value if found[1] else value


def _bits(number: Rational) -> int:
    return (abs(number.p) | number.q).bit_length()


def _is_small(value: Expr) -> TypeGuard[Rational]:
    """Whether this is a fraction that can be factorised at once."""
    return isinstance(value, Rational) and _bits(value) <= 40


@lru_cache(maxsize=4096)
def _shape(expression: Expr) -> tuple[int, int]:
    """Return how many terms an expression has, and how deeply they nest."""
    if isinstance(expression, Rational) and _bits(expression) > _MAX_BITS:
        raise LimitError(_TOO_LARGE)
    parts = [_shape(part) for part in expression.args]
    return 1 + sum(terms for terms, _ in parts), 1 + max((depth for _, depth in parts), default=0)


def bulk(value: Value) -> int:
    """Return roughly how much work it takes to handle a value."""
    if isinstance(value, Row):
        work = 1
        for item in value:
            work += 1 if isinstance(item, Rational) else bulk(item)
        return work
    if isinstance(value, Rational):
        return 1
    if isinstance(value, str):
        return 1 + len(value) // 200
    return 2 * _shape(value)[0] if isinstance(value, Expr) else 1


def bounded(result: Expr) -> Expr:
    """Return a result if it is within the limits, as a fraction if it turns out to be one."""
    if isinstance(result, Rational):
        if _bits(result) > _MAX_BITS:
            raise LimitError(_TOO_LARGE)
        return result
    terms, depth = _shape(result)
    if terms > MAX_TERMS or depth > MAX_NESTING:
        raise LimitError(f"a value may have {MAX_TERMS} terms, nested {MAX_NESTING} deep")
    if not is_number(result):
        return result
    near = approximate(result)
    if abs(near) > 10**MAX_DIGITS:
        raise LimitError(_TOO_LARGE)
    # Forty zeros in a row are no accident: log10(1000) is 3, however its logs are written.
    return near if near and near.q <= 10**10 and abs(near) < 10**10 else result


@lru_cache(maxsize=2048)
def _fraction(top: int, bottom: int) -> Expr:
    """Return top/bottom. Fractions are worked in whole numbers, as SymPy's operators are slow."""
    return bounded(Rational(top, bottom))


@operation(NOTED)
def carried(value: Value) -> Value:
    """Return a long number as its digits alone, so that a formula doesn't grow with each round."""
    if isinstance(value, Rational):
        is_long = value.q.bit_length() > _MOST_EXACT_BITS
    else:
        is_long = is_number(value) and _shape(value)[0] > _MOST_TERMS_CARRIED
    return Carried(approximate(value)) if is_long else value


@operation("+", operator.add)
def add(left: Value, right: Value) -> Value:
    if isinstance(left, Rational) and isinstance(right, Rational):
        return _fraction(left.p * right.q + right.p * left.q, left.q * right.q)
    if isinstance(left, str | Figure) and isinstance(right, str | Figure):
        first, second = (x if isinstance(x, str) else str(x) for x in (left, right))
        if len(text := first + second) > MAX_TEXT:
            raise LimitError(f"a text may have {MAX_TEXT} characters")
        return text
    return bounded(as_formula(left) + as_formula(right))


@operation("-", operator.sub)
def subtract(left: Value, right: Value) -> Expr:
    if isinstance(left, Rational) and isinstance(right, Rational):
        return _fraction(left.p * right.q - right.p * left.q, left.q * right.q)
    return bounded(as_formula(left) - as_formula(right))


@operation("neg", operator.neg)
def negative(value: Value) -> Expr:
    return subtract(ZERO, value)


@operation("*", operator.mul)
def multiply(left: Value, right: Value) -> Expr:
    if isinstance(left, Rational) and isinstance(right, Rational):
        return _fraction(left.p * right.p, left.q * right.q)
    return bounded(as_formula(left) * as_formula(right))


@operation(ZERO_LOG_ZERO)
def zero_log_zero(zero: Value, log: Value) -> Expr:
    """Return 0 log 0, which is 0 by the convention that entropy uses. `log` names the function."""
    return ZERO


def _check_divisor(divisor: Expr) -> None:
    if is_number(divisor) and sign(divisor) == 0:
        raise FormulaError("that divides by zero")


@operation("/", operator.truediv)
def divide(left: Value, right: Value) -> Expr:
    if isinstance(left, Rational) and isinstance(right, Rational) and right.p:
        return _fraction(left.p * right.q, left.q * right.p)
    top, bottom = as_formula(left), as_formula(right)
    _check_divisor(bottom)
    return bounded(top / bottom)


@operation("%", operator.mod)
def remainder(left: Value, right: Value) -> Expr:
    quotient = approximate(divide(left, right))
    return subtract(left, as_formula(right) * quotient.floor())


@operation("^", math.pow)
def power(base: Value, exponent: Value) -> Expr:
    base, exponent = as_formula(base), as_formula(exponent)
    if not is_number(exponent):
        return bounded(HeldPower(base, exponent))
    if _is_small(base) and isinstance(exponent, Integer) and 0 < exponent.p <= 4:
        return _fraction(base.p**exponent.p, base.q**exponent.p)  # Most powers are such squares.
    times = abs(approximate(exponent))
    if times > MAX_EXPONENT:
        raise LimitError(f"a power there is too large: the limit is {MAX_EXPONENT}")
    bits = times * max(map(_bits, base.atoms(Rational)), default=1)
    if bits > _MOST_EXACT_BITS and _is_moderate(base, times):
        return bounded(HeldPower(base, exponent))
    if bits > 2 * _MAX_BITS:
        raise LimitError(_TOO_LARGE)
    if sign(exponent) < 0:
        _check_divisor(base)
    if not isinstance(exponent, Integer) and is_number(base) and sign(base) < 0:
        raise FormulaError("a negative number has no real root")
    if isinstance(exponent, Integer) or (
        _is_small(base) and isinstance(exponent, Rational) and exponent.q <= 4
    ):
        return bounded(base**exponent)
    if is_number(base) and sign(base) == 0:
        return ZERO
    return bounded(HeldPower(base, exponent))


def _is_moderate(base: Expr, times: Rational) -> bool:
    """Whether a power is of an everyday size, however long its fraction: (1 + 0.05/12)^360."""
    if not isinstance(base, Rational) or base.p <= 0:
        return False
    digits = math.log10(base.p) - math.log10(base.q)
    return abs(times.p / times.q * digits) < _MOST_MODERATE_DIGITS


@operation("log", math.log)
@lru_cache(maxsize=2048, typed=True)
def logarithm(value: Value, base: Value = E) -> Expr:
    """Return a log, written in the logs of primes so that equal sums of logs look equal."""
    value, base = as_formula(value), as_formula(base)
    if is_number(value) and sign(value) <= 0:
        raise FormulaError("a log needs a number above zero")
    if _is_small(value):
        terms: list[Expr] = [
            times * sympy.log(prime) for prime, times in sympy.factorrat(value).items()
        ]
    elif value == E:
        terms = [ONE]
    else:
        terms = [sympy.log(value, evaluate=False)]
    if base != E:
        terms = [divide(term, logarithm(base)) for term in terms or [ZERO]]
    return bounded(sympy.Add(*terms))


@operation("abs", abs)
def absolute(number: Value) -> Expr:
    if isinstance(number, Expr) and not is_number(number):
        return bounded(sympy.Abs(number, evaluate=False))
    return -as_formula(number) if sign(number) < 0 else as_formula(number)


@operation("max", lambda *numbers: max(numbers))
def largest(*values: Value) -> Expr:
    formulas = list(map(as_formula, values))
    if all(map(is_number, formulas)):
        return max(formulas, key=cmp_to_key(order))
    return bounded(sympy.Max(*formulas, evaluate=False))


@operation("min", lambda *numbers: min(numbers))
def smallest(*values: Value) -> Expr:
    formulas = list(map(as_formula, values))
    if all(map(is_number, formulas)):
        return min(formulas, key=cmp_to_key(order))
    return bounded(sympy.Min(*formulas, evaluate=False))


def substituted(expression: Expr, point: Mapping[str, Expr]) -> Expr:
    """Return a formula with numbers for some of its symbols, worked out within the same limits."""
    if isinstance(expression, Symbol):
        return point.get(expression.name, expression)
    if is_number(expression):
        return expression
    operations: dict[type, Callable[..., Expr]] = {
        sympy.Add: lambda *terms: reduce(add, terms),
        sympy.Mul: lambda *factors: reduce(multiply, factors),
        sympy.Pow: power,
        HeldPower: power,
        sympy.log: logarithm,
        sympy.exp: lambda exponent: power(E, exponent),
        sympy.Abs: absolute,
        sympy.Max: largest,
        sympy.Min: smallest,
    }
    if expression.func not in operations:
        raise FormulaError("that has no real value")
    return operations[expression.func](*(substituted(part, point) for part in expression.args))


def total(items: Row) -> Value:
    """Add a list's items; a list of rows adds up to its column totals. True counts as 1."""
    if items.depth == 1:
        return _sum(*items)
    if len(set(map(depth_of, items))) > 1:
        raise FormulaError("that mixes lists with single values; join them with `concat` first")
    return elementwise(_sum, *items)


@operation("sum", lambda *terms: math.fsum(terms))
def _sum(*terms: Value) -> Value:
    addends: list[Value] = [
        Integer(int(x)) if isinstance(x, bool) else as_formula(x) for x in terms
    ]
    return reduce(_add_on, addends) if addends else ZERO


def _add_on(so_far: Value, term: Value) -> Value:
    """Add a term to a running total. A long total, such as an annuity's, goes on by its digits."""
    is_irrational = not isinstance(so_far, Rational) and is_number(so_far)
    is_long = is_irrational and _shape(so_far)[0] > MAX_TERMS // 2
    return add(carried(so_far) if is_long else so_far, term)


@operation("product", lambda *factors: math.prod(factors))
def product(*factors: Value) -> Expr:
    return reduce(multiply, map(as_formula, factors))


OPERATIONS: dict[str, Callable[[Value, Value], Value]] = {
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": divide,
    "^": power,
    "%": remainder,
}
