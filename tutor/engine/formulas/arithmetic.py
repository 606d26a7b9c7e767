"""Exact arithmetic that refuses, before doing the work, anything too large or undefined."""

import re
from collections.abc import Callable, Mapping
from functools import cmp_to_key, lru_cache, reduce
from math import log10
from typing import TypeGuard

import sympy
from sympy import Expr, Integer, Rational, Symbol

from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.values import (
    MAX_TEXT,
    Carried,
    Figure,
    HeldPower,
    Row,
    Value,
    approximate,
    as_formula,
    as_row,
    check_pairing,
    depth_of,
    is_number,
    order,
    sign,
)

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
    """The exact value of digits such as `010`, `0.1` or `6.05e-3`, and their decimal places."""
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
    """The value of a text that is just a signed numeral or fraction."""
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
    """How many terms an expression has, and how deeply they nest."""
    if isinstance(expression, Rational) and _bits(expression) > _MAX_BITS:
        raise LimitError(_TOO_LARGE)
    parts = [_shape(part) for part in expression.args]
    return 1 + sum(terms for terms, _ in parts), 1 + max((depth for _, depth in parts), default=0)


def bulk(value: Value) -> int:
    """Roughly how much work it takes to handle a value."""
    if isinstance(value, Rational):
        return 1
    if isinstance(value, Row):
        return 1 + sum(map(bulk, value))
    if isinstance(value, str):
        return 1 + len(value) // 200
    return 2 * _shape(value)[0] if isinstance(value, Expr) else 1


def bounded(result: Expr) -> Expr:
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


def carried(value: Value) -> Value:
    """A round's result as the next one reads it, so that its formula doesn't grow each time."""
    if isinstance(value, Row):
        return Row(map(carried, value), value.labels)
    if isinstance(value, Rational):
        is_long = value.q.bit_length() > _MOST_EXACT_BITS
    else:
        is_long = is_number(value) and _shape(value)[0] > _MOST_TERMS_CARRIED
    return Carried(approximate(value)) if is_long else value


def add(left: Value, right: Value) -> Value:
    if isinstance(left, str | Figure) and isinstance(right, str | Figure):
        if len(text := f"{left}{right}") > MAX_TEXT:
            raise LimitError(f"a text may have {MAX_TEXT} characters")
        return text
    return bounded(as_formula(left) + as_formula(right))


def subtract(left: Value, right: Value) -> Expr:
    return bounded(as_formula(left) - as_formula(right))


def multiply(left: Value, right: Value) -> Expr:
    return bounded(as_formula(left) * as_formula(right))


def _check_divisor(divisor: Expr) -> None:
    if is_number(divisor) and sign(divisor) == 0:
        raise FormulaError("that divides by zero")


def divide(left: Value, right: Value) -> Expr:
    top, bottom = as_formula(left), as_formula(right)
    _check_divisor(bottom)
    return bounded(top / bottom)


def remainder(left: Value, right: Value) -> Expr:
    quotient = approximate(divide(left, right))
    return subtract(left, as_formula(right) * quotient.floor())


def power(base: Value, exponent: Value) -> Expr:
    base, exponent = as_formula(base), as_formula(exponent)
    if not is_number(exponent):
        return bounded(HeldPower(base, exponent))
    if _is_small(base) and isinstance(exponent, Integer) and 0 < exponent.p <= 4:
        return Rational(base.p**exponent.p, base.q**exponent.p)  # Most powers are such squares.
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
        return sympy.S.Zero
    return bounded(HeldPower(base, exponent))


def _is_moderate(base: Expr, times: Rational) -> bool:
    """Whether a power is of an everyday size, however long its fraction: (1 + 0.05/12)^360."""
    if not isinstance(base, Rational) or base.p <= 0:
        return False
    return abs(times.p / times.q * (log10(base.p) - log10(base.q))) < _MOST_MODERATE_DIGITS


