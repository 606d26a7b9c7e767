"""The worked solution, written out from the trace of the steps."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tutor.formulas.display import SHORT_DECIMAL, both_ways, ends_within, harmless, show, tidy
from tutor.formulas.evaluation import Names
from tutor.formulas.substitution import Piece, Substitution, in_words, is_plain_arithmetic, squeezed
from tutor.formulas.syntax import Call, Name, Operation
from tutor.formulas.values import Row, Value, is_number, leaves, same
from tutor.questions.running import Done, Frame, Route, Run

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


def _opens_up(done: Done) -> bool:
    """A step that only calls a method, and has no words of its own, shows the method's steps."""
    step = done.step
    return isinstance(step.value.node, Call) and bool(done.source) and not (step.say or step.show)


def _changes_nothing(done: Done) -> bool:
    """A step that scales a list by 1, as `children * weights` does when there are no weights."""
    match done.step.value.node:
        case Operation("*", (Name(), Name(factor))):
            return isinstance(done.value, Row) and done.names.get(factor) == 1
    return False


class Writer:
    def __init__(self, run: Run, frame: Frame) -> None:
        self._run = run
        self._outline = list(self._visible(frame.done, ()))
        inner = [d for _, done in self._outline for d in (*self._inner(done.calls), done)][:-1]
        numbers = (x for done in inner for x in leaves(done.value) if is_number(x))
        # One recurring decimal on the way, and the whole working is in fractions.
        self.fractions = any(x.is_Rational and not ends_within(x, SHORT_DECIMAL) for x in numbers)
        self._substitution = Substitution(run, self.fractions)
        self._formulas: set[str] = set()

    def _visible(self, steps: list[Done], route: Route) -> Iterator[tuple[Route, Done]]:
        for done in steps:
            if self._run.holds(done.step.hide, done.names) or _changes_nothing(done):
                continue
            if _opens_up(done):
                for number, frame in enumerate(done.calls):
                    yield from self._visible(frame.done, (*route, done.step.id, number))
            else:
                yield (*route, done.step.id), done

    def _inner(self, frames: list[Frame]) -> list[Done]:
        return [done for frame in frames for _, done in self._visible(frame.done, ())]

    def steps(self) -> tuple[WorkedStep, ...]:
        written: list[WorkedStep] = []
        for route, done in self._outline:
            with self._run.at(done.step.value.place):
                written += self._numbered(route, done)
        return tuple(written)

    def _numbered(self, route: Route, done: Done) -> Iterator[WorkedStep]:
        met = frozenset(done.numbers())
        per_item = "label" in done.step.say.reads and "label" not in done.names
        if not (per_item and isinstance(done.value, Row)):
            yield self._step(done, done.names, done.calls, route, None, met)
            return
        share, spare = divmod(len(done.calls), len(done.value) or 1)
        for index, item in enumerate(done.value):
            label = done.value.labels[index] if done.value.labels else str(index + 1)
            calls = [] if spare else done.calls[index * share : (index + 1) * share]
            yield self._step(
                done, {**done.names, "label": label, "item": item}, calls, route, index, met
            )

    def _step(
        self,
        done: Done,
        names: Names,
        calls: list[Frame],
        route: Route,
        item: int | None,
        met: frozenset[Value],
    ) -> WorkedStep:
        step = done.step
        value = done.value if item is None else done.value[item]
        say = self._run.fill(step.say, names, self.fractions) or f"Work out the {self._name(done)}."
        inner = [] if step.show else self._inner(calls)
        formulas = [self._run.fill(d.step.formula, d.names) for d in (done, *inner)]
        fresh = [text for text in dict.fromkeys(formulas) if text and text not in self._formulas]
        self._formulas.update(fresh)
        lines = [
            line for d in inner for line in self._lines(d, d.names, None, f"{self._name(d)}: ")
        ]
        is_called = done.source if item is None else done.item_sources
        if not (is_called and inner and same(inner[-1].value, value)):
            lines += self._lines(done, names, item, "")
        return WorkedStep(
            say, "\n".join(fresh), tuple(map(harmless, lines)), value, route, item, met
        )

    def _name(self, done: Done) -> str:
        return self._run.fill(done.step.name, done.names) or done.step.id.replace("_", " ")

    def _lines(self, done: Done, names: Names, item: int | None, lead: str) -> list[str]:
        step, node = done.step, done.step.value.node
        if step.show:
            return self._run.fill(step.show, names, self.fractions).splitlines()
        pieces, value = self._pieces(done, opened=bool(lead)), done.value
        if item is not None:
            pieces, value = pieces[item], value[item]
        if isinstance(value, Row):
            return self._list_lines(pieces, value, lead)
        if isinstance(node, Operation) and is_plain_arithmetic(node) and not (lead or step.formula):
            words = in_words(node)
            if item is None and squeezed(words) != squeezed(pieces.text):
                lead = f"{self._name(done)} = {words} = "
        return self._sum(lead, pieces, value).splitlines()

    def _pieces(self, done: Done, opened: bool) -> Value:
        """A step's arithmetic. Opened, a method call shows the arithmetic of its own last step."""
        if opened and done.source:
            return self._pieces(done.source.done[-1], opened)
        if opened and done.item_sources:
            return Row(self._pieces(frame.done[-1], opened) for frame in done.item_sources)
        # A step may share its name with a function or shared data that its own formula uses.
        order = list(done.names)
        earlier = {name: done.names[name] for name in order[: order.index(done.step.id)]}
        return self._substitution.pieces(done.step.value.node, earlier)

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
