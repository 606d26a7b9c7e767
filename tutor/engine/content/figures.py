"""Figures as values of the formula language, and the two that suit any subject."""

from dataclasses import dataclass

import msgspec

from tutor.engine.content.blocks import MAX_COLUMNS, MAX_ROWS, Beside, Block, Table
from tutor.engine.formulas.display import show
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.functions import Functions
from tutor.engine.formulas.values import MAX_TEXT, Figure, Value, as_row, check_pairing
from tutor.render.text import plain


@dataclass(frozen=True)
class Picture(Figure):
    block: Block

    def __post_init__(self) -> None:
        if len(msgspec.json.encode(self.block)) > 2 * MAX_TEXT:
            raise LimitError(f"a figure may hold about {MAX_TEXT} characters")

    def __str__(self) -> str:
        return plain((self.block,))


def table(rows: Value, headings: Value | None = None) -> Picture:
    """A list of rows as a table. Labels name the rows, and the first row's name the columns."""
    body, names = [as_row(row) for row in as_row(rows)], as_row(rows).labels
    if len(set(map(len, body))) != 1 or not body[0]:
        raise FormulaError("a table needs rows of one length")
    for row in body:
        check_pairing(body[0], row)
    top = body[0].labels if headings is None else as_row(headings)
    if top and len(top) != len(body[0]):
        raise FormulaError(f"there are {len(top)} headings for {len(body[0])} columns")
    if len(body) > MAX_ROWS or len(body[0]) >= MAX_COLUMNS:
        raise LimitError(f"a figure may have {MAX_ROWS} rows and {MAX_COLUMNS} columns")
    cells = [tuple(map(_cell, row)) for row in ([top, *body] if top else body)]
    aligns = "r" * len(body[0])
    if names:
        firsts = ["", *names] if top else names
        cells = [(name, *row) for name, row in zip(firsts, cells, strict=True)]
        aligns = "l" + aligns
    return Picture(Table(tuple(cells), aligns, has_headings=bool(top), has_row_names=bool(names)))


def _cell(value: Value) -> str:
    return show(value).replace("\n", " ")


def beside(figures: Value) -> Picture:
    """Figures in a row, each under its label if it has one."""
    row = as_row(figures)
    blocks = [item.block if isinstance(item, Picture) else show(item) for item in row]
    return Picture(Beside(tuple(zip(row.labels or [""] * len(row), blocks, strict=True))))


FIGURES: Functions = {"table": table, "beside": beside}
