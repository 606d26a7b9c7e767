"""Carries out named steps, rightly or with one mistake, and keeps a trace of them."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tutor.engine.content.blocks import Block
from tutor.engine.content.numerals import Numerals
from tutor.engine.formulas.chance import Dice
from tutor.engine.formulas.errors import FormulaError, LimitError, unknown
from tutor.engine.formulas.evaluator import Budget, Evaluator, Names
from tutor.engine.formulas.functions import costing, work_of
from tutor.engine.formulas.syntax import Call, Node
from tutor.engine.formulas.values import (
    Figure,
    Function,
    Rational,
    Row,
    Value,
    truth,
)
from tutor.engine.steps.trace import Trace, TracedStep
from tutor.engine.templates.definitions import Formula, Method, Mistake, Recipe, Step, Text
from tutor.engine.templates.faults import BankError, Place
from tutor.engine.templates.library import Library

MAX_CALL_DEPTH = 12


class OverLimit(BankError):
    """A formula of the bank went past a stated limit."""


def signature(method: str, arguments: Sequence[Value], named: Mapping[str, Value]) -> Hashable:
    """The same for two calls only if their arguments are, labels and all."""
    return method, tuple(named), *map(_identity, [*arguments, *named.values()])


def _identity(value: Value) -> Hashable:
    if isinstance(value, Rational):
        return value.p, value.q
    if isinstance(value, Row):
        return type(value), type(value.labels), value.labels, *map(_identity, value)
    return object() if isinstance(value, Figure) else (type(value), value)


class CarriedOut(NamedTuple):
    trace: Trace
    mistakes: frozenset[str]  # Of its method and of all that ran for it, in a default too.


class KnownCalls:
    def __init__(self) -> None:
        # Each call, as it came out with each set of its own mistakes.
        self._calls: dict[Hashable, dict[frozenset[str], CarriedOut]] = {}

    def keep(self, call: Hashable, done: CarriedOut, making: frozenset[str]) -> None:
        self._calls.setdefault(call, {})[making & done.mistakes] = done

    def recall(self, call: Hashable, making: frozenset[str]) -> CarriedOut | None:
        """A copy of the call as it comes out with these mistakes, if that is known."""
        for made, done in self._calls.get(call, {}).items():
            if made == making & done.mistakes:
                return done._replace(trace=replace(done.trace, call=None))
        return None


class Run(Evaluator):
    """Evaluates with the bank's methods. Given mistakes, makes them wherever they can be made."""

    checks_arguments = True

    def __init__(
        self,
        library: Library,
        budget: Budget,
        dice: Dice | None = None,
        mistakes: frozenset[str] = frozenset(),
    ) -> None:
        super().__init__(budget)
        self.library = library
        self.functions = library.functions
        self.mistakes = mistakes
        self.mistake_made = False
        self.known = KnownCalls()
        self._dice = dice
        self._depth = 0
        self._in_methods = mistakes  # A template's own mistake replaces a method's of the same id.
        self._current: TracedStep | None = None
        self._mistakes_met = frozenset[str]()  # Those of the methods run for the current call.

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Errors take the place of the outermost formula, which is the one a teacher wrote."""
        try:
            yield
        except RecursionError:
            raise OverLimit(place, "formulas and methods nest too deeply here") from None
        except FormulaError as error:
            if self._depth:
                raise
            raise (OverLimit if isinstance(error, LimitError) else BankError)(
                place, str(error)
            ) from None

    def find(self, formula: Formula, names: Names) -> Value:
        if self._depth:
            return self.value(formula.node, names)
        with self.at(formula.place):
            return self.value(formula.node, names)

    def holds(self, formula: Formula, names: Names) -> bool:
        with self.at(formula.place):
            return truth(self.value(formula.node, names))

    def fill(self, text: Text, names: Names, numerals: Numerals | None = None) -> str:
        if not text:
            return ""
        with self.at(text.place):
            return text.prose.fill(self, names, numerals)

    def compose(
        self, text: Text, names: Names, numerals: Numerals | None = None
    ) -> tuple[Block, ...]:
        with self.at(text.place):
            return text.prose.compose(self, names, numerals)

    def start(self, recipe: Recipe, names: dict[str, Value]) -> Trace:
        trace = Trace(recipe, names)
        if not self._depth:
            self._in_methods = self.mistakes.difference(recipe.mistakes)
        for mistake in self._mistakes_of(recipe):
            given = (name for name in mistake.instead if name in names)
            names.update({name: self._instead(mistake, trace, name) for name in given})
        return trace

    def _mistakes_of(self, recipe: Recipe) -> list[Mistake]:
        making = self._in_methods if self._depth else self.mistakes
        if making.isdisjoint(recipe.mistakes):
            return []
        own = (recipe.mistakes[name] for name in making if name in recipe.mistakes)
        return sorted(own, key=lambda mistake: (mistake.alters, mistake.id))

    def perform(self, step: Step, trace: Trace) -> None:
        outer, traced = self._current, TracedStep(step, trace.names)
        self._current = traced
        try:
            trace.names[step.id] = self.worked(step, trace)
            for mistake in self._mistakes_of(trace.recipe):
                if step.id in mistake.instead:
                    trace.names[step.id] = self._instead(mistake, trace, step.id)
        finally:
            self._current = outer
        traced.value = trace.names[step.id]
        trace.steps.append(traced)

    def worked(self, step: Step, trace: Trace) -> Value:
        """A step's value, before any mistake."""
        return self.find(step.value, trace.names)

    def _instead(self, mistake: Mistake, trace: Trace, name: str) -> Value:
        rightly = Run(self.library, self.budget)
        if not rightly.holds(mistake.when, trace.names):
            return trace.names[name]
        self.mistake_made = True
        return rightly.find(mistake.instead[name], trace.names)

    def computed(self, result: Value) -> Value:
        if self._current:
            self._current.met.append(result)
        return super().computed(result)

    def one_round(self, node: Node, names: Names) -> Value:
        if self._current:
            self._current.rounds.append(names)
        return super().one_round(node, names)

    def constant(self, name: str) -> Value:
        if name in self.library.data:
            return self.library.data[name]
        if name in self.library.method_keys:
            return Function(name, self.library.method_keys[name].title)
        return super().constant(name)

    def is_callable(self, name: str) -> bool:
        library = self.library
        return name in library.method_keys or name in library.chances or super().is_callable(name)

    def called(self, node: Call, names: Names) -> Value:
        result = super().called(node, names)
        # Calls in its arguments have claimed their own traces by now.
        for trace in reversed(self._current.calls if self._current else []):
            if trace.call is not None:
                break
            trace.call = node
        return result

    def call(self, name: str, arguments: list[Value], named: dict[str, Value]) -> Value:
        if name in self.library.method_keys:
            return self._call_method(name, arguments, named)
        if name in self.library.chances and self._dice:
            chance = self.library.chances[name]
            with_dice = partial(chance, self._dice)
            return self.apply(name, costing(work_of(chance))(with_dice), arguments, named)
        if self._current:
            self._current.functions.add(name)
        return super().call(name, arguments, named)

    def _call_method(self, name: str, arguments: list[Value], named: dict[str, Value]) -> Value:
        if self._depth >= MAX_CALL_DEPTH:
            raise LimitError(f"methods may call each other {MAX_CALL_DEPTH} deep; `{name}` goes on")
        self.budget.spend(5)
        call = signature(name, arguments, named)
        done = self.known.recall(call, self._in_methods) if self.mistakes else None
        if done is None:
            done = self.carry_out(name, arguments, named)
            self.known.keep(call, done, self._in_methods)
        self._mistakes_met |= done.mistakes
        if self._current:
            self._current.calls.append(done.trace)
        return done.trace.steps[-1].value

    def carry_out(self, name: str, arguments: list[Value], named: dict[str, Value]) -> CarriedOut:
        method = self.library.method(name)
        outer = self._current, self._mistakes_met
        self._current, self._mistakes_met = None, frozenset(method.recipe.mistakes)
        self._depth += 1
        try:
            names = self._bind(name, method, arguments, named)
            if self.checks_arguments and not self.mistakes:
                for condition, complaint in method.checks:
                    if not self.holds(condition, names):
                        raise FormulaError(self.fill(complaint, names))
            trace = self.start(method.recipe, names)
            trace.method = method
            for step in method.recipe.steps:
                self.perform(step, trace)
            return CarriedOut(trace, self._mistakes_met)
        finally:
            self._depth -= 1
            self._current, self._mistakes_met = outer

    def _bind(
        self, name: str, method: Method, arguments: list[Value], named: Mapping[str, Value]
    ) -> dict[str, Value]:
        usage = f"write {name}({', '.join(method.given)})"
        if len(arguments) > len(method.given):
            raise FormulaError(
                f"`{name}` got too many arguments; {usage}, with lists in [brackets]"
            )
        names = dict(zip(method.given, arguments, strict=False))
        for parameter, value in named.items():
            if parameter not in method.given:
                raise FormulaError(unknown("argument", parameter, method.given))
            if parameter in names:
                raise FormulaError(f"`{name}` got `{parameter}` twice; {usage}")
            names[parameter] = value
        names |= self.library.scope_of(name)
        for parameter, default in method.given.items():
            if parameter not in names:
                if default is None:
                    raise FormulaError(f"`{name}` needs `{parameter}`; {usage}")
                names[parameter] = self.find(default, names)
        return names
