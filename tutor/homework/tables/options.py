"""What a user has settled about how a table is read. It imports nothing slow, for `--help`."""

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
    """Each field is a `Setting` of that name."""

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
            for name, value in settings_of(later)
        }
        return replace(self, **changes)


def settings_of(options: Any) -> list[tuple[str, Any]]:
    """Each field of a dataclass that isn't at its default, by name."""
    values = ((field, getattr(options, field.name)) for field in fields(options))
    return [(field.name, value) for field, value in values if value != field.default]
