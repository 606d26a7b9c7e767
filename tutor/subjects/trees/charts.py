"""Charts of marks on a grid: several error curves, or a scatter of points."""

from tutor.engine.content.blocks import MAX_ROWS, MarkPlot
from tutor.engine.content.figures import Picture
from tutor.engine.formulas.display import show
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.values import Value, as_row, whole

MAX_SCATTER_WIDTH = 40  # With its axes, this fits a window of 50 columns.


def _span(values: list[int], most: int, noun: str) -> range:
    """Every whole number from the least of the values to the greatest."""
    if max(values) - min(values) >= most:
        raise LimitError(f"this chart may have {most} {noun}")
    return range(min(values), max(values) + 1)


def _shared_mark(marks: list[str]) -> str:
    if not marks:
        return "·"
    return marks[0] if len(marks) == 1 else "*"


def curves_chart(categories: Value, curves: Value, axis: Value) -> Picture:
    """Curves of whole numbers, each drawn with its label. A * marks where they meet."""
    names, marks = tuple(map(show, as_row(categories))), as_row(curves).labels
    if not marks or any(len(mark) != 1 for mark in marks):
        raise FormulaError("label each curve with the one character that draws it")
    heights = [list(map(whole, as_row(curve))) for curve in as_row(curves)]
    if not names or any(len(curve) != len(names) for curve in heights):
        raise FormulaError("give each curve one value for each category")
    levels = _span([height for curve in heights for height in curve], MAX_ROWS, "rows")
    columns = [dict(zip(marks, column, strict=True)) for column in zip(*heights, strict=True)]
    rows = tuple(
        "".join(_shared_mark([m for m in marks if column[m] == level]) for column in columns)
        for level in reversed(levels)
    )
    return Picture(MarkPlot((show(axis), ""), rows, names, levels[0]))


def scatter_plot(xs: Value, ys: Value) -> Picture:
    """Points at whole numbers, one column or one row to a unit, on axes with no scales."""
    across, up = (list(map(whole, as_row(values))) for values in (xs, ys))
    if not across or len(across) != len(up):
        raise FormulaError("give one y for each x")
    points = set(zip(across, up, strict=True))
    columns = _span(across, MAX_SCATTER_WIDTH, "columns")
    rows = tuple(
        "".join("●" if (x, y) in points else " " for x in columns)
        for y in reversed(_span(up, MAX_ROWS, "rows"))
    )
    return Picture(MarkPlot(("x", "y"), rows))
