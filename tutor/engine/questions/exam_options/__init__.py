"""A part as an exam sets it: five options, exactly one of them right."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from tutor.engine.formulas.chance import Dice
from tutor.engine.marking.claims import Claim, NoneOf
from tutor.engine.marking.grammar.options import alike, letters, refers_to_others
from tutor.engine.marking.kinds import answer_to
from tutor.engine.marking.verdicts import Result
from tutor.engine.questions.exam_options.numbers import numbers_around
from tutor.engine.questions.exam_options.ranges import ranges_around
from tutor.engine.questions.question import OPTIONS, Part

Style: TypeAlias = Literal["plain", "not given", "ranges"]

NOT_GIVEN = "The correct answer is not given by A, B, C or D"

# What is tried first. Most parts can't be set fairly in the other two styles, and are then plain.
_NUMBER_STYLES: tuple[Style, ...] = ("plain", *("not given",) * 2, *("ranges",) * 3)
_STATEMENT_STYLES: tuple[Style, ...] = ("plain", "not given")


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
