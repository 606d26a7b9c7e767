"""A line of arithmetic with its result.

One with rounded figures leaves a `PrintedSum`, from which `digits.py` settles their length.
"""

from collections.abc import Callable

from tutor.engine.content.digits import is_rounded, numbers_in
from tutor.engine.content.expressions import Writer
from tutor.engine.content.maths import Chain, Digits, Maths, Sign, Word
from tutor.engine.content.notation import maths_text
from tutor.engine.content.numerals import Numerals, PrintedSum, rounded_to
from tutor.engine.formulas.values import Number, Value, is_number


def worked_out(arithmetic: Callable[[Writer], Maths], value: Value, numerals: Numerals) -> Maths:
    """`arithmetic` puts the numbers in, writing each in the way that it is told."""
    if isinstance(value, str):
        return Word(value)
    left = arithmetic(numerals.number)
    has_decimals = any("." in number.digits for number in numbers_in(left))
    if has_decimals and numerals.in_fractions:
        left = arithmetic(numerals.among_decimals)
    if isinstance(value, bool) and is_rounded(left):
        numerals.sums.append(PrintedSum(arithmetic(numerals.in_full)))
    if not is_number(value):
        return left
    if isinstance(left, Digits):
        return _chain(_results(value, numerals, has_decimals))
    if has_decimals:
        numerals.keep_as_decimal(value)
    if not is_rounded(left):
        return _chain([left, *_results(value, numerals, has_decimals)])
    numerals.sums.append(PrintedSum(arithmetic(numerals.in_full), value))
    result = rounded_to(value, numerals.result_places(value))
    return Chain(left, tuple(("≈", side) for side in _ending(result, value, numerals)))


def rounded_off(
    arithmetic: Callable[[Writer], Maths], value: Number, places: int, numerals: Numerals
) -> Maths:
    """Arithmetic, and what the template rounds it to."""
    left = arithmetic(numerals.among_decimals)
    if is_rounded(left):
        numerals.sums.append(PrintedSum(arithmetic(numerals.in_full), value, places))
    numerals.keep_as_decimal(value)
    result = rounded_to(value, places)
    if isinstance(left, Digits) and left.digits == result.digits:
        return left
    return Chain(left, tuple(("≈", side) for side in _ending(result, value, numerals)))


def _results(value: Number, numerals: Numerals, among_decimals: bool) -> list[Maths]:
    number = numerals.number(value, among_decimals)
    if numerals.is_fraction(value, among_decimals):
        return [number, *_ending(numerals.beside_fraction(value), value, numerals)]
    if is_rounded(number):
        number = rounded_to(value, numerals.result_places(value))
    return _ending(number, value, numerals)


def _ending(result: Digits, value: Number, numerals: Numerals) -> list[Maths]:
    """A result and, if it is a key that has more places than are asked for, the answer."""
    key = numerals.precision_of(value)
    if key is None or not (key.is_set or is_rounded(result)):
        return [result]
    answer = rounded_to(value, key.places)
    return [result] if answer.digits == result.digits else [result, answer]


def _chain(sides: list[Maths]) -> Maths:
    """Equal sides, with nothing said twice."""
    first, *rest = {maths_text(side): side for side in sides}.values()
    return Chain(first, tuple((sign_before(side), side) for side in rest)) if rest else first


def sign_before(maths: Maths) -> Sign:
    return "≈" if is_rounded(maths) else "="
