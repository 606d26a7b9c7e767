"""The cases that a table's rows stand for, where one or more of its columns count them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.engine.formulas.display import listing
from tutor.homework.tables.categories import categories_of
from tutor.homework.tables.columns import Column, of_categories
from tutor.homework.tables.doubts import rows_named
from tutor.homework.tables.faults import TableError
from tutor.homework.tables.fields import Field
from tutor.homework.tables.readings import Reading

MAX_COUNT = 10**7


class Group(NamedTuple):
    """Cases that are alike in every column."""

    place: int  # Of their row.
    size: int
    counted_by: str  # The name of the column that has their number.


def with_zeros(counts: Sequence[Field]) -> tuple[list[Field], list[str]]:
    """The columns of counts, and any remark. A pivot table leaves a class with no cases blank."""
    rows = sorted({row for field in counts for row in field.rows_with({""})})
    if len(counts) < 2 or not rows:
        return list(counts), []
    filled = [replace(x, cells=["0" if cell == "" else cell for cell in x.cells]) for x in counts]
    return filled, [f"An empty count is read as 0: {rows_named(rows)}."]


def groups_of(counts: Sequence[Reading], places: Sequence[int]) -> list[Group]:
    """A group for each count above 0, row by row. With no counts, each row is one case."""
    if not counts:
        return [Group(place, 1, "") for place in places]
    sizes = {reading.field.name: _sizes(reading, places) for reading in counts}
    return [Group(at, own[at], name) for at in places for name, own in sizes.items() if own[at]]


def _sizes(reading: Reading, places: Sequence[int]) -> dict[int, int]:
    reading.need_numbers("--counts needs a column of whole numbers")
    field = reading.field
    counts = {place: reading.values[field.cells[place]] for place in places}
    if wrong := [field.rows[at] for at, n in counts.items() if not 0 <= n <= MAX_COUNT or n % 1]:
        raise TableError(
            f"a count is a whole number from 0 to {MAX_COUNT:,}, and “{field.name}” has something "
            f"else in {rows_named(wrong)}"
        )
    return {place: int(count) for place, count in counts.items()}


def classes_of(counts: Sequence[Field], groups: Sequence[Group]) -> Column:
    """The target of a table that has a column of counts for each class."""
    cells = [group.counted_by for group in groups]
    classes = categories_of(Counter(cells), as_written=True, any_case=False)
    return of_categories(listing([field.name for field in counts], "or"), cells, classes)
