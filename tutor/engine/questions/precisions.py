"""Whether a question names another precision than its part's. This is for `tutor check`."""

import re
from collections.abc import Iterator

from tutor.engine.formulas.values import approximate, is_number, leaves
from tutor.engine.marking.grammar.units import unit_pattern
from tutor.engine.marking.kinds import answer_to
from tutor.engine.marking.kinds.number import PERCENT_UNITS
from tutor.engine.questions.precision_phrases import (
    Figures,
    Nearest,
    Places,
    instructions_in,
    phrases_in,
)
from tutor.engine.questions.question import Part, Question

_POWER_OF_TEN = re.compile(  # 0.01, $1,000
    r"[$£€]?(?:0\.(?P<decimals>0*1)|1(?P<zeros>[0,]*))(?P<percent>%?)"
)
_PLACES_OF = {
    **dict.fromkeys(("whole number", "whole", "integer", "unit", "dollar", "pound", "euro"), 0),
    **dict.fromkeys(("cent", "penny", "hundredth"), 2),
    "tenth": 1, "thousandth": 3, "ten thousandth": 4, "ten-thousandth": 4,
    "ten": -1, "hundred": -2, "thousand": -3, "million": -6,
}  # fmt: skip
_MEASURES = frozenset(
    """second minute hour day week month year degree gram kilogram kg metre meter centimetre
    centimeter cm kilometre kilometer km mile inch foot litre liter""".split()  # noqa: SIM905
)
_MONEY = ("dollar", "pound", "euro", "cent", "penny")
_PERCENT = ("percent", "per cent", "percentage", "%")
_SCALES = {"thousand": 3, "million": 6}
_PERCENT_PLACES = 2  # 1% is 0.01.


def precision_clash(part: Part) -> str:
    """What is wrong with a part's prompt and how to mend it, or nothing."""
    return _clash(part, part.ask, "prompt")


def clash_with_question(part: Part, question: Question) -> str:
    """The same for the question's text, which a precision in the prompt overrides."""
    is_spared = part.kind == "count" and len(question.parts) > 1  # "Give answers to 2 places."
    if is_spared or any(_named_in(part.ask, part)):
        return ""
    return _clash(part, instructions_in(question.stem, len(question.parts) == 1), "question")


def _clash(part: Part, text: str, source: str) -> str:
    answer = answer_to(part.expected)
    if not (answer.is_rounded or part.kind == "count"):
        return ""
    named = list(_named_in(text, part))
    if not named or any(_agrees(phrase, part, text) for phrase in named):
        return ""
    last = named[-1]
    said = f"the {source} says “{last.words}”, but the part asks for “{answer.precision()}”"
    return f"{said}; {_mend(last, part)}"


def _mend(phrase: Figures | Places, part: Part) -> str:
    if part.kind == "count":
        return "take that out, or write `kind: number` and `places`"
    if isinstance(phrase, Figures):
        return "take that out, or name decimal places and give the part `places`"
    if phrase.places < 0:
        size = 10**-phrase.places
        rounding = f"`{size} * round(value / {size})`"
        return f"make the key {rounding} and write `kind: count`, or take that out"
    return f"write `places: {phrase.places}` on the part, or take that out"


def _agrees(phrase: Figures | Places, part: Part, text: str) -> bool:
    if isinstance(phrase, Figures):
        return False
    if part.kind == "count":
        return phrase.places <= 0
    if part.places == phrase.places:
        return True
    names_percent = re.search("percent|per cent|%", f"{text} {part.ask}".lower())
    return bool(names_percent) and part.places == phrase.places + _places_of_percent(part)


def _named_in(text: str, part: Part) -> Iterator[Figures | Places]:
    for phrase in phrases_in(text):
        if not isinstance(phrase, Nearest):
            yield phrase
        elif (count := _places_of(phrase.size, part)) is not None:
            yield Places(phrase.words, count)


def _places_of(size: str, part: Part) -> int | None:
    """The places that "the nearest …" comes to. None for what is no size, as `centroid` isn't."""
    if size in _PERCENT:
        return _places_of_percent(part)
    if power := _POWER_OF_TEN.fullmatch(size):
        return _places_of_power(power, part)
    is_own_unit = re.fullmatch(unit_pattern(part.expected.units), size)
    if size in _PLACES_OF:
        if is_own_unit and not _scale(part):
            return 0  # The nearest cent, of an answer in cents.
        is_absolute = size in _MONEY or _PLACES_OF[size] < 0
        return _PLACES_OF[size] + (_scale(part) if is_absolute else 0)
    # With no other measure named, the answer is in this one.
    is_only_measure = size in _MEASURES and _MEASURES.isdisjoint(_unit_words(part))
    return 0 if is_own_unit or is_only_measure else None


def _places_of_power(power: re.Match[str], part: Part) -> int:
    places = len(power["decimals"]) if power["decimals"] else -power["zeros"].count("0")
    if power["percent"]:
        return places + _places_of_percent(part)
    return places + _scale(part) if places < 0 else places


def _unit_words(part: Part) -> set[str]:
    return {word.removesuffix("s") for unit in part.expected.units for word in unit.lower().split()}


def _scale(part: Part) -> int:
    """3 for an answer in thousands, where the nearest dollar is the third decimal place."""
    return max((places for word, places in _SCALES.items() if word in _unit_words(part)), default=0)


def _places_of_percent(part: Part) -> int:
    """The places of one percent: none, unless the key is a share that must be multiplied by 100."""
    is_in_percent = not PERCENT_UNITS.isdisjoint(part.expected.units)
    is_share = all(abs(approximate(x)) <= 1 for x in leaves(part.key) if is_number(x))
    return _PERCENT_PLACES if is_share and not is_in_percent else 0
