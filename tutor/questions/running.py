"""Carries out named steps, rightly or with one mistake, and keeps a trace of them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeAlias

from sympy import Expr

from tutor.bank.compiling import RANDOM
from tutor.bank.definitions import Formula, Method, Recipe, Step, Text
from tutor.bank.faults import BankError, Place
from tutor.bank.library import ALL_FUNCTIONS, Library
from tutor.formulas.chance import CHANCES, Dice
from tutor.formulas.errors import FormulaError, LimitError, unknown
from tutor.formulas.evaluation import Budget, Evaluator, Names
from tutor.formulas.functions import LOG_BASES
from tutor.formulas.syntax import Call, ForEach, Items, Node, outcomes
from tutor.formulas.values import Function, Row, Value, is_number, leaves, truth
from tutor.trees import TREE_CHANCES

Route: TypeAlias = tuple[str | int, ...]  # A step's id, then a call's number and a step's id, ...

MAX_CALL_DEPTH = 12
_CHANCES = {**CHANCES, **TREE_CHANCES}
_UNCALLED = Call("", ())


class OverLimit(BankError):
    """A formula of the bank went past a stated limit."""


@dataclass
class Done:
    """One step, carried out."""

    step: Step
    names: dict[str, Value]  # Its frame's names, which go on to hold the later steps too.
    value: Value = None
    calls: list["Frame"] = field(default_factory=list)
    met: list[Value] = field(default_factory=list)  # Every result on the way, its calls' aside.
    logs: set[str] = field(default_factory=set)

    @property
    def source(self) -> "Frame | None":
        """The method call whose result is this step's value, if there is one."""
        direct = [f for f in self._called_by(self.step.value.node) if f.call.name != "each"]
        return direct[0] if direct else None

    @property
    def item_sources(self) -> list["Frame"]:
        """The method calls whose results are the items of this step's list, if they all are."""
        frames = [f for f in self._called_by(self.step.value.node) if f.call.name == "each"]
        for node in outcomes(self.step.value.node):
            if isinstance(node, ForEach):
                frames += (f for f in self._called_by(node.item) if f.call.name != "each")
            elif isinstance(node, Items):
                frames += (
                    f for x in node.items for f in self._called_by(x) if f.call.name != "each"
                )
        return frames if isinstance(self.value, Row) and len(frames) == len(self.value) else []

    def _called_by(self, node: Node) -> list["Frame"]:
        return [f for f in self.calls if any(f.call is outcome for outcome in outcomes(node))]

    def within(self) -> Iterator["Done"]:
        """This step, then the steps of all the methods that it called."""
        yield self
        for frame in self.calls:
            for inner in frame.done:
                yield from inner.within()

    def frames(self) -> Iterator["Frame"]:
        return (frame for done in self.within() for frame in done.calls)

    def numbers(self) -> Iterator[Expr]:
        values = (value for done in self.within() for value in (done.value, *done.met))
        return (leaf for value in values for leaf in leaves(value) if is_number(leaf))


@dataclass
class Frame:
    """A template's or a method's steps, carried out on particular values."""

    recipe: Recipe
    names: dict[str, Value]
    done: list[Done] = field(default_factory=list)
    method: Method | None = None
    call: Call = _UNCALLED  # Where in its caller's formula a method was called.


class Run(Evaluator):
    """Evaluates with the bank's methods. Given a mistake, makes it wherever it can be made."""

    functions = ALL_FUNCTIONS
    checks_arguments = True

    def __init__(
        self, library: Library, budget: Budget, dice: Dice | None = None, mistake: str = ""
    ) -> None:
        super().__init__(budget)
        self.library = library
        self.mistake = mistake
        self.mistake_made = False
        self._dice = dice
        self._depth = 0
        self._overridden = False  # A template's own mistake replaces a method's of the same id.
        self._current: Done | None = None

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

    def fill(self, text: Text, names: Names, fractions: bool = False) -> str:
        with self.at(text.place):
            return text.prose.fill(self, names, fractions)

    def start(self, recipe: Recipe, names: dict[str, Value]) -> Frame:
        frame = Frame(recipe, names)
        if not self._depth and self.mistake in recipe.mistakes:
            self._overridden = True
        if mistake := recipe.mistakes.get(self.mistake):
            names.update(
                {name: self._instead(frame, name) for name in mistake.instead if name in names}
            )
        return frame

    def perform(self, step: Step, frame: Frame) -> None:
        outer, done = self._current, Done(step, frame.names)
        self._current = done
        try:
            frame.names[step.id] = self.find(step.value, frame.names)
            if self.mistake in frame.recipe.mistakes:
                frame.names[step.id] = self._instead(frame, step.id)
        finally:
            self._current = outer
        done.value = frame.names[step.id]
        frame.done.append(done)

    def _instead(self, frame: Frame, name: str) -> Value:
        mistake = frame.recipe.mistakes[self.mistake]
        if name not in mistake.instead or (self._overridden and self._depth):
            return frame.names[name]
        rightly = Run(self.library, self.budget)
        if not rightly.holds(mistake.when, frame.names):
            return frame.names[name]
        self.mistake_made = True
        return rightly.find(mistake.instead[name], frame.names)

    def computed(self, result: Value) -> Value:
        if self._current:
            self._current.met.append(result)
        return super().computed(result)

    def constant(self, name: str) -> Value:
        if name in self.library.data:
            return self.library.data[name]
        if name in self.library.method_keys:
            return Function(name, self.library.method_keys[name].title)
        return super().constant(name)

    def called(self, node: Call, names: Names) -> Value:
        result = super().called(node, names)
        # Calls in its arguments have claimed their own frames by now.
        for frame in reversed(self._current.calls if self._current else []):
            if frame.call is not _UNCALLED:
                break
            frame.call = node
        return result

    def call(self, name: str, arguments: list[Value], named: dict[str, Value]) -> Value:
        if name in self.library.method_keys:
            return self._call_method(name, arguments, named)
        if name in RANDOM and self._dice:
            return self.apply(name, _CHANCES[name], [self._dice, *arguments], named)
        if name in LOG_BASES and self._current:
            self._current.logs.add(name)
        return super().call(name, arguments, named)

    def _call_method(self, name: str, arguments: list[Value], named: dict[str, Value]) -> Value:
        if self._depth >= MAX_CALL_DEPTH:
            raise LimitError(f"methods may call each other {MAX_CALL_DEPTH} deep; `{name}` goes on")
        method = self.library.method(name)
        self.budget.spend(5)
        caller, self._current = self._current, None
        self._depth += 1
        try:
            names = self._bind(name, method, arguments, named)
            if self.checks_arguments and not self.mistake:
                for condition, complaint in method.checks:
                    if not self.holds(condition, names):
                        raise FormulaError(self.fill(complaint, names))
            frame = self.start(method.recipe, names)
            frame.method = method
            for step in method.recipe.steps:
                self.perform(step, frame)
        finally:
            self._depth -= 1
            self._current = caller
        if caller:
            caller.calls.append(frame)
        return frame.done[-1].value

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
        for parameter, default in method.given.items():
            if parameter not in names:
                if default is None:
                    raise FormulaError(f"`{name}` needs `{parameter}`; {usage}")
                names[parameter] = self.find(default, names)
        return names


def steps_by_route(done: list[Done], route: Route = ()) -> Iterator[tuple[Route, Done]]:
    for step in done:
        here = (*route, step.step.id)
        yield here, step
        for number, frame in enumerate(step.calls):
            yield from steps_by_route(frame.done, (*here, number))
