"""The value of a formula, found within a budget of work."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from time import perf_counter
from typing import TypeAlias

from sympy import Expr, Integer

from tutor.engine.formulas.arithmetic import OPERATIONS, bulk, carried, elementwise, throughout
from tutor.engine.formulas.comparisons import compare
from tutor.engine.formulas.errors import FormulaError, LimitError, unknown
from tutor.engine.formulas.functions import CONSTANTS, FUNCTIONS, LOG_BASES
from tutor.engine.formulas.misuse import misuse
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
    names_in,
)
from tutor.engine.formulas.values import MAX_TEXT, Function, Row, Value, as_row, same, truth, whole

Names: TypeAlias = Mapping[str, Value]

STANDARD = {**FUNCTIONS, **STATISTICS}
MAX_WORK = 100_000
MAX_SECONDS = 2
_MOST_FOR_ONE_CALL = MAX_SECONDS / 2  # So that a program that was suspended is not over the limit.
# These take their conditions item by item, so that sum(truth == guess) counts the matches.
_COUNTING = ("sum", "mean", "all", "any", "where")
_ONE_AT_A_TIME = "that `if` tests a whole list; to test each item, write [x for x in row if x > 0]"
_ZERO = Integer(0)


@dataclass
class Budget:
    """Counts operations, so that no formula can hang the tutor."""

    left: int = MAX_WORK
    seconds: float = 0  # Spent in functions: a few cost far more than they count for.

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0 or self.seconds > MAX_SECONDS:
            limit = f"{MAX_WORK:,} operations or {MAX_SECONDS} seconds"
            raise LimitError(f"that takes too much work: the limit is {limit}")


class Evaluator:
    """Evaluates formulas with the standard functions. Subclasses add names and methods."""

    functions: Mapping[str, Callable[..., Value]] = STANDARD

    def __init__(self, budget: Budget | None = None) -> None:
        self.budget = budget or Budget()

    def value(self, node: Node, names: Names) -> Value:
        self.budget.spend(1)
        if isinstance(node, Name):
            return names[node.name] if node.name in names else self.constant(node.name)
        if isinstance(node, Literal):
            return node.value
        if isinstance(node, Operation):
            return self._operate(node, names)
        if isinstance(node, Items):
            return Row([self.value(item, names) for item in node.items], node.labels)
        if isinstance(node, ForEach):
            return self.for_each(node, names, self.value)
        if isinstance(node, Rounds):
            return self._repeat(node, names)
        return self.called(node, names)

    def _repeat(self, node: Rounds, names: Names) -> Row:
        source = as_row(self.value(node.source, names))
        results = [self.value(node.start, names)]
        for item in source:
            read = {**names, node.name: item, PREVIOUS: carried(results[-1])}
            results.append(self.value(node.item, read))
        return Row(results[1:], source.labels)

    def rounds(self, node: Rounds, names: Names, results: Row) -> list[Names]:
        """What each round read, given what they all came to."""
        source = as_row(self.value(node.source, names))
        before = [self.value(node.start, names), *results]
        return [{**names, node.name: x, PREVIOUS: carried(before[i])} for i, x in enumerate(source)]

    def is_standard(self, name: str, names: Names) -> bool:
        """Whether a call by this name reaches the standard function."""
        return not isinstance(names.get(name), Function)

    def is_callable(self, name: str) -> bool:
        return name in self.functions or name == "each"

    def called(self, node: Call, names: Names) -> Value:
        find = self.argument if node.name in _COUNTING else self.value
        arguments = [find(argument, names) for argument in node.arguments]
        named = {name: self.value(argument, names) for name, argument in node.named}
        passed = names.get(node.name)
        if isinstance(passed, Expr) and not self.is_callable(node.name):
            raise FormulaError(
                f"`{node.name}` is a value, not a function; to multiply, write {node.name} * (…)"
            )
        return self.call(
            passed.name if isinstance(passed, Function) else node.name, arguments, named
        )

    def argument(self, node: Node, names: Names) -> Value:
        """What a counting function is given: its conditions go item by item."""
        match node:
            case Operation("==" | "!=" as relation, (left, right)):
                sides = self.value(left, names), self.value(right, names)
                self.budget.spend(sum(map(bulk, sides)))
                return compare(relation, *sides, item_by_item=True)
            case Operation("not", (operand,)):
                return throughout(lambda x: not truth(x), self.argument(operand, names))
            case Operation("and" | "or" as connective, operands):
                return self._connected(connective, operands, names)
            case Operation("if", (condition, then, otherwise)):
                holds = self.value(condition, names)
                chosen = self.argument(then if truth(holds) else otherwise, names)
                if isinstance(holds, Row) and not isinstance(chosen, Row):
                    raise FormulaError(_ONE_AT_A_TIME)
                return chosen
        return self.value(node, names)

    def _connected(self, connective: str, operands: tuple[Node, ...], names: Names) -> Value:
        settled, join = (False, all) if connective == "and" else (True, any)
        result: Value = not settled
        for operand in operands:
            if result is settled:
                break
            found = self.argument(operand, names)
            result = elementwise(lambda a, b: join(map(truth, (a, b))), result, found)
        return result

    def for_each(self, node: ForEach, names: Names, find: Callable[[Node, Names], Value]) -> Row:
        source = as_row(self.value(node.source, names))
        if node.name not in names_in(node.condition) and any(
            isinstance(self.value(test, names), Row) for test in children(node.condition)
        ):
            raise FormulaError(_ONE_AT_A_TIME)
        scopes = ((i, {**names, node.name: item}) for i, item in enumerate(source))
        kept = {i: find(node.item, s) for i, s in scopes if truth(self.value(node.condition, s))}
        return Row(kept.values(), (source.labels[i] for i in kept if source.labels))

    def constant(self, name: str) -> Value:
        if name in CONSTANTS:
            return CONSTANTS[name]
        if name in self.functions:
            return Function(name)
        raise FormulaError(unknown("name", name, self.functions))

    def call(self, name: str, arguments: list[Value], named: dict[str, Value]) -> Value:
        if name == "each":
            return self._each(arguments, named)
        if name not in self.functions:
            raise FormulaError(unknown("function", name, self.functions))
        return self.apply(name, self.functions[name], arguments, named)

    def apply(
        self, name: str, function: Callable[..., Value], arguments: list[Value], named: Names
    ) -> Value:
        self.budget.spend(sum(map(bulk, [*arguments, *named.values()])))
        start = perf_counter()
        try:
            result = function(*arguments, **named)
        except FormulaError as error:
            raise type(error)(f"{error} (in `{name}`)") from None
        except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError) as error:
            raise FormulaError(misuse(name, function, arguments, named)) from error
        self.budget.seconds += min(perf_counter() - start, _MOST_FOR_ONE_CALL)
        if isinstance(result, str) and len(result) > MAX_TEXT:
            raise LimitError(f"a text may have {MAX_TEXT} characters")
        return self.computed(result)

    def computed(self, result: Value) -> Value:
        """Every result of arithmetic or of a function passes through here."""
        self.budget.spend(bulk(result))
        return result

    def _each(self, arguments: list[Value], named: Names) -> Row:
        if named or len(arguments) != 2 or not isinstance(arguments[0], Function):
            raise FormulaError(
                "`each` takes a function and a list, as in each(sum, rows); "
                "for more, write [gain(row, entropy) for row in rows]"
            )
        row = as_row(arguments[1])
        return Row([self.call(arguments[0].name, [item], {}) for item in row], row.labels)

    def _operate(self, node: Operation, names: Names) -> Value:
        operator = node.operator
        values: Iterator[Value] = (self.value(operand, names) for operand in node.operands)
        if operator in ("and", "or"):
            return (all if operator == "and" else any)(map(truth, values))
        first = next(values)
        if operator == "if":
            return self.value(node.operands[1 if truth(first) else 2], names)
        if operator == "not":
            return not truth(first)
        if operator == "neg":
            return self.computed(elementwise(OPERATIONS["-"], _ZERO, first))
        if operator == "*" and first is _ZERO and self._is_log_of_zero(node.operands[1], names):
            return _ZERO  # 0 log 0 is 0, by the convention that entropy uses.
        if operator in _PICKING:
            return _PICKING[operator](as_row(first), *values)
        second = next(values)
        if operator in OPERATIONS:
            return self.computed(elementwise(OPERATIONS[operator], first, second))
        self.budget.spend(bulk(first) + bulk(second))
        return compare(operator, first, second)

    def _is_log_of_zero(self, node: Node, names: Names) -> bool:
        if not (isinstance(node, Call) and node.name in (*LOG_BASES, "log") and node.arguments):
            return False
        return same(self.value(node.arguments[0], names), _ZERO)


def _item(row: Row, index: Value) -> Value:
    if isinstance(index, str):
        if index not in row.labels:
            raise FormulaError(unknown("label", index, row.labels))
        return row.under(index)
    if not -len(row) <= whole(index) < len(row):
        raise FormulaError(f"a list of {len(row)} has no item [{index}]; the first item is [0]")
    return row[whole(index)]


def _slice(row: Row, start: Value, end: Value | None = None) -> Row:
    kept = slice(whole(start), None if end is None else whole(end))
    return Row(row[kept], type(row.labels)(row.labels[kept]))


def _flat(rows: Row) -> Row:
    return Row(item for row in rows for item in as_row(row))


_PICKING: dict[str, Callable[..., Value]] = {"item": _item, "slice": _slice, "flat": _flat}
