"""`report`: a class's results, on the screen and for a spreadsheet."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from tutor.bank.catalogue import Bank
from tutor.bank.workers import shared_out
from tutor.classroom.report.spreadsheet import spreadsheet
from tutor.classroom.report.students import Student, student_in
from tutor.classroom.report.summary import sections, skills_met
from tutor.cli.complaints import Failure, WrongCall, complain
from tutor.cli.files import check_free, write_all
from tutor.cli.studying import checked_bank
from tutor.engine.content.blocks import Table
from tutor.render.text.events import GAP, rendered
from tutor.study.records.stores import OWN_FOLDER, TRANSCRIPT_NAMES
from tutor.terminal.screen import Screen, with_progress

_HANDED_IN = (".jsonl", ".zip")


def report_on(folder: Path, banks: Sequence[Path], csv: Path | None, may_overwrite: bool) -> None:
    subfolders = _students_folders(folder)
    try:
        check_free([csv] if csv else [], may_overwrite)
    except Failure as error:
        raise WrongCall(str(error)) from None
    bank = checked_bank(banks)
    with shared_out(student_in, subfolders, bank, banks) as marked:
        students = list(with_progress(marked, "Marking", len(subfolders)))
    _show(students, bank)
    for student in students:
        for complaint in student.complaints:
            complain(complaint)
    if csv:
        write_all({csv: spreadsheet(students, skills_met(students, bank))}, may_overwrite)
        Screen().draw([[GAP], rendered(f"Wrote {csv}", Screen().width)])


def _students_folders(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise WrongCall(f"{folder} is not a folder")
    paths = sorted(folder.iterdir(), key=lambda path: path.name.casefold())
    visible = [path for path in paths if not path.name.startswith(".") and path.name != "__MACOSX"]
    subfolders = [path for path in visible if path.is_dir()]
    if _is_one_students(subfolders):
        return [folder.resolve()]
    if not subfolders:
        raise WrongCall(f"{folder} has no subfolders; give each student one, for their transcripts")
    for path in [*visible, *(archive for own in subfolders for archive in own.glob("[!.]*.zip"))]:
        if path.is_file() and path.suffix.lower() in _HANDED_IN:
            complain(f"{path} is not read. Put it, unzipped, in a subfolder named for its student.")
    return subfolders


def _is_one_students(subfolders: Sequence[Path]) -> bool:
    """Whether all their transcripts are in the folder that a student hands in, as it is named."""
    names = (path.name for path in subfolders if any(path.rglob(TRANSCRIPT_NAMES)))
    return set(islice(names, 2)) == {OWN_FOLDER}


def _show(students: Sequence[Student], bank: Bank) -> None:
    screen = Screen()
    for index, (heading, blocks) in enumerate(sections(students, bank).items()):
        screen.draw([[GAP] if index else [], rendered(heading, screen.width)])
        for block in blocks:
            screen.draw([[GAP]])
            if isinstance(block, Table):
                screen.print_table(block)
            else:
                screen.draw([rendered((block,), screen.width)])
