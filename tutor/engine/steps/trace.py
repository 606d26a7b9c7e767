"""The record of steps carried out: each one's value, and the methods that it called."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.engine.formulas.cells import Route
from tutor.engine.formulas.evaluator import Names
from tutor.engine.formulas.syntax import Call, ForEach, Items, Node, Rounds, outcomes
from tutor.engine.formulas.values import (
    Number,
    Row,
    Value,
    is_number,
    leaves,
)
from tutor.engine.templates.definitions import Method, Recipe, Step


class StepRef(NamedTuple):
    """Where a value stands in a trace: a step, or one item of a step's list."""

    route: Route
    item: int | None = None


@dataclass
class TracedStep:
    """One step, carried out."""

    step: Step
    names: dict[str, Value]  # Its trace's names, which go on to hold the later steps too.
    value: Value = False  # Until its formula has been worked.
    calls: list["Trace"] = field(default_factory=list)
    met: list[Value] = field(default_factory=list)  # Every result on the way, its calls' aside.
    rounds: list[Names] = field(default_factory=list)  # What each read, if it repeats.
    functions: set[str] = field(default_factory=set)  # The standard ones that it called.

    @property
    def source(self) -> "Trace | None":
        """The method call whose result is this step's value, if there is one."""
        direct = [f for f in self._called_by(self.step.value.node) if not f.is_for_each]
        return direct[0] if direct else None

    @property
    def item_sources(self) -> list["Trace"]:
        """The method calls whose results are the items of this step's list, if they all are."""
        traces = [f for f in self._called_by(self.step.value.node) if f.is_for_each]
        for node in outcomes(self.step.value.node):
            if isinstance(node, ForEach | Rounds):
                traces += (f for f in self._called_by(node.item) if not f.is_for_each)
            elif isinstance(node, Items):
                traces += (f for x in node.items for f in self._called_by(x) if not f.is_for_each)
        return traces if isinstance(self.value, Row) and len(traces) == len(self.value) else []

    def _called_by(self, node: Node) -> list["Trace"]:
        return [f for f in self.calls if any(f.call is outcome for outcome in outcomes(node))]

    def within(self) -> Iterator["TracedStep"]:
        """This step, then the steps of all the methods that it called."""
        yield self
        for trace in self.calls:
            for inner in trace.steps:
                yield from inner.within()

    def traces(self) -> Iterator["Trace"]:
        return (trace for traced in self.within() for trace in traced.calls)

    def numbers(self) -> Iterator[Number]:
        values = (value for traced in self.within() for value in (traced.value, *traced.met))
        return (leaf for value in values for leaf in leaves(value) if is_number(leaf))


@dataclass
class Trace:
    """A template's or a method's steps, carried out on particular values."""

    recipe: Recipe
    names: dict[str, Value]
    steps: list[TracedStep] = field(default_factory=list)
    method: Method | None = None
    call: Call | None = None  # Where in its caller's formula a method was called.

    @property
    def is_for_each(self) -> bool:
        return self.call is not None and self.call.name == "each"


def steps_by_route(
    steps: list[TracedStep], route: Route = ()
) -> Iterator[tuple[Route, TracedStep]]:
    for step in steps:
        here = (*route, step.step.id)
        yield here, step
        for number, trace in enumerate(step.calls):
            yield from steps_by_route(trace.steps, (*here, number))


def step_at(trace: Trace, route: Route) -> TracedStep | None:
    name, *rest = route
    traced = next((traced for traced in trace.steps if traced.step.id == name), None)
    if traced is None or not rest:
        return traced
    number = int(rest[0])
    return step_at(traced.calls[number], route[2:]) if number < len(traced.calls) else None
