"""The steps of the working, revealed one at a time."""

from collections.abc import Iterator

from tutor.engine.content.blocks import Block, Indented
from tutor.engine.content.texts import phrase
from tutor.engine.formulas.display import show
from tutor.engine.formulas.values import leaves, same
from tutor.engine.marking.kinds import KINDS
from tutor.engine.questions.question import Part, Question
from tutor.engine.steps.working import WorkedStep

_MOST_STATEMENTS = 2


def _gives_away(step: WorkedStep, part: Part) -> bool:
    if part.options:
        return part.key in (show(step.value), step.statement)
    if KINDS[part.kind].are_same(step.value, part.key):
        return True
    wanted = [*leaves(part.key), part.key]
    return any(same(value, key) for value in (step.value, *leaves(step.value)) for key in wanted)


def hints(question: Question, part: Part) -> Iterator[tuple[Block, ...]]:
    """Each hint works the step before it, unless that shows the answer, and names the next."""
    steps = [question.steps[index] for index in part.steps]
    if part.statements:  # Statements have no next step, so settle one of them.
        safe = [step for step in steps if not _gives_away(step, part)]
        for step in safe[:_MOST_STATEMENTS]:
            truth = "true" if step.value else "false"
            yield (
                phrase(f"Hint: One {truth} statement is “" + step.statement + "”"),
                Indented(step.lines),
            )
        return
    secret = [question.steps[index] for index in part.member_steps]
    for before, step in zip([None, *steps], steps, strict=False):
        formulas = Indented(step.formulas)
        if before is None or before in secret or _gives_away(before, part):
            yield phrase("Hint: " + step.say), formulas
        else:
            yield (
                "Hint: The last step gives:",
                Indented(before.lines),
                phrase("Next: " + step.say),
                formulas,
            )
