"""Chooses how a working writes each number: as a fraction or a decimal, and to how many places."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.engine.content.maths import Digits, Maths, Origin
from tutor.engine.formulas.display import (
    PLACES,
    SHORT_DECIMAL,
    ends_within,
    exactly,
    places_for,
    rounded,
    spare_places,
    up_to,
)
from tutor.engine.formulas.values import (
    Number,
    Rational,
    Value,
    approximate,
    leaves,
)

LARGEST_TERM = 250  # A fraction with a larger top or bottom is written as a decimal.
_LONGEST_GIVEN = 20  # Decimal places.
_LONGEST_EXACT = 8  # Digits. A longer result is rounded, even if it ends.
_MOST_MORE_PLACES = 10  # Than a value would have if nothing depended on it.


class Precision(NamedTuple):
    """The decimal places that a part asks for."""

    places: int
    is_set: bool = False  # By the template, so that even a short exact key is rounded.
    is_a_tail: bool = False  # As a p-value is, whose places say nothing of other values'.


class PrintedSum(NamedTuple):
    """A line of working which, redone from its printed figures, must give its printed result."""

    arithmetic: Maths  # With each rounded number in full.
    result: Number | None = None  # None for a comparison, whose sides must stay in their order.
    places: int | None = None  # Where the template itself rounds the result.


def is_small_fraction(number: Number) -> bool:
    return (
        isinstance(number, Rational)
        and number.q > 1
        and max(abs(number.p), number.q) <= LARGEST_TERM
    )


def is_decimal(value: Value) -> bool:
    """Whether this is a short decimal that isn't a whole number."""
    return isinstance(value, Rational) and value.q > 1 and ends_within(value, SHORT_DECIMAL)


def _is_short(number: Number) -> bool:
    """Whether this is a whole number, or a decimal that is worth writing to its end."""
    if not ends_within(number, SHORT_DECIMAL):
        return False
    return number.q == 1 or sum(map(str.isdigit, exactly(number))) <= _LONGEST_EXACT


def _past_a_half(number: Number, places: int) -> int:
    """Return one more place if that ends the number, as it may lie halfway between two figures."""
    is_nearly_exact = ends_within(number, places + 1) and not ends_within(number, places)
    return places + 1 if is_nearly_exact else places


@dataclass
class Numerals:
    """The way that one working writes its numbers."""

    given: frozenset[Value] = frozenset()  # The numbers that the question gives.
    in_fractions: bool = False  # Whether 0.2 is written 1/5, to go with the thirds beside it.
    keys: Mapping[Rational, Precision] = field(default_factory=dict)
    # Results of sums on decimals, which stay decimals even where they are small fractions.
    decimals: set[Number] = field(default_factory=set)
    # The decimal places of each rounded value that a line uses.
    reused: dict[Rational, int] = field(default_factory=dict)
    sums: list[PrintedSum] = field(default_factory=list)

    @classmethod
    def suiting(
        cls, given: Iterable[Value], met: Iterable[Number], keys: Mapping[Number, Precision]
    ) -> "Numerals":
        """Choose fractions if a number met would recur, unless the data are in decimals."""
        data = frozenset(given)
        recurs = any(is_small_fraction(number) and not is_decimal(number) for number in met)
        by_size = {approximate(key): precision for key, precision in keys.items()}
        return cls(data, recurs and not any(map(is_decimal, data)), by_size)

    def is_fraction(self, number: Number, among_decimals: bool = False) -> bool:
        if not is_small_fraction(number) or number in self.decimals:
            return False
        return not is_decimal(number) or (self.in_fractions and not among_decimals)

    def keep_as_decimal(self, number: Number) -> None:
        if self.is_fraction(number):
            self.decimals.add(number)

    def are_fractions(self, value: Value) -> bool:
        """Whether the decimals in a value that stands in a sentence are written as fractions."""
        broken = [x for x in leaves(value) if isinstance(x, Rational) and x.q > 1]
        return self.in_fractions and all(map(self.is_fraction, broken))

    def number(self, number: Number, among_decimals: bool = False) -> Digits:
        origin: Origin = "given" if number in self.given else "exact"
        if isinstance(number, Rational):
            if self.is_fraction(number, among_decimals):
                return Digits(str(number), origin)
            if number in self.given and number.q > 1 and ends_within(number, _LONGEST_GIVEN):
                return Digits(up_to(number, _LONGEST_GIVEN), origin)
            if _is_short(number) or number in self.given:
                return Digits(exactly(number), origin)
        return rounded_to(number, self.places_of(number))

    def among_decimals(self, number: Number) -> Digits:
        return self.number(number, among_decimals=True)

    def in_full(self, number: Number) -> Digits:
        """Write a number for a `PrintedSum`: one that would be rounded keeps all its digits."""
        written = self.among_decimals(number)
        if written.origin != "rounded":
            return written
        return Digits(str(approximate(number)), "rounded")

    def beside_fraction(self, number: Number) -> Digits:
        """The decimal that follows a fraction, for its size."""
        if ends_within(number, SHORT_DECIMAL):
            return rounded_to(number, SHORT_DECIMAL)
        key = self.precision_of(number)
        return rounded_to(number, key.places if key else places_for(number))

    def precision_of(self, number: Number) -> Precision | None:
        """What is asked for, if this number is a key."""
        return self.keys.get(approximate(number))

    def places_of(self, number: Number) -> int:
        """The places of a rounded value, wherever it is used."""
        return self.reused.get(approximate(number)) or self._places_on_the_way(number)

    def result_places(self, number: Number) -> int:
        """The places of a value on the line that finds it."""
        key = self.precision_of(number)
        if key and approximate(number) not in self.reused:
            places = key.places
        elif _is_short(number):
            places = max(
                self.places_of(number), len(exactly(approximate(number)).partition(".")[2])
            )
        else:
            places = self.places_of(number)
        return _past_a_half(number, places)

    def reuse(self, number: Rational) -> bool:
        """Note that a line uses this value. Returns whether it must now be found more precisely."""
        before = self.result_places(number)
        self._carry(number, self.places_of(number))
        return self.reused[number] != before

    def lengthen(self, number: Rational) -> bool:
        """Give a value another place. Returns False if it has all that could be of use."""
        places = self.places_of(number)
        if places >= self._places_on_the_way(number) + _MOST_MORE_PLACES:
            return False
        self._carry(number, places + 1)
        return True

    def _carry(self, number: Rational, places: int) -> None:
        """Note a value's places. A key's must round to the answer, as 0.5515 for 0.55149 won't."""
        if key := self.precision_of(number):
            while rounded(rounded(number, places), key.places) != rounded(number, key.places):
                places += 1
        self.reused[number] = _past_a_half(number, places)

    def _places_on_the_way(self, number: Number) -> int:
        """The places that a value has unless a line needs more: one to spare, at the least."""
        set_places = [key.places for key in self.keys.values() if key.is_set]
        if not set_places:  # The keys' places too, as a small key may be a difference.
            of_keys = (key.places + 1 for key in self.keys.values() if not key.is_a_tail)
            return max([spare_places(number), *of_keys])
        # Each digit before the point stands in for one after it, down to the places asked for.
        size = approximate(number)
        whole_digits = len(str(abs(size.p) // size.q).lstrip("0"))
        own = max(places_for(number) - whole_digits, min(*set_places, PLACES))
        as_key = self.precision_of(number)
        return max(own, as_key.places if as_key else 0) + 1


def rounded_to(number: Number, places: int) -> Digits:
    """Return a number's digits to so many places, marked as rounded unless it ends within them."""
    return Digits(up_to(number, places), "exact" if ends_within(number, places) else "rounded")
