"""The table in an .xlsx workbook, with each cell's own type."""

import io
import math
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, CellError

from tutor.engine.content.texts import setting
from tutor.homework.tables.dates import Clock, moment_written
from tutor.homework.tables.doubts import TableError, quoted, rows_named
from tutor.homework.tables.names import place_of
from tutor.homework.tables.sheets import MAX_COLUMNS, MAX_ROWS, Cell, Sheet, lines_of

_MAX_UNZIPPED = 100_000_000
_MAX_AREA = 5_000_000  # Cells from A1 to a sheet's furthest, all of which the reader would hold.
_LAST_DATE = 2_958_466  # Days, to the end of 9999.
_DAMAGE = (BadZipFile, zlib.error, CalamineError, ElementTree.ParseError, EOFError, OSError)
_DATE_FORMATS = {str(number) for number in (*range(14, 23), 45, 46, 47)}
_NO_PART_OF_A_DATE = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]', re.IGNORECASE)
_FILLED_CELL = re.compile(rb"<(?:\w+:)?c [^>]*?\br=.([A-Za-z]+)([0-9]+)[^>]*(?<!/)>")  # <c r="B7">
_STYLED_NUMBER = re.compile(
    rb"<(?:\w+:)?c (?=[^>]*\bs=.([0-9]+))[^>]*?\br=.(\w+)[^>]*(?<!/)>"
    rb"(?:<(?:\w+:)?f[^>]*>(?:[^<]*</[^>]*>)?)?<(?:\w+:)?v>(-?[0-9]+\.?[0-9]*(?:[eE][-+]?[0-9]+)?)<"
)
_HIDDEN_ROW = re.compile(rb"<(?:\w+:)?row (?=[^>]*\bhidden=.[1t])[^>]*?\br=.([0-9]+)")
_HIDDEN_COLUMN = re.compile(rb"<(?:\w+:)?col [^>]*\bhidden=.[1t]")


def workbook_sheet(data: bytes, wanted: str | None) -> Sheet:
    """The sheet that is wanted, or else the first visible one with a table."""
    try:
        return _Workbook(data).sheet(wanted)
    except TableError:
        raise
    except (*_DAMAGE, LookupError, ValueError, OverflowError, RuntimeError):
        raise TableError("this is no .xlsx workbook that I can read; save it as CSV") from None


