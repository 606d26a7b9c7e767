"""Trees, partitions and charts as figures."""

from collections.abc import Callable, Iterator
from math import log

from tutor.engine.content.blocks import MAX_ROWS, Axis, Plot, Regions, Series, Tick, Tree
from tutor.engine.content.figures import (
    Picture,
    category_axis,
    curves_plot,
    estimates_plot,
    grid_regions,
    grid_shading,
    whole_axis,
)
from tutor.engine.formulas.display import show
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.values import (
    ZERO,
    Function,
    Row,
    Value,
    approximate,
    as_fraction,
    as_row,
    leaves,
    whole,
)
from tutor.subjects.trees.classifiers import ROW_HEIGHT, classes_in
from tutor.subjects.trees.partitions import cell_side, square_grid
from tutor.subjects.trees.structure import as_branch, is_yes_on_the_left, nodes_of, two_axes

MAX_SCATTER_WIDTH = 40

_NO_ERRORS = Row()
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


def _partition(grid: Value, axes: Value | None, unit: Value | None, is_small: bool) -> Regions:
    rows = square_grid(grid)
    if axes is None or unit is None:
        return grid_regions(rows, Axis(0, len(rows)), Axis(0, len(rows)), is_small)
    side = cell_side(unit)
    step = float(as_fraction(approximate(side)))
    ticks = tuple(Tick(index * step, show(index * side)) for index in range(len(rows)))
    across, up = (Axis(0, len(rows) * step, step, name, ticks) for name in two_axes(axes))
    return grid_regions(rows, across, up, is_small)


def regions_picture(regions: Value) -> Picture:
    """The plane, shaded where `decision_regions` predicts class 1."""
    return Picture(grid_shading(classes_in(regions), ROW_HEIGHT))


def impurity_curves(measures: Value, marks: Value) -> Picture:
    """Two-class impurity against p, for any of error_rate, gini and entropy, each with its mark."""
    curves = []
    for measure, mark in zip(as_row(measures), as_row(marks), strict=True):
        if not isinstance(measure, Function) or measure.name not in _CURVES:
            raise FormulaError("the measures are error_rate, gini and entropy")
        shares = (min(step, _CURVE_STEPS - step) / _CURVE_STEPS for step in range(_CURVE_STEPS + 1))
        curves.append((show(mark)[0], [round(_CURVES[measure.name](p), 5) for p in shares]))
    return Picture(curves_plot("p", curves))


def error_chart(
    sizes: Value, errors: Value, spread: Value = ZERO, training: Value = _NO_ERRORS
) -> Picture:
    """Whole-number errors by tree size, with bars of ± spread, and perhaps the training errors."""
    names, values, trained = list(map(show, as_row(sizes))), _wholes(errors), _wholes(training)
    if not values or len(names) != len(values) or len(trained) not in (0, len(values)):
        raise FormulaError("give one error for each size")
    across = category_axis("leaves", names)
    return Picture(estimates_plot(across, values, abs(whole(spread)), trained))


def curves_chart(categories: Value, curves: Value, axis: Value) -> Picture:
    """Curves of whole numbers, each drawn with its label."""
    names, marks = list(map(show, as_row(categories))), as_row(curves).labels
    if not marks or any(len(mark) != 1 for mark in marks):
        raise FormulaError("label each curve with the one character that draws it")
    heights = list(map(_wholes, as_row(curves)))
    if not names or any(len(curve) != len(names) for curve in heights):
        raise FormulaError("give each curve one value for each category")
    up = whole_axis([height for curve in heights for height in curve])
    series = tuple(
        Series(mark, tuple(enumerate(curve)), "line")
        for mark, curve in zip(marks, heights, strict=True)
    )
    return Picture(Plot(category_axis(show(axis), names), up, series))


def scatter_plot(xs: Value, ys: Value) -> Picture:
    """Points at whole numbers, on axes with no scales."""
    across, up = _wholes(xs), _wholes(ys)
    if not across or len(across) != len(up):
        raise FormulaError("give one y for each x")
    if max(across) - min(across) >= MAX_SCATTER_WIDTH:
        raise LimitError(f"this chart may have {MAX_SCATTER_WIDTH} columns")
    if max(up) - min(up) >= MAX_ROWS:
        raise LimitError(f"this chart may have {MAX_ROWS} rows")
    points = Series("●", tuple(sorted(set(zip(across, up, strict=True)))))
    axes = Axis(min(across), max(across), name="x"), Axis(min(up), max(up), name="y")
    return Picture(Plot(*axes, (points,)))


def _wholes(row: Value) -> list[int]:
    return list(map(whole, as_row(row)))
