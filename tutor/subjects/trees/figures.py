"""Trees, partitions and charts as figures."""

from collections.abc import Callable, Iterator
from math import log

from rich.cells import cell_len
from sympy import Integer

from tutor.engine.content.blocks import (
    MAX_ROWS,
    Curve,
    CurvePlot,
    Partition,
    PointPlot,
    Shading,
    Tree,
)
from tutor.engine.content.figures import Picture
from tutor.engine.formulas.display import show
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.values import Function, Row, Value, as_row, leaves, whole
from tutor.render.text.pictures import CELL_WIDTH, SMALL_CELL_WIDTH
from tutor.subjects.trees.classifiers import SHADES, shaded
from tutor.subjects.trees.partitions import cell_width, square_grid
from tutor.subjects.trees.structure import as_branch, is_yes_on_the_left, nodes_of, two_axes

_NO_SPREAD, _NO_ERRORS = Integer(0), Row()
_CURVE_STEPS = 60
_CURVES: dict[str, Callable[[float], float]] = {
    "error_rate": lambda p: min(p, 1 - p),
    "gini": lambda p: 2 * p * (1 - p),
    "entropy": lambda p: abs(sum(share * log(share) for share in (p, 1 - p) if share)),
}


def _counts(node: Value) -> list[str]:
    if isinstance(node, Row) and node.labels:
        return [f"{label} {show(n)}" for label, n in zip(node.labels, node, strict=True)]
    return [show(node)]


def _lines(text: str) -> tuple[str, ...]:
    return tuple(text.split("\n"))


def _leaf(node: Value) -> Tree:
    return Tree(_lines(", ".join(_counts(node))))


def _drawn(node: Value, yes_first: bool) -> Tree:
    if not (branch := as_branch(node)):
        return _leaf(node)
    yes, no = ("yes", _drawn(branch.yes, yes_first)), ("no", _drawn(branch.no, yes_first))
    return Tree(_lines(f"{branch.condition()}?"), (yes, no) if yes_first else (no, yes))


def tree_picture(tree: Value, left: Value = "yes") -> Picture:
    """A tree with its tests, and its branches marked. `left` is the answer drawn on the left."""
    return Picture(_drawn(tree, is_yes_on_the_left(left)))


def _tagged(node: Value) -> Tree:
    if not (branch := as_branch(node)):
        return _leaf(node)
    if branch.relation == "is":
        yes, no = ", ".join(map(show, leaves(branch.cut))), "other"
    else:
        yes, no = (f"{branch.sign(holds)} {show(branch.cut)}" for holds in (True, False))
    return Tree(_lines(branch.variable), ((yes, _tagged(branch.yes)), (no, _tagged(branch.no))))


def tagged_tree_picture(tree: Value) -> Picture:
    """A tree with a predictor at each node, and on each branch the values that take it."""
    return Picture(_tagged(tree))


def _noted(node: Value, notes: Iterator[Value]) -> Tree:
    note = _lines(show(next(notes)))
    if not (branch := as_branch(node)):
        return Tree(note)
    below = ("yes", _noted(branch.yes, notes)), ("no", _noted(branch.no, notes))
    return Tree((*note, *_lines(f"{branch.condition()}?")), below)


def noted_tree_picture(tree: Value, notes: Value) -> Picture:
    """A tree with a note above each test and in place of each leaf, in the order of `nodes_of`."""
    if len(as_row(notes)) != len(nodes_of(tree)):
        raise FormulaError(f"give a note for each of the tree's {len(nodes_of(tree))} nodes")
    return Picture(_noted(tree, iter(as_row(notes))))


def split_picture(children: Value, parent: Value = "parent") -> Picture:
    """One split, with each child's labelled counts one to a line."""
    if len(as_row(children)) != 2:
        raise FormulaError("a split is drawn with two children")
    left, right = (Tree(_lines("\n".join(_counts(child)))) for child in as_row(children))
    return Picture(Tree(_lines(", ".join(_counts(parent))), (("left", left), ("right", right))))


def partition_picture(grid: Value, axes: Value | None = None, unit: Value | None = None) -> Picture:
    """A grid with lines between its regions; given axes, with their scales and regions' names."""
    return Picture(_partition(grid, axes, unit, is_small=False))


def small_partition_picture(
    grid: Value, axes: Value | None = None, unit: Value | None = None
) -> Picture:
    """The same with narrow cells, so that five fit side by side."""
    return Picture(_partition(grid, axes, unit, is_small=True))


def _partition(grid: Value, axes: Value | None, unit: Value | None, is_small: bool) -> Partition:
    rows = square_grid(grid)
    if axes is None or unit is None:
        # Unnamed regions are numbered as they come, so that pictures that look alike are equal.
        order = list(dict.fromkeys(name for row in rows for name in row))
        numbered = tuple(tuple(str(order.index(x)) for x in row) for row in rows)
        return Partition(numbered, is_small=is_small)
    room = (SMALL_CELL_WIDTH if is_small else CELL_WIDTH) - 1
    if cell_len(name := max((x for row in rows for x in row), key=cell_len)) > room:
        raise FormulaError(f"`{name}` doesn't fit a cell; use up to {room} characters")
    ticks = tuple(show(index * cell_width(unit)) for index in range(len(rows)))
    return Partition(tuple(rows), two_axes(axes), ticks, is_small)


def regions_picture(regions: Value) -> Picture:
    return Picture(
        Shading(tuple(row.translate(str.maketrans(SHADES, "01")) for row in shaded(regions)))
    )


def impurity_curves(measures: Value, marks: Value) -> Picture:
    """Two-class impurity against p, for any of error_rate, gini and entropy, each with its mark."""
    curves = []
    for measure, mark in zip(as_row(measures), as_row(marks), strict=True):
        if not isinstance(measure, Function) or measure.name not in _CURVES:
            raise FormulaError("the measures are error_rate, gini and entropy")
        shares = (min(step, _CURVE_STEPS - step) / _CURVE_STEPS for step in range(_CURVE_STEPS + 1))
        heights = tuple(round(_CURVES[measure.name](share), 5) for share in shares)
        curves.append(Curve(show(mark)[0], heights))
    return Picture(CurvePlot("p", tuple(curves)))


def error_chart(
    sizes: Value, errors: Value, spread: Value = _NO_SPREAD, training: Value = _NO_ERRORS
) -> Picture:
    """Whole-number errors by tree size, with bars of ± spread, and perhaps the training errors."""
    names = tuple(map(show, as_row(sizes)))
    values, trained = (tuple(map(whole, as_row(row))) for row in (errors, training))
    if not values or len(names) != len(values) or len(trained) not in (0, len(values)):
        raise FormulaError("give one error for each size")
    bar = abs(whole(spread))
    if max(values + trained) - min(values + trained) + 2 * bar >= MAX_ROWS:
        raise LimitError(f"a figure may have {MAX_ROWS} rows")
    return Picture(PointPlot("leaves", names, values, bar, trained))
