"""Numbers as a person doing this sum would write them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from sympy import Expr, Rational

from tutor.content.maths import Number, Origin
from tutor.formulas.display import (
    SHORT_DECIMAL,
    ends_within,
    exact,
    fixed,
    places_for,
    spare_places,
)
from tutor.formulas.values import Value, leaves

LARGEST_TERM = 250  # A fraction with a larger top or bottom is written as a decimal.
_LONGEST_GIVEN = 20  # Decimal places.


def is_small_fraction(number: Expr) -> bool:
    return (
        isinstance(number, Rational)
        and number.q > 1
        and max(abs(number.p), number.q) <= LARGEST_TERM
    )


def is_decimal(value: Value) -> bool:
    """Whether this is a short decimal that isn't a whole number."""
    return isinstance(value, Rational) and value.q > 1 and ends_within(value, SHORT_DECIMAL)


@dataclass
class Numerals:
    """The habits of one working."""

    given: frozenset[Value] = frozenset()  # The numbers that the question gives.
    in_fractions: bool = False  # Whether 0.2 is written 1/5, to go with the thirds beside it.
    key_places: Mapping[Value, int] = field(default_factory=dict)
    # Results of sums on decimals, which stay decimals even where they are small fractions.
    decimals: set[Expr] = field(default_factory=set)

    @classmethod
    def suiting(
        cls, given: Iterable[Value], met: Iterable[Expr], key_places: Mapping[Value, int]
    ) -> "Numerals":
        """Counts give fractions if one that is met would recur. Data in decimals stay so."""
        data = frozenset(given)
        recurs = any(is_small_fraction(number) and not is_decimal(number) for number in met)
        return cls(data, recurs and not any(map(is_decimal, data)), key_places)

    def is_fraction(self, number: Expr, among_decimals: bool = False) -> bool:
        if not is_small_fraction(number) or number in self.decimals:
            return False
        return not is_decimal(number) or (self.in_fractions and not among_decimals)

    def are_fractions(self, value: Value) -> bool:
        """Whether the decimals in a value that stands in a sentence are written as fractions."""
        broken = [x for x in leaves(value) if isinstance(x, Rational) and x.q > 1]
        return self.in_fractions and all(map(self.is_fraction, broken))

    def number(self, number: Expr, among_decimals: bool = False, more_places: int = 0) -> Number:
        origin: Origin = "given" if number in self.given else "exact"
        if isinstance(number, Rational):
            if self.is_fraction(number, among_decimals):
                return Number(str(number), origin)
            if number in self.given and number.q > 1 and ends_within(number, _LONGEST_GIVEN):
                return Number(rounded_to(number, _LONGEST_GIVEN).digits, origin)
            if ends_within(number, SHORT_DECIMAL) or number in self.given:
                return Number(exact(number), origin)
        return rounded_to(number, self._places_on_the_way(number) + more_places)

    def result_places(self, number: Expr) -> int:
        return self.key_places.get(number) or self._places_on_the_way(number)

    def _places_on_the_way(self, number: Expr) -> int:
        """A spare place over its own and over the keys', as a small key may be a difference."""
        return max(spare_places(number), max(self.key_places.values(), default=0) + 1)

    def beside_fraction(self, number: Expr) -> Number:
        """The decimal that follows a fraction, for its size."""
        if ends_within(number, SHORT_DECIMAL):
            return rounded_to(number, SHORT_DECIMAL)
        return rounded_to(number, self.key_places.get(number) or places_for(number))


def rounded_to(number: Expr, places: int) -> Number:
    if not ends_within(number, places):
        return Number(fixed(number, places), "rounded")
    return Number(fixed(number, places).rstrip("0").rstrip("."))
