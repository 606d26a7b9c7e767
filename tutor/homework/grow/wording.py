"""A grown tree's nodes, scores and predictions, in words."""

from collections.abc import Iterable, Sequence
from decimal import Context, Decimal
from fractions import Fraction

from tutor.engine.formulas import display
from tutor.engine.formulas.display import counted
from tutor.engine.formulas.values import exact
from tutor.homework.grow.tree import OwnTree
from tutor.subjects.trees.columns import written
from tutor.subjects.trees.growing import Branching, Node
from tutor.subjects.trees.scoring import ClassScorer, Measure, NumberScorer, Score, Tally
from tutor.subjects.trees.splitting import Cut

_FOUR_FIGURES = Context(prec=4)
MEASURE_NAMES = {
    Measure.GINI: "Gini",
    Measure.ENTROPY: "entropy",
    Measure.BITS: "entropy",
    Measure.ERROR: "error rate",
    Measure.RSS: "RSS",
}


def size_of(tree: OwnTree, node: Node) -> str:
    """`14 rows` or, in a table of counts, `120 cases`."""
    return counted(tree.size(node), tree.noun)


def to_places(score: Score, places: int) -> str:
    return display.typeset(display.fixed(exact(Fraction(score)), places))


def in_full(number: Score) -> str:
    """Exactly where that is short, and otherwise after ≈."""
    if isinstance(number, float) and not number.is_integer():
        return f"≈ {to_places(number, display.places_for(exact(Fraction(number))))}"
    return display.decimal(exact(Fraction(number)))


def equation(name: str, number: Score) -> str:
    return display.tidy(f"{name} = {in_full(number)}")


def place_of(node: Node) -> str:
    """The conditions that lead to a node."""
    return " and ".join(_conditions(node.path)) or "the root"


def _conditions(path: Sequence[Branching]) -> list[str]:
    """A condition for each column on a path, without the tests that others make needless."""
    by_column: dict[str, list[Branching]] = {}
    for turn in path:
        by_column.setdefault(turn.test.column.name, []).append(turn)
    return [
        _range(turns) if turns[0].test.column.numbers else _categories(turns)
        for turns in by_column.values()
    ]


def _range(turns: Sequence[Branching]) -> str:
    """Such as `2 ≤ x < 5`. A later cut on the same side is always the narrower."""
    column = turns[0].test.column
    name = column.name
    points = {t.branch: column.written(t.test.point) for t in turns if isinstance(t.test, Cut)}
    upper, lower = points.get(0), points.get(1)
    if upper and lower:
        return f"{lower} ≤ {name} < {upper}"
    return f"{name} < {upper}" if upper else f"{name} ≥ {lower}"


def _categories(turns: Sequence[Branching]) -> str:
    column = turns[0].test.column
    inside, outside = list[str](), list[str]()
    for code, label in enumerate(column.labels):
        gets_here = all(turn.test.branch_for(code) == turn.branch for turn in turns)
        (inside if gets_here else outside).append(label)
    verb, named = ("is not", outside) if len(outside) < len(inside) else ("is", inside)
    values = named[0] if len(named) == 1 else f"in {{{', '.join(named)}}}"
    return f"{column.name} {verb} {values}"


def by_class(tree: OwnTree, amounts: Iterable[int | Fraction]) -> str:
    """`No: 7, Yes: 3`, without the classes that have none."""
    pairs = zip(tree.dataset.target.labels, amounts, strict=True)
    return ", ".join(f"{name}: {in_full(Fraction(n))}" for name, n in pairs if n)


def masses(tree: OwnTree, tally: Tally) -> list[Fraction]:
    return [count * weight for count, weight in zip(tally, tree.weights, strict=True)]


def prediction(tree: OwnTree, node: Node) -> str:
    """Of classes that tie, the first."""
    if isinstance(tree.scorer, NumberScorer):
        return in_full(tree.scorer.mean(node.tally))
    assert isinstance(tree.scorer, ClassScorer)
    return tree.dataset.target.labels[tree.scorer.winners(node.tally)[0]]


def prediction_in_words(tree: OwnTree, node: Node) -> str:
    """A mean of logs comes with the amount that it is the log of."""
    words = prediction(tree, node).replace("≈", "about")
    if not (tree.dataset.logs_of and isinstance(tree.scorer, NumberScorer)):
        return words
    amount = _FOUR_FIGURES.exp(Decimal(float(tree.scorer.mean(node.tally))))
    return f"{words} ({tree.dataset.logs_of} ≈ {written(amount)})"


def predicts(tree: OwnTree, node: Node) -> str:
    """A sentence that gives a node's prediction, and any tie in its vote."""
    if not isinstance(tree.scorer, ClassScorer):
        return f"It predicts its mean, {prediction_in_words(tree, node)}."
    tied = [tree.dataset.target.labels[code] for code in tree.scorer.winners(node.tally)]
    if len(tied) == 1:
        return f"It predicts {tied[0]}."
    names = display.listing(tied)
    return (
        f"Its vote is a tie between {names}. The class listed first wins, so it predicts {tied[0]}."
    )


def errors_in(tree: OwnTree, node: Node) -> int:
    assert isinstance(tree.scorer, ClassScorer)
    return tree.size(node) - node.tally[tree.scorer.winners(node.tally)[0]]
