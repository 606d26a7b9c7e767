"""Text whose cells are parted by commas, semicolons, tabs, bars or spaces."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from tutor.tables.faults import TableError
from tutor.tables.sheets import Sheet, lines_of

_SEPARATORS = "\t;,|"  # Of two that fit, the earlier wins: 1,5;2,5 is two numbers.
_SAMPLE = 200  # Rows that decide the separator.
_QUOTED = r'"[^"]*"'
# A cell between spaces, and one between wider gaps, which may hold single spaces.
_SPACED = (re.compile(rf"{_QUOTED}(?!\S)|\S+"), re.compile(rf"{_QUOTED}(?!\S)|\S+(?: \S+)*"))
_PARTING = re.compile(r"[;|]|(?<!\d),|,(?!\d)")  # Not the comma in 1,5.
_UNDERLINE = re.compile(r"[-=]{3,}(?:\s+[-=]{2,})*")


def delimited_sheet(text: str) -> Sheet:
    sample = list(islice(filter(str.strip, io.StringIO(text)), _SAMPLE))
    bare = [re.sub(_QUOTED, "x", line) for line in sample]
    separator = max(_SEPARATORS, key=lambda x: _agreeing([line.split(x) for line in bare]))
    spaced = max(_SPACED, key=lambda cell: _agreeing(list(map(cell.findall, bare))))
    if _is_spaced(bare, separator, spaced):
        return Sheet(lines_of(_spaced_rows(text, spaced)), " ", may_name_rows=True)
    # Between commas, one cell too many may be half of 1,200. R quotes what it writes.
    may_name_rows = separator != "," or text.startswith('"')
    return Sheet(lines_of(csv_rows(text, separator)), separator, may_name_rows=may_name_rows)


def _agreeing(rows: list[list[str]]) -> int:
    """How many rows have the commonest number of cells."""
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)


def _is_spaced(lines: list[str], separator: str, spaced: re.Pattern[str]) -> bool:
    """Whether spaces square more rows than the separator does. Its titles don't count."""
    if 2 * len(list(filter(_PARTING.search, lines))) > len(lines):
        return False
    if separator == "\t":
        lines = lines[next((i for i, line in enumerate(lines) if "\t" in line), 0) :]
    by_separator = _agreeing([line.split(separator) for line in lines])
    return _agreeing(list(map(spaced.findall, lines))) > by_separator


def _spaced_rows(text: str, spaced: re.Pattern[str]) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(io.StringIO(text), 1):
        cells = [] if _UNDERLINE.fullmatch(line.strip()) else spaced.findall(line)
        if any(cell.startswith('"') and not re.fullmatch(_QUOTED, cell) for cell in cells):
            raise unclosed_quote(number)
        yield number, [cell[1:-1] if cell.startswith('"') else cell for cell in cells]


def csv_rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text + "\n\n").readlines()  # A quote in the last row then runs on too.
    reader, start = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    try:
        for cells in reader:
            if reader.line_num > start + 1:
                _check_long_row(lines[start : reader.line_num], separator, len(cells))
            yield start + 1, cells
            start = reader.line_num
    except csv.Error:
        raise unclosed_quote(start + 1) from None


def _check_long_row(lines: list[str], separator: str, width: int) -> None:
    """A cell may hold a line break, but not lines that are each a row in themselves."""
    list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    if width > 1 and all(line.count(separator) == width - 1 for line in lines):
        raise csv.Error


def unclosed_quote(row: int) -> TableError:
    return TableError(f"row {row} opens a quote and doesn't close it; close it, or delete it")
