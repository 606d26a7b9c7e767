"""How mathematics looks. Brackets and stacking are decided here, for every renderer.

`pieces_of` gives an expression no more brackets than it needs on one line, and `maths_text` prints
that line. `stacked` is for renderers that can put one thing above another.
"""

import re
from collections.abc import Iterator
from enum import IntEnum, auto
from functools import lru_cache

from tutor.engine.content.maths import (
    Accent,
    Applied,
    Brackets,
    Chain,
    Digits,
    Division,
    Maths,
    Negative,
    Piece,
    Pieces,
    Power,
    Product,
    Quotient,
    Root,
    Scripts,
    Sum,
    Symbol,
    Word,
    Written,
)
from tutor.engine.formulas.distributions import LOOK_UPS

MINUS = Symbol("sign", "−")
PLUS, LESS, TIMES, DIVIDED = (Symbol("operator", sign) for sign in "+−×÷")
SLASH = Symbol("mark", "/")

_COMMA = Symbol("comma", ",")
_LONGEST_STACKED = 60  # Characters under a root or by a bar, which can't run on to a second line.
_INDEXED = re.compile(r"([a-z])(\d+)")  # w1
_SPACING = {"operator": " {} ", "relation": " {} ", "comma": "{} "}


class _Binding(IntEnum):
    """How tightly printed mathematics holds together, the loosest first."""

    CHAIN = auto()
    SUM = auto()
    PRODUCT = auto()
    FRACTION = auto()
    POWER = auto()
    ATOM = auto()


# How tightly a value must hold together, next to each of these signs.
_NEEDED_AFTER = {
    **dict.fromkeys("^√", _Binding.ATOM),
    **dict.fromkeys("÷/", _Binding.POWER),
    **dict.fromkeys("×·−±", _Binding.PRODUCT),
}
_NEEDED_BEFORE = {
    **dict.fromkeys("^²³", _Binding.ATOM),
    "/": _Binding.POWER,
    **dict.fromkeys("×·÷", _Binding.PRODUCT),
}


@lru_cache(maxsize=1024)
def maths_text(maths: Maths) -> str:
    """Mathematics on one line of plain text.

    >>> maths_text(Power(Sum((Word("p"), Digits("-1/2"))), Digits("2")))
    '(p − 1/2)²'
    """
    return _line(pieces_of(maths))


def stacked(maths: Maths) -> Pieces:
    """The pieces to typeset. A `Division` among them has a bar, and none of them is `Written`."""
    return _stacked(pieces_of(maths))


def pieces_of(maths: Maths) -> Pieces:
    """An expression's pieces, with the brackets that it needs on one line."""
    match maths:
        case Digits(digits):
            return _number(digits)
        case Word(text):
            return (_word(text),)
        case Written():
            return (maths,)
        case Negative(operand):
            return MINUS, *_within(operand, _Binding.PRODUCT)
        case Sum(terms):
            return tuple(_sum(terms))
        case Product(factors):
            return tuple(_product(factors))
        case Quotient():
            return _quotient(maths)
        case Power(base, exponent):
            return (Scripts(_atom(base), above=(_atom(exponent),)),)
        case Applied():
            return _applied(maths)
    return tuple(_chain(maths))


def is_loose(maths: Maths, before: str, after: str) -> bool:
    """Whether a value needs brackets, to be read as one thing between these two texts.

    >>> total = Sum((Word("n"), Digits("1")))
    >>> is_loose(total, "3 × ", "."), is_loose(total, "3 + ", "."), is_loose(Digits("-3"), "", "²")
    (True, False, True)
    """
    left, right = before.rstrip(" ")[-1:], after.lstrip(" ")[:1]
    touches = (
        before[-1:].isalnum() or before.endswith(")") or after[:1].isalpha() or after[:1] == "("
    )
    is_fraction = _binding(maths) is _Binding.FRACTION  # Both 21/3 and 1/3x would mislead.
    least = max(
        _NEEDED_AFTER.get(left, _Binding.CHAIN),
        _NEEDED_BEFORE.get(right, _Binding.CHAIN),
        (_Binding.POWER if is_fraction else _Binding.PRODUCT) if touches else _Binding.CHAIN,
    )
    is_negative = pieces_of(maths)[:1] == (MINUS,)
    return _binding(maths) < least or (
        is_negative and (left in _NEEDED_AFTER or least is _Binding.ATOM)
    )


