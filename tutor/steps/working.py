"""The worked solution, written out from the trace of the steps."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from sympy import Expr

from tutor.content.blocks import Block
from tutor.content.numerals import Numerals
from tutor.formulas.evaluator import Names
from tutor.formulas.syntax import Call, Literal, walk
from tutor.formulas.values import Row, Value, is_number, leaves, same
from tutor.steps.arithmetic import Arithmetic
from tutor.steps.run import Run
from tutor.steps.trace import Route, Spot, Trace, TracedStep


@dataclass(frozen=True)
class WorkedStep:
    """One numbered step of the working."""

    say: str
    formulas: tuple[str, ...]
    lines: tuple[Block, ...]
    value: Value
    route: Route = ()
    item: int | None = None  # Which item of the step's list this is, where each has a number.
    met: frozenset[Expr] = frozenset()
    called: str = ""  # What its value is, as in "the Gini of the left child".

    @property
    def spot(self) -> Spot:
        return Spot(self.route, self.item)

    @property
    def body(self) -> tuple[Block, ...]:
        return (*self.formulas, *self.lines)


@dataclass(frozen=True)
class _Portion:
    """What one numbered step covers: a whole step of the trace, or one item of its list."""

    traced: TracedStep
    value: Value
    names: Names
    calls: list[Trace]
    item: int | None = None


class Working:
    def __init__(self, run: Run, trace: Trace, key_places: Mapping[Value, int]) -> None:
        self._run = run
        self._outline = list(self._visible(trace.steps, ()))
        shown = [
            step for _, traced in self._outline for step in (*self._inner(traced.calls), traced)
        ]
        met = (x for traced in shown[:-1] for x in leaves(traced.value) if is_number(x))
        self.numerals = Numerals.suiting(_given(trace), met, key_places)
        self._formulas: set[str] = set()  # Each is printed once.

    def _visible(self, steps: list[TracedStep], route: Route) -> Iterator[tuple[Route, TracedStep]]:
        for traced in steps:
            if self._run.holds(traced.step.hide, traced.names):
                continue
            if _opens_up(traced):
                for number, trace in enumerate(traced.calls):
                    yield from self._visible(trace.steps, (*route, traced.step.id, number))
            else:
                yield (*route, traced.step.id), traced

    def _inner(self, calls: list[Trace]) -> list[TracedStep]:
        return [traced for trace in calls for _, traced in self._visible(trace.steps, ())]

    def steps(self) -> tuple[WorkedStep, ...]:
        written: list[WorkedStep] = []
        for route, traced in self._outline:
            met = frozenset(traced.numbers())
            with self._run.at(traced.step.value.place):
                written += (self._step(portion, route, met) for portion in _portions(traced))
        return tuple(written)

    def _step(self, portion: _Portion, route: Route, met: frozenset[Expr]) -> WorkedStep:
        traced = portion.traced
        inner = [] if traced.step.show else self._inner(portion.calls)
        say = self._run.fill(traced.step.say, portion.names, self.numerals)
        lines = [line for step in inner for line in self._lines_of_method(step)]
        is_called = traced.source if portion.item is None else traced.item_sources
        if not (is_called and inner and same(inner[-1].value, portion.value)):
            lines += self._own_lines(portion)
        return WorkedStep(
            say=say or f"Work out the {self._name(traced)}.",
            formulas=self._new_formulas([traced, *inner]),
            lines=tuple(lines),
            value=portion.value,
            route=route,
            item=portion.item,
            met=met,
            called=self._run.fill(traced.step.called, portion.names),
        )

    def _new_formulas(self, steps: list[TracedStep]) -> tuple[str, ...]:
        texts = dict.fromkeys(self._run.fill(traced.step.formula, traced.names) for traced in steps)
        new = [text for text in texts if text and text not in self._formulas]
        self._formulas.update(new)
        return tuple(line for text in new for line in text.splitlines())

    def _name(self, traced: TracedStep) -> str:
        return self._run.fill(traced.step.name, traced.names) or traced.step.id.replace("_", " ")

    def _lines_of_method(self, traced: TracedStep) -> tuple[Block, ...]:
        """A step of a method that was called, under its name."""
        if traced.step.show:
            return self._run.compose(traced.step.show, traced.names, self.numerals)
        arithmetic = Arithmetic(traced, self._run, self.numerals, as_method=True)
        return tuple(arithmetic.lines(traced.value, lead=self._name(traced)))

    def _own_lines(self, portion: _Portion) -> tuple[Block, ...]:
        traced = portion.traced
        if traced.step.show:
            return self._run.compose(traced.step.show, portion.names, self.numerals)
        arithmetic = Arithmetic(traced, self._run, self.numerals, as_method=False)
        if portion.item is not None:
            return tuple(arithmetic.lines(portion.value, (portion.item,)))
        if traced.step.formula or isinstance(portion.value, Row):
            return tuple(arithmetic.lines(portion.value))
        return (arithmetic.line_with_names(self._name(traced)),)


def _opens_up(traced: TracedStep) -> bool:
    """A step that only calls a method, and has no words of its own, shows the method's steps."""
    step = traced.step
    return isinstance(step.value.node, Call) and bool(traced.source) and not (step.say or step.show)


def _portions(traced: TracedStep) -> Iterator[_Portion]:
    """A step whose sentence names `{label}` is one numbered step for each item of its list."""
    row = traced.value
    per_item = "label" in traced.step.say.reads and "label" not in traced.names
    if not (per_item and isinstance(row, Row)):
        yield _Portion(traced, row, traced.names, traced.calls)
        return
    share, spare = divmod(len(traced.calls), len(row) or 1)
    for index, item in enumerate(row):
        label = row.labels[index] if row.labels else str(index + 1)
        calls = [] if spare else traced.calls[index * share : (index + 1) * share]
        yield _Portion(traced, item, {**traced.names, "label": label, "item": item}, calls, index)


def _given(trace: Trace) -> Iterator[Value]:
    """The numbers that the steps start from: what they read of the draw, and their own figures."""
    worked = {traced.step.id for traced in trace.steps}
    for traced in trace.steps:
        formula = traced.step.value
        for name in formula.reads & trace.names.keys() - worked:
            yield from filter(is_number, leaves(trace.names[name]))
        yield from (node.value for node in walk(formula.node) if isinstance(node, Literal))
