"""Text with `{formulas}` in it."""

import re
from dataclasses import dataclass

from tutor.formulas.display import harmless, show, tidy
from tutor.formulas.errors import FormulaError, LimitError
from tutor.formulas.evaluator import Evaluator, Names
from tutor.formulas.syntax import Literal, Node, parse
from tutor.formulas.values import MAX_TEXT

_FIELD = re.compile(r"(\{\{|\}\}|\{[^{}]*\})")
_LATEX_WITH_BRACES = re.compile(r"\\[A-Za-z]+(?=(?:\[\w*\])? ?\{(?!\{))")  # \frac{a}{b}


@dataclass(frozen=True)
class Prose:
    pieces: tuple[Node, ...]

    def fill(self, evaluator: Evaluator, names: Names, fractions: bool = False) -> str:
        text = ""
        for piece in self.pieces:
            text += show(evaluator.value(piece, names), fractions)
            if len(text) > MAX_TEXT:
                raise LimitError(f"a text may have {MAX_TEXT} characters")
        return harmless(tidy(text)).strip("\n").rstrip()


def parse_prose(source: str, reflow: bool = True) -> Prose:
    """Read a text. Lines of one paragraph are joined; an indented line keeps its own row."""
    if command := _LATEX_WITH_BRACES.search(source):
        raise FormulaError(
            f"`{command[0]}` is LaTeX, which is not typeset, and its braces would be filled in; "
            "write plain signs such as {a}/{b}, or double the braces to print them"
        )
    if reflow:
        source = re.sub(r"(?m)^(\S.*)\n(?=\S)", r"\1 ", source)
    pieces: list[Node] = []
    for index, piece in enumerate(_FIELD.split(source)):
        if piece in ("{{", "}}"):
            pieces.append(Literal(piece[0]))
        elif index % 2:
            pieces.append(parse(piece[1:-1]))
        elif lone := re.search(r"\w*[{}]\w*", piece):
            raise FormulaError(f"the brace in `{lone[0]}` has no partner; double it to print it")
        elif piece:
            pieces.append(Literal(piece))
    return Prose(tuple(pieces))
