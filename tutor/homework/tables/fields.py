"""One column as the file has it, and what its cells seem to be."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from tutor.homework.tables.dates import has_date, seconds_in
from tutor.homework.tables.numerals import Form, form_of
from tutor.homework.tables.options import DateOrder, Mark
from tutor.homework.tables.sheets import Cell

# `None` is not here: it is an ordinary category, as in "Patrons: None, Some or Full".
_MISSING = {"", "?", "???", "-", "–", "—", ".", "...", "…", "na", "n/a", "nan", "null", "<na>"}
_SIGNS = {"+", "-", "–", "−"}  # As classes, where a dash alone would be a missing value.
_ERROR = re.compile(r"#(?:[A-Z][A-Z_/0]+[!?]|N/A|##+|GETTING_DATA)|Err:\d{3}|#n/a")
_MOST_CODES = 10


def is_missing(cell: Cell) -> bool:
    return isinstance(cell, str) and cell.casefold() in _MISSING


def is_error(cell: Cell) -> bool:
    """As a spreadsheet's #DIV/0! is."""
    return isinstance(cell, str) and bool(_ERROR.fullmatch(cell))


def is_number(cell: Cell) -> bool:
    return not isinstance(cell, str) or form_of(cell) is not None


@dataclass(eq=False)
class Field:
    name: str
    place: int
    rows: Sequence[int]  # The number of each cell's row.
    cells: Sequence[Cell]

    @property
    def option(self) -> str:
        """What a command line calls it."""
        return self.name if self.name.isprintable() else str(self.place + 1)

    def read(self) -> None:
        """Do the slow part now, for a caller that shows progress."""
        _ = self.strays

    def rows_with(self, cells: Container[Cell]) -> list[int]:
        return [row for row, cell in zip(self.rows, self.cells, strict=True) if cell in cells]

    @cached_property
    def times(self) -> Counter[Cell]:
        return Counter(self.cells)

    @cached_property
    def forms(self) -> dict[str, Form]:
        """For the numbers that are written as text."""
        texts = (cell for cell in self.times if isinstance(cell, str))
        return {cell: form for cell in texts if (form := form_of(cell))}

    @cached_property
    def words(self) -> list[str]:
        """The cells that are no numbers."""
        return [x for x in self.times if isinstance(x, str) and x not in self.forms]

    @cached_property
    def gaps(self) -> set[Cell]:
        """The cells that stand for no value."""
        gaps: set[Cell] = {cell for cell in self.words if is_missing(cell) or is_error(cell)}
        has_signs = "+" in self.times and self.times.keys() - gaps <= _SIGNS
        return gaps - _SIGNS if has_signs else gaps

    @property
    def size(self) -> int:
        """How many cells hold a value."""
        return len(self.cells) - sum(self.times[cell] for cell in self.gaps)

    @property
    def is_mostly_empty(self) -> bool:
        return 2 * self.size < len(self.cells)

    @property
    def has_few_values(self) -> bool:
        count = len(self.times) - len(self.gaps)
        return count <= _MOST_CODES and 3 * count <= 2 * self.size

    @cached_property
    def units(self) -> Counter[str]:
        """How many numbers have each unit, or none."""
        units = Counter({"": len(self.cells) - sum(self.times[word] for word in self.words)})
        for cell, form in self.forms.items():
            if form.unit:
                units[form.unit] += self.times[cell]
                units[""] -= self.times[cell]
        return +units

    @cached_property
    def _word_units(self) -> set[str]:
        return {form.unit for form in set(self.forms.values()) if form.has_word}

    @cached_property
    def holds_numbers(self) -> bool:
        """Whether half of the cells are numbers of one kind, so that any others are strays."""
        plain = sum(count for unit, count in self.units.items() if unit not in self._word_units)
        most = max([plain, *(self.units[unit] for unit in self._word_units)])
        are_names = not plain and most < self.size and self.has_few_values  # 2a, 2b and 3a.
        return most > 0 and 2 * most >= self.size and not are_names

    @cached_property
    def proofs(self) -> Counter[Mark]:
        """How many different cells can be read with only the one decimal mark."""
        return Counter(form.marks[0] for form in self.forms.values() if len(form.marks) == 1)

    @cached_property
    def dates(self) -> dict[DateOrder, dict[Cell, Decimal]]:
        """The cells' moments in each order that reads most. Empty unless half are dates."""
        if self.holds_numbers:
            return {}
        readings = {order: self._moments(order) for order in DateOrder}
        counts = {order: sum(self.times[cell] for cell in own) for order, own in readings.items()}
        most = max(counts.values())
        return {o: readings[o] for o in counts if counts[o] == most and 2 * most >= self.size > 0}

    def _moments(self, order: DateOrder) -> dict[Cell, Decimal]:
        found = {x: at for x in self.words if (at := seconds_in(x, order)) is not None}
        are_dated = any(map(has_date, found.values()))
        return {cell: at for cell, at in found.items() if has_date(at) == are_dated}

    @cached_property
    def strays(self) -> list[Cell]:
        """The cells that don't fit a column of numbers or dates."""
        present = [cell for cell in self.times if cell not in self.gaps]
        if self.dates:
            moments = next(iter(self.dates.values()))
            return [cell for cell in present if cell not in moments]
        if not self.holds_numbers:
            return []
        if len(self.units) == 1:
            return [cell for cell in self.words if cell not in self.gaps]
        units: dict[Cell, str] = {cell: "" for cell in present if isinstance(cell, Decimal)}
        units |= {cell: form.unit for cell, form in self.forms.items()}
        fitting = self._fitting_units()
        return [cell for cell in present if units.get(cell) not in fitting]

    def _fitting_units(self) -> set[str]:
        """The commonest. Bare numbers may stand among money, and shares among percentages."""
        units = [unit for unit, _ in self.units.most_common()]
        sign = next((unit for unit in units if unit and unit not in self._word_units), "")
        bare = (form.value(x, Mark.POINT) for x, form in self.forms.items() if not form.unit)
        typed = (cell for cell in self.times if isinstance(cell, Decimal))
        if units[0] in self._word_units or (
            sign == "%" and any(abs(x) > 1 for x in (*bare, *typed))
        ):
            return {units[0]}
        return {"", sign}
