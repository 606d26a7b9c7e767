"""Finds the value of a formula, within a budget of work. This is the only interpreter.

Given cells in place of values, it gives cells, and so records how each result was made.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from sympy import Expr

from tutor.engine.formulas.arithmetic import OPERATIONS, bulk, carried, negative, zero_log_zero
from tutor.engine.formulas.cells import choice, kept, value_of
from tutor.engine.formulas.comparisons import both, compare, either, opposite
from tutor.engine.formulas.errors import FormulaError, LimitError, misuse, unknown
from tutor.engine.formulas.functions import CONSTANTS, FUNCTIONS, LOG_BASES, work_of
from tutor.engine.formulas.statistics import STATISTICS
from tutor.engine.formulas.syntax import (
    PREVIOUS,
    Call,
    ForEach,
    Items,
    Literal,
    Name,
    Node,
    Operation,
    Rounds,
    children,
)
from tutor.engine.formulas.values import (
    MAX_TEXT,
    ZERO,
    Function,
    Row,
    Value,
    as_row,
    elementwise,
    same,
    throughout,
    truth,
    whole,
)

Names: TypeAlias = Mapping[str, Value]

STANDARD = {**FUNCTIONS, **STATISTICS}
LOGS = (*LOG_BASES, "log")
MAX_WORK = 100_000
# These take their conditions item by item, so that sum(truth == guess) counts the matches.
_COUNTING = ("sum", "mean", "all", "any", "where")
_CONNECTIVES = {"and": both, "or": either}
_ONE_AT_A_TIME = "that `if` tests a whole list; to test each item, write [x for x in row if x > 0]"


@dataclass
class Budget:
    """Counts operations, so that no formula can hang the tutor, and none depends on its speed."""

    left: int = MAX_WORK

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise LimitError(f"that takes too much work: the limit is {MAX_WORK:,} operations")


class Evaluator:
    """Evaluates formulas with the standard functions. Subclasses add names and methods.

    >>> from tutor.engine.formulas.parser import parse
    >>> Evaluator().value(parse("1 - sum(([3, 7] / 10)^2)"), {})
    21/50
    """

    functions: Mapping[str, Callable[..., Value]] = STANDARD

    def __init__(self, budget: Budget | None = None) -> None:
        self.budget = budget or Budget()

    def value(self, node: Node, names: Names) -> Value:
        self.budget.spend(1)
        if type(node) is Name:
            return names[node.name] if node.name in names else self.constant(node.name)
        if type(node) is Literal:
            return node.value
        if isinstance(node, Operation):
            return self._operate(node, names)
        if isinstance(node, Call):
            return self.called(node, names)
        if isinstance(node, Items):
            return Row([self.value(item, names) for item in node.items], node.labels)
        if isinstance(node, ForEach):
            return self._for_each(node, names)
        assert isinstance(node, Rounds)
        return self._repeat(node, names)

    def constant(self, name: str) -> Value:
        if name in CONSTANTS:
            return CONSTANTS[name]
        if name in self.functions:
            return Function(name)
        raise FormulaError(unknown("name", name, self.functions))

    def computed(self, result: Value) -> Value:
        """Take note of a result. Every one, of arithmetic or of a function, passes through here."""
        self.budget.spend(bulk(result))
        return result

    # Loops.

    def _for_each(self, node: ForEach, names: Names) -> Row:
        source = as_row(self.value(node.source, names))
        if not node.tests_each_item and any(
            isinstance(self.value(test, names), Row) for test in children(node.condition)
        ):
            raise FormulaError(_ONE_AT_A_TIME)
        found = {}
        for index, item in enumerate(source):
            scope = {**names, node.name: item}
            if truth(choice(test := self.value(node.condition, scope))):
                found[index] = kept(self.value(node.item, scope), test)
        return Row(found.values(), (source.labels[index] for index in found if source.labels))

    def _repeat(self, node: Rounds, names: Names) -> Row:
        source = as_row(self.value(node.source, names))
        results = [self.value(node.start, names)]
        for item in source:
            read = {**names, node.name: item, PREVIOUS: throughout(carried, results[-1])}
            results.append(self.one_round(node.item, read))
        return Row(results[1:], source.labels)

    def one_round(self, node: Node, names: Names) -> Value:
        return self.value(node, names)

    # Functions.

    def is_callable(self, name: str) -> bool:
        return name in self.functions or name == "each"

    def called(self, node: Call, names: Names) -> Value:
        find = self._item_by_item if node.name in _COUNTING else self.value
        arguments = [find(argument, names) for argument in node.arguments]
        named = {name: self.value(argument, names) for name, argument in node.named}
        passed = names.get(node.name)
        if isinstance(passed, Expr) and not self.is_callable(node.name):
            raise FormulaError(
                f"`{node.name}` is a value, not a function; to multiply, write {node.name} * (…)"
            )
        name = passed.name if isinstance(passed, Function) else node.name
        return self.call(name, arguments, named)

    def call(self, name: str, arguments: list[Value], named: dict[str, Value]) -> Value:
        if name == "each":
            return self._each(arguments, named)
        if name not in self.functions:
            raise FormulaError(unknown("function", name, self.functions))
        return self.apply(name, self.functions[name], arguments, named)

    def apply(
        self, name: str, function: Callable[..., Value], arguments: list[Value], named: Names
    ) -> Value:
        items = sum(map(bulk, [*arguments, *named.values()]))
        self.budget.spend(items * work_of(function))
        try:
            result = function(*arguments, **named)
        except FormulaError as error:
            raise type(error)(f"{error} (in `{name}`)") from None
        except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError) as error:
            raise FormulaError(misuse(name, function, arguments, named)) from error
        if isinstance(result, str) and len(result) > MAX_TEXT:
            raise LimitError(f"a text may have {MAX_TEXT} characters")
        return self.computed(result)

    def _each(self, arguments: list[Value], named: Names) -> Row:
        if named or len(arguments) != 2 or not isinstance(arguments[0], Function):
            raise FormulaError(
                "`each` takes a function and a list, as in each(sum, rows); "
                "for more, write [gain(row, entropy) for row in rows]"
            )
        row = as_row(arguments[1])
        return Row([self.call(arguments[0].name, [item], {}) for item in row], row.labels)

    def _item_by_item(self, node: Node, names: Names) -> Value:
        """Find what a counting function is given, whose conditions hold item by item."""
        match node:
            case Operation("==" | "!=" as relation, (left, right)):
                sides = self.value(left, names), self.value(right, names)
                return self.compared(relation, *sides, item_by_item=True)
            case Operation("not", (operand,)):
                return throughout(opposite, self._item_by_item(operand, names))
            case Operation("and" | "or" as connective, operands):
                result: Value = connective == "and"
                for operand in operands:
                    if value_of(result) is (connective == "or"):
                        break
                    found = self._item_by_item(operand, names)
                    result = elementwise(_CONNECTIVES[connective], result, found)
                return result
            case Operation("if", (condition, then, otherwise)):
                holds = choice(self.value(condition, names))
                chosen = self._item_by_item(then if truth(holds) else otherwise, names)
                if isinstance(holds, Row) and not isinstance(chosen, Row):
                    raise FormulaError(_ONE_AT_A_TIME)
                return chosen
        return self.value(node, names)

    # Operators.

    def _operate(self, node: Operation, names: Names) -> Value:
        operator, operands = node.operator, node.operands
        if operator in _CONNECTIVES:
            return self._connected(operator, operands, names)
        first = self.value(operands[0], names)
        if operator in OPERATIONS:
            return self._arithmetic(operator, first, operands[1], names)
        if operator == "if":
            return self.value(operands[1 if truth(choice(first)) else 2], names)
        if operator == "not":
            return opposite(_as_one_condition(first))
        if operator == "neg":
            return self.computed(throughout(negative, first))
        if operator in _PICKING:
            row = as_row(first)
            return _PICKING[operator](row, *(choice(self.value(x, names)) for x in operands[1:]))
        return self.compared(operator, first, self.value(operands[1], names))

    def _arithmetic(self, operator: str, left: Value, right: Node, names: Names) -> Value:
        is_log = isinstance(right, Call) and right.name in LOGS and right.arguments
        if operator == "*" and is_log and value_of(left) is ZERO:
            assert isinstance(right, Call)
            if same(value_of(self.value(right.arguments[0], names)), ZERO):
                return zero_log_zero(left, right.name)
        return self.computed(elementwise(OPERATIONS[operator], left, self.value(right, names)))

    def _connected(self, connective: str, operands: tuple[Node, ...], names: Names) -> Value:
        """Find `and` or `or`, from only as many of its sides as settle it."""
        sides = []
        for operand in operands:
            sides.append(_as_one_condition(self.value(operand, names)))
            if truth(value_of(sides[-1])) == (connective == "or"):
                break
        return _CONNECTIVES[connective](*sides)

    def compared(
        self, relation: str, left: Value, right: Value, item_by_item: bool = False
    ) -> Value:
        self.budget.spend(bulk(left) + bulk(right))
        return compare(relation, left, right, item_by_item)


def _as_one_condition(condition: Value) -> Value:
    """A list of conditions holds when all of them do."""
    return truth(choice(condition)) if isinstance(condition, Row) else condition


def _item(row: Row, index: Value) -> Value:
    if isinstance(index, str):
        if index not in row.labels:
            raise FormulaError(unknown("label", index, row.labels))
        return row.under(index)
    if not -len(row) <= whole(index) < len(row):
        raise FormulaError(f"a list of {len(row)} has no item [{index}]; the first item is [0]")
    return row[whole(index)]


def _slice(row: Row, start: Value, end: Value | None = None) -> Row:
    places = slice(whole(start), None if end is None else whole(end))
    return Row(row[places], type(row.labels)(row.labels[places]))


def _flat(rows: Row) -> Row:
    return Row(item for row in rows for item in as_row(row))


_PICKING: dict[str, Callable[..., Value]] = {"item": _item, "slice": _slice, "flat": _flat}
