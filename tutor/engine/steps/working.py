"""The worked solution, written out from the trace of the steps."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from sympy import Expr

from tutor.engine.content.blocks import Block, Phrase
from tutor.engine.content.digits import with_settled_digits
from tutor.engine.content.numerals import Numerals, Precision
from tutor.engine.content.texts import lines_of
from tutor.engine.formulas.evaluator import Names
from tutor.engine.formulas.syntax import Call, Literal, Rounds, walk
from tutor.engine.formulas.values import Row, Value, as_row, is_number, leaves, same
from tutor.engine.steps.arithmetic import Arithmetic, takes_logs
from tutor.engine.steps.filters import reasons_for_keeping
from tutor.engine.steps.run import Run
from tutor.engine.steps.trace import Route, Spot, Trace, TracedStep


@dataclass(frozen=True)
class WorkedStep:
    """One numbered step of the working."""

    say: str
    formulas: tuple[Phrase, ...]
    lines: tuple[Block, ...]
    value: Value
    route: Route = ()
    item: int | None = None  # Which item of the step's list this is, where each has a number.
    met: frozenset[Expr] = frozenset()
    called: str = ""  # What its value is, as in "the Gini of the left child".
    heading: str = ""  # Of the section that it opens.
    statement: str = ""  # What a step of a pool judges, without the verdict that `say` gives.

    @property
    def spot(self) -> Spot:
        return Spot(self.route, self.item)

    @property
    def body(self) -> tuple[Block, ...]:
        return (*self.formulas, *self.lines)


class Section(NamedTuple):
    """One part of a long piece of working: what it is about, and any steps."""

    heading: str
    text: tuple[Block, ...]
    steps: tuple[WorkedStep, ...] = ()


@dataclass(frozen=True)
class _Portion:
    """What one numbered step covers: a whole step of the trace, or one item of its list."""

    traced: TracedStep
    value: Value
    names: Names
    calls: list[Trace]
    item: int | None = None
    round: TracedStep | None = None  # Of a step that repeats, as if it were a step by itself.


class Working:
    def __init__(self, run: Run, trace: Trace, keys: Mapping[Expr, Precision]) -> None:
        self._run = run
        self._trace = trace
        self._outline = list(self._visible(trace.steps, ()))
        shown = [
            step for _, traced in self._outline for step in (*self._inner(traced.calls), traced)
        ]
        met = (x for traced in shown[:-1] for x in leaves(traced.value) if is_number(x))
        self.numerals = Numerals.suiting(_given(trace), met, keys)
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
        return with_settled_digits(self._written, self.numerals)

    def _written(self) -> tuple[WorkedStep, ...]:
        self._formulas.clear()
        written: list[WorkedStep] = []
        for route, traced in self._outline:
            met = frozenset(traced.numbers())
            with self._run.at(traced.step.value.place):
                written += (self._step(portion, route, met) for portion in self._portions(traced))
        return tuple(self._with_headings(written))

    def _portions(self, traced: TracedStep) -> Iterator[_Portion]:
        """Each sentence of a step is one numbered step."""
        row, node = traced.value, traced.step.value.node
        if not (_is_per_item(traced) and isinstance(row, Row)):
            yield _Portion(traced, row, traced.names, traced.calls)
            return
        rounds = self._run.rounds(node, traced.earlier, row) if isinstance(node, Rounds) else []
        share, spare = divmod(len(traced.calls), len(row) or 1)
        for index, item in enumerate(row):
            calls = [] if spare else traced.calls[index * share : (index + 1) * share]
            names = {**traced.names, "label": _label(row, index), "item": item}
            if not rounds:
                yield _Portion(traced, item, names, calls, index)
                continue
            read = rounds[index]
            yield _Portion(
                traced, item, {**names, **read}, calls, index, _round_of(traced, read, item)
            )

    def _with_headings(self, written: list[WorkedStep]) -> Iterator[WorkedStep]:
        """A template's step may give several numbered steps. Its heading goes on the first."""
        names = self._trace.names
        unused = {t.step.id: self._run.fill(t.step.heading, names) for t in self._trace.steps}
        for step in written:
            yield replace(step, heading=unused.pop(str(step.route[0]), ""))

    def _step(self, portion: _Portion, route: Route, met: frozenset[Expr]) -> WorkedStep:
        traced = portion.traced
        inner = [] if traced.step.show else self._inner(portion.calls)
        lines = [
            line
            for step in inner
            for line in (*self._lines_before_items(step), *self._lines_of_method(step))
        ]
        for_items = [deeper for step in inner for deeper in self._inner(_for_each_item(step))]
        is_called = traced.source if portion.item is None else traced.item_sources
        if not (is_called and inner and same(inner[-1].value, portion.value)):
            lines += self._own_lines(portion)
        return WorkedStep(
            say=self._say(portion),
            formulas=self._new_formulas([traced, *for_items, *inner]),
            lines=tuple(lines),
            value=portion.value,
            route=route,
            item=portion.item,
            met=met,
            called=self._run.fill(traced.step.called, portion.names),
        )

    def _say(self, portion: _Portion) -> str:
        step = portion.traced.step
        say = self._run.fill(step.say, portion.names, self.numerals)
        say = say or f"Work out the {self._name(portion.traced)}."
        node = step.value.node
        if isinstance(node, Rounds) and step.say.reads.isdisjoint({node.name, "label"}):
            return f"Round {(portion.item or 0) + 1}: " + say
        return say

    def _new_formulas(self, steps: list[TracedStep]) -> tuple[Phrase, ...]:
        texts = dict.fromkeys(self._run.fill(traced.step.formula, traced.names) for traced in steps)
        new = [text for text in texts if text and text not in self._formulas]
        self._formulas.update(new)
        return tuple(line for text in new for line in lines_of(text))

    def _name(self, traced: TracedStep) -> str:
        return self._run.fill(traced.step.name, traced.names) or traced.step.id.replace("_", " ")

    def _lines_before_items(self, traced: TracedStep) -> Iterator[Block]:
        """Where a method gives each item in one line, the numbers that those lines start from."""
        for index, trace in enumerate(_for_each_item(traced)):
            label = _label(as_row(traced.value), index)
            for step in self._inner([trace])[:-1]:
                if not takes_logs(step):  # The one line shows its own logs.
                    arithmetic = Arithmetic(step, self._run, self.numerals, as_method=True)
                    yield from arithmetic.lines(step.value, lead=f"{self._name(step)}, {label}")

    def _lines_of_method(self, traced: TracedStep) -> tuple[Block, ...]:
        """A step of a method that was called, under its name."""
        if traced.step.show:
            is_repeated = isinstance(traced.step.value.node, Rounds)
            scopes = [x.names for x in self._portions(traced)] if is_repeated else [traced.names]
            shown = (self._run.compose(traced.step.show, names, self.numerals) for names in scopes)
            return tuple(block for blocks in shown for block in blocks)
        arithmetic = Arithmetic(traced, self._run, self.numerals, as_method=True)
        return tuple(arithmetic.lines(traced.value, lead=self._name(traced)))

    def _own_lines(self, portion: _Portion) -> tuple[Block, ...]:
        traced = portion.traced
        if traced.step.show:
            return self._run.compose(traced.step.show, portion.names, self.numerals)
        arithmetic = Arithmetic(portion.round or traced, self._run, self.numerals, as_method=False)
        if portion.item is not None and not portion.round:
            return tuple(arithmetic.lines(portion.value, (portion.item,)))
        if reasons := reasons_for_keeping(traced, self._run, self.numerals):
            return (*reasons, *arithmetic.lines(portion.value))
        is_later_round = bool(portion.item)
        if traced.step.formula or isinstance(portion.value, Row) or is_later_round:
            return tuple(arithmetic.lines(portion.value))
        return (arithmetic.line_with_names(self._name(traced)),)


