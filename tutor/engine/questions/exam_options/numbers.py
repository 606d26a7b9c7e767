"""Five numbers of which none stands out: real mistakes where they serve, and made-up values."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise, product
from typing import NamedTuple

from sympy import Integer, Rational

from tutor.engine.formulas import display
from tutor.engine.formulas.chance import Dice
from tutor.engine.formulas.values import approximate, as_number
from tutor.engine.marking.fairness import caught_as
from tutor.engine.questions.guessers import are_twins, unit_of
from tutor.engine.questions.question import OPTIONS, Part

_LEAST_GAP = Fraction(1, 100)  # Between neighbours, as a share of the larger.
_LEAST_UNITS = 3  # Between neighbours, in the last decimal place.
_MOST_ON_A_SIDE = 9
_FRIENDLY_DENOMINATOR = 200
_FINEST_GRAIN = Rational(1, 20)
_STRIDES_IN_THE_ROOM = 12


class _Worth(IntEnum):
    MADE_UP = 0
    DECOY = 1
    MISTAKE = 2


class _Wrong(NamedTuple):
    value: Fraction
    worth: _Worth


def numbers_around(part: Part, rank: int, dice: Dice) -> tuple[tuple[str, ...], int]:
    """Options in rising order, and the places that they are rounded to; none if none are fair.

    There are none, too, if only a key at another rank would leave room for a mistake.
    """
    places = 0 if part.kind == "count" else part.places
    key = _fraction(display.rounded(part.key, places))
    wrong = _wrong_values(part, places, dice)
    lower = [x for x in wrong if x.value < key][:_MOST_ON_A_SIDE]
    higher = [x for x in wrong if x.value > key][:_MOST_ON_A_SIDE]
    is_caught = cache(lambda wrong: caught_as(_rational(wrong.value), part.expected))

    def sets_at(rank: int) -> list[tuple[_Wrong, ...]]:
        sides = product(combinations(lower, rank), combinations(higher, OPTIONS - 1 - rank))
        return [low + high for low, high in sides]

    def is_fair(others: Sequence[_Wrong]) -> bool:
        values = sorted([key, *(x.value for x in others)])
        is_even = _are_apart(values, places) and not _twins_betray(key, values, places)
        return is_even and all(map(is_caught, others))

    best_first = sorted(sets_at(rank), key=lambda others: -sum(x.worth for x in others))
    if not (best := next(filter(is_fair, best_first), None)):
        return (), 0
    if not _has_a_mistake(best):
        every_set = (others for other_rank in range(OPTIONS) for others in sets_at(other_rank))
        if any(map(is_fair, filter(_has_a_mistake, every_set))):
            return (), 0
    return _written(list(map(_rational, sorted([key, *(x.value for x in best)]))), part, places)


def _has_a_mistake(others: Sequence[_Wrong]) -> bool:
    return any(x.worth is _Worth.MISTAKE for x in others)


def is_possible(value: Rational, part: Part) -> bool:
    """Whether a learner couldn't rule the value out at a glance."""
    key = approximate(part.key)
    if (value < 0 <= key) or (value > 1 and _is_at_most_1(part)):
        return False
    return not (part.evidence and part.evidence.why_impossible(value, part.spot))


def _is_at_most_1(part: Part) -> bool:
    is_a_fraction = part.kind == "number" and 0 <= approximate(part.key) < 1
    return part.kind == "proportion" or bool(is_a_fraction)


def _fraction(number: Rational) -> Fraction:
    return Fraction(number.p, number.q)


def _rational(number: Fraction) -> Rational:
    return Rational(number.numerator, number.denominator)


def _wrong_values(part: Part, places: int, dice: Dice) -> list[_Wrong]:
    """The most wanted first."""
    mistakes = [part.expected.mistakes[name] for name in dice.shuffled(list(part.wrong_answers))]
    worth: dict[Rational, _Worth] = {}
    for merit, numbers in ((_Worth.MISTAKE, mistakes), (_Worth.DECOY, dice.shuffled(part.decoys))):
        for number in numbers:
            if part.kind != "count" or isinstance(number, Integer):
                worth.setdefault(display.rounded(as_number(number), places), merit)
    if not part.decoys:
        made_up = [display.rounded(x, places) for x in _near_the_key(part, places, dice)]
        made_up += (display.rounded(x, places) for x in _twins_of([*worth, *made_up][:OPTIONS]))
        worth |= {value: _Worth.MADE_UP for value in made_up if value not in worth}
    return [_Wrong(_fraction(value), worth[value]) for value in worth if is_possible(value, part)]


def _grain_of(key: Rational, places: int) -> Rational:
    """The step between numbers that are as round as the key, made finer if the key is near 0."""
    grain = Rational(1, key.q if key.q <= _FRIENDLY_DENOMINATOR else 10**places)
    grain *= next((n for n in (100, 10, 5) if key % n == 0 and abs(key) > OPTIONS * n), 1)
    while places and abs(key) < 2 * (OPTIONS - 1) * grain and grain > _FINEST_GRAIN:
        grain /= 2
    return grain


def _near_the_key(part: Part, places: int, dice: Dice) -> Iterator[Rational]:
    """Values that move away from the key on both sides, by a tenth or so of the room that it has.

    That is its distance from 0, or from 1 for a high share, which could otherwise only come last.
    """
    key = approximate(part.key)
    grain = _grain_of(key, places)
    room = min(key, 1 - key) if _is_at_most_1(part) else abs(key)
    least = int(abs(key) * _rational(_LEAST_GAP) / grain) + 1
    stride = max(least, int(room / grain / _STRIDES_IN_THE_ROOM))
    lower = higher = key
    for _ in range(OPTIONS):
        lower -= grain * dice.between(stride, 2 * stride)
        higher += grain * dice.between(stride, 2 * stride)
        yield from (lower, higher)


def _twins_of(values: Sequence[Rational]) -> Iterator[Rational]:
    """A mistake that is the key's twin can be offered once another option has a twin too."""
    for value in values:
        yield from (2 * value, 1 - value) if 0 < value < 1 else (2 * value,)


def _are_apart(values: Sequence[Fraction], places: int) -> bool:
    least = Fraction(_LEAST_UNITS, 10**places) if places > 2 else 0
    return all(b - a >= max(least, _LEAST_GAP * max(abs(a), abs(b))) for a, b in pairwise(values))


def _twins_betray(key: Fraction, values: Sequence[Fraction], places: int) -> bool:
    """Whether looking for a negative, double or complement leaves the key among fewer than four."""
    pairs = (pair for pair in combinations(values, 2) if are_twins(*pair, unit_of(places)))
    twins = {value for pair in pairs for value in pair}
    return key in twins and len(twins) < OPTIONS - 1


def _written(values: Sequence[Rational], part: Part, places: int) -> tuple[tuple[str, ...], int]:
    fewest = next(n for n in range(places + 1) if all(display.ends_within(x, n) for x in values))
    shown = fewest if display.ends_within(part.key, fewest) else places
    texts = tuple(display.typeset(display.fixed(value, shown)) for value in values)
    return texts, places if shown == places else 0
