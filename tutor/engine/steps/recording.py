"""The right run of some steps, carried out on cells, so that every number has a known origin."""

from collections.abc import Callable, Mapping, Sequence

from tutor.engine.formulas.cells import (
    FIXED,
    GIVEN,
    STEP,
    Cell,
    Route,
    Tape,
    cells_in,
    choice,
    handed_on,
    leading_to,
    noted,
    without_cells,
)
from tutor.engine.formulas.comparisons import RELATIONS
from tutor.engine.formulas.evaluator import MAX_WORK, Budget, Names
from tutor.engine.formulas.functions import CALCULATING, REARRANGING
from tutor.engine.formulas.statistics import CALCULATING_STATISTICS, REARRANGING_STATISTICS
from tutor.engine.formulas.syntax import Items, Literal, Name, Node, Rounds
from tutor.engine.formulas.values import Row, Value
from tutor.engine.steps.run import CarriedOut, Run
from tutor.engine.steps.trace import StepRef, Trace, steps_by_route
from tutor.engine.templates.definitions import Step
from tutor.engine.templates.library import Library

_CALCULATING = {**CALCULATING, **CALCULATING_STATISTICS}
_REARRANGING = {**REARRANGING, **REARRANGING_STATISTICS}

Changes = Mapping[Cell, float]


class Recording:
    """The cells of each step of a trace, and of each value that the steps read."""

    def __init__(self, trace: Trace, library: Library) -> None:
        run, steps = _RecordingRun(library), [traced.step for traced in trace.steps]
        worked = {step.id for step in steps}
        read = {name for step in steps for name in step.value.reads} - worked
        given = {n: run.tape.in_cells(x, GIVEN) for n, x in trace.names.items() if n in read}
        recorded = Trace(trace.recipe, dict(given))
        for step in steps:
            run.perform(step, recorded)
        self._by_route: dict[Route, Value] = {(name,): cells for name, cells in given.items()}
        self._by_route |= {route: x.value for route, x in steps_by_route(recorded.steps)}

    def value_at(self, ref: StepRef) -> Value:
        """A step's value, or an item of it, in cells. Empty if no step works it out or reads it."""
        cells = self._by_route.get(ref.route, Row())
        if ref.item is not None and isinstance(cells, Row):
            return cells[ref.item] if ref.item < len(cells) else Row()
        return cells

    def at(self, ref: StepRef) -> list[Cell]:
        return cells_in(self.value_at(ref))


class _RecordingRun(Run):
    """Puts every value in a cell. The evaluator's own operations then do the recording."""

    checks_arguments = False  # The trace has passed its checks, and kept within its budget.

    def __init__(self, library: Library) -> None:
        super().__init__(library, Budget(2 * MAX_WORK))
        self.tape = Tape()

    def perform(self, step: Step, trace: Trace) -> None:
        tape = self.tape
        outer = tape.route, tape.guards
        tape.route, tape.guards = (*tape.route, step.id), []
        super().perform(step, trace)
        tape.route, tape.guards = outer

    def carry_out(self, name: str, arguments: list[Value], named: dict[str, Value]) -> CarriedOut:
        outer = self.tape.route
        self.tape.route = (*outer, len(self._current.calls) if self._current else 0)
        done = super().carry_out(name, arguments, named)
        self.tape.route = outer
        return done

    def worked(self, step: Step, trace: Trace) -> Value:
        value = super().worked(step, trace)
        return value if isinstance(step.value.node, Rounds) else self._as_result(value)

    def one_round(self, node: Node, names: Names) -> Value:
        return self._as_result(super().one_round(node, names))

    def _as_result(self, value: Value) -> Value:
        return handed_on(value, STEP, tuple(self.tape.guards))

    def value(self, node: Node, names: Names) -> Value:
        if isinstance(node, Items) and len(self.tape.route) == 1 and _is_data(node):
            return self.tape.in_cells(without_cells(super().value(node, names)), GIVEN)
        value = super().value(node, names)
        if isinstance(node, Name) and node.name in names:
            return noted(value)  # It may be a method's parameter, or the name in a `for`.
        return self.tape.in_cells(value, FIXED)

    def apply(
        self, name: str, function: Callable[..., Value], arguments: list[Value], named: Names
    ) -> Value:
        if function is _CALCULATING.get(name):
            return super().apply(name, function, arguments, named)
        if function is _REARRANGING.get(name) and arguments:
            others = {parameter: choice(value) for parameter, value in named.items()}
            return super().apply(
                name, function, [arguments[0], *map(choice, arguments[1:])], others
            )
        plain = {parameter: without_cells(value) for parameter, value in named.items()}
        result = super().apply(name, function, [*map(without_cells, arguments)], plain)
        return self.tape.in_cells(result, name, tuple(cells_in(*arguments, *named.values())))

    def compared(
        self, relation: str, left: Value, right: Value, item_by_item: bool = False
    ) -> Value:
        if relation in RELATIONS:
            return super().compared(relation, left, right)
        result = super().compared(relation, without_cells(left), without_cells(right), item_by_item)
        return self.tape.in_cells(result, relation, tuple(cells_in(left, right)))


def _is_data(items: Items) -> bool:
    """Whether a list is only figures, as the [3, 7] in a formula to solve is."""
    return all(isinstance(item, Literal) for item in items.items)


class Calculation:
    """All the cells that lead to some targets, to be redone quickly with a few of them changed."""

    def __init__(self, targets: Sequence[Cell]) -> None:
        self.targets = targets
        self.cells = leading_to(targets)
        self._users: dict[Cell, list[Cell]] = {cell: [] for cell in self.cells}
        for cell in self.cells:
            for source in cell.inputs if cell.on_floats else ():
                self._users[source].append(cell)

    @property
    def arithmetic(self) -> set[Cell]:
        """The cells whose numbers go into the targets', and don't just settle a choice."""
        found = set(self.targets)
        for cell in reversed(self.cells):
            if cell in found and cell.on_floats:
                found.update(cell.inputs)
        return found

    def with_changes(self, changes: Changes) -> list[float] | None:
        """The targets, once some cells have other numbers. None if they then have no value."""
        numbers = dict(changes)
        try:
            for cell in self._after(changes):
                assert cell.on_floats
                numbers[cell] = cell.on_floats(*[numbers.get(x, x.number) for x in cell.inputs])
        except (ArithmeticError, ValueError):
            return None
        return [numbers.get(target, target.number) for target in self.targets]

    def _after(self, changes: Changes) -> list[Cell]:
        reached, waiting = set(changes), list(changes)
        while waiting:
            users = [user for user in self._users.get(waiting.pop(), ()) if user not in reached]
            reached.update(users)
            waiting += users
        return sorted(reached.difference(changes), key=lambda cell: cell.serial)
