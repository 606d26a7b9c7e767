"""A sheet's lines to named columns, with every row whole."""

from collections import Counter
from collections.abc import Container, Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.homework.tables import edges
from tutor.homework.tables.doubts import (
    Choice,
    Doubt,
    InDoubt,
    OptionError,
    TableError,
    keeping,
    rows_named,
    skipping,
)
from tutor.homework.tables.fields import Field, is_number
from tutor.homework.tables.options import TableOptions
from tutor.homework.tables.sheets import (
    MAX_COLUMNS,
    MAX_ROWS,
    Sheet,
    SheetRow,
    numbers_of,
    too_many_rows,
)


class Grid(NamedTuple):
    fields: list[Field]
    has_index: bool  # Its first column has no name, as R and pandas leave it.
    remarks: list[str]


def grid_of(sheet: Sheet, options: TableOptions) -> Grid:
    has_header = sheet.has_header if options.header is None else options.header
    return _grid(sheet, has_header, frozenset(options.skip_rows), frozenset(options.keep_rows))


@lru_cache(maxsize=1)  # Each answer to a doubt starts the reading again.
def _grid(
    sheet: Sheet, has_header: bool | None, skipped: frozenset[int], kept: frozenset[int]
) -> Grid:
    if not (lines := [line for line in sheet.lines if line.number not in skipped]):
        raise TableError("the table is empty")
    if absent := [row for row in sorted(skipped | kept) if row > sheet.lines[-1].number]:
        raise OptionError(f"the file has nothing in {rows_named(absent)}")
    start = 0 if sheet.has_header else edges.end_of_title(lines, kept)
    end = start + edges.start_of_footer(lines[start:], kept)
    table = _squared(lines[start:end], sheet.separator == " ")
    if sheet.separator:  # A workbook's cells can't slip.
        _check_for_shifts(lines[start:end], kept)
    if has_header is None and edges.opens_with_a_title(table, kept, sheet.separator == " "):
        start, table = start + 1, table[1:]
    if has_header is None and edges.looks_like_data(table):
        raise InDoubt(_about_the_header(table))
    header, body = ([], table) if has_header is False else (table[0].cells, table[1:])
    repeats = {line.number for line in body if line.cells == header} - kept
    body = [line for line in body if line.number not in repeats]
    is_rare = has_header is None and edges.stands_apart(body, kept)
    reasons = {
        "Left out, as you asked": sorted(skipped),
        "Passed over as a title": numbers_of(lines[:start]),
        "Read as data, though its words occur nowhere below": numbers_of(
            body[:1] if is_rare else []
        ),
        "Passed over as the header again": sorted(repeats),
        "Passed over as a total or a note": numbers_of(lines[end:]),
    }
    remarks = [f"{reason}: {rows_named(rows)}." for reason, rows in reasons.items() if rows]
    names = list(map(str, header)) or [""] * len(table[0].cells)
    return Grid(_fields(names, body), any(names) and not names[0], remarks)


def _about_the_header(table: Sequence[SheetRow]) -> Doubt:
    first, *others = table
    choices = [Choice("Read it as data, and number the columns", TableOptions(header=False))]
    if len({str(cell).casefold() for cell in first.cells if cell != ""}) == first.filled:
        ends = first.cells[0], first.cells[-1]
        fits = any(is_number(end) or any(end in line.cells for line in others) for end in ends)
        as_names = Choice("Read it as the columns' names", TableOptions(header=True))
        choices.insert(1 if fits else 0, as_names)
    return Doubt(f"Row {first.number} looks like data, so the table may have no header.", choices)


def _fields(names: Sequence[str], body: Sequence[SheetRow]) -> list[Field]:
    if len(body) < 2:
        raise TableError("the table needs at least two rows of data")
    if len(body) > MAX_ROWS:
        raise too_many_rows()
    named = [name or f"column {number}" for number, name in enumerate(names, 1)]
    for name, times in Counter(name.casefold() for name in named).items():
        if times > 1:
            raise TableError(f"{times} columns are called “{name}”; give each its own name")
    rows, columns = numbers_of(body), zip(*(x.cells for x in body), strict=True)
    return [Field(named[place], place, rows, cells) for place, cells in enumerate(columns)]


def _squared(lines: Sequence[SheetRow], is_spaced: bool) -> list[SheetRow]:
    """Rows of one length, without the columns that are empty throughout."""
    first = lines[0]
    is_padded = all(len(line.cells) >= len(first.cells) for line in lines)
    width = len(first.cells) if is_padded else first.reach
    if wrong := [line for line in lines if line.reach > width or len(line.cells) < width]:
        count, rows = max(wrong[0].reach, min(len(wrong[0].cells), width)), numbers_of(wrong)
        values = f"{count} value{'s' * (count > 1)}"
        cause = f"Row {rows[0]} has {values}, but row {first.number} has {width}."
        if rows[1:]:
            cause += f" The length is wrong in {rows_named(rows[1:])} too."
        if is_spaced or count > width:
            cause += " A name or value needs quotes if it holds what parts the cells."
        are_few = len(rows) == 1 or 4 * len(rows) <= len(lines)
        raise InDoubt(Doubt(cause, [skipping(rows)] if are_few else []))
    used = [i for i in range(width) if any(line.cells[i] != "" for line in lines)]
    if len(used) > MAX_COLUMNS:
        raise TableError(f"the table has {len(used)} columns: the limit is {MAX_COLUMNS}")
    return [SheetRow(line.number, [line.cells[i] for i in used]) for line in lines]


def _check_for_shifts(lines: Sequence[SheetRow], kept: Container[int]) -> None:
    """Raises InDoubt if a few rows run on past the last name, and not as a note beside them would.

    A file whose lines all end in a comma has room for the comma in an unquoted 1,200.
    """
    first, *others = lines
    width = first.reach
    longer = [line for line in others if line.reach == width + 1 and line.number not in kept]
    if not longer or 2 * len(longer) >= len(lines):
        return
    usual = {line.cells[width - 1] for line in others if line.reach == width}
    are_numbers = any(map(is_number, usual))
    if are_numbers:
        shifted = [line for line in longer if is_number(line.cells[width])]
    else:
        shifted = [x for x in longer if x.cells[width] in usual or is_number(x.cells[width - 1])]
    if rows := numbers_of(shifted):
        cause = (
            f"Row {first.number} has {width} values, but there are {width + 1} in "
            f"{rows_named(rows)}. A value needs quotes if it holds what parts the cells."
        )
        choices = [skipping(rows), keeping(rows)]
        # A number beside numbers is as often their sum or mean.
        raise InDoubt(Doubt(cause, choices[::-1] if are_numbers else choices))
