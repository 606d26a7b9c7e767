"""A part as an exam sets it: five numbers, ranges or texts, of which exactly one is right."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise, product
from typing import Literal, NamedTuple, TypeAlias

from tutor.engine.formulas import display
from tutor.engine.formulas.chance import Dice
from tutor.engine.formulas.values import (
    Integer,
    Rational,
    approximate,
    as_fraction,
    as_number,
    exact,
)
from tutor.engine.marking.claims import Claim, NoneOf, Within
from tutor.engine.marking.fairness import caught_as
from tutor.engine.marking.grammar.options import alike, letters, refers_to_others
from tutor.engine.marking.kinds import answer_to
from tutor.engine.marking.verdicts import Result
from tutor.engine.questions.guessers import are_twins, unit_of
from tutor.engine.questions.question import OPTIONS, Part
from tutor.engine.steps.evidence import Figures
from tutor.engine.steps.slips.general import SMALL_SLIPS

Style: TypeAlias = Literal["plain", "not given", "ranges"]

NOT_GIVEN = "The correct answer is not given by A, B, C or D"

# What is tried first. Most parts can't be set fairly in the other two styles, and are then plain.
_NUMBER_STYLES: tuple[Style, ...] = ("plain", *("not given",) * 2, *("ranges",) * 3)
_STATEMENT_STYLES: tuple[Style, ...] = ("plain", "not given")

_LEAST_GAP = Fraction(1, 100)  # Between neighbours, as a share of the larger.
_LEAST_UNITS = 3  # Between neighbours, in the last decimal place.
_MOST_ON_A_SIDE = 9
_FRIENDLY_DENOMINATOR = 200
_FINEST_GRAIN = Rational(1, 20)
_STRIDES_IN_THE_ROOM = 12
_MARGIN = Rational(1, 10)  # The key's least distance from an edge, in widths.
_SAFE_UNITS = 5  # And in its last decimal place, so that rounding on the way can't cross one.


@dataclass(frozen=True)
class Options:
    texts: tuple[str, ...]
    claims: Mapping[str, Claim] = field(default_factory=dict)  # For those that are no answer.
    places: int = 0  # That the numbers among them are rounded to, if they are rounded.

    def mark(self, option: str, part: Part) -> Result:
        if claim := self.claims.get(option):
            return part.mark_claim(claim)
        return replace(part, evidence=None).mark(option)  # A made-up option has no slip to find.


def five_options(part: Part, rank: int, dice: Dice) -> Options | None:
    """Options built around a key at `rank`, or None if this part can't be set that way.

    Numbers go in rising order. A choice keeps its own order, which is already fair.
    """
    if not part.exam:
        return None
    style = _style(part, dice)
    if style == "ranges" and (ranges := ranges_around(part, rank, dice)):
        options = Options(tuple(ranges), ranges)
    elif part.is_single_number:
        numbers, places = numbers_around(part, rank, dice)
        options = Options(numbers, places=places)
    elif part.kind == "choice":
        options = Options(_among_its_own(part, dice))
    else:
        options = Options(_among_mistakes(part, rank, dice))
    if len(options.texts) != OPTIONS:
        return None
    if style == "not given" and _may_withhold(options, part):
        options = _with_one_withheld(options, dice)
    return options if _is_sound(options, part) else None


def _style(part: Part, dice: Dice) -> Style:
    if part.is_single_number:
        return dice.pick(_NUMBER_STYLES)
    return dice.pick(_STATEMENT_STYLES) if part.numbered else "plain"


def _among_its_own(part: Part, dice: Dice) -> tuple[str, ...]:
    if len(part.options) > OPTIONS and any(map(refers_to_others, part.options)):
        return ()  # Leaving one out would change what `All of the above` means.
    wanted = [part.answer, *part.wrong_answers.values(), *dice.shuffled(part.options)]
    kept = list(dict.fromkeys(wanted))[:OPTIONS]
    return tuple(option for option in part.options if option in kept)


def _among_mistakes(part: Part, rank: int, dice: Dice) -> tuple[str, ...]:
    options = dice.shuffled(list(dict.fromkeys(part.wrong_answers.values())))[: OPTIONS - 1]
    options.insert(rank, next(answer_to(part.expected).as_rounded(part.key)))
    return tuple(options)


def _may_withhold(options: Options, part: Part) -> bool:
    """Whether every mistake would still be caught, and one be on show, whichever option went.

    A mistake whose number is no option leads to E, and so would pass when the key is withheld.
    """
    if not (part.is_single_number and part.expected.mistakes):
        return True
    caught = [found for text in options.texts if (found := options.mark(text, part).mistakes)]
    return len(caught) > 1 and set().union(*caught) >= part.expected.mistakes.keys()


def _with_one_withheld(options: Options, dice: Dice) -> Options:
    """Any of the five may go, the key included, so E is right as often as each other letter."""
    withheld = dice.pick(options.texts)
    shown = tuple(option for option in options.texts if option != withheld)
    return Options((*shown, NOT_GIVEN), {NOT_GIVEN: NoneOf(shown)}, options.places)


def _is_sound(options: Options, part: Part) -> bool:
    if alike(options.texts) or not letters(options.texts):
        return False
    verdicts = sorted(options.mark(option, part).verdict for option in options.texts)
    return verdicts == ["correct", *["wrong"] * (OPTIONS - 1)]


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
    key = as_fraction(display.rounded(part.key, places))
    wrong = _wrong_values(part, places, dice)
    lower = [x for x in wrong if x.value < key][:_MOST_ON_A_SIDE]
    higher = [x for x in wrong if x.value > key][:_MOST_ON_A_SIDE]
    is_caught = cache(lambda wrong: caught_as(exact(wrong.value), part.expected))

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
    return _written(list(map(exact, sorted([key, *(x.value for x in best)]))), part, places)


def _has_a_mistake(others: Sequence[_Wrong]) -> bool:
    return any(x.worth is _Worth.MISTAKE for x in others)


def is_possible(value: Rational, part: Part) -> bool:
    """Whether a learner couldn't rule the value out at a glance."""
    key = approximate(part.key)
    if (value < 0 <= key) or (value > 1 and _is_at_most_1(part)):
        return False
    return not (part.evidence and part.evidence.why_impossible(value, part.ref))


