"""Content as the JSON that the typesetter reads. Words in it are only ever strings."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import TypeAlias

from tutor.engine.content.blocks import (
    Beside,
    Block,
    Content,
    CurvePlot,
    Display,
    Equation,
    Indented,
    Inline,
    Listing,
    MarkPlot,
    Paragraph,
    Partition,
    PointPlot,
    Shading,
    Table,
    Tree,
    Unbroken,
    blocks_of,
)
from tutor.engine.content.maths import Maths, Number, Power, Word
from tutor.engine.content.notation import maths_text
from tutor.engine.formulas.display import harmless
from tutor.render.pdf import pictures, plots
from tutor.render.pdf.canvas import Node
from tutor.render.pdf.formulas import formula_tokens, is_sentence
from tutor.render.pdf.notation import tokens

Run: TypeAlias = str | Inline | Unbroken

_SPACE_BY_A_SIGN = re.compile(r" (?=[=≈<≤>≥+−×÷] )|(?<= [=≈<≤>≥×]) ")  # Both in `x1 < 3`.
_BETWEEN_CLAUSES = re.compile(r"([,;:] +)(?![^()]*\))")  # In `a, b`, but not in `f(a, b)`.
_EXPONENT = re.compile(r"[²³]|\^\d+(?![.,]?\d)")  # ², ^4
_IN_DIGITS = str.maketrans("²³", "23", "^")
_SHORT_ITEM = 16
_LINE = 78  # Characters that fit across a page, inside a step of the working.
_PADDING = 3  # Of a table's cell, in characters.


def nodes(content: Content) -> list[Node]:
    return [node for block in blocks_of(content) for node in _nodes(block)]


def working(content: Content) -> list[Node]:
    """As `nodes`, for where a line that is no sentence is a formula."""
    found: list[Node] = []
    for block in blocks_of(content):
        if isinstance(block, str) and "\n " not in f"\n{block.expandtabs()}":
            found += map(_formula, harmless(block).splitlines())
        else:
            found += _nodes(block)
    return found


def _formula(line: str) -> Node:
    if is_sentence(line):
        return {"kind": "paragraph", "runs": [words(line)]}
    return {"kind": "formula", "runs": list(map(_clause, _BETWEEN_CLAUSES.split(line)))}


def _clause(text: str) -> str | Node:
    row = formula_tokens(text) if len(text) <= _LINE else None  # Words in mathematics don't wrap.
    return {"tokens": row, "alt": text} if row else words(text)


def words(text: str) -> str:
    return _SPACE_BY_A_SIGN.sub("\N{NO-BREAK SPACE}", harmless(text).expandtabs(4))


def _nodes(block: Block) -> list[Node]:
    match block:
        case str():
            return _lines(block)
        case Paragraph(runs):
            return [{"kind": "paragraph", "runs": list(map(_run, _kept_apart(runs)))}]
        case Display(equations, lead):
            shown = list(map(_equation, equations))
            return [{"kind": "display", "lead": words(lead), "equations": shown}]
        case Listing():
            return [_listing(block)]
        case Indented(blocks):
            return [{"kind": "indented", "blocks": working(blocks)}]
        case Table():
            return _tables(block)
        case Beside(figures):
            shown = [{"caption": words(name), "blocks": _nodes(inner)} for name, inner in figures]
            return [{"kind": "beside", "figures": shown}]
    return [_figure(block)]


def _figure(block: Tree | Partition | Shading | CurvePlot | PointPlot | MarkPlot) -> Node:
    match block:
        case Tree():
            return {"kind": "tree", "root": _tree(block), "alt": f"A tree. {_in_words(block)}"}
        case Partition():
            return pictures.partition_figure(block)
        case Shading():
            return pictures.shading_figure(block)
        case CurvePlot():
            return plots.curve_figure(block)
        case PointPlot():
            return plots.point_figure(block)
    return plots.mark_figure(block)


def _lines(text: str) -> list[Node]:
    """Lines that a template indents keep their columns, unless they are equations."""
    found: list[Node] = []
    lines = harmless(text).expandtabs(4).splitlines()
    for is_indented, group in groupby(lines, key=lambda line: line.startswith(" ")):
        together = list(group)
        if not is_indented:
            found.append({"kind": "paragraph", "runs": [words("\n".join(together))]})
        elif all(map(_is_equation, together)):
            found.append({"kind": "indented", "blocks": [_formula(x.strip()) for x in together]})
        else:
            found.append({"kind": "verbatim", "text": "\n".join(together)})
    return found


def _is_equation(line: str) -> bool:
    is_in_columns = "  " in line.strip()
    return " = " in line and not is_in_columns and formula_tokens(line.strip()) is not None


def _kept_apart(runs: Sequence[Run]) -> list[Run]:
    """Mathematics in a sentence takes in a power that follows it, and touches no digit."""
    spaced: list[Run] = []
    for run in runs:
        before = spaced[-1] if spaced else ""
        if isinstance(before, Inline) and isinstance(run, str) and (power := _EXPONENT.match(run)):
            spaced[-1] = Inline(Power(before.maths, Number(power[0].translate(_IN_DIGITS))))
            spaced.append(run[power.end() :])
        elif _would_touch(before, run):
            spaced += ["\N{NARROW NO-BREAK SPACE}", run]
        else:
            spaced.append(run)
    return spaced


def _would_touch(left: Run, right: Run) -> bool:
    match left, right:
        case str() as text, Inline():
            return text[-1:].isalnum()
        case Inline(), str() as text:
            return text[:1].isalnum()
    return isinstance(left, Inline) and isinstance(right, Inline)


def _run(run: Run) -> str | Node:
    if isinstance(run, Inline):
        return _maths(run.maths)
    return words(run if isinstance(run, str) else run.text.replace(" ", "\N{NO-BREAK SPACE}"))


def _maths(maths: Maths) -> str | Node:
    if isinstance(maths, Word):  # It may be a whole sentence, which has to wrap.
        return words(maths.text)
    return {"tokens": tokens(maths), "alt": maths_text(maths)}


def _equation(equation: Equation) -> Node:
    maths = equation.maths
    return {
        "label": words(equation.label),
        "is_rounded": isinstance(maths, Number) and maths.origin == "rounded",
        "maths": _maths(maths),
        "remark": words(equation.remark),
        "is_short": len(equation.label + maths_text(maths) + equation.remark) < _LINE,
    }


def _listing(listing: Listing) -> Node:
    lengths = [len(text) for _, text in listing.items]
    fits = max(lengths, default=0) <= _SHORT_ITEM and sum(n + 6 for n in lengths) <= _LINE + 10
    return {
        "kind": "listing",
        "items": [(marker, words(text)) for marker, text in listing.items],
        "in_a_row": listing.may_share_a_line and fits,
    }


def _tables(table: Table) -> list[Node]:
    """A table too wide for the page is cut into several, each with the names of the rows."""
    widths = [
        _PADDING + max((len(word) for row in table.rows for word in row[i].split()), default=0)
        for i in range(len(table.aligns))
    ]
    names = [0] if table.has_row_names else []
    pieces = [list(names)]
    for column in range(len(names), len(widths)):
        if pieces[-1] != names and sum(widths[i] for i in [*pieces[-1], column]) > _LINE:
            pieces.append(list(names))
        pieces[-1].append(column)
    return [
        {
            "kind": "table",
            "rows": [[words(row[i]) for i in columns] for row in table.rows],
            "aligns": [table.aligns[i] for i in columns],
            "has_headings": table.has_headings,
            "has_row_names": table.has_row_names,
        }
        for columns in pieces
    ]


def _tree(tree: Tree) -> Node:
    branches = [{"tag": words(tag), "child": _tree(child)} for tag, child in tree.branches]
    return {"text": words("\n".join(tree.lines)), "branches": branches}


def _in_words(tree: Tree) -> str:
    branches = "; ".join(f"{tag}: {_in_words(child)}" for tag, child in tree.branches)
    return ", ".join(tree.lines) + (f" ({branches})" if branches else "")