def function_name(name: str) -> Piece:
    """A function as it is printed. The base of `log2` or `log10` is a subscript."""
    if name in ("log2", "log10"):
        base = Symbol("number", name.removeprefix("log"))
        return Written(name, (Scripts(Symbol("function", "log"), below=(base,)),))
    return Symbol("function", name)


def bare(pieces: Pieces) -> Pieces:
    """The pieces without round brackets that hold them all, where a bar does that job."""
    match pieces:
        case (Brackets(inside, "()"),):
            return inside
    return pieces


def _number(digits: str) -> Pieces:
    if digits.startswith("-"):
        return MINUS, *_number(digits[1:])
    top, bar, bottom = digits.partition("/")
    return (Division(_number(top), _number(bottom), "/") if bar else Symbol("number", digits),)


def _word(text: str) -> Piece:
    if found := _INDEXED.fullmatch(text):
        letter, index = Symbol("letter", found[1]), Symbol("number", found[2])
        return Written(text, (Scripts(letter, below=(index,)),))
    return Symbol("letter" if len(text) == 1 and text.isalpha() else "word", text)


def _sum(terms: tuple[Maths, ...]) -> Iterator[Piece]:
    for index, term in enumerate(terms):
        pieces = _within(term, _Binding.SUM, is_first=True)
        if index == 0:
            yield from pieces
        elif pieces[:1] == (MINUS,):
            yield from (LESS, *pieces[1:])
        else:
            yield from (PLUS, *pieces)


def _product(factors: tuple[Maths, ...]) -> Iterator[Piece]:
    for index, factor in enumerate(factors):
        if index:
            yield TIMES
        yield from _within(factor, _Binding.PRODUCT, is_first=index == 0)


def _chain(chain: Chain) -> Iterator[Piece]:
    yield from pieces_of(chain.first)
    for sign, side in chain.links:
        yield from (Symbol("relation", sign), *pieces_of(side))


def _quotient(quotient: Quotient) -> Pieces:
    if _is_fraction(quotient):
        return (Division(pieces_of(quotient.top), pieces_of(quotient.bottom), "/"),)
    least = _Binding.POWER if _binding(quotient.top) == _Binding.FRACTION else _Binding.PRODUCT
    top = _within(quotient.top, least, is_first=True)
    bottom = _within(quotient.bottom, _Binding.POWER)
    return (MINUS, Division(top[1:], bottom)) if top[:1] == (MINUS,) else (Division(top, bottom),)


def _is_fraction(quotient: Quotient) -> bool:
    sides = quotient.top, quotient.bottom
    return all(isinstance(side, Digits) and side.digits.isdigit() for side in sides)


def _applied(applied: Applied) -> Pieces:
    name, arguments = applied.function, applied.arguments
    if name in LOOK_UPS:
        return _look_up(applied)
    if name == "factorial":
        return _atom(arguments[0]), Symbol("mark", "!")
    inside = tuple(piece for x in arguments for piece in (_COMMA, *pieces_of(x)))[1:]
    if name == "abs":
        return (Brackets(inside, "||"),)
    if name == "sqrt":
        return (Root(inside if _line(inside).isdigit() else (Brackets(inside),)),)
    return function_name(name), Brackets(inside)


def _look_up(applied: Applied) -> Pieces:
    """A distribution's value as a textbook has it: P(t(10) ≤ 2.1), or 0.975 quantile of Z."""
    letter = LOOK_UPS[applied.function].family.letter
    at, *freedoms = applied.arguments
    distribution = Applied(letter, tuple(freedoms)) if freedoms else Word(letter)
    if _is_quantile(applied):
        level = _within(at, _Binding.FRACTION)
        return *level, Symbol("word", " quantile of "), *pieces_of(distribution)
    return _applied(Applied("P", (Chain(distribution, (("≤", at),)),)))


def _is_quantile(applied: Applied) -> bool:
    return applied.function in LOOK_UPS and LOOK_UPS[applied.function].is_quantile


def _within(maths: Maths, binding: _Binding, is_first: bool = False) -> Pieces:
    """Its pieces, in brackets if they would otherwise come apart or put two signs side by side."""
    pieces = pieces_of(maths)
    is_loose = _binding(maths) < binding or (pieces[:1] == (MINUS,) and not is_first)
    return (Brackets(pieces),) if is_loose else pieces


def _atom(maths: Maths) -> Piece:
    """It as one piece, such as a power's base."""
    pieces = _within(maths, _Binding.ATOM)
    return pieces[0] if len(pieces) == 1 else Written(_line(pieces), pieces)


