"""A formula as a learner types it, to nodes.

This reads the calls and lists. The arithmetic between them goes to the calculator's grammar, with a
stand-in for each call. What only templates have, such as `if` and `for`, goes to their parser.
"""

import re
from collections.abc import Callable
from contextlib import suppress

from tutor.engine.content.expressions import as_written
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.functions import CONSTANTS, LOG_BASES
from tutor.engine.formulas.misprints import check_commas
from tutor.engine.formulas.parser import KEYWORDS, MAX_FORMULA, parse
from tutor.engine.formulas.syntax import Call, Items, Name, Node, check_depth, with_children
from tutor.engine.marking.verdicts import Unclear, Unreadable
from tutor.engine.templates.library import Library
from tutor.homework.solve.brackets import (
    QUOTED,
    Group,
    Pieces,
    entries_in,
    in_pieces,
    split_at,
    text_of,
)
from tutor.homework.solve.expressions import Expression, read_line, read_value
from tutor.homework.solve.problems import meanings_of, usual_name

_WORD = r"(?<![\\A-Za-z_])[^\W\d¼-¾⅐-⅞⁰¹²³⁴-⁹]\w*"
_LAST_WORD = re.compile(rf"({_WORD})\s*$")
_CALLED = re.compile(rf"({_WORD})\s*\(")
_CALL_AS_A_NAME = re.compile(r"([^\W\d]{2,})\([^=]*[0-9],[^=]*\) *=")  # gni(8, 12) = 0.5
_ON_THE_CALCULATOR = {*LOG_BASES, *CONSTANTS, "log", "sqrt", "exp", "abs", "max", "min"}
_ONLY_IN_TEMPLATES = re.compile(rf"{QUOTED}|[<>≤≥]|[=!]=|\b(?:if|for|not)\b")
_SQUARE_LIST = re.compile(r"\[[^\]]*,|^\s*\[[^\]]*\]\s*$")  # [8,12] is never 8.12.
_STAND_IN = "ǂ"  # A letter to both parsers, and in nobody's formula.


