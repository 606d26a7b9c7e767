"""Raw rows: the splits that can be made in them, and tables that are fair to grow by hand."""

from collections import Counter
from collections.abc import Sequence
from functools import cmp_to_key
from itertools import combinations, pairwise
from typing import NamedTuple

from tutor.engine.formulas.chance import Dice
from tutor.engine.formulas.display import show
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.functions import costing
from tutor.engine.formulas.values import Integer, Row, Value, as_number, as_row, order, truth, whole
from tutor.subjects.trees.columns import Column
from tutor.subjects.trees.scoring import ClassScorer, Measure, added, average_gini
from tutor.subjects.trees.splitting import Split, Splitter, divided

MAX_ROWS = 30
_TRIES = 5000  # About one table in a hundred will do.
_EASY_SIZES = (2, 3, 4, 5, 6, 8, 10)  # Children whose shares are easy fractions.

Record = tuple[int, int, int]  # The values of two predictors, and the class, 0 or 1.


def candidate_splits(predictors: Value) -> Row:
    """For labelled columns, each midpoint test and which rows pass it."""
    columns = as_row(predictors)
    if columns.size > 5 * MAX_ROWS or not columns.labels:
        raise LimitError(f"give up to {5 * MAX_ROWS} values, in labelled columns")
    if len({len(as_row(column)) for column in columns}) != 1:
        raise FormulaError("the columns have different lengths")
    tests = {}
    for name, column in zip(columns.labels, columns, strict=True):
        values = list(map(as_number, as_row(column)))
        for low, high in pairwise(sorted(set(values), key=cmp_to_key(order))):
            tests[f"{name} < {show((low + high) / 2)}"] = Row(order(x, high) < 0 for x in values)
    return Row(tests.values(), tests)


def class_counts(passes: Value, column: Value, classes: Value) -> Row:
    """The count of each class among the rows that pass a test, then among those that don't."""
    sides, found, known = as_row(passes), as_row(column), as_row(classes)[:MAX_ROWS]
    if len(sides) != len(found):
        raise FormulaError(f"the test has {len(sides)} rows, and the column {len(found)}")
    if strays := [value for value in found if value not in known]:
        raise FormulaError(f"the column holds `{show(strays[0])}`, which is not one of the classes")
    tally, names = Counter(zip(map(truth, sides), found, strict=True)), list(map(show, known))
    counts = (Row((Integer(tally[side, c]) for c in known), names) for side in (True, False))
    return Row(counts, ("yes", "no"))


class BestSplit(NamedTuple):
    axis: int
    below: list[Record]
    above: list[Record]
    is_clear: bool  # It has rivals, beats them all, and gains something.


def _gini_splits(predictors: Sequence[Sequence[int]], classes: Sequence[int]) -> list[Split]:
    """Every cut of some columns of whole numbers, each named by its place. The purest is first."""
    target = Column("", classes)
    scorer = ClassScorer(target, [1] * len(classes), Measure.GINI, [1] * (max(classes) + 1))
    splitter, rows = Splitter(scorer), range(len(classes))
    everyone = scorer.tally(rows)
    columns = [Column(str(place), codes) for place, codes in enumerate(predictors)]
    splits = (split for column in columns for split in splitter.splits(column, rows, everyone))
    return sorted(splits, key=lambda split: split.score)


def best_split(records: Sequence[Record]) -> BestSplit | None:
    """The first split with the lowest Gini; None if the records are of one class or all alike."""
    *predictors, classes = zip(*records, strict=True)
    if len(set(classes)) == 1 or not (splits := _gini_splits(predictors, classes)):
        return None
    best, *rivals = splits
    before = average_gini([added(*best.children)])
    is_clear = bool(rivals) and best.score not in (rivals[0].score, before)
    sides = divided(range(len(records)), best.test)
    below, above = ([records[row] for row in side] for side in sides)
    return BestSplit(int(best.test.column.name), below, above, is_clear)


def best_test(predictors: Value, column: Value) -> str:
    """The label of the first test that leaves the lowest Gini."""
    tests, labels = candidate_splits(predictors), as_row(column)
    if not tests:
        raise FormulaError("no column has two different values to split between")
    if (rows := len(as_row(tests[0]))) != len(labels):
        raise FormulaError(f"the test has {rows} rows, and the column {len(labels)}")
    sides = [[0 if truth(passes) else 1 for passes in as_row(test)] for test in tests]
    best, *_ = _gini_splits(sides, [labels.index(label) for label in labels])
    return tests.labels[int(best.test.column.name)]


def _clear_split(records: Sequence[Record]) -> list[list[Record]] | None:
    """The children of the one best Gini split, unless it ties or gains nothing."""
    best = best_split(records)
    return [best.below, best.above] if best and best.is_clear else None


def _easy_column(dice: Dice, rows: int) -> list[int]:
    """The levels 0 to 2 in any order, such that both cuts make children of easy sizes."""
    cuts = [size for size in _EASY_SIZES if rows - size in _EASY_SIZES]
    low, high = dice.pick(list(combinations(cuts, 2)))
    return dice.shuffled([0] * low + [1] * (high - low) + [2] * (rows - high))


def _errors(leaves: Sequence[Sequence[Record]]) -> int | None:
    """How many records the leaves' votes get wrong, or None if a vote ties."""
    counts = [(sum(record[2] for record in leaf), len(leaf)) for leaf in leaves]
    if any(2 * ones == size for ones, size in counts):
        return None
    return sum(min(ones, size - ones) for ones, size in counts)


@costing(50)
def growable_rows(dice: Dice, count: Value, errors: Value | None = None) -> Row:
    """Three columns: two predictors' levels, 0 to 2, and a class, 0 or 1.

    The root and both its children each have one best Gini split, and no leaf's vote ties.
    Given `errors`, the four leaves label just that many rows wrongly.
    """
    if not 8 <= whole(count) <= 12:
        raise LimitError("such a table has 8 to 12 rows")
    for _ in range(_TRIES):
        first, second = _easy_column(dice, whole(count)), _easy_column(dice, whole(count))
        records = sorted((x, y, dice.below(2)) for x, y in zip(first, second, strict=True))
        if not (children := _clear_split(records)):
            continue
        leaves = [leaf for child in children for leaf in _clear_split(child) or ()]
        wrong = _errors(leaves) if len(leaves) == 4 else None
        if wrong is not None and (errors is None or wrong == whole(errors)):
            return Row(Row(map(Integer, column)) for column in zip(*records, strict=True))
    raise FormulaError("no such table turned up")
