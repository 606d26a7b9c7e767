"""Trees as values: a branch is a labelled list, and anything else is a leaf."""

from collections.abc import Callable, Iterator

from tutor.formulas.arithmetic import written_number
from tutor.formulas.comparisons import equal
from tutor.formulas.display import listing, show
from tutor.formulas.errors import FormulaError
from tutor.formulas.values import Row, Value, as_row, is_number, leaves, order

_FIELDS = ("variable", "relation", "cut", "yes", "no")
_OPPOSITES = {"<": "≥", "≤": ">", "is": "is not"}

Path = tuple[tuple[Row, bool], ...]  # Each branch on the way to a leaf, and whether it held.


def branch(variable: Value, relation: Value, cut: Value, yes: Value, no: Value) -> Row:
    """A test and its two subtrees. With the relation `is`, the cut is one or more categories."""
    relation = "≤" if relation == "<=" else relation
    if relation not in _OPPOSITES:
        raise FormulaError('a branch\'s relation is "<", "<=" or "is"')
    if relation != "is" and not is_number(cut):
        raise FormulaError(f'"{relation}" needs one number as its cut; for categories, write "is"')
    return Row((show(variable), relation, cut, yes, no), _FIELDS)


def branch_on(test: Value, yes: Value, no: Value) -> Row:
    """A branch from a test as `candidate_splits` labels it, such as `age < 35`."""
    variable, _, cut = show(test).rpartition(" < ")
    if (number := written_number(cut.replace("−", "-"))) is None:
        raise FormulaError("a test looks like `age < 35`")
    return branch(variable, "<", number, yes, no)


def is_branch(tree: Value) -> bool:
    return isinstance(tree, Row) and tree.labels == _FIELDS


def condition(node: Row, holds: bool = True) -> str:
    variable, relation, cut = node[:3]
    values = listing([show(value) for value in leaves(cut)], "or")
    return f"{variable} {relation if holds else _OPPOSITES[relation]} {values}"


def _holds(node: Row, record: Row) -> bool:
    variable, relation, cut = node[:3]
    if variable not in record.labels:
        raise FormulaError(f"the record has no `{variable}`")
    if relation == "is":
        return any(equal(record.under(variable), category) for category in leaves(cut))
    side = order(record.under(variable), cut)
    return side <= 0 if relation == "≤" else side < 0


def _walk(tree: Value, record: Value) -> tuple[Path, Value]:
    if is_branch(record) or not as_row(record).labels:
        raise FormulaError("give the tree, and then a record with a label for each value")
    path: Path = ()
    while is_branch(tree):
        holds = _holds(tree, record)
        path, tree = (*path, (tree, holds)), tree.under("yes" if holds else "no")
    return path, tree


def leaf_for(tree: Value, record: Value) -> Value:
    return _walk(tree, record)[1]


def route(tree: Value, record: Value) -> Row:
    """One sentence for each test that a record meets."""
    return Row(
        f"{condition(node)}? It is {show(record.under(node[0]))}, so "
        + ("yes: go left." if holds else "no: go right.")
        for node, holds in _walk(tree, record)[0]
    )


def _paths(tree: Value, path: Path = ()) -> Iterator[tuple[Path, Value]]:
    if is_branch(tree):
        yield from _paths(tree.under("yes"), (*path, (tree, True)))
        yield from _paths(tree.under("no"), (*path, (tree, False)))
    else:
        yield path, tree


def leaves_of(tree: Value) -> Row:
    return Row(leaf for _, leaf in _paths(tree))


def _implies(first: tuple[Row, bool], second: tuple[Row, bool]) -> bool:
    """Whether a case that goes one way at the first branch must go that way at the second."""
    (variable, relation, cut, *_), holds = first
    (other_variable, other_relation, other_cut, *_), other_holds = second
    if variable != other_variable or (relation == "is") != (other_relation == "is"):
        return False
    if relation == "is":
        ours, theirs = set(leaves(cut)), set(leaves(other_cut))
        if holds:
            return ours <= theirs if other_holds else ours.isdisjoint(theirs)
        return not other_holds and theirs <= ours
    # The cases that pass x ≤ 3 reach a little further than those that pass x < 3.
    side = order(cut, other_cut) or "<≤".index(relation) - "<≤".index(other_relation)
    return holds == other_holds and (side <= 0 if holds else side >= 0)


def regions(tree: Value) -> Row:
    """Each leaf's region as inequalities, variable by variable, without those that others imply."""

    def region(path: Path) -> str:
        needed = [
            test
            for index, test in enumerate(path)
            if not any(_implies(later, test) for later in path[index + 1 :])
            and not any(
                _implies(first, test) and not _implies(test, first) for first in path[:index]
            )
        ]
        in_order = sorted(needed, key=lambda test: (test[0][0], test[1]))
        return " and ".join(condition(*test) for test in in_order)

    return Row(region(path) for path, _ in _paths(tree))


def _rebuilt(
    tree: Value, node: Callable[..., Row], leaf: Callable[[Value], Value] = lambda x: x
) -> Value:
    if not is_branch(tree):
        return leaf(tree)
    return node(*tree[:3], *(_rebuilt(side, node, leaf) for side in tree[3:]))


def with_leaves(tree: Value, values: Value) -> Value:
    """The same tests with other leaves, from left to right."""
    if len(as_row(values)) != len(leaves_of(tree)):
        raise FormulaError(f"the tree has {len(leaves_of(tree))} leaves")
    waiting = iter(values)
    return _rebuilt(tree, branch, lambda _: next(waiting))


def mirrored(tree: Value) -> Value:
    """The tree as read by someone who takes the wrong branch at every test."""
    return _rebuilt(tree, lambda name, relation, cut, yes, no: branch(name, relation, cut, no, yes))


def other_boundary(tree: Value) -> Value:
    """The tree with < for ≤, and ≤ for <."""
    other = {"<": "≤", "≤": "<", "is": "is"}
    return _rebuilt(tree, lambda name, relation, *rest: branch(name, other[relation], *rest))


def cuts_of(tree: Value) -> Iterator[Value]:
    return (node[2] for path, _ in _paths(tree) for node, _ in path)


def two_axes(axes: Value) -> Row:
    if len(set(as_row(axes))) != 2 or len(axes) != 2:
        raise FormulaError('give the names of two different axes, such as ["x1", "x2"]')
    return as_row(axes)


def swapped_axes(tree: Value, axes: Value) -> Value:
    other = dict(zip(two_axes(axes), axes[::-1], strict=True))
    return _rebuilt(tree, lambda name, *rest: branch(other.get(name, name), *rest))
