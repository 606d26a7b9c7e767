"""Five ranges that meet end to end, with the key well inside one of them."""

import math
from collections.abc import Sequence
from itertools import pairwise

from sympy import Rational

from tutor.engine.formulas import display
from tutor.engine.formulas.chance import Dice
from tutor.engine.formulas.values import approximate
from tutor.engine.marking.claims import Claim, Within
from tutor.engine.questions.exam_options.numbers import is_possible
from tutor.engine.questions.question import OPTIONS, Part
from tutor.engine.steps.evidence import Figures
from tutor.engine.steps.slips.general import SMALL_SLIPS

_MARGIN = Rational(1, 10)  # The key's least distance from an edge, in widths.
_SAFE_UNITS = 5  # And in its last decimal place, so that rounding on the way can't cross one.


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
    causes = part.evidence.suspects(_WrongInRange(part, least, below), part.spot, ())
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
