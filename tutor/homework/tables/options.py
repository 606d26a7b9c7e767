"""What a user has settled about how a table is read."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from tutor.engine.formulas.errors import unknown
from tutor.homework.tables.dates import DateOrder
from tutor.homework.tables.faults import OptionError
from tutor.homework.tables.numerals import Mark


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


def place_of(name: str, names: Sequence[str], what: str = "column") -> int:
    """The place of the column with this name, in any case, or else with this number."""
    wanted = " ".join(name.split()).casefold()
    numbers = [str(number) for number in range(1, len(names) + 1)]
    for known in ([other.casefold() for other in names], numbers):
        if wanted in known:
            return known.index(wanted)
    cause = unknown(what, name, ())
    raise OptionError(f"{cause}; give a {what}'s number, or one of these: {', '.join(names)}")


def places_of(wanted: Iterable[str], names: Sequence[str]) -> set[int]:
    """Each of `wanted` is one column's name, or several with commas between."""
    folded = [name.casefold() for name in names]
    lists = ([text] if text.strip().casefold() in folded else text.split(",") for text in wanted)
    return {place_of(name, names) for some in lists for name in some}
