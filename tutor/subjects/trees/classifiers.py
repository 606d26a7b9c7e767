"""Three small classifiers fitted to points on a grid, and the regions that each predicts.

All arithmetic is exact, so a picture is the same on every machine.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import groupby

from tutor.engine.formulas.chance import Dice
from tutor.engine.formulas.display import show
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.values import Integer, Row, Value, as_row, whole
from tutor.subjects.trees.cutpoints import Record, best_split

COLUMNS, ROWS = 21, 11
ROW_HEIGHT = 2  # The grid is about square, with a column one unit wide.
MAX_POINTS = 40

_CLASSES = "·█"  # Classes 0 and 1 in a row of predictions. Templates may have drawn such rows.

Classifier = Callable[[int, int], int]


def random_points(dice: Dice, count: Value) -> Row:
    """Points whose class depends, with noise, on the side of a diagonal that they lie on."""
    if not 8 <= whole(count) <= MAX_POINTS:
        raise LimitError(f"draw 8 to {MAX_POINTS} points")
    across, up = dice.pick((-3, -2, 2, 3)), dice.pick((-3, -2, 2, 3))
    points = []
    for cell in dice.shuffled(range(COLUMNS * ROWS))[: whole(count)]:
        x, y = cell % COLUMNS, ROW_HEIGHT * (cell // COLUMNS)
        side = across * (2 * x - COLUMNS + 1) + up * 2 * (y - ROWS + 1) > 0
        points.append(Row(map(Integer, (x, y, side != (dice.below(6) == 0)))))
    return Row(points)


def _tree(points: Sequence[Record], depth: int = 2) -> Classifier:
    if not (depth and (split := best_split(points))):
        vote = int(2 * sum(point[2] for point in points) > len(points))
        return lambda x, y: vote
    axis, below, above = split.axis, split.below, split.above
    twice_middle = max(point[axis] for point in below) + min(point[axis] for point in above)
    yes, no = _tree(below, depth - 1), _tree(above, depth - 1)
    return lambda x, y: (yes if 2 * (x, y)[axis] <= twice_middle else no)(x, y)


def _linear(points: Sequence[Record]) -> Classifier:
    """Linear discriminant analysis with equal priors."""
    groups = [[p for p in points if p[2] == label] for label in (0, 1)]
    if not all(groups):
        return lambda x, y: points[0][2]
    means = [
        [Fraction(sum(p[axis] for p in group), len(group)) for axis in (0, 1)] for group in groups
    ]
    xx, xy, yy = (
        sum(p[i] * p[j] for p in points)
        - sum(len(g) * m[i] * m[j] for g, m in zip(groups, means, strict=True))
        for i, j in ((0, 0), (0, 1), (1, 1))
    )
    dx, dy = means[1][0] - means[0][0], means[1][1] - means[0][1]
    a, b = yy * dx - xy * dy, xx * dy - xy * dx
    c = (a * (means[0][0] + means[1][0]) + b * (means[0][1] + means[1][1])) / 2
    scale = a.denominator * b.denominator * c.denominator
    across, up, level = int(a * scale), int(b * scale), int(c * scale)
    return lambda x, y: int(across * x + up * y > level)


def _nearest(points: Sequence[Record]) -> Classifier:
    return lambda x, y: min([((px - x) ** 2 + (py - y) ** 2, label) for px, py, label in points])[1]


_MODELS = {"tree": _tree, "linear": _linear, "knn": _nearest}


def decision_regions(points: Value, model: Value) -> Row:
    """What "tree", "linear" or "knn" predicts at each cell, as one text a row, top row first."""
    if not 0 < len(as_row(points)) <= MAX_POINTS or model not in _MODELS:
        raise FormulaError(f'give 1 to {MAX_POINTS} points, and "tree", "linear" or "knn"')
    records = [tuple(map(whole, as_row(point))) for point in as_row(points)]
    if any(record[2:] not in ((0,), (1,)) for record in records):
        raise FormulaError("a point is [x, y, class], with the class 0 or 1")
    predict = _MODELS[show(model)]([(x, y, label) for x, y, label in records])
    heights = reversed(range(0, ROWS * ROW_HEIGHT, ROW_HEIGHT))
    return Row("".join(_CLASSES[predict(x, y)] for x in range(COLUMNS)) for y in heights)


def classes_in(regions: Value) -> list[tuple[bool, ...]]:
    """Whether each cell of some decision regions is of class 1, top row first."""
    if any(not isinstance(row, str) or len(row) != COLUMNS for row in as_row(regions)):
        raise FormulaError("give regions as `decision_regions` makes them")
    return [tuple(cell == _CLASSES[1] for cell in show(row)) for row in as_row(regions)]


def easy_to_tell(regions: Value, model: Value) -> bool:
    """Whether regions show their model's own look, and could not be taken for another's."""
    if model not in _MODELS:
        raise FormulaError('the model is "tree", "linear" or "knn"')
    rows = classes_in(regions)
    share = sum(map(sum, rows)) / (COLUMNS * ROWS)
    looks = len(set(rows))
    broken_rows = sum(len(list(groupby(row))) > 2 for row in rows)
    if model == "tree":
        blocks = min(len(list(run)) for _, run in groupby(rows))
        return 0.2 < share < 0.8 and 2 <= looks <= 3 and blocks >= 2
    if model == "linear":
        return 0.3 < share < 0.7 and looks >= 8
    return 0.2 < share < 0.8 and looks >= 9 and broken_rows >= 4
