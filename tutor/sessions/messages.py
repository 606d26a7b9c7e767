"""Questions, marks and workings as events, for practice and exams alike."""

from collections.abc import Iterable, Mapping

from sympy import E, Expr

from tutor.bank.catalogue import Bank
from tutor.bank.template import Template
from tutor.formulas.display import harmless
from tutor.marking.marker import calculate, reading_of
from tutor.marking.verdicts import Expected, Result, Unclear
from tutor.questions.question import Part, Question
from tutor.records.events import Asked, Marked, Said, StepShown, Worked
from tutor.records.stored_values import stored


def asked(number: int, bank: Bank, template: Template, seed: int, question: Question) -> Asked:
    return Asked(
        number=number,
        template=template.id,
        seed=seed,
        title=template.title,
        level=template.level,
        skill=template.skill,
        skill_title=bank.skills[template.skill].title,
        text=question.stem,
        values={name: stored(value) for name, value in question.values.items()},
        fingerprint=question.fingerprint,
        parts=len(question.parts),
    )


def marked(index: int, part: Part, typed: str, result: Result, step: int | None = None) -> Marked:
    if result.verdict == "again":
        return Marked(index, typed, "again", result.message, step=step)
    pointed = pointed_step(part, result) if step is None else None
    return Marked(
        index,
        typed,
        result.verdict,
        result.message + ("" if pointed is None else f" See step {pointed + 1} of the working."),
        part.shown_answer,
        {mistake: part.diagnoses[mistake].name for mistake in result.mistakes},
        tuple(part.wrong_answers),
        result.follows,
        step,
    )


def pointed_step(part: Part, result: Result) -> int | None:
    """The step to point at, unless the mistakes that fit an answer lie in different steps."""
    steps = {part.diagnoses[mistake].step for mistake in result.mistakes}
    return steps.pop() if len(steps) == 1 and not result.follows else None


def worked(question: Question, results: Mapping[int, Result]) -> Worked:
    notes = {}
    for index, result in results.items():
        if (step := pointed_step(question.parts[index], result)) is not None:
            theirs = {
                question.parts[index].diagnoses[mistake].instead for mistake in result.mistakes
            }
            value = theirs.pop() if len(theirs) == 1 else ""
            notes[step] = f"you had {value}" if value else "the slip is here"
    steps = (
        StepShown(step.say, step.body, notes.get(i, "")) for i, step in enumerate(question.steps)
    )
    return Worked(tuple(steps), question.takeaway)


def texts_of(working: Worked) -> Iterable[str]:
    return [*(text for step in working.steps for text in (step.say, *step.lines)), working.takeaway]


def command_list(commands: Mapping[str, str]) -> Said:
    return Said("\n".join(f"  {name:<14}{does}" for name, does in commands.items()))


def broken(template_id: str, fault: Exception) -> Said:
    return Said(f"Skipping the template {template_id}. {fault}")


def calculated(line: str, log_base: Expr = E) -> Said:
    try:
        return Said(calculate(line.strip()[1:], log_base))
    except Unclear as error:
        return Said(f"{harmless(str(error))} The calculator takes lines such as = 2*0.15*0.85.")


def how_read(line: str, expected: Expected) -> str:
    """What the toolbar says of a line that is still being typed."""
    try:
        if line.lstrip().startswith("="):
            return f"calculator: {calculate(line.strip()[1:], expected.log_base)}"
        return f"reads as: {reading_of(line, expected)}"
    except Unclear:
        return "can't read that yet"
