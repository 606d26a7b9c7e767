"""An expression tree as a row of tokens for the typesetter, with no more brackets than it needs.

A token is a list that starts with its kind, as in `["over", top, bottom]`.
"""

import re
from typing import Any, TypeAlias

from tutor.engine.content.look_ups import as_probability, distribution_in, is_quantile
from tutor.engine.content.maths import (
    Applied,
    Chain,
    Maths,
    Negative,
    Number,
    Power,
    Product,
    Quotient,
    Sum,
    Word,
)
from tutor.engine.content.notation import maths_text
from tutor.engine.formulas.distributions import LOOK_UPS

Token: TypeAlias = list[Any]

_MINUS: Token = ["sign", "−"]
_LONGEST_STACKED = 60  # Characters under a root or by a bar, which can't run on to a second line.
_INDEXED = re.compile(r"([a-z])(\d+)")  # w1
_BASES = {"log2": "2", "log10": "10"}


def tokens(maths: Maths) -> list[Token]:
    match maths:
        case Number(digits):
            return _number(digits)
        case Word(text):
            return [_word(text)]
        case Sum(()) | Product(()):
            return [["text", ""]]
        case Negative(operand):
            return [_MINUS, *_factor(operand)]
        case Sum(terms):
            return _sum(terms)
        case Product(factors):
            rest = (token for x in factors[1:] for token in (["operator", "×"], *_factor(x)))
            return [*_factor(factors[0], is_first=True), *rest]
        case Quotient():
            return _quotient(maths)
        case Power(base, exponent):
            return [power(_atom(base), tokens(exponent))]
        case Applied():
            return _applied(maths)
    links = (token for sign, side in maths.links for token in (["relation", sign], *tokens(side)))
    return [*tokens(maths.first), *links]


def power(base: list[Token], exponent: list[Token]) -> Token:
    return ["power", base, on_one_line(exponent)]


def on_one_line(row: list[Token]) -> list[Token]:
    """With a slash for each bar, for where a stacked fraction would be too small to read."""
    line: list[Token] = []
    for kind, *parts in row:
        inner = [part if isinstance(part, str) else on_one_line(part) for part in parts]
        if kind != "over":
            line.append([kind, *inner])
            continue
        top, bottom = (x if len(x) == 1 else [["brackets", x]] for x in inner)
        slashed = [*top, ["text", "/"], *bottom]
        line += [["brackets", slashed]] if ["operator", "÷"] in row else slashed
    return line


def has_fraction(row: list[Token]) -> bool:
    rows = (part for token in row for part in token[1:] if not isinstance(part, str))
    return any(token[0] == "over" for token in row) or any(map(has_fraction, rows))


def _word(text: str) -> Token:
    if found := _INDEXED.fullmatch(text):
        return ["index", [["letter", found[1]]], [["text", found[2]]]]
    return ["letter" if len(text) == 1 and text.isalpha() else "text", text]


def _number(digits: str) -> list[Token]:
    if digits.startswith("-"):
        return [_MINUS, *_number(digits[1:])]
    top, bar, bottom = digits.partition("/")
    return [["over", _number(top), _number(bottom)]] if bar else [["text", digits]]


def _sum(terms: tuple[Maths, ...]) -> list[Token]:
    row, *others = (_atom(x) if _is_in_words(x) and len(terms) > 1 else tokens(x) for x in terms)
    for term in others:
        row += [["operator", "−"], *term[1:]] if term[0] == _MINUS else [["operator", "+"], *term]
    return row


def _is_in_words(maths: Maths) -> bool:
    return isinstance(maths, Applied) and is_quantile(maths)


def _is_loose(maths: Maths) -> bool:
    match maths:
        case Sum((only,)) | Product((only,)):
            return _is_loose(only)
    return isinstance(maths, Sum | Chain) or _is_in_words(maths)


def _factor(maths: Maths, is_first: bool = False) -> list[Token]:
    """In brackets if it would otherwise come apart, or put two signs side by side."""
    row = tokens(maths)
    return [["brackets", row]] if _is_loose(maths) or (row[0] == _MINUS and not is_first) else row


def _atom(maths: Maths) -> list[Token]:
    row = tokens(maths)
    is_whole = len(row) == 1 and row[0][0] in ("text", "letter", "index", "brackets", "abs")
    has_a_power = isinstance(maths, Word) and maths.text.endswith(("²", "³"))
    return row if is_whole and not has_a_power else [["brackets", row]]


def _quotient(quotient: Quotient) -> list[Token]:
    """Stacked, unless that would make it too long, or put a fraction inside a fraction."""
    sides = quotient.top, quotient.bottom
    top, bottom = map(tokens, sides)
    is_long = any(len(maths_text(side)) > _LONGEST_STACKED for side in sides)
    if not (is_long or any(token[0] == "over" for token in top + bottom)):
        return [["over", top, bottom]]
    divisor = bottom if len(bottom) == 1 else [["brackets", bottom]]
    return [*_factor(quotient.top, is_first=True), ["operator", "÷"], *divisor]


def _applied(applied: Applied) -> list[Token]:
    if is_quantile(applied):
        level = _factor(applied.arguments[0])
        return [*level, ["text", " quantile of "], *tokens(distribution_in(applied))]
    if applied.function in LOOK_UPS:
        return _applied(as_probability(applied))
    if applied.function == "factorial":
        return [*_atom(applied.arguments[0]), ["text", "!"]]
    inside = [token for x in applied.arguments for token in (["comma"], *tokens(x))][1:]
    is_short_root = applied.function == "sqrt" and len(maths_text(applied)) <= _LONGEST_STACKED
    if is_short_root or applied.function == "abs":
        return [[applied.function, inside]]
    if applied.function == "sqrt":  # With no bar, it can run on to the next line.
        return [["text", "√"], ["brackets", inside]]
    if base := _BASES.get(applied.function):
        return [["log", base], ["brackets", inside]]
    return [["function", applied.function], ["brackets", inside]]
