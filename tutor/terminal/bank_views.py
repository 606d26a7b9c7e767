"""What `list`, `show`, `solve` and `check` print."""

import sys
from collections.abc import Sequence

from tutor.bank.catalogue import Bank
from tutor.bank.checks import DRAWS, check_template
from tutor.bank.template import Template
from tutor.export.lines import one_line, rendered
from tutor.questions.question import Question
from tutor.records.events import Event, Said, Typed
from tutor.sessions import messages
from tutor.terminal.screen import Screen

SAMPLED = 5  # A check of so few templates shows a question from each, to be read over.


def show_bank(bank: Bank, course: str | None) -> None:
    screen = Screen()
    print("Courses")
    sizes = {name: f"{len(bank.skills_of(name))} skills" for name in bank.courses}
    rows = (("", c.id, f"{c.title}, {sizes[c.id]}") for c in bank.courses.values())
    screen.print_table(messages.in_columns(rows, "lll"))
    screen.show([Said("Skills, each with its courses, and their templates by level")])
    for skill in bank.skills_of(course) if course else bank.skills:
        courses = ", ".join(name for name in bank.courses if skill in bank.skills_of(name))
        screen.show([Said(f"{skill}: {bank.skills[skill].title} ({courses})")])
        rows = ((f"  {t.level}", t.id, t.title) for t in bank.templates_of([skill]))
        screen.print_table(messages.in_columns(rows, "rll"))


def show_draw(template: Template, seed: int) -> None:
    question, screen = template.draw(seed), Screen()
    heading = f"{template.id}#{seed} · {template.title} · level {template.level}"
    screen.draw([rendered((heading, *question.body), screen.width)])
    screen.show(map(messages.prompted, question.parts))
    for number, part in enumerate(question.parts, 1):
        lines = [
            f"Key{f' to part {number}' if len(question.parts) > 1 else ''}: {part.shown_answer}"
        ]
        lines += (f"Mistake {name} gives: {typed}" for name, typed in part.wrong_answers.items())
        screen.show([Said("\n".join(lines))])
    screen.show([Said("Working"), messages.worked(question, {})])


def show_solution(question: Question, answer: str | None) -> None:
    part = question.parts[0]
    events: list[Event] = [Said(question.body), messages.prompted(part)]
    results = {} if answer is None else {0: part.mark(answer)}
    if answer is not None:
        events += [Typed(answer), messages.marked(0, part, answer, results[0])]
    events += [messages.worked(question, results), Said(f"Answer: {part.shown_answer}")]
    Screen().show(events)


def check_templates(bank: Bank, templates: Sequence[Template]) -> bool:
    """Print a report on each template, and return whether all is well."""
    from rich.console import Console
    from rich.progress import track

    faults = [*bank.faults, *bank.shared_faults()]
    for fault in faults:
        print(fault)
    bar = Console(stderr=True)
    for template in track(
        templates, "Checking", console=bar, transient=True, disable=not sys.stdout.isatty()
    ):
        report = check_template(template)
        faults += report.faults
        if report.faults:
            print(f"FAIL {template.id}", *(f"  {fault}" for fault in report.faults), sep="\n")
            continue
        print(
            f"ok   {template.id}: {report.variants} variants in {DRAWS} draws, "
            f"{report.kept:.0%} of tries kept"
        )
        if len(templates) <= SAMPLED:
            sample = template.draw(0)
            answers = "; ".join(part.shown_answer for part in sample.parts)
            print(f"       sample: {one_line(sample.stem)[:200]} Key: {answers}")
        for guess in report.guessable:
            print(f"       guessable: {guess}")
        if template.skill not in bank.library.skills:
            print(f"       new skill: {template.skill}, which joins every course")
    print(f"Templates checked: {len(templates)}. Faults: {len(faults)}.")
    return not faults
