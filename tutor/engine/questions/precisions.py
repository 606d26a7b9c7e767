"""Tells `tutor check` when a teacher's words name another precision than the part asks for.

Marking never reads these words. Where they might be about something else, nothing is said.
"""

import re

from tutor.engine.formulas.values import approximate, is_number, leaves
from tutor.engine.marking.grammar.phrases import unit_pattern
from tutor.engine.marking.kinds import answer_to
from tutor.engine.marking.kinds.number import PERCENT_UNITS
from tutor.engine.questions.question import Part, Question

_COUNTS = ("zero", "one", "two", "three", "four", "five", "six")
_PLACES_OF = {
    **dict.fromkeys(("whole", "integer", "dollar", "pound", "euro", "percent"), 0),
    "tenth": 1, "hundredth": 2, "cent": 2, "penny": 2, "thousandth": 3,
    "0.1": 1, "0.01": 2, "0.001": 3, "0.0001": 4, "hundred": -2, "thousand": -3,
}  # fmt: skip
_COUNT = rf"(?<![\w.])(?:[0-9]{{1,2}}|{'|'.join(_COUNTS)})"
_PRECISION = re.compile(
    rf"""
    \b(?: using | taking | assuming | given | rounding | has | have | having     # A clause about
        | (?:is|are|was|were|been)\ (?:rounded|shown|recorded|measured)          # something else,
        | (?:use|take|assume|with)\ (?!{_COUNT})                                 # passed over.
      )\b (?: (?!answer)[^,;:.?] | \.[0-9] )*
    | (?P<count>{_COUNT}) [ -]? (?: decimal[ -]places? | decimals? | d\.?p )\b   # 2 dp
    | (?P<figures>{_COUNT}) [ -]? (?: significant\ (?:figure|digit)s? | s\.f )\b
    | (?: to\ the\ nearest | rounded\ to\ an? ) \ (?: whole\ (?!number) )?
      (?P<size> 0\.[0-9]+ | [a-z]+ ) (?:\ number)?
    """,
    re.VERBOSE,
)


def precision_clash(part: Part, question: Question) -> str:
    """Return what is wrong and how to mend it, or "". A prompt's precision overrides the text's."""
    answer = answer_to(part.expected)
    if not answer.is_rounded:
        return ""
    source, text = "prompt", part.ask
    if not _named_in(text, part):
        source, text = "question", _instructions(question)
    named = _named_in(text, part)
    in_percent = [2] if re.search("per ?cent|%", f"{text} {part.ask}".lower()) else []
    agreeing = [part.places - shift for shift in (0, *in_percent)]
    if not named or any(places in agreeing for places in named.values()):
        return ""
    words, places = named.popitem()
    said = f"the {source} says “{words}”, but the part asks for “{answer.precision()}”"
    if places is None:
        return f"{said}; take that out, or name decimal places and give the part `places`"
    if places < 0:
        rounding = f"`{10**-places} * round(value / {10**-places})`"
        return f"{said}; make the key {rounding} and write `kind: count`, or take that out"
    places += 2 if in_percent and _is_a_share(part) else 0
    return f"{said}; write `places: {places}` on the part, or take that out"


def _instructions(question: Question) -> str:
    """Return the sentences of a question that say how to give the answer to each of its parts."""
    telling = r"\banswers?\b|^round to" if len(question.parts) == 1 else r"\banswers\b"
    sentences = re.split(r"(?<=[.?!])\s+(?=[A-Z(])|\n\s*\n", question.stem)
    return " ".join(sentence for sentence in sentences if re.search(telling, sentence.lower()))


def _named_in(text: str, part: Part) -> dict[str, int | None]:
    """Return each phrase that names a precision, with its places: None for significant figures."""
    units = part.expected.units
    is_scaled = re.search(r"\b(?:thousand|million)s?\b", " ".join(units).lower())
    named: dict[str, int | None] = {}
    for found in _PRECISION.finditer(" ".join(text.lower().split())):
        if count := found["count"]:
            named[found[0]] = int(count) if count.isdigit() else _COUNTS.index(count)
        elif found["figures"]:
            named[found[0]] = None
        elif (size := found["size"]) and not is_scaled:
            if re.fullmatch(unit_pattern(units), size):
                named[found[0]] = 0  # The nearest minute, of an answer in minutes.
            elif size in _PLACES_OF:
                named[found[0]] = _PLACES_OF[size]
    return named


def _is_a_share(part: Part) -> bool:
    """Whether the key must be multiplied by 100 to give a percentage."""
    is_small = all(abs(approximate(x)) <= 1 for x in leaves(part.key) if is_number(x))
    return is_small and PERCENT_UNITS.isdisjoint(part.expected.units)
