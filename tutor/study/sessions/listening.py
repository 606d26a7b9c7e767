"""What a line that isn't an answer asks for. The phrasings are in phrasings.yaml."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeAlias, TypeVar

import yaml

from tutor.engine.marking.marker import is_readable
from tutor.engine.marking.verdicts import Expected

T = TypeVar("T")
Words: TypeAlias = tuple[str, ...]

_ANY = "*"
_STEP_NUMBER = "#"
_LABELLED = re.compile(
    r"^\s*[-−.(]?[0-9]|[=:]"
)  # 7 lost, or formula = 2p: an answer with its name.
_MOST_WORDS = 30
_SHORTEST_MENDED = 4  # One slip turns a shorter word into too many others.
_PUNCTUATION = '?!.,;:"“”‘`…'
_NO_APOSTROPHES = str.maketrans("", "", "'’")


class Wish(StrEnum):
    HINT = auto()
    STEPS = auto()
    SKIP = auto()
    REVEAL = auto()
    STUCK = auto()
    WHY = auto()
    EXPLAIN = auto()
    DEFINE = auto()
    LEARN = auto()
    EXAMPLE = auto()
    FORMULAS = auto()
    REPEAT = auto()
    HARDER = auto()
    EASIER = auto()
    TOPIC = auto()
    UNDO = auto()
    NEXT = auto()
    SUMMARY = auto()
    HELP = auto()
    QUIT = auto()
    FINISH = auto()
    BACK = auto()
    GO = auto()
    FLAG = auto()
    LIST = auto()


class Reply(StrEnum):
    """What a learner may say in place of a value, when asked how they reached an answer."""

    YES = auto()
    FIRST = auto()
    SECOND = auto()
    NO = auto()
    NOT_WORKED = auto()
    GUESSED = auto()


# What may be asked of a number. In any other request, a number might be the learner's answer.
_ABOUT_NUMBERS = (Wish.WHY, Wish.EXPLAIN, Wish.DEFINE, Wish.GO)
_HARMLESS = (Wish.STUCK, Wish.LEARN, Wish.EXAMPLE, Wish.FORMULAS, Wish.TOPIC)
# These can't be taken back, so a typing slip is allowed for only in their own names.
_FINAL = (Wish.QUIT, Wish.FINISH, Wish.SKIP, Wish.REVEAL, Wish.UNDO, Wish.NEXT)


@dataclass(frozen=True)
class Request:
    wish: Wish
    about: str = ""  # The words that the phrasing leaves open: the `gini` in `what is gini`.
    is_by_name: bool = False  # It opens with the command itself, rightly spelt.
    is_misspelt: bool = False  # It opens with the command, but for a typing slip.
    has_stray_number: bool = False  # As in `not sure, 0.5`.


@dataclass(frozen=True)
class _Phrasings:
    fillers: frozenset[str]
    openers: frozenset[str]
    wishes: list[tuple[Wish, Words]]
    replies: list[tuple[Reply, Words]]
    vocabulary: dict[str, None]


@cache
def _phrasings() -> _Phrasings:
    text = Path(__file__).with_name("phrasings.yaml").read_text(encoding="utf-8")
    written = yaml.load(text, yaml.BaseLoader)
    fillers = frozenset(written["fillers"])
    groups = (group for entry in written["wishes"] for group in entry.items())
    wishes = [(Wish(name), _words(x, fillers)) for name, own in groups for x in own]
    replies = [(Reply(n), _words(x, fillers)) for n, own in written["replies"].items() for x in own]
    vocabulary = dict.fromkeys(word for _, words in (*wishes, *replies) for word in words)
    return _Phrasings(fillers, frozenset(written["openers"]), wishes, replies, vocabulary)


def _words(line: str, fillers: Collection[str]) -> Words:
    pieces = line.lower().translate(_NO_APOSTROPHES).replace(", ", " ").split()
    words = (piece.rstrip(_PUNCTUATION).lstrip(_PUNCTUATION.replace(".", "")) for piece in pieces)
    return tuple(word for word in words if word and word not in fillers)


def is_slip_for(typed: str, word: str) -> bool:
    """Whether two neighbours are swapped or, past the first, one letter is lost, added or wrong."""
    if len(word) < _SHORTEST_MENDED:
        return False
    same = 0
    while same < min(len(typed), len(word)) and typed[same] == word[same]:
        same += 1
    typed, word = typed[same:], word[same:]
    is_swapped = typed[:2] == word[:2][::-1] and typed[2:] == word[2:]
    is_one_off = typed[1:] == word or word[1:] in (typed, typed[1:])
    return is_swapped or (same > 0 and is_one_off)


def _meant(typed: str, with_slips: bool) -> Collection[str]:
    """The words of the phrasings that a typed word may stand for."""
    vocabulary = _phrasings().vocabulary
    if typed.isdigit() and len(typed) <= 3:
        return (typed, _STEP_NUMBER)
    if typed in vocabulary or not (with_slips and typed.isalpha()):
        return (typed,)
    return [word for word in vocabulary if is_slip_for(typed, word)]


def _left_open(phrasing: Words, words: Words, meant: list[Collection[str]]) -> list[Words] | None:
    """The words that each * or # of a phrasing stands for; None if it doesn't fit."""
    if not phrasing:
        return None if words else []
    first, others = phrasing[0], phrasing[1:]
    if first != _ANY and not (words and first in meant[0]):
        return None
    for taken in range(len(words) + 1) if first == _ANY else [1]:
        if (rest := _left_open(others, words[taken:], meant[taken:])) is not None:
            return [words[:taken], *rest] if first in (_ANY, _STEP_NUMBER) else rest
    return None


