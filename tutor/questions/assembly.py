"""Puts a question together from a solution: its parts, their mistakes, and the working."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial

from tutor.formulas.chance import Dice
from tutor.formulas.display import show
from tutor.formulas.values import Row, Value, is_number, leaves, same
from tutor.marking.fairness import caught_as, is_close_call, passing_mistakes, with_enough_places
from tutor.marking.kinds import KINDS
from tutor.marking.verdicts import Expected
from tutor.questions.expectations import as_answer, expected_of
from tutor.questions.question import Diagnosis, Part, Question
from tutor.steps.solution import Mistaken, Solution
from tutor.steps.trace import Route, TracedStep, steps_by_route
from tutor.steps.working import WorkedStep, Writer
from tutor.templates.definitions import Ask

TOO_CLOSE = "is too close to the key to tell from rounding"


class Assembly:
    """Does the cheap work first, so that an unfair draw is thrown away before it is written up."""

    def __init__(self, solution: Solution, dice: Dice) -> None:
        self._solution = solution
        self._asks = solution.blueprint.asks
        self._names = solution.trace.names
        self._mistaken = {m.mistake.id: m for m in solution.mistaken()}
        self._expected = [expected_of(ask, solution, self._mistaken, dice) for ask in self._asks]

    def hidden_trap(self, fussy: bool) -> tuple[str, str] | None:
        """A trap that this draw would not catch or, if fussy, only just; and why."""
        for trap in self._solution.blueprint.traps:
            mistaken = self._mistaken.get(trap)
            if mistaken is None or not mistaken.applies:
                continue
            changed = [
                e
                for ask, e in zip(self._asks, self._expected, strict=True)
                if ask.key in mistaken.changes
            ]
            if changed and all(expected.kind == "choice" for expected in changed):
                continue
            showing = [(e.mistakes[trap], e) for e in changed if trap in e.mistakes]
            if mistaken.failure:
                return trap, f"has no value ({mistaken.failure})"
            if not any(caught_as(*pair) for pair in showing):
                return trap, "is marked right"
            if fussy and any(is_close_call(*pair) for pair in showing):
                return trap, TOO_CLOSE
        return None

    def ask_for_enough_places(self) -> None:
        self._expected = [with_enough_places(expected) for expected in self._expected]

    def passing_mistake(self) -> tuple[Ask, str] | None:
        """A part, and a mistake whose own value would be marked right there."""
        pairs = zip(self._asks, self._expected, strict=True)
        return next(((ask, name) for ask, e in pairs for name in passing_mistakes(e)), None)

    def question(self) -> Question:
        solution = self._solution
        writer = Writer(solution.run, solution.trace)
        steps = writer.steps()
        stem = solution.run.fill(solution.blueprint.question, self._names)
        parts: list[Part] = []
        for ask, expected in zip(self._asks, self._expected, strict=True):
            leading = {traced.step.id for traced in solution.leading_to(ask.key)}
            behind = [index for index, step in enumerate(steps) if step.route[0] in leading]
            slips = {
                name: self._slip(self._mistaken[name], steps, behind, writer.fractions)
                for name in expected.mistakes
            }
            # A step that no key depends on is there to explain those after it.
            asides = (
                i for i in range(max(behind, default=0)) if steps[i].route[0] not in solution.needed
            )
            own = tuple(sorted({*behind, *asides}.difference(*(part.steps for part in parts))))
            if expected.kind == "choice":  # A slip in a method is one route to an option, of many.
                for name in slips.keys() - solution.blueprint.recipe.mistakes.keys():
                    hedged = f"Here is one way to reach that option. {slips[name].message}"
                    slips[name] = replace(slips[name], message=hedged)
            decoys = leaves(solution.run.find(ask.decoys, self._names)) if ask.decoys else ()
            parts.append(
                Part(
                    solution.run.fill(ask.prompt, self._names),
                    expected,
                    slips,
                    steps=own,
                    carry=partial(self._carry, ask, expected),
                    exam=ask.exam,
                    decoys=tuple(filter(is_number, decoys)),
                )
            )
        return Question(
            stem, tuple(parts), steps, self._takeaway(), solution.values, solution.by_hand
        )

    def _takeaway(self) -> str:
        """The template's own or else that of the method that gives the last key."""
        solution = self._solution
        if own := solution.run.fill(solution.blueprint.recipe.takeaway, self._names):
            return own
        last = solution.needed.get(self._asks[-1].key)
        source = last.source if last else None
        return solution.run.fill(source.recipe.takeaway, source.names) if source else ""

    @cached_property
    def _right_steps(self) -> dict[Route, TracedStep]:
        return dict(steps_by_route(self._solution.trace.steps))

    def _is_result(self, route: Route) -> bool:
        """Whether this is a method's last step, and gives the step that called it its value."""
        source = self._right_steps[route[:-2]].source if len(route) > 2 else None
        return source is not None and source.steps[-1] is self._right_steps[route]

    def _slip(
        self, mistaken: Mistaken, steps: tuple[WorkedStep, ...], behind: list[int], fractions: bool
    ) -> Diagnosis:
        assert mistaken.trace
        theirs = {route: traced.value for route, traced in steps_by_route(mistaken.trace.steps)}
        changed: dict[int, Value] = {}
        for index in behind:
            step = steps[index]
            route = step.route
            while self._is_result(route) and route[:-2] in theirs:
                route = route[:-2]
            value = theirs.get(route)
            if step.item is not None:
                value = (
                    value[step.item] if isinstance(value, Row) and step.item < len(value) else None
                )
            if value is not None and not same(value, step.value):
                changed[index] = value
        first = next(iter(changed), None)
        plain = first is not None and all(map(is_number, leaves(changed[first])))
        return Diagnosis(
            mistaken.mistake.name,
            self._solution.run.fill(mistaken.mistake.say, mistaken.home.names, fractions),
            first,
            show(changed[first], fractions) if plain and first is not None else "",
            changed,
        )

    def _carry(self, ask: Ask, expected: Expected, answers: Mapping[int, Value]) -> Value:
        fixed = {self._asks[index].key: value for index, value in answers.items()}
        value = self._solution.carried(fixed, ask.key)
        key = None if value is None else as_answer(value, expected.kind)
        return key if KINDS[expected.kind].fits(key) else None
