"""The class's results as CSV: a row for each student, and whole numbers or words in its cells."""

import csv
import io
import re

from tutor.classroom.report.results import Results
from tutor.classroom.report.students import Student
from tutor.engine.formulas.display import one_line
from tutor.study.learner.estimate import Strength, counts_of
from tutor.study.records.transcripts import local_time

# A spreadsheet that expects semicolons starts a cell after each, whatever the file's quotes say.
_BEFORE_A_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[=+\-@＝＋－＠])""")

_Row = dict[str, int | str]  # By heading.


def spreadsheet(results: Results, separator: str) -> bytes:
    """In UTF-8, with the mark at its start that tells Excel so."""
    rows = [_row(student, results) for student in results.students]
    file = io.StringIO(newline="")
    writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    for cells in (rows[0], *(row.values() for row in rows)):
        writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    return file.getvalue().encode("utf-8-sig", errors="replace")


def _row(student: Student, results: Results) -> _Row:
    """New columns go at the end, as a teacher's formulas may go by a column's letter."""
    own, at = student.counts, student.last_active
    by_skill = {skill: student.by_skill.get(skill, counts_of(())) for skill in results.skills}
    row: _Row = {"student": student.name, "sessions": student.sessions}
    for lead, counts in {"": own, **{f"{skill} ": x for skill, x in by_skill.items()}}.items():
        row |= {f"{lead}answered": counts.answered, f"{lead}right": counts.right}
    row["mistakes"] = " | ".join(f"{name} ({n})" for name, n in student.mistakes.most_common())
    row |= {"with help": own.helped, "skipped": own.skipped, "withdrawn": own.withdrawn}
    row |= {"close": own.close, "seen before": own.seen}
    row |= {f"{skill} estimate": _level(student, skill) for skill in by_skill}
    row |= {"unaided": own.unaided, "missed": own.missed, "minutes": round(student.seconds / 60)}
    row["last active"] = "" if at is None else local_time(at).date().isoformat()
    row["handed in"] = "yes" if student.has_handed_in else "no"
    if (reached := results.goal_reached(student)) is not None:
        row["goal %"] = reached
    return row | {f"{skill} unaided": counts.unaided for skill, counts in by_skill.items()}


def _level(student: Student, skill: str) -> str:
    estimate = student.estimates.get(skill)
    return (estimate.strength if estimate else Strength.NO_SCORE).value


def _as_text(text: str) -> str:
    """A spreadsheet takes what follows an apostrophe as text.

    >>> print(_as_text("=2+3"), _as_text("Ann;=2+3"))
    '=2+3 Ann;'=2+3
    """
    return _BEFORE_A_FORMULA.sub("'", one_line(text))
