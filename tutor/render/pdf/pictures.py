"""Squares cut into regions, and rectangles in two shades, as vector figures."""

from itertools import groupby, product

from tutor.engine.content.blocks import Partition, Shading
from tutor.render.pdf.canvas import Canvas, Node

_CELL = 28
_SMALL_CELL = 18
_SHADED_CELL = (5.5, 10.5)  # As in a terminal, it is about twice as tall as it is wide.


def partition_figure(partition: Partition) -> Node:
    canvas, grid = Canvas(), partition.grid[::-1]
    side, cell = len(grid), _SMALL_CELL if partition.is_small else _CELL
    for row, column in product(range(side), repeat=2):
        x, y = column * cell, row * cell
        if column and grid[row][column] != grid[row][column - 1]:
            canvas.line([(x, y), (x, y + cell)])
        if row and grid[row][column] != grid[row - 1][column]:
            canvas.line([(x, y), (x + cell, y)])
    canvas.frame(side * cell, side * cell)
    cells = "; ".join(" ".join(row) for row in partition.grid)
    description = f"A square cut into regions. Each cell's region, from the top row: {cells}."
    if not partition.axes:
        return canvas.node(description)
    _name_regions(canvas, grid, cell)
    for index, tick in enumerate(partition.ticks):
        canvas.line([(index * cell, 0), (index * cell, -2.5)])
        canvas.line([(0, index * cell), (-2.5, index * cell)])
        canvas.label((index * cell, -9), tick)
        canvas.label((-5, index * cell), tick, "right")
    across, up = partition.axes
    canvas.label((side * cell - 5, -9), across, "left")
    canvas.label((-4, side * cell), up, "right")
    scale = f"{across} runs across and {up} up; cells start at {', '.join(partition.ticks)}."
    return canvas.node(f"{description} {scale}")


def _name_regions(canvas: Canvas, grid: tuple[tuple[str, ...], ...], cell: int) -> None:
    """In the middle of a rectangle. A region of any other shape is named in every cell."""
    regions: dict[str, list[tuple[int, int]]] = {}
    for row, column in product(range(len(grid)), repeat=2):
        regions.setdefault(grid[row][column], []).append((column, row))
    for name, own in regions.items():
        columns, rows = zip(*own, strict=True)
        width, height = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
        middle = sum(columns) / len(own), sum(rows) / len(own)
        for x, y in [middle] if len(own) == width * height else own:
            canvas.label(((x + 0.5) * cell, (y + 0.5) * cell), name)


def shading_figure(shading: Shading) -> Node:
    canvas, (width, height) = Canvas(), _SHADED_CELL
    spans = []
    for level, row in enumerate(reversed(shading.rows)):
        start, shaded = 0, []
        for shade, run in groupby(row):
            end = start + len(list(run))
            if shade == "1":
                canvas.shade((start * width, level * height), (end * width, (level + 1) * height))
                shaded.append(f"{start + 1} to {end}")
            start = end
        spans.append(", ".join(shaded) or "none")
    canvas.frame(max(map(len, shading.rows)) * width, len(shading.rows) * height)
    return canvas.node(f"The shaded columns of each row, from the bottom: {'; '.join(spans)}.")
