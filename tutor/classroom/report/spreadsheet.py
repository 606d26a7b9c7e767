"""The class's results as CSV: a row for each student, and plain numbers or words in its cells."""

import csv
import io
from collections.abc import Sequence

from tutor.classroom.report.students import Student
from tutor.engine.formulas.display import one_line
from tutor.study.learner.estimate import Strength

_STARTS_A_FORMULA = tuple("=+-@＝＋－＠")
_BESIDES = ("with help", "skipped", "withdrawn", "close", "seen before")


def spreadsheet(students: Sequence[Student], skills: Sequence[str]) -> bytes:
    """In UTF-8, with the mark at its start that tells Excel so."""
    file = io.StringIO(newline="")
    by_skill = (
        _as_text(f"{skill} {figure}") for skill in skills for figure in ("answered", "right")
    )
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    estimates = (_as_text(f"{skill} estimate") for skill in skills)
    writer.writerow(
        ["student", "sessions", "answered", "right", *by_skill, "mistakes", *_BESIDES, *estimates]
    )
    for student in students:
        answered, right = student.skills.answered, student.skills.right
        totals = (student.sessions, answered.total(), right.total())
        figures = (counts[skill] for skill in skills for counts in (answered, right))
        mistakes = "; ".join(f"{name} ({times})" for name, times in student.mistakes.most_common())
        own = student.counts
        besides = (own.helped, own.skipped, own.withdrawn, own.close, own.seen)
        levels = (_level(student, skill) for skill in skills)
        writer.writerow(
            [_as_text(student.name), *totals, *figures, _as_text(mistakes), *besides, *levels]
        )
    return file.getvalue().encode("utf-8-sig", errors="replace")


def _level(student: Student, skill: str) -> str:
    estimate = student.estimates.get(skill)
    return (estimate.strength if estimate else Strength.NO_SCORE).value


def _as_text(text: str) -> str:
    """A spreadsheet takes what follows an apostrophe as text."""
    line = one_line(text)
    return f"'{line}" if line.lstrip().startswith(_STARTS_A_FORMULA) else line
