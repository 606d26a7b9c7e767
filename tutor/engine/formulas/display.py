"""Writes numbers and other values as a learner reads them.

Every printed number is rounded here, exactly, with a half going away from zero. Which digits a
working shows is chosen in `content/numerals.py`.
"""

import re
from fractions import Fraction
from typing import TypeGuard

import sympy
from sympy import Expr, Integer, Rational
from sympy.printing.str import StrPrinter

from tutor.engine.formulas.errors import LimitError
from tutor.engine.formulas.values import (
    MAX_TEXT,
    Figure,
    Function,
    Inequality,
    Ratio,
    Row,
    Value,
    approximate,
    is_number,
    sign,
)

PLACES = 3
SHORT_DECIMAL = 6
_SQUARED = re.compile(r"\^2(?![\d.])")
_CONTROLS = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def escape_controls(text: str) -> str:
    """Spell out control codes, so that text from anyone can go to a terminal."""
    if text.isprintable() or not _CONTROLS.search(text):
        return text  # The very same text, so that one with mathematics in it keeps that.
    return _CONTROLS.sub(lambda code: ascii(code[0])[1:-1], text)


def one_line(text: str) -> str:
    return escape_controls(text).replace("\n", " ").expandtabs(4)


def counted(count: int, noun: str) -> str:
    """A count with its noun, which must take a plain s.

    >>> counted(1, "row"), counted(12, "row")
    ('1 row', '12 rows')
    """
    return f"{count} {noun}{'' if count == 1 else 's'}"


def places_for(number: Expr) -> int:
    """Return three decimal places, or as many as leave a small number two significant figures."""
    size, places = approximate(number), PLACES
    while abs(size.p) * 10**places < 10 * size.q and sign(number):
        places += 1
    return places


def spare_places(number: Expr) -> int:
    """Return one place more than `places_for`, or two if rounding that again would mislead."""
    places = places_for(number)
    misleads = rounded(rounded(number, places + 1), places) != rounded(number, places)
    return places + 2 if misleads else places + 1


def ends_within(number: Value, places: int) -> TypeGuard[Rational]:
    """Whether a number is a decimal of at most so many places."""
    return isinstance(number, Rational) and 10**places % number.q == 0


def _in_units(number: Value | float | Fraction, places: int) -> int:
    """Return a number in units of this decimal place, with a half rounded away from zero."""
    if isinstance(number, int | float | Fraction):
        top, bottom = number.as_integer_ratio()
    else:
        near = approximate(number)
        top, bottom = near.p, near.q
    units: int = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    return units if top >= 0 else -units


def rounded(number: Value, places: int) -> Rational:
    return Rational(_in_units(number, places), 10**places)


def fixed(number: Value | float | Fraction, places: int) -> str:
    """Write a number to exactly this many places, in ASCII.

    >>> fixed(Rational(-1, 8), 2), fixed(0.5, 3)
    ('-0.13', '0.500')
    """
    units = _in_units(number, places)
    digits = str(abs(units)).rjust(places + 1, "0")
    text = f"{digits[:-places]}.{digits[-places:]}" if places else digits
    return f"-{text}" if units < 0 else text


def up_to(number: Value, places: int) -> str:
    """Write a number to this many places, or to fewer if it ends sooner.

    >>> up_to(Rational(1, 2), 3), up_to(Rational(4999, 10000), 3)
    ('0.5', '0.500')
    """
    text = fixed(number, places)
    return text.rstrip("0").rstrip(".") if places and ends_within(number, places) else text


def exactly(number: Rational, fractions: bool = False) -> str:
    """Write a number as p/q or, if it is a short decimal and fractions aren't wanted, as that."""
    if number.q == 1:
        return str(number.p)
    if not fractions and ends_within(number, SHORT_DECIMAL):
        return up_to(number, SHORT_DECIMAL)
    return f"{number.p}/{number.q}"


def percentage(part: float | Fraction, whole: float = 1) -> str:
    """Write a share as a whole percentage.

    >>> percentage(1, 8)
    '13%'
    """
    return fixed(100 * Fraction(part) / Fraction(whole), 0) + "%"


def decimal(number: Expr, places: int | None = None) -> str:
    """Write a number as a decimal, after `≈` if it had to be rounded."""
    if places is None and ends_within(number, SHORT_DECIMAL):
        return typeset(exactly(number))
    places = places_for(number) if places is None else places
    return ("" if ends_within(number, places) else "≈ ") + typeset(fixed(number, places))


def typeset(text: str) -> str:
    """Put the signs of print in place of the keyboard's: − for -, ² for ^2."""
    text = _SQUARED.sub("²", text)
    return text.replace("-", "−").replace("*", "·").replace(">=", "≥").replace("<=", "≤")


def _has_fractions(value: Expr) -> bool:
    """Whether this is a sum such as 2/3 − y/3, which reads better as (2 − y)/3."""
    simple = value.is_Add and all(term.as_coeff_Mul()[1].is_Atom for term in value.args)
    return bool(
        simple and not all(isinstance(term.as_coeff_Mul()[0], Integer) for term in value.args)
    )


class _Keyboard(StrPrinter):
    """SymPy's printer, with the formula language's names for its functions."""

    def _print_Exp1(self, _: Expr) -> str:
        return "e"

    def _print_Function(self, call: Expr) -> str:
        name = "ln" if call.func is sympy.log else call.func.__name__.lower()
        return f"{name}({self.stringify(call.args, ', ')})"

    def _print_LatticeOp(self, call: Expr) -> str:
        values = sorted(call.args, key=sympy.default_sort_key)
        return f"{call.func.__name__.lower()}({self.stringify(values, ', ')})"


def typed(value: Value) -> str:
    """Write a value exactly, as someone would type it."""
    if isinstance(value, Rational):
        return exactly(value)
    if isinstance(value, Expr):
        over_one_line = sympy.factor_terms(value, sign=False) if _has_fractions(value) else value
        return str(_Keyboard().doprint(over_one_line)).replace("**", "^")
    if isinstance(value, Inequality):
        return f"{typed(value.left)} {value.relation} {typed(value.right)}"
    if isinstance(value, Ratio):
        return ":".join(map(typed, value.terms))
    return ", ".join(map(typed, value)) if isinstance(value, Row) else show(value)


def listing(words: list[str], conjunction: str = "and") -> str:
    """Join words as a sentence lists them: `a`, `a and b`, `a, b and c`."""
    if sum(map(len, words)) > MAX_TEXT:
        raise LimitError(f"a text may have {MAX_TEXT} characters")
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def show(value: Value, fractions: bool = False) -> str:
    """Write a value as it stands in a sentence."""
    if isinstance(value, str):
        return value
    if isinstance(value, Figure):
        return str(value)
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, Function):
        return value.title or value.name.replace("_", " ")
    if isinstance(value, Row):
        items = [show(item, fractions) for item in value]
        return listing([f"({item})" for item in items] if value.depth > 1 else items)
    if isinstance(value, Rational):
        return typeset(exactly(value, fractions))
    if is_number(value):
        return decimal(value, spare_places(value))
    return typeset(typed(value))


def both_ways(number: Expr, fractions: bool = True, places: int | None = None) -> str:
    """Write a number exactly and, if that is a fraction, as a decimal too: `25/112 ≈ 0.223`."""
    if places and not isinstance(number, Rational) and places > places_for(number):
        return decimal(number, places)
    text = show(number, fractions)
    return tidy(f"{text} = {decimal(number, places)}") if "/" in text else text


def tidy(text: str) -> str:
    """Drop any `=` that stands before the `≈` of a rounded value."""
    return re.sub(r"[=≈] ≈", "≈", text)
