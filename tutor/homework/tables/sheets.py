"""A file's rows of cells, whatever its format, and the limits on them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from typing import NamedTuple, TypeAlias

from tutor.homework.tables.doubts import TableError

MAX_BYTES = 20_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 50

_SPARE = 50  # Rows for a title, a header and the like.
_INVISIBLE = str.maketrans("", "", "\ufeff\u200b\u200e\u200f\x1a")

Cell: TypeAlias = str | Decimal  # A workbook's number stays a number.


class SheetRow(NamedTuple):
    number: int  # As an editor or a spreadsheet shows it.
    cells: Sequence[Cell]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def reach(self) -> int:
        """Its length, up to its last cell that holds anything."""
        length = len(self.cells)
        while length and self.cells[length - 1] == "":
            length -= 1
        return length


@dataclass(frozen=True, eq=False)
class Sheet:
    lines: Sequence[SheetRow]  # Those that hold anything.
    separator: str = ""  # It hints at the decimal mark. A workbook has none.
    remarks: tuple[str, ...] = ()
    has_header: bool | None = None  # Where the format says.
    categorical: tuple[str, ...] = ()  # Columns that the file declares to be so.


def lines_of(rows: Iterable[tuple[int, Sequence[Cell]]]) -> list[SheetRow]:
    """The rows that hold anything, without their padding."""
    tidy = (SheetRow(number, list(map(_tidy, cells))) for number, cells in rows)
    lines = list(islice((line for line in tidy if line.reach), MAX_ROWS + _SPARE + 1))
    if len(lines) > MAX_ROWS + _SPARE:
        raise too_many_rows()
    return lines


def numbers_of(lines: Iterable[SheetRow]) -> list[int]:
    return [line.number for line in lines]


def too_many_rows() -> TableError:
    return TableError(f"the table has too many rows: the limit is {MAX_ROWS:,}")


def _tidy(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    return " ".join((cell if cell.isprintable() else cell.translate(_INVISIBLE)).split())
