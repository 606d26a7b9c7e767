"""Numbers that matter only in proportion to each other: the kind `ratio`."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from tutor.engine.formulas import display
from tutor.engine.formulas.arithmetic import divide, total
from tutor.engine.formulas.functions import ratio
from tutor.engine.formulas.values import (
    ONE,
    Integer,
    Number,
    Ratio,
    Row,
    Value,
    approximate,
    as_number,
    same,
    sign,
    whole,
)
from tutor.engine.marking.amounts import SIDES_DIFFER, agreed, evaluate, most_precise
from tutor.engine.marking.grammar.cursor import Cursor
from tutor.engine.marking.grammar.items import SEPARATOR, Item, Labelling
from tutor.engine.marking.grammar.lines import IS, chain, whole_line
from tutor.engine.marking.grammar.phrases import TRAIL, WORD_ENDS
from tutor.engine.marking.grammar.sums import Term, read_term
from tutor.engine.marking.kinds.answer import Answer
from tutor.engine.marking.rounding import Numbers, Rounding, TypedNumber
from tutor.engine.marking.verdicts import ROUNDED_ON_THE_WAY, Expected, Result, Unclear, near

_TO = rf":|to{WORD_ENDS}"
_RATIO_OF = rf"(?:the )?(?:weights? )?ratio(?: of)?{WORD_ENDS}|r(?= ?=)"
_WORKED_OUT = r"[^:,;=]*=[^:,;=]*(?:[,;]| and |$)"  # The 480/40 = 12 in w1 = 480/40 = 12, w0 = 1.
_TELLING_UNITS = 20  # A smaller term, in units of its last place, is too coarse to fix a ratio.
_DASHED = r"[0-9.]+ ?- ?[0-9.]+$"  # 11-1

_Terms = list[Item[Term | None]]  # None is the 1 that a lone number is compared with.


class TypedRatio(NamedTuple):
    terms: tuple[Number, ...]
    places: int | None


class RatioAnswer(Answer[Ratio, TypedRatio]):
    example = "5:3"

    @classmethod
    def fits(cls, value: Value) -> bool:
        return isinstance(value, Ratio)

    @classmethod
    def key_from(cls, text: str) -> Value:
        return Ratio(_valued([item.value for item in cls._first_side(text)]).terms)

    @classmethod
    def labels_in(cls, text: str) -> tuple[tuple[str, ...], ...]:
        """Return the names that a text gives to a ratio's terms. Raises Unclear."""
        return tuple((item.label,) for item in cls._first_side(text) if item.label)

    @classmethod
    def _first_side(cls, text: str) -> _Terms:
        answer, cursor = cls(Expected("ratio")), Cursor(text)
        return whole_line(cursor, lambda: answer._sides(cursor))[0]

    def numbers(self, value: Ratio) -> Numbers:
        return _scaled(value.terms, len(value.terms) - 1) or value.terms

    @cached_property
    def places(self) -> int:
        return self.expected.places or max(map(display.places_for, self.key.terms))

    def read(self, cursor: Cursor) -> TypedRatio:
        sides = whole_line(cursor, lambda: self._sides(cursor))
        if any(len(side) != len(self.key.terms) for side in sides):
            raise Unclear(f"A ratio of {len(self.key.terms)} numbers is needed.")
        ratios = [_valued(Labelling(self.expected.labels).in_order(side)) for side in sides]
        if not all(_agree(ratios[0], other) for other in ratios[1:]):
            raise Unclear(SIDES_DIFFER)
        return max(ratios, key=lambda typed: (typed.places is None, typed.places or 0))

    def _sides(self, cursor: Cursor) -> list[_Terms]:
        labelling = Labelling(self.expected.labels)
        if cursor.take(_RATIO_OF):
            cursor.take(f"{IS}|- ")
        if cursor.peek(_DASHED):
            raise Unclear("Write a ratio with a colon, as in 5:3.")
        heading = cursor.attempt(lambda: labelling.heading(cursor, f"{_TO}|/"))
        sides = chain(cursor, lambda: self._terms(cursor, labelling))
        if heading is None:
            return sides
        if any(len(side) != len(heading) or any(item.label for item in side) for side in sides):
            raise Unclear("Give one name for each number, or none.")
        return [[Item(n, item.value) for n, item in zip(heading, s, strict=True)] for s in sides]

    def _terms(self, cursor: Cursor, labelling: Labelling) -> _Terms:
        """`9:1`, `w1 = 9, w0 = 1`, or a lone 9, which is that many to 1."""

        def term() -> Term | None:
            if cursor.text[: cursor.at].rstrip().endswith("=") and cursor.peek(_WORKED_OUT):
                return most_precise(agreed(chain(cursor, lambda: read_term(cursor, notation)))).term
            return read_term(cursor, notation)

        notation = self.notation
        terms = [labelling.item(cursor, term, label_after=False)]
        while cursor.take(_TO) or (terms[0].label and _take_separator(cursor)):
            terms.append(labelling.item(cursor, term, label_after=False))
        if len({bool(item.label) for item in terms}) > 1 or (terms[0].label and len(terms) == 1):
            raise Unclear("Give one name for each number of the ratio, or none, as in 5:3.")
        return terms if len(terms) > 1 else [*terms, Item("", None)]

    def compare(self, reading: TypedRatio) -> Result:
        """Mark a ratio on the scale that the learner chose: shares, or one term set to 1."""
        terms, key = reading.terms, self.key.terms
        usable = [i for i in range(len(key)) if sign(key[i]) and sign(terms[i])]
        ones = [i for i in usable if terms[i] == 1]
        if ones:
            unit: int | None = ones[-1]
        else:
            unit = usable[-1] if usable and not same(_total(terms), ONE) else None
        figures = [
            TypedNumber(x, reading.places, bare=bool(reading.places)) for x in _scaled(terms, unit)
        ]
        result = self.rounding_of(lambda value: _scaled(value.terms, unit)).mark(figures)
        if result.verdict != "correct" and not result.fits_a_mistake and self._is_moved(reading):
            advice = "That is near, but rounding can move a ratio. Give it in whole numbers."
            smallest = min(map(approximate, terms)) * 10**self.places
            is_full = (reading.places or 0) >= self.places and smallest >= _TELLING_UNITS
            result = Result("correct", message=ROUNDED_ON_THE_WAY) if is_full else near(advice)
        return replace(result, value=Ratio(terms))

    def _is_moved(self, typed: TypedRatio) -> bool:
        """Whether each term is right to its own places, as in 0.0233:0.0100 for 7:3."""
        if not typed.places or typed.places < 2:
            return False
        fitted = [share * _total(typed.terms) for share in _scaled(self.key.terms, None)]
        figures = [TypedNumber(term, typed.places) for term in typed.terms]
        return Rounding(fitted, typed.places).mark(figures).verdict == "correct"

    def echo(self, reading: TypedRatio) -> str:
        return display.show(Ratio(reading.terms))

    def shown_key(self) -> str:
        terms = self.key.terms
        if not all(isinstance(term, Integer) for term in terms):
            return display.show(self.key)
        lowest = Ratio(tuple(term / math.gcd(*map(whole, terms)) for term in terms))
        return " = ".join(dict.fromkeys(map(display.show, (self.key, lowest))))

    def precision(self) -> str:
        return f"a ratio; {super().precision()}"


def _take_separator(cursor: Cursor) -> bool:
    return not cursor.peek(TRAIL) and bool(cursor.take(SEPARATOR))


def _valued(terms: Sequence[Term | None]) -> TypedRatio:
    values = [evaluate(term.node) if term else ONE for term in terms]
    places = max((term.places or 0 for term in terms if term), default=0)
    return TypedRatio(ratio(*values).terms, places or None)


def _agree(first: TypedRatio, second: TypedRatio) -> bool:
    places = min(second.places or first.places or 0, 2)
    shares = [
        TypedNumber(share, places or None, bare=False) for share in _scaled(second.terms, None)
    ]
    return all(map(Rounding((), places).equals, shares, _scaled(first.terms, None)))


def _scaled(terms: Sequence[Number], unit: int | None) -> list[Number]:
    """Terms scaled so that one is 1 or, with None, so that they add up to 1; none if it is 0."""
    if unit is not None and (unit >= len(terms) or not sign(terms[unit])):
        return []
    scale = _total(terms) if unit is None else terms[unit]
    return [divide(term, scale) for term in terms]


def _total(terms: Sequence[Number]) -> Number:
    return as_number(total(Row(terms)))
