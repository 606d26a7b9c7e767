"""Two ends, or a centre and a half-width: the kind `interval`."""

import re
from functools import cached_property

from tutor.engine.formulas.display import fixed, rounded, typeset
from tutor.engine.formulas.values import (
    ONE,
    ZERO,
    Row,
    Value,
    order,
    same,
)
from tutor.engine.marking.amounts import Amount
from tutor.engine.marking.grammar.cursor import Cursor
from tutor.engine.marking.grammar.items import Item, Labelling
from tutor.engine.marking.grammar.phrases import unit_pattern
from tutor.engine.marking.grammar.sums import Term
from tutor.engine.marking.kinds.answer import Answer
from tutor.engine.marking.kinds.lists import ListAnswer, Spread, centre_and_half
from tutor.engine.marking.verdicts import Expected, Result, Unclear

_ENDS = (("lower", "lower bound", "lower limit"), ("upper", "upper bound", "upper limit"))
_LEVEL = re.compile(  # 95% CI:
    r"(?:the )?[0-9.]+ ?% ?(?:[cp]\.?i\b\.?|(?:confidence |prediction )?interval)"
    r"(?: for \w+)? ?(?:[:=]|is\b)?",
    re.IGNORECASE,
)
_BETWEEN = re.compile(r"(?:<=?|≤) *[^\W\d][\w\u0302 ]*(?:<=?|≤)")  # 2.07 < b < 9.09
_DASH = re.compile(r"(?<=[0-9%])(?: ?–|-| - )")  # 2.07-9.09, but not the sign in -9.09 -2.07


class IntervalAnswer(ListAnswer):
    example = "(1.25, 4.75) or 3 ± 1.75"

    @classmethod
    def fits(cls, value: Value) -> bool:
        if not (isinstance(value, Row) and len(value) == 2 and super().fits(value)):
            return False
        return order(value[0], value[1]) <= 0

    @classmethod
    def key_from(cls, text: str) -> Value:
        reading = cls(Expected("interval", Row([ZERO, ONE]))).read(Cursor(text))
        return Row(end.value for end in (reading.ends if isinstance(reading, Spread) else reading))

    @cached_property
    def _labelling(self) -> Labelling:
        own = self.expected.labels or [[label] for label in self.key.labels]
        return Labelling(own or _ENDS, unit_pattern(self.expected.units))

    def read(self, cursor: Cursor) -> list[Amount] | Spread:
        """A dash is a minus sign, unless the line then gives no interval."""
        line = _BETWEEN.sub(" to ", _LEVEL.sub(" ", cursor.typed, count=1), count=1)
        cursor.restart(line)
        try:
            return super().read(cursor)
        except Unclear:
            if len(_DASH.findall(line)) != 1:
                raise
        cursor.restart(_DASH.sub(" to ", line))
        return super().read(cursor)

    def _in_order(self, items: list[Item[list[Term]]]) -> list[list[Term]]:
        """A strange word after the upper end, or after both, was meant as a unit."""
        lower, upper = (item.label for item in items)
        try:
            return super()._in_order(items)
        except Unclear:
            if lower not in ("", upper) or self._labelling.is_mentioned_in(upper):
                raise
        raise Unclear(f"I can't match the unit “{upper}”. Give just the numbers.")

    def _amounts(self, cursor: Cursor) -> list[Amount]:
        lower, upper = super()._amounts(cursor)
        if order(lower.value, upper.value) > 0:
            raise Unclear("Give the lower end first.")
        return [lower, upper]

    def _miscounted(self, count: int) -> Unclear:
        return Unclear(f"Give both ends, or a centre ± a half-width: {self.example}.")

    def _unless_meant_otherwise(self, spread: Spread, result: Result) -> Result:
        return result

    def _compare_items(self, reading: list[Amount]) -> Result:
        """Ends that come of a rightly rounded centre and half-width are right."""
        result = super()._compare_items(reading)
        centre, half = (rounded(x, self.places) for x in centre_and_half(self.numbers(self.key)))
        ends = Row((end.value for end in reading), self.key.labels)
        if result.verdict != "correct" and same(ends, Row([centre - half, centre + half])):
            return Result("correct", value=ends)
        return result

    def shown_key(self) -> str:
        """Both ends exactly, or else both as they are asked for."""
        ends = self.numbers(self.key)
        told = [self._told(end) for end in ends]
        if not any("≈" in end for end in told):
            return self._labelled(told)
        return "≈ " + self._labelled([typeset(fixed(end, self.places)) for end in ends])

    def _labelled(self, texts: list[str]) -> str:
        lower, upper = texts
        return f"{lower} to {upper.removeprefix('≈ ') if lower.startswith('≈') else upper}"

    def precision(self) -> str:
        return f"an interval; {Answer.precision(self)}"
