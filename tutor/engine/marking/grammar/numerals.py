"""One number as people write it: `0,48`, `1,200`, `4.8 × 10⁻¹`, `1½` or `two thirds`."""

import re
from enum import Enum, auto
from typing import NamedTuple

from tutor.engine.formulas.arithmetic import NUMERAL, numeral, quotient_of
from tutor.engine.formulas.values import (
    Rational,
)
from tutor.engine.marking.grammar.cursor import Cursor, OtherReading
from tutor.engine.marking.grammar.phrases import any_of
from tutor.engine.marking.grammar.spelling import full_size


class Commas(Enum):
    """What a comma between two digits most likely means at some place in a line."""

    DECIMAL = auto()
    THOUSANDS = auto()
    SEPARATE = auto()


class Numeral(NamedTuple):
    value: Rational
    places: int | None  # None for a fraction.
    goes_on: bool = False  # 0.4...


_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_WHOLES = {
    **{word: value for value, word in enumerate(_UNITS)},
    **{word: 20 + 10 * index for index, word in enumerate(_TENS)},
    "none": 0, "nil": 0, "nought": 0, "a hundred": 100, "one hundred": 100,
}  # fmt: skip
_PARTS = {
    "half": 2, "halve": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6,
    "seventh": 7, "eighth": 8, "ninth": 9, "tenth": 10, "twentieth": 20, "hundredth": 100,
}  # fmt: skip

_RECURRING_PLACES = 12  # As many as a calculator shows.

RAISED = r"[⁺⁻]?[⁰¹²³⁴-⁹]+"
_COMPOUND = rf"{any_of(_TENS)}[ -]{any_of(_UNITS[1:10])}"  # twenty-one
_WHOLE_WORD = rf"(?:{_COMPOUND}|{any_of(_WHOLES)})"
_PART = any_of([*_PARTS, *(f"{part}s" for part in _PARTS)])
_WORDED_FRACTION = rf"(?:(an?|[0-9]+|{_WHOLE_WORD})[ -]|(?=half))({_PART})"  # two thirds
_SMALL_FRACTION = r"[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+/[₀-₉]+"  # ½
_PLAIN_FRACTION = r"([0-9]+)/([0-9]+)(?![0-9]|\.[0-9])"  # 1/2
_LATEX_FRACTION = r"\\frac ?(?:\(([0-9]+)\) ?\(([0-9]+)\)|([0-9]) ?([0-9]))"  # \frac{1}{2}, \frac12
_GROUPED = r"(?<![0-9],)[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9]|,[0-9])(?:\.[0-9]*)?"  # 1,200
_SPACE_GROUPED = r"[1-9][0-9]{0,2}(?: [0-9]{3})+(?![0-9/])(?:\.[0-9]+)?"  # 12 000
_DECIMAL_COMMA = r"(?<![0-9],)[0-9]+,[0-9]+(?![0-9]|[.,][0-9])(?:e[-+]?[0-9]+)?"  # 0,48
_RAISED_POINT = r"[0-9]+·[0-9]+(?![0-9]|[.,][0-9])"  # 0·48
_RECURRING = r"[0-9]*\.([0-9]*)\(([0-9]+)\)"  # 0.(3), 0.1(6)
_EXPONENT = r"e(?: ?([-+]))?([0-9]+)(?![0-9^]|\.[0-9])"  # The e-3 in 1.5 e-3.
_SPACED_EXPONENT = r"e ?([-+]) ([0-9]+)(?![0-9^]|\.[0-9])"  # e - 3
_TIMES_TEN = (  # × 10^-3
    rf"[*x·] ?10 ?(?:(?:\^|\*\*) ?(?:\(([-+]?[0-9]+)\)|([-+]?[0-9]+))|({RAISED}))(?![0-9^]|\.[0-9])"
)

# Other patterns hold this one many times over, and each is compiled at launch, so keep it short.
STARTS_NUMERAL = rf"\.?[0-9]|{_SMALL_FRACTION}|{any_of(_WHOLES)}|(?:an?[ -]|(?=half)){_PART}"


