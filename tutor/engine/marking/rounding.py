"""The table of docs/marking.md: whether typed numbers are the key, or which mistake they are."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from math import ceil, floor
from typing import NamedTuple, TypeAlias

from tutor.engine.formulas.display import ends_within, rounded
from tutor.engine.formulas.values import (
    Number,
    Rational,
    approximate,
    as_fraction,
    same,
)
from tutor.engine.marking.verdicts import ROUNDED_ON_THE_WAY, Result, near, wrong

Numbers: TypeAlias = Sequence[Number]
_Mistakes: TypeAlias = Mapping[str, Numbers]

DRIFT = 2  # Units in the last place that inexact working may cost with no questions asked.
NEAR = Fraction(2, 100)  # Of the key: learners take routes that the steps don't.
CLEAR = Fraction(3, 2)  # Units from the key within which no figure may be blamed on a mistake.

_MOST_PLACES = 30
_ENOUGH_PLACES = 2  # A figure that is too short still shows the key if it has these,
_ENOUGH_FIGURES = 3  # or these significant ones.
_ROUNDING_OR_SLIP = (
    "That is near, but I can't tell whether it is rounding or a slip. "
    "Give {}, carrying more places on the way, or give your whole sum."
)


class TypedNumber(NamedTuple):
    value: Number
    places: int | None  # None when it has no decimals, or is a count.
    bare: bool = True  # Just digits, with no arithmetic.
    goes_on: bool = False  # Dots follow its digits: 0.4...

    @property
    def may_be_rounded(self) -> bool:
        """A count or a fraction is exact, so it is the key or it is not."""
        return self.bare or self.places is not None


_FigureTest: TypeAlias = Callable[[TypedNumber, Number], bool]


def _gap(first: Number, second: Number) -> Fraction:
    """Return the distance between two numbers. This is the hot ref, so it works in integers."""
    a, b = approximate(first), approximate(second)
    return Fraction(abs(a.p * b.q - b.p * a.q), a.q * b.q)


def _fit(figures: Sequence[TypedNumber], targets: Numbers, *tests: _FigureTest) -> bool:
    """Whether each figure passes some test against its own target."""
    pairs = zip(figures, targets, strict=True)
    return all(any(test(figure, target) for test in tests) for figure, target in pairs)


def _fitting(
    mistakes: _Mistakes, figures: Sequence[TypedNumber], *tests: _FigureTest
) -> tuple[str, ...]:
    return tuple(name for name, values in mistakes.items() if _fit(figures, values, *tests))


def rounding_among(numbers: Collection[Number]) -> Callable[[int], bool]:
    """Whether someone who met these numbers, and kept so many places, had to round."""
    return lambda places: not all(ends_within(number, places) for number in numbers)


@dataclass(frozen=True)
class Rounding:
    """One answer's numbers, and the rules for figures typed in their place."""

    key: Numbers
    asked: int
    mistakes: _Mistakes = field(default_factory=dict)
    rounds_on_the_way: Callable[[int], bool] = lambda places: False
    by_hand: Callable[[], Sequence[tuple[Numbers, str]]] = tuple  # Each result, with its note.
    asked_in_words: str = "more"

    @cached_property
    def unit(self) -> Fraction:
        """One in the last place asked for."""
        return Fraction(1, 10**self.asked)

    def mark(self, figures: Sequence[TypedNumber]) -> Result:
        """Return the verdict of the first row of the table that fits all of the figures."""
        nearby = self._nearby(figures)
        if _fit(figures, self.key, self.equals):
            return Result("correct", lookalikes=_fitting(nearby, figures, self.equals))
        is_too_short = _fit(figures, self.key, self.equals, self._is_cut_short)
        made = _fitting(nearby, figures, self.equals, self._is_cut_short)
        may_be_mistake = any(self._is_told_apart(self.mistakes[name]) for name in made)
        if may_be_mistake and not is_too_short:
            return self._blaming(nearby, figures, made)
        if not may_be_mistake and (note := self._explanation(figures)):
            return Result("correct", message=note)
        if is_too_short:
            return near(f"That has too few digits for me to mark: give {self.asked_in_words}.")
        if all(map(self._is_within_reach, figures, range(len(figures)))):
            return near(_ROUNDING_OR_SLIP.format(self.asked_in_words))
        return self._blaming(nearby, figures, _fitting(nearby, figures, self.resembles))

    @cached_property
    def _by_hand(self) -> Sequence[tuple[Numbers, str]]:
        return self.by_hand()

    def _explanation(self, figures: Sequence[TypedNumber]) -> str:
        """How honest work comes to these figures, if it can."""
        is_exact = not any(figure.may_be_rounded for figure in figures)
        if is_exact and not self.rounds_on_the_way(self.asked):
            return ""
        notes = (note for numbers, note in self._by_hand if _fit(figures, numbers, self._rounds))
        has_drifted = _fit(figures, self.key, self.equals, self._has_drifted)
        return next(notes, ROUNDED_ON_THE_WAY if has_drifted else "")

    def _is_within_reach(self, figure: TypedNumber, index: int) -> bool:
        """Whether some route that rounds, though none that was tried, might give this figure."""
        key = self.key[index]
        if self.resembles(figure, key):
            return True
        if not figure.may_be_rounded:
            return False
        # Far out in a tail a table gives 0, which would make any small number near.
        reached = (numbers[index] for numbers, _ in self._by_hand if numbers[index] != 0)
        strays = [_gap(number, key) + self.unit / 2 for number in reached]
        has_a_constant = self._by_hand and not isinstance(key, Rational)  # 10 × 1.414 for √200
        share = NEAR * abs(as_fraction(key)) if has_a_constant or self._is_inexact(figure) else 0
        return _gap(figure.value, key) <= max([share, *strays])

    def _blaming(
        self, nearby: _Mistakes, figures: Sequence[TypedNumber], fitting: tuple[str, ...]
    ) -> Result:
        """Mistakes are asserted if one fits to the places typed, and are otherwise suspects."""
        firm = _fitting(nearby, figures, self._is_typed_as)
        if set(firm) & set(fitting):
            rivals = {*firm, *_fitting(nearby, figures, self.equals)}
            return wrong(name for name in fitting if name in rivals)
        likely = (n for n in fitting if _fit(figures, self.mistakes[n], self._is_next_to))
        return Result("wrong", suspects=tuple(likely))

    def _nearby(self, figures: Sequence[TypedNumber]) -> _Mistakes:
        """Return the mistakes that are worth testing: no test reaches as far as the others."""
        if not (figures and self.mistakes):
            return {}
        first = figures[0]
        own_unit = Fraction(1, 10 ** min(first.places or 0, self.asked))
        reach = DRIFT * own_unit + NEAR * abs(as_fraction(first.value))
        return {name: x for name, x in self.mistakes.items() if _gap(first.value, x[0]) <= reach}

    def _is_told_apart(self, mistake: Numbers) -> bool:
        """A mistake that would itself be marked right can't count against a rounded answer."""
        return any(_gap(*pair) >= self.unit for pair in zip(mistake, self.key, strict=True))

    def equals(self, figure: TypedNumber, target: Number) -> bool:
        """Exactly or, for a figure that may be rounded, to the places asked."""
        if not figure.may_be_rounded:
            return same(figure.value, target)
        if self.asked == 0:
            rounds_alike = bool(rounded(figure.value, 0) == rounded(target, 0))
            return rounds_alike or _gap(figure.value, target) < self.unit / 2
        return _gap(figure.value, target) < self.unit

    def resembles(self, figure: TypedNumber, target: Number) -> bool:
        """Whether it is the target, but for rounding on the way or too few places."""
        tests = self.equals, self._has_drifted, self._is_cut_short, self._has_drifted_short
        return any(test(figure, target) for test in tests)

    def _rounds(self, figure: TypedNumber, target: Number) -> bool:
        """Whether it is the target, rightly rounded to the places asked or more."""
        if not figure.may_be_rounded:
            return same(figure.value, target)
        return _gap(figure.value, target) <= self.unit / 2

    def _is_inexact(self, figure: TypedNumber) -> bool:
        places = min(max(figure.places or 0, self.asked), _MOST_PLACES)
        return figure.may_be_rounded and self.rounds_on_the_way(places)

    def _has_drifted(self, figure: TypedNumber, target: Number) -> bool:
        """A small whole number has no such allowance: 14 is no rounding of 12.1."""
        if self.asked == 0 and abs(as_fraction(target)) < 10 ** (_ENOUGH_FIGURES - 1):
            return False
        return _gap(figure.value, target) <= DRIFT * self.unit and self._is_inexact(figure)

    def _is_cut_short(self, figure: TypedNumber, target: Number) -> bool:
        """Whether it is the target, rightly rounded to too few places but enough to show it."""
        if (places := self._too_few_places(figure)) is None:
            return False
        gap = _gap(figure.value, target) * Fraction(10) ** places
        may_go_on_to = figure.goes_on and abs(as_fraction(figure.value)) < abs(as_fraction(target))
        return gap < 1 if may_go_on_to else gap <= Fraction(1, 2)

    def _has_drifted_short(self, figure: TypedNumber, target: Number) -> bool:
        """The target, as someone who worked to too few places throughout might have it."""
        places = self._too_few_places(figure)
        if not places or places < 0 or figure.value == 0:
            return False
        return _gap(figure.value, target) * 10**places <= DRIFT and self.rounds_on_the_way(places)

    def _too_few_places(self, figure: TypedNumber) -> int | None:
        """The places of a short figure that says enough to judge by. Those of 1650 are −1."""
        places, size = figure.places or 0, abs(as_fraction(figure.value))
        if figure.bare and not figure.places:
            digits = str(size)
            places = min(max(len(digits.rstrip("0")), _ENOUGH_FIGURES) - len(digits), 0)
        has_figures = figure.bare and size * Fraction(10) ** places >= 10 ** (_ENOUGH_FIGURES - 1)
        says_enough = places >= _ENOUGH_PLACES or has_figures or figure.goes_on
        return places if says_enough and places < self.asked else None

    def _is_next_to(self, figure: TypedNumber, target: Number) -> bool:
        """Within one unit of its own last place, or the usual drift."""
        own_unit = Fraction(1, 10 ** (figure.places or self.asked))
        return _gap(figure.value, target) <= max(own_unit, DRIFT * self.unit)

    def _is_typed_as(self, figure: TypedNumber, target: Number) -> bool:
        if not figure.bare:
            return self.equals(figure, target)
        places = min(max(figure.places or self.asked, _ENOUGH_PLACES), self.asked)
        return bool(rounded(figure.value, places) == rounded(target, places))

    def crowding(self) -> list[str]:
        """The mistakes that would pass, or be blamed for a last digit that is one out."""
        return [
            name
            for name, values in self.mistakes.items()
            if not all(map(same, values, self.key)) and all(map(self._crowds, values, self.key))
        ]

    def _crowds(self, mistake: Number, key: Number) -> bool:
        theirs, right = as_fraction(mistake) / self.unit, as_fraction(key) / self.unit
        return any(abs(figure - right) < CLEAR for figure in (floor(theirs), ceil(theirs)))
