"""What every kind of answer can do: read a line, compare it with the key, and print the key."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar, Generic, Self, TypeVar, cast

from tutor.engine.formulas import display
from tutor.engine.formulas.syntax import Node
from tutor.engine.formulas.values import (
    Number,
    Rational,
    Value,
    is_number,
    same,
)
from tutor.engine.marking.grammar.cursor import Cursor
from tutor.engine.marking.grammar.numerals import Commas
from tutor.engine.marking.grammar.sums import Notation
from tutor.engine.marking.rounding import Numbers, Rounding
from tutor.engine.marking.verdicts import Expected, Result

Key = TypeVar("Key", bound=Value)
Reading = TypeVar("Reading")

_LONGEST_DENOMINATOR = 10_000
_HANDY_DENOMINATOR = 1000
_MOST_COUNTED = 6  # Decimal places.
_USUAL_FIGURES = 2  # Those that `places_for` leaves a small number.
_MOST_DIGITS = 8  # Top and bottom together, in a fraction that is worth telling.


class Answer(ABC, Generic[Key, Reading]):
    """`read` is told the key's form but never uses its value, so what it refuses tells nothing."""

    example: ClassVar[str] = ""  # Follows "An answer looks like". {x} is one of its symbols.
    commas: ClassVar[Commas] = Commas.DECIMAL

    def __init__(self, expected: Expected) -> None:
        self.expected = expected
        self.key = cast(Key, expected.key)
        self.mistakes = cast(Mapping[str, Key], expected.mistakes)

    @classmethod
    @abstractmethod
    def fits(cls, value: Value) -> bool:
        """Whether a value has the form of an answer of this kind."""

    @classmethod
    def can_be_key(cls, value: Value) -> bool:
        return cls.fits(value)

    @classmethod
    def are_same(cls, first: Value, second: Value) -> bool:
        """Whether two values are one answer."""
        return same(first, second)

    @classmethod
    @abstractmethod
    def key_from(cls, text: str) -> Value:
        """A key that is given as text, as `tutor.mark` takes it."""

    @abstractmethod
    def read(self, cursor: Cursor) -> Reading:
        """Read the whole line, or raise Unclear."""

    @abstractmethod
    def compare(self, reading: Reading) -> Result: ...

    @abstractmethod
    def echo(self, reading: Reading) -> str:
        """A reading as the toolbar shows it."""

    def node_of(self, reading: Reading) -> Node | None:
        """The arithmetic or algebra of a reading, if it has some to typeset."""
        return None

    def shown_key(self) -> str:
        return display.show(self.key)

    def key_in_words(self) -> str:
        """What follows "The answer"."""
        return f"is: {self.shown_key()}"

    def as_typed(self, value: Key) -> str:
        """A value as someone who reached it exactly would type it."""
        return display.typed(value)

    def as_rounded(self, value: Key) -> Iterator[str]:
        """The ways that someone with a calculator would type a value, the shortest first."""
        yield self.as_typed(value)

    def precision(self) -> str:
        """What the prompt says about the form of the answer."""
        return self._places_in_words() if self.is_rounded else ""

    def _places_in_words(self) -> str:
        return f"exact, or {'' if self.places else 'to '}{self._asked_in_words}"

    @property
    def _asked_in_words(self) -> str:
        """A tiny number's places are asked for as the significant figures that they leave it."""
        if self.places == 0:
            return "the nearest whole number"
        if self.is_tiny and is_number(self.key):
            added = self.places - display.places_for(self.key)
            return f"{_USUAL_FIGURES + added} significant figures"
        return display.counted(self.places, "decimal place")

    @property
    def is_tiny(self) -> bool:
        """Whether the key is so small that it takes more places than anyone would count."""
        suited = map(display.places_for, self.numbers(self.key))
        return not self.sets_places and max(suited, default=0) > _MOST_COUNTED

    @property
    def is_rounded(self) -> bool:
        """Whether a decimal may stand for the key."""
        return bool(self.numbers(self.key))

    def numbers(self, value: Key) -> Numbers:
        """The numbers in a key, or in a value of its form, that a learner may round."""
        return ()

    @cached_property
    def places(self) -> int:
        suited = max(map(display.places_for, self.numbers(self.key)), default=display.PLACES)
        return suited if self.expected.places is None else self.expected.places

    @property
    def notation(self) -> Notation:
        return Notation(self.expected.symbols, self.expected.log_base, self.commas)

    @property
    def rounding(self) -> Rounding:
        """The rules for figures that are typed in place of the key's numbers.

        They refer back to this answer, so caching them here would keep its whole draw in memory.
        """
        return self.rounding_of(self.numbers)

    def rounding_of(self, numbers: Callable[[Key], Numbers]) -> Rounding:
        """Return the rules where `numbers` takes the key and its mistakes apart."""
        expected, key = self.expected, numbers(self.key)
        mistakes = {name: numbers(value) for name, value in self.mistakes.items()}

        def by_hand() -> Sequence[tuple[Numbers, str]]:
            fitting = (x for x in expected.by_hand(self.places) if self.fits(x.value))
            found = ((numbers(cast(Key, value)), note) for value, note in fitting)
            return [(values, note) for values, note in found if len(values) == len(key)]

        return Rounding(
            key,
            self.places,
            {name: values for name, values in mistakes.items() if len(values) == len(key)},
            expected.rounds_on_the_way,
            by_hand,
            self._asked_in_words,
        )

    @cached_property
    def other_ways(self) -> list[tuple[str, Self]]:
        """For each other right way, its note, and this answer as that way would have it."""
        found = []
        for way in self.expected.other_ways():
            if self.can_stand_for_key(way.key):
                expected = replace(
                    self.expected,
                    key=way.key,
                    places=self.places,
                    rounds_on_the_way=way.rounds_on_the_way,
                    by_hand=way.by_hand,
                )
                found.append((way.note, type(self)(expected)))
        return found

    def can_stand_for_key(self, value: Value) -> bool:
        """Whether a line that was read for the key can be compared with this value too."""
        if not self.fits(value):
            return False
        return len(self.numbers(cast(Key, value))) == len(self.numbers(self.key))

    @property
    def sets_places(self) -> bool:
        return self.expected.places is not None and not self.expected.places_were_added

    def _told(self, number: Number) -> str:
        """One of the key's numbers: as a decimal, and exactly too if that is short."""
        if not self.sets_places:
            if display.ends_within(number, display.SHORT_DECIMAL) or _is_short_fraction(number):
                return display.both_ways(number, fractions=False, places=self.places)
            return display.decimal(number, self.places)
        if display.ends_within(number, self.places):
            return display.show(number)
        about = display.decimal(number, self.places)
        if display.ends_within(number, display.SHORT_DECIMAL):
            is_short = display.ends_within(number, self.places + 2)
        else:
            is_short = isinstance(number, Rational) and number.q <= _HANDY_DENOMINATOR
        return f"{display.show(number)} {about}" if is_short else about

    def _exactly(self, number: Number) -> str:
        """A handy fraction or a short decimal; otherwise the places asked for."""
        if isinstance(number, Rational) and (
            number.q <= _LONGEST_DENOMINATOR or display.ends_within(number, display.SHORT_DECIMAL)
        ):
            return display.exactly(number)
        return display.fixed(number, self.places)

    def _rounded(self, numbers: Numbers) -> Iterator[list[str]]:
        """Numbers to the places asked for: without the zeros that end them, then with."""
        yield [display.up_to(number, self.places) for number in numbers]
        yield [display.fixed(number, self.places) for number in numbers]


def _is_short_fraction(number: Number) -> bool:
    return isinstance(number, Rational) and len(f"{abs(number.p)}{number.q}") <= _MOST_DIGITS
