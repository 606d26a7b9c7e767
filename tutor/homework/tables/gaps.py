"""Rows that lack a value."""

from collections.abc import Iterator, Sequence

from tutor.homework.tables.doubts import Choice, Doubt, InDoubt, quoted, rows_named, some
from tutor.homework.tables.fields import is_error
from tutor.homework.tables.options import TableOptions
from tutor.homework.tables.readings import Reading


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