def _is_at_most_1(part: Part) -> bool:
    is_a_fraction = part.kind == "number" and 0 <= approximate(part.key) < 1
    return part.kind == "proportion" or bool(is_a_fraction)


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
    return [_Wrong(as_fraction(value), worth[value]) for value in worth if is_possible(value, part)]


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
    least = int(abs(key) * exact(_LEAST_GAP) / grain) + 1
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


def ranges_around(part: Part, rank: int, dice: Dice) -> dict[str, Claim]:
    """Each range in words, with the key in the one at `rank`; none if no round width is fair.

    Every range has two ends. An open one would pass each wrong answer on its side when it held
    the key, and would hint at the key if it never did. Where the part has mistakes, one of the
    other ranges holds one.
    """
    key = approximate(part.key)
    if part.kind == "count" or part.decoys or key <= 0:
        return {}
    mistakes = [part.expected.mistakes[name] for name in part.wrong_answers]
    power = math.floor(math.log10(key.p) - math.log10(key.q)) - 1
    for digit in dice.shuffled((1, 2, 5)):
        width = digit * Rational(10) ** power
        start = int(key / width) * width
        steps = range(-rank, OPTIONS + 1 - rank)
        edges = [display.fixed(start + step * width, max(0, -power)) for step in steps]
        offers_one = not mistakes or any(map(Within(edges[0], edges[-1]).covers, mistakes))
        if offers_one and _has_room(start, width, part) and _is_clean(start, width, part):
            pairs = pairwise(edges)
            return {f"At least {a}, but less than {b}": Within(a, b) for a, b in pairs}
    return {}


def _has_room(start: Rational, width: Rational, part: Part) -> bool:
    """Whether the key is clear of its range's edges, with room for the others on either side."""
    margin = max(_MARGIN * width, Rational(_SAFE_UNITS, 10**part.places))
    reach = (OPTIONS - 1) * width
    is_clear = margin <= approximate(part.key) - start <= width - margin
    return bool(is_clear) and all(
        is_possible(x, part) for x in (start - reach, start + reach + margin)
    )


def _is_clean(start: Rational, width: Rational, part: Part) -> bool:
    """Whether no known mistake, nor a plain slip such as a lost term, leads into the key's range.

    Small slips, such as rounding early, lead into any range.
    """
    half_unit = Rational(1, 2 * 10**part.places)  # A learner compares a rounded value.
    least, below = start - half_unit, start + width
    if any(least <= approximate(x) < below for x in part.expected.mistakes.values()):
        return False
    if not part.evidence:
        return True
    causes = part.evidence.suspects(_WrongInRange(part, least, below), part.ref, ())
    return all(cause.names.keys() <= {slip.id for slip in SMALL_SLIPS} for cause in causes)


class _WrongInRange(Figures):
    """Any wrong number in a range, as the answer for which to search for a slip."""

    def __init__(self, part: Part, least: Rational, below: Rational) -> None:
        super().__init__(part.key, part.places)
        self._least, self._below = least.p / least.q, below.p / below.q

    def are(self, numbers: Sequence[float] | None, roughly: bool = False) -> bool:
        if not numbers or super().are(numbers):
            return False
        return self._least <= numbers[0] < self._below

    def are_next_to(self, numbers: Sequence[float]) -> bool:
        return False
