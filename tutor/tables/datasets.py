"""A table made ready to grow a tree from: its target, its predictors, and what was assumed."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import TypeAlias

from tutor.tables.columns import Column
from tutor.tables.doubts import Doubt, InDoubt, rows_named, skipping
from tutor.tables.faults import OptionError, TableError
from tutor.tables.fields import Field
from tutor.tables.gaps import whole_rows
from tutor.tables.grids import Grid, grid_of
from tutor.tables.numerals import Mark
from tutor.tables.options import TableOptions, places_of
from tutor.tables.readings import Reading
from tutor.tables.roles import Roles, roles_of
from tutor.tables.sheets import Sheet

MAX_COUNT = 10**7
LOG_PLACES = 6

Report: TypeAlias = Callable[[str, float], None]  # What is being done, and what share of it is.


@dataclass(frozen=True)
class Dataset:
    target: Column
    predictors: tuple[Column, ...]
    file_rows: int  # Fewer than the columns' rows where each class had a column of counts.
    counts: Sequence[int]  # The cases that each row stands for.
    counted_by: str | None  # The column that gave them.
    logs_of: str | None  # The column whose natural logs the target is.
    ids: tuple[str, ...]  # Columns that were left out because they only name the rows.
    unwanted: tuple[str, ...]  # Columns that an option left out.
    remarks: tuple[str, ...]  # Anything else that was assumed, or passed over.

    def __len__(self) -> int:
        return self.file_rows


def read_dataset(sheet: Sheet, options: TableOptions, report: Report = lambda *_: None) -> Dataset:
    """Raises InDoubt where neither the sheet nor the options settle something."""
    grid = grid_of(sheet, options)
    for field in grid.fields:
        report("Reading the columns", field.place / len(grid.fields))
        field.read()
    roles = roles_of(grid, options)
    readings = _readings(sheet, grid, roles, options)
    if doubts := [doubt for reading in readings.values() if (doubt := reading.doubt())]:
        # Each may be answered by leaving its column out, which must leave one to split on.
        raise InDoubt(*doubts[: max(1, len(roles.predictors) - 1)])
    places, remarks = whole_rows(list(readings.values()), options.drop_missing)
    rows, counts = roles.target.rows, [1] * len(places)
    if roles.counts:
        counts = _counts(readings[roles.counts], places)
        counted = list(compress(places, counts))
        if empty := sorted({rows[at] for at in places} - {rows[at] for at in counted}):
            remarks.append(f"Left out, with a count of 0: {rows_named(empty)}.")
        places, counts = counted, list(filter(None, counts))
    if len(places) < 2:
        raise TableError("fewer than two rows are left")
    if options.log_target:
        _check_for_logs(readings[roles.target], places)
    columns: list[Column] = []
    for field in (*roles.predictors, roles.target):
        report("Sorting the values", len(columns) / len(readings))
        column, own = readings[field].column(places)
        columns.append(column)
        remarks += own
    *predictors, target = columns
    return Dataset(
        target=_logs(target) if options.log_target else target,
        predictors=tuple(predictors),
        file_rows=len({rows[place] for place in places}),
        counts=counts,
        counted_by=roles.counts.name if roles.counts else None,
        logs_of=target.name if options.log_target else None,
        ids=tuple(field.name for field in roles.ids),
        unwanted=tuple(field.name for field in roles.unwanted),
        remarks=(*sheet.remarks, *grid.remarks, *remarks),
    )


def _readings(
    sheet: Sheet, grid: Grid, roles: Roles, options: TableOptions
) -> dict[Field, Reading]:
    names = [field.name for field in grid.fields]
    categorical, as_written, any_case = (
        places_of(wanted, names)
        for wanted in (options.categorical, options.as_written, options.any_case)
    )
    used = [*roles.predictors, roles.target, *filter(None, [roles.counts])]
    proofs = sum((field.proofs for field in used if field.holds_numbers), Counter[Mark]())
    return {
        field: Reading(
            field,
            options,
            sheet.separator,
            proofs,
            can_be_left_out=field in roles.predictors and len(roles.predictors) > 1,
            is_categorical=field.place in categorical or field.name in sheet.categorical,
            as_written=field.place in as_written or field.name in sheet.categorical,
            any_case=field.place in any_case,
        )
        for field in used
    }


def _counts(reading: Reading, places: Sequence[int]) -> list[int]:
    field = reading.field
    if reading.is_words or field.dates:
        raise OptionError(f"--counts needs a column of whole numbers, and “{field.name}” isn't one")
    counts = [reading.values[field.cells[place]] for place in places]
    pairs = zip(places, counts, strict=True)
    if wrong := [field.rows[at] for at, n in pairs if not 0 <= n <= MAX_COUNT or n % 1]:
        raise TableError(
            f"a count is a whole number from 0 to {MAX_COUNT:,}, and “{field.name}” has something "
            f"else in {rows_named(wrong)}"
        )
    return list(map(int, counts))


def _check_for_logs(reading: Reading, places: Sequence[int]) -> None:
    field = reading.field
    if reading.is_words or field.dates:
        raise OptionError(f"--log-target needs a target of numbers, and “{field.name}” isn't one")
    if rows := [field.rows[at] for at in places if reading.values[field.cells[at]] <= 0]:
        cause = f"“{field.name}” is 0 or less in {rows_named(rows)}, so it has no log there."
        raise InDoubt(Doubt(cause, [skipping(rows)] if len(places) - len(rows) > 1 else []))


def _logs(target: Column) -> Column:
    """Rounded, so that the working shows the very numbers that are used, but never to merge two."""
    exact = [number.ln() for number in target.numbers]
    for places in range(LOG_PLACES, 24):
        logs = [round(log, places) for log in exact]
        if len(set(logs)) == len(logs):
            break
    return Column(f"ln({target.name})", target.codes, numbers=logs)
