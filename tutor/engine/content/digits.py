"""Settles how many digits each rounded value has, so that it has the same ones on every line.

Lines are taken from the last to the first. A line that doesn't give its result gets more digits
in its figures, and the lines that found those figures must then give the longer ones.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import TypeVar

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
from tutor.engine.content.numerals import Numerals, PrintedSum
from tutor.engine.formulas.cells import ON_FLOATS
from tutor.engine.formulas.display import fixed
from tutor.engine.formulas.values import Rational, approximate

Written = TypeVar("Written")

_NEARLY_HALF = 0.49999  # Of a unit in the last place. At a half, a reader could round either way.
_LIKE_EFFECT = 0.25  # Of the greatest. Figures that matter alike gain a digit together.


def with_settled_digits(write: Callable[[], Written], numerals: Numerals) -> Written:
    """What `write` gives once the digits are settled. Its first draft shows what they must be."""
    decimals = set(numerals.decimals)
    numerals.sums.clear()
    draft = write()
    if not _settle(numerals):
        return draft
    numerals.decimals = decimals
    return write()


def apart(numerals: Numerals) -> Numerals:
    """A copy, for lines that go with a working and must not change its digits."""
    return replace(numerals, decimals=set(numerals.decimals), reused=dict(numerals.reused), sums=[])


def _settle(numerals: Numerals) -> bool:
    """Whether any value needs other digits than the draft gave it."""
    lines = [_Line(printed, numerals) for printed in reversed(numerals.sums)]
    is_changed = False
    for value in {value for line in lines for value in line.figures.values()}:
        is_changed |= numerals.reuse(value)
    # A longer figure can, by chance, upset a line that came out right with the shorter one.
    while _mend_all(lines):
        is_changed = True
    return is_changed


def _mend_all(lines: list["_Line"]) -> bool:
    is_changed = False
    for line in lines:
        while line.is_off() and line.lengthen():
            is_changed = True
    return is_changed


class _Line:
    def __init__(self, printed: PrintedSum, numerals: Numerals) -> None:
        self._sum = printed
        self._numerals = numerals
        rounded = (x for x in numbers_in(printed.arithmetic) if x.origin == "rounded")
        self.figures = {x: Rational(*Fraction(x.digits).as_integer_ratio()) for x in rounded}
        self._in_full = {x: value.p / value.q for x, value in self.figures.items()}

    def is_off(self) -> bool:
        """Whether it fails to come out right, and longer figures would mend that."""
        return not self._holds(self._as_printed()) and self._holds(self._in_full)

    def lengthen(self) -> bool:
        """Add a digit where that helps most. Returns False if there is no room for one."""
        lengthened = [self._numerals.lengthen(value) for value in self._too_short()]
        return any(lengthened)

    def _as_printed(self) -> dict[Digits, float]:
        places_of = self._numerals.places_of
        return {x: float(fixed(value, places_of(value))) for x, value in self.figures.items()}

    def _holds(self, keyed_in: dict[Digits, float], more_places: int = 0) -> bool:
        arithmetic, result, places = self._sum
        found = calculated(arithmetic, keyed_in)
        if result is None:
            return found * calculated(arithmetic, self._in_full) > 0
        if places is None:
            places = self._numerals.result_places(result) + more_places
        return abs(found - float(fixed(result, places))) < _NEARLY_HALF * 10.0**-places

    def _too_short(self) -> list[Rational]:
        """The result, if it only lies near a half. Otherwise the figures that move it most."""
        result = self._sum.result
        is_near_a_half = self._holds(self._as_printed(), more_places=1)
        if result is not None and is_near_a_half and not self._numerals.precision_of(result):
            return [approximate(result)]
        effects = {x: self._effect_of(x) for x in self.figures}
        least = _LIKE_EFFECT * max(effects.values())
        return [value for x, value in self.figures.items() if effects[x] >= least]

    def _effect_of(self, figure: Digits) -> float:
        unit = 10.0 ** -self._numerals.places_of(self.figures[figure])
        moved = {**self._in_full, figure: self._in_full[figure] + unit}
        arithmetic = self._sum.arithmetic
        effect = abs(calculated(arithmetic, moved) - calculated(arithmetic, self._in_full))
        return math.inf if math.isnan(effect) else effect


def calculated(maths: Maths, keyed_in: Mapping[Digits, float]) -> float:
    """Redo printed arithmetic as a reader would, with `keyed_in` for some of its numbers.

    It is NaN if a calculator gives no value. A comparison's value is the gap between its sides.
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
