"""Trees as values: a branch is a labelled list, and anything else is a leaf."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from tutor.engine.formulas.arithmetic import written_number
from tutor.engine.formulas.comparisons import equal
from tutor.engine.formulas.display import listing, show
from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.values import Row, Value, as_row, is_number, leaves, order, same

_OPPOSITES = {"<": "≥", "≤": ">", ">": "≤", "≥": "<", "is": "is not"}
_AS_PRINTED = {"<=": "≤", ">=": "≥"}
# Where a value that passes may lie: below the cut (−1), on it (0) or above it (1).
_PASSING = {"<": {-1}, "≤": {-1, 0}, ">": {1}, "≥": {0, 1}}


class Branch(NamedTuple):
    variable: str
    relation: str
    cut: Value
    yes: Value
    no: Value

    def as_value(self) -> Row:
        return Row(self, self._fields)

    def sign(self, holds: bool) -> str:
        return self.relation if holds else _OPPOSITES[self.relation]

    def condition(self, holds: bool = True) -> str:
        values = listing([show(value) for value in leaves(self.cut)], "or")
        return f"{self.variable} {self.sign(holds)} {values}"

    def holds_for(self, record: Row) -> bool:
        if self.variable not in record.labels:
            raise FormulaError(f"the record has no `{self.variable}`")
        value = record.under(self.variable)
        if self.relation == "is":
            return any(equal(value, category) for category in leaves(self.cut))
        return order(value, self.cut) in _PASSING[self.relation]


class Turn(NamedTuple):
    """A branch on the way to a leaf, and whether its test held."""

    branch: Branch
    holds: bool

    @property
    def is_upper_bound(self) -> bool:
        """Whether it keeps the values below a cut."""
        return self.branch.sign(self.holds) in ("<", "≤")

    @property
    def is_strict(self) -> bool:
        return self.branch.sign(self.holds) in ("<", ">")


Path: TypeAlias = tuple[Turn, ...]


def as_branch(tree: Value) -> Branch | None:
    if not (isinstance(tree, Row) and tree.labels == Branch._fields):
        return None
    return Branch(show(tree[0]), show(tree[1]), tree[2], tree[3], tree[4])


def branch(variable: Value, relation: Value, cut: Value, yes: Value, no: Value) -> Row:
    """A test and its two subtrees. With the relation `is`, the cut is one or more categories."""
    sign = _AS_PRINTED.get(show(relation), show(relation))
    if sign not in _OPPOSITES:
        raise FormulaError('a branch\'s relation is "<", "<=", ">", ">=" or "is"')
    if sign != "is" and not is_number(cut):
        raise FormulaError(f'"{sign}" needs one number as its cut; for categories, write "is"')
    return Branch(show(variable), sign, cut, yes, no).as_value()


def branch_on(test: Value, yes: Value, no: Value) -> Row:
    """A branch from a test as a template writes it, or `candidate_splits` labels it: `age < 35`."""
    variable, _, cut = show(test).rpartition(" < ")
    if (number := written_number(cut.replace("−", "-"))) is None:
        raise FormulaError("a test looks like `age < 35`")
    return branch(variable, "<", number, yes, no)


def _walk(tree: Value, record: Value) -> tuple[Path, Value]:
    if as_branch(record) or not as_row(record).labels:
        raise FormulaError("give the tree, and then a record with a label for each value")
    path: Path = ()
    while node := as_branch(tree):
        holds = node.holds_for(as_row(record))
        path, tree = (*path, Turn(node, holds)), node.yes if holds else node.no
    return path, tree


def leaf_for(tree: Value, record: Value) -> Value:
    return _walk(tree, record)[1]


def is_yes_on_the_left(left: Value) -> bool:
    if left not in ("yes", "no"):
        raise FormulaError('the answer on the left is "yes" or "no"')
    return left == "yes"


def route(tree: Value, record: Value, left: Value = "yes") -> Row:
    """One sentence for each test that a record meets. `left` is the answer drawn on the left."""
    yes, no = ("left", "right") if is_yes_on_the_left(left) else ("right", "left")
    return Row(
        f"{node.condition()}? It is {show(as_row(record).under(node.variable))}, so "
        + (f"yes: go {yes}." if holds else f"no: go {no}.")
        for node, holds in _walk(tree, record)[0]
    )


def _paths(tree: Value, path: Path = ()) -> Iterator[tuple[Path, Value]]:
    if node := as_branch(tree):
        yield from _paths(node.yes, (*path, Turn(node, True)))
        yield from _paths(node.no, (*path, Turn(node, False)))
    else:
        yield path, tree


def path_to(tree: Value, leaf: Value) -> Row:
    """One sentence for each test on the way down to a leaf, with what taking that branch means."""
    for path, end in _paths(tree):
        if same(end, leaf):
            return Row(
                f"{node.condition()}? Take the {'yes' if holds else 'no'} branch, "
                f"so {node.condition(holds)}."
                for node, holds in path
            )
    raise FormulaError(f"the tree has no leaf `{show(leaf)}`")


def leaves_of(tree: Value) -> Row:
    return Row(leaf for _, leaf in _paths(tree))


def nodes_of(tree: Value) -> Row:
    """The tree that hangs from each node: the root's, then the yes side's, then the no side's."""
    node = as_branch(tree)
    return Row([tree, *nodes_of(node.yes), *nodes_of(node.no)] if node else [tree])