def _opens_up(traced: TracedStep) -> bool:
    """A step that only calls a method, and has no words of its own, shows the method's steps."""
    step = traced.step
    return isinstance(step.value.node, Call) and bool(traced.source) and not (step.say or step.show)


def _is_per_item(traced: TracedStep) -> bool:
    """A step whose sentence names `{label}` has a sentence for each item, as rounds do."""
    if isinstance(traced.step.value.node, Rounds):
        return True
    return "label" in traced.step.say.reads and "label" not in traced.names


def _for_each_item(traced: TracedStep) -> list[Trace]:
    """The method calls behind the items of such a step."""
    return traced.item_sources if _is_per_item(traced) and not traced.step.show else []


def _label(row: Row, index: int) -> str:
    return row.labels[index] if row.labels else str(index + 1)


def _round_of(traced: TracedStep, names: Names, value: Value) -> TracedStep:
    formula = traced.step.value
    assert isinstance(formula.node, Rounds)
    step = replace(traced.step, value=replace(formula, node=formula.node.item))
    return TracedStep(step, dict(names), value)


def _given(trace: Trace) -> Iterator[Value]:
    """The numbers that the steps start from: what they read of the draw, and their own figures."""
    worked = {traced.step.id for traced in trace.steps}
    for traced in trace.steps:
        formula = traced.step.value
        for name in formula.reads & trace.names.keys() - worked:
            yield from filter(is_number, leaves(trace.names[name]))
        yield from (node.value for node in walk(formula.node) if isinstance(node, Literal))