class LooseFormula:
    """Also reads (8, 12), {fraud: 8, honest: 12}, 8 fraud and 1 − 0.3². Raises FormulaError."""

    def __init__(self, source: str, library: Library) -> None:
        if len(source) > MAX_FORMULA:
            raise LimitError(f"a formula may have {MAX_FORMULA} characters")
        self.notes: list[str] = []  # How any arithmetic with two readings was read.
        self._library = library
        self._calls: dict[Group, Node] = {}  # Each is read once, whichever parser gets it.
        self._lists: dict[Group, Node | None] = {}
        self.node = self._line(source.strip())
        check_depth(self.node)

    def _line(self, source: str) -> Node:
        if self._may_be_arithmetic(source):
            try:
                return self._noted(source, read_line(source), _StandIns())
            except Unreadable:
                pass
            except Unclear as doubt:
                with suppress(FormulaError):
                    return self._calls_and_lists(source)
                raise _refusal(source, doubt) from None
        return self._calls_and_lists(source)

    def _may_be_arithmetic(self, source: str) -> bool:
        """Whether a line may go to the calculator whole, which would take a call for a name."""
        if (named := _CALL_AS_A_NAME.match(source)) and named[1] not in _ON_THE_CALCULATOR:
            return False
        has_call = any(map(self._is_bank_call, _CALLED.findall(source)))
        return not (has_call or _SQUARE_LIST.search(source) or self._is_for_templates(source))

    def _calls_and_lists(self, source: str) -> Node:
        check_commas(source)
        pieces = in_pieces(source.removeprefix("="))
        if "=" in pieces:
            raise FormulaError(
                f"can't read `{source[:200]}`: give just the formula, with no = outside its "
                "brackets; an answer of your own is given separately"
            )
        return self._value(pieces)

    def _is_bank_call(self, word: str) -> bool:
        """Whether this names a method or function that the calculator lacks."""
        if word.casefold() in _ON_THE_CALCULATOR:
            return False
        library = self._library
        return usual_name(word, library) in library.names or bool(meanings_of(word, library))

    def _is_for_templates(self, text: str) -> bool:
        has_data = not self._library.data.keys().isdisjoint(re.findall(_WORD, text))
        return has_data or bool(_ONLY_IN_TEMPLATES.search(text))

    def _value(self, pieces: Pieces) -> Node:
        source = text_of(pieces)
        if not source:
            raise FormulaError("a value is missing; check the commas and brackets")
        if len(terms := split_at(":", pieces)) > 1:
            return Call("ratio", tuple(map(self._value, terms)))
        solid = [piece for piece in pieces if str(piece).strip()]
        if len(solid) == 1 and isinstance(group := solid[0], Group):
            if (node := self._list(group)) is not None:
                return node
            inside = self._value(group.items[0])
            return inside if group.opener == "(" else Items((inside,))
        stand_ins = _StandIns()
        text = self._spelt(pieces, stand_ins, self._is_bank_call)
        if stand_ins.has_list or self._is_for_templates(text):
            return self._as_in_templates(pieces)
        try:
            return self._noted(source, read_value(text, stand_ins.nodes), stand_ins)
        except Unclear as doubt:
            try:
                return self._as_in_templates(pieces)
            except _Unparsed:
                raise _refusal(source, doubt) from None

    def _noted(self, source: str, found: Expression, stand_ins: "_StandIns") -> Node:
        if found.has_other_reading:
            written = as_written(found.node)
            self.notes.append(f"I read {source} as {stand_ins.as_typed(written)}.")
        return stand_ins.put_back(found.node)

    def _as_in_templates(self, pieces: Pieces) -> Node:
        stand_ins = _StandIns()
        text = self._spelt(pieces, stand_ins, lambda word: word not in KEYWORDS)
        try:
            return stand_ins.put_back(parse(text.strip()))
        except FormulaError as error:
            raise _Unparsed(stand_ins.as_typed(str(error))) from None

    def _spelt(self, pieces: Pieces, stand_ins: "_StandIns", is_call: Callable[[str], bool]) -> str:
        """The text, with a stand-in for each call and list."""
        text = ""
        for piece in pieces:
            if isinstance(piece, str):
                text += piece
                continue
            word = _LAST_WORD.search(text)
            follows_a_name = word is not None and word[1] not in KEYWORDS
            if word and piece.opener == "(" and is_call(word[1]):
                call = self._call(word[1], piece)
                text = text[: word.start()] + stand_ins.add(call, f"{word[0]}{piece}")
            elif piece.opener == "[" and stand_ins.ends(text):  # An index, as in sort(row)[0].
                stand_ins.has_list = True
                text += self._bracketed(piece, stand_ins, is_call)
            elif not follows_a_name and (node := self._list(piece)) is not None:
                stand_ins.has_list = True
                text += stand_ins.add(node, str(piece))
            else:
                text += self._bracketed(piece, stand_ins, is_call)
        return text

    def _bracketed(
        self, group: Group, stand_ins: "_StandIns", is_call: Callable[[str], bool]
    ) -> str:
        return str(Group(group.opener, [[self._spelt(x, stand_ins, is_call)] for x in group.items]))

    def _call(self, name: str, group: Group) -> Node:
        if group not in self._calls:
            entries = entries_in(group, is_a_call=True)
            labels = [entry.label for entry in entries if entry.label]
            if twice := [label for label in labels if labels.count(label) > 1]:
                raise FormulaError(f"`{twice[0]}` is given twice; keep one")
            unnamed = tuple(self._value(value) for label, value in entries if not label)
            named = tuple((label, self._value(value)) for label, value in entries if label)
            self._calls[group] = Call(name, unnamed, named)
        return self._calls[group]

    def _list(self, group: Group) -> Node | None:
        """The list that these brackets hold. None if they hold one value, and may only group it."""
        if group not in self._lists:
            self._lists[group] = self._read_list(group)
        return self._lists[group]

    def _read_list(self, group: Group) -> Node | None:
        entries = entries_in(group)
        labels = tuple(entry.label for entry in entries if entry.label)
        if len(entries) == 1 and not labels:
            words = (x for x in entries[0].value if isinstance(x, str) and x[0] not in "\"'")
            if not any(re.search(r"\bfor\b", x) for x in words):
                return None
            return self._as_in_templates(["[", *entries[0].value, "]"])
        if 0 < len(labels) < len(entries):
            raise FormulaError(f"`{labels[0]}` has a name, but not all its list; name all or none")
        return Items(tuple(self._value(entry.value) for entry in entries), labels)


class _Unparsed(FormulaError):
    """The templates' parser can't read a value."""


class _StandIns:
    """The calls and lists of one value, which go round a parser as names."""

    def __init__(self) -> None:
        self.nodes: dict[str, Node] = {}
        self.has_list = False  # The calculator would take (8, 12)(9, 1) for a product.
        self._typed: dict[str, str] = {}

    def add(self, node: Node, typed: str) -> str:
        name = f"{_STAND_IN}{len(self.nodes)}"
        self.nodes[name], self._typed[name] = node, typed
        return f"({name})"

    def ends(self, text: str) -> bool:
        return text.rstrip().endswith(tuple(f"({name})" for name in self.nodes))

    def put_back(self, node: Node) -> Node:
        if isinstance(node, Name):
            return self.nodes.get(node.name, node)
        if isinstance(node, Call) and node.name in self.nodes:
            raise FormulaError(f"write a comma or a sign after `{self._typed[node.name]}`")
        return with_children(node, self.put_back)

    def as_typed(self, text: str) -> str:
        name = rf"{_STAND_IN}[0-9]+"
        return re.sub(rf"\(({name})\)|({name})", lambda x: self._typed.get(x[1] or x[2], ""), text)


def _refusal(source: str, doubt: Unclear) -> FormulaError:
    mend = str(doubt).rstrip(".")
    if isinstance(doubt, Unreadable):
        mend = "write a number or a sum with no units, a comma between values, and = after a name"
    return FormulaError(f"can't read `{source[:200]}`: {mend[:1].lower()}{mend[1:]}")
