"""The worked solution, written out from the trace of the steps."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tutor.content.substitution import Piece, Substitution, in_words, is_plain_arithmetic, squeezed
from tutor.formulas.display import SHORT_DECIMAL, both_ways, ends_within, harmless, show, tidy
from tutor.formulas.evaluator import Names
from tutor.formulas.syntax import Call, Name, Operation
from tutor.formulas.values import Row, Value, is_number, leaves, same
from tutor.steps.run import Run
from tutor.steps.trace import Route, Trace, TracedStep

_ONE_LINE = 72


@dataclass(frozen=True)
class WorkedStep:
    """One numbered step of the working."""

    say: str
    formula: str
    lines: tuple[str, ...]
    value: Value = None
    route: Route = ()
    item: int | None = None  # Which item of the step's list this is, where each has a number.
    met: frozenset[Value] = frozenset()

    @property
    def body(self) -> tuple[str, ...]:
        return (*self.formula.splitlines(), *self.lines)


def _opens_up(traced: TracedStep) -> bool:
    """A step that only calls a method, and has no words of its own, shows the method's steps."""
    step = traced.step
    return isinstance(step.value.node, Call) and bool(traced.source) and not (step.say or step.show)


def _changes_nothing(traced: TracedStep) -> bool:
    """A step that scales a list by 1, as `children * weights` does when there are no weights."""
    match traced.step.value.node:
        case Operation("*", (Name(), Name(factor))):
            return isinstance(traced.value, Row) and traced.names.get(factor) == 1
    return False


