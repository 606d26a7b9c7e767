"""Content as lines of plain text, at any width. Widths are in a terminal's cells."""

from collections.abc import Sequence

from rich.cells import cell_len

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
from tutor.engine.content.maths import Number
from tutor.engine.content.notation import maths_text
from tutor.engine.formulas.display import harmless
from tutor.render.text import pictures, plots, tables, trees
from tutor.render.text.cells import GLUE, centred, side_by_side, widest, wrapped

WIDTH = 79  # One short of the screen, since some terminals wrap a line that fills it.
UNWRAPPED = 100_000

_MARGIN = "  "
_INDENT = " " * 6
_GAP = 3
_SHORT_ITEM = 16
_MOST_STACKED = 6  # More equations than this run on, as a paragraph does.


def render(content: Content, width: int = WIDTH) -> list[str]:
    """Blocks with a blank line between each two, but none round what is indented."""
    lines: list[str] = []
    is_joined = True
    for block in blocks_of(content):
        if not (is_joined or isinstance(block, Indented)):
            lines.append("")
        lines += _lines(block, width)
        is_joined = isinstance(block, Indented)
    return [harmless(line).rstrip() for line in lines]


def plain(content: Content) -> str:
    """The text with no paragraph wrapped."""
    return "\n".join(render(content, UNWRAPPED))


def numbered_step(
    number: int, say: str, body: Sequence[Block], width: int = WIDTH, pointed: bool = False
) -> list[str]:
    marker = f"{'►' if pointed else ' '}{number:<2} "
    return wrapped(say, width, marker) + render((Indented(tuple(body)),), width)


def as_an_item(block: Block, width: int) -> list[str]:
    """An entry under a heading. Words are set in from it; a figure has its own margin."""
    if not isinstance(block, str | Paragraph):
        return render((block,), width)
    words = block if isinstance(block, str) else "".join(map(_run, block.runs))
    return wrapped(words.replace("\n", " "), width, 2 * _MARGIN, _INDENT)


def _lines(block: Block, width: int, hang: str = "") -> list[str]:
    match block:
        case str():
            return wrapped(block, width, "", hang)
        case Paragraph(runs):
            return wrapped("".join(map(_run, runs)), width, "", hang)
        case Display():
            return _display(block, width)
        case Listing():
            return _listing(block, width)
        case Indented(blocks):
            room = width - len(_INDENT)
            return [_INDENT + line for inner in blocks for line in _lines(inner, room, _MARGIN)]
    return [_MARGIN + line for line in _figure(block, width - len(_MARGIN))]


def _run(run: str | Inline | Unbroken) -> str:
    if isinstance(run, Inline):
        return maths_text(run.maths)
    return run if isinstance(run, str) else run.text.replace(" ", GLUE)


def _display(display: Display, width: int) -> list[str]:
    """Equations on one line if they fit, and otherwise one above another."""
    lead = f"{display.lead}: " if display.lead else ""
    texts = [_equation(equation, " " if lead else ": ") for equation in display.equations]
    line = lead + (";  " if any(" " in text for text in texts) else ", ").join(texts)
    if cell_len(line) <= width or not 1 < len(texts) <= _MOST_STACKED:
        return wrapped(line, width, "", _MARGIN)
    if cell_len(lead) + widest(texts) <= width:
        return [(" " * cell_len(lead) if i else lead) + text for i, text in enumerate(texts)]
    inset = _MARGIN if lead else ""
    stacked = [row for text in texts for row in wrapped(text, width, inset, inset + _MARGIN)]
    return [*wrapped(lead, width), *stacked] if lead else stacked


def _equation(equation: Equation, after_label: str) -> str:
    label, maths = equation.label and equation.label + after_label, equation.maths
    about = "≈ " if isinstance(maths, Number) and maths.origin == "rounded" else ""
    return f"{label}{about}{maths_text(maths)} {equation.remark}".strip()


def _listing(listing: Listing, width: int) -> list[str]:
    room = widest([marker for marker, _ in listing.items])
    items = [(f"{_MARGIN}{marker:>{room}} ", text) for marker, text in listing.items]
    row = _MARGIN.join(marker + text for marker, text in items)
    is_short = widest([text for _, text in items]) <= _SHORT_ITEM
    if listing.may_share_a_line and is_short and cell_len(row) <= min(width, WIDTH):
        return [row]
    return [line for marker, text in items for line in wrapped(text, width, marker)]


def _figure(block: Block, width: int) -> list[str]:
    match block:
        case Table():
            return [_MARGIN + line for line in tables.table_lines(block, width - len(_MARGIN))]
        case Tree():
            return trees.tree_lines(block, width)
        case Partition():
            return pictures.partition_lines(block)
        case Shading():
            return pictures.shading_lines(block)
        case CurvePlot():
            return plots.curve_lines(block, width)
        case PointPlot():
            return plots.point_lines(block, width)
        case MarkPlot():
            return plots.mark_lines(block, width)
        case Beside():
            return _beside(block, width)
    return _lines(block, width)


def _beside(beside: Beside, width: int) -> list[str]:
    """As many figures to a row as fit."""
    rows: list[list[list[str]]] = [[]]
    for caption, block in beside.figures:
        lines = _figure(block, width)
        if caption:
            lines.insert(0, centred(harmless(caption), widest(lines)))
        if rows[-1] and sum(widest(other) + _GAP for other in rows[-1]) + widest(lines) > width:
            rows.append([])
        rows[-1].append(lines)
    return [line for row in rows for line in ("", *side_by_side(row, _GAP))][1:]
