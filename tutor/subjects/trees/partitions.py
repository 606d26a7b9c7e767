"""A square of two predictors cut into regions. A grid lists each cell's region, top row first."""

from collections.abc import Iterator
from itertools import product
from string import ascii_uppercase
from typing import NamedTuple

from tutor.engine.formulas.chance import Dice
from tutor.engine.formulas.display import show
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.values import (
    Integer,
    Number,
    Rational,
    Row,
    Value,
    as_number,
    as_row,
    sign,
    whole,
)
from tutor.subjects.trees.structure import (
    branch,
    cuts_of,
    leaf_for,
    leaves_of,
    two_axes,
    with_leaves,
)

MAX_SIDE = 8

Box = tuple[tuple[int, int], tuple[int, int]]
Grid = list[tuple[str, ...]]


def cells_a_side(cells: Value) -> int:
    if not 3 <= whole(cells) <= MAX_SIDE:
        raise LimitError(f"a partition has 3 to {MAX_SIDE} cells a side")
    return whole(cells)


def cell_side(unit: Value) -> Number:
    if sign(unit) <= 0:
        raise FormulaError("the unit, a cell's width, must be above zero")
    return as_number(unit)


def square_grid(grid: Value) -> Grid:
    rows = [tuple(map(show, as_row(row))) for row in as_row(grid)]
    side = cells_a_side(Integer(len(rows)))
    if any(len(row) != side for row in rows):
        raise FormulaError("a grid is square, with as many cells in each row as there are rows")
    return rows


def random_tree(dice: Dice, axes: Value, leaves: Value, cells: Value, unit: Value) -> Value:
    """A tree on two predictors that run from 0 to cells × unit, with leaves A, B, C, ..."""
    side = cells_a_side(cells)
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
            two_axes(axes)[axis],
            "<",
            cut * cell_side(unit),
            grow(yes, first),
            grow(no, count - first),
        )

    tree = grow(((0, side), (0, side)), whole(leaves))
    return with_leaves(tree, Row(ascii_uppercase[: len(leaves_of(tree))]))


def partition(tree: Value, axes: Value, cells: Value, unit: Value) -> Row:
    """The grid of a tree whose leaves all differ. The first axis runs across."""
    lines = [Integer(n) * cell_side(unit) for n in range(1, cells_a_side(cells))]
    for cut in cuts_of(tree):
        if as_number(cut) not in lines:
            raise FormulaError(f"the cut at {show(cut)} is on no line between the grid's cells")
    centres = [Rational(2 * index + 1, 2) * cell_side(unit) for index in range(cells_a_side(cells))]
    return Row(
        Row(leaf_for(tree, Row((x, y), two_axes(axes))) for x in centres) for y in reversed(centres)
    )


def impossible_partition(dice: Dice, cells: Value) -> Row:
    """Five regions that no tree has as its leaves: a pinwheel, or a set with one L-shaped."""
    side = cells_a_side(cells)
    blocks = dice.pick(
        [("AAB", "DEB", "DCC"), ("AAB", "ACB", "DDE"), ("ABB", "ACB", "DEE"), ("ABC", "ADD", "AED")]
    )

    def stretched() -> list[int]:
        cuts = dice.shuffled(range(1, side))[:2]
        bands = [sum(cell >= cut for cut in cuts) for cell in range(side)]
        return bands[::-1] if dice.below(2) else bands

    rows, columns, turned = stretched(), stretched(), dice.below(2)
    return Row(Row(blocks[c][r] if turned else blocks[r][c] for c in columns) for r in rows)


class GridCut(NamedTuple):
    """A line from wall to wall of a box, and the two boxes that it makes, each by its place."""

    line: str
    halves: dict[str, Grid]


def _regions_in(box: Grid) -> set[str]:
    return {region for row in box for region in row}


def _cuts(box: Grid) -> Iterator[GridCut]:
    for at in range(1, len(box)):
        yield GridCut("a level line", {"above": box[:at], "below": box[at:]})
    for at in range(1, len(box[0])):
        left, right = [row[:at] for row in box], [row[at:] for row in box]
        yield GridCut("an upright line", {"on the left": left, "on the right": right})


def _crosses_no_region(cut: GridCut) -> bool:
    first, second = map(_regions_in, cut.halves.values())
    return first.isdisjoint(second)


def cuts_tried(grid: Value) -> Row:
    """A sentence for each cut that takes a grid apart as a tree would, then how that ends.

    Any line from wall to wall will do: if a tree makes the box, one makes each half too.
    """
    whole_grid = square_grid(grid)
    sentences: list[str] = []
    waiting = [(f"All {len(_regions_in(whole_grid))} regions", whole_grid)]
    while waiting:
        name, box = waiting.pop(0)
        if len(_regions_in(box)) == 1:
            continue
        cut = next(filter(_crosses_no_region, _cuts(box)), None)
        if cut is None:
            stuck = f"{name}: no line runs from wall to wall."
            return Row([*sentences, stuck, "So no tree makes this picture."])
        halves = {f"{len(_regions_in(half))} {place}": half for place, half in cut.halves.items()}
        sentences.append(f"{name}: {cut.line} leaves {' and '.join(halves)}.")
        waiting[:0] = [(f"The {words}", half) for words, half in halves.items()]
    return Row([*sentences, "Each region now stands alone, so a tree can make this picture."])
