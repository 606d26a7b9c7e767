"""A skill's lesson, with its texts filled in."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.bank.template import Template
from tutor.engine.content.blocks import Block, Phrase
from tutor.engine.content.texts import phrase
from tutor.engine.formulas.errors import unknown
from tutor.engine.formulas.evaluator import Budget
from tutor.engine.steps.run import Run
from tutor.engine.templates.faults import BankError, Place
from tutor.engine.templates.library import Library, Skill


@dataclass(frozen=True)
class Lesson:
    title: str
    idea: tuple[Block, ...]
    formulas: tuple[Phrase, ...]
    examples: tuple[Template, ...]  # The skill's templates, with the best to work through first.
    trap: tuple[Block, ...]


def lesson_from(skill: Skill, templates: Sequence[Template], library: Library) -> Lesson:
    """`templates` are the skill's own, easiest first."""
    plan, run = library.lesson_plan(skill), Run(library, Budget())
    own = [template.id for template in templates]
    if plan.example and plan.example not in own:
        cause = unknown("template", plan.example, own)
        raise BankError(skill.place or Place(), f"the lesson's `example` is an {cause}")
    return Lesson(
        skill.title,
        run.compose(plan.idea, {}),
        tuple(phrase(run.fill(formula, {})) for formula in plan.formulas),
        tuple(sorted(templates, key=lambda template: template.id != plan.example)),
        run.compose(plan.trap, {}),
    )
