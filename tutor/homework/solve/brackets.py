"""A typed call taken apart at its brackets and commas, and the names given to its values."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.syntax import MAX_DEPTH
from tutor.homework.solve.expressions import is_arithmetic

Pieces: TypeAlias = list["str | Group"]  # Text, and the brackets within it.

QUOTED = r""""[^"]*"|'[^']*'"""

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_PIECE = re.compile(rf"""{QUOTED}|\\,|[<>=!]=|[^()\[\]{{}},:=<>!\\"']+|.""", re.DOTALL)
_WORDS = re.compile(rf"{QUOTED}|[$\\|]*[^\W\d¼-¾⅐-⅞][\w {{}}|$\u0302-]*")  # not spam, w_{0}
_NUMBER = r"(?:(?:0|[1-9][0-9]*)(?:\.[0-9]+)?|\.[0-9]+)%?"  # 12.5, but not the 000 of 2 000
_SPACED = re.compile(rf"-?{_NUMBER}(?:\s+-?{_NUMBER})+")  # 8 12, or 5 -2
_COUNT_OF = re.compile(  # 8 fraud, 12 class 0
    rf"(?P<count>{_NUMBER}) +(?P<label>[Cc]lass ?[0-9]+|[^\W\d_][^\W\d]*(?: [^\W\d]+)*)"
)


@dataclass(eq=False)
class Group:
    """A pair of brackets, and the items between its commas."""

    opener: str
    items: list[Pieces] = field(default_factory=lambda: [[]])

    def __str__(self) -> str:
        inside = ",".join("".join(map(str, item)) for item in self.items)
        return f"{self.opener}{inside}{_CLOSERS[self.opener]}"


class Entry(NamedTuple):
    label: str  # Empty if it has none.
    value: Pieces


def text_of(pieces: Pieces) -> str:
    return "".join(map(str, pieces)).strip()


def in_pieces(source: str) -> Pieces:
    """A line with its brackets paired. Raises FormulaError if they don't pair up."""
    line: Pieces = []
    groups: list[Group] = []
    unpaired = FormulaError(f"can't read `{source[:200]}`: its brackets don't pair up")
    for piece in _PIECE.findall(source):
        item = groups[-1].items[-1] if groups else line
        if piece in _CLOSERS:
            groups.append(Group(piece))
            item.append(groups[-1])
            if len(groups) > MAX_DEPTH // 2:
                raise LimitError(f"brackets may nest {MAX_DEPTH // 2} deep")
        elif piece in _CLOSERS.values():
            if not groups or piece != _CLOSERS[groups.pop().opener]:
                raise unpaired
        elif piece == "," and groups:
            groups[-1].items.append([])
        else:
            item.append(piece)
    if groups:
        raise unpaired
    return line


def split_at(sign: str, pieces: Pieces) -> list[Pieces]:
    """The stretches between each `=`, or each `:`, that no bracket holds."""
    cuts = [-1, *(index for index, piece in enumerate(pieces) if piece == sign), len(pieces)]
    return [pieces[start + 1 : end] for start, end in pairwise(cuts)]


def entries_in(group: Group, is_a_call: bool = False) -> list[Entry]:
    """Each value in a pair of brackets, with its name."""
    items = group.items if text_of(group.items[-1]) else group.items[:-1]
    if len(items) == 1 and _SPACED.fullmatch(text := text_of(items[0])):
        is_a_difference = group.opener == "(" and not is_a_call and "-" in text
        if not is_a_difference:
            return [Entry("", [number]) for number in text.split()]
    entries = [entry for item in items for entry in _entries(item, group.opener)]
    unnamed = [text_of(value) for label, value in entries if not label]
    counted = [found for text in unnamed if (found := _COUNT_OF.fullmatch(text))]
    if len(counted) == len(unnamed) > 1 and not all(map(is_arithmetic, unnamed)):
        named = [entry for entry in entries if entry.label]
        return [*(Entry(found["label"], [found["count"]]) for found in counted), *named]
    return entries


def _entries(item: Pieces, opener: str) -> list[Entry]:
    """One entry as a rule, but `w1:w0 = 9:1` holds two, and so does `(8, 12) (2, 78)`."""
    solid = [piece for piece in item if str(piece).strip()]
    lists = [x for x in solid if isinstance(x, Group) and _has_several(x)]
    if len(solid) == len(lists) > 1:
        return [Entry("", [group]) for group in lists]
    name, *rest = split_at("=", item)
    if rest and text_of(name):
        value = item[len(name) + 1 :]
        names, terms = split_at(":", name), split_at(":", value)
        if len(names) == len(terms) > 1:
            return [Entry(_label(x), term) for x, term in zip(names, terms, strict=True)]
        if len(names) == 1:
            return [Entry(_label(name), value)]
    name, *rest = split_at(":", item)
    if rest and (opener == "{" or _WORDS.fullmatch(text_of(name))):  # Or it starts a ratio.
        return [Entry(_label(name), item[len(name) + 1 :])]
    return [Entry("", item)]


def _has_several(group: Group) -> bool:
    text = text_of(group.items[0])
    return len(group.items) > 1 or ("-" not in text and bool(_SPACED.fullmatch(text)))


def _label(pieces: Pieces) -> str:
    text = text_of(pieces)
    return (text[1:-1] if re.fullmatch(QUOTED, text) else text).strip()
