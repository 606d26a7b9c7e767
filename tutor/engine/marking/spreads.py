"""An interval given by its centre and half-width: `5.58 ± 3.51`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from sympy import Rational

from tutor.engine.formulas.syntax import Operation
from tutor.engine.formulas.values import approximate, sign
from tutor.engine.marking.amounts import SIDES_DIFFER, Amount, agreed
from tutor.engine.marking.grammar.arithmetic import Notation, Term
from tutor.engine.marking.grammar.cursor import Cursor
from tutor.engine.marking.grammar.lines import read_names, skip_dash, term_with_unit
from tutor.engine.marking.grammar.phrases import LEAD, PLUS_OR_MINUS, TRAIL, any_of
from tutor.engine.marking.rounding import Numbers
from tutor.engine.marking.verdicts import Unclear

# What joins the two forms in `5.58 ± 3.51 = (2.07, 9.09)`.
_THAT_IS = rf"[=~→]+|,? ?(?:{any_of(('or', 'so', 'which is', 'giving'))}|i\.e\.?,?)"
_PERCENT = re.compile(r"%|per ?cent|pct")
_ROUNDINGS = Rational(3, 2)  # Half a unit each for the centre, the half-width and the end.


@dataclass(frozen=True)
class Spread:
    centre: Amount
    half: Amount
    ends: list[Amount]  # As typed after it, or else worked out.


def centre_and_half(ends: Numbers) -> Numbers:
    """Nothing, for a list that is not two ends."""
    if len(ends) != 2:
        return ()
    lower, upper = ends
    return (lower + upper) / 2, (upper - lower) / 2


def read_spread(
    cursor: Cursor, notation: Notation, unit: str, read_ends: Callable[[], list[Amount]]
) -> Spread | None:
    """The whole line, if it is a spread. `read_ends` reads the rest of one that goes on to them."""
    notation = replace(notation, plus_or_minus=True)
    if not cursor.peek(f".*(?:{PLUS_OR_MINUS})"):
        return None
    cursor.skip_all(LEAD)
    skip_dash(cursor)
    read_names(cursor, notation)

    def pair() -> list[Term] | None:
        centre = term_with_unit(cursor, notation, unit)
        if not cursor.take(PLUS_OR_MINUS):
            return None
        return [centre, term_with_unit(cursor, notation, unit)]

    def bracketed() -> list[Term] | None:
        inside = pair() if cursor.take(r"\(") else None
        return inside if inside and cursor.take(r"\)") else None

    start = cursor.at
    if not (terms := cursor.attempt(bracketed) or cursor.attempt(pair)):
        return None
    written = cursor.text[start : cursor.at]
    cursor.skip_all(unit)
    stated = read_ends() if not cursor.peek(TRAIL) and cursor.take(_THAT_IS) else None
    cursor.skip_all(TRAIL)
    if cursor.rest:
        return None
    signed = {bool(_PERCENT.search(side)) for side in re.split(PLUS_OR_MINUS, written)}
    if len(signed) > 1 and not notation.in_percent:
        raise Unclear("Put % after both numbers, or after neither.")
    centre, half = (agreed([term])[0] for term in terms)
    return _checked(centre, half, stated)


def _checked(centre: Amount, half: Amount, stated: list[Amount] | None) -> Spread:
    if sign(half.value) < 0:
        raise Unclear("The number after ± can't be negative.")
    ends = [_end(centre, operator, half) for operator in "-+"]
    if stated and not all(map(_agree, stated, ends)):
        raise Unclear(SIDES_DIFFER)
    return Spread(centre, half, stated or ends)


def _end(centre: Amount, operator: str, half: Amount) -> Amount:
    first, second = centre.term, half.term
    places = max(first.places or 0, second.places or 0) or None
    node = Operation(operator, (first.node, second.node))
    return agreed([Term(node, places, first.bare and second.bare, first.percent)])[0]


def _agree(stated: Amount, worked: Amount) -> bool:
    typed = [amount.term.places for amount in (stated, worked) if amount.term.places]
    gap = abs(approximate(stated.value) - approximate(worked.value))
    return bool(gap * 10 ** min(typed, default=0) <= _ROUNDINGS)
