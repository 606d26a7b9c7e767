"""Printed arithmetic, redone as a reader would redo it: from the figures on the page."""

import math
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import partial

from tutor.engine.content.maths import (
    Applied,
    Chain,
    Digits,
    Maths,
    Negative,
    Power,
    Product,
    Quotient,
    Sum,
)
from tutor.engine.formulas.cells import ON_FLOATS


def calculated(maths: Maths, keyed_in: Mapping[Digits, float]) -> float:
    """Its value, with `keyed_in` for some of its numbers; NaN if a calculator gives none.

    A comparison's value is the gap between its sides.
    """
    try:
        return _value(maths, keyed_in)
    except (ArithmeticError, ValueError):
        return math.nan


def _value(maths: Maths, keyed_in: Mapping[Digits, float]) -> float:
    value = partial(_value, keyed_in=keyed_in)
    match maths:
        case Digits(digits):
            return keyed_in[maths] if maths in keyed_in else float(Fraction(digits))
        case Negative(operand):
            return -value(operand)
        case Sum(terms):
            return math.fsum(map(value, terms))
        case Product(factors):
            return math.prod(map(value, factors))
        case Quotient(top, bottom):
            return value(top) / value(bottom)
        case Power(base, exponent):
            return math.pow(value(base), value(exponent))
        case Applied(function, arguments) if function in ON_FLOATS:
            return ON_FLOATS[function](*map(value, arguments))
        case Chain(first, ((_, second),)):
            return value(first) - value(second)
    raise ValueError("a calculator can't do that")


def is_rounded(maths: Maths) -> bool:
    return any(number.origin == "rounded" for number in numbers_in(maths))


def numbers_in(maths: Maths) -> Iterator[Digits]:
    match maths:
        case Digits():
            yield maths
        case Sum(parts) | Product(parts) | Applied(_, parts):
            for part in parts:
                yield from numbers_in(part)
        case Quotient(first, second) | Power(first, second):
            yield from (*numbers_in(first), *numbers_in(second))
        case Negative(operand):
            yield from numbers_in(operand)
        case Chain(first, links):
            for side in (first, *(side for _, side in links)):
                yield from numbers_in(side)
