"""A trace taken apart into cells, so that it is known what each number was worked from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import accumulate

from sympy import Integer

from tutor.engine.formulas.arithmetic import OPERATIONS
from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.evaluator import Budget, Names
from tutor.engine.formulas.statistics import middle_of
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
    names_in,
)
from tutor.engine.formulas.values import Function, Row, Value, as_row, is_number, same, truth, whole
from tutor.engine.steps.cells import OPERATORS, Cell, Cells, flat
from tutor.engine.steps.run import Run
from tutor.engine.steps.trace import Route, Spot, Trace, TracedStep
from tutor.engine.templates.faults import BankError
from tutor.engine.templates.library import Library

_OF_A_LIST = ("sum", "product", "max", "min", "mean")
_SUMMARIES = ("median", "sd", "cumsum")


class _Unfollowed(Exception):
    """A formula does something that cells can't."""


@dataclass(frozen=True)
class _Scope:
    """What a formula can read, as values and as cells."""

    traced: TracedStep
    route: Route
    names: Names
    cells: Mapping[str, Cells]
    guards: list[Cell] = field(default_factory=list)  # Of the whole step, so far.

    def read_by(self, node: Node) -> list[Cell]:
        return [cell for name in names_in(node) for cell in flat(self.cells.get(name, []))]

    def unknown(self, node: Node, value: Value) -> Cells:
        read = tuple(self.read_by(node))
        operator = "unknown" if read else "fixed"
        return _shaped_as(value, lambda leaf: Cell(leaf, operator, read, self.route))

    def as_result(self, cell: Cell) -> Cell:
        if cell.operator == "step" and cell.route == self.route:  # A round's result already is one.
            return cell
        return Cell(cell.value, "step", (cell,), self.route, tuple(self.guards))


