"""What can be wrong with a table, what a file doesn't settle, and the answers that would.

A step of the reading that can't go on raises `InDoubt`. The caller adds an answer to its options
and reads again, so the options that it ends with are known to work.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.engine.content.texts import joined
from tutor.engine.formulas.display import listing
from tutor.homework.tables.options import TableOptions

_MOST_NAMED = 5
_LONGEST_QUOTE = 40


class TableError(ValueError):
    """The table can't be used as it stands. The message gives the cause, and what settles it."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message  # Unlike `str` of the error, this keeps the settings that it names.


class OptionError(TableError):
    """An option names something that the table doesn't have, or can't be read."""


class Choice(NamedTuple):
    words: str
    options: TableOptions


class Doubt(NamedTuple):
    cause: str
    choices: Sequence[Choice]  # The likely one is first. With none, the file has to be mended.

    def is_settled_by(self, options: TableOptions) -> bool:
        """Whether these hold one of its answers, as an answer to an earlier doubt may."""
        return any(options + choice.options == options for choice in self.choices)


class InDoubt(TableError):
    def __init__(self, *doubts: Doubt) -> None:
        super().__init__(joined(" ", (doubt.cause for doubt in doubts)))
        self.doubts = doubts


def some(words: Sequence[str]) -> str:
    """`a, b and c`, or the first few `and 9 more`."""
    more = len(words) - _MOST_NAMED
    return listing([*words[:_MOST_NAMED], f"{more:,} more"] if more > 1 else list(words))


def quoted(cells: Iterable[object]) -> str:
    texts = (str(cell) for cell in cells)
    return some([f"“{x[:_LONGEST_QUOTE]}{'…' * (len(x) > _LONGEST_QUOTE)}”" for x in texts])


def rows_named(numbers: Sequence[int]) -> str:
    """`row 4`, or `rows 2, 3 and 7`."""
    rows = list(map(str, numbers))
    return f"row{'s' * (len(rows) > 1)} {some(rows)}"


def skipping(numbers: Sequence[int]) -> Choice:
    return Choice(f"Leave out {rows_named(numbers)}", TableOptions(skip_rows=tuple(numbers)))


def keeping(numbers: Sequence[int]) -> Choice:
    return Choice(f"Read {rows_named(numbers)} as data", TableOptions(keep_rows=tuple(numbers)))
