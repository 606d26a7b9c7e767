"""`list`, `show` and `solve`: the commands that print from the bank, and record nothing."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from tutor.bank.catalogue import Bank, load_bank
from tutor.bank.folders import ENDINGS
from tutor.bank.template import Template
from tutor.content.blocks import Paragraph, Unbroken
from tutor.export.lines import rendered
from tutor.records.events import Event, Said, Typed
from tutor.sessions import messages
from tutor.sessions.homework import Homework
from tutor.templates.faults import BankError
from tutor.terminal import conversation
from tutor.terminal.commands.complaints import WrongCall, check_known, complain
from tutor.terminal.commands.references import split_reference, template_called
from tutor.terminal.screen import Screen, is_terminal


def _bank(folders: Sequence[Path], course: str | None = None) -> Bank:
    bank = load_bank(*folders)
    check_known("course", course, bank.courses)
    for fault in bank.faults:
        complain(fault)
    return bank


def show_bank(folders: Sequence[Path], course: str | None) -> None:
    bank, screen = _bank(folders, course), Screen()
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


def find_draw(reference: str, folders: Sequence[Path]) -> tuple[Template, int]:
    """The template and seed for `ID#SEED`, where the id may be a file's path."""
    name, seed = split_reference(reference)
    seed, bank = secrets.randbelow(10_000) if seed is None else seed, load_bank(*folders)
    if name.lower().endswith(ENDINGS):
        return Template(Path(name), bank.library_beside(Path(name))), seed
    return template_called(name, bank), seed


def show_draw(template: Template, seed: int) -> None:
    question, screen = template.draw(seed), Screen()
    level = Unbroken(f"· level {template.level}")
    heading = Paragraph((f"{template.id}#{seed} · {template.title} ", level))
    screen.draw([rendered((heading, *question.body), screen.width)])
    screen.show(map(messages.prompted, question.parts))
    for number, part in enumerate(question.parts, 1):
        lead = f"Key to part {number}" if len(question.parts) > 1 else "Key"
        lines = [f"{lead}: {part.shown_answer}"]
        lines += (f"Mistake {name} gives: {typed}" for name, typed in part.wrong_answers.items())
        screen.show([Said("\n".join(lines))])
    screen.show([Said("Working"), messages.worked(question)])


def show_solution(formula: str, answer: str | None, folders: Sequence[Path]) -> None:
    bank = _bank(folders)
    try:
        question = bank.solve(formula)
    except BankError as error:
        raise WrongCall(error) from None
    part = question.parts[0]
    events: list[Event] = [Said(question.body), messages.prompted(part)]
    result = None if answer is None else part.mark(answer)
    if answer is not None and result:
        mark = messages.marked(0, part, answer, result)
        events += [Typed(answer), messages.pointing(mark, result)]
    slips = [messages.pointed_step(result)] if result else []
    events += [messages.worked(question, slips), Said(f"Answer: {part.shown_answer}")]
    if result and result.verdict == "wrong" and is_terminal():
        conversation.run(Homework(question, result, events))
    else:
        Screen().show(events)
