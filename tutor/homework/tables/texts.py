"""Tables in text: Markdown, Weka's ARFF, and cells parted by commas, tabs, spaces and the like."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile

from tutor.homework.tables.doubts import TableError, rows_named
from tutor.homework.tables.edges import has_a_word_above_numbers, looks_like_data
from tutor.homework.tables.fields import is_number
from tutor.homework.tables.sheets import Sheet, SheetRow, lines_of

_SEPARATORS = "\t;,|，"  # Of two that fit, the earlier wins: 1,5;2,5 is two numbers.
_SAMPLE = 200  # Rows that decide the separator.
_QUOTED = r'"[^"]*"'
_BETWEEN_SPACES = re.compile(rf"{_QUOTED}(?!\S)|\S+")
_BETWEEN_GAPS = re.compile(rf"{_QUOTED}(?!\S)|\S+(?: \S+)*")  # It may hold single spaces.
_PARTING = re.compile(r"[;|]|(?<!\d),|,(?!\d)")  # Not the comma in 1,5.
# An underline, a code fence, and the prompt and sizes that R and pandas print round a table.
_DECORATION = re.compile(
    r"^ *(?:[-=]{3,}(?:[ \t]+[-=]{2,})*|```\w*"
    r"|>(?: [\w.]+(?:\(.*\))?)?|\[\d+ rows x \d+ columns\]) *$",
    re.MULTILINE,
)
_RULE = re.compile(r"^(?=.*\|)(?=.*-)[-|:+ \t]+$", re.MULTILINE)  # |---|:--:|
_BAR = re.compile(r"(?<!\\)\|")
_STRESSED = re.compile(r"(\*\*|__|\*|`)(?![*_])(.+?)\1")
_DATA = re.compile(r"^[ \t]*@data\b", re.MULTILINE | re.IGNORECASE)
_ARFF_CELL = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_ATTRIBUTE = re.compile(rf"(?i)@attribute\s+({_ARFF_CELL}|[^\s{{]+)\s*(.*)")


def text_sheet(text: str) -> Sheet:
    """The table in a text, whichever of these formats it has."""
    return _arff_sheet(text) or _markdown_sheet(text) or _delimited_sheet(text)


def _delimited_sheet(text: str) -> Sheet:
    text = _DECORATION.sub("", text)
    sample = list(islice(filter(str.strip, io.StringIO(text)), _SAMPLE))
    bare = [re.sub(_QUOTED, "x", line) for line in sample]
    separator = max(_SEPARATORS, key=lambda x: _agreeing(line.split(x) for line in bare))
    long_rows: list[int] = []
    if spaced := _spaced_cell(bare, separator):
        separator, lines = " ", lines_of(_spaced_rows(text, spaced))
    else:
        lines = lines_of(_csv_rows(text, separator, long_rows))
    if _has_row_names(lines, sample, separator):
        lines[0] = SheetRow(lines[0].number, ["", *lines[0].cells])
    remark = f"A quoted cell runs on past the end of {rows_named(long_rows)}."
    return Sheet(lines, separator, (remark,) if long_rows else ())


def _agreeing(rows: Iterable[list[str]]) -> int:
    """How many rows have the commonest number of cells."""
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)


def _spaced_cell(lines: list[str], separator: str) -> re.Pattern[str] | None:
    """The pattern of a cell, if spaces square the table where the separator doesn't."""
    parted = [x for x in lines if separator in x and (separator != "," or _PARTING.search(x))]
    by_separator = _agreeing(line.split(separator) for line in lines)
    first_width = parted[0].count(separator) if parted else None
    fits_its_header = 2 * sum(x.count(separator) == first_width for x in lines) > len(lines)
    if fits_its_header or (separator != "\t" and 2 * len(parted) > len(lines)):
        return None
    by_spaces = _agreeing(map(_BETWEEN_SPACES.findall, lines))
    gapped = [cells for line in lines if len(cells := _BETWEEN_GAPS.findall(line)) > 1]
    if _agreeing(gapped) == len(gapped) > max(by_spaces, by_separator):
        return _BETWEEN_GAPS
    return _BETWEEN_SPACES if by_spaces > by_separator else None


def _has_row_names(lines: list[SheetRow], sample: list[str], separator: str) -> bool:
    """Whether the header is one cell short because, as in R, each row begins with its own name.

    That takes some further sign, as the extra cell may be half of 1,200 or of 170 cm.
    """
    if len(lines) < 3 or {len(x.cells) for x in lines[1:]} != {len(lines[0].cells) + 1}:
        return False
    names = [line.cells[0] for line in lines[1:]]
    if lines[0].reach < 2 or len(set(names)) < len(names):
        return False
    if sample[1].startswith('"'):
        return not has_a_word_above_numbers(lines[1:_SAMPLE])
    is_counted = any(names == [str(n + start) for n in range(len(names))] for start in (0, 1))
    if separator == " ":
        return is_counted or (sample[0].startswith("  ") and not sample[1].startswith(" "))
    are_names = is_counted or not any(map(is_number, names))
    return separator != "," and are_names and looks_like_data(lines[1:])