def _fitting(
    phrasings: list[tuple[T, Words]], words: Words, with_slips: bool
) -> Iterator[tuple[T, Words, str]]:
    """Each phrasing that fits, with its meaning and what it is about."""
    if not 0 < len(words) <= _MOST_WORDS:
        return
    meant = [_meant(word, with_slips) for word in words]
    for meaning, phrasing in phrasings:
        if (gaps := _left_open(phrasing, words, meant)) is not None:
            if phrasing[0] == _ANY:  # What leads up to a phrasing is its subject least often.
                gaps = [*gaps[1:], gaps[0]]
            yield meaning, phrasing, " ".join(next(filter(None, gaps), ()))


def _requests(words: Words, with_slips: bool) -> Iterator[Request]:
    has_number = any(word.lstrip("(.-−")[:1].isdigit() for word in words)
    for wish, phrasing, about in _fitting(_phrasings().wishes, words, with_slips):
        is_stray = has_number and wish not in _ABOUT_NUMBERS
        if phrasing in ((wish,), (wish, _ANY)):
            yield Request(wish, about, is_by_name=words[0] == wish, is_misspelt=words[0] != wish)
        elif not (with_slips and wish in _FINAL) and (not is_stray or wish in _HARMLESS):
            yield Request(wish, about, has_stray_number=is_stray)


@lru_cache(maxsize=8)  # The toolbar asks again at every redraw.
def request_in(line: str, among: frozenset[Wish] = frozenset(Wish)) -> Request | None:
    if line.strip() == "?":
        return Request(Wish.HELP, is_by_name=True)
    if not any(map(str.isalpha, line)):
        return Request(Wish.STUCK) if set(line.strip()) == {"?"} else None
    words = _words(line, _phrasings().fillers)
    while len(words) > 1 and words[0] in _phrasings().openers:
        words = words[1:]
    for with_slips in (False, True):
        if found := [request for request in _requests(words, with_slips) if request.wish in among]:
            return next((request for request in found if request.is_by_name), found[0])
    return None


def is_an_answer(line: str, expected: Expected, request: Request | None) -> bool:
    """Whether a line is to be marked, given what it might otherwise ask for."""
    if line.strip().lower() in map(str.lower, expected.options):
        return True
    if request is None:
        return is_readable(line, expected)
    # A sentence can read as a number with a name in front: `what is 12/25`, `I forgot why it is 2`.
    may_be_both = expected.options or expected.symbols or _LABELLED.search(line)
    return bool(may_be_both) and not request.is_by_name and is_readable(line, expected)


def reply_in(line: str) -> Reply | None:
    words = _words(line, _phrasings().fillers)
    fitting = (_fitting(_phrasings().replies, words, with_slips) for with_slips in (False, True))
    return next((reply for found in fitting for reply, _, _ in found), None)
