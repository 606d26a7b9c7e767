"""A square of two predictors cut into regions. A grid lists each cell's region, top row first."""

from itertools import product
from string import ascii_uppercase

from sympy import Expr, Integer, Rational

from tutor.formulas.chance import Dice
from tutor.formulas.display import show
from tutor.formulas.errors import FormulaError, LimitError
from tutor.formulas.values import Row, Value, as_number, sign, whole
from tutor.trees.structure import branch, cuts_of, leaf_for, leaves_of, two_axes, with_leaves

MAX_SIDE = 8

Box = tuple[tuple[int, int], tuple[int, int]]


def cells_a_side(cells: Value) -> int:
    if not 3 <= whole(cells) <= MAX_SIDE:
        raise LimitError(f"a partition has 3 to {MAX_SIDE} cells a side")
    return whole(cells)


def cell_width(unit: Value) -> Expr:
    if sign(unit) <= 0:
        raise FormulaError("the unit, a cell's width, must be above zero")
    return as_number(unit)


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
            cut * cell_width(unit),
            grow(yes, first),
            grow(no, count - first),
        )

    tree = grow(((0, side), (0, side)), whole(leaves))
    return with_leaves(tree, Row(ascii_uppercase[: len(leaves_of(tree))]))


def partition(tree: Value, axes: Value, cells: Value, unit: Value) -> Row:
    """The grid of a tree whose leaves all differ. The first axis runs across."""
    lines = [Integer(n) * cell_width(unit) for n in range(1, cells_a_side(cells))]
    for cut in cuts_of(tree):
        if as_number(cut) not in lines:
            raise FormulaError(f"the cut at {show(cut)} is on no line between the grid's cells")
    centres = [
        Rational(2 * index + 1, 2) * cell_width(unit) for index in range(cells_a_side(cells))
    ]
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