def _spaced_rows(text: str, spaced: re.Pattern[str]) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(io.StringIO(text), 1):
        cells = spaced.findall(line)
        if any(cell.startswith('"') and not re.fullmatch(_QUOTED, cell) for cell in cells):
            raise _unclosed_quote(number)
        yield number, [cell[1:-1] if cell.startswith('"') else cell for cell in cells]


def _csv_rows(text: str, separator: str, long_rows: list[int]) -> Iterator[tuple[int, list[str]]]:
    """Adds to `long_rows` the rows that take several lines."""
    lines = io.StringIO(text + "\n\n").readlines()  # A quote in the last row then runs on too.
    reader, start = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    try:
        for cells in reader:
            if reader.line_num > start + 1:
                _check_long_row(lines[start : reader.line_num], separator, len(cells))
                long_rows.append(start + 1)
            yield start + 1, cells
            start = reader.line_num
    except csv.Error:
        raise _unclosed_quote(start + 1) from None


def _check_long_row(lines: list[str], separator: str, width: int) -> None:
    """A cell may hold a line break, but not lines that are each a row in themselves."""
    list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    filled = (line.strip().removesuffix(separator) for line in lines if line.strip())
    if width > 1 and all(line.count(separator) == width - 1 for line in filled):
        raise csv.Error


def _unclosed_quote(row: int) -> TableError:
    return TableError(f"row {row} opens a quote and doesn't close it; close it, or delete it")


def _markdown_sheet(text: str) -> Sheet | None:
    """The first table in the text, if it has one."""
    if "|" not in text or not (rule := _RULE.search(text)):
        return None
    lines, at = list(enumerate(text.split("\n"), 1)), text.count("\n", 0, rule.start())
    if sum("|" in line for _, line in lines[max(0, at - 2) : at]) != 1:  # Only the header.
        return None
    table = [lines[at - 1], *takewhile(lambda line: "|" in line[1], lines[at + 1 :])]
    others = [n for n, line in lines if line.strip() and not at <= n <= at + len(table)]
    remarks = (f"Passed over, outside the table: {rows_named(others)}.",) if others else ()
    rows = [(number, _markdown_cells(line)) for number, line in table]
    return Sheet(lines_of(rows), "|", remarks, has_header=any(rows[0][1]) or None)


def _markdown_cells(line: str) -> list[str]:
    cells = (cell.strip() for cell in _BAR.split(line.strip().removeprefix("|")))
    plain = (found[2] if (found := _STRESSED.fullmatch(cell)) else cell for cell in cells)
    return [re.sub(r"\\([|*_$<>#\[\]`])", r"\1", cell) for cell in plain]


def _arff_sheet(text: str) -> Sheet | None:
    """The table, if the text is ARFF. Its attributes with listed values are categories."""
    if "@" not in text or not (data := _DATA.search(text)):
        return None
    lines, at = list(map(str.strip, text.split("\n"))), text.count("\n", 0, data.start()) + 1
    declared = [found for line in lines[:at] if (found := _ATTRIBUTE.match(line))]
    names = [" ".join(_unquoted(found[1]).split()) for found in declared]
    listed = tuple(name for name, x in zip(names, declared, strict=True) if x[2].startswith("{"))
    body = ((n, line) for n, line in enumerate(lines[at:], at + 1) if not line.startswith("%"))
    rows = lines_of([(at, names)]) + lines_of((n, _arff_cells(n, line)) for n, line in body)
    return Sheet(rows, ",", has_header=True, categorical=listed)


def _arff_cells(number: int, line: str) -> list[str]:
    if line.startswith("{"):
        raise TableError(f"row {number} is sparse ARFF, which I can't read; save it as CSV")
    cells = re.findall(rf"{_ARFF_CELL}|[^\s,]+(?: +[^\s,%]+)*", line)
    cells = list(takewhile(lambda cell: not cell.startswith("%"), cells))
    if any(cell[0] in "'\"" and not re.fullmatch(_ARFF_CELL, cell) for cell in cells):
        raise _unclosed_quote(number)
    return ["" if cell == "?" else _unquoted(cell) for cell in cells]


def _unquoted(cell: str) -> str:
    return re.sub(r"\\(.)", r"\1", cell[1:-1]) if cell[0] in "'\"" else cell
