"""Reads a template's text, once, into its words, its `{formulas}` and its notation."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tutor.engine.content.blocks import Inline, TextRun
from tutor.engine.content.maths import Written
from tutor.engine.content.prose import Prose, Typeset
from tutor.engine.content.texts import Notated
from tutor.engine.content.written import FIELD, Stretch, notation_in
from tutor.engine.formulas.display import escape_controls
from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.parser import parse
from tutor.engine.formulas.syntax import Literal, Node, with_children

_LINE_THAT_RUNS_ON = re.compile(r"(?m)^(\S.*)\n(?=\S)")
_BRACES = re.compile(r"(\{\{|\}\}|\{[^{}]*\})")
_MAPPING_IN_A_FIELD = re.compile(r"(?<!\{)\{\w+\([^{}]*(\{[^{}]*:[^{}]*\})")  # {table({A: 1})}
_NO_MAPPING = (
    'a formula has no mappings. Write labelled([1, 2], ["A", "B"]), or put the mapping '
    "under `draw` and use its name"
)
_LATEX_WITH_BRACES = re.compile(r"\\[A-Za-z]+(?=(?:\[\w*\])? ?\{(?!\{))")  # \frac{a}{b}


class ReadProse(NamedTuple):
    prose: Prose
    fields: tuple[str, ...]  # Each `{formula}`, as it is written.
    refused: tuple[Stretch, ...]  # Notation that will be printed as typed.


def read_prose(source: str, is_formula: bool, is_field: Callable[[str], bool]) -> ReadProse:
    """Read a text. Lines of one paragraph are joined, but not a formula's or indented ones.

    In notation, braces after `_` or `^` hold a script, unless `is_field` says that they are filled.
    """
    if command := _LATEX_WITH_BRACES.search(source):
        raise FormulaError(
            f"`{command[0]}` is LaTeX, which is not typeset, and its braces would be filled in; "
            "write plain signs such as {a}/{b}, or double the braces to print them"
        )
    source = source.strip("\n").rstrip().replace(FIELD, "\N{REPLACEMENT CHARACTER}")
    if not is_formula:
        source = _LINE_THAT_RUNS_ON.sub(r"\1 ", source)
    text, fields = _without_fields(source, is_formula, is_field)
    found = list(notation_in(text, is_formula))
    prose = _prose(text, [x for x in found if not x.mend], map(_formula_in, fields))
    return ReadProse(prose, tuple(fields), tuple(x for x in found if x.mend))


def notated(text: str, is_formula: bool = False) -> str:
    """A text of the bank that has no `{formulas}`, with its notation read, and safe to print.

    >>> notated("Is `μ_A` above `the rest`?")
    'Is μ_A above `the rest`?'
    """
    text = escape_controls(text)
    runs: list[TextRun] = []
    end = 0
    for found in notation_in(text, is_formula) if FIELD not in text else ():
        if not found.mend:
            written = Written(found.text, found.pieces)
            runs += [text[end : found.start], Inline(written, found.is_displayed)]
            end = found.end
    return Notated((*runs, text[end:])) if runs else text


def about_braces(field: str) -> str:
    shown = " ".join(field.split()) if len(field) <= 40 else "{…}"
    return f"Braces in a text hold a formula; to print them, double them: {{{shown}}}"


def _without_fields(
    source: str, is_formula: bool, is_field: Callable[[str], bool]
) -> tuple[str, list[str]]:
    """The text with one `FIELD` character in place of each `{formula}`, and those formulas."""
    if nested := _MAPPING_IN_A_FIELD.search(source):
        raise FormulaError(f"`{nested[1]}` can't stand inside a text's braces: {_NO_MAPPING}")
    text, fields = "", []
    for index, piece in enumerate(_BRACES.split(source)):
        if index % 2 == 0:
            if lone := re.search(r"\w*[{}]\w*", piece):
                raise FormulaError(
                    f"the brace in `{lone[0]}` has no partner; double it to print it"
                )
            text += piece
        elif piece in ("{{", "}}"):
            text += piece[0]
        elif _opens_a_script(text, is_formula) and not is_field(piece):
            text += piece
        else:
            text += FIELD
            fields.append(piece)
    return text, fields


def _opens_a_script(before: str, is_formula: bool) -> bool:
    line = before.rpartition("\n")[2]
    is_notation = is_formula or line.startswith(" ") or line.count("`") % 2 == 1
    return is_notation and line.endswith(("_", "^"))


def _formula_in(field: str) -> Node:
    try:
        return with_notation(parse(field[1:-1])) if "`" in field else parse(field[1:-1])
    except FormulaError as error:
        raise type(error)(f"{error}. {about_braces(field)}") from None


def with_notation(node: Node) -> Node:
    """A formula in which each text in quotes has its notation read."""
    if isinstance(node, Literal) and isinstance(node.value, str):
        return Literal(notated(node.value)) if "`" in node.value else node
    return with_children(node, with_notation)


def _prose(text: str, found: Sequence[Stretch], formulas: Iterator[Node]) -> Prose:
    pieces: list[Node] = []

    def add(stretch: str) -> tuple[int, ...]:
        """Add the words and formulas of a stretch, and say where its formulas went."""
        places = []
        for part in filter(None, re.split(f"({FIELD})", stretch)):
            if part == FIELD:
                places.append(len(pieces))
            pieces.append(next(formulas) if part == FIELD else Literal(part))
        return tuple(places)

    typeset, end = [], 0
    for notation in found:
        add(text[end : notation.start])
        start, fields = len(pieces), add(notation.text)
        typeset.append(Typeset(start, len(pieces), notation.pieces, fields, notation.is_displayed))
        end = notation.end
    add(text[end:])
    return Prose(tuple(pieces), tuple(typeset))
