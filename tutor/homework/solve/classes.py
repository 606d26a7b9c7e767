"""Puts every list of one call in one order of classes."""

from collections.abc import Callable, Iterator, Sequence

from tutor.engine.formulas.arithmetic import OPERATIONS, total
from tutor.engine.formulas.display import listing, show
from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.values import (
    ONE,
    Row,
    Value,
    elementwise,
    order,
)
from tutor.homework.solve.problems import plainly
from tutor.homework.solve.symbols import CLASS_0, CLASS_1, Symbols, class_number

_UNMATCHED = (
    "the weights name their classes but the counts don't, so I can't match them; "
    "name both, or neither"
)
_WHICH_IS_CLASS_1 = (
    "I can't tell which count is class 1's; name the counts, as in (n1=…, n0=…), "
    "or give the weights as a plain list in the counts' order"
)


class Classes:
    """The classes of one call. The first list to name them fixes their order.

    Where they are numbered, as by n0 and w1, class 1 goes first however they were typed, since
    methods ask about the first class.
    """

    def __init__(self, symbols: Symbols) -> None:
        self.notes: list[str] = []
        self.is_reordered = False  # Class 1 was not typed first.
        self._symbols = symbols
        self._by_symbol: list[Row] = []  # The lists that were typed with symbols.
        self._is_doubtful = False  # Which order a list with no names is in.
        self._typed: Sequence[str] = ()  # The order in which a list with no names is read.
        self._order: Sequence[str] = ()

    def named(self, value: Value, parameter: str) -> Value:
        """A value in which each symbol has given way to its class."""
        return _each_node(value, lambda row: self._named(row, parameter))

    def _named(self, row: Row, parameter: str) -> Row:
        if (named := self._symbols.by_class(row, parameter)) is None:
            return row
        if len(named) == 1 and self._symbols.shape_of(parameter) == "weights":
            self.notes.append("You gave no weight for class 0, so I took it as 1.")
            named = Row([*named, ONE], [CLASS_1, CLASS_0])
        elif len(named) == 1:
            other = {CLASS_1: CLASS_0, CLASS_0: CLASS_1}.get(named.labels[0], "other")
            named = self.with_other_share(named, other)
        if len(set(map(_identity, named.labels))) < len(named):
            raise FormulaError(f"{listing(list(row.labels))} give one class twice; keep one")
        self._by_symbol.append(named)
        return named

    def with_other_share(self, alone: Row, other: str) -> Row:
        rest = elementwise(OPERATIONS["-"], ONE, alone[0])
        self.notes.append(
            f"I read {show(alone[0])} as the share of one of two classes, so the other has "
            f"{show(rest)}."
        )
        return Row([*alone, rest], [*alone.labels, other] if alone.labels else [])

    def settle(self, counts: Sequence[Value], weights: Value | None) -> None:
        """Fix the order, from all the call's counts and its weights, once they are `named`."""
        nodes = [node for value in counts for node in _nodes_in(value)]
        self._typed = next((node.labels for node in nodes if node.labels), ())
        if isinstance(weights, Row) and weights.labels and not self._typed:
            self._typed = self._classes_of(nodes, weights) if nodes else weights.labels
        numbers = list(map(class_number, self._typed))
        is_weighted_pair = self._symbols.takes_weights and set(numbers) == {0, 1}
        self._order = self._typed
        if None not in numbers and (self._by_symbol or is_weighted_pair):
            self._order = _class_1_first(self._typed)
        self.is_reordered = not _same_order(self._typed, self._order)
        self._is_doubtful = any(
            self._is_numbered(node) and not _same_order(node.labels, self._order) for node in nodes
        )
        if isinstance(weights, Row) and self._is_numbered(weights) and None in numbers:
            by_name = ", ".join(f"{label}: …" for label in self._typed)
            raise FormulaError(
                f"I can't tell which of {listing(list(self._typed))} is class 1; "
                f"write weights={{{by_name}}}"
            )

    def _is_numbered(self, row: Row) -> bool:
        is_by_symbol = any(row is other for other in self._by_symbol)
        return is_by_symbol and None not in map(class_number, row.labels)

    def _classes_of(self, nodes: list[Row], weights: Row) -> Sequence[str]:
        """The classes of counts that have no names, from weights such as w1 and w0.

        The counts may follow the order of the weights as typed, or that of the course, in which
        class 1 is first and is the rare class. Unless all of those agree, they are refused.
        """
        if not self._is_numbered(weights):
            raise FormulaError(_UNMATCHED)
        if any(len(node) != len(weights) for node in nodes):
            raise FormulaError(
                f"the weights are for {listing(list(weights.labels))}; "
                "give one count and one weight for each class"
            )
        if set(weights.labels) != {CLASS_0, CLASS_1}:
            if list(weights.labels) != sorted(weights.labels, key=lambda x: class_number(x) or 0):
                raise FormulaError(_WHICH_IS_CLASS_1)
            return weights.labels
        first, second = (total(Row(node[index] for node in nodes)) for index in (0, 1))
        if weights.labels[0] != CLASS_1 or order(first, second) > 0:
            raise FormulaError(_WHICH_IS_CLASS_1)
        self.notes.append("I took the first count as class 1's, and the second as class 0's.")
        return (CLASS_1, CLASS_0)

    def in_order(self, value: Value) -> Value:
        """Every node within a value, with its classes in the order that was settled."""
        return _each_node(value, self._in_order) if self._order else value

    def _in_order(self, row: Row) -> Row:
        if not row.labels and len(row) != len(self._order):
            return row  # The method's own checks say what is wrong with it.
        if not row.labels and self._is_doubtful:  # Beside n0=45, n1=15, it may follow either order.
            raise FormulaError(
                f"I can't tell which of {show(row)} is for {self._order[0]}; name each by its "
                f"class, as in w1=… or n1=…, or give {self._order[0]} first in every list"
            )
        by_class = dict(zip(map(_identity, row.labels or self._typed), row, strict=True))
        if len(by_class) < len(row) or by_class.keys() != set(map(_identity, self._order)):
            raise FormulaError(
                f"the classes are {listing(list(self._order))}, but one list names "
                f"{listing(list(row.labels))}; give every list the same classes"
            )
        return Row((by_class[_identity(label)] for label in self._order), self._order)


def _identity(label: str) -> str:
    number = class_number(label)
    return plainly(label) if number is None else str(number)


def _same_order(first: Sequence[str], second: Sequence[str]) -> bool:
    return list(map(_identity, first)) == list(map(_identity, second))


def _class_1_first(labels: Sequence[str]) -> list[str]:
    numbers = [class_number(label) or 0 for label in labels]
    return [f"class {number}" for number in sorted(numbers, key=lambda n: (n != 1, n))]


def _nodes_in(value: Value) -> Iterator[Row]:
    if isinstance(value, Row) and value.depth > 1:
        for item in value:
            yield from _nodes_in(item)
    elif isinstance(value, Row) and value:
        yield value


def _each_node(value: Value, change: Callable[[Row], Row]) -> Value:
    if not isinstance(value, Row):
        return value
    if value.depth == 1:
        return change(value)
    return Row((_each_node(item, change) for item in value), value.labels)
