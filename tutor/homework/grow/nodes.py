"""The working at each node: its counts, its candidates, and the winner's arithmetic."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from tutor.engine.content.blocks import Block, Table
from tutor.engine.formulas.display import PLACES, counted, listing, places_for
from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.evaluator import Budget
from tutor.engine.formulas.parser import parse
from tutor.engine.formulas.syntax import Literal, names_in
from tutor.engine.formulas.values import Function, Row, Value, exact
from tutor.engine.steps.run import Run
from tutor.engine.steps.trace import Trace
from tutor.engine.steps.working import WorkedSection, WorkedStep, Working
from tutor.engine.templates.definitions import Formula, Recipe, Step
from tutor.engine.templates.faults import BankError, Place
from tutor.engine.templates.library import Library
from tutor.homework.grow import wording
from tutor.homework.grow.tree import SMALL_TABLE, OwnTree, child_names
from tutor.homework.grow.wording import MEASURE_NAMES
from tutor.subjects.trees.growing import Node, Stop
from tutor.subjects.trees.scoring import Measure, NumberScorer, is_tied
from tutor.subjects.trees.splitting import Cut, Split

_METHODS = {
    Measure.GINI: "gini",
    Measure.ENTROPY: "entropy",
    Measure.BITS: "entropy_bits",
    Measure.ERROR: "error_rate",
}
_STOPS = {
    Stop.TOO_SMALL: "No split that is tried leaves {least} in each child, so it is a leaf.",
    Stop.PURE: "Its rows all agree, so it is a leaf.",
    Stop.DEPTH: "It is at the depth limit, so it is a leaf.",
    Stop.NOTHING_TO_SPLIT: "No predictor tells its rows apart, so it is a leaf.",
    Stop.NO_GAIN: "No split lowers the error rate, so it is a leaf. Gini may still gain.",
}
_MOST_TIES_NAMED = 5
_MOST_COUNTS = 12  # In one row of the candidates' table.
_MOST_VALUES = 12  # Past this many rows, an RSS is worked from sums.
_MOST_PLACES = 9


def measure_of(tree: OwnTree, library: Library) -> Function:
    name = _METHODS[tree.measure]
    return Function(name, library.method_keys[name].title)


def node_section(tree: OwnTree, node: Node, library: Library) -> WorkedSection:
    heading = f"Node {node.number} · {wording.place_of(node)}"
    contents = _contents(tree, node)
    if node.stop:
        weighed = [_candidates(tree, node)] if node.candidates else []
        reason = _STOPS[node.stop].format(least=counted(tree.growth.min_leaf, tree.noun))
        verdict = f"{reason} {wording.predicts(tree, node)}"
        return WorkedSection(
            heading, (contents, *weighed, verdict) if weighed else (f"{contents} {verdict}",)
        )
    try:
        steps, closing = _arithmetic(tree, node, library), _on_children(node.best[0])
    except (BankError, FormulaError):  # Past the engine's limits, with dozens of classes.
        steps, closing = (), "Its arithmetic is too long to print."
    text: list[Block] = [contents + _on_listing(tree, node), _candidates(tree, node)]
    return WorkedSection(heading, (*text, f"{winner(tree, node)} {closing}"), steps)


def _on_children(split: Split) -> str:
    return "Each value has its child." if split.test.is_multiway else "The rows that pass go left."


def _contents(tree: OwnTree, node: Node) -> str:
    rows, score = (
        wording.size_of(tree, node),
        wording.equation(MEASURE_NAMES[tree.measure], node.score),
    )
    if isinstance(tree.scorer, NumberScorer):
        return f"{rows}, with {wording.equation('mean', tree.scorer.mean(node.tally))} and {score}."
    counts = f"{rows} ({wording.by_class(tree, node.tally)})"
    if tree.is_weighted:
        counts += f", with masses ({wording.by_class(tree, wording.masses(tree, node.tally))})"
    return f"{counts}; {score}." if node.score else f"{counts}."


def _on_listing(tree: OwnTree, node: Node) -> str:
    if len(node.candidates) == node.tried or len(tree.dataset) > SMALL_TABLE:
        return ""
    return f" There are {node.tried:,} possible splits, so only each predictor's best is listed."


def _candidates(tree: OwnTree, node: Node) -> Table:
    places, shows_counts = _places(node), _has_room_for_counts(tree, node)
    children = f"{tree.noun}s in each child"
    if shows_counts:
        children = f"children ({', '.join(tree.counts(node.tally, tree.present(node)).labels)})"
    rows: list[tuple[str, ...]] = [
        ("split", children, f"{MEASURE_NAMES[tree.measure]} after", "gain", "")
    ]
    for split in node.candidates:
        scores = (wording.to_places(x, places) for x in (split.score, node.score - split.score))
        rows.append(
            (
                str(split.test),
                _children(tree, node, split, shows_counts),
                *scores,
                _mark(node, split),
            )
        )
    return Table(tuple(rows), "llrrl", has_headings=True, has_row_names=True)


def _places(node: Node) -> int:
    """Enough to show the best gain, and to tell it from every other."""
    best = node.best[0].score
    others = [split.score for split in node.candidates if not is_tied(split.score, best)]
    least = PLACES if is_tied(best, node.score) else places_for(exact(Fraction(node.score - best)))
    for places in range(least, _MOST_PLACES):
        if wording.to_places(best, places) not in (wording.to_places(x, places) for x in others):
            return places
    return _MOST_PLACES


def _has_room_for_counts(tree: OwnTree, node: Node) -> bool:
    most = max(len(split.children) for split in node.candidates)
    return tree.measure is not Measure.RSS and most * len(tree.present(node)) <= _MOST_COUNTS


def _children(tree: OwnTree, node: Node, split: Split, shows_counts: bool) -> str:
    if shows_counts:
        held = [",".join(str(child[k]) for k in tree.present(node)) for child in split.children]
    else:
        held = [str(tree.scorer.cases(child)) for child in split.children]
    if not split.test.is_multiway:
        return " ".join(f"({child})" for child in held) if shows_counts else ", ".join(held)
    named = [f"{tag} ({child})" for tag, child in zip(split.test.tags, held, strict=True)]
    return ", ".join(named) if len(named) <= _MOST_COUNTS else f"{len(named)} children"


def _mark(node: Node, split: Split) -> str:
    if node.stop or not is_tied(split.score, node.best[0].score):
        return ""
    return "best" if split is node.best[0] else "tie"


def winner(tree: OwnTree, node: Node) -> str:
    """Names the best split, any that tie with it, and the rule that decides."""
    best, *tied = node.best
    sentences = [f"The best split is “{best.test}”."]
    if tied:
        names = [f"“{split.test}”" for split in tied[:_MOST_TIES_NAMED]]
        names += [f"{len(tied) - len(names):,} more"] if len(tied) > len(names) else []
        sentences.append(f"It ties with {listing(names)}. {_tie_rule(best, tied)}")
    if is_tied(best.score, node.score):
        sentences.append("It gains nothing, but is made anyway, as a split below it may gain.")
    return " ".join(sentences)


def _tie_rule(best: Split, tied: Sequence[Split]) -> str:
    within = "the lowest cut" if isinstance(best.test, Cut) else "the group listed first"
    in_own_column = [split for split in tied if split.test.column is best.test.column]
    rules = ["the column furthest left"] if len(in_own_column) < len(tied) else []
    return f"A tie goes to {', and then to '.join(rules + ([within] if in_own_column else []))}."


def _arithmetic(tree: OwnTree, node: Node, library: Library) -> tuple[WorkedStep, ...]:
    split = node.best[0]
    if not isinstance(tree.scorer, NumberScorer):
        classes = tree.present(node)
        values: dict[str, Value] = {
            "counts": tree.counts(node.tally, classes),
            "children": tree.children(node, split),
            "measure": measure_of(tree, library),
            "weights": tree.weights_of(classes),
        }
        return _worked("gain_from_parent(counts, children, measure, weights)", values, library)
    if len(node.rows) <= _MOST_VALUES:
        values = {"children": tree.children(node, split)}
        if not tree.dataset.counted_by:
            return _worked("rss_after(children)", values, library)
        values["counts"] = tree.counts_by_child(node, split)
        return _worked("rss_after_from_counts(children, counts)", values, library)
    sums = Row(_sums(tree.scorer, split), child_names(split))
    return _worked("rss_after_from_sums(children)", {"children": sums}, library)


def _sums(scorer: NumberScorer, split: Split) -> Iterator[Row]:
    for child in split.children:
        yield Row(map(exact, scorer.sums(child)), ("rows", "total", "squares"))


def _worked(call: str, values: Mapping[str, Value], library: Library) -> tuple[WorkedStep, ...]:
    """One of the bank's methods, carried out and written up."""
    node, nowhere = parse(call), Place()
    shown = Formula(Literal(False), nowhere, frozenset())
    step = Step("result", Formula(node, nowhere, names_in(node)), shown)
    run, trace = Run(library, Budget()), Trace(Recipe((step,)), dict(values))
    run.perform(step, trace)
    return Working(run, trace, {}).steps
