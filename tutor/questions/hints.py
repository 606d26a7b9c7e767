"""The steps of the working, revealed one at a time."""

from collections.abc import Iterator

from tutor.content.blocks import Block, Indented
from tutor.formulas.display import show
from tutor.formulas.values import leaves, same
from tutor.questions.question import Part, Question
from tutor.steps.working import WorkedStep

_MOST_STATEMENTS = 2


def _gives_away(step: WorkedStep, part: Part) -> bool:
    if part.options:
        return part.key in (show(step.value), step.say)
    wanted = [*leaves(part.key), part.key]
    return any(same(value, key) for value in (step.value, *leaves(step.value)) for key in wanted)


def hints(question: Question, part: Part) -> Iterator[tuple[Block, ...]]:
    """Each hint works the step before it, unless that shows the answer, and names the next."""
    steps = [question.steps[index] for index in part.steps]
    if part.statements:  # Statements have no next step, so settle one of them.
        safe = [step for step in steps if not _gives_away(step, part)]
        yield from ((f"Hint: {s.say}", Indented(s.lines)) for s in safe[:_MOST_STATEMENTS])
        return
    for before, step in zip([None, *steps], steps, strict=False):
        formulas = Indented(step.formulas)
        if before is None or _gives_away(before, part):
            yield f"Hint: {step.say}", formulas
        else:
            yield (
                "Hint: The last step gives:",
                Indented(before.lines),
                f"Next: {step.say}",
                formulas,
            )
