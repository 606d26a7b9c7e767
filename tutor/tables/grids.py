"""A sheet's lines to named columns, with every row whole."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.tables import edges
from tutor.tables.doubts import Choice, Doubt, InDoubt, rows_named, skipping
from tutor.tables.faults import OptionError, TableError
from tutor.tables.fields import Field
from tutor.tables.options import TableOptions
from tutor.tables.sheets import MAX_COLUMNS, MAX_ROWS, Line, Sheet, numbers_of, too_many_rows


class Grid(NamedTuple):
    fields: list[Field]
    has_index: bool  # Its first column has no name, as R and pandas leave it.
    remarks: list[str]


def grid_of(sheet: Sheet, options: TableOptions) -> Grid:
    has_header = sheet.has_header or options.header
    return _grid(sheet, has_header, frozenset(options.skip_rows), frozenset(options.keep_rows))


@lru_cache(maxsize=1)  # Each answer to a doubt starts the reading again.
def _grid(
    sheet: Sheet, has_header: bool | None, skipped: frozenset[int], kept: frozenset[int]
) -> Grid:
    if absent := (skipped | kept) - {line.number for line in sheet.lines}:
        raise OptionError(f"the file has nothing in {rows_named(sorted(absent))}")
    if not (lines := [line for line in sheet.lines if line.number not in skipped]):
        raise TableError("the table is empty")
    if sheet.may_name_rows and has_header is not False and edges.has_row_names(lines):
        lines[0] = Line(lines[0].number, ["", *lines[0].cells])
    start = 0 if sheet.has_header else edges.end_of_title(lines, kept)
    end = start + edges.start_of_footer(lines[start:], kept)
    table = _squared(lines[start:end])
    if has_header is None and edges.opens_with_a_title(table, kept):
        start, table = start + 1, table[1:]
    if has_header is None and edges.looks_like_data(table):
        cause = f"Row {table[0].number} looks like data, so the table seems to have no header."
        as_data = Choice("Read it as data, and number the columns", TableOptions(header=False))
        as_names = Choice("Read it as the columns' names", TableOptions(header=True))
        raise InDoubt(Doubt(cause, [as_data, as_names]))
    header, body = ([], table) if has_header is False else (table[0].cells, table[1:])
    repeats = [line for line in body if line.cells == header and line.number not in kept]
    reasons = {
        "Left out, as you asked": sorted(skipped),
        "Passed over as a title": numbers_of(lines[:start]),
        "Passed over as the header again": numbers_of(repeats),
        "Passed over as a total or a note": numbers_of(lines[end:]),
    }
    remarks = [f"{reason}: {rows_named(rows)}." for reason, rows in reasons.items() if rows]
    names = list(map(str, header)) or [""] * len(table[0].cells)
    body = [line for line in body if line.cells != header or line.number in kept]
    return Grid(_fields(names, body), any(names) and not names[0], remarks)


def _fields(names: Sequence[str], body: Sequence[Line]) -> list[Field]:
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


def _squared(lines: Sequence[Line]) -> list[Line]:
    """Rows of one length, without the columns that are empty throughout."""
    first, width = lines[0], lines[0].reach
    if wrong := [line for line in lines if line.reach > width or len(line.cells) < width]:
        count, rows = max(wrong[0].reach, min(len(wrong[0].cells), width)), numbers_of(wrong)
        cause = f"Row {rows[0]} has {count} value{'s' * (count > 1)}, but row {first.number} has "
        cause += f"{width}. The same goes for {rows_named(rows[1:])}." if rows[1:] else f"{width}."
        if count > width:
            cause += " Quote a value that holds a separator, or move what stands beside the table."
        raise InDoubt(Doubt(cause, [skipping(rows)] if 2 * len(rows) < len(lines) else []))
    used = [i for i in range(width) if any(line.cells[i] != "" for line in lines)]
    if len(used) > MAX_COLUMNS:
        raise TableError(f"the table has {len(used)} columns: the limit is {MAX_COLUMNS}")
    return [Line(line.number, [line.cells[i] for i in used]) for line in lines]
