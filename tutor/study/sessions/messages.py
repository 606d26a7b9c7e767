"""Questions, marks and workings as events, for practice and exams alike."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace
from sympy import E, Expr

from tutor.bank.catalogue import Bank
from tutor.bank.template import Template
from tutor.engine.content.blocks import Indented, Table
from tutor.engine.formulas.display import harmless
from tutor.engine.formulas.values import Row
from tutor.engine.marking.marker import calculate, reading_of
from tutor.engine.marking.verdicts import Expected, Result, Unclear
from tutor.engine.questions.question import Part, Question
from tutor.engine.steps.working import Section, WorkedStep
from tutor.study.learner.freshness import keys_of
from tutor.study.records.events import Asked, Marked, Prompted, Said, StepShown, Taught, Worked
from tutor.study.records.stored_values import stored


def subject(bank: Bank, course: str, skills: Sequence[str]) -> str:
    return "; ".join(bank.skills[skill].title for skill in skills) or bank.courses[course].title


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
        keys=keys_of(question),
    )


def marked(index: int, part: Part, typed: str, result: Result, step: int | None = None) -> Marked:
    if result.verdict == "again":
        return Marked(index, typed, "again", result.message, step=step)
    sure = result.causes if result.mistakes else ()
    return Marked(
        part=index,
        typed=typed,
        verdict=result.verdict,
        message=result.message,
        answer=part.told_answer if part.key_is_false else part.shown_answer,
        mistakes={mistake: name for cause in sure for mistake, name in cause.names.items()},
        exposes=tuple(part.wrong_answers),
        follows=result.follows,
        step=step,
        reveal="" if result.verdict == "correct" else part.reveal,
        sort=sure[0].sort if sure else "known",
        suspects=result.suspects,
    )


def pointing(mark: Marked, step: int | None) -> Marked:
    """The mark with a pointer to the working, for where that comes straight after it."""
    if step is None:
        return mark
    return replace(mark, message=f"{mark.message} See step {step + 1} of the working.")


def pointed_step(result: Result) -> int | None:
    """The step to point at, unless the mistakes that fit an answer lie in different steps."""
    steps = {cause.step for cause in result.causes} if result.mistakes else set()
    return steps.pop() if len(steps) == 1 and not result.follows else None


def worked(question: Question, slips: Iterable[int | None] = ()) -> Worked:
    """The working, with a note on each of these steps."""
    notes = dict.fromkeys(slips, "the slip is here")
    steps = (
        StepShown(step.say, step.body, notes.get(i, ""), step.heading)
        for i, step in enumerate(question.steps)
    )
    return Worked(tuple(steps), question.takeaway)


def taught(section: Section) -> Taught:
    steps = tuple(StepShown(step.say, step.body) for step in section.steps)
    return Taught(section.heading, section.text, steps)


def prompted(part: Part, lead: str = "") -> Prompted:
    return Prompted((part.prompt_after(lead),), part.options)


def asked_back(step: WorkedStep, part: Part) -> Prompted:
    """Asks for the value that the learner had at a step."""
    labels = step.value.labels if isinstance(step.value, Row) else ()
    ask = f" {part.ask}" if labels or part.options or part.spot != step.spot else ""
    if step.called:
        return Prompted(f"What did you get for {step.called}?{ask}", part.options)
    return Prompted(("What did you get at this step?" + ask, Indented((step.say,))), part.options)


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


def as_a_sum(words: str) -> Said | None:
    try:
        return Said(calculate(words)) if any(map(str.isdigit, words)) else None
    except Unclear:
        return None


def how_read(line: str, expected: Expected) -> str:
    """What the toolbar says of a line that is still being typed."""
    try:
        if line.lstrip().startswith("="):
            return f"calculator: {calculate(line.strip()[1:], expected.log_base)}"
        return f"reads as: {reading_of(line, expected)}"
    except Unclear:
        return "can't read that yet"
