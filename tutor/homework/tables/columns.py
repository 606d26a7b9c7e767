"""A column once it is read: its numbers, dates or categories, and how a further cell is read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from tutor.homework.tables.categories import MAX_CATEGORIES, label_of, spelling
from tutor.homework.tables.dates import Clock, has_date, midway, moment_written, seconds_in
from tutor.homework.tables.doubts import TableError
from tutor.homework.tables.numerals import form_of
from tutor.homework.tables.options import DateOrder, Mark
from tutor.homework.tables.sheets import Cell
from tutor.subjects.trees.columns import Column, written


@dataclass(frozen=True)
class TableColumn(Column):
    mark: Mark = Mark.POINT
    clock: Clock | None = None  # Given where the numbers are the seconds of dates or times.
    orders: Sequence[DateOrder] = ()  # Those that its dates may be written in.
    units: Sequence[str] = ()

    def written(self, number: Fraction | Decimal) -> str:
        return moment_written(number, self.clock) if self.clock else written(number)

    def between(self, below: int, above: int) -> Fraction:
        if not self.clock:
            return super().between(below, above)
        return midway(Fraction(self.numbers[below]), Fraction(self.numbers[above]), self.clock)

    def number_in(self, cell: str) -> Decimal | None:
        """A further cell's value, if it can be read as the column's own were, and in one way."""
        if self.clock:
            found = {seconds_in(cell, order) for order in self.orders}
            fitting = [
                x for x in found if x is not None and has_date(x) == has_date(self.numbers[0])
            ]
            return fitting[0] if len(fitting) == 1 else None
        form, units = form_of(cell), set(self.units) - {""}
        if form is None or (units and form.unit not in ("", *units)):
            return None
        return form.value(cell, self.mark)

    def code_of(self, cell: str) -> int | None:
        """The category that a cell names. Its spelling matters only where that tells two apart."""
        for key in (str, spelling, lambda text: spelling(text).casefold()):
            codes = [code for code, label in enumerate(self.labels) if key(label) == key(cell)]
            if len(codes) == 1:
                return codes[0]
        return None

    def as_classes(self) -> "TableColumn":
        if (count := len(self.categories or self.numbers)) > MAX_CATEGORIES:
            cause = f"the target “{self.name}” has {count:,} classes"
            raise TableError(f"{cause}: the limit is {MAX_CATEGORIES}")
        return TableColumn(self.name, self.codes, self.labels)


def of_categories(
    name: str, cells: Sequence[Cell], categories: Sequence[Sequence[Cell]]
) -> TableColumn:
    codes = {cell: code for code, spellings in enumerate(categories) for cell in spellings}
    labels = [label_of(spellings[0]) for spellings in categories]
    return TableColumn(name, [codes[cell] for cell in cells], labels)


def of_numbers(name: str, cells: Sequence[Cell], values: Mapping[Cell, Decimal]) -> TableColumn:
    numbers: list[Decimal] = []
    codes: dict[Cell, int] = {}
    for cell in sorted(set(cells), key=values.__getitem__):
        if not numbers or values[cell] != numbers[-1]:
            numbers.append(values[cell])
        codes[cell] = len(numbers) - 1
    return TableColumn(name, [codes[cell] for cell in cells], numbers=numbers)
