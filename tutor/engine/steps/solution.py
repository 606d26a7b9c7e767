"""A design's steps on drawn values: rightly, with each mistake, and from a learner's answer."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from tutor.engine.formulas.cells import Route
from tutor.engine.formulas.evaluator import Budget
from tutor.engine.formulas.values import Row, Value
from tutor.engine.steps.run import OverLimit, Run
from tutor.engine.steps.trace import StepRef, Trace, TracedStep, step_at, steps_by_route
from tutor.engine.templates.definitions import Design, Formula, Mistake
from tutor.engine.templates.faults import BankError
from tutor.engine.templates.library import Library


@dataclass(frozen=True)
class Mistaken:
    """The steps carried out with one mistake."""

    mistake: Mistake
    home: Trace  # The first right trace whose recipe defines the mistake.
    changes: frozenset[str]  # The template's own names that it may change.
    trace: Trace | None  # None where it leads to no value, as by dividing by zero.
    applies: bool = True
    failure: str = ""


class Solution:
    def __init__(
        self, design: Design, library: Library, values: Mapping[str, Value], budget: Budget
    ) -> None:
        self.design = design
        self.values = values
        self.run = Run(library, budget)
        self.trace = Trace(design.recipe, {**design.constants, **values})

    def work(self, require: tuple[Formula, ...] = ()) -> Formula | None:
        """Do the steps, stopping at the first requirement that fails, which is returned."""
        waiting = list(require)
        steps = self.design.recipe.steps
        for index in range(len(steps) + 1):
            to_come = {step.id for step in steps[index:]}
            for requirement in [r for r in waiting if not r.reads & to_come]:
                waiting.remove(requirement)
                if not self.run.holds(requirement, self.trace.names):
                    return requirement
            if to_come:
                self.run.perform(steps[index], self.trace)
        return None

    def leading_to(self, *names: str) -> list[TracedStep]:
        """The steps that these names' values depend on, their own included, in order."""
        needed, found = {*names}, []
        for traced in reversed(self.trace.steps):
            if traced.step.id in needed:
                needed |= traced.step.value.reads
                found.append(traced)
        return found[::-1]

    def _following(self, names: set[str]) -> frozenset[str]:
        for step in self.design.recipe.steps:
            if step.value.reads & names:
                names = names | {step.id}
        return frozenset(names)

    @cached_property
    def needed(self) -> dict[str, TracedStep]:
        return {d.step.id: d for ask in self.design.asks for d in self.leading_to(ask.key)}

    @cached_property
    def _by_route(self) -> dict[Route, TracedStep]:
        return dict(steps_by_route(self.trace.steps))

    def is_result(self, route: Route) -> bool:
        """Whether this is a method's last step, and gives the step that called it its value."""
        source = self._by_route[route[:-2]].source if len(route) > 2 else None
        return source is not None and source.steps[-1] is self._by_route[route]

    def _redo(self, run: Run, changes: frozenset[str], fixed: Mapping[str, Value]) -> Trace:
        return self._with_steps_redone(run, changes & self.needed.keys(), fixed)

    def _with_steps_redone(
        self, run: Run, redone: Collection[str], fixed: Mapping[str, Value]
    ) -> Trace:
        given = {**self.design.constants, **self.values}
        trace = run.start(self.design.recipe, given | {n: fixed[n] for n in given if n in fixed})
        for traced in self.trace.steps:
            name = traced.step.id
            if name in fixed or name not in redone:
                trace.names[name] = fixed.get(name, traced.value)
            else:
                run.perform(traced.step, trace)
        return trace

    def carried(self, fixed: Mapping[str, Value], name: str) -> Value | None:
        """A value worked from the learner's own earlier answers, or None if it has none."""
        changes = self._following(set(fixed))
        if name not in changes:
            return None
        try:
            return self._redo(Run(self.run.library, Budget()), changes, fixed).names[name]
        except BankError:
            return None

    def redone(self, run: Run, names: Iterable[str]) -> Trace:
        """The steps that lead to these names, as another run carries them out."""
        leading = {traced.step.id for traced in self.leading_to(*names)}
        return self._with_steps_redone(run, leading, {})

    def mistaken(self, offered: bool = False) -> Iterator[Mistaken]:
        """The template's own mistakes, then those of the methods that its answers depend on.

        Those that are only ever offered come apart from the rest, as no draw needs them.
        """
        homes = dict.fromkeys(self.design.recipe.mistakes, self.trace)
        starts = {name: set(m.instead) for name, m in self.design.recipe.mistakes.items()}
        for traced in self.needed.values():
            for trace in traced.traces():
                for name in trace.recipe.mistakes:
                    if homes.setdefault(name, trace) is not self.trace:
                        starts.setdefault(name, set()).add(traced.step.id)
        typed = {ask.key for ask in self.design.asks if ask.kind != "choice"}
        for name, home in homes.items():
            mistake, changes = home.recipe.mistakes[name], self._following(starts[name])
            if bool(mistake.offer) != offered:
                continue
            if name in self.design.traps or typed & changes:
                yield self._with(mistake, home, changes)

    def _with(self, mistake: Mistake, home: Trace, changes: frozenset[str]) -> Mistaken:
        run = self._run_making({mistake.id}, Budget() if mistake.offer else self.run.budget)
        try:
            trace = self._redo(run, changes, {})
        except BankError as error:
            if isinstance(error, OverLimit) and not mistake.offer:
                raise
            return Mistaken(mistake, home, changes, None, failure=error.cause)
        return Mistaken(mistake, home, changes, trace, run.mistake_made)

    def with_both(self, first: Mistaken, second: Mistaken) -> Trace | None:
        """The steps carried out with two mistakes; None where that leads to no value."""
        run = self._run_making({first.mistake.id, second.mistake.id}, Budget())
        try:
            return self._redo(run, first.changes | second.changes, {})
        except BankError:
            return None

    def _run_making(self, mistakes: set[str], budget: Budget) -> Run:
        run = Run(self.run.library, budget, mistakes=frozenset(mistakes))
        run.known = self.run.known
        return run

    def value_in(self, trace: Trace, ref: StepRef) -> Value | None:
        """What another run of the steps has at a step."""
        route = ref.route
        # A method's last step stands for the step that called it, which a mistake may replace.
        while self.is_result(route) and step_at(trace, route[:-2]):
            route = route[:-2]
        traced = step_at(trace, route)
        value = traced.value if traced else None
        if ref.item is None:
            return value
        return value[ref.item] if isinstance(value, Row) and ref.item < len(value) else None