def read_numeral(cursor: Cursor, commas: Commas, attached: bool) -> Numeral | None:
    """A numeral, if one is next. Attached to `/`, `^` or `ln`, it is never more than its digits."""
    if (fraction := _fraction(cursor)) is not None:
        return Numeral(fraction, None)
    if (recurring := _recurring(cursor)) is not None:
        return Numeral(recurring, _RECURRING_PLACES)
    if word := cursor.take(_WHOLE_WORD):
        digits = str(_whole(word[0]))
    elif not (digits := _digits(cursor, commas)):
        return None
    if "e" not in digits and not word and (power := _exponent(cursor)):
        digits += f"e{power[1] or ''}{power[2]}"
    if attached:
        return Numeral(*numeral(digits))
    if digits.isdigit() and (rest := cursor.attempt(lambda: _rest_of_mixed(cursor, commas))):
        return Numeral(numeral(digits)[0] + rest, None)
    if "e" not in digits and (power := cursor.take(_TIMES_TEN)):
        digits += "e" + full_size(power[1] or power[2] or power[3])
    value, places = numeral(digits)
    return Numeral(value, places, goes_on=places > 0 and bool(cursor.take(r"\.\.+(?![0-9.])")))


def _exponent(cursor: Cursor) -> re.Match[str] | None:
    """A power of ten that has a space in it, or before it."""
    if cursor.peek(_EXPONENT) and not cursor.prefers(OtherReading.TIMES_E):
        return cursor.take(_EXPONENT)
    if cursor.peek(_SPACED_EXPONENT) and cursor.prefers(OtherReading.POWER_OF_TEN):
        return cursor.take(_SPACED_EXPONENT)
    return None


def _recurring(cursor: Cursor) -> Rational | None:
    """0.1(6) is more likely a product, but 0.(3) can be nothing else."""
    found = cursor.peek(_RECURRING)
    if not found or (found[1] and not cursor.prefers(OtherReading.RECURRING)):
        return None
    cursor.take(_RECURRING)
    start, places = numeral("0" + found[0].partition("(")[0])
    return start + quotient_of(found[2], "9" * len(found[2]) + "0" * places)


def _whole(words: str) -> int:
    if words in _WHOLES:
        return _WHOLES[words]
    tens, units = words.replace("-", " ").split()
    return _WHOLES[tens] + _WHOLES[units]


def _digits(cursor: Cursor, commas: Commas) -> str:
    """The next digits in Python's notation, whatever marks their point and their thousands."""
    if cursor.peek(_GROUPED) and _groups_thousands(cursor, commas):
        return _taken(cursor, _GROUPED).replace(",", "")
    if cursor.peek(_SPACE_GROUPED) and (
        commas is not Commas.SEPARATE or cursor.prefers(OtherReading.SPACED_THOUSANDS)
    ):
        return _taken(cursor, _SPACE_GROUPED).replace(" ", "")
    if cursor.peek(_DECIMAL_COMMA) and (
        commas is not Commas.SEPARATE or cursor.prefers(OtherReading.DECIMAL_COMMA)
    ):
        return _taken(cursor, _DECIMAL_COMMA).replace(",", ".")
    if cursor.peek(_RAISED_POINT) and cursor.prefers(OtherReading.RAISED_POINT):
        return _taken(cursor, _RAISED_POINT).replace("·", ".")
    return _taken(cursor, NUMERAL)


def _groups_thousands(cursor: Cursor, commas: Commas) -> bool:
    if commas is Commas.THOUSANDS:
        return True
    if commas is Commas.DECIMAL and not cursor.peek(_DECIMAL_COMMA):
        return True  # 1,200.5 and 1,200,000 can be nothing else.
    return cursor.prefers(OtherReading.THOUSANDS)


def _taken(cursor: Cursor, pattern: str) -> str:
    found = cursor.take(pattern)
    return found[0] if found else ""


def _fraction(cursor: Cursor) -> Rational | None:
    """A fraction that is one piece of print or speech."""
    if found := cursor.take(_SMALL_FRACTION):
        return quotient_of(*full_size(found[0]).split("/"))
    if found := cursor.take(_LATEX_FRACTION):
        return quotient_of(found[1] or found[3], found[2] or found[4])
    if found := cursor.take(_WORDED_FRACTION):
        count = "one" if found[1] in (None, "a", "an") else found[1]
        digits = count if count.isdigit() else str(_whole(count))
        return quotient_of(digits, str(_PARTS[found[2].removesuffix("s")]))
    return None


def _rest_of_mixed(cursor: Cursor, commas: Commas) -> Rational | None:
    """The fraction in `1½`, `1 1/2` or `one and a half`."""
    apart = cursor.after_space
    cursor.take(r"and\b")
    fraction = _fraction(cursor)
    if fraction is None and apart and (found := cursor.take(_PLAIN_FRACTION)):
        fraction = quotient_of(found[1], found[2])
    if fraction is None or fraction >= 1:
        return None
    if apart and commas is Commas.SEPARATE and cursor.prefers(OtherReading.SPACED_ITEMS):
        return None
    return fraction
