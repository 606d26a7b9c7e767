"""`worksheet`: the command that writes PDFs. It reads no history, and records none."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from tutor.bank.catalogue import Bank, check_known
from tutor.bank.courses import DEFAULT_COURSE
from tutor.classroom.worksheets.booklets import PrintError
from tutor.classroom.worksheets.chapters import formula_chapters, lesson_chapters
from tutor.classroom.worksheets.copies import Copier
from tutor.cli.banks import checked_bank
from tutor.cli.complaints import Failure, WrongCall, complain
from tutor.cli.files import check_free, write_all
from tutor.engine.formulas.display import escape_controls
from tutor.render.pdf import documents
from tutor.render.pdf.nodes import Json
from tutor.study.sessions import messages
from tutor.terminal.screen import with_progress

MAX_IN_ALL = 2000  # Questions on all the copies together.
_USUAL_QUESTIONS = 10
# It names the project by its folder, since its name on a package index may be another's.
_NO_TYPST = 'Printing needs the typst package: in your clone of the tutor, run pip install ".[pdf]"'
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


def checked_order(
    kind: str,
    course: str | None,
    skills: Sequence[str],
    questions: int | None,
    copies: int | None,
    seed: int | None,
    paper: str,
) -> Order:
    """The order, with its defaults. Raises WrongCall if its options don't go together."""
    unique = tuple(dict.fromkeys(skills))
    order = Order(kind, course, unique, questions or _USUAL_QUESTIONS, copies or 1, seed, paper)
    if not order.has_questions and (questions or copies):
        raise WrongCall(f"--{kind} prints no questions, so leave out --questions and --copies")
    if (in_all := order.questions * order.copies) > MAX_IN_ALL:
        raise WrongCall(
            f"{order.copies} copies of {order.questions} questions make {in_all}, and the limit "
            f"is {MAX_IN_ALL}; print them in batches, each with its own --seed"
        )
    return order


def print_order(order: Order, folders: Sequence[Path], output: Path, force: bool) -> None:
    if output.suffix.lower() != ".pdf":
        raise WrongCall("the name after -o must end in .pdf, as in: -o week-3.pdf")
    if not find_spec("typst"):
        raise Failure(_NO_TYPST)
    from tutor.render.pdf.typesetter import typeset_all

    paths = [output, output.with_stem(f"{output.stem}-key")] if order.has_questions else [output]
    check_free(paths, force)
    seed = secrets.randbelow(10**6) if order.seed is None else order.seed
    try:
        wanted = _documents(order, checked_bank(folders, order.course), seed)
        pdfs = with_progress(typeset_all(wanted), "Typesetting", len(wanted))
        write_all(dict(zip(paths, pdfs, strict=True)), force)
    except PrintError as error:
        raise Failure(error) from None
    is_by_chance = order.seed is None and order.kind != "formulas"
    again = f" To make the same again, add --seed {seed}." if is_by_chance else ""
    print(escape_controls(f"Wrote {' and '.join(map(str, paths))}.{again}"))


def _documents(order: Order, bank: Bank, seed: int) -> list[Json]:
    for skill in order.skills:
        check_known("skill", skill, bank.skills)
    course, is_exam = order.course or DEFAULT_COURSE, order.kind == "exam"
    subject = messages.subject(bank, course, order.skills)
    cover = documents.Cover(_TITLES[order.kind], subject, order.paper, seed)
    if order.has_questions:
        copier = Copier(bank, course, order.skills, seed, is_exam)
        drawn = copier.copies(order.questions, order.copies)
        copies = list(with_progress(drawn, "Drawing", order.copies))
        for shortfall in copier.shortfalls(copies, order.questions):
            complain(shortfall)
        return [documents.question_paper(cover, copies, is_exam), documents.key(cover, copies)]
    chapters_of = lesson_chapters if order.kind == "lessons" else formula_chapters
    if not (chapters := list(chapters_of(bank, order.skills or bank.skills_of(course), seed))):
        raise Failure(f"There are no {order.kind} for “{subject}”. See tutor list.")
    return [documents.notes(cover, chapters, is_formula_sheet=order.kind == "formulas")]