class Writer:
    def __init__(self, run: Run, trace: Trace) -> None:
        self._run = run
        self._outline = list(self._visible(trace.steps, ()))
        inner = [d for _, traced in self._outline for d in (*self._inner(traced.calls), traced)][
            :-1
        ]
        numbers = (x for traced in inner for x in leaves(traced.value) if is_number(x))
        # One recurring decimal on the way, and the whole working is in fractions.
        self.fractions = any(x.is_Rational and not ends_within(x, SHORT_DECIMAL) for x in numbers)
        self._substitution = Substitution(run, self.fractions)
        self._formulas: set[str] = set()

    def _visible(self, steps: list[TracedStep], route: Route) -> Iterator[tuple[Route, TracedStep]]:
        for traced in steps:
            if self._run.holds(traced.step.hide, traced.names) or _changes_nothing(traced):
                continue
            if _opens_up(traced):
                for number, trace in enumerate(traced.calls):
                    yield from self._visible(trace.steps, (*route, traced.step.id, number))
            else:
                yield (*route, traced.step.id), traced

    def _inner(self, traces: list[Trace]) -> list[TracedStep]:
        return [traced for trace in traces for _, traced in self._visible(trace.steps, ())]

    def steps(self) -> tuple[WorkedStep, ...]:
        written: list[WorkedStep] = []
        for route, traced in self._outline:
            with self._run.at(traced.step.value.place):
                written += self._numbered(route, traced)
        return tuple(written)

    def _numbered(self, route: Route, traced: TracedStep) -> Iterator[WorkedStep]:
        met = frozenset(traced.numbers())
        per_item = "label" in traced.step.say.reads and "label" not in traced.names
        if not (per_item and isinstance(traced.value, Row)):
            yield self._step(traced, traced.names, traced.calls, route, None, met)
            return
        share, spare = divmod(len(traced.calls), len(traced.value) or 1)
        for index, item in enumerate(traced.value):
            label = traced.value.labels[index] if traced.value.labels else str(index + 1)
            calls = [] if spare else traced.calls[index * share : (index + 1) * share]
            yield self._step(
                traced, {**traced.names, "label": label, "item": item}, calls, route, index, met
            )

    def _step(
        self,
        traced: TracedStep,
        names: Names,
        calls: list[Trace],
        route: Route,
        item: int | None,
        met: frozenset[Value],
    ) -> WorkedStep:
        step = traced.step
        value = traced.value if item is None else traced.value[item]
        say = (
            self._run.fill(step.say, names, self.fractions) or f"Work out the {self._name(traced)}."
        )
        inner = [] if step.show else self._inner(calls)
        formulas = [self._run.fill(d.step.formula, d.names) for d in (traced, *inner)]
        fresh = [text for text in dict.fromkeys(formulas) if text and text not in self._formulas]
        self._formulas.update(fresh)
        lines = [
            line for d in inner for line in self._lines(d, d.names, None, f"{self._name(d)}: ")
        ]
        is_called = traced.source if item is None else traced.item_sources
        if not (is_called and inner and same(inner[-1].value, value)):
            lines += self._lines(traced, names, item, "")
        return WorkedStep(
            say, "\n".join(fresh), tuple(map(harmless, lines)), value, route, item, met
        )

    def _name(self, traced: TracedStep) -> str:
        return self._run.fill(traced.step.name, traced.names) or traced.step.id.replace("_", " ")

    def _lines(self, traced: TracedStep, names: Names, item: int | None, lead: str) -> list[str]:
        step, node = traced.step, traced.step.value.node
        if step.show:
            return self._run.fill(step.show, names, self.fractions).splitlines()
        pieces, value = self._pieces(traced, opened=bool(lead)), traced.value
        if item is not None:
            pieces, value = pieces[item], value[item]
        if isinstance(value, Row):
            return self._list_lines(pieces, value, lead)
        if isinstance(node, Operation) and is_plain_arithmetic(node) and not (lead or step.formula):
            words = in_words(node)
            if item is None and squeezed(words) != squeezed(pieces.text):
                lead = f"{self._name(traced)} = {words} = "
        return self._sum(lead, pieces, value).splitlines()

    def _pieces(self, traced: TracedStep, opened: bool) -> Value:
        """A step's arithmetic. Opened, a method call shows the arithmetic of its own last step."""
        if opened and traced.source:
            return self._pieces(traced.source.steps[-1], opened)
        if opened and traced.item_sources:
            return Row(self._pieces(trace.steps[-1], opened) for trace in traced.item_sources)
        # A step may share its name with a function or shared data that its own formula uses.
        order = list(traced.names)
        earlier = {name: traced.names[name] for name in order[: order.index(traced.step.id)]}
        return self._substitution.pieces(traced.step.value.node, earlier)

    def _list_lines(self, pieces: Row, value: Row, lead: str) -> list[str]:
        labels = [f"{label}: " for label in value.labels] or [""] * len(value)
        if value.depth > 1:
            rows = zip(pieces, value, labels, strict=True)
            return [line for p, v, label in rows for line in self._item_lines(p, v, lead + label)]
        labels = [label.replace(":", "") if lead else label for label in labels]
        sums = [self._sum(*parts) for parts in zip(labels, pieces, value, strict=True)]
        if len(line := lead + ";  ".join(sums)) <= _ONE_LINE or len(sums) > 6:
            return [line]
        return [(lead if i == 0 else " " * len(lead)) + text for i, text in enumerate(sums)]

    def _item_lines(self, pieces: Value, value: Value, lead: str) -> list[str]:
        if isinstance(value, Row):
            return self._list_lines(pieces, value, lead)
        return [self._sum(lead, pieces, value)]

    def _sum(self, lead: str, piece: Piece, value: Value) -> str:
        """The numbers put in and the result, with nothing said twice."""
        if isinstance(value, bool):
            compared = re.search("[<>≤≥]", piece.text)
            return f"{lead}{piece.text} is {str(value).lower()}" if compared else lead + show(value)
        if not is_number(value):
            return lead + piece.text
        result = both_ways(value, self.fractions)
        if squeezed(piece.text) == squeezed(re.split(" [=≈] ", result.removeprefix("≈ "))[0]):
            return tidy(lead + result)
        if piece.rounded:
            return tidy(f"{re.sub(' = $', ' ≈ ', lead)}{piece.text} ≈ {result}")
        return tidy(f"{lead}{piece.text} = {result}")
