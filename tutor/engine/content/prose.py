"""A template's text: words, `{formulas}` to fill in, and notation to typeset."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from tutor.engine.content.blocks import Block, Inline, TextRun
from tutor.engine.content.expressions import maths_of
from tutor.engine.content.figures import Picture
from tutor.engine.content.maths import Brackets, Digits, Maths, Pieces, Symbol, Word, Written
from tutor.engine.content.notation import is_loose, pieces_of
from tutor.engine.content.numerals import Numerals, is_decimal
from tutor.engine.content.texts import Notated, as_maths, paragraph, runs_of, text_of
from tutor.engine.content.written import FIELD, Stretch, filled, notation_in
from tutor.engine.formulas.display import decimal, escape_controls, show, tidy
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.evaluator import Evaluator, Names
from tutor.engine.formulas.parser import parse
from tutor.engine.formulas.syntax import Literal, Node, with_children
from tutor.engine.formulas.values import (
    MAX_TEXT,
    Inequality,
    Rational,
    Value,
    is_algebra,
    is_number,
)

_MOST_FIGURES = 20
_BLANK_LINE = re.compile(r"\n\n+")
_LINE_THAT_RUNS_ON = re.compile(r"(?m)^(\S.*)\n(?=\S)")
_BRACES = re.compile(r"(\{\{|\}\}|\{[^{}]*\})")
_LATEX_WITH_BRACES = re.compile(r"\\[A-Za-z]+(?=(?:\[\w*\])? ?\{(?!\{))")  # \frac{a}{b}
_A_NUMBER = re.compile(r"(≈ )?(−?[\d.]+(?:/\d+)?%?)")
_A_FEW_WORDS = re.compile(r"[\w ,'’()\[\]-]{0,40}")


class Typeset(NamedTuple):
    """A stretch of a text's pieces that is notation."""

    start: int
    stop: int
    notation: Pieces
    fields: tuple[int, ...]  # The pieces whose values go into it.
    is_displayed: bool


@dataclass(frozen=True)
class Prose:
    pieces: tuple[Node, ...]  # Words, as literals, and formulas.
    typeset: tuple[Typeset, ...] = ()

    def fill(self, evaluator: Evaluator, names: Names, numerals: Numerals | None = None) -> str:
        """The text as a string, which is `Notated` if it has notation."""
        if self._is_plain:
            return self._as_words
        runs = self._runs(self._values(evaluator, names), _words, numerals)
        return _as_string([str(run) if isinstance(run, Picture) else run for run in runs])

    def compose(
        self, evaluator: Evaluator, names: Names, numerals: Numerals | None = None
    ) -> tuple[Block, ...]:
        """The text as paragraphs and figures."""
        blocks: list[Block] = []
        waiting: list[TextRun] = []
        for run in self._runs(self._values(evaluator, names), _words_or_maths, numerals):
            if isinstance(run, Picture):
                blocks += [*_paragraphs(waiting), run.block]
                waiting = []
            else:
                waiting.append(run)
        return (*blocks, *_paragraphs(waiting))

    @cached_property
    def _is_plain(self) -> bool:
        """Whether it is only words, and so the same on every draw."""
        return not self.typeset and all(
            isinstance(piece, Literal) and type(piece.value) is str for piece in self.pieces
        )

    @cached_property
    def _as_words(self) -> str:
        return _as_string(list(map(show, self._values(Evaluator(), {}))))

    def _values(self, evaluator: Evaluator, names: Names) -> list[Value]:
        values = [evaluator.value(piece, names) for piece in self.pieces]
        _check_length([value for value in values if isinstance(value, str | Picture)])
        return values

    def _runs(
        self,
        values: list[Value],
        write: Callable[[Value, Numerals | None], TextRun],
        numerals: Numerals | None,
    ) -> list[TextRun | Picture]:
        """Each value as it is written, with each stretch of notation as one run."""
        runs = [x if isinstance(x, Picture) else write(x, numerals) for x in values]
        _check_length(runs)
        edges = {edge for stretch in self.typeset for edge in (stretch.start, stretch.stop)}
        fields = {
            i: _as_maths(x, numerals) for i, x in enumerate(values) if not _is_words(self.pieces[i])
        }
        bracketed = dict(_bracketed(fields, values, runs))
        for index, maths in fields.items():
            if index in bracketed:
                runs[index] = Inline(bracketed[index])
            elif index and index not in edges and (size := _subtracted(runs[index - 1], maths)):
                runs[index - 1] = f"{runs[index - 1]}".removesuffix("+ ") + "− "
                runs[index] = _without_minus(runs[index], size)
        for stretch in reversed(self.typeset):
            inside = [
                bracketed[index].pieces
                if index in bracketed
                else _in_notation(values[index], numerals)
                for index in stretch.fields
            ]
            known = [pieces for pieces in inside if pieces is not None]
            if len(known) == len(inside):
                own = runs[stretch.start : stretch.stop]
                text = "".join(text_of(run) for run in own if not isinstance(run, Picture))
                written = Written(escape_controls(tidy(text)), filled(stretch.notation, known))
                runs[stretch.start : stretch.stop] = [Inline(written, stretch.is_displayed)]
        return [x for run in runs for x in (run.runs if isinstance(run, Notated) else (run,))]


