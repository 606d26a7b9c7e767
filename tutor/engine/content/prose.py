"""Fills a template's text in with a draw's values, as a string or as paragraphs and figures."""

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
from tutor.engine.content.written import filled
from tutor.engine.formulas.display import decimal, escape_controls, show, tidy
from tutor.engine.formulas.errors import LimitError
from tutor.engine.formulas.evaluator import Evaluator, Names
from tutor.engine.formulas.syntax import Literal, Node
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
        fields = {
            index: maths
            for index, (piece, value) in enumerate(zip(self.pieces, values, strict=True))
            if not _is_words(piece) and (maths := _as_maths(value, numerals))
        }
        bracketed = dict(_bracketed(fields, values, runs))
        self._subtract_negatives(runs, {i: x for i, x in fields.items() if i not in bracketed})
        for index, written in bracketed.items():
            runs[index] = Inline(written)
        for stretch in reversed(self.typeset):
            inside = [
                bracketed[i].pieces if i in bracketed else _in_notation(values[i], numerals)
                for i in stretch.fields
            ]
            _typeset(stretch, inside, runs)
        return [x for run in runs for x in (run.runs if isinstance(run, Notated) else (run,))]

    def _subtract_negatives(self, runs: list[TextRun | Picture], fields: dict[int, Maths]) -> None:
        """Turn 5 + −3 into 5 − 3, unless the two signs are in different stretches."""
        edges = {0, *(edge for stretch in self.typeset for edge in (stretch.start, stretch.stop))}
        for index, number in fields.items():
            if index in edges or not (isinstance(number, Digits) and number.digits.startswith("-")):
                continue
            before, run = runs[index - 1], runs[index]
            if isinstance(before, str) and before.endswith(" + "):
                size = Inline(Digits(number.digits[1:], number.origin))
                runs[index - 1] = before.removesuffix("+ ") + "− "
                runs[index] = run.replace("−", "", 1) if isinstance(run, str) else size


def _typeset(stretch: Typeset, fields: list[Pieces | None], runs: list[TextRun | Picture]) -> None:
    """Make a stretch's runs into one of mathematics, if every field in it can be typeset."""
    known = [pieces for pieces in fields if pieces is not None]
    if len(known) == len(fields):
        own = runs[stretch.start : stretch.stop]
        text = "".join(text_of(run) for run in own if not isinstance(run, Picture))
        written = Written(escape_controls(tidy(text)), filled(stretch.notation, known))
        runs[stretch.start : stretch.stop] = [Inline(written, stretch.is_displayed)]


def _check_length(runs: Sequence[TextRun | Picture]) -> None:
    figure = MAX_TEXT // _MOST_FIGURES
    if sum(figure if isinstance(run, Picture) else len(text_of(run)) for run in runs) > MAX_TEXT:
        raise LimitError(f"a text may have {MAX_TEXT} characters")


def _is_words(piece: Node) -> bool:
    return isinstance(piece, Literal) and isinstance(piece.value, str)


def _bracketed(
    fields: Mapping[int, Maths], values: list[Value], runs: list[TextRun | Picture]
) -> Iterator[tuple[int, Written]]:
    """Each number or formula that the signs round it would pull apart, with its brackets."""
    texts = ["", *(value if isinstance(value, str) else "" for value in values), ""]
    for index, maths in fields.items():
        run, before, after = runs[index], texts[index], texts[index + 2]
        if not isinstance(run, Picture) and is_loose(maths, before, after):
            yield index, Written(f"({text_of(run)})", (Brackets(_pieces(maths)),))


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
