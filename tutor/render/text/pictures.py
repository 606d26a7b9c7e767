"""Squares cut into regions, and rectangles in two shades."""

from itertools import product

from rich.cells import cell_len, set_cell_size

from tutor.engine.content.blocks import Partition, Shading
from tutor.engine.formulas.display import harmless
from tutor.render.text.cells import widest

CELL_WIDTH = 5
SMALL_CELL_WIDTH = 3
_CELL_HEIGHT = 2
_SHADES = str.maketrans("01", "·█")
# By whether a line goes up, down, left and right from it.
_JUNCTIONS = dict(zip(product((False, True), repeat=4), " ───│┌┐┬│└┘┴│├┤┼", strict=True))


def shading_lines(shading: Shading) -> list[str]:
    edge = "─" * widest(shading.rows)
    return [f"┌{edge}┐", *(f"│{row.translate(_SHADES)}│" for row in shading.rows), f"└{edge}┘"]


def _cell_width(partition: Partition) -> int:
    return SMALL_CELL_WIDTH if partition.is_small else CELL_WIDTH


def partition_lines(partition: Partition) -> list[str]:
    side, cell = len(partition.grid), _cell_width(partition)
    canvas = [
        [_junction(partition, y, x) for x in range(side * cell + 1)]
        for y in range(side * _CELL_HEIGHT + 1)
    ]
    if not partition.axes:
        return list(map("".join, canvas))
    _name_regions(partition, canvas)
    across, up = map(harmless, partition.axes)
    ticks = list(map(harmless, partition.ticks))
    scale = [up, *(label for tick in reversed(ticks) for label in ("", tick))]
    room = widest(scale)
    rows = [
        " " * (room - cell_len(label)) + f"{label} {''.join(row)}"
        for label, row in zip(scale, canvas, strict=True)
    ]
    below = "".join(set_cell_size(tick, max(cell, len(tick) + 1)) for tick in ticks)
    if partition.is_small:
        below = below.rstrip() + " "
    return [*rows, " " * (room + 1) + below + across]


def _junction(partition: Partition, y: int, x: int) -> str:
    """The piece of line at one point of the canvas, from the four regions that touch it."""
    side, cell = len(partition.grid), _cell_width(partition)

    def region(row: int, column: int) -> str | None:
        return partition.grid[row][column] if 0 <= row < side and 0 <= column < side else None

    above, below = (y - 1) // _CELL_HEIGHT, y // _CELL_HEIGHT
    left, right = (x - 1) // cell, x // cell
    a, b, c, d = (region(row, column) for row in (above, below) for column in (left, right))
    return _JUNCTIONS[a != b, c != d, a != c, b != d]


def _name_regions(partition: Partition, canvas: list[list[str]]) -> None:
    cell = _cell_width(partition)
    cells = list(product(range(len(partition.grid)), repeat=2))
    for name in dict.fromkeys(name for row in partition.grid for name in row):
        own = [(row, column) for row, column in cells if partition.grid[row][column] == name]
        (top, left), (bottom, right) = own[0], own[-1]
        text = harmless(name)
        size = min(cell_len(text), cell - 1)
        start = ((left + right + 1) * cell - size + 1) // 2
        filled = [set_cell_size(text, size), *[""] * (size - 1)]
        canvas[top + bottom + 1][start : start + size] = filled[:size]
