"""Content as the JSON that the typesetter reads. Words in it are only ever strings."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, TypeAlias

import msgspec

from tutor.engine.content.blocks import (
    Beside,
    Block,
    Content,
    Display,
    Drawn,
    Equation,
    Indented,
    Inline,
    Listing,
    Paragraph,
    Phrase,
    Table,
    TextRun,
    Tree,
    blocks_of,
)
from tutor.engine.content.maths import Digits, Maths, Word
from tutor.engine.content.notation import maths_text, stacked
from tutor.engine.content.texts import lines_of, runs_of, text_of, words_of
from tutor.engine.formulas.display import escape_controls
from tutor.render.shapes import drawing
from tutor.render.spacing import with_signs_joined
from tutor.render.text.tables import column_groups

Json: TypeAlias = dict[str, Any]

_SHORT_ITEM = 16
_LINE = 78  # Characters that fit across a page, inside a step of the working.
_WIDEST_TREE = 735  # Points. A wider one would have to shrink too far to be read.


def nodes(content: Content) -> list[Json]:
    return [node for block in blocks_of(content) for node in _nodes(block)]


def runs(text: Phrase) -> list[str | Json]:
    """Words and mathematics in a row. A fraction never touches a digit, as in a mixed number."""
    found: list[str | Json] = []
    before: TextRun = ""
    for run in runs_of(text):
        if _would_touch(before, run):
            found.append("\N{NARROW NO-BREAK SPACE}")
        found.append(_run(run))
        before = run
    return [run for run in found if run]


def words(text: str) -> str:
    return with_signs_joined(escape_controls(text).expandtabs(4))


def _nodes(block: Block) -> list[Json]:
    match block:
        case str() | Paragraph():
            return list(_paragraphs(block))
        case Display(equations, lead):
            shown = list(map(_equation, equations))
            return [{"kind": "display", "lead": runs(lead), "equations": shown}]
        case Listing():
            return [_listing(block)]
        case Indented(blocks):
            return [{"kind": "indented", "blocks": nodes(blocks)}]
        case Table():
            return _tables(block)
        case Beside(figures):
            shown = [{"caption": runs(name), "blocks": _nodes(inner)} for name, inner in figures]
            return [{"kind": "beside", "figures": shown}]
    return _figure(block)


def _figure(figure: Drawn) -> list[Json]:
    drawn = drawing(figure)
    if isinstance(figure, Tree) and drawn.width > _WIDEST_TREE:
        return nodes(_outline(figure))
    return [{"kind": "drawing", "is_tree": isinstance(figure, Tree), **msgspec.to_builtins(drawn)}]


def _outline(tree: Tree, lead: str = "") -> tuple[Block, ...]:
    below = (Indented(_outline(child, f"{tag}: ")) for tag, child in tree.branches)
    return lead + ", ".join(tree.lines), *below


def _paragraphs(text: Phrase) -> Iterator[Json]:
    """Lines that a template indents keep their columns, unless they are all mathematics."""
    for is_indented, group in groupby(lines_of(text), key=lambda x: words_of(x)[:1].isspace()):
        lines = list(group)
        if not is_indented:
            yield from map(_paragraph, lines)
        elif all(isinstance(line, Paragraph) for line in lines):
            yield {"kind": "indented", "blocks": list(map(_paragraph, lines))}
        else:
            columns = escape_controls(words_of(tuple(lines))).expandtabs(4)
            yield {"kind": "verbatim", "text": columns}


def _paragraph(line: Phrase) -> Json:
    shown = runs(line)
    if shown and isinstance(shown[0], str):
        shown[0] = shown[0].lstrip()
    return {"kind": "paragraph", "runs": [run for run in shown if run]}


def _would_touch(left: TextRun, right: TextRun) -> bool:
    match left, right:
        case str() as text, Inline():
            return text[-1:].isalnum()
        case Inline(), str() as text:
            return text[:1].isdecimal() or text[:1].isalpha()
    return isinstance(left, Inline) and isinstance(right, Inline)


def _run(run: TextRun) -> str | Json:
    if isinstance(run, Inline):
        return _maths(run.maths, run.is_displayed)
    return words(run if isinstance(run, str) else text_of(run).replace(" ", "\N{NO-BREAK SPACE}"))


def _maths(maths: Maths, is_displayed: bool) -> str | Json:
    if isinstance(maths, Word):  # It may be a whole sentence, which has to wrap.
        return words(maths.text)
    pieces = msgspec.to_builtins(stacked(maths), enc_hook=str)
    return {"pieces": pieces, "is_displayed": is_displayed, "alt": maths_text(maths)}


def _equation(equation: Equation) -> Json:
    maths = equation.maths
    return {
        "label": runs(equation.label),
        "is_rounded": isinstance(maths, Digits) and maths.origin == "rounded",
        "maths": _maths(maths, is_displayed=True),
        "remark": words(equation.remark),
        "is_short": len(words_of(Display((equation,)))) < _LINE,
    }


def _listing(listing: Listing) -> Json:
    lengths = [len(words_of(text)) for _, text in listing.items]
    fits = max(lengths, default=0) <= _SHORT_ITEM and sum(n + 6 for n in lengths) <= _LINE + 10
    return {
        "kind": "listing",
        "items": [(marker, runs(text)) for marker, text in listing.items],
        "in_a_row": listing.may_share_a_line and fits,
    }


def _tables(table: Table) -> list[Json]:
    """A table too wide for the page is cut into several, each with the names of the rows."""
    columns = zip(*table.rows, strict=True)
    widths = [max(map(len, words_of(column).split()), default=0) for column in columns]
    groups = column_groups(widths, _LINE - 3, table.has_row_names)
    return [table_node(table, group) for group in groups]


def table_node(table: Table, columns: Sequence[int] = ()) -> Json:
    """A table that is known to fit, or only these columns of it."""
    columns = columns or range(len(table.aligns))
    return {
        "kind": "table",
        "rows": [[runs(row[i]) for i in columns] for row in table.rows],
        "aligns": [table.aligns[i] for i in columns],
        "has_headings": table.has_headings,
        "has_row_names": table.has_row_names,
    }
