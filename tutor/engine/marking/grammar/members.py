"""The members of a set, as people list them: `{1, 2, 4}`, `TV and radio`, `none`."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from tutor.engine.marking.grammar.cursor import Cursor
from tutor.engine.marking.grammar.items import SEPARATOR
from tutor.engine.marking.grammar.phrases import TRAIL, any_of

T = TypeVar("T")

ARE = r"(?:is|are) (?:an? |the )?(?:only )?"  # 1 and 2 are the only outliers

_NO_MEMBERS = any_of(
    ("none", "none of them", "there are none", "nothing", "neither", "empty", "empty set",
     "the empty set", "emptyset", "varnothing"),
)  # fmt: skip
_EMPTY = rf"{_NO_MEMBERS}|\( ?(?:{_NO_MEMBERS})? ?\)|[∅ø]"
_OPENING = r"c?\("  # Braces have become brackets by now, and R writes c(1, 2).
_END = rf"{TRAIL}|$"
_ONLY = any_of(("only", "just"))


def read_members(cursor: Cursor, member: Callable[[], T], name: str, sought: str) -> list[T] | None:
    """Members to the end of the line, in brackets or not.

    `name` is a pattern for the `observations` in `observations {1, 2}`, and `sought` for the
    `outliers` in `no outliers` and `1 and 2 are outliers`.
    """
    are_sought = ARE + sought

    def to_the_end(rule: Callable[[], list[T] | None]) -> list[T] | None:
        found = rule()
        cursor.take(_ONLY)
        cursor.take(are_sought)
        return found if cursor.peek(_END) else None

    def empty() -> list[T] | None:
        return [] if cursor.take(rf"(?:there (?:is|are) )?no {sought}|{_EMPTY}") else None

    def listed() -> list[T]:
        found = [member()]
        while not cursor.peek(rf"{_END}|\)|{_ONLY}|{are_sought}"):
            if not (cursor.take(SEPARATOR) or cursor.after_space):
                raise cursor.stuck()
            if cursor.rest:
                found.append(member())
        return found

    def bracketed() -> list[T] | None:
        cursor.take(name)
        found = listed() if cursor.take(_OPENING) else None
        return found if found and cursor.take(r"\)") else None

    cursor.take(_ONLY)
    for rule in (empty, bracketed, listed):
        if (found := cursor.attempt(partial(to_the_end, rule))) is not None:
            return found
    return None
