"""The cases that a table stands for: rows that lack a value, and rows that have a count."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.engine.content.texts import setting
from tutor.engine.formulas.display import listing
from tutor.homework.tables.categories import categories_of
from tutor.homework.tables.columns import TableColumn, of_categories
from tutor.homework.tables.doubts import (
    Choice,
    Doubt,
    InDoubt,
    TableError,
    quoted,
    rows_named,
    some,
)
from tutor.homework.tables.fields import Field, is_error
from tutor.homework.tables.options import TableOptions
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
    reading.need_numbers(setting("counts") + " needs a column of whole numbers")
    field = reading.field
    counts = {place: reading.values[field.cells[place]] for place in places}
    if wrong := [field.rows[at] for at, n in counts.items() if not 0 <= n <= MAX_COUNT or n % 1]:
        raise TableError(
            f"a count is a whole number from 0 to {MAX_COUNT:,}, and “{field.name}” has something "
            f"else in {rows_named(wrong)}"
        )
    return {place: int(count) for place, count in counts.items()}


def classes_of(counts: Sequence[Field], groups: Sequence[Group]) -> TableColumn:
    """The target of a table that has a column of counts for each class."""
    cells = [group.counted_by for group in groups]
    classes = categories_of(Counter(cells), as_written=True, any_case=False)
    return of_categories(listing([field.name for field in counts], "or"), cells, classes)


def whole_rows(readings: Sequence[Reading], may_drop: bool) -> tuple[list[int], list[str]]:
    """The places of the rows that have every value, and a remark on any others."""
    rows, holed = readings[0].field.rows, [reading for reading in readings if reading.gaps]
    lost = {row for reading in holed for row in reading.field.rows_with(reading.gaps)}
    places = [place for place, row in enumerate(rows) if row not in lost]
    if not lost:
        return places, []
    total = len(rows)
    if may_drop and len(places) > 1:
        share = f"{len(lost):,} of {total:,} rows"
        return places, [f"Left out for a missing value: {share}. {_causes(holed)}"]
    words = f"Leave out such rows, which leaves {total - len(lost):,} of {total:,}"
    dropping = [Choice(words, TableOptions(drop_missing=True))] if len(places) > 1 else []
    # The emptiest columns may go, so long as one predictor stays.
    spare = sorted((x for x in readings if x.can_be_left_out), key=lambda x: x.field.size)[:-1]
    if mostly_empty := [reading for reading in spare if reading.field.is_mostly_empty]:
        raise InDoubt(Doubt(_causes(mostly_empty), [*_leaving_out(mostly_empty), *dropping]))
    leaving = _leaving_out([reading for reading in spare if reading in holed])
    raise InDoubt(Doubt(_causes(holed), [*dropping, *leaving, *_as_categories(holed)]))


def _causes(holed: Sequence[Reading]) -> str:
    sentences = []
    for reading in holed:
        field, errors = reading.field, sorted(str(x) for x in reading.gaps if is_error(x))
        for what, cells in (
            (f"the spreadsheet error {some(errors)}", set(errors)),
            ("a missing value", reading.gaps - set(errors)),
        ):
            if rows := field.rows_with(cells):
                sentences.append(f"“{field.name}” has {what} in {rows_named(rows)}.")
    return " ".join(sentences)


def _leaving_out(readings: Sequence[Reading]) -> Iterator[Choice]:
    if fields := [reading.field for reading in readings]:
        options = TableOptions(ignore=tuple(field.option for field in fields))
        yield Choice(f"Leave out {quoted(field.name for field in fields)}", options)


def _as_categories(holed: Sequence[Reading]) -> Iterator[Choice]:
    """`NA` may be North America."""
    named = {
        x.field: {y for y in x.gaps if y != "" and not is_error(y)} for x in holed if x.is_words
    }
    if fields := [field for field, cells in named.items() if cells]:
        cells = quoted(sorted({str(cell) for field in fields for cell in named[field]}))
        words = f"Read {cells} as a category in {quoted(field.name for field in fields)}"
        yield Choice(words, TableOptions(categorical=tuple(field.option for field in fields)))
