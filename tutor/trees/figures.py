"""Figures as text. Every line of one is indented, which keeps it from being wrapped."""

from collections.abc import Iterable, Sequence

from tutor.formulas.display import show
from tutor.formulas.errors import FormulaError, LimitError
from tutor.formulas.values import Value, as_row, check_pairing

MAX_ROWS = 60
MAX_COLUMNS = 200
MARGIN = "  "


def figure(lines: Iterable[str]) -> str:
    return "\n".join((MARGIN + line).rstrip() for line in lines)


def lines_of(value: Value) -> list[str]:
    """A text's lines, refusing more than a figure could hold."""
    lines = show(value).split("\n")
    check_size(len(lines), max(map(len, lines)))
    return lines


def check_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS:
        raise LimitError(f"a figure may have {MAX_ROWS} rows and {MAX_COLUMNS} columns")


def side_by_side(blocks: Sequence[Sequence[str]], gap: int) -> list[str]:
    widths = [max(map(len, block)) for block in blocks]
    height = max(map(len, blocks))
    check_size(height, sum(widths))
    padded = [[*block, *[""] * (height - len(block))] for block in blocks]
    return [(" " * gap).join(map(str.ljust, row, widths)) for row in zip(*padded, strict=True)]


def table(rows: Value, headings: Value = None) -> str:
    """A list of rows as a table. Labels name the rows, and the first row's name the columns."""
    if len({len(as_row(row)) for row in as_row(rows)}) != 1:
        raise FormulaError("a table needs rows of one length")
    for row in rows:
        check_pairing(rows[0], row)
    top = rows[0].labels if headings is None else as_row(headings)
    if top and len(top) != len(rows[0]):
        raise FormulaError(f"there are {len(top)} headings for {len(rows[0])} columns")
    body = [top, *rows] if top else rows
    check_size(len(body), len(rows[0]))
    columns = [[" ".join(lines_of(cell)) for cell in column] for column in zip(*body, strict=True)]
    blocks = [[cell.rjust(max(map(len, column))) for cell in column] for column in columns]
    if rows.labels:
        blocks.insert(0, [""] * bool(top) + list(rows.labels))
    return figure(MARGIN + line for line in side_by_side(blocks, 3))


def beside(pictures: Value) -> str:
    """Figures in a row, each under its label if it has one."""
    blocks = [[line.removeprefix(MARGIN) for line in lines_of(p)] for p in as_row(pictures)]
    for block, label in zip(blocks, pictures.labels, strict=False):
        block.insert(0, label.center(max(map(len, block))))
    return figure(side_by_side(blocks, 3))
