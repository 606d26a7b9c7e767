"""Text with `{formulas}` in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from sympy import Expr, Rational

from tutor.engine.content.blocks import Block, Inline, Paragraph
from tutor.engine.content.figures import Picture
from tutor.engine.content.maths import Number
from tutor.engine.content.numerals import Numerals, is_decimal
from tutor.engine.content.substitution import maths_of
from tutor.engine.formulas.display import decimal, harmless, show, tidy
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.evaluator import Evaluator, Names
from tutor.engine.formulas.parser import parse
from tutor.engine.formulas.syntax import Literal, Node
from tutor.engine.formulas.values import MAX_TEXT, Inequality, Value, is_number, sign

_MOST_FIGURES = 20
_POWERS = ("^", "²", "³")
_BLANK_LINE = re.compile(r"\n\n+")
_LINE_THAT_RUNS_ON = re.compile(r"(?m)^(\S.*)\n(?=\S)")
_FIELD = re.compile(r"(\{\{|\}\}|\{[^{}]*\})")
_LATEX_WITH_BRACES = re.compile(r"\\[A-Za-z]+(?=(?:\[\w*\])? ?\{(?!\{))")  # \frac{a}{b}


@dataclass(frozen=True)
class Prose:
    pieces: tuple[Node, ...]

    def fill(self, evaluator: Evaluator, names: Names, numerals: Numerals | None = None) -> str:
        """The text as words alone."""
        texts = (_words(value, numerals) for value in self._values(evaluator, names))
        return _tidied("".join(texts))

    def compose(
        self, evaluator: Evaluator, names: Names, numerals: Numerals | None = None
    ) -> tuple[Block, ...]:
        """The text as paragraphs and figures."""
        blocks: list[Block] = []
        runs: list[str | Inline] = []
        for value in self._values(evaluator, names):
            if isinstance(value, Picture):
                blocks += [*_paragraphs(runs), value.block]
                runs = []
            else:
                runs.append(_run(value, numerals))
        return (*blocks, *_paragraphs(runs))

    def _values(self, evaluator: Evaluator, names: Names) -> Iterator[Value]:
        length = 0
        for value in _with_one_sign([evaluator.value(piece, names) for piece in self.pieces]):
            length += MAX_TEXT // _MOST_FIGURES if isinstance(value, Picture) else len(show(value))
            if length > MAX_TEXT:
                raise LimitError(f"a text may have {MAX_TEXT} characters")
            yield value


def _with_one_sign(values: list[Value]) -> list[Value]:
    """A number that turns out negative is subtracted, not added, and is bracketed under a power."""
    for index, number in enumerate(values[1:], 1):
        before, after = values[index - 1], values[index + 1] if index + 1 < len(values) else ""
        if not (isinstance(before, str) and is_number(number) and sign(number) < 0):
            continue
        if isinstance(after, str) and after.lstrip().startswith(_POWERS):
            values[index - 1], values[index + 1] = f"{before}(", f"){after}"
        elif before.endswith(" + "):
            values[index - 1], values[index] = before.removesuffix("+ ") + "− ", -number
    return values


def _words(value: Value, numerals: Numerals | None) -> str:
    if numerals is not None and is_number(value) and not isinstance(value, Rational):
        return decimal(value, numerals.places_of(value))
    return show(value, fractions=numerals is not None and numerals.are_fractions(value))


def _run(value: Value, numerals: Numerals | None) -> str | Inline:
    """Fractions and formulas are mathematics. Other numbers read as words do."""
    if isinstance(value, Inequality) or (isinstance(value, Expr) and not is_number(value)):
        return Inline(maths_of(value))
    if isinstance(value, Rational) and value.q > 1:
        as_fraction = numerals is not None and numerals.are_fractions(value)
        if as_fraction or not is_decimal(value):
            return Inline(Number(str(value)))
    return _words(value, numerals)


def _tidied(text: str) -> str:
    return harmless(tidy(text)).strip("\n").rstrip()


def _paragraphs(runs: list[str | Inline]) -> Iterator[Block]:
    """Runs of text, divided at their blank lines."""
    paragraphs: list[list[str | Inline]] = [[]]
    for is_text, group in groupby(runs, key=lambda run: isinstance(run, str)):
        if not is_text:
            paragraphs[-1] += group
            continue
        first, *others = _BLANK_LINE.split(harmless(tidy("".join(map(str, group)))))
        paragraphs[-1].append(first)
        paragraphs += ([text] for text in others)
    for paragraph in paragraphs:
        if any(isinstance(run, Inline) for run in paragraph):
            yield Paragraph(tuple(run for run in paragraph if run not in ("", "\n")))
        elif text := _tidied("".join(map(str, paragraph))):
            yield text


def _field(written: str) -> Node:
    try:
        return parse(written[1:-1])
    except FormulaError as error:
        raise type(error)(f"{error}. {about_braces(written)}") from None


def fields_in(source: str) -> list[str]:
    """Each `{formula}` of a text, as it is written."""
    return [piece for piece in _FIELD.findall(source) if piece not in ("{{", "}}")]


def about_braces(field: str) -> str:
    shown = " ".join(field.split()) if len(field) <= 40 else "{…}"
    return f"Braces in a text hold a formula; to print them, double them: {{{shown}}}"


def parse_prose(source: str, reflow: bool = True) -> Prose:
    """Read a text. Lines of one paragraph are joined; an indented line keeps its own row."""
    if command := _LATEX_WITH_BRACES.search(source):
        raise FormulaError(
            f"`{command[0]}` is LaTeX, which is not typeset, and its braces would be filled in; "
            "write plain signs such as {a}/{b}, or double the braces to print them"
        )
    source = source.strip("\n").rstrip()
    if reflow:
        source = _LINE_THAT_RUNS_ON.sub(r"\1 ", source)
    pieces: list[Node] = []
    for index, piece in enumerate(_FIELD.split(source)):
        if piece in ("{{", "}}"):
            pieces.append(Literal(piece[0]))
        elif index % 2:
            pieces.append(_field(piece))
        elif lone := re.search(r"\w*[{}]\w*", piece):
            raise FormulaError(f"the brace in `{lone[0]}` has no partner; double it to print it")
        elif piece:
            pieces.append(Literal(piece))
    return Prose(tuple(pieces))
