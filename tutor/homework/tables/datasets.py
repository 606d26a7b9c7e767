"""A table made ready to grow a tree from: its target, its predictors, and what was assumed."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from tutor.engine.content.texts import setting
from tutor.homework.tables.cases import classes_of, groups_of, whole_rows, with_zeros
from tutor.homework.tables.columns import TableColumn
from tutor.homework.tables.doubts import Doubt, InDoubt, TableError, rows_named, skipping
from tutor.homework.tables.fields import Field
from tutor.homework.tables.grids import Grid, grid_of
from tutor.homework.tables.names import places_of
from tutor.homework.tables.options import Mark, TableOptions
from tutor.homework.tables.readings import Reading
from tutor.homework.tables.roles import Roles, roles_of
from tutor.homework.tables.sheets import Sheet

LOG_PLACES = 6

Report: TypeAlias = Callable[[str, float], None]  # What is being done, and what share of it is.


@dataclass(frozen=True)
class Dataset:
    target: TableColumn
    predictors: tuple[TableColumn, ...]
    file_rows: int
    has_class_columns: bool  # Each class had a column of counts, so a file's row became several.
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
    counts, on_zeros = with_zeros(roles.counts)
    readings = _readings(sheet, grid, roles._replace(counts=counts), options)
    if doubts := [doubt for reading in readings.values() if (doubt := reading.doubt())]:
        # Each may be answered by leaving its column out, which must leave one to split on.
        raise InDoubt(*doubts[: max(1, len(roles.predictors) - 1)])
    whole, remarks = whole_rows(list(readings.values()), options.drop_missing)
    groups = groups_of([readings[field] for field in counts], whole)
    places, rows = [group.place for group in groups], grid.fields[0].rows
    if empty := [rows[place] for place in sorted(set(whole) - set(places))]:
        remarks.append(f"Left out, with a count of 0: {rows_named(empty)}.")
    if len(places) < 2:
        raise TableError("fewer than two rows are left")
    if roles.target and options.log_target:
        _check_for_logs(readings[roles.target], places)
    columns: list[TableColumn] = []
    for field in filter(None, (*roles.predictors, roles.target)):
        report("Sorting the values", len(columns) / len(readings))
        column, own = readings[field].column(places)
        columns.append(column)
        remarks += own
    target = columns.pop() if roles.target else classes_of(counts, groups)
    return Dataset(
        target=_logs(target) if options.log_target else target,
        predictors=tuple(columns),
        file_rows=len(set(places)),
        has_class_columns=not roles.target,
        counts=[group.size for group in groups],
        counted_by=_heading_of(counts),
        logs_of=target.name if options.log_target else None,
        ids=tuple(field.name for field in roles.ids),
        unwanted=tuple(field.name for field in roles.unwanted),
        remarks=(*sheet.remarks, *grid.remarks, *on_zeros, *remarks),
    )


def _readings(
    sheet: Sheet, grid: Grid, roles: Roles, options: TableOptions
) -> dict[Field, Reading]:
    names = [field.name for field in grid.fields]
    categorical, as_written, any_case = (
        places_of(wanted, names)
        for wanted in (options.categorical, options.as_written, options.any_case)
    )
    used = [*roles.predictors, *filter(None, [roles.target]), *roles.counts]
    needed_as_numbers = [*roles.counts, roles.target if options.log_target else None]
    proofs = sum((field.proofs for field in used if field.holds_numbers), Counter[Mark]())
    return {
        field: Reading(
            field,
            options,
            sheet.separator,
            proofs,
            can_be_left_out=field in roles.predictors and len(roles.predictors) > 1,
            can_be_words=field not in needed_as_numbers,
            is_categorical=field.place in categorical or field.name in sheet.categorical,
            as_written=field.place in as_written or field.name in sheet.categorical,
            any_case=field.place in any_case,
        )
        for field in used
    }


def _heading_of(counts: Sequence[Field]) -> str | None:
    """Several columns of counts are shown as one."""
    if len(counts) > 1:
        return "(count)"
    return counts[0].name if counts else None


def _check_for_logs(reading: Reading, places: Sequence[int]) -> None:
    reading.need_numbers(setting("log_target") + " needs a target of numbers")
    field = reading.field
    if rows := [field.rows[at] for at in places if reading.values[field.cells[at]] <= 0]:
        cause = f"“{field.name}” is 0 or less in {rows_named(rows)}, so it has no log there."
        raise InDoubt(Doubt(cause, [skipping(rows)] if len(places) - len(rows) > 1 else []))


def _logs(target: TableColumn) -> TableColumn:
    """Rounded, so that the working shows the very numbers that are used, but never to merge two."""
    exact = [number.ln() for number in target.numbers]
    for places in range(LOG_PLACES, 24):
        logs = [round(log, places) for log in exact]
        if len(set(logs)) == len(logs):
            break
    return TableColumn(f"ln({target.name})", target.codes, numbers=logs)