def cuts_of(tree: Value) -> Iterator[Value]:
    return (turn.branch.cut for path, _ in _paths(tree) for turn in path)


def _implies(first: Turn, second: Turn) -> bool:
    """Whether every case that takes the first turn would take the second."""
    a, b = first.branch, second.branch
    if a.variable != b.variable or (a.relation == "is") != (b.relation == "is"):
        return False
    if a.relation == "is":
        ours, theirs = set(leaves(a.cut)), set(leaves(b.cut))
        if first.holds:
            return ours <= theirs if second.holds else ours.isdisjoint(theirs)
        return not second.holds and theirs <= ours
    if first.is_upper_bound != second.is_upper_bound:
        return False
    if side := order(a.cut, b.cut):
        return side < 0 if first.is_upper_bound else side > 0
    return first.is_strict or not second.is_strict


def _reading_order(turn: Turn) -> tuple[str, bool]:
    """By variable, with a lower bound before an upper one, and `is not` before `is`."""
    is_later = turn.holds if turn.branch.relation == "is" else turn.is_upper_bound
    return turn.branch.variable, is_later


def _region(path: Path) -> str:
    needed: list[Turn] = []
    for turn in path:
        if not any(_implies(kept, turn) for kept in needed):
            needed = [*(kept for kept in needed if not _implies(turn, kept)), turn]
    needed.sort(key=_reading_order)
    return " and ".join(node.condition(holds) for node, holds in needed)


def regions(tree: Value) -> Row:
    """Each leaf's region as conditions, variable by variable, without those that others imply."""
    return Row(_region(path) for path, _ in _paths(tree))


def _rebuilt(
    tree: Value, change: Callable[[Branch], Branch], leaf: Callable[[Value], Value] = lambda x: x
) -> Value:
    if not (node := as_branch(tree)):
        return leaf(tree)
    yes, no = _rebuilt(node.yes, change, leaf), _rebuilt(node.no, change, leaf)
    return change(node._replace(yes=yes, no=no)).as_value()


def with_leaves(tree: Value, values: Value) -> Value:
    """The same tests with other leaves, from left to right."""
    if len(as_row(values)) != len(leaves_of(tree)):
        raise FormulaError(f"the tree has {len(leaves_of(tree))} leaves")
    waiting = iter(as_row(values))
    return _rebuilt(tree, lambda node: node, lambda _: next(waiting))


def mirrored(tree: Value) -> Value:
    """The tree as read by someone who takes the wrong branch at every test."""
    return _rebuilt(tree, lambda node: node._replace(yes=node.no, no=node.yes))


def other_boundary(tree: Value) -> Value:
    """The tree as read by someone who sends a value on a cutpoint the other way."""
    other = {"<": "≤", "≤": "<", ">": "≥", "≥": ">", "is": "is"}
    return _rebuilt(tree, lambda node: node._replace(relation=other[node.relation]))


def two_axes(axes: Value) -> tuple[str, str]:
    names = [show(axis) for axis in as_row(axes)]
    if len(names) != 2 or names[0] == names[1]:
        raise FormulaError('give the names of two different axes, such as ["x1", "x2"]')
    return names[0], names[1]


def swapped_axes(tree: Value, axes: Value) -> Value:
    across, up = two_axes(axes)
    other = {across: up, up: across}
    return _rebuilt(tree, lambda n: n._replace(variable=other.get(n.variable, n.variable)))
