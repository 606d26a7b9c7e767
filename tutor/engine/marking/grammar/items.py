"""Several values in a line: a list's items, which labels put in order, or a set's members."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from tutor.engine.formulas.display import listing
from tutor.engine.formulas.words import is_start_of
from tutor.engine.marking.grammar.cursor import Cursor
from tutor.engine.marking.grammar.lines import IS, WORD, skip_dash
from tutor.engine.marking.grammar.numerals import STARTS_NUMERAL
from tutor.engine.marking.grammar.phrases import DENIAL, SHORTEST_STEM, TRAIL, WORD_ENDS, any_of
from tutor.engine.marking.grammar.spelling import GREEK, full_size, name_pattern
from tutor.engine.marking.verdicts import Unclear

T = TypeVar("T")
Labels: TypeAlias = Sequence[Sequence[str]]  # For each item, the names that it goes by.

SEPARATOR = rf"[,;] ?(?:and{WORD_ENDS})?|and{WORD_ENDS}|&"
_AFTER_LABEL = rf"{IS}|- "
_LABEL_WORD = rf"(?!{any_of(('and', 'is', 'to'))}){WORD}"
_ANY_LABEL = rf"{_LABEL_WORD}(?: {_LABEL_WORD})*(?: [0-9]+(?= ?[=:]))?(?:\([\w' |=-]*\))?"
_NUMBERED = re.compile(r"(\D+?)[ _(]*([0-9]+)\)?")  # p1, p_1, leaf 1
_NUMBERED_CLASS = re.compile(r"class[ _]?([0-9]+)")

ARE = r"(?:is|are) (?:an? |the )?(?:only )?"  # 1 and 2 are the only outliers
_NO_MEMBERS = any_of(
    ("none", "none of them", "there are none", "nothing", "neither", "empty", "empty set",
     "the empty set", "emptyset", "varnothing"),
)  # fmt: skip
_EMPTY = rf"{_NO_MEMBERS}|\( ?(?:{_NO_MEMBERS})? ?\)|[∅ø]"
_OPENING = r"c?\("  # Braces have become brackets by now, and R writes c(1, 2).
_END = rf"{TRAIL}|$"
_ONLY = any_of(("only", "just"))


class Item(NamedTuple, Generic[T]):
    label: str  # As typed; empty if there was none.
    value: T


class Labelling:
    """Reads a question's labels in a line. `unit` is a pattern for what the items count."""

    def __init__(self, labels: Labels, unit: str = "(?!)") -> None:
        self._labels = labels
        self._unit = unit
        self._patterns = [_label_pattern(names) for names in labels]

    def items(self, cursor: Cursor, value: Callable[[], T], separator: str) -> list[Item[T]]:
        """Values apart, each perhaps with a label before or after it."""
        found = [self.item(cursor, value)]
        while cursor.rest and not cursor.peek(rf"{TRAIL}|\)"):
            if not (cursor.take(separator) or cursor.after_space):
                raise cursor.stuck()
            if cursor.rest:
                found.append(self.item(cursor, value))
        return found

    def item(self, cursor: Cursor, value: Callable[[], T], label_after: bool = True) -> Item[T]:
        if item := cursor.attempt(lambda: self._labelled(cursor, value, self._known(cursor))):
            return item
        if (bare := cursor.attempt(value)) is not None:
            label = cursor.attempt(lambda: self._label_after(cursor)) if label_after else ""
            return Item(label or "", bare)
        if item := self._labelled(cursor, value, self.label(cursor)):
            return item
        raise cursor.stuck()

    def _labelled(self, cursor: Cursor, value: Callable[[], T], label: str) -> Item[T] | None:
        if not label:
            return None
        cursor.skip_all(self._unit)
        cursor.take(_AFTER_LABEL)
        skip_dash(cursor)
        return Item(label, value())

    def _label_after(self, cursor: Cursor) -> str | None:
        if cursor.peek(rf"{TRAIL}|{SEPARATOR}"):
            return None
        cursor.take(rf"for{WORD_ENDS}")
        bracketed = cursor.take(r"\(")
        label = self.label(cursor)
        cursor.skip_all(self._unit)
        if (bracketed and not cursor.take(r"\)")) or cursor.peek(IS):
            return None
        return label or None

    def heading(self, cursor: Cursor, separator: str) -> list[str] | None:
        """Labels that all come first, as in `w1:w0 =` or `(yes, no) =`."""
        bracketed = cursor.take(r"\(")
        labels = [self.label(cursor)]
        while labels[-1] and cursor.take(separator):
            labels.append(self.label(cursor))
        closed = not bracketed or cursor.take(r"\)")
        return labels if len(labels) > 1 and all(labels) and closed and cursor.take(IS) else None

    def _known(self, cursor: Cursor) -> str:
        matches = filter(None, map(cursor.peek, self._patterns))
        if longest := max(matches, key=re.Match.end, default=None):
            cursor.take(longest.re.pattern)
        return longest[0] if longest else ""

    def label(self, cursor: Cursor) -> str:
        """One of the question's labels or else any name, which `in_order` may yet refuse."""
        if known := self._known(cursor):
            return known
        if cursor.peek(STARTS_NUMERAL) or not (other := cursor.take(_ANY_LABEL)):
            return ""
        if DENIAL.search(other[0]):
            raise Unclear("Give one number for each item.")
        return other[0]

    def is_mentioned_in(self, name: str) -> bool:
        return any(re.search(rf"\b{pattern}", name) for pattern in self._patterns)

    def in_order(self, items: Sequence[Item[T]]) -> list[T]:
        """The values in the question's order, which depends on their labels alone."""
        typed = [item.label for item in items]
        places = self._by_name(typed) or self._by_number(typed)
        if places is None:
            known = listing([names[0] for names in self._labels])
            advice = f"Use the labels {known}, or give" if known else "Give"
            raise Unclear(f"I can't match those labels. {advice} just the numbers, in order.")
        return [items[places.index(place)].value for place in range(len(items))]

    def _by_name(self, typed: list[str]) -> list[int] | None:
        named: dict[int, int] = {}
        for index, label in enumerate(typed):
            if label:
                if (place := self._place_of(label)) is None or place in named.values():
                    return None
                named[index] = place
        free = [place for place in range(len(typed)) if place not in named.values()]
        if len(free) > 1 and any(index != place for index, place in named.items()):
            return None
        return [named[index] if index in named else free.pop(0) for index in range(len(typed))]

    def _place_of(self, label: str) -> int | None:
        whole = [i for i, pattern in enumerate(self._patterns) if re.fullmatch(pattern, label)]
        stem = label.removesuffix("s")
        begun = [
            index
            for index, names in enumerate(self._labels)
            if any(is_start_of(stem, name.casefold(), SHORTEST_STEM) for name in names)
        ]
        places = whole or begun
        return places[0] if len(places) == 1 else None

    def _by_number(self, typed: list[str]) -> list[int] | None:
        """Labels such as p1, p2, p3 count the items, unless the question numbers them otherwise."""
        found = [_NUMBERED.fullmatch(full_size(label)) for label in typed]
        numbers = [int(match[2]) for match in found if match]
        if len({match[1] for match in found if match}) != 1:
            return None
        for position, names in enumerate(self._labels, 1):
            if any(int(n) != position for name in names for n in re.findall("[0-9]+", name)):
                return None
        counts = sorted(numbers) == list(range(1, len(typed) + 1))
        return [number - 1 for number in numbers] if counts else None


def _label_pattern(names: Sequence[str]) -> str:
    """The ways to type a label: yes, P(yes), P(y = yes), p_yes, δ_yes(x), class yes."""
    name = f"(?:{'|'.join(map(name_pattern, sorted(names, key=len, reverse=True)))})s?"
    called = rf"[^\W\d_]+_?\((?:[a-z]+ ?= ?)?{name}\)"
    lead = rf"[^\W\d_]+_|(?:{GREEK}) ?|class |the "
    classes = filter(None, (_NUMBERED_CLASS.fullmatch(x.casefold()) for x in names))
    ways = "|".join([called, f"(?:{lead})?{name}", *(_symbol_pattern(x[1]) for x in classes)])
    return rf"(?!no[nt]?[_(])(?:{ways})(?:\([a-z]\))?(?![\w'])"


def _symbol_pattern(number: str) -> str:
    """Any letter with a class's number: w1, p_1, π₁, P(1), P(y = 1)."""
    called = rf"_?\((?:[a-z]+ ?= ?)?{number}\)"
    return rf"(?:[a-z]|{GREEK})(?:{name_pattern(number)}|{called})"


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
