"""The arguments of `grow`."""

import re
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated, Any

import typer


class Measure(StrEnum):
    GINI = auto()
    ENTROPY = auto()
    BITS = auto()
    ERROR = auto()
    RSS = auto()


class DecimalMark(StrEnum):
    POINT = auto()
    COMMA = auto()


class DayOrder(StrEnum):
    DMY = auto()
    MDY = auto()
    YMD = auto()


def _columns(explanation: str) -> Any:
    return typer.Option(metavar="COLUMN,...", help=explanation)


def _rows(explanation: str) -> Any:
    return typer.Option(metavar="N,...", help=explanation)


def _row_numbers(texts: list[str] | None) -> tuple[int, ...]:
    """`2,5-7` is 2, 5, 6 and 7."""
    numbers: list[int] = []
    for piece in (piece for text in texts or () for piece in text.split(",")):
        found = re.fullmatch(r"\s*(\d{1,5})(?:-(\d{1,5}))?\s*", piece)
        if not found or not (rows := range(int(found[1]), int(found[2] or found[1]) + 1)):
            raise typer.BadParameter("give rows by their numbers, as in 2,5-7")
        numbers += rows
    return tuple(numbers)


def grow(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="The table; - for standard input.")
    ] = None,
    target: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="What to predict. By default, the last.")
    ] = None,
    measure: Annotated[
        Measure | None,
        typer.Option(case_sensitive=False, help="By default gini, or rss for a number."),
    ] = None,
    multiway: Annotated[
        bool, typer.Option("--multiway", help="One branch for each category, as in ID3.")
    ] = False,
    depth: Annotated[
        int | None, typer.Option(min=1, max=30, metavar="N", help="At most N splits on a path.")
    ] = None,
    min_leaf: Annotated[
        int,
        typer.Option(min=1, metavar="N", help="At least N cases in a leaf.", show_default=False),
    ] = 1,
    weights: Annotated[
        str | None, typer.Option(metavar="CLASS=N,...", help="Class weights, or: balanced.")
    ] = None,
    counts: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="How many cases each row stands for.")
    ] = None,
    log_target: Annotated[
        bool, typer.Option("--log-target", help="Predict the target's natural log.")
    ] = False,
    predict: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN=VALUE,...", help="A record to predict.")
    ] = None,
    quiz: Annotated[bool, typer.Option("--quiz", help="Grow it yourself, and be marked.")] = False,
    use: Annotated[list[str] | None, _columns("Split on only these columns.")] = None,
    ignore: Annotated[list[str] | None, _columns("Leave these columns out.")] = None,
    keep: Annotated[
        list[str] | None, _columns("Split on these, though they look like ids or counts.")
    ] = None,
    categorical: Annotated[list[str] | None, _columns("Read their values as categories.")] = None,
    as_written: Annotated[list[str] | None, _columns("Keep every spelling apart.")] = None,
    any_case: Annotated[list[str] | None, _columns("Take A and a as one category.")] = None,
    header: Annotated[
        bool | None, typer.Option("--header/--no-header", help="Whether the first row is names.")
    ] = None,
    skip_rows: Annotated[list[str] | None, _rows("Leave these rows out.")] = None,
    keep_rows: Annotated[list[str] | None, _rows("These rows are no title or total.")] = None,
    decimal: Annotated[DecimalMark | None, typer.Option(help="The decimal mark in 1,200.")] = None,
    dates: Annotated[DayOrder | None, typer.Option(help="The order in 01/02/2024.")] = None,
    drop_missing: Annotated[
        bool, typer.Option("--drop-missing", help="Leave out rows with a missing value.")
    ] = False,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The workbook's sheet.")] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The file's encoding, such as windows-1252.")
    ] = None,
) -> None:
    """Grow a tree from a table of rows, with all the working."""
    from tutor.homework.grow.tree import Growth
    from tutor.homework.tables.dates import DateOrder
    from tutor.homework.tables.numerals import Mark
    from tutor.homework.tables.options import TableOptions
    from tutor.terminal.commands import growing

    options = TableOptions(
        sheet=sheet,
        encoding=encoding,
        header=header,
        skip_rows=_row_numbers(skip_rows),
        keep_rows=_row_numbers(keep_rows),
        target=target,
        log_target=log_target,
        counts=counts,
        use=tuple(use or ()),
        ignore=tuple(ignore or ()),
        keep=tuple(keep or ()),
        categorical=tuple(categorical or ()),
        as_written=tuple(as_written or ()),
        any_case=tuple(any_case or ()),
        decimal=Mark(decimal) if decimal else None,
        dates=DateOrder(dates) if dates else None,
        drop_missing=drop_missing,
    )
    growth = Growth(measure, multiway, depth, min_leaf, weights)
    growing.grow(growing.Request(file, options, growth, tuple(predict or ()), quiz))
