"""A part's units: how they may be typed, and which signs and names stand for a rival unit."""

import re
from collections.abc import Iterable
from functools import lru_cache

from tutor.engine.marking.grammar.phrases import WORD_ENDS
from tutor.engine.marking.grammar.spelling import keyboard_text
from tutor.engine.marking.verdicts import Unclear

_CURRENCIES = ("£ pounds gbp", "$ dollars usd", "€ euros eur", "¥ yen jpy", "₹ rupees inr")
# Units that measure the same thing, each with its spellings.
_RIVALS = (
    _CURRENCIES,
    ("seconds secs", "minutes mins", "hours hrs", "days", "weeks", "months", "years yrs"),
    ("millimetres millimeters mm", "centimetres centimeters cm", "metres meters",
     "kilometres kilometers km", "inches", "feet", "yards", "miles"),
    ("grams", "kilograms kg", "tonnes", "ounces", "pounds lbs"),
    ("bits", "nats"),
)  # fmt: skip
_PLURAL_ENDING = re.compile(r"(?<=\w\w)(?:ies|y|(?<=ss)es|(?<!s)s)$")
_SIGN = re.compile("[£$€¥₹]")
_WORD_OR_SIGN = re.compile(rf"[^\W\d_]+|{_SIGN.pattern}")
_AFTER_NAME = re.compile(r"[=:≈~]|\b(?:is|are|equals)\b")
_NAME = re.compile(r"(?:[^\W\d]|[ ()'])+")
_LATEX_DOLLARS = re.compile(r"^\s*\$+(.*?)\$+\W*$")


def unit_pattern(units: Iterable[str]) -> str:
    """A pattern for any of these units, singular or plural, bare or in brackets."""
    phrases = [unit.casefold().removeprefix("in ") for unit in units]
    for spellings in map(str.split, _CURRENCIES):
        if any(_is_one_of(phrase, spellings) for phrase in phrases):
            phrases += spellings
    longest_first = sorted(map(keyboard_text, phrases), key=len, reverse=True)
    patterns = [" ".join(map(_either_number, phrase.split())) for phrase in longest_first]
    unit = rf"(?:in )?(?:{'|'.join(filter(None, patterns)) or '(?!)'}){WORD_ENDS}"
    return rf"(?:{unit}|\({unit}\))"


@lru_cache(maxsize=1024)
def _either_number(word: str) -> str:
    """A pattern for a word and its plural. A short one is a symbol: `m` is not `ms`."""
    if len(word) < 3 or not word.isalpha():
        return re.escape(word)
    return re.escape(_PLURAL_ENDING.sub("", word)) + "(?:ies|y|e?s)?"


def _is_one_of(word: str, spellings: list[str]) -> bool:
    return word in spellings or f"{word}s" in spellings


def check_units(line: str, units: Iterable[str]) -> None:
    """Raises Unclear if a sign or a name in a line is a rival to the part's unit.

    For minutes, that is `hours = 120`, but not the formula in `t = hours × 60 = 120`.
    """
    own = _WORD_OR_SIGN.findall(" ".join(units).casefold())
    text = _LATEX_DOLLARS.sub(r"\1", line).casefold()
    names = [name.strip() for name in _AFTER_NAME.split(text)[:-1] if _NAME.fullmatch(name)]
    typed = {
        *_SIGN.findall(text),
        *_WORD_OR_SIGN.findall(" ".join(names)),
        *(f"{x}s" for x in names),
    }
    for family in _RIVALS:
        members = [member.split() for member in family]
        wanted = [x for x in members if any(_is_one_of(word, x) for word in own)]
        if wanted and any(typed.intersection(x) for x in members if x not in wanted):
            name = next(filter(str.isalpha, wanted[0]))
            raise Unclear(f"This part asks for {name}, and that names another unit.")
