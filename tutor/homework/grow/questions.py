"""A table's tree as questions: one for each split, and one on the finished tree."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from tutor.bank.catalogue import Bank
from tutor.bank.template import Template
from tutor.engine.content.texts import setting
from tutor.engine.formulas.values import Row, Value
from tutor.engine.marking.grammar.options import alike
from tutor.engine.questions.question import Question
from tutor.engine.steps.run import OverLimit
from tutor.engine.templates.faults import BankError
from tutor.homework.grow import wording
from tutor.homework.grow.nodes import measure_of, winner
from tutor.homework.grow.tree import OwnTree, child_names
from tutor.homework.tables.doubts import TableError
from tutor.subjects.trees.growing import Node
from tutor.subjects.trees.scoring import Measure, is_tied
from tutor.subjects.trees.splitting import Split, divided

MOST_ROWS = 40
MOST_PREDICTORS = 12
_ON_OFFER = (4, 2, 1)  # Splits to choose from: as many as can be worked.


class SetQuestion(NamedTuple):
    template: Template
    question: Question


def quiz_on(tree: OwnTree, bank: Bank) -> list[SetQuestion]:
    dataset = tree.dataset
    if len(dataset) > MOST_ROWS or len(dataset.predictors) > MOST_PREDICTORS:
        limits = f"{MOST_ROWS} rows and {MOST_PREDICTORS} predictors"
        raise TableError(f"a quiz is worked by hand, so its limits are {limits}")
    if not tree.root.children:
        raise TableError(
            "this tree has no split, so there is nothing to ask; leave out " + setting("quiz")
        )
    for on_offer in _ON_OFFER:
        try:
            return list(_questions(tree, bank, on_offer))
        except OverLimit:  # Entropies of many weighted classes. Fewer splits take less work.
            continue
        except BankError as fault:
            raise TableError(f"I can't make a quiz of this table: {fault.cause}") from None
    mend = "try " + setting("measure", "gini") + ", or no " + setting("multiway")
    raise TableError("these splits are too much work for a quiz; " + mend)


def _questions(tree: OwnTree, bank: Bank, on_offer: int) -> Iterator[SetQuestion]:
    for name, values in _settings(tree, bank, on_offer):
        template = bank.for_own_tables[name]
        yield SetQuestion(template, template.build(values))


def _settings(
    tree: OwnTree, bank: Bank, on_offer: int
) -> Iterator[tuple[str, Mapping[str, Value]]]:
    """Each question's template, and the values that it is to have."""
    inner = [node for node in tree.root.walk() if node.children]
    for node in inner:
        offered = _offered(node, on_offer)
        if tree.measure is not Measure.RSS:
            yield "own-split", _at(tree, node, offered) | _scoring(tree, node, offered, bank)
        elif tree.dataset.counted_by:
            counts = _by_split(offered, (tree.counts_by_child(node, split) for split in offered))
            yield "own-regression-counts", _at(tree, node, offered) | {"counts": counts}
        else:
            yield "own-regression-split", _at(tree, node, offered)
    if tree.measure is not Measure.RSS:
        leaves, classes = tree.root.leaves(), tree.present(tree.root)
        held = Row((tree.counts(x.tally, classes) for x in leaves), map(wording.place_of, leaves))
        weights = tree.weights_of(classes)
        yield "own-training-error", {"leaves": held, "weights": weights, "noun": tree.noun}


def _at(tree: OwnTree, node: Node, offered: list[Split]) -> dict[str, Value]:
    dataset = tree.dataset
    columns = {x.name: [x.labels[x.codes[row]] for row in node.rows] for x in dataset.predictors}
    if dataset.counted_by:
        columns[dataset.counted_by] = [str(dataset.counts[row]) for row in node.rows]
    target = dataset.target
    columns[target.name] = [target.labels[target.codes[row]] for row in node.rows]
    return {
        "place": f"where {wording.place_of(node)}" if node.path else "at the root",
        "rows": Row(Row(cells, columns) for cells in zip(*columns.values(), strict=True)),
        "counted_by": dataset.counted_by or "",
        "splits": _by_split(offered, (tree.children(node, split) for split in offered)),
        "winner": _names(offered)[offered.index(node.best[0])],
        "verdict": winner(tree, node),
    }


def _scoring(tree: OwnTree, node: Node, offered: list[Split], bank: Bank) -> dict[str, Value]:
    """With the counts that come of taking each row as one case, which is a mistake to look for."""
    classes, codes = tree.present(node), tree.dataset.target.codes

    def by_row(rows: Iterable[int]) -> Row:
        found = [codes[row] for row in rows]
        return tree.counts(tuple(map(found.count, range(len(node.tally)))), classes)

    sides = (Row(map(by_row, divided(node.rows, x.test)), child_names(x)) for x in offered)
    return {
        "measure": measure_of(tree, bank.built_in),
        "weights": tree.weights_of(classes),
        "counts": tree.counts(node.tally, classes),
        "counts_by_row": by_row(node.rows),
        "splits_by_row": _by_split(offered, sides),
    }


def _by_split(splits: list[Split], values: Iterable[Value]) -> Row:
    return Row(values, _names(splits))


def _names(splits: list[Split]) -> list[str]:
    """Typed text can't tell `AA` from `aa`, so tests on such a column are numbered as well."""
    return [
        f"{split.test} (test {number})"
        if alike(tuple(split.test.column.categories))
        else str(split.test)
        for number, split in enumerate(splits, 1)
    ]


def _offered(node: Node, most: int) -> list[Split]:
    """The winner and its nearest rivals, each predictor's best first. None ties with it."""
    best = node.best[0]
    ranked = sorted(node.candidates, key=lambda split: split.score)
    rivals = [split for split in ranked if not is_tied(split.score, best.score)]
    each_best = {split.test.column.name: split for split in reversed(ranked)}.values()
    offered = [best]
    for rival in sorted(rivals, key=lambda split: all(split is not x for x in each_best)):
        is_distinct = not alike(tuple(_names([*offered, rival])))
        if is_distinct and len(offered) < most:
            offered.append(rival)
    return [split for split in node.candidates if any(split is x for x in offered)]
