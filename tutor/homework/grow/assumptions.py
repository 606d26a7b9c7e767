"""The opening of a table's working: all that was assumed, and the option that changes it."""

from collections.abc import Iterator

from tutor.engine.content.blocks import Table
from tutor.engine.content.texts import joined, phrase, setting
from tutor.engine.formulas.display import counted, listing, show
from tutor.engine.formulas.values import exact
from tutor.engine.steps.working import WorkedSection
from tutor.homework.grow.tree import SMALL_TABLE, OwnTree
from tutor.homework.grow.wording import size_of
from tutor.homework.tables.columns import TableColumn
from tutor.homework.tables.numerals import is_numeral
from tutor.subjects.trees.scoring import Measure

_MOST_NAMED = 6  # Categories.
_MEASURES = {
    Measure.GINI: "Gini",
    Measure.ENTROPY: "entropy, in natural logs",
    Measure.BITS: "entropy, in bits",
    Measure.ERROR: "error rate",
    Measure.RSS: "RSS, for a regression tree",
}


def assumptions(tree: OwnTree) -> WorkedSection:
    dataset = tree.dataset
    size = counted(len(dataset), "row")
    changes = "To change those, use " + setting("target") + " and " + setting("measure") + "."
    if dataset.has_class_columns:
        size += f", which stand for {size_of(tree, tree.root)}"
        changes = "To change the measure, use " + setting("measure") + "."
    elif dataset.counted_by:
        size += f", which stand for the {size_of(tree, tree.root)} under {dataset.counted_by}"
    opening = (
        f"The table has {size}. The target is {dataset.target.name}, and "
        f"the measure is {_MEASURES[tree.measure]}. "
    ) + changes
    columns = (*dataset.predictors, dataset.target)
    kinds = tuple((column.name, _kind(column, column is dataset.target)) for column in columns)
    remarks = joined("\n", [*_on_columns_left_out(tree), *dataset.remarks])
    rules = joined(" ", _on_growing(tree))
    closing = map(phrase, filter(None, [remarks, rules]))
    return WorkedSection("What is assumed", (phrase(opening), Table(kinds, "ll"), *closing))


def _kind(column: TableColumn, is_target: bool) -> str:
    if column.numbers:
        kind = column.clock.value if column.clock else "numbers"
        lowest, highest = (column.written(column.numbers[end]) for end in (0, -1))
        return f"{kind}, from {lowest} to {highest}"
    labels = column.labels
    more = f", and {len(labels) - _MOST_NAMED} more" if len(labels) > _MOST_NAMED else ""
    return f"{'classes' if is_target else 'categories'}: {', '.join(labels[:_MOST_NAMED])}{more}"


def _on_columns_left_out(tree: OwnTree) -> Iterator[str]:
    first, *others = tree.dataset.ids or [""]
    if first:
        reason = (
            f"{first} is left out as an id: it differs in every row, so it would win by telling "
            "these rows apart, yet say nothing about a new row. "
        )
        mend = setting("keep") + " uses it anyway."
        yield reason + mend + "".join(f" {name} is left out as an id too." for name in others)
    if tree.dataset.unwanted:
        yield f"Left out, as you asked: {', '.join(tree.dataset.unwanted)}."


def _on_growing(tree: OwnTree) -> Iterator[str]:
    predictors = tree.dataset.predictors
    if tree.dataset.logs_of:
        places = -int(tree.dataset.target.numbers[0].as_tuple().exponent)
        yield f"The natural logs of {tree.dataset.logs_of} are taken to {places} decimal places."
    if any(column.clock for column in predictors):
        yield "Dates and times split in order, midway between two."
    if any(column.numbers and not column.clock for column in predictors):
        codes = " If they are codes, use " + setting("categorical") + "."
        yield "Numbers split at midpoints." + (codes if tree.growth.multiway else "")
    classes = tree.dataset.target.categories
    if tree.growth.measure is None and len(classes) > 2 and all(map(is_numeral, classes)):
        mend = setting("measure", "rss") + " takes them as amounts."
        yield "The target's few numbers are taken as classes; " + mend
    if not all(column.numbers for column in predictors):
        two_way = "Categories split in two (" + setting("multiway") + " gives each its own branch)."
        yield "Each category gets its own branch." if tree.growth.multiway else two_way
    if tree.is_weighted:
        pairs = zip(tree.dataset.target.labels, tree.weights, strict=True)
        weights = [f"{show(exact(weight))} for {name}" for name, weight in pairs]
        yield f"The class weights are {listing(weights)}."
    if len(tree.dataset) > SMALL_TABLE:
        yield "As the table is large, only each predictor's best split is listed."
    if tree.growth.min_leaf > 1:
        least = counted(tree.growth.min_leaf, tree.noun)
        yield f"Only splits that leave at least {least} in each child are tried."
    if tree.depth is not None:
        ending = " by default; " + setting("depth") + " changes that."
        yield f"The depth is limited to {tree.depth}" + ("." if tree.growth.depth else ending)
