"""A part as an exam sets it: five options, exactly one of them right."""

from collections.abc import Iterator

from sympy import Expr, Integer, Rational

from tutor.formulas import display
from tutor.formulas.chance import Dice
from tutor.formulas.values import approximate, as_number
from tutor.marking.fairness import caught_as
from tutor.marking.grammar.options import alike, letters, refers_to_others
from tutor.marking.kinds import answer_to
from tutor.questions.question import Part

OPTIONS = 5


def five_options(part: Part, rank: int, dice: Dice) -> tuple[str, ...] | None:
    """Options with the key at `rank`, or None if this part can't be set that way.

    Numbers go in rising order. A choice keeps its own order, which is already fair.
    """
    if not part.exam:
        return None
    if part.is_single_number:
        options = _numbers(part, rank, dice)
    elif part.kind == "choice":
        if len(part.options) > OPTIONS and any(map(refers_to_others, part.options)):
            return None  # Leaving one out would change what `All of the above` means.
        wanted = [part.answer, *part.wrong_answers.values(), *dice.shuffled(part.options)]
        kept = list(dict.fromkeys(wanted))[:OPTIONS]
        options = [option for option in part.options if option in kept]
    else:
        options = dice.shuffled(list(dict.fromkeys(part.wrong_answers.values())))[: OPTIONS - 1]
        options.insert(rank, next(answer_to(part.expected).as_rounded(part.key)))
    found = tuple(options)
    if len(found) != OPTIONS or alike(found) or not letters(found):
        return None
    verdicts = sorted(part.mark(option).verdict for option in found)
    return found if verdicts == ["correct", *["wrong"] * (OPTIONS - 1)] else None


def _numbers(part: Part, rank: int, dice: Dice) -> list[str]:
    places = 0 if part.kind == "count" else part.places
    key = display.rounded(part.key, places)
    mistakes = [part.expected.mistakes[name] for name in dice.shuffled(list(part.wrong_answers))]
    known = [
        as_number(x)
        for x in (*mistakes, *dice.shuffled(part.decoys))
        if places or isinstance(x, Integer)
    ]
    known.sort(key=lambda value: not _is_possible(approximate(value), part))
    chosen = [key]
    for direction, needed in ((-1, rank), (1, OPTIONS - 1 - rank)):
        extra = () if part.decoys else _plausible(part, places, direction, dice)
        side: list[Rational] = []
        for candidate in (*known, *extra):
            value = display.rounded(candidate, places)
            fresh = (value - key) * direction > 0 and value not in side
            if len(side) < needed and fresh and caught_as(value, part.expected):
                side.append(value)
        chosen += side
    fewest = next(n for n in range(places + 1) if all(display.ends_within(x, n) for x in chosen))
    shown = fewest if display.ends_within(part.key, fewest) else places
    return [display.typeset(display.fixed(value, shown)) for value in sorted(chosen)]


def _is_possible(value: Rational, part: Part) -> bool:
    """Whether a learner couldn't rule the value out at a glance."""
    key = approximate(part.key)
    capped = part.kind == "proportion" or (part.kind == "number" and 0 <= key < 1)
    return bool((value >= 0 or key < 0) and (value <= 1 or not capped))


def _plausible(part: Part, places: int, direction: int, dice: Dice) -> Iterator[Expr]:
    """Values that move away from the key and are about as round as it is."""
    key = approximate(part.key)
    grain = Rational(1, key.q if key.q <= 200 else 10**places)
    grain *= next((n for n in (100, 10, 5) if key % n == 0 and abs(key) >= 6 * n), 1)
    while places and (key == 0 or abs(key) < 8 * grain) and grain > Rational(1, 20):
        grain /= 2
    stride = max(1, int(abs(key) / grain / 12))
    value = key
    for _ in range(2 * OPTIONS):
        value += direction * grain * dice.between(stride, 2 * stride)
        if _is_possible(value, part):
            yield value
