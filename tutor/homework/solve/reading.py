"""Reads a formula as a learner types it, into the nodes that templates use.

Only its calls and lists are read here. Each gives way to a stand-in, and what is left goes to the
grammar of typed answers or, if it holds what only templates have, such as `for`, to their parser.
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
from tutor.engine.marking.amounts import agreed, most_precise
from tutor.engine.marking.grammar.cursor import Cursor, OtherReading, readings
from tutor.engine.marking.grammar.lines import chain, check_no_sign_is_lost, whole_line
from tutor.engine.marking.grammar.sums import Notation, Term, read_term
from tutor.engine.marking.kinds.number import NumberAnswer
from tutor.engine.marking.verdicts import Expected, Unclear, Unreadable
from tutor.engine.templates.library import Library
from tutor.homework.solve.brackets import (
    QUOTED,
    Bracketed,
    Fragments,
    entries_in,
    paired,
    split_at,
    text_of,
)
from tutor.homework.solve.problems import meanings_of, usual_name

# Letters to both parsers, and in nobody's formula. With a number, each is a stand-in.
_CALL, _LIST = "ǂ", "ǁ"
_STAND_IN = re.compile(rf"[{_CALL}{_LIST}][0-9]+")
_STAND_IN_AT_END = re.compile(rf"\({_STAND_IN.pattern}\)\s*$")

_WORD = r"(?<![\\A-Za-z_])[^\W\d¼-¾⅐-⅞⁰¹²³⁴-⁹]\w*"
_LAST_WORD = re.compile(rf"({_WORD})\s*$")
_CALLED = re.compile(rf"({_WORD})\s*\(")
_CALL_AS_A_NAME = re.compile(r"([^\W\d]{2,})\([^=]*[0-9],[^=]*\) *=")  # gni(8, 12) = 0.5
_ON_THE_CALCULATOR = {*LOG_BASES, *CONSTANTS, "log", "sqrt", "exp", "abs", "max", "min"}
_ONLY_IN_TEMPLATES = re.compile(  # Texts, conditions, loops, sums on lists, and sort(row)[0].
    rf"{QUOTED}|[<>≤≥]|[=!]=|\b(?:if|for|not)\b|{_LIST}|{_CALL}[0-9]+\)\s*\["
)
_SQUARE_LIST = re.compile(r"\[[^\]]*,|^\s*\[[^\]]*\]\s*$")  # [8,12] is never 8.12.
_COMMA_IN_DIGITS = re.compile(r"[0-9],[0-9]")


class TypedFormula:
    """Also reads (8, 12), {fraud: 8, honest: 12}, 8 fraud and 1 − 0.3². Raises FormulaError."""

    def __init__(self, source: str, library: Library) -> None:
        if len(source) > MAX_FORMULA:
            raise LimitError(f"a formula may have {MAX_FORMULA} characters")
        self.notes: list[str] = []  # How any arithmetic with two readings was read.
        self._library = library
        self._nodes: dict[str, Node] = {}  # What each stand-in stands for,
        self._typed: dict[str, str] = {}  # and how that was typed.
        self.node = self._line(source.strip())
        check_depth(self.node)

    def _line(self, source: str) -> Node:
        """Read a line as the calculator does if it can, and otherwise as calls and lists."""
        if self._may_be_arithmetic(source):
            try:
                return self._arithmetic(source, _calculators_line)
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
        has_call = any(map(self._is_in_bank, _CALLED.findall(source)))
        return not (has_call or _SQUARE_LIST.search(source) or self._is_for_templates(source))

    def _is_in_bank(self, word: str) -> bool:
        """Whether a word names a method or function that the calculator lacks."""
        if word.casefold() in _ON_THE_CALCULATOR:
            return False
        library = self._library
        return usual_name(word, library) in library.names or bool(meanings_of(word, library))

    def _is_for_templates(self, text: str) -> bool:
        has_data = not self._library.data.keys().isdisjoint(re.findall(_WORD, text))
        return has_data or bool(_ONLY_IN_TEMPLATES.search(text))

    def _calls_and_lists(self, source: str) -> Node:
        check_commas(source)
        fragments = paired(source.removeprefix("="))
        if "=" in fragments:
            raise FormulaError(
                f"can't read `{source[:200]}`: give just the formula, with no = outside its "
                "brackets; an answer of your own is given separately"
            )
        return self._value(fragments)

    def _value(self, fragments: Fragments) -> Node:
        """Read one value: a ratio, a list, or arithmetic that may hold calls and lists."""
        if not text_of(fragments):
            raise FormulaError("a value is missing; check the commas and brackets")
        if len(terms := split_at(":", fragments)) > 1:
            return Call("ratio", tuple(map(self._value, terms)))
        solid = [fragment for fragment in fragments if str(fragment).strip()]
        if len(solid) == 1 and isinstance(brackets := solid[0], Bracketed):
            if (node := self._list(brackets)) is not None:
                return node
            inside = self._value(brackets.items[0])
            return inside if brackets.opener == "(" else Items((inside,))
        text = self._with_stand_ins(fragments).strip()
        if self._is_for_templates(text):
            return self._put_back(self._parsed(text))
        try:
            node = self._arithmetic(text, _one_value)
        except Unclear as doubt:
            try:
                node = parse(text)
            except FormulaError:
                raise _refusal(text_of(fragments), doubt) from None
        return self._put_back(node)

    def _arithmetic(self, text: str, rule: Callable[[Cursor], Term]) -> Node:
        """Read a text by the grammar of typed answers, noting how if it has a second reading."""
        # As in any call, log(8,2) has two arguments.
        taken, *others = (term for _, term in readings(text, rule, OtherReading.TWO_ARGUMENTS))
        check_no_sign_is_lost(text)
        has_rival = not taken.bare and any(other.node != taken.node for other in others)
        if has_rival or _COMMA_IN_DIGITS.search(text):
            written = as_written(taken.node)
            self.notes.append(self._as_typed(f"I read {text} as {written}."))
        return taken.node

    def _parsed(self, text: str) -> Node:
        try:
            return parse(text)
        except FormulaError as error:
            raise FormulaError(self._as_typed(str(error))) from None

    def _with_stand_ins(self, fragments: Fragments) -> str:
        """Return the text of a value, with a stand-in for each of its calls and lists."""
        text = ""
        for fragment in fragments:
            if isinstance(fragment, str):
                text += fragment
                continue
            word = _LAST_WORD.search(text)
            name = word[1] if word and word[1] not in KEYWORDS else ""
            is_an_index = fragment.opener == "[" and _STAND_IN_AT_END.search(text)
            if word and self._is_a_call(name, fragment):
                call = self._call(name, fragment)
                text = text[: word.start()] + self._stand_in(_CALL, call, f"{word[0]}{fragment}")
            elif not (name or is_an_index) and (node := self._list(fragment)) is not None:
                text += self._stand_in(_LIST, node, str(fragment))
            else:
                items: list[Fragments] = [[self._with_stand_ins(x)] for x in fragment.items]
                text += str(Bracketed(fragment.opener, items))
        return text

    def _is_a_call(self, name: str, brackets: Bracketed) -> bool:
        """Whether this is a call that the calculator lacks, even to a name that is misspelt."""
        if not name or brackets.opener != "(":
            return False
        has_several = len(brackets.items) > 1 and name.casefold() not in _ON_THE_CALCULATOR
        return has_several or self._is_in_bank(name)

    def _call(self, name: str, brackets: Bracketed) -> Node:
        entries = entries_in(brackets, is_a_call=True)
        labels = [entry.label for entry in entries if entry.label]
        if twice := [label for label in labels if labels.count(label) > 1]:
            raise FormulaError(f"`{twice[0]}` is given twice; keep one")
        unnamed = tuple(self._value(value) for label, value in entries if not label)
        named = tuple((label, self._value(value)) for label, value in entries if label)
        return Call(name, unnamed, named)

    def _list(self, brackets: Bracketed) -> Node | None:
        """Read the list in a pair of brackets; None if they hold one value, and may only group."""
        entries = entries_in(brackets)
        labels = tuple(entry.label for entry in entries if entry.label)
        if len(entries) == 1 and not labels:
            words = (x for x in entries[0].value if isinstance(x, str) and x[0] not in "\"'")
            if not any(re.search(r"\bfor\b", x) for x in words):
                return None
            return self._put_back(self._parsed(f"[{self._with_stand_ins(entries[0].value)}]"))
        if 0 < len(labels) < len(entries):
            raise FormulaError(f"`{labels[0]}` has a name, but not all its list; name all or none")
        return Items(tuple(self._value(entry.value) for entry in entries), labels)

    def _stand_in(self, letter: str, node: Node, typed: str) -> str:
        name = f"{letter}{len(self._nodes)}"
        self._nodes[name], self._typed[name] = node, typed
        return f"({name})"

    def _put_back(self, node: Node) -> Node:
        if isinstance(node, Name):
            return self._nodes.get(node.name, node)
        if isinstance(node, Call) and node.name in self._nodes:
            raise FormulaError(f"write a comma or a sign after `{self._typed[node.name]}`")
        return with_children(node, self._put_back)

    def _as_typed(self, message: str) -> str:
        """Return a message with what the learner typed in place of each stand-in."""
        either = rf"\(({_STAND_IN.pattern})\)|({_STAND_IN.pattern})"
        return re.sub(either, lambda found: self._typed.get(found[1] or found[2], ""), message)


def _calculators_line(cursor: Cursor) -> Term:
    """Read a whole line, with any name or hedge that the calculator allows."""
    return most_precise(NumberAnswer(Expected("number")).read(cursor)).term


def _one_value(cursor: Cursor) -> Term:
    """Read a value with no name: passing over the `w0` in `w0 is 1` would change its meaning."""
    notation = Notation(symbols=tuple(_STAND_IN.findall(cursor.text)))
    sides = whole_line(cursor, lambda: chain(cursor, lambda: read_term(cursor, notation)))
    if len(sides) > 1 and notation.symbols:
        raise Unreadable("A call can't be one side of an equation.")
    return sides[0] if len(sides) == 1 else most_precise(agreed(sides)).term


def _refusal(source: str, doubt: Unclear) -> FormulaError:
    mend = str(doubt).rstrip(".")
    if isinstance(doubt, Unreadable):
        mend = "write a number or a sum with no units, a comma between values, and = after a name"
    return FormulaError(f"can't read `{source[:200]}`: {mend[:1].lower()}{mend[1:]}")
