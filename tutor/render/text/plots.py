"""Curves and points on labelled axes, as wide as there is room for."""

from tutor.engine.content.blocks import CurvePlot, MarkPlot, PointPlot
from tutor.engine.formulas.display import harmless
from tutor.render.text.cells import centred, widest

_ROWS_TO_ONE = 16
_QUARTERS = ("0", "0.25", "0.5", "0.75")


def curve_lines(plot: CurvePlot, width: int) -> list[str]:
    layouts = (_curves(plot, columns) for columns in (60, 40, 32))
    return next((lines for lines in layouts if widest(lines) <= width), _curves(plot, 20))


def _curves(plot: CurvePlot, columns: int) -> list[str]:
    top = max((_level(max(curve.heights)) for curve in plot.curves), default=0)
    canvas = [[" "] * (columns + 1) for _ in range(top + 1)]
    for curve in plot.curves:
        for column in range(0, columns + 1, 2):
            row = canvas[_level(_height(curve.heights, column / columns))]
            row[column] = curve.mark if row[column] == " " else "*"
    rows = [_scale(level, top) + "".join(row) for level, row in enumerate(canvas)]
    quarter = columns // 4
    axis = "     └" + ("┬" + "─" * (quarter - 1)) * 4 + "┬"
    ticks = "".join(tick.ljust(quarter) for tick in _QUARTERS)
    return [*reversed(rows), axis, f"      {ticks}1   {plot.axis}"]


def _height(heights: tuple[float, ...], across: float) -> float:
    position = round(across * (len(heights) - 1), 9)
    before = min(int(position), len(heights) - 2)
    return heights[before] + (position - before) * (heights[before + 1] - heights[before])


def _level(height: float) -> int:
    return int(_ROWS_TO_ONE * height + 0.5)


def _scale(level: int, top: int) -> str:
    return f"{level / _ROWS_TO_ONE:.2f} ┤" if level % 4 == 0 or level == top else "     │"


def point_lines(plot: PointPlot, width: int) -> list[str]:
    layouts = (_points(plot, step) for step in (6, 5, 4))
    return next((lines for lines in layouts if widest(lines) <= width), _points(plot, 3))


def _points(plot: PointPlot, step: int) -> list[str]:
    """`step` is the room for each category."""
    before = (step - 1) // 2
    after = step - 1 - before
    columns = range(len(plot.categories))
    rows = [
        f"{level:>3} ┤"
        + "".join(" " * before + _mark(plot, level, c) + " " * after for c in columns)
        for level in plot.levels
    ]
    names = "".join(centred(name, 2 * before + 1).ljust(step) for name in plot.categories)
    axis = "    └" + ("─" * before + "┬" + "─" * after) * len(columns)
    return [*(row.rstrip() for row in rows), axis, f"     {names}{plot.axis}"]


def _mark(plot: PointPlot, level: int, column: int) -> str:
    away = level - plot.values[column]
    if away == 0:
        return "●"
    if plot.others and plot.others[column] == level:
        return "o"
    if abs(away) == plot.spread:
        return "┬" if away > 0 else "┴"
    return "│" if abs(away) < plot.spread else "·"


def mark_lines(plot: MarkPlot, width: int) -> list[str]:
    if not plot.categories:
        return _marks(plot, 1)
    tightest = widest(plot.categories) + 1
    layouts = (_marks(plot, step) for step in (7, 6, 5, 4) if step > tightest)
    return next((lines for lines in layouts if widest(lines) <= width), _marks(plot, tightest))


def _marks(plot: MarkPlot, step: int) -> list[str]:
    """`step` is the room for each column."""
    across, up = map(harmless, plot.axes)
    if plot.lowest is None:
        scale = [f"{up} │", *["│"] * (len(plot.rows) - 1)]
    else:
        scale = [f"{plot.lowest + level} ┤" for level in reversed(range(len(plot.rows)))]
    room = widest(scale)
    rows = [
        label.rjust(room) + "".join(mark.center(step) for mark in row)
        for label, row in zip(scale, plot.rows, strict=True)
    ]
    if not plot.categories:
        return [*rows, "└".rjust(room) + "─" * len(plot.rows[0]) + f" {across}"]
    axis = "└".rjust(room) + "┬".center(step, "─") * len(plot.categories)
    names = "".join(harmless(name).center(step) for name in plot.categories)
    return [*rows, axis, f"{' ' * room}{names.rstrip()} {across}"]
