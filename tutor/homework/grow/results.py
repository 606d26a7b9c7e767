"""The end of a table's working: the drawn tree, its rules, its training error, and predictions."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from tutor.engine.content.blocks import Indented, Listing, Tree
from tutor.engine.formulas.display import both_ways
from tutor.engine.formulas.values import exact
from tutor.engine.steps.working import WorkedSection
from tutor.homework.grow import wording
from tutor.homework.grow.pairs import record_in
from tutor.homework.grow.tree import OwnTree
from tutor.homework.tables.doubts import OptionError
from tutor.subjects.trees.growing import Node
from tutor.subjects.trees.scoring import Measure
from tutor.subjects.trees.splitting import Cut


def results(tree: OwnTree) -> Iterator[WorkedSection]:
    is_regression = tree.measure is Measure.RSS
    legend = f"its vote, and how many {tree.noun}s that gets right"
    if is_regression:
        legend = f"its mean and its {tree.noun}s"
    yield WorkedSection("The tree", (f"Each leaf shows {legend}.", _picture(tree, tree.root)))
    rules = (_rule(tree, leaf) for leaf in tree.root.leaves())
    yield WorkedSection(
        "Its rules", (Listing(tuple((f"{n}.", r) for n, r in enumerate(rules, 1))),)
    )
    yield WorkedSection("Its training error", (_rss(tree) if is_regression else _errors(tree),))


def _picture(tree: OwnTree, node: Node) -> Tree:
    if node.children:
        test = node.best[0].test
        below = (_picture(tree, child) for child in node.children)
        return Tree((f"{test}?",), tuple(zip(test.tags, below, strict=True)))
    rows = tree.size(node)
    if tree.measure is Measure.RSS:
        return Tree((wording.prediction(tree, node), wording.size_of(tree, node)))
    return Tree(
        (wording.prediction(tree, node), f"{rows - wording.errors_in(tree, node)} of {rows}")
    )


def _rule(tree: OwnTree, leaf: Node) -> str:
    condition = f"If {wording.place_of(leaf)}, predict" if leaf.path else "Always predict"
    return f"{condition} {wording.prediction_in_words(tree, leaf)}."


def _errors(tree: OwnTree) -> str:
    wrong = sum(wording.errors_in(tree, leaf) for leaf in tree.root.leaves())
    whole = wording.size_of(tree, tree.root)
    rate = both_ways(exact(Fraction(wrong, tree.size(tree.root))))
    by_count = f", with each {tree.noun} counted once" if tree.is_weighted else ""
    return f"The tree labels {wrong} of the {whole} wrongly: an error rate of {rate}{by_count}."


def _rss(tree: OwnTree) -> str:
    total = sum((Fraction(leaf.score) for leaf in tree.root.leaves()), Fraction(0))
    mean_square = wording.equation("mean squared error", total / tree.size(tree.root))
    before = wording.equation("RSS", tree.root.score)
    after = wording.equation("RSS", total)
    return f"Over all the leaves, {after}, so the {mean_square}. With no split, {before}."


def predicted(tree: OwnTree, text: str) -> WorkedSection:
    """The way that a record goes down the tree. Raises OptionError if it can't be read."""
    record = record_in(text, tree.dataset)
    sentences, node = _traced(tree, record)
    given = ", ".join(f"{name} = {cell}" for name, cell in record.items())
    held = wording.size_of(tree, node)
    if tree.measure is not Measure.RSS:
        held += f" ({wording.by_class(tree, node.tally)})"
    ending = f"Node {node.number} has {held}. {wording.predicts(tree, node)}"
    return WorkedSection("The prediction", (f"For {given}:", Indented(tuple(sentences)), ending))


def _traced(tree: OwnTree, record: Mapping[str, str]) -> tuple[list[str], Node]:
    """A sentence for each test that a record meets, and the node where it ends."""
    sentences: list[str] = []
    node, columns = tree.root, {column.name: column for column in tree.dataset.predictors}
    while node.children:
        test = node.best[0].test
        column = columns[test.column.name]
        if (cell := record.get(column.name)) is None:
            raise OptionError(f"the tree tests “{column.name}”, so the record needs its value")
        if isinstance(test, Cut):
            branch: int | None = 0 if (column.number_in(cell) or 0) < test.point else 1
        else:
            branch = test.branch_for(column.code_of(cell))
        if branch is None:
            unmet = f"No row at node {node.number} has {column.name} {cell}"
            return [*sentences, f"{unmet}, so that node itself gives the prediction."], node
        node = node.children[branch]
        answer = (
            "" if test.tags[branch].casefold() == cell.casefold() else f", so {test.tags[branch]}"
        )
        sentences.append(f"{test}? It is {cell}{answer}: go to node {node.number}.")
    return sentences, node
