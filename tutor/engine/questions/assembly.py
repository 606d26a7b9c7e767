"""Puts a question together from a solution: its parts, their mistakes, and the working."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tutor.engine.content.blocks import Block
from tutor.engine.content.numerals import Numerals, Precision
from tutor.engine.formulas.chance import Dice
from tutor.engine.formulas.values import (
    Number,
    Value,
    is_number,
    leaves,
)
from tutor.engine.marking.fairness import (
    caught_as,
    is_close_call,
    passing_mistakes,
    with_enough_places,
)
from tutor.engine.marking.kinds import KINDS, answer_to
from tutor.engine.marking.verdicts import Expected
from tutor.engine.questions.expectations import as_answer, expected_of, why_right, with_feedback
from tutor.engine.questions.memberships import member_steps
from tutor.engine.questions.question import Part, Question
from tutor.engine.steps.diagnosis import ONE_WAY, Diagnosis, diagnose
from tutor.engine.steps.evidence import Evidence
from tutor.engine.steps.honest_ways import HonestWays
from tutor.engine.steps.solution import Solution
from tutor.engine.steps.trace import StepRef
from tutor.engine.steps.working import WorkedStep, Working
from tutor.engine.templates.definitions import Ask


class HiddenTrap(NamedTuple):
    trap: str
    why: str
    is_close_call: bool = False


class Assembly:
    """Does the cheap work first, so that an unfair draw is thrown away before it is written up."""

    def __init__(self, solution: Solution, dice: Dice) -> None:
        self._solution = solution
        self._asks = solution.design.asks
        self._names = solution.trace.names
        self._mistaken = {m.mistake.id: m for m in solution.mistaken()}
        self._ways = HonestWays(solution)
        self._expected = [
            expected_of(ask, solution, self._mistaken, self._ways, dice) for ask in self._asks
        ]

    def hidden_trap(self, fussy: bool) -> HiddenTrap | None:
        """A trap that this draw would not catch or, if fussy, only just."""
        for trap in self._solution.design.traps:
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
                return HiddenTrap(trap, f"has no value ({mistaken.failure})")
            if not any(caught_as(*pair) for pair in showing):
                return HiddenTrap(trap, "is marked right")
            if fussy and any(is_close_call(*pair) for pair in showing):
                return HiddenTrap(trap, "is too close to the key to tell from rounding", True)
        return None

    def ask_for_enough_places(self) -> None:
        self._expected = [with_enough_places(expected) for expected in self._expected]

    def passing_mistake(self) -> tuple[Ask, str] | None:
        """A part, and a mistake whose own value would be marked right there."""
        pairs = zip(self._asks, self._expected, strict=True)
        return next(((ask, name) for ask, e in pairs for name in passing_mistakes(e)), None)

    def question(self) -> Question:
        solution = self._solution
        working = Working(solution.run, solution.trace, self._precisions())
        steps = working.steps
        evidence = Evidence(solution, self._mistaken, working)
        parts: list[Part] = []
        reasons: list[Block] = []
        for ask, expected in zip(self._asks, self._expected, strict=True):
            leading = {traced.step.id for traced in solution.leading_to(ask.key)}
            behind = {index: step for index, step in enumerate(steps) if step.route[0] in leading}
            earlier = {index for part in parts for index in part.steps}
            decoys = leaves(solution.run.find(ask.decoys, self._names)) if ask.decoys else ()
            all_steps = sorted({*behind, *self._asides(steps, behind)})
            diagnoses = self._diagnoses(expected, behind, working.numerals)
            told, diagnoses = with_feedback(ask, solution, expected, diagnoses)
            reasons += why_right(ask, solution, expected)
            part = Part(
                ask=solution.run.fill(ask.prompt, self._names),
                expected=told,
                diagnoses=diagnoses,
                steps=tuple(index for index in all_steps if index not in earlier),
                all_steps=tuple(all_steps),
                alone=solution.run.compose(ask.alone, self._names),
                carry=partial(self._carry, ask, expected),
                fill=partial(solution.run.fill, names=self._names),
                exam=ask.exam,
                decoys=tuple(filter(is_number, decoys)),
                evidence=evidence,
                ref=StepRef((ask.key,)),
                member_steps=member_steps(ask, solution, steps),
            )
            parts.append(part)
        body = solution.run.compose(solution.design.question, self._names)
        takeaway = (*reasons, *self._takeaway())
        return Question(body, tuple(parts), steps, takeaway, solution.values, self._ways)

    def _precisions(self) -> dict[Number, Precision]:
        """Of two parts with the same key, the one that asks for more places decides."""
        return {
            number: Precision(answer.places, answer.sets_places, answer.expected.is_a_tail)
            for answer in sorted(map(answer_to, self._expected), key=lambda answer: answer.places)
            if answer.is_rounded
            for number in leaves(answer.key)
            if is_number(number)
        }

    def _asides(self, steps: tuple[WorkedStep, ...], behind: Mapping[int, WorkedStep]) -> list[int]:
        """A step that no key depends on is there to explain those after it."""
        before = range(max(behind, default=0))
        return [index for index in before if steps[index].route[0] not in self._solution.needed]

    def _diagnoses(
        self, expected: Expected, behind: Mapping[int, WorkedStep], numerals: Numerals
    ) -> dict[str, Diagnosis]:
        found = {}
        for name in expected.mistakes:
            diagnosis = diagnose(self._mistaken[name], self._solution, behind, numerals)
            # A slip in a method is one route to an option, of many.
            if expected.options and name not in self._solution.design.recipe.mistakes:
                hedged = ONE_WAY + diagnosis.message
                diagnosis = replace(diagnosis, message=hedged, is_one_of_many=True)
            found[name] = diagnosis
        return found

    def _takeaway(self) -> tuple[Block, ...]:
        """The template's own or else that of the method that gives the last key."""
        solution = self._solution
        if own := solution.run.compose(solution.design.recipe.takeaway, self._names):
            return own
        last = solution.needed.get(self._asks[-1].key)
        source = last.source if last else None
        return solution.run.compose(source.recipe.takeaway, source.names) if source else ()

    def _carry(self, ask: Ask, expected: Expected, answers: Mapping[int, Value]) -> Value | None:
        fixed = {self._asks[index].key: value for index, value in answers.items()}
        value = self._solution.carried(fixed, ask.key)
        key = None if value is None else as_answer(value, expected.kind)
        return key if key is not None and KINDS[expected.kind].fits(key) else None
