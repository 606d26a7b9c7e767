"""Curves and points on labelled axes."""

from collections.abc import Callable
from math import log

from tutor.formulas.display import show
from tutor.formulas.errors import FormulaError
from tutor.formulas.values import Row, Value, as_row, whole
from tutor.trees.figures import check_size, figure

_STEPS = 60
_CURVES: dict[str, Callable[[float], float]] = {
    "error_rate": lambda p: min(p, 1 - p),
    "gini": lambda p: 2 * p * (1 - p),
    "entropy": lambda p: -sum(share * log(share) for share in (p, 1 - p) if share),
}


def impurity_curves(measures: Value, marks: Value) -> str:
    """Two-class impurity against p, for any of error_rate, gini and entropy, each with its mark."""
    rows = 12  # Of 1/16 each, which reaches past ln 2.
    canvas = [[" "] * (_STEPS + 1) for _ in range(rows)]
    for measure, mark in zip(as_row(measures), as_row(marks), strict=True):
        for column in range(0, _STEPS + 1, 2):
            height = _CURVES[measure.name](min(column, _STEPS - column) / _STEPS)
            row = canvas[rows - 1 - int(16 * height + 0.5)]
            row[column] = show(mark)[0] if row[column] == " " else "*"
    scale = [
        f"{level / 16:.2f} ┤" if level in (0, 4, 8, 11) else "     │"
        for level in reversed(range(rows))
    ]
    ticks = "".join(tick.ljust(_STEPS // 4) for tick in ("0", "0.25", "0.5", "0.75")) + "1   p"
    axis = "     └" + ("┬" + "─" * (_STEPS // 4 - 1)) * 4 + "┬"
    return figure(
        [*(a + "".join(b) for a, b in zip(scale, canvas, strict=True)), axis, f"      {ticks}"]
    )


def error_chart(sizes: Value, errors: Value, spread: Value = None, training: Value = None) -> str:
    """Whole-number errors by tree size: ● with bars of ± spread, and training errors as o."""
    centres, trained = ([whole(x) for x in as_row(row)] for row in (errors, training or Row()))
    if len(as_row(sizes)) != len(centres) or len(trained) not in (0, len(centres)):
        raise FormulaError("give one error for each size")
    bar = 0 if spread is None else whole(spread)
    low, high = min([min(centres) - bar, *trained]), max([max(centres) + bar, *trained])
    check_size(high - low, 6 * len(centres))

    def mark(level: int, column: int) -> str:
        away = level - centres[column]
        if away == 0:
            return "●"
        if trained and trained[column] == level:
            return "o"
        return {bar: "┬", -bar: "┴"}.get(away, "│" if abs(away) < bar else "·")

    rows = [
        f"{level:>3} ┤" + "".join(f"  {mark(level, column)}   " for column in range(len(centres)))
        for level in range(high, low - 1, -1)
    ]
    names = "".join(show(size).center(5) + " " for size in as_row(sizes))
    return figure([*rows, "    └" + "──┬───" * len(centres), f"     {names}leaves"])
