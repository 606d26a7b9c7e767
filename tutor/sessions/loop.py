"""What the terminal needs from a practice session or an exam."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable

from tutor.marking.grammar.spelling import MAX_LINE
from tutor.records.events import Ended, Event, Typed

_STEP_NUMBER = re.compile(r"(?:step ?)?([0-9]{1,6})\??")  # 3, step 3 or 3?
_SYNONYMS = {
    "?": "help", "exit": "quit", "hints": "hint", "step": "steps", "topics": "topic", "why?": "why",
}  # fmt: skip


class Loop(ABC):
    paused = False  # Waiting for Enter, not for an answer.
    finished = False

    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock

    def _stamped(self, events: list[Event]) -> list[Event]:
        if self.finished:
            events = [*events, Ended()]
        now = self.clock()
        for event in events:
            event.at = event.at or now
        return events

    def start(self) -> list[Event]:
        return self._stamped(self._start())

    def reply(self, line: str) -> list[Event]:
        # Enough is kept of an overlong line to mark it as overlong again.
        line = line[: MAX_LINE + 1].encode(errors="replace").decode()
        typed: list[Event] = [Typed(line, at=self.clock())] if line or not self.paused else []
        return self._stamped([*typed, *self._reply(line)])

    def leave(self) -> list[Event]:
        return self._stamped(self._leave())

    def seconds_left(self) -> float | None:
        return None

    @abstractmethod
    def _start(self) -> list[Event]: ...

    @abstractmethod
    def _reply(self, line: str) -> list[Event]: ...

    @abstractmethod
    def _leave(self) -> list[Event]: ...

    @abstractmethod
    def status(self, line: str) -> str:
        """The toolbar's text while this line is being typed."""

    @abstractmethod
    def completions(self) -> list[str]:
        """Whole lines that Tab may complete to."""


def command_in(line: str) -> tuple[str, str]:
    """A line's first word, in lower case, and the rest."""
    word, _, rest = " ".join(line.split()).partition(" ")
    return _SYNONYMS.get(word.lower(), word.lower()), rest


def step_number(rest: str) -> int | None:
    """The number in what follows `why`."""
    found = _STEP_NUMBER.fullmatch(rest.lower())
    return int(found[1]) if found else None
