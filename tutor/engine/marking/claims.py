"""Exam options that say something about the answer, and are not an answer themselves."""

from fractions import Fraction
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from tutor.engine.formulas.values import (
    Value,
    as_fraction,
    is_number,
)
from tutor.engine.marking.marker import judge
from tutor.engine.marking.verdicts import Expected

Edge: TypeAlias = Annotated[str, Meta(pattern=r"^(-?[0-9]{1,40}(\.[0-9]{1,40})?)?$")]


class Within(Struct, frozen=True, tag="within", tag_field="claim"):
    """The answer is in a range. Each edge is a decimal, or is empty where there is none."""

    least: Edge
    below: Edge

    def covers(self, value: Value) -> bool:
        if not is_number(value):
            return False
        number = as_fraction(value)
        is_too_low = bool(self.least) and number < Fraction(self.least)
        return not is_too_low and (not self.below or number < Fraction(self.below))

    def holds(self, expected: Expected) -> bool:
        return self.covers(expected.key)


class NoneOf(Struct, frozen=True, tag="none-of", tag_field="claim"):
    """The answer is none of the other options."""

    answers: tuple[str, ...]

    def holds(self, expected: Expected) -> bool:
        return all(judge(answer, expected).verdict != "correct" for answer in self.answers)


Claim: TypeAlias = Within | NoneOf
