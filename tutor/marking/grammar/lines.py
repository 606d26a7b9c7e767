"""What stands round the arithmetic of a line: hedges, names, chains of equals, and units."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from tutor.marking.grammar.arithmetic import Notation, Term, name_pattern, read_term
from tutor.marking.grammar.cursor import Cursor, OtherReading
from tutor.marking.grammar.phrases import DENIAL, LEAD, TRAIL, WORD_ENDS
from tutor.marking.grammar.spelling import keyboard_text

T = TypeVar("T")

WORD = r"[^\W\d_¼-¾⅐-⅞⁰¹²³⁴-⁹₀-₉](?:[\w']|-(?=[^\W\d])|(?<=_)\(\w+\))*"  # size-weighted, w_{1}
IS = rf"=+(?![<>])|:=?|(?:is|are|equals){WORD_ENDS}"
_NAME = rf"{WORD}(?: (?!is )(?:{WORD}|[0-9]+))*?(?: ?\([\w' |,=-]*\))?(?= ?(?:{IS}))"  # P(y = 1)
_EQUALS = rf"(?:=(?![<>]) ?)+|,? ?(?:or|i\.e\.?,?|which is|equals){WORD_ENDS}"
_PLURAL_ENDING = re.compile(r"(?<=\w\w)(?:ies|y|s)$")


def whole_line(cursor: Cursor, answer: Callable[[], T]) -> T:
    """An answer with nothing round it but hedges."""
    cursor.skip_all(LEAD)
    found = answer()
    cursor.skip_all(TRAIL)
    if cursor.rest:
        raise cursor.stuck()
    return found


def skip_names(cursor: Cursor, notation: Notation) -> None:
    """Pass over the learner's own names for a single answer, as in `Gini gain = `."""
    while cursor.attempt(lambda: _name(cursor, notation)):
        cursor.skip_all(LEAD)


def _name(cursor: Cursor, notation: Notation) -> str | None:
    name = cursor.peek(_NAME)
    if not name or DENIAL.search(name[0]) or _is_arithmetic(cursor, name, notation):
        return None
    cursor.take(_NAME)
    cursor.take(IS)
    return name[0]


def _is_arithmetic(cursor: Cursor, name: re.Match[str], notation: Notation) -> bool:
    """Whether what looks like a name is the first side of a chain, as `ln 2` is."""
    if re.fullmatch("|".join(["e", *map(name_pattern, notation.symbols)]), name[0]):
        return False  # One letter is a name: `e` is the error rate, and not Euler's number.
    start = cursor.at
    cursor.attempt(lambda: read_term(cursor, notation))
    end, cursor.at = cursor.at, start
    return end == name.end()


def chain(cursor: Cursor, side: Callable[[], T]) -> list[T]:
    """Sides that are meant to be equal: `12/25 = 0.48`, `12/25 or 0.48`."""
    sides = [side()]
    while not cursor.peek(TRAIL) and cursor.take(_EQUALS):
        cursor.skip_all(LEAD)
        sides.append(side())
    restates = cursor.after_space and cursor.peek(r"\(") and not cursor.peek(TRAIL)
    if restates and cursor.prefers(OtherReading.RESTATED):
        sides += cursor.attempt(lambda: _in_brackets(cursor, side)) or []
    return sides


def _in_brackets(cursor: Cursor, side: Callable[[], T]) -> list[T] | None:
    cursor.take(r"\(")
    sides = chain(cursor, side)
    return sides if cursor.take(r"\)") else None


def unit_pattern(units: Iterable[str]) -> str:
    """A pattern for any of these units, singular or plural, bare or in brackets."""
    phrases = sorted((keyboard_text(unit).removeprefix("in ") for unit in units), key=len)
    spellings = [" ".join(map(_either_number, phrase.split())) for phrase in reversed(phrases)]
    unit = rf"(?:in )?(?:{'|'.join(filter(None, spellings)) or '(?!)'}){WORD_ENDS}"
    return rf"(?:{unit}|\({unit}\))"


def _either_number(word: str) -> str:
    """A pattern for a word and its plural. A short one is a symbol: `m` is not `ms`."""
    if len(word) < 3 or not word.isalpha():
        return re.escape(word)
    return re.escape(_PLURAL_ENDING.sub("", word)) + "(?:ies|y|s)?"


def term_with_unit(cursor: Cursor, notation: Notation, unit: str) -> Term:
    """Arithmetic, and any unit that goes with it. Only a currency's sign may come first."""
    if cursor.peek("[£€¥₹]"):
        cursor.take(unit)
    term = read_term(cursor, notation)
    cursor.skip_all(unit)
    return term