@lru_cache(maxsize=2048, typed=True)
def logarithm(value: Value, base: Value = sympy.E) -> Expr:
    """A log, written in the logs of primes so that equal sums of logs look equal."""
    value, base = as_formula(value), as_formula(base)
    if is_number(value) and sign(value) <= 0:
        raise FormulaError("a log needs a number above zero")
    if _is_small(value):
        terms: list[Expr] = [
            times * sympy.log(prime) for prime, times in sympy.factorrat(value).items()
        ]
    elif value == sympy.E:
        terms = [sympy.S.One]
    else:
        terms = [sympy.log(value, evaluate=False)]
    if base != sympy.E:
        terms = [divide(term, logarithm(base)) for term in terms or [sympy.S.Zero]]
    return bounded(sympy.Add(*terms))


def absolute(number: Value) -> Expr:
    if isinstance(number, Expr) and not is_number(number):
        return bounded(sympy.Abs(number, evaluate=False))
    return -as_formula(number) if sign(number) < 0 else as_formula(number)


def largest(*values: Value) -> Expr:
    formulas = list(map(as_formula, values))
    if all(map(is_number, formulas)):
        return max(formulas, key=cmp_to_key(order))
    return bounded(sympy.Max(*formulas, evaluate=False))


def smallest(*values: Value) -> Expr:
    formulas = list(map(as_formula, values))
    if all(map(is_number, formulas)):
        return min(formulas, key=cmp_to_key(order))
    return bounded(sympy.Min(*formulas, evaluate=False))


def substituted(expression: Expr, point: Mapping[str, Expr]) -> Expr:
    """A formula with numbers for some of its symbols, worked out within the same limits."""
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
        sympy.exp: lambda exponent: power(sympy.E, exponent),
        sympy.Abs: absolute,
        sympy.Max: largest,
        sympy.Min: smallest,
    }
    if expression.func not in operations:
        raise FormulaError("that has no real value")
    return operations[expression.func](*(substituted(part, point) for part in expression.args))


def elementwise(operation: Callable[[Value, Value], Value], left: Value, right: Value) -> Value:
    """Apply an operation item by item. A flat list combines with each row of a list of lists."""
    if not isinstance(left, Row) and not isinstance(right, Row):
        return operation(left, right)
    if isinstance(left, Row) and left.depth > depth_of(right):
        return Row((elementwise(operation, item, right) for item in left), left.labels)
    if isinstance(right, Row) and right.depth > depth_of(left):
        return Row((elementwise(operation, left, item) for item in right), right.labels)
    left, right = as_row(left), as_row(right)
    check_pairing(left, right)
    pairs = zip(left, right, strict=True)
    return Row((elementwise(operation, a, b) for a, b in pairs), left.labels or right.labels)


def throughout(operation: Callable[[Value], Value], value: Value) -> Value:
    """Apply an operation to a value, or to everything in a list."""
    if isinstance(value, Row):
        return Row((throughout(operation, item) for item in value), value.labels)
    return operation(value)


def total(items: Row) -> Value:
    """Add a list's items; a list of rows adds up to its column totals. True counts as 1."""
    if len(set(map(depth_of, items))) > 1:
        raise FormulaError("that mixes lists with single values; join them with `concat` first")
    numbers = [throughout(_as_addend, item) for item in items]
    return reduce(lambda a, b: elementwise(_add_on, a, b), numbers) if numbers else sympy.S.Zero


def _add_on(so_far: Value, term: Value) -> Value:
    """A long running total, such as an annuity's, goes on by its digits."""
    is_long = is_number(so_far) and _shape(so_far)[0] > MAX_TERMS // 2
    return add(carried(so_far) if is_long else so_far, term)


def _as_addend(value: Value) -> Expr:
    return Integer(int(value)) if isinstance(value, bool) else as_formula(value)


OPERATIONS: dict[str, Callable[[Value, Value], Value]] = {
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": divide,
    "^": power,
    "%": remainder,
}
