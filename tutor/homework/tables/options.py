"""What a user has settled about how a table is read. It imports nothing slow, for `--help`."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any


class Mark(StrEnum):
    """What stands before the decimals."""

    POINT = "point"
    COMMA = "comma"


class DateOrder(StrEnum):
    DMY = "dmy"
    MDY = "mdy"
    YMD = "ymd"  # Only in 24-03-25. Elsewhere it reads as DMY does.


@dataclass(frozen=True)
class TableOptions:
    """Each is named as its option of `tutor grow` is."""

    sheet: str | None = None
    encoding: str | None = None
    header: bool | None = None
    skip_rows: tuple[int, ...] = ()
    keep_rows: tuple[int, ...] = ()
    target: str | None = None
    log_target: bool = False
    counts: str | None = None
    use: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()
    categorical: tuple[str, ...] = ()
    as_written: tuple[str, ...] = ()
    any_case: tuple[str, ...] = ()
    decimal: Mark | None = None
    dates: DateOrder | None = None
    drop_missing: bool = False

    def __add__(self, later: "TableOptions") -> "TableOptions":
        """Lists are joined. Otherwise the later option wins."""
        changes: dict[str, Any] = {
            name: (*getattr(self, name), *value) if isinstance(value, tuple) else value
            for name, value in _given(later)
        }
        return replace(self, **changes)


def arguments_for(options: Any) -> Iterator[str]:
    """The command line that gives a dataclass of options."""
    for name, value in _given(options):
        flag = name.replace("_", "-")
        if isinstance(value, bool):
            yield f"--{flag}" if value else f"--no-{flag}"
        elif not isinstance(value, tuple):
            yield from (f"--{flag}", str(value))
        else:
            texts = list(map(str, value))
            for text in texts if "," in "".join(texts) else [",".join(texts)]:
                yield from (f"--{flag}", text)


def _given(options: Any) -> list[tuple[str, Any]]:
    values = ((field, getattr(options, field.name)) for field in fields(options))
    return [(field.name, value) for field, value in values if value != field.default]
