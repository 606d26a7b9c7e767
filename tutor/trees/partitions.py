"""A square of two predictors cut into regions. A grid lists each cell's region, top row first."""

from itertools import product
from string import ascii_uppercase

from sympy import Integer, Rational

from tutor.formulas.chance import Dice
from tutor.formulas.display import show
from tutor.formulas.errors import FormulaError, LimitError
from tutor.formulas.values import Row, Value, as_row, sign, whole
from tutor.trees.figures import figure
from tutor.trees.structure import branch, cuts_of, leaf_for, leaves_of, two_axes, with_leaves

MAX_SIDE = 8
_CELL_WIDTH = 5
# Indexed by the lines that meet: up 1, down 2, left 4, right 8.
_JUNCTIONS = " │││─┘┐┤─└┌├─┴┬┼"

Box = tuple[tuple[int, int], tuple[int, int]]


def _side(cells: Value) -> int:
    if not 3 <= whole(cells) <= MAX_SIDE:
        raise LimitError(f"a partition has 3 to {MAX_SIDE} cells a side")
    return whole(cells)


def _unit(unit: Value) -> Value:
    if sign(unit) <= 0:
        raise FormulaError("the unit, a cell's width, must be above zero")
    return unit


def random_tree(dice: Dice, axes: Value, leaves: Value, cells: Value, unit: Value) -> Value:
    """A tree on two predictors that run from 0 to cells × unit, with leaves A, B, C, ..."""
    side = _side(cells)
    if not 1 <= whole(leaves) <= side + 2:
        raise LimitError(f"a tree on that grid may have 1 to {side + 2} leaves")

    def grow(box: Box, count: int) -> Value:
        if count == 1:
            return ""
        options = []
        for axis in (0, 1):
            (low, high), (bottom, top) = box[axis], box[1 - axis]
            for cut, first in product(range(low + 1, high), range(1, count)):
                if first <= (cut - low) * (top - bottom) and count - first <= (high - cut) * (
                    top - bottom
                ):
                    options.append((axis, cut, first))
        axis, cut, first = dice.pick(options)
        halves = (box[axis][0], cut), (cut, box[axis][1])
        yes, no = ((half, box[1]) if axis == 0 else (box[0], half) for half in halves)
        return branch(
            two_axes(axes)[axis], "<", cut * _unit(unit), grow(yes, first), grow(no, count - first)
        )

    tree = grow(((0, side), (0, side)), whole(leaves))
    return with_leaves(tree, Row(ascii_uppercase[: len(leaves_of(tree))]))


def partition(tree: Value, axes: Value, cells: Value, unit: Value) -> Row:
    """The grid of a tree whose leaves all differ. The first axis runs across."""
    for cut in cuts_of(tree):
        if cut / _unit(unit) not in range(1, _side(cells)):
            raise FormulaError(f"the cut at {show(cut)} is on no line between the grid's cells")
    centres = [Rational(2 * index + 1, 2) * unit for index in range(_side(cells))]
    return Row(
        Row(leaf_for(tree, Row((x, y), two_axes(axes))) for x in centres) for y in reversed(centres)
    )


def impossible_partition(dice: Dice, cells: Value) -> Row:
    """Five regions that no tree has as its leaves: a pinwheel, or a set with one L-shaped."""
    side = _side(cells)
    blocks = dice.pick(
        [("AAB", "DEB", "DCC"), ("AAB", "ACB", "DDE"), ("ABB", "ACB", "DEE"), ("ABC", "ADD", "AED")]
    )

    def stretched() -> list[int]:
        cuts = dice.shuffled(range(1, side))[:2]
        bands = [sum(cell >= cut for cut in cuts) for cell in range(side)]
        return bands[::-1] if dice.below(2) else bands

    rows, columns, turned = stretched(), stretched(), dice.below(2)
    return Row(Row(blocks[c][r] if turned else blocks[r][c] for c in columns) for r in rows)


def partition_picture(grid: Value, axes: Value = None, unit: Value = None) -> str:
    """A grid with lines between its regions; given axes, with their scales and regions' names."""
    side = _side(Integer(len(as_row(grid))))
    if any(len(as_row(row)) != side for row in grid):
        raise FormulaError("a grid is square, with as many cells in each row as there are rows")

    def region(row: int, column: int) -> Value:
        return grid[row][column] if 0 <= row < side and 0 <= column < side else None

    def line_at(y: int, x: int) -> str:
        above, below = (y - 1) // 2, y // 2
        left, right = (x - 1) // _CELL_WIDTH, x // _CELL_WIDTH
        a, b, c, d = (region(row, column) for row in (above, below) for column in (left, right))
        return _JUNCTIONS[(a != b) + 2 * (c != d) + 4 * (a != c) + 8 * (b != d)]

    canvas = [[line_at(y, x) for x in range(side * _CELL_WIDTH + 1)] for y in range(2 * side + 1)]
    if axes is None:
        return figure(map("".join, canvas))
    for name in dict.fromkeys(name for row in grid for name in row):
        own = [(r, c) for r in range(side) for c in range(side) if grid[r][c] == name]
        (top, left), (bottom, right) = own[0], own[-1]
        text = show(name)
        if len(text) >= _CELL_WIDTH:
            raise FormulaError(
                f"`{text}` doesn't fit a cell; use up to {_CELL_WIDTH - 1} characters"
            )
        start = ((left + right + 1) * _CELL_WIDTH - len(text) + 1) // 2
        canvas[top + bottom + 1][start : start + len(text)] = text
    ticks = [show(index * _unit(unit)) for index in range(side + 1)]
    scale = ["" if y % 2 else ticks[side - y // 2] for y in range(len(canvas))]
    scale[0] = show(two_axes(axes)[1])
    width = max(map(len, scale))
    across = "".join(tick.ljust(_CELL_WIDTH) for tick in ticks[:-1]) + show(axes[0])
    rows = [f"{tick:>{width}} {''.join(row)}" for tick, row in zip(scale, canvas, strict=True)]
    return figure([*rows, " " * (width + 1) + across])