class _Workbook:
    """Calamine reads the cells. What it can't tell, or would crash on, is found in the XML."""

    def __init__(self, data: bytes) -> None:
        self._data, self._archive = data, ZipFile(io.BytesIO(data))
        members = self._archive.infolist()
        self._check_size(sum(x.file_size for x in members if "worksheets/" not in x.filename))
        links = self._root("xl/_rels/workbook.xml.rels")
        paths = {link.attrib["Id"]: link.attrib["Target"].lstrip("/") for link in links}
        self._paths: dict[str, str] = {}
        self._hidden: list[str] = []
        for sheet in self._root("xl/workbook.xml").iterfind("{*}sheets/*"):
            link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
            self._paths[sheet.attrib["name"]] = "xl/" + paths[link].removeprefix("xl/")
            if sheet.get("state", "visible") != "visible":
                self._hidden.append(sheet.attrib["name"])

    def _root(self, path: str) -> ElementTree.Element:
        return ElementTree.fromstring(self._archive.read(path))

    def _check_size(self, unzipped: int) -> None:
        if unzipped > _MAX_UNZIPPED:
            raise TableError(f"the workbook is too large: the limit is {MAX_ROWS:,} rows")

    def sheet(self, wanted: str | None) -> Sheet:
        names = list(self._paths)
        visible = [name for name in names if name not in self._hidden]
        for name in visible if wanted is None else [names[place_of(wanted, names, "sheet")]]:
            self._check_size(self._archive.getinfo(self._paths[name]).file_size)
            xml = self._archive.read(self._paths[name])
            cells = _FILLED_CELL.findall(xml)
            if wanted or _may_be_a_table(cells, xml):
                _check_reach(cells, name)
                self._check_dates(xml)
                if (sheet := self._read(name, xml)).lines or wanted:
                    return sheet
        cause = "no visible sheet has a table of two columns and two rows"
        if self._hidden:
            cause += "; " + setting("sheet") + f" reads a hidden one: {quoted(self._hidden)}"
        raise TableError(cause)

    def _check_dates(self, xml: bytes) -> None:
        """A number that no date has would be read as midnight, or crash the reader."""
        if "xl/styles.xml" not in self._archive.namelist():
            return
        styles, formats = self._root("xl/styles.xml"), set(_DATE_FORMATS)
        for own in styles.iterfind("{*}numFmts/*"):
            if re.search("(?i)[dmyhs]", _NO_PART_OF_A_DATE.sub("", own.get("formatCode", ""))):
                formats.add(own.attrib["numFmtId"])
        used = enumerate(styles.iterfind("{*}cellXfs/*"))
        dated = {number for number, style in used if style.get("numFmtId") in formats}
        for style, cell, number in _STYLED_NUMBER.findall(xml if dated else b""):
            if int(style) in dated and not 0 <= float(number) < _LAST_DATE:
                raise TableError(
                    f"cell {cell.decode()} is formatted as a date, but {number.decode()[:20]} is "
                    "no date; mend it, or format it as a number"
                )

    def _read(self, name: str, xml: bytes) -> Sheet:
        book = CalamineWorkbook.from_filelike(io.BytesIO(self._data))
        sheet = book.get_sheet_by_name(name, load_merged_cells=True)
        found = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        rows = [list(map(_cell, row)) for row in found]
        filled_down = []
        for (top, left), (bottom, right) in sheet.merged_cell_ranges:
            for row in range(top + 1, min(bottom + 1, len(rows))):
                if left == right < len(rows[row]):
                    rows[row][left] = rows[top][left]
                    filled_down.append(row + 1)
        lines = lines_of(enumerate(rows, 1))
        hidden = {*map(int, _HIDDEN_ROW.findall(xml))} & {line.number for line in lines}
        remarks = self._remarks(name, sorted(hidden), sorted(set(filled_down)), xml)
        return Sheet(lines, remarks=tuple(remarks))

    def _remarks(
        self, name: str, hidden: list[int], merged: list[int], xml: bytes
    ) -> Iterator[str]:
        if len(self._paths) > 1:
            yield f"Read from the sheet “{name}”. " + setting("sheet") + " chooses another."
        if others := [other for other in self._hidden if other != name]:
            yield f"Passed over, as hidden: the sheet{'s' * (len(others) > 1)} {quoted(others)}."
        if hidden:
            mend = setting("skip_rows") + " omits rows."
            yield f"Hidden, but read all the same: {rows_named(hidden)}. " + mend
        if _HIDDEN_COLUMN.search(xml):
            yield "The sheet has hidden columns, which are read all the same."
        if merged:
            yield f"A merged cell gives its value to {rows_named(merged)}."


def _may_be_a_table(cells: list[tuple[bytes, bytes]], xml: bytes) -> bool:
    """Not a page of notes. Cells that don't give their places have to be read to tell."""
    if not cells:
        return bool(re.search(rb"<(?:\w+:)?c[ >]", xml))
    return sum(count > 1 for count in Counter(row for _, row in cells).values()) > 2


def _check_reach(cells: list[tuple[bytes, bytes]], name: str) -> None:
    """A small workbook can have one cell a million rows away."""
    rows = max(map(int, {row for _, row in cells}), default=0)
    letters = {column.upper() for column, _ in cells}
    columns = max(map(_column_number, letters), default=0)
    if rows * columns > _MAX_AREA:
        limits = f"{MAX_ROWS:,} rows and {MAX_COLUMNS} columns"
        raise TableError(f"the sheet “{name}” has cells too far from A1: the limits are {limits}")


def _column_number(letters: bytes) -> int:
    """A is 1, and AA is 27."""
    return sum(26**place * (x - ord("A") + 1) for place, x in enumerate(reversed(letters[-9:])))


def _cell(value: object) -> Cell:
    """A number keeps the 15 digits that a spreadsheet shows. A date takes its one sure form."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float | int):
        return Decimal(f"{value:.15g}") if math.isfinite(value) else "#NUM!"
    if isinstance(value, timedelta):
        return moment_written(Decimal(str(value.total_seconds())), Clock.TIMES)
    return value.value if isinstance(value, CellError) else str(value)
