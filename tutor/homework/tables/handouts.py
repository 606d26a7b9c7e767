"""Formats that say where their table is: Markdown, and Weka's ARFF."""

import re
from itertools import takewhile

from tutor.homework.tables.delimited import unclosed_quote
from tutor.homework.tables.doubts import rows_named
from tutor.homework.tables.faults import TableError
from tutor.homework.tables.sheets import Sheet, lines_of

_RULE = re.compile(r"^(?=.*\|)(?=.*-)[-|:+ \t]+$", re.MULTILINE)  # |---|:--:|
_BAR = re.compile(r"(?<!\\)\|")
_STRESSED = re.compile(r"(\*\*|__|\*|`)(?![*_])(.+?)\1")
_DATA = re.compile(r"^[ \t]*@data\b", re.MULTILINE | re.IGNORECASE)
_ARFF_CELL = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_ATTRIBUTE = re.compile(rf"(?i)@attribute\s+({_ARFF_CELL}|[^\s{{]+)\s*(.*)")


def markdown_sheet(text: str) -> Sheet | None:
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


def arff_sheet(text: str) -> Sheet | None:
    """Its attributes are the header, and those with listed values are categories."""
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
        raise unclosed_quote(number)
    return ["" if cell == "?" else _unquoted(cell) for cell in cells]


def _unquoted(cell: str) -> str:
    return re.sub(r"\\(.)", r"\1", cell[1:-1]) if cell[0] in "'\"" else cell
