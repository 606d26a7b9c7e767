"""`worksheet`: the command that writes PDFs. It reads no history, and records none."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tutor.bank.blueprints import Blueprint
from tutor.bank.catalogue import Bank
from tutor.bank.courses import DEFAULT_COURSE
from tutor.classroom.worksheets.booklets import Copy, PrintError
from tutor.classroom.worksheets.chapters import formula_chapters, lesson_chapters
from tutor.classroom.worksheets.copies import WorksheetSetter, repeated_templates
from tutor.classroom.worksheets.mocks import MockSetter
from tutor.engine.formulas.chance import Dice
from tutor.engine.formulas.display import harmless
from tutor.render.pdf import documents
from tutor.render.pdf.canvas import Node
from tutor.render.pdf.installation import check_installed
from tutor.study.sessions import messages
from tutor.terminal.commands.browsing import checked_bank
from tutor.terminal.commands.complaints import check_known, complain
from tutor.terminal.files import OutputError, check_free, write_all
from tutor.terminal.screen import with_progress

_TITLES = {
    "worksheet": "Worksheet",
    "exam": "Mock exam",
    "lessons": "Revision notes",
    "formulas": "Formula sheet",
}


@dataclass(frozen=True)
class Order:
    """The options of `worksheet`."""

    kind: str  # One of those that have a title.
    course: str | None
    skills: Sequence[str]
    questions: int
    copies: int
    seed: int | None
    paper: str

    @property
    def has_questions(self) -> bool:
        return self.kind in ("worksheet", "exam")


def print_order(order: Order, folders: Sequence[Path], output: Path, force: bool) -> bool:
    """Whether the files were written."""
    key = output.with_stem(f"{output.stem}-key")
    paths = [output, key] if order.has_questions else [output]
    try:
        check_installed()
        check_free(paths, force)
        job = _Job(checked_bank(folders, order.course), order)
        write_all(dict(zip(paths, job.pdfs(), strict=True)), force)
    except (PrintError, OutputError) as error:
        complain(error)
        return False
    for notice in job.notices:
        complain(notice)
    again = "" if order.kind == "formulas" else f" To make the same again, add --seed {job.seed}."
    print(harmless(f"Wrote {' and '.join(map(str, paths))}.{again if order.seed is None else ''}"))
    return True


class _Job:
    def __init__(self, bank: Bank, order: Order) -> None:
        for skill in order.skills:
            check_known("skill", skill, bank.skills)
        self.seed = secrets.randbelow(10**6) if order.seed is None else order.seed
        self.notices: list[str] = []
        self._bank = bank
        self._order = order
        self._course = order.course or DEFAULT_COURSE
        self._skills = order.skills or bank.skills_of(self._course)

    def pdfs(self) -> list[bytes]:
        from tutor.render.pdf.typesetter import typeset_all

        wanted = self._documents()
        return list(with_progress(typeset_all(wanted), "Typesetting", len(wanted)))

    def _documents(self) -> list[Node]:
        order = self._order
        subject = messages.subject(self._bank, self._course, order.skills)
        cover = documents.Cover(_TITLES[order.kind], subject, order.paper, self.seed)
        if order.has_questions:
            copies = self._copies()
            paper = documents.question_paper(cover, copies, is_exam=order.kind == "exam")
            return [paper, documents.key(cover, copies)]
        chapters_of = lesson_chapters if order.kind == "lessons" else formula_chapters
        if not (chapters := list(chapters_of(self._bank, self._skills, self.seed))):
            raise PrintError(f"There are no {order.kind} for “{subject}”. See tutor list.")
        return [documents.notes(cover, chapters, is_formula_sheet=order.kind == "formulas")]

    def _setter(self) -> WorksheetSetter | MockSetter:
        bank, dice = self._bank, Dice(self.seed)
        templates = bank.templates_in(self._course, self._order.skills)
        if self._order.kind == "worksheet":
            return WorksheetSetter(templates, dice)
        blueprint = None if self._order.skills else bank.blueprint_of(self._course)
        return MockSetter(bank, dice, templates, blueprint or Blueprint())

    def _copies(self) -> list[Copy]:
        order, setter = self._order, self._setter()
        drawn = setter.copies(order.questions, order.copies)
        copies = list(with_progress(drawn, "Drawing", order.copies))
        self.notices += (f"Skipping the template {t}. {why}" for t, why in setter.faults.items())
        if not (count := len(copies[0].exercises)):
            lack = "takes five options" if order.kind == "exam" else "can be drawn"
            raise PrintError(" ".join([f"No question on this subject {lack}.", *self.notices]))
        if count < order.questions:
            self.notices.append(f"I found only {count} of {order.questions} different questions.")
        asked = {self._bank[exercise.template].skill for exercise in copies[0].exercises}
        if left_out := [skill for skill in order.skills if skill not in asked]:
            self.notices.append(f"The paper has no question on {', '.join(left_out)}.")
        if repeated := repeated_templates(copies):
            self.notices.append(
                f"Some copies share a question, as these have few draws: {', '.join(repeated)}."
            )
        return copies
