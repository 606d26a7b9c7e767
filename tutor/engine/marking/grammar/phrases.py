"""Patterns for the words that may stand round an answer: hedges, bounds and units."""

import re
from collections.abc import Iterable
from functools import lru_cache

from tutor.engine.marking.grammar.spelling import keyboard_text
from tutor.engine.marking.verdicts import Unclear

SHORTEST_STEM = 4  # `fraud` may stand for `fraudulent`.
WORD_ENDS = r"(?![^\W\d_])"


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of these whole phrases, the longest first."""
    longest_first = sorted(phrases, key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'}){WORD_ENDS}"


_HEDGES = (
    "i think", "i guess", "i believe", "i reckon", "i suppose", "i hope", "i'd say", "id say",
    "maybe", "perhaps", "probably", "roughly", "approximately", "approx", "exactly", "ish",
)  # fmt: skip
_OPENINGS = (
    "i get", "i got", "i have", "i make it", "i would say", "is it", "it is", "it's", "its",
    "that is", "that's", "thats", "would it be", "it would be", "it should be", "it must be",
    "so", "ok", "okay", "well", "um", "umm", "like", "hmm",
    "if", "when", "about", "around",
)  # fmt: skip
_CLOSINGS = ("or so", "respectively", "right", "is my answer", "is the answer")
_THE_ANSWER = rf"(?:(?:the|my) )?(?:final )?(?:answer|ans)(?: is)?{WORD_ENDS}"
_PRECISION = r"(?:to )?[0-9] ?(?:d\.?p|s\.?f|decimal places?|decimals|sig\.? figs?)\.?"  # to 3 dp

# I think it's, the answer is:, ≈
LEAD = rf"(?:{any_of(_HEDGES + _OPENINGS)}|{_THE_ANSWER})(?: ?[:,]|\.+(?![0-9]))?|=(?![<>])|~"
# , I think?  (3 dp)
_LAST_WORDS = rf"(?:{any_of(_HEDGES + _CLOSINGS)}|{_PRECISION})"
TRAIL = rf"[,-]? ?(?:{_LAST_WORDS}|\({_LAST_WORDS}\))|[.?!](?![0-9])|!"
# The 30 in `all 30` or `only 30` is the whole answer.
EMPHASIS = any_of(("all", "only", "just"))
# A name with one of these in it denies, blurs or alters what follows it. OR alone is an odds ratio.
DENIAL = re.compile(
    r"\b(?:not|isn't|isnt|never|no(?= )|or(?= )|nor|than|except|at least|at most|minus|plus"
    r"|twice)\b"
)
PLUS_OR_MINUS = rf"[±∓]|\+ ?/ ?-|\+-|-/\+|{any_of(('pm', 'plus or minus', 'plus/minus'))}"
ABOVE = rf">(?!=)|(?:is )?{any_of(('above', 'greater than', 'more than', 'exceeds'))}"
BELOW = rf"<(?!=)|(?:is )?{any_of(('below', 'less than', 'under'))}"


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


def check_units(line: str, units: tuple[str, ...]) -> None:
    """Raise Unclear if a sign or a name in a line is a rival to the part's unit.

    For minutes, that is `hours = 120`, but not the formula in `t = hours × 60 = 120`.
    """
    if not (rivals := _rivals_of(units)):
        return
    text = _LATEX_DOLLARS.sub(r"\1", line).casefold()
    names = [name.strip() for name in _AFTER_NAME.split(text)[:-1] if _NAME.fullmatch(name)]
    typed = {
        *_SIGN.findall(text),
        *_WORD_OR_SIGN.findall(" ".join(names)),
        *(f"{x}s" for x in names),
    }
    for unit, spellings in rivals.items():
        if not typed.isdisjoint(spellings):
            raise Unclear(f"This part asks for {unit}, and that names another unit.")


@lru_cache(maxsize=256)
def _rivals_of(units: tuple[str, ...]) -> dict[str, list[str]]:
    """Return each well-known unit among these, with the spellings of those that rival it."""
    own = _WORD_OR_SIGN.findall(" ".join(units).casefold())
    rivals: dict[str, list[str]] = {}
    for family in _RIVALS:
        members = [member.split() for member in family]
        if wanted := [x for x in members if any(_is_one_of(word, x) for word in own)]:
            others = rivals.setdefault(next(filter(str.isalpha, wanted[0])), [])
            others += (spelling for x in members if x not in wanted for spelling in x)
    return rivals
