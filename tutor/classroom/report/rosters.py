"""A list of who is in the class, and which of them each submission is from."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tutor.classroom.report.names import spellings, tidy, words_in
from tutor.classroom.report.submissions import Submission
from tutor.homework.tables.options import TableOptions

# Headings, with no spaces or capitals.
_FULL_NAME = ("fullname", "name", "student", "studentname", "students", "names")
_FIRST_NAME = ("firstname", "givenname", "forename", "first")
_LAST_NAME = ("lastname", "surname", "familyname", "last")
_NO_STUDENTS = ("Points Possible", "Student, Test")  # Rows of Canvas's gradebook.


class Enrolled(NamedTuple):
    name: str
    ids: frozenset[str]  # The other cells of their row, and any address's start.


def roster_in(data: bytes) -> list[Enrolled]:
    """From a name to a line, or a table with a column of names. Raises TableError."""
    from tutor.homework.tables.files import read_sheet  # Slow to load, and seldom needed.

    sheet = read_sheet(data, TableOptions())
    rows = [[tidy(str(cell)) for cell in line.cells] for line in sheet.lines]
    between = ", " if sheet.separator == "," else " "
    # Under a single heading, what parts a line's cells is only part of a name.
    if rows and "".join(words_in(" ".join(rows[0]))) in _FULL_NAME:
        rows, columns = rows[1:], []
    elif columns := _columns_of_names(rows[0]) if rows else []:
        rows, between = rows[1:], " "
    roster = []
    for row in rows:
        own = [row[x] for x in columns if x < len(row)] if columns else _likely_names(row)
        if (name := between.join(filter(None, own))) and name not in _NO_STUDENTS:
            ids = (cell.casefold().partition("@")[0] for cell in row if cell not in own)
            roster.append(Enrolled(name, frozenset(filter(None, ids))))
    return roster


def _columns_of_names(headings: Sequence[str]) -> list[int]:
    """None if the first row is no row of headings."""
    plain = ["".join(words_in(heading)) for heading in headings]

    def column(names: Sequence[str]) -> list[int]:
        return [plain.index(name) for name in names if name in plain][:1]

    in_two = column(_FIRST_NAME) + column(_LAST_NAME)
    return in_two if len(in_two) == 2 else column(_FULL_NAME) or in_two


def _likely_names(row: Sequence[str]) -> list[str]:
    """A row's cells but its addresses and numbers, unless it has nothing else."""
    names = [cell for cell in row if cell and "@" not in cell and not cell.isdigit()]
    return names or list(row[:1])


def on_the_roster(submissions: Sequence[Submission], roster: Sequence[Enrolled]) -> dict[int, int]:
    """For each submission's place, its student's place on the roster, where only one name fits."""
    ours = [_Clues.of(own.name.removesuffix(f" ({own.id})"), {own.id}) for own in submissions]
    free = {place: _Clues.of(enrolled.name, enrolled.ids) for place, enrolled in enumerate(roster)}
    found: dict[int, int] = {}
    for fits in _WAYS_TO_TELL:
        for index, clues in enumerate(ours):
            places = [] if index in found else [x for x in free if fits(clues, free[x])]
            if len({roster[place].name for place in places}) == 1:
                found[index] = places[0]
                del free[places[0]]
    return found


class _Clues(NamedTuple):
    name: str
    spellings: set[str]
    words: set[str]
    ids: set[str]

    @classmethod
    def of(cls, name: str, ids: Iterable[str]) -> "_Clues":
        return cls(name.casefold(), spellings(name), set(words_in(name)), set(ids) - {""})


_WAYS_TO_TELL: tuple[Callable[[_Clues, _Clues], object], ...] = (  # The surest first.
    lambda ours, theirs: ours.spellings & theirs.spellings and ours.ids & theirs.ids,
    lambda ours, theirs: ours.name == theirs.name,
    lambda ours, theirs: ours.spellings & theirs.spellings,
    lambda ours, theirs: ours.name in theirs.ids,  # A folder named by a login or a number.
    lambda ours, theirs: ours.words and ours.words <= theirs.words,  # Ann, for Ann Lee.
    lambda ours, theirs: len(theirs.words) > 1 and theirs.words <= ours.words,
)