def _check_length(runs: Sequence[TextRun | Picture]) -> None:
    figure = MAX_TEXT // _MOST_FIGURES
    if sum(figure if isinstance(run, Picture) else len(text_of(run)) for run in runs) > MAX_TEXT:
        raise LimitError(f"a text may have {MAX_TEXT} characters")


def _is_words(piece: Node) -> bool:
    return isinstance(piece, Literal) and isinstance(piece.value, str)


def _bracketed(
    fields: Mapping[int, Maths | None], values: list[Value], runs: list[TextRun | Picture]
) -> Iterator[tuple[int, Written]]:
    """Each number or formula that the signs round it would pull apart, with its brackets."""
    texts = ["", *(value if isinstance(value, str) else "" for value in values), ""]
    for index, maths in fields.items():
        run, before, after = runs[index], texts[index], texts[index + 2]
        if maths and not isinstance(run, Picture) and is_loose(maths, before, after):
            yield index, Written(f"({text_of(run)})", (Brackets(_pieces(maths)),))


def _subtracted(before: TextRun | Picture, maths: Maths | None) -> Digits | None:
    """The size of a negative number that follows a plus: 5 − 3, not 5 + −3."""
    if not (isinstance(before, str) and before.endswith(" + ") and isinstance(maths, Digits)):
        return None
    is_negative = maths.digits.startswith("-")
    return Digits(maths.digits[1:], maths.origin) if is_negative else None


def _without_minus(run: TextRun | Picture, size: Digits) -> TextRun:
    return run.replace("−", "", 1) if isinstance(run, str) else Inline(size)


def _pieces(maths: Maths) -> Pieces:
    is_rounded = isinstance(maths, Digits) and maths.origin == "rounded"
    return (*([Symbol("relation", "≈")] if is_rounded else []), *pieces_of(maths))


def _words(value: Value, numerals: Numerals | None) -> str:
    if isinstance(value, str):
        return value
    if numerals is not None and is_number(value) and not isinstance(value, Rational):
        return decimal(value, numerals.places_of(value))
    return show(value, fractions=numerals is not None and numerals.are_fractions(value))


def _words_or_maths(value: Value, numerals: Numerals | None) -> TextRun:
    """Fractions and formulas are mathematics. Other numbers read as words do."""
    if isinstance(value, Inequality) or is_algebra(value):
        return Inline(maths_of(value))
    if isinstance(value, Rational) and value.q > 1:
        as_fraction = numerals is not None and numerals.are_fractions(value)
        if as_fraction or not is_decimal(value):
            return Inline(Digits(str(value)))
    return _words(value, numerals)


def _as_maths(value: Value, numerals: Numerals | None) -> Maths | None:
    """A number as it is written, or a formula; None for anything else."""
    if isinstance(value, Inequality) or is_algebra(value):
        return maths_of(value)
    is_written = is_number(value) or isinstance(value, str)
    if not (is_written and (number := _A_NUMBER.fullmatch(_words(value, numerals)))):
        return None
    return Digits(number[2].replace("−", "-"), "rounded" if number[1] else "exact")


def _in_notation(value: Value, numerals: Numerals | None) -> Pieces | None:
    """A field's value as pieces; None for a figure or a longer text, which can't be typeset."""
    if isinstance(value, Picture):
        return None
    if maths := _as_maths(value, numerals):
        return _pieces(maths)
    maths = as_maths(text := _words(value, numerals))
    is_too_much = isinstance(maths, Word) and not _A_FEW_WORDS.fullmatch(text)
    return None if is_too_much else pieces_of(maths)


def _tidied(runs: Sequence[TextRun]) -> list[TextRun]:
    """The runs with words that stand together as one, and safe to print."""
    done: list[TextRun] = []
    for is_words, group in groupby(runs, key=lambda run: isinstance(run, str)):
        together = list(group)
        done += [escape_controls(tidy("".join(map(text_of, together))))] if is_words else together
    return done


def _stripped(runs: list[TextRun]) -> list[TextRun]:
    if runs and isinstance(runs[0], str):
        runs[0] = runs[0].lstrip("\n")
    if runs and isinstance(runs[-1], str):
        runs[-1] = runs[-1].rstrip()
    return runs


def _as_string(runs: Sequence[TextRun]) -> str:
    whole = paragraph(_stripped(_tidied(runs)))
    return whole if isinstance(whole, str) else Notated(runs_of(whole))


def _paragraphs(runs: Sequence[TextRun]) -> Iterator[Block]:
    """Runs of text, divided at their blank lines."""
    paragraphs: list[list[TextRun]] = [[]]
    for run in _tidied(runs):
        first, *others = _BLANK_LINE.split(run) if isinstance(run, str) else [run]
        paragraphs[-1].append(first)
        paragraphs += ([text] for text in others)
    blocks = (paragraph(_stripped(own)) for own in paragraphs)
    return (block for block in blocks if block != "")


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
