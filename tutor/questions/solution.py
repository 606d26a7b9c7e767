"""A blueprint's steps on drawn values: rightly, with each mistake, and from a learner's answer."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from tutor.bank.definitions import Blueprint, Formula, Mistake
from tutor.bank.faults import BankError
from tutor.bank.library import Library
from tutor.formulas.evaluation import Budget
from tutor.formulas.values import Value
from tutor.questions.by_hand import HANDS, HandRun
from tutor.questions.running import Done, Frame, OverLimit, Route, Run, steps_by_route


@dataclass(frozen=True)
class Mistaken:
    """The steps carried out with one mistake."""

    mistake: Mistake
    home: Frame  # The first right frame whose recipe defines the mistake.
    changes: frozenset[str]  # The template's own names that it may change.
    frame: Frame | None  # None where it leads to no value, as by dividing by zero.
    applies: bool = True
    failure: str = ""


class Solution:
    def __init__(
        self, blueprint: Blueprint, library: Library, values: Mapping[str, Value], budget: Budget
    ) -> None:
        self.blueprint = blueprint
        self.values = values
        self.run = Run(library, budget)
        self.frame = Frame(blueprint.recipe, {**blueprint.constants, **values})
        self._by_hand: dict[int, list[dict[Route, Value]]] = {}

    def work(self, require: tuple[Formula, ...] = ()) -> Formula | None:
        """Do the steps, stopping at the first requirement that fails, which is returned."""
        waiting = list(require)
        steps = self.blueprint.recipe.steps
        for index in range(len(steps) + 1):
            to_come = {step.id for step in steps[index:]}
            for requirement in [r for r in waiting if not r.reads & to_come]:
                waiting.remove(requirement)
                if not self.run.holds(requirement, self.frame.names):
                    return requirement
            if to_come:
                self.run.perform(steps[index], self.frame)
        return None

    def leading_to(self, name: str) -> list[Done]:
        """The steps that a name's value depends on, its own included, in order."""
        needed, found = {name}, []
        for done in reversed(self.frame.done):
            if done.step.id in needed:
                needed |= done.step.value.reads
                found.append(done)
        return found[::-1]

    def _following(self, names: set[str]) -> frozenset[str]:
        for step in self.blueprint.recipe.steps:
            if step.value.reads & names:
                names = names | {step.id}
        return frozenset(names)

    @cached_property
    def needed(self) -> dict[str, Done]:
        return {d.step.id: d for ask in self.blueprint.asks for d in self.leading_to(ask.key)}

    def _redo(self, run: Run, changes: frozenset[str], fixed: Mapping[str, Value]) -> Frame:
        given = {**self.blueprint.constants, **self.values}
        frame = run.start(self.blueprint.recipe, given | {n: fixed[n] for n in given if n in fixed})
        for done in self.frame.done:
            name = done.step.id
            if name in fixed or name not in changes or name not in self.needed:
                frame.names[name] = fixed.get(name, done.value)
            else:
                run.perform(done.step, frame)
        return frame

    def carried(self, fixed: Mapping[str, Value], name: str) -> Value:
        """A value worked from the learner's own earlier answers, or None if it has none."""
        changes = self._following(set(fixed))
        if name not in changes:
            return None
        try:
            return self._redo(Run(self.run.library, Budget()), changes, fixed).names[name]
        except BankError:
            return None

    def by_hand(self, route: Route, places: int) -> list[Value]:
        """The values that one step comes to for people who round everything on the way."""
        if places not in self._by_hand:
            self._by_hand[places] = list(self._worked_by_hand(places))
        return [values[route] for values in self._by_hand[places] if route in values]

    def _worked_by_hand(self, places: int) -> Iterator[dict[Route, Value]]:
        for hand in range(HANDS):
            with suppress(BankError):  # Rounding can leave a step with no value.
                run = HandRun(self.run.library, places, hand)
                frame = self._redo(run, frozenset(self.needed), {})
                yield {route: done.value for route, done in steps_by_route(frame.done)}

    def mistaken(self) -> Iterator[Mistaken]:
        """The template's own mistakes, then those of the methods that its answers depend on."""
        homes = dict.fromkeys(self.blueprint.recipe.mistakes, self.frame)
        starts = {name: set(m.instead) for name, m in self.blueprint.recipe.mistakes.items()}
        for done in self.needed.values():
            for frame in done.frames():
                for name in frame.recipe.mistakes:
                    if homes.setdefault(name, frame) is not self.frame:
                        starts.setdefault(name, set()).add(done.step.id)
        typed = {ask.key for ask in self.blueprint.asks if ask.kind != "choice"}
        for name, home in homes.items():
            if name not in self.blueprint.traps and not typed & self._following(starts[name]):
                continue
            run = Run(self.run.library, self.run.budget, mistake=name)
            mistake, changes = home.recipe.mistakes[name], self._following(starts[name])
            try:
                frame = self._redo(run, changes, {})
            except OverLimit:
                raise
            except BankError as error:
                yield Mistaken(mistake, home, changes, None, failure=error.cause)
            else:
                yield Mistaken(mistake, home, changes, frame, run.mistake_made)
