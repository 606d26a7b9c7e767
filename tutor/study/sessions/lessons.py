"""Lessons, worked examples and formulas, as events. None of them costs any credit."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tutor.bank.catalogue import Bank
from tutor.bank.lessons import Lesson
from tutor.bank.template import Template
from tutor.engine.content.blocks import Block, Indented
from tutor.engine.formulas.chance import Dice
from tutor.engine.questions.question import Part, Question, option_list
from tutor.engine.steps.working import WorkedStep
from tutor.engine.templates.faults import BankError
from tutor.study.learner.freshness import keys_of
from tutor.study.learner.selection import example_draw
from tutor.study.records.events import Event, Said, StepShown, Taught

_FEW_LINES = 4


class _Example(NamedTuple):
    template: Template
    question: Question


class Lessons:
    def __init__(self, bank: Bank, seen: set[str], seed: int = 0) -> None:
        """An example joins the questions that are `seen`, so that it is never asked."""
        self.current: Question | None = None  # The question that no example may give away.
        self.last_worked: Question | None = None  # Whose working was shown last.
        self._bank = bank
        self._seen = seen
        self._dice = Dice(f"examples {seed}")

    def lesson(self, skill: str) -> list[Event]:
        """A skill with no lesson of its own still has a worked example."""
        lesson = self._lesson(skill)
        return [
            Taught(f"Lesson · {lesson.title}", _explanation(lesson)),
            *self._worked_example(lesson.examples, in_brief=True),
            *([Taught("The usual trap", lesson.trap)] if lesson.trap else []),
        ]

    def idea(self, skill: str) -> list[Event]:
        lesson = self._lesson(skill)
        return [Taught(f"The idea · {lesson.title}", _explanation(lesson))] if lesson.idea else []

    def example(self, skill: str, template: Template | None) -> list[Event]:
        """This template with other numbers or, if it has no others, another of the skill."""
        found = self._worked_example(filter(None, [template, *self._lesson(skill).examples]))
        return found or [Said("I have no other example of this. Type hint for a first step.")]

    def formulas(self, skills: Iterable[str]) -> list[Event]:
        blocks: list[Block] = []
        for skill in skills:
            if formulas := self._lesson(skill).formulas or self._formulas_worked_with(skill):
                blocks += [self._bank.skills[skill].title, Indented(formulas)]
        if not blocks:
            return [Said("This topic has no formula. Type learn for its lesson.")]
        return [Taught("Formulas", tuple(blocks))]

    def _lesson(self, skill: str) -> Lesson:
        """A fault in a lesson takes the place of its words, and the example still shows."""
        try:
            return self._bank.lesson(skill)
        except BankError as fault:
            templates = tuple(self._bank.templates_of([skill]))
            notice = f"This lesson can't be shown. {fault}"
            return Lesson(self._bank.skills[skill].title, (notice,), (), templates, ())

    def _formulas_worked_with(self, skill: str) -> tuple[str, ...]:
        """For a skill with no lesson, the formulas that its easiest template prints."""
        if self._bank.skills[skill].lesson:
            return ()
        example = self._draw(self._bank.templates_of([skill]), apart_from=None)
        steps = example.question.steps if example else ()
        return tuple(line for step in steps for line in step.formulas)

    def _draw(self, templates: Iterable[Template], apart_from: Question | None) -> _Example | None:
        for template in templates:
            try:
                if question := example_draw(template, self._dice, self._seen, apart_from):
                    return _Example(template, question)
            except BankError:  # A broken template is named when it is next to be asked.
                continue
        return None

    def _worked_example(self, templates: Iterable[Template], in_brief: bool = False) -> list[Event]:
        if not (example := self._draw(templates, self.current)):
            return []
        template, question = example
        self._seen.add(question.fingerprint)
        self.last_worked = question
        in_brief = in_brief and bool(question.steps)  # Options may be all that a fixed one has.
        steps = tuple(_shown(step, in_brief) for step in question.steps)
        answers = "; ".join(_as_answered(part, in_brief) for part in question.parts)
        closing = f"{'Answers' if len(question.parts) > 1 else 'Answer'}: {answers}."
        text, keys = (*question.body, *_as_posed(question.parts, in_brief)), keys_of(question)
        return [
            Taught("Worked example", text, steps, template.id, question.fingerprint, keys),
            Said((closing,) if in_brief else (closing, *question.takeaway)),
        ]


def _explanation(lesson: Lesson) -> tuple[Block, ...]:
    formulas = ("In symbols:", Indented(lesson.formulas)) if lesson.formulas else ()
    return *lesson.idea, *formulas


def _shown(step: WorkedStep, in_brief: bool) -> StepShown:
    """In brief, a calculation that is repeated for each item is written out only for the first."""
    is_repeat = in_brief and bool(step.item) and len(step.lines) > _FEW_LINES
    lines = step.lines if in_brief and step.item is not None else step.body
    return StepShown(step.say, lines[-1:] if is_repeat else lines, heading=step.heading)


def _as_answered(part: Part, in_brief: bool) -> str:
    """An option's letter means nothing where the options are left out."""
    if not (in_brief and part.options):
        return part.told_answer
    return "the false one" if part.key_is_false else part.answer.rstrip(".")


def _as_posed(parts: Sequence[Part], in_brief: bool) -> Iterator[Block]:
    """In brief, the options are left out, as the working goes through those that matter."""
    if in_brief:
        yield " ".join(part.ask for part in parts)
        return
    for part in parts:
        yield part.ask
        if part.options:
            yield option_list(part.options)
