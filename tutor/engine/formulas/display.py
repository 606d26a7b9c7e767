"""Exact values as a learner reads them. Rounding happens only here, half away from zero."""

import re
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
_CONTROLS = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def escape_controls(text: str) -> str:
    """Spell out control codes, so that text from anyone can go to a terminal."""
    return _CONTROLS.sub(lambda code: ascii(code[0])[1:-1], text)


harmless = escape_controls  # BRIDGE


def places_for(number: Expr) -> int:
    """Three decimal places, or as many as leave a small number two significant figures."""
    size, places = approximate(number), PLACES
    while sign(number) and abs(size.p) * 10**places < 10 * size.q:
        places += 1
    return places


def spare_places(number: Expr) -> int:
    """One spare place, or two where rounding the printed figure again would mislead."""
    places = places_for(number)
    misleads = rounded(rounded(number, places + 1), places) != rounded(number, places)
    return places + 2 if misleads else places + 1


def ends_within(number: Value, places: int) -> TypeGuard[Rational]:
    return isinstance(number, Rational) and 10**places % number.q == 0


def _in_units(number: Value, places: int) -> int:
    """A number in units of this decimal place, with a half rounded away from zero."""
    near = approximate(number)
    units: int = (2 * abs(near.p) * 10**places + near.q) // (2 * near.q)
    return units if near.p >= 0 else -units


def rounded(number: Value, places: int) -> Rational:
    return Rational(_in_units(number, places), 10**places)


def fixed(number: Value, places: int) -> str:
    """A number rounded to exactly this many places, in ASCII."""
    units = _in_units(number, places)
    digits = str(abs(units)).rjust(places + 1, "0")
    text = f"{digits[:-places]}.{digits[-places:]}" if places else digits
    return f"-{text}" if units < 0 else text


def exact(number: Rational, fractions: bool = False) -> str:
    """A short decimal where there is one and fractions aren't wanted; otherwise a fraction."""
    if number.q > 1 and not fractions and ends_within(number, SHORT_DECIMAL):
        return fixed(number, SHORT_DECIMAL).rstrip("0")
    return f"{number.p}/{number.q}" if number.q > 1 else str(number.p)


def decimal(number: Expr, places: int | None = None) -> str:
    """A decimal, after `≈` if it had to be rounded."""
    if places is None and ends_within(number, SHORT_DECIMAL):
        return typeset(exact(number))
    places = places_for(number) if places is None else places
    return ("" if ends_within(number, places) else "≈ ") + typeset(fixed(number, places))


def typeset(text: str) -> str:
    """Keyboard mathematics with the signs that print uses."""
    text = re.sub(r"\^2(?![\d.])", "²", text)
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
    """A value, exactly, as someone would type it."""
    if isinstance(value, Rational):
        return exact(value)
    if isinstance(value, Expr):
        over_one_line = sympy.factor_terms(value, sign=False) if _has_fractions(value) else value
        return str(_Keyboard().doprint(over_one_line)).replace("**", "^")
    if isinstance(value, Inequality):
        return f"{typed(value.left)} {value.relation} {typed(value.right)}"
    if isinstance(value, Ratio):
        return ":".join(map(typed, value.terms))
    return ", ".join(map(typed, value)) if isinstance(value, Row) else show(value)


def listing(words: list[str], conjunction: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    if sum(map(len, words)) > MAX_TEXT:
        raise LimitError(f"a text may have {MAX_TEXT} characters")
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def show(value: Value, fractions: bool = False) -> str:
    """A value as it stands in a sentence."""
    if isinstance(value, str | Figure):
        return str(value)
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, Function):
        return value.title or value.name.replace("_", " ")
    if isinstance(value, Row):
        items = [show(item, fractions) for item in value]
        return listing([f"({item})" for item in items] if value.depth > 1 else items)
    if isinstance(value, Rational):
        return typeset(exact(value, fractions))
    if is_number(value):
        return decimal(value, spare_places(value))
    return typeset(typed(value))


def both_ways(number: Expr, fractions: bool = True, places: int | None = None) -> str:
    """A number exactly and, if that is a fraction, as a decimal too: `25/112 ≈ 0.223`."""
    if places and not isinstance(number, Rational) and places > places_for(number):
        return decimal(number, places)
    text = show(number, fractions)
    return tidy(f"{text} = {decimal(number, places)}") if "/" in text else text


def tidy(text: str) -> str:
    """A rounded value brings its own `≈`, which replaces any `=` written before it."""
    return re.sub(r"[=≈] ≈", "≈", text)
