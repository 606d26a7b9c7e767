"""The phrases of a text that name the precision of its answer: "to the nearest cent", "2 dp"."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

_COUNTS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905
_COUNT = rf"(?<![\w.])([0-9]{{1,2}}|{'|'.join(_COUNTS)})[ -]?"
_PLACES = re.compile(  # 2 dp, two decimals
    rf"{_COUNT}(?:decimal[ -](?:place|digit|point)s?|decimals?|d\.?p|places? of decimals)\b"
    rf"|(?<=to ){_COUNT}places?\b"
)
_FIGURES = re.compile(rf"{_COUNT}(?:significant (?:figure|digit)s?|sig\.? figs?|s\.f)\b")  # 3 s.f.
_NEAREST = re.compile(  # to the nearest cent
    r"to the nearest (?:whole (?!number))?"
    r"(whole number|per cent|ten[ -]thousandth|[$£€]?[0-9](?:[0-9,.]*[0-9])?%?|%|[a-z]+)"
)
_WHOLE = re.compile(  # round it to a whole number
    r"round(?:ed)?(?: \w+){0,3} to (?:a whole number|an integer)"
)
_ASKING = r"what|how|find|give|compute|calculate|estimate|report|state|work out"
_NEW_CLAUSE = re.compile(  # The comma, or the `what`, in "Using z, what is the probability?"
    rf"[,;:.?!] |\b(?:{_ASKING})\b"
)
_OF_SOMETHING_ELSE = re.compile(  # What leads up to the precision of z, or of the data.
    r"\b(?:us(?:e|ing)|tak(?:e|ing)|assum(?:e|ing)|given|rounding|with) (?!to |it |up to ).*"
    r"(?:rounded|\b[a-z]\*? to|values? to|scores? to) "
    r"|\b(?:is|are|was|were|been) (?:rounded|given|shown|recorded|measured) "
    r"|\b(?:have|has|having) (?:exactly |only |at least |at most |more than )?$"
)
_OPENING = re.compile(r"(?:rounded |to )*")  # How a phrase may start.
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z(])|\n\s*\n")  # Not the stops in "2 d.p. here".
_INSTRUCTION = re.compile(  # Give your answer …; Round to …
    r"\b(?:answers?|your results?)\b|^\(?round (?:it |off )?to\b"
)
_FOR_EVERY_PART = re.compile(  # Give your answers …
    r"\banswers\b|\b(?:each|every) (?:answer|part)\b"
)


class Figures(NamedTuple):
    """So many significant figures."""

    words: str


class Places(NamedTuple):
    """So many decimal places. Tens are −1, hundreds −2, and so on."""

    words: str
    places: int


class Nearest(NamedTuple):
    """To the nearest `size`, which may turn out to be no size at all, as `centroid` isn't."""

    words: str
    size: str


Phrase: TypeAlias = Figures | Places | Nearest


def phrases_in(prompt: str) -> Iterator[Phrase]:
    text = " ".join(prompt.lower().split())
    for found in _about_the_answer(_FIGURES, text):
        yield Figures(found[0])
    for found in _about_the_answer(_WHOLE, text):
        yield Places(found[0], 0)
    for found in _about_the_answer(_PLACES, text):
        count = found[1] or found[2]
        yield Places(found[0], int(count) if count.isdigit() else _COUNTS.index(count))
    for found in _about_the_answer(_NEAREST, text):
        yield Nearest(found[0], found[1])


def instructions_in(question: str, has_one_part: bool) -> str:
    """The sentences of a question's text that say how to answer, and don't describe its data.

    Among several parts, a sentence counts only if it is plainly about them all.
    """
    telling = _INSTRUCTION if has_one_part else _FOR_EVERY_PART
    sentences = (sentence.strip() for sentence in _SENTENCE_END.split(question))
    return " ".join(sentence for sentence in sentences if telling.search(sentence.lower()))


def _about_the_answer(phrase: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    for found in phrase.finditer(text):
        lead = _clause_before(found)
        if "answer" in lead or not _OF_SOMETHING_ELSE.search(lead):
            yield found


def _clause_before(found: re.Match[str]) -> str:
    """The words that lead up to a phrase, with its own "rounded to"."""
    opening = _OPENING.match(found.string, found.start())
    assert opening
    return _NEW_CLAUSE.split(found.string[: opening.end()])[-1]