class Flow:
    """What isn't arithmetic becomes an `unknown` cell, which depends on all that it reads."""

    def __init__(self, trace: Trace, library: Library) -> None:
        self._library = library
        worked = {traced.step.id for traced in trace.steps}
        self.given = {
            name: _shaped_as(value, _given)
            for name, value in trace.names.items()
            if name not in worked
        }
        self._by_route: dict[Route, Cells] = {(name,): cells for name, cells in self.given.items()}
        self._followed: set[Route] = set()  # Method calls: a step's route, and the call's number.
        self._follow_steps(trace, dict(self.given), ())

    def at(self, spot: Spot) -> list[Cell]:
        cells = self._by_route.get(spot.route, [])
        if spot.item is not None and isinstance(cells, list):
            cells = cells[spot.item] if spot.item < len(cells) else []
        return list(flat(cells))

    def _follow_steps(self, trace: Trace, cells: dict[str, Cells], route: Route) -> Cells:
        result: Cells = []
        for traced in trace.steps:
            scope = _Scope(traced, (*route, traced.step.id), traced.earlier, cells)
            self._run = Run(self._library, Budget())
            try:
                worked = self._arithmetic(traced.step.value.node, scope)
            except (_Unfollowed, FormulaError, BankError):  # Too much work to follow, perhaps.
                worked = scope.unknown(traced.step.value.node, traced.value)
            result = _each(scope.as_result, worked)
            cells[traced.step.id] = self._by_route[scope.route] = result
        return result

    def _follow(self, node: Node, scope: _Scope) -> Cells:
        try:
            return self._arithmetic(node, scope)
        except (_Unfollowed, FormulaError):
            return scope.unknown(node, self._run.value(node, scope.names))

    def _arithmetic(self, node: Node, scope: _Scope) -> Cells:
        match node:
            case Name(name) if name in scope.cells:
                return scope.cells[name]
            case Operation("if", (condition, then, otherwise)):
                holds = truth(self._choice(condition, scope))
                return _numeric(self._follow(then if holds else otherwise, scope))
            case Operation("item", (row, index)):
                return _as_list(self._follow(row, scope))[self._position(row, index, scope)]
            case Operation(operator, operands) if operator in OPERATORS:
                return self._operated(operator, [self._follow(x, scope) for x in operands], scope)
            case Items(items) if len(scope.route) == 1 and all(
                isinstance(x, Literal) for x in items
            ):
                return _shaped_as(self._run.value(node, {}), _given)  # As in a formula to solve.
            case Items(items):
                return [self._follow(item, scope) for item in items]
            case Call():
                return self._call(node, scope)
        return self._list(node, scope)

    def _list(self, node: Node, scope: _Scope) -> Cells:
        match node:
            case ForEach():
                return self._for_each(node, scope)
            case Rounds():
                return self._rounds(node, scope)
            case Operation("flat", (rows,)):
                return [x for row in _as_list(self._follow(rows, scope)) for x in _as_list(row)]
            case Operation("slice", (row, start, *end)):
                first, *last = (whole(self._choice(x, scope)) for x in (start, *end))
                return _as_list(self._follow(row, scope))[first : last[0] if last else None]
        raise _Unfollowed

    def _rounds(self, node: Rounds, scope: _Scope) -> Cells:
        rounds = self._run.rounds(node, scope.names, as_row(scope.traced.value))
        items = _as_list(self._follow(node.source, scope))
        results = [self._follow(node.start, scope)]
        for names, item in zip(rounds, items, strict=True):
            cells = {**scope.cells, node.name: item, PREVIOUS: results[-1]}
            worked = self._follow(node.item, replace(scope, names=names, cells=cells))
            results.append(_each(scope.as_result, worked))
        return results[1:]

    def _choice(self, node: Node, scope: _Scope) -> Value:
        """The value of a formula that only chooses among others."""
        scope.guards.extend(scope.read_by(node))
        return self._run.value(node, scope.names)

    def _position(self, row: Node, index: Node, scope: _Scope) -> int:
        which = self._choice(index, scope)
        if isinstance(which, str):
            return as_row(self._run.value(row, scope.names)).labels.index(which)
        return whole(which)

    def _for_each(self, node: ForEach, scope: _Scope) -> Cells:
        values = as_row(self._run.value(node.source, scope.names))
        found = []
        for value, cells in zip(values, _as_list(self._follow(node.source, scope)), strict=True):
            names = {**scope.names, node.name: value}
            inner = replace(scope, names=names, cells={**scope.cells, node.name: cells})
            if truth(self._choice(node.condition, inner)):
                found.append(self._follow(node.item, inner))
        return found

    def _call(self, node: Call, scope: _Scope) -> Cells:
        passed = scope.names.get(node.name)
        name = passed.name if isinstance(passed, Function) else node.name
        if name == "each":
            function, row = (self._run.value(argument, scope.names) for argument in node.arguments)
            assert isinstance(function, Function)
            items = zip(as_row(row), _as_list(self._follow(node.arguments[1], scope)), strict=True)
            return [self._applied(function.name, [x], [cells], scope) for x, cells in items]
        nodes = [*node.arguments, *(argument for _, argument in node.named)]
        arguments = [self._follow(argument, scope) for argument in nodes]
        if name in self._library.method_keys:
            values = [self._run.value(argument, scope.names) for argument in nodes]
            return self._method(name, values, arguments, scope, [key for key, _ in node.named])
        if name in (*OPERATORS, *_OF_A_LIST, *_SUMMARIES):
            return self._applied(name, [], arguments, scope)
        scope.guards.extend(flat(arguments[1:]))
        return _rearranged(self._run.value(node, scope.names), arguments)

    def _applied(
        self, name: str, values: list[Value], arguments: list[Cells], scope: _Scope
    ) -> Cells:
        if name in self._library.method_keys:
            return self._method(name, values, arguments, scope, [])
        if name not in (*_OF_A_LIST, *_SUMMARIES):
            return self._operated(name, arguments, scope)
        items = _as_list(arguments[0]) if len(arguments) == 1 else arguments
        return self._of_items(name, items, scope)

    def _of_items(self, name: str, items: list[Cells], scope: _Scope) -> Cells:
        def done(operator: str, *operands: Cells) -> Cells:
            return self._operated(operator, list(operands), scope)

        def fixed(number: int) -> Cell:
            return Cell(Integer(number), "fixed", (), scope.route)

        match name:
            case "mean":
                return done("/", done("sum", *items), fixed(len(items)))
            case "median":
                scope.guards.extend(flat(items))
                middle = _rearranged(middle_of(Row(x.value for x in flat(items))), [items])
                return self._of_items("mean", _as_list(middle), scope)
            case "sd":
                gaps = done("-", items, self._of_items("mean", items, scope))
                squares = done("sum", *_as_list(done("^", gaps, fixed(2))))
                return done("sqrt", done("/", squares, fixed(len(items) - 1)))
            case "cumsum":
                return list(accumulate(items, lambda so_far, item: done("+", so_far, item)))
        return done(name, *items)

    def _method(
        self, name: str, values: list[Value], arguments: list[Cells], scope: _Scope, keys: list[str]
    ) -> Cells:
        """Follows the traced call that has these arguments. `keys` name the last of them."""
        method = self._library.method(name)
        parameters = [*list(method.given)[: len(values) - len(keys)], *keys]
        for number, call in enumerate(scope.traced.calls):
            route, theirs = (*scope.route, number), [call.names.get(key) for key in parameters]
            if (
                call.method is method
                and route not in self._followed
                and all(map(same, values, theirs))
            ):
                self._followed.add(route)
                defaults = {key: _shaped_as(call.names[key], _fixed) for key in method.given}
                given = dict(zip(parameters, arguments, strict=True))
                return self._follow_steps(call, defaults | given, route)
        raise _Unfollowed

    def _operated(self, operator: str, operands: list[Cells], scope: _Scope) -> Cells:
        """Item by item, as arithmetic on lists goes."""
        if operator not in OPERATORS or not operands:
            raise _Unfollowed
        depth = max(map(_depth, operands))
        if depth == 0:
            return self._cell(operator, tuple(flat(_numeric(operands))), scope.route)
        length = max(len(_as_list(x)) for x in operands if _depth(x) == depth)
        columns = [_as_list(x) if _depth(x) == depth else [x] * length for x in operands]
        return [self._operated(operator, list(row), scope) for row in zip(*columns, strict=True)]

    def _cell(self, operator: str, inputs: tuple[Cell, ...], route: Route) -> Cell:
        values = [cell.value for cell in inputs]
        if operator in OPERATIONS:
            value = OPERATIONS[operator](*values)
        elif operator == "neg":
            value = OPERATIONS["-"](Integer(0), values[0])
        else:
            arguments = [Row(values)] if operator in _OF_A_LIST else values
            value = self._library.functions[operator](*arguments)
        return Cell(value, operator, inputs, route)


