"""`report`: a class's results, on the screen, for a spreadsheet and as a page."""

import locale
import os
import shlex
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from pathlib import Path

from tutor.bank.catalogue import Bank
from tutor.classroom.report import summary
from tutor.classroom.report.downloads import FileReader, UnusableFile, listed
from tutor.classroom.report.results import Results
from tutor.classroom.report.rosters import Roster, roster_in
from tutor.classroom.report.spreadsheet import spreadsheet
from tutor.classroom.report.students import Scope, Student, as_recorded, marked_afresh
from tutor.classroom.report.submissions import Submission, submissions_in
from tutor.cli.banks import checked_bank
from tutor.cli.complaints import Failure, WrongCall, complain
from tutor.cli.files import check_free, write_all
from tutor.engine.content.blocks import Indented, Table
from tutor.engine.formulas.display import listing
from tutor.render.text.events import GAP, Line, Passage, rendered
from tutor.study.records.stores import OWN_FOLDER, Complain
from tutor.study.sessions.days import past_day
from tutor.terminal.screen import Screen, page_through, with_progress

_QUESTIONS_TO_RETEACH = 3
_GAPS = (3, 2, 1)  # Between columns. The widest that adds no lines is used.


@dataclass(frozen=True)
class ReportRequest:
    """The options of `report`."""

    path: Path
    banks: Sequence[Path]
    course: str | None
    since: str | None
    roster: Path | None
    csv: Path | None
    separator: str | None
    html: Path | None
    force: bool

    @property
    def outputs(self) -> list[Path]:
        return [path for path in (self.csv, self.html) if path]


def report_on(request: ReportRequest) -> None:
    """The files are written first, as whatever reads the output may stop early."""
    _check_outputs(request)
    complaints: list[str] = []
    results = _results(request, complaints.append)
    complaints += (complaint for student in results.students for complaint in student.complaints)
    files = {}
    if request.csv:
        files[request.csv] = spreadsheet(results, request.separator or _usual_separator())
    if request.html:
        from tutor.render.html.report import report_page

        files[request.html] = report_page(results, complaints)
    write_all(files, request.force)
    try:
        page_through(_passages(results))
    finally:  # They come last, so that a long report can't scroll them away.
        for complaint in complaints:
            complain(complaint)
    if files:
        Screen().draw([[GAP], rendered(f"Wrote {listing([*map(str, files)])}", Screen().width)])


def _check_outputs(request: ReportRequest) -> None:
    try:
        check_free(request.outputs, request.force)
    except Failure as error:
        raise WrongCall(str(error)) from None
    named = [path.resolve() for path in (*request.outputs, request.path, request.roster) if path]
    if len(set(named)) < len(named):
        raise WrongCall("one file is named twice; give each its own name")


def _results(request: ReportRequest, note: Complain) -> Results:
    today = date.today()
    since = None if request.since is None else _first_day(request.since, today)
    roster = _roster(request.roster) if request.roster else Roster()
    bank = checked_bank(request.banks, request.course)
    start = datetime.combine(since, datetime.min.time()).timestamp() if since else 0
    with_goals = (course.id for course in bank.courses.values() if course.goal)
    scope = Scope(time.time(), start, (request.course,) if request.course else tuple(with_goals))
    with closing(FileReader()) as reader:
        submissions = _submissions(request.path, roster, reader, note)
        read = as_recorded(submissions, bank, scope, reader)
        recorded = list(with_progress(read, "Reading", len(submissions)))
    stale = [own for own, student in zip(submissions, recorded, strict=True) if not student]
    fresh = iter(_marked(stale, bank, scope) if stale else ())
    students = [student or next(fresh) for student in recorded]
    results = Results(students, bank, today, partial(_worksheet_command, bank.added), since)
    if unknown := results.unknown_templates:
        others = f" and {len(unknown) - 1} more" if unknown[1:] else ""
        note(f"The bank lacks the template {unknown[0]}{others}. Add your folder with --bank.")
    if roster.names:
        results.check_against(roster, submissions)
    return results


def _first_day(text: str, today: date) -> date:
    if not (day := past_day(text, today)):
        raise WrongCall(f"--since takes a day such as {today}, monday or 4 jan, not “{text[:40]}”")
    if day > today:
        raise WrongCall(f"{day} is still to come; give --since a day that has passed")
    return day


def _roster(path: Path) -> Roster:
    from tutor.homework.tables.doubts import TableError
    from tutor.homework.tables.sheets import MAX_BYTES

    try:
        with path.open("rb") as file:
            roster = roster_in(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise WrongCall(f"{path} can't be read: {error.strerror}") from None
    except TableError as error:
        raise WrongCall(f"{path} can't be read as a roster: {error}") from None
    if not roster.names:
        raise WrongCall(f"{path} lists nobody; put one name on each line")
    return roster


def _submissions(
    path: Path, roster: Roster, reader: FileReader, note: Complain
) -> list[Submission]:
    if not (path.is_dir() or path.is_file()):
        raise WrongCall(f"there is no folder or zip called {path}")
    passed_over: list[str] = []
    try:
        download = listed(path, reader, passed_over.append)
    except UnusableFile as error:
        raise WrongCall(f"{error}.") from None
    whole = path.resolve()  # `.` has no name, and every student has a `transcripts`.
    download.name = whole.parent.name if whole.name == OWN_FOLDER else whole.name
    submissions = submissions_in(download, roster, passed_over.append)
    if not any(submission.files for submission in submissions):
        for complaint in passed_over:
            complain(complaint)
        raise WrongCall(f"{path} holds no work; give the zip or the folder of students' hand-ins")
    for complaint in passed_over:
        note(complaint)
    return submissions


def _marked(submissions: Sequence[Submission], bank: Bank, scope: Scope) -> list[Student]:
    from tutor.bank.workers import shared_out

    with shared_out(partial(marked_afresh, scope), submissions, bank, bank.added) as marked:
        return list(with_progress(marked, "Marking", len(submissions)))


def _worksheet_command(banks: Sequence[Path], templates: Sequence[str]) -> str:
    options = [
        *(f"--template {_quoted(name)}" for name in templates),
        *(f"--bank {_quoted(str(folder))}" for folder in banks),
        f"--questions {_QUESTIONS_TO_RETEACH} -o {_quoted(templates[0] + '.pdf')}",
    ]
    return f"tutor worksheet {' '.join(options)}"


def _quoted(word: str) -> str:
    """A word as this system's shell needs it."""
    return subprocess.list2cmdline([word]) if os.name == "nt" else shlex.quote(word)


def _usual_separator() -> str:
    """Where a comma is the decimal mark, a spreadsheet expects semicolons."""
    with suppress(locale.Error):
        locale.setlocale(locale.LC_NUMERIC, "")
    return ";" if locale.localeconv()["decimal_point"] == "," else ","


def _passages(results: Results) -> Iterator[Passage]:
    screen = Screen()
    yield rendered(summary.headline(results), screen.width, "bold cyan")
    sections = summary.opening(results) | summary.by_skill(results) | summary.closing(results)
    for heading, blocks in sections.items():
        passage = [GAP, *rendered(heading, screen.width, "bold")]
        for block in blocks:
            if isinstance(block, Table):
                lines = min((screen.lines_of_table(block, gap) for gap in _GAPS), key=len)
                passage += [GAP, *map(Line, lines)]
            else:
                passage += [] if isinstance(block, Indented) else [GAP]
                passage += rendered((block,), screen.width)
        yield passage
