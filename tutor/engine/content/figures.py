"""Figures as values of the formula language, and the makings of those that suit any subject."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil
from typing import TypeVar

import msgspec

from tutor.engine.content.blocks import (
    MAX_COLUMNS,
    MAX_ROWS,
    Axis,
    Beside,
    Block,
    Phrase,
    Plot,
    Rectangle,
    Region,
    Regions,
    Series,
    Shaded,
    Table,
    Tick,
)
from tutor.engine.content.texts import phrase, plain_text
from tutor.engine.formulas.display import show
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.functions import Functions
from tutor.engine.formulas.values import MAX_TEXT, Figure, Value, as_row, check_pairing

_Content = TypeVar("_Content", bound=Hashable)


@dataclass(frozen=True)
class Picture(Figure):
    block: Block

    def __post_init__(self) -> None:
        if len(msgspec.json.encode(self.block, enc_hook=str)) > 2 * MAX_TEXT:
            raise LimitError(f"a figure may hold about {MAX_TEXT} characters")

    def __str__(self) -> str:
        return plain_text((self.block,))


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
        cells = [(phrase(name), *row) for name, row in zip(firsts, cells, strict=True)]
        aligns = "l" + aligns
    return Picture(Table(tuple(cells), aligns, has_headings=bool(top), has_row_names=bool(names)))


def _cell(value: Value) -> Phrase:
    text = show(value)
    return text.replace("\n", " ") if "\n" in text else phrase(text)


def beside(figures: Value) -> Picture:
    """Figures in a row, each under its label if it has one."""
    row = as_row(figures)
    blocks = [item.block if isinstance(item, Picture) else phrase(show(item)) for item in row]
    captions = map(phrase, row.labels or [""] * len(row))
    return Picture(Beside(tuple(zip(captions, blocks, strict=True))))


FIGURES: Functions = {"table": table, "beside": beside}


def category_axis(name: str, categories: Sequence[str]) -> Axis:
    """An axis with the categories at 0, 1, 2 and so on."""
    if len(categories) > MAX_COLUMNS:
        raise LimitError(f"a figure may have {MAX_COLUMNS} columns")
    ticks = tuple(Tick(at, category) for at, category in enumerate(categories))
    return Axis(0, len(categories) - 1, name=name, ticks=ticks)


def whole_axis(values: Sequence[int], name: str = "") -> Axis:
    """An upright axis with a tick at each whole number from the least value to the greatest."""
    low, high = min(values), max(values)
    if high - low >= MAX_ROWS:
        raise LimitError(f"a figure may have {MAX_ROWS} rows")
    ticks = tuple(Tick(at, str(at).replace("-", "−")) for at in range(low, high + 1))
    return Axis(low, high, name=name, ticks=ticks)


def estimates_plot(
    across: Axis, values: Sequence[int], spread: int, others: Sequence[int] = ()
) -> Plot:
    """A whole number for each category, with bars of ± spread, and perhaps a second series."""
    series = [Series("o", tuple(enumerate(others)), "line")] if others else []
    series.append(Series("●", tuple(enumerate(values)), "estimates", spread))
    up = whole_axis([min(values) - spread, max(values) + spread, *others])
    return Plot(across, up, tuple(series))


def curves_plot(name: str, curves: Sequence[tuple[str, Sequence[float]]]) -> Plot:
    """Curves over a proportion. Each has its mark, and its heights at even steps from 0 to 1."""
    series = tuple(
        Series(mark, tuple((i / (len(heights) - 1), y) for i, y in enumerate(heights)), "curve")
        for mark, heights in curves
    )
    highest = max((max(heights) for _, heights in curves), default=0)
    tenths = min(max(1, ceil(10 * highest)), MAX_ROWS)
    across = Axis(0, 1, 0.05, name, tuple(Tick(i / 4, f"{i / 4:g}") for i in range(5)))
    ticks = tuple(Tick(i / 10, f"{i / 10:g}") for i in range(tenths + 1))
    return Plot(across, Axis(0, tenths / 10, 0.1, ticks=ticks), series)


def grid_regions(
    grid: Sequence[Sequence[str]], across: Axis, up: Axis, is_small: bool = False
) -> Regions:
    """The regions of a grid that names each cell's, top row first. With no ticks, none is named."""
    found = _rectangles(grid, across, up).items()
    regions = tuple(Region(name if across.ticks else "", tuple(own)) for name, own in found)
    return Regions(across, up, regions, is_small)


def grid_shading(grid: Sequence[Sequence[bool]], cell_height: int) -> Shaded:
    """The cells of a grid that are true, top row first. Each is one unit wide."""
    across = Axis(0, max(map(len, grid), default=0))
    up = Axis(0, len(grid) * cell_height, cell_height)
    return Shaded(across, up, tuple(_rectangles(grid, across, up).get(True, ())))


def _rectangles(
    grid: Sequence[Sequence[_Content]], across: Axis, up: Axis
) -> dict[_Content, list[Rectangle]]:
    """For each thing in a grid, rectangles that cover its cells."""
    found: dict[_Content, list[Rectangle]] = {}
    for depth, row in enumerate(grid):
        top, bottom = ((len(grid) - rows) * up.step for rows in (depth, depth + 1))
        for content, run in groupby(range(len(row)), key=row.__getitem__):
            columns = list(run)
            left, right = columns[0] * across.step, (columns[-1] + 1) * across.step
            own = found.setdefault(content, [])
            above = next(
                (x for x in own if (x.left, x.right, x.bottom) == (left, right, top)), None
            )
            if above:
                own.remove(above)
            own.append(Rectangle(left, bottom, right, above.top if above else top))
    return found