def _given(value: Value) -> Cell:
    return Cell(value, "given")


def _fixed(value: Value) -> Cell:
    return Cell(value, "fixed")


def _shaped_as(value: Value, cell_for: Callable[[Value], Cell]) -> Cells:
    if isinstance(value, Row):
        return [_shaped_as(item, cell_for) for item in value]
    return cell_for(value)


def _each(change: Callable[[Cell], Cell], cells: Cells) -> Cells:
    return change(cells) if isinstance(cells, Cell) else [_each(change, item) for item in cells]


def _depth(cells: Cells) -> int:
    return 0 if isinstance(cells, Cell) else 1 + max(map(_depth, cells), default=0)


def _as_list(cells: Cells) -> list[Cells]:
    if isinstance(cells, Cell):
        raise _Unfollowed
    return cells


def _numeric(cells: Cells) -> Cells:
    if not all(is_number(cell.value) for cell in flat(cells)):
        raise _Unfollowed
    return cells


def _rearranged(result: Value, arguments: list[Cells]) -> Cells:
    """A list made of its arguments' items, as by `sort` or `where`, keeps their cells."""
    unused = [cell for cells in arguments if isinstance(cells, list) for cell in flat(cells)]

    def source_of(leaf: Value) -> Cell:
        for index, cell in enumerate(unused):
            if same(cell.value, leaf):
                return unused.pop(index)
        raise _Unfollowed

    return _as_list(_shaped_as(result, source_of))
