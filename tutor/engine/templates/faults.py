"""Where something is written in the bank, and what is wrong there."""

from dataclasses import dataclass
from typing import Self

from tutor.engine.formulas.display import escape_controls


@dataclass(frozen=True)
class Place:
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class BankError(ValueError):
    """A file of the bank can't be used. The message gives the place, the cause and the mend."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(escape_controls(f"{place}: {cause}" if place.file else cause))
        self.place = place
        self.cause = cause

    def __reduce__(self) -> tuple[type[Self], tuple[Place, str]]:
        """How it is rebuilt in another process."""
        return type(self), (self.place, self.cause)
