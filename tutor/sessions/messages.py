"""Questions, marks and workings as events, for practice and exams alike."""

from collections.abc import Iterable, Mapping, Sequence

from sympy import E, Expr

from tutor.bank.catalogue import Bank
from tutor.bank.template import Template
from tutor.content.blocks import Table
from tutor.formulas.display import harmless
from tutor.marking.marker import calculate, reading_of
from tutor.marking.verdicts import Expected, Result, Unclear
from tutor.questions.question import Part, Question
from tutor.records.events import Asked, Marked, Prompted, Said, StepShown, Worked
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
        text=question.body,
        values={name: stored(value) for name, value in question.values.items()},
        fingerprint=question.fingerprint,
        parts=len(question.parts),
    )


def marked(index: int, part: Part, typed: str, result: Result, step: int | None = None) -> Marked:
    if result.verdict == "again":
        return Marked(index, typed, "again", result.message, step=step)
    pointed = pointed_step(part, result) if step is None else None
    pointer = "" if pointed is None else f" See step {pointed + 1} of the working."
    return Marked(
        part=index,
        typed=typed,
        verdict=result.verdict,
        message=result.message + pointer,
        answer=part.shown_answer,
        mistakes={mistake: part.diagnoses[mistake].name for mistake in result.mistakes},
        exposes=tuple(part.wrong_answers),
        follows=result.follows,
        step=step,
        reveal=part.reveal if result.verdict == "wrong" else "",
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


def prompted(part: Part, lead: str = "") -> Prompted:
    return Prompted((part.prompt_after(lead),), part.options)


def in_columns(rows: Iterable[Sequence[str]], aligns: str) -> Table:
    return Table(tuple(map(tuple, rows)), aligns)


def command_list(commands: Mapping[str, str]) -> Said:
    return Said((in_columns(commands.items(), "ll"),))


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
