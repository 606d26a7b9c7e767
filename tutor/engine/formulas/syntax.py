"""The nodes that a formula is made of, and ways through them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from tutor.engine.formulas.errors import LimitError
from tutor.engine.formulas.values import Value

MAX_DEPTH = 100


@dataclass(frozen=True)
class Literal:
    value: Value


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Items:
    items: tuple["Node", ...]
    labels: tuple[str, ...] = ()


@dataclass(frozen=True)
class Operation:
    """An operator and its operands: arithmetic, a comparison, `neg`, `not`, `if` or `item`.

    `slice` has a list, a start and perhaps an end. `flat` puts a list's rows end to end.
    """

    operator: str
    operands: tuple["Node", ...]


@dataclass(frozen=True)
class Call:
    name: str
    arguments: tuple["Node", ...]
    named: tuple[tuple[str, "Node"], ...] = ()


@dataclass(frozen=True)
class ForEach:
    item: "Node"
    name: str
    source: "Node"
    condition: "Node"

    @cached_property
    def tests_each_item(self) -> bool:
        return self.name in names_in(self.condition)


@dataclass(frozen=True)
class Rounds:
    """A formula worked for each item of a list, in which `previous` is the last round's result."""

    item: "Node"
    name: str
    source: "Node"
    start: "Node"


Node: TypeAlias = Literal | Name | Items | Operation | Call | ForEach | Rounds

PREVIOUS = "previous"


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Rounds(item, _, source, start):
            return item, source, start
        case Items(inner) | Operation(_, inner):
            return inner
        case Call(_, arguments, named):
            return (*arguments, *(value for _, value in named))
        case ForEach(item, _, source, condition):
            return item, source, condition
    return ()


def with_children(node: Node, change: Callable[[Node], Node]) -> Node:
    """Return the same node, with each of its children changed."""
    match node:
        case Items(items, labels):
            return Items(tuple(map(change, items)), labels)
        case Operation(operator, operands):
            return Operation(operator, tuple(map(change, operands)))
        case Call(name, arguments, named):
            changed = tuple((parameter, change(value)) for parameter, value in named)
            return Call(name, tuple(map(change, arguments)), changed)
        case ForEach(item, name, source, condition):
            return ForEach(change(item), name, change(source), change(condition))
        case Rounds(item, name, source, start):
            return Rounds(change(item), name, change(source), change(start))
    return node


def walk(node: Node) -> Iterator[Node]:
    yield node
    for child in children(node):
        yield from walk(child)


def outcomes(node: Node) -> Iterator[Node]:
    """Yield the formula itself or, where it chooses with `if`, each formula that it may choose."""
    if isinstance(node, Operation) and node.operator == "if":
        for branch in node.operands[1:]:
            yield from outcomes(branch)
    else:
        yield node


def check_depth(node: Node) -> None:
    level = [node]
    for _ in range(MAX_DEPTH):
        if not (level := [child for parent in level for child in children(parent)]):
            return
    raise LimitError(f"a formula may nest {MAX_DEPTH} deep")


def names_in(node: Node) -> frozenset[str]:
    """Return the names that a formula reads or calls, other than its own `for` names."""
    if isinstance(node, ForEach):
        inner = names_in(node.item) | names_in(node.condition)
        return names_in(node.source) | (inner - {node.name})
    if isinstance(node, Rounds):
        inner = names_in(node.item) - {node.name, PREVIOUS}
        return names_in(node.source) | names_in(node.start) | inner
    own = [node.name] if isinstance(node, Name | Call) else []
    return frozenset(own).union(*map(names_in, children(node)))
