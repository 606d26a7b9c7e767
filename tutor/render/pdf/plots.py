"""Curves and points on labelled axes, as vector figures."""

import math
from collections.abc import Mapping, Sequence

from tutor.engine.content.blocks import CurvePlot, MarkPlot, PointPlot
from tutor.render.pdf.canvas import LETTER, Canvas, Node, Point

_SHARED = "*"  # Where curves meet.
_EMPTY = " ·"
_ROW = 11
_COLUMN = 36
_SCATTER_COLUMN = 6.5
_CURVES_WIDTH = 280
_CURVES_UNIT = 190  # The length of 1 on the upright axis.
_MARKS_ON_A_CURVE = 20
_TOUCHING = 3  # Marks nearer than this are drawn as one.


def _axes(
    size: Point, names: tuple[str, str], across: Mapping[float, str], up: Mapping[float, str]
) -> Canvas:
    """`across` and `up` give each tick's label by its place."""
    canvas, (width, height) = Canvas(), size
    for y, label in up.items():
        canvas.line([(0, y), (width, y)], "grid")
        canvas.line([(-3, y), (0, y)])
        canvas.label((-6, y), label, "right")
    for x, label in across.items():
        canvas.line([(x, 0), (x, -3)])
        canvas.label((x, -10), label)
    canvas.line([(0, height), (0, 0), (width, 0)])
    canvas.label((width + 7, 0), names[0], "left")
    if names[1]:
        canvas.label((0, height + 8), names[1])
    return canvas


def curve_figure(plot: CurvePlot) -> Node:
    tenths = max(1, math.ceil(10 * max((max(curve.heights) for curve in plot.curves), default=0)))
    across = {_CURVES_WIDTH * i / 4: f"{i / 4:g}" for i in range(5)}
    up = {_CURVES_UNIT * i / 10: f"{i / 10:g}" for i in range(tenths + 1)}
    canvas = _axes((_CURVES_WIDTH, _CURVES_UNIT * tenths / 10), (plot.axis, ""), across, up)
    for curve in plot.curves:
        step = _CURVES_WIDTH / (len(curve.heights) - 1)
        canvas.line([(i * step, _CURVES_UNIT * h) for i, h in enumerate(curve.heights)], "trace")
    for index in range(_MARKS_ON_A_CURVE + 1):
        share = index / _MARKS_ON_A_CURVE
        ys = [_CURVES_UNIT * _height(curve.heights, share) for curve in plot.curves]
        for curve, y in zip(plot.curves, ys, strict=True):
            near = [other for other in ys if abs(other - y) < _TOUCHING]
            at = _CURVES_WIDTH * share, sum(near) / len(near)
            canvas.mark(at, curve.mark if len(near) == 1 else _SHARED)
    readings = (
        f"{curve.mark}: " + ", ".join(f"{_height(curve.heights, i / 4):.2f}" for i in range(5))
        for curve in plot.curves
    )
    return canvas.node(f"Curves at {plot.axis} = 0, 0.25, 0.5, 0.75, 1. {'; '.join(readings)}.")


def _height(heights: Sequence[float], share: float) -> float:
    position = share * (len(heights) - 1)
    before = min(int(position), len(heights) - 2)
    return heights[before] + (position - before) * (heights[before + 1] - heights[before])


def _columns(categories: Sequence[str]) -> tuple[float, dict[float, str]]:
    """The width of an axis of categories, and their places on it."""
    step = max(_COLUMN, LETTER * (max(map(len, categories)) + 2))
    return step * len(categories), {step * (i + 0.5): name for i, name in enumerate(categories)}


def point_figure(plot: PointPlot) -> Node:
    width, across = _columns(plot.categories)
    ys = {level: _ROW * (row + 1.0) for row, level in enumerate(reversed(plot.levels))}
    up = {y: _signed(level) for level, y in ys.items()}
    canvas = _axes((width, max(up) + _ROW / 2), (plot.axis, ""), across, up)
    for x, value in zip(across, plot.values, strict=True):
        if plot.spread:
            low, high = ys[value - plot.spread], ys[value + plot.spread]
            canvas.line([(x, low), (x, high)])
            canvas.line([(x - 4, low), (x + 4, low)])
            canvas.line([(x - 4, high), (x + 4, high)])
    description = f"A chart against {plot.axis}: {', '.join(plot.categories)}."
    for mark, values in (("o", plot.others), ("●", plot.values)):
        points = [(x, ys[value]) for x, value in zip(across, values, strict=False)]
        canvas.line(points, "trace")
        for point in points:
            canvas.mark(point, mark)
        if values:
            description += f" {mark}: {', '.join(map(str, values))}."
    bars = f" Bars reach {plot.spread} above and below." if plot.spread else ""
    return canvas.node(description + bars)


def _signed(number: int) -> str:
    return str(number).replace("-", "−")


def mark_figure(plot: MarkPlot) -> Node:
    rows, lowest = plot.rows[::-1], plot.lowest
    ys = [_ROW * (level + 1.0) for level in range(len(rows))]
    up = {} if lowest is None else {y: _signed(lowest + level) for level, y in enumerate(ys)}
    if plot.categories:
        width, across = _columns(plot.categories)
        xs = list(across)
    else:
        xs = [_SCATTER_COLUMN * (column + 1) for column in range(len(rows[0]))]
        width, across = _SCATTER_COLUMN * (len(xs) + 1), {}
    canvas = _axes((width, ys[-1] + _ROW / 2), plot.axes, across, up)
    marks = [
        (column, level, row[column])
        for column in range(len(xs))
        for level, row in enumerate(rows)
        if row[column] not in _EMPTY
    ]
    if plot.categories:
        for name in dict.fromkeys(mark for _, _, mark in marks if mark != _SHARED):
            canvas.line([(xs[c], ys[level]) for c, level in _series(marks, name)], "trace")
    for column, level, mark in marks:
        canvas.mark((xs[column], ys[level]), mark)
    names = plot.categories or range(len(xs))
    readings = (f"{mark} at {names[c]}, {(lowest or 0) + level}" for c, level, mark in marks)
    return canvas.node(f"A chart against {plot.axes[0]}: {'; '.join(readings)}.")


def _series(marks: Sequence[tuple[int, int, str]], name: str) -> list[tuple[int, int]]:
    """Where one curve goes. If it has no mark in a column, it is where curves meet."""
    points = []
    for column in sorted({column for column, _, _ in marks}):
        own = [level for c, level, mark in marks if (c, mark) == (column, name)]
        shared = [level for c, level, mark in marks if (c, mark) == (column, _SHARED)]
        if len(levels := own or shared) != 1:
            return []  # No line is better than one that may be wrong.
        points.append((column, levels[0]))
    return points
