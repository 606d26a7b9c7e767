"""Matches a typed word loosely to known ones, from the surest match to a mere suggestion.

A start or a typo is sure enough to act on. The `nearest` word is only ever offered.
"""

from collections.abc import Iterable
from difflib import SequenceMatcher

SHORTEST_START = 3
_SHORTEST_WITH_A_TYPO = 4  # One typo turns a shorter word into too many others.
_LONGEST_COMPARED = 60
_SOMEWHAT_ALIKE = 0.6
_MUCH_ALIKE = 0.75


def is_start_of(typed: str, word: str, shortest: int = SHORTEST_START) -> bool:
    """Whether `typed` is the first few letters of `word`, or all of them."""
    return len(typed) >= shortest and word.startswith(typed)


def is_typo_for(typed: str, word: str) -> bool:
    """Whether two neighbours are swapped or, past the first, one letter is lost, added or wrong.

    >>> [is_typo_for(typed, "hint") for typed in ("ihnt", "hnt", "hunt", "mint")]
    [True, True, True, False]
    """
    if len(word) < _SHORTEST_WITH_A_TYPO:
        return False
    same = 0
    while same < min(len(typed), len(word)) and typed[same] == word[same]:
        same += 1
    typed, word = typed[same:], word[same:]
    is_swapped = typed[:2] == word[:2][::-1] and typed[2:] == word[2:]
    is_one_off = typed[1:] == word or word[1:] in (typed, typed[1:])
    return is_swapped or (same > 0 and is_one_off)


def stands_for(typed: str, word: str) -> bool:
    """Whether `typed` is `word`, a start of it or a typo for it."""
    return typed == word or is_start_of(typed, word) or is_typo_for(typed, word)


def likeness(typed: str, word: str) -> float:
    """The share of their letters that two words have in common, in order: from 0 to 1."""
    return SequenceMatcher(None, word, typed[:_LONGEST_COMPARED]).ratio()


def nearest(typed: str, known: Iterable[str]) -> str:
    """The known word to offer in "did you mean", in any case; or "" if none is near.

    >>> nearest("Ginni", ["gain", "gini"]), nearest("solution", ["question"])
    ('gini', '')
    """
    typed = typed.lower()
    near = [word for word in sorted(known) if _is_near(typed, word.lower())]
    return max(reversed(near), key=lambda word: likeness(typed, word.lower()), default="")


def _is_near(typed: str, word: str) -> bool:
    """Much alike, begun alike or, as short words are never much alike, jumbled or a letter out."""
    alike = likeness(typed, word)
    if alike < _SOMEWHAT_ALIKE:
        return False
    if alike >= _MUCH_ALIKE or word.startswith(typed[:SHORTEST_START]):
        return True
    if len(typed) != len(word):
        return False
    differing = sum(ours != theirs for ours, theirs in zip(typed, word, strict=True))
    return sorted(typed) == sorted(word) or differing == 1
