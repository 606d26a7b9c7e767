"""What stands round the arithmetic of a line: hedges, names, chains of equals, and units."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from tutor.engine.formulas.arithmetic import numeral, quotient_of
from tutor.engine.formulas.display import rounded
from tutor.engine.formulas.values import (
    Rational,
)
from tutor.engine.marking.grammar.cursor import Cursor, OtherReading
from tutor.engine.marking.grammar.phrases import DENIAL, LEAD, TRAIL, WORD_ENDS
from tutor.engine.marking.grammar.spelling import MAX_LINE, keyboard_text, name_pattern
from tutor.engine.marking.grammar.sums import Notation, Term, read_term
from tutor.engine.marking.verdicts import Unclear

T = TypeVar("T")

WORD = r"[^\W\d_¼-¾⅐-⅞⁰¹²³⁴-⁹₀-₉](?:[\w']|-(?=[^\W\d])|(?<=_)\(\w+\))*"  # size-weighted, w_{1}
IS = rf"[=~]+(?![<>])|:=?|(?<![^\W\d])(?:is|are|equals){WORD_ENDS}"  # Not in `this`.
_MARK = r"\*(?!\*)|(?:\^|\*\*)(?:2|\(2\))(?:_\w+)?|(?<=_[0-9])\.[0-9]+"  # p*, R^2, t_0.975
_WORDS = rf"{WORD}(?:{_MARK})?(?: (?!is )(?:{WORD}(?:{_MARK})?|[0-9]+))*?"
_OF = r"\([\w' |,.=<>-]*\)"  # What follows the P in P(y = 1) or P(Z > 3.4).
_NAME = rf"(?:{_WORDS}|\({_WORDS}\)|\|{WORD}\|)(?: ?{_OF})?(?= ?(?:{IS}))"
_FORMULA = r"[^=~<>]*[^\W\d][^=~<>]*?(?= ?[=~])"  # The middle of G = 2p(1 − p) = 0.48.
_EQUALS = rf"(?:[=~→](?![<>]) ?)+|,? ?(?:or|i\.e\.?,?|which is|equals){WORD_ENDS}"
_DASH = r"(?<=[^\W\d]|:)-|(?<=[^=~] )- "  # Answer - 3, ans:- 3, fraud-3
_UNIT_LIKE = r"[^\W\d]{2}[^-+*/^]*| .*"  # What follows the number in `2 hours = 120 minutes`.
_DOTS = re.compile(r"[^a-z ] ?\.\.")  # 0.3..., but not hmm...

_FORM = r"[0-9]{1,12}/[1-9][0-9]{0,11}|[0-9]{0,12}\.?[0-9]{1,12}%|[0-9]{0,12}\.[0-9]{1,12}"
_TWICE = re.compile(
    rf"(?P<lead>(?:^|[=≈:,;]|\b(?:is|and)\b) *)(?P<sign>[-−]?)"
    rf"(?P<first>{_FORM}) +\((?P=sign)(?P<second>{_FORM})\)(?= *(?:$|[,;.?!]|and |I ))"
)


def whole_line(cursor: Cursor, answer: Callable[[], T]) -> T:
    """An answer with nothing round it but hedges."""
    cursor.skip_all(LEAD)
    skip_dash(cursor)
    found = answer()
    cursor.skip_all(TRAIL)
    if cursor.rest:
        raise cursor.stuck()
    return found


def check_no_sign_is_lost(line: str) -> None:
    """After an answer, `!` and dots are passed over. In a sum to work out, they mean something."""
    text = keyboard_text(line)
    if "!" in text:
        raise Unclear("`!` is not read; multiply it out or, in tutor solve, write factorial(n).")
    if _DOTS.search(text):
        raise Unclear("Dots don't say how a number goes on; write a fraction, or leave them out.")


def skip_dash(cursor: Cursor) -> None:
    """After a word, a dash may be punctuation."""
    if cursor.peek(_DASH) and cursor.prefers(OtherReading.DASH):
        cursor.take(_DASH)


def read_names(cursor: Cursor, notation: Notation) -> list[str]:
    """The learner's own names for an answer, and any formula after them: `G = 2p(1 − p) = `."""
    names: list[str] = []
    while name := _name(cursor, _NAME, notation) or (names and _name(cursor, _FORMULA, notation)):
        names.append(name)
        cursor.skip_all(LEAD)
        skip_dash(cursor)
    return names


def _name(cursor: Cursor, pattern: str, notation: Notation) -> str:
    name = cursor.peek(pattern)
    if not name or DENIAL.search(name[0]) or _is_arithmetic(cursor, name, notation):
        return ""
    cursor.take(pattern)
    cursor.take(IS)
    return name[0]


def _is_arithmetic(cursor: Cursor, name: re.Match[str], notation: Notation) -> bool:
    """Whether what looks like a name is the first side of a chain, as `ln 2` is."""
    if re.fullmatch("|".join(["e", *map(name_pattern, notation.symbols)]), name[0]):
        return False  # One letter is a name: `e` is the error rate, and not Euler's number.
    start = cursor.at
    term = cursor.attempt(lambda: read_term(cursor, notation))
    end, cursor.at = cursor.at, start
    return end >= name.end() or bool(
        term and re.fullmatch(_UNIT_LIKE, cursor.text[end : name.end()])
    )


def chain(cursor: Cursor, side: Callable[[], T]) -> list[T]:
    """Sides that are meant to be equal: `12/25 = 0.48`, `12/25 or 0.48`."""
    sides = [side()]
    while not cursor.peek(TRAIL) and cursor.take(_EQUALS):
        cursor.skip_all(LEAD)
        sides.append(side())
    if cursor.peek(r"\(") and not cursor.peek(TRAIL) and cursor.prefers(OtherReading.RESTATED):
        cursor.attempt(lambda: _aside(cursor, side))
    return sides


def _aside(cursor: Cursor, side: Callable[[], T]) -> re.Match[str] | None:
    """The same answer in another form, as in `80 (40%)`."""
    cursor.take(r"\(")
    cursor.skip_all(LEAD)
    side()
    return cursor.take(r"\)")


def term_with_unit(cursor: Cursor, notation: Notation, unit: str) -> Term:
    """Arithmetic, and any unit before or after it: `£5`, `Gini 0.42`, `7 claims`."""
    units = [found[0]] if (found := cursor.take(rf"{unit}(?= ?-?[0-9.])")) else []
    term = read_term(cursor, notation)
    while found := cursor.take(unit):
        units.append(found[0])
    return replace(term, unit=" ".join(units))


def stated_once(line: str) -> str:
    """Keep only the more exact of any two forms that agree: `1/3 (0.333)` becomes `1/3`."""
    return _TWICE.sub(_more_exact, line) if len(line) <= MAX_LINE else line


def _more_exact(found: re.Match[str]) -> str:
    forms = found["first"], found["second"]
    exact, other = sorted(forms, key=lambda form: ("/" not in form, -_valued(form)[1]))
    (value, _), (figure, places) = _valued(exact), _valued(other)
    is_another_form = len({("/" in form, "%" in form) for form in forms}) > 1
    agrees = value == figure or (places >= 2 and rounded(value, places) == figure)
    return found["lead"] + found["sign"] + exact if is_another_form and agrees else found[0]


def _valued(form: str) -> tuple[Rational, int]:
    """A form's value, and its decimal places."""
    return (quotient_of(*form.split("/")), 0) if "/" in form else numeral(form.replace("%", "e-2"))
