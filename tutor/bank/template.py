"""A template: one file, and the questions that it draws."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from tutor.formulas.chance import Dice
from tutor.formulas.display import harmless, typed
from tutor.formulas.evaluator import MAX_SECONDS, MAX_WORK, Budget
from tutor.formulas.values import Row, Value, is_number, leaves
from tutor.questions.assembly import Assembly
from tutor.questions.question import Question
from tutor.questions.statements import draw_statements, statement_question
from tutor.steps.run import Run
from tutor.steps.solution import Solution
from tutor.templates.blueprints import read_blueprint
from tutor.templates.definitions import Blueprint, Formula
from tutor.templates.documents import read_document
from tutor.templates.faults import BankError, Place
from tutor.templates.library import Library
from tutor.templates.misfits import shaped
from tutor.templates.schema import Heading, TemplateKeys

MAX_TRIES = 2000
MAX_CLOSE_CALLS = 8  # Then a trap near the key is put up with, so long as it is marked wrong.
MAX_BUDGETS = 3  # The work of all the tries together, in budgets for one.


class Rejection(NamedTuple):
    """Why a try was thrown away."""

    place: Place
    reason: str
    is_close_call: bool = False


class Template:
    """Only the heading is read at first; the rest of the file is read for the first draw."""

    def __init__(self, path: Path, library: Library) -> None:
        self.path = path
        self.id = harmless(path.stem)
        self._library = library
        try:
            heading = shaped(read_document(path, frozenset(Heading.__struct_fields__)), Heading)
        except BankError:
            heading = shaped(read_document(path), TemplateKeys)  # Raises the more exact error.
        self.title = harmless(" ".join(heading.title.split()))
        self.skill = harmless(" ".join(heading.skill.split()))
        self.level = heading.level
        self.formerly = tuple(heading.formerly)

    @cached_property
    def blueprint(self) -> Blueprint:
        return read_blueprint(read_document(self.path), self._library)

    def draw(self, seed: int = 0, rejections: Counter[Rejection] | None = None) -> Question:
        """The question for a seed. Tries that are thrown away are counted in `rejections`."""
        dice, spent = Dice(seed), 0.0
        thrown = Counter[Rejection]()
        while thrown.total() < MAX_TRIES and spent < MAX_BUDGETS:
            budget = Budget()
            close_calls = sum(n for rejection, n in thrown.items() if rejection.is_close_call)
            outcome = self._try(dice, budget, seed, fussy=close_calls < MAX_CLOSE_CALLS)
            if isinstance(outcome, Question):
                if rejections is not None:
                    rejections.update(thrown)
                return outcome
            thrown[outcome] += 1
            spent += max(1 - budget.left / MAX_WORK, budget.seconds / MAX_SECONDS)
        (place, reason, _), times = thrown.most_common(1)[0]
        raise BankError(
            place,
            f"no draw was kept: {reason} on {times} of {thrown.total()} tries; "
            "change it, or the `draw`",
        )

    def _try(self, dice: Dice, budget: Budget, seed: int, fussy: bool) -> Question | Rejection:
        blueprint = self.blueprint
        if blueprint.pool:
            if drawn := draw_statements(blueprint.pool, dice):
                return self.build(drawn, seed)
            return Rejection(blueprint.asks[0].place, "the pool ran out")
        values: dict[str, Value] = {}
        try:
            if unmet := self._draw_values(values, Run(self._library, budget, dice)):
                return _unmet(unmet)
            solution = Solution(blueprint, self._library, values, budget)
            later = {step.id for step in blueprint.recipe.steps}
            if unmet := solution.work(
                tuple(r for r in blueprint.require if r.reads & later or not values)
            ):
                return _unmet(unmet)
            assembly = Assembly(solution, Dice(f"options {seed}"))
            if hidden := assembly.hidden_trap(fussy):
                reason = f"the trap `{hidden.trap}` {hidden.why}"
                return Rejection(blueprint.traps[hidden.trap], reason, hidden.is_close_call)
            assembly.ask_for_enough_places()
            if passing := assembly.passing_mistake():
                ask, mistake = passing
                return Rejection(ask.place, f"the mistake `{mistake}` is marked right")
            return assembly.question()
        except BankError as error:
            raise BankError(error.place, error.cause + _with(values)) from None

    def _draw_values(self, values: dict[str, Value], run: Run) -> Formula | None:
        """Draw into `values`, stopping at the first requirement that fails, which is returned."""
        blueprint = self.blueprint
        to_come = {*blueprint.draw, *(step.id for step in blueprint.recipe.steps)}
        names, waiting = dict(blueprint.constants), list(blueprint.require)
        for name, formula in blueprint.draw.items():
            names[name] = values[name] = run.find(formula, names)
            to_come.remove(name)
            for requirement in [r for r in waiting if not r.reads & to_come]:
                waiting.remove(requirement)
                if not run.holds(requirement, names):
                    return requirement
        return None

    def build(self, values: Mapping[str, Value], seed: int = 0) -> Question:
        """The question for given values, fair or not. Others are drawn from the seed."""
        blueprint, options = self.blueprint, Dice(f"options {seed}")
        run = Run(self._library, Budget(), Dice(seed))
        if blueprint.pool:
            return statement_question(blueprint, values, run, options)
        names = dict(blueprint.constants)
        for name, formula in blueprint.draw.items():
            names[name] = values[name] if name in values else run.find(formula, names)
        solution = Solution(
            blueprint, self._library, {n: names[n] for n in blueprint.draw}, run.budget
        )
        solution.work()
        assembly = Assembly(solution, options)
        assembly.ask_for_enough_places()
        return assembly.question()

    def evaluate(self, formula: Formula) -> Value:
        return Run(self._library, Budget()).find(formula, self.blueprint.constants)


def _unmet(requirement: Formula) -> Rejection:
    return Rejection(requirement.place, f"the requirement `{requirement.source}` failed")


def _with(values: Mapping[str, Value]) -> str:
    """The drawn numbers, for an error."""
    numeric = {n: v for n, v in values.items() if all(map(is_number, leaves(v)))} or values
    shown = (
        f"{n} = [{typed(v)[:80]}]" if isinstance(v, Row) else f"{n} = {typed(v)[:80]}"
        for n, v in numeric.items()
    )
    return f" (with {', '.join(shown)})" if values else ""