def _binding(maths: Maths) -> _Binding:
    match maths:
        case Digits(digits):
            return _Binding.FRACTION if "/" in digits else _Binding.ATOM
        case Word(text):
            return _Binding.POWER if " " in text or text.endswith(("²", "³")) else _Binding.ATOM
        case Written(_, pieces):
            return _binding_of_written(pieces)
        case Sum((only,)) | Product((only,)):
            return _binding(only)
        case Quotient() if _is_fraction(maths):
            return _Binding.FRACTION
        case Negative() | Product() | Quotient():
            return _Binding.PRODUCT
        case Applied():
            return _Binding.CHAIN if _is_quantile(maths) else _Binding.ATOM
        case Power():
            return _Binding.POWER
    return _Binding.SUM if isinstance(maths, Sum) else _Binding.CHAIN


def _binding_of_written(pieces: Pieces) -> _Binding:
    match pieces:
        case (Symbol(_, text),):
            return _binding(Word(text))
        case (Scripts(above=()) | Accent() | Brackets(),) | (Symbol("word"), Brackets()):
            return _Binding.ATOM
        case (Scripts() | Root(),):
            return _Binding.POWER
    signs = ("operator", "relation", "sign", "comma")
    has_signs = any(isinstance(piece, Symbol) and piece.role in signs for piece in pieces)
    return _Binding.CHAIN if has_signs else _Binding.PRODUCT


def _line(pieces: Pieces) -> str:
    return "".join(map(_text, pieces))


def _text(piece: Piece) -> str:
    match piece:
        case Symbol(role, text):
            return _SPACING[role].format(text) if role in _SPACING else text
        case Brackets(inside, pair):
            return pair[0] + _line(inside) + pair[1]
        case Division():
            return _line(_unstacked(piece))
        case Scripts(base, below, above):
            lowered, raised = _line(below), _line(above)
            power = "²" if raised == "2" else raised and f"^{raised}"
            return _text(base) + (lowered and f"_{lowered}") + power
        case Root(inside):
            return "√" + _line(inside)
        case Accent(letter, mark):
            return letter + mark
    return piece.text


def _unstacked(division: Division) -> Pieces:
    return *division.top, DIVIDED if division.sign == "÷" else SLASH, *division.bottom


def _stacked(pieces: Pieces, is_small: bool = False) -> Pieces:
    """`is_small` is for a script, where a stacked fraction would be too small to read."""
    return tuple(done for piece in pieces for done in _stacked_piece(piece, is_small))


def _stacked_piece(piece: Piece, is_small: bool) -> Pieces:
    match piece:
        case Written(_, pieces):
            return _stacked(pieces, is_small)
        case Brackets(inside, pair):
            return (Brackets(_stacked(inside, is_small), pair),)
        case Division():
            return _stacked(_unstacked(piece), True) if is_small else _stacked_division(piece)
        case Scripts():
            return _stacked_scripts(piece, is_small)
        case Root(inside) if len(_line(inside)) > _LONGEST_STACKED:
            return Symbol("mark", "√"), *_stacked(inside, is_small)
        case Root(inside):
            return (Root(_stacked(bare(inside), is_small)),)
    return (piece,)


def _stacked_scripts(scripts: Scripts, is_small: bool) -> Pieces:
    """The scripts go on the base's last piece, and beside any subscript that it has."""
    *before, base = _stacked((scripts.base,), is_small) or (Symbol("word", ""),)
    below, above = (_stacked(bare(script), True) for script in (scripts.below, scripts.above))
    if isinstance(base, Scripts) and not (base.above or below):
        return *before, Scripts(base.base, base.below, above)
    return *before, Scripts(base, below, above)


def _stacked_division(division: Division) -> Pieces:
    """With a bar, unless that would be too long, or would put a fraction inside a fraction."""
    top, bottom = _stacked(division.top), _stacked(division.bottom)
    is_long = max(len(_line(division.top)), len(_line(division.bottom))) > _LONGEST_STACKED
    is_nested = any(isinstance(piece, Division) for piece in bare(top) + bare(bottom))
    if not (is_long or is_nested):
        return (Division(bare(top), bare(bottom), division.sign),)
    top, bottom = (bare(side) if _is_lone_fraction(side) else side for side in (top, bottom))
    return _unstacked(Division(top, bottom, division.sign))


def _is_lone_fraction(pieces: Pieces) -> bool:
    return [type(piece) for piece in bare(pieces)] == [Division]
