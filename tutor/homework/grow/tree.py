"""Grows a table's tree with the defaults that suit it, and hands its numbers to the engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from tutor.engine.content.texts import setting
from tutor.engine.formulas.display import listing
from tutor.engine.formulas.values import Integer, Row, Value, exact
from tutor.homework.grow.pairs import class_weights
from tutor.homework.tables.columns import TableColumn
from tutor.homework.tables.datasets import Dataset, Report
from tutor.homework.tables.doubts import Choice, Doubt, InDoubt, OptionError, TableError, quoted
from tutor.homework.tables.options import TableOptions
from tutor.subjects.trees.growing import MAX_SPLITS, Grower, Node, TooManySplits
from tutor.subjects.trees.scoring import ClassScorer, Measure, NumberScorer, Scorer, Tally
from tutor.subjects.trees.splitting import MOST_TO_COMBINE, Split, Splitter, divided

SMALL_TABLE = 30  # Rows. In a larger one, less is listed and the depth is limited.
LARGE_DEPTH = 3
REGRESSION_DEPTH = 2  # With no limit, a small regression tree ends with a leaf for each row.
_MOST_CODES = 10
_ROWS_FOR_A_CODE = 3


@dataclass(frozen=True)
class Growth:
    """How a user wants the tree grown. Each field is a `Setting` of that name."""

    measure: str | None = None
    multiway: bool = False
    depth: int | None = None
    min_leaf: int = 1
    weights: str | None = None


@dataclass(frozen=True)
class OwnTree:
    dataset: Dataset
    growth: Growth
    measure: Measure
    depth: int | None
    weights: Sequence[Fraction]  # For each class; empty in a regression tree.
    scorer: Scorer
    root: Node

    @property
    def is_weighted(self) -> bool:
        return any(weight != 1 for weight in self.weights)

    @property
    def noun(self) -> str:
        """What the tree counts."""
        return "case" if self.dataset.counted_by else "row"

    def size(self, node: Node) -> int:
        return self.scorer.cases(node.tally)

    def present(self, node: Node) -> list[int]:
        """The classes that a node holds. The arithmetic leaves the others out."""
        return [code for code, count in enumerate(node.tally) if count]

    def counts(self, tally: Tally, classes: Sequence[int]) -> Row:
        return Row((Integer(tally[code]) for code in classes), self._names(classes))

    def weights_of(self, classes: Sequence[int]) -> Value:
        own = (exact(self.weights[code]) for code in classes)
        return Row(own, self._names(classes)) if self.is_weighted else Integer(1)

    def _names(self, classes: Sequence[int]) -> list[str]:
        return [self.dataset.target.labels[code] for code in classes]

    def children(self, node: Node, split: Split) -> Row:
        """Each child's class counts or, in a regression tree, its values of the target."""
        if self.measure is not Measure.RSS:
            return Row(
                (self.counts(c, self.present(node)) for c in split.children), child_names(split)
            )
        target = self.dataset.target
        return self._by_child(node, split, lambda row: exact(target.numbers[target.codes[row]]))

    def counts_by_child(self, node: Node, split: Split) -> Row:
        """The cases that each of those values stands for."""
        return self._by_child(node, split, lambda row: Integer(self.dataset.counts[row]))

    def _by_child(self, node: Node, split: Split, value: Callable[[int], Value]) -> Row:
        sides = divided(node.rows, split.test)
        return Row((Row(map(value, side)) for side in sides), child_names(split))


def child_names(split: Split) -> tuple[str, ...]:
    """Not yes and no, which are so often the classes too."""
    return split.test.tags if split.test.is_multiway else ("left", "right")


def grown(dataset: Dataset, growth: Growth, report: Report = lambda *_: None) -> OwnTree:
    target = dataset.target
    if len(target.categories or target.numbers) == 1:
        raise TableError(
            f"the target “{target.name}” has only one class, {target.labels[0]}, so there is "
            "nothing to split; name another column with " + setting("target")
        )
    measure = Measure(growth.measure) if growth.measure else _usual_measure(dataset)
    weights: list[Fraction] = []
    if measure is Measure.RSS:
        _check_regression(target, growth)
        scorer: Scorer = NumberScorer(target, dataset.counts)
    else:
        dataset = replace(dataset, target=target.as_classes())
        _check_classes(dataset, growth)
        weights = class_weights(growth.weights, dataset.target, dataset.counts)
        scorer = ClassScorer(dataset.target, dataset.counts, measure, weights)
    is_small = len(dataset) <= SMALL_TABLE
    depth = _usual_depth(measure, is_small) if growth.depth is None else growth.depth
    splitter = Splitter(scorer, growth.multiway, growth.min_leaf, scores_all=is_small)
    needs_gain, advance = measure is Measure.ERROR, partial(report, "Growing the tree")
    try:
        root = Grower(dataset.predictors, splitter, depth, needs_gain, advance).grow()
    except TooManySplits:
        mend = "give a lower " + setting("depth") + ", or a higher " + setting("min_leaf")
        raise TableError(f"the tree has over {MAX_SPLITS} splits, the limit; " + mend) from None
    return OwnTree(dataset, growth, measure, depth, weights, scorer, root)


def _usual_measure(dataset: Dataset) -> Measure:
    """Numbers that are few, and repeat, are taken as the codes of classes."""
    target = dataset.target
    values, cases = len(target.numbers), sum(dataset.counts)
    if dataset.logs_of:
        return Measure.RSS
    if values <= 2 or target.clock:
        return Measure.GINI
    are_whole = all(number == int(number) for number in target.numbers)
    are_few = values <= max(3, min(_MOST_CODES, cases // _ROWS_FOR_A_CODE)) and values < cases
    return Measure.GINI if are_whole and are_few else Measure.RSS


def _usual_depth(measure: Measure, is_small: bool) -> int | None:
    if not is_small:
        return LARGE_DEPTH
    return REGRESSION_DEPTH if measure is Measure.RSS else None


def _check_regression(target: TableColumn, growth: Growth) -> None:
    if not target.numbers or target.clock:
        kind = target.clock.value if target.clock else "categories"
        raise OptionError(f"RSS needs a target of numbers, and “{target.name}” holds {kind}")
    if growth.weights is not None:
        raise OptionError(
            f"class weights need classes, and “{target.name}” is taken as a number; "
            "to take its values as classes, add " + setting("measure", "gini")
        )


def _check_classes(dataset: Dataset, growth: Growth) -> None:
    if dataset.logs_of:
        mend = "leave out " + setting("measure")
        raise OptionError(setting("log_target") + " is for a regression tree; " + mend)
    if growth.multiway or len(dataset.target.labels) <= 2:
        return
    if crowded := [x for x in dataset.predictors if len(x.categories) > MOST_TO_COMBINE]:
        sizes = listing([f"“{column.name}” has {len(column.categories)}" for column in crowded])
        cause = (
            f"With three or more classes, a two-way split takes up to {MOST_TO_COMBINE} "
            f"categories, and {sizes}. " + setting("multiway") + " takes them all."
        )
        names = tuple(column.name for column in crowded)
        leaving = Choice(f"Leave out {quoted(names)}", TableOptions(ignore=names))
        raise InDoubt(Doubt(cause, [leaving] if len(names) < len(dataset.predictors) else []))
