"""What the terminal needs from a practice session or an exam."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from tutor.engine.marking.grammar.spelling import MAX_LINE
from tutor.study.records.events import Ended, Event, Said, Typed
from tutor.study.sessions.reference import Reference


class Loop(ABC):
    paused = False  # Waiting for Enter, not for an answer.
    finished = False
    leaving_is_final = False  # So that no stray key may end it.

    def __init__(self, clock: Callable[[], float], reference: Reference) -> None:
        self.clock = clock
        self.reference = reference  # It outlasts the loop, for whoever is still reading.
        self.notices: Sequence[Said] = ()  # What to say first, as of files that were skipped.
        # Stores events before they are returned, and gives what to tell the learner if it can't.
        self.record: Callable[[Sequence[Event]], str] = lambda events: ""

    def _recorded(self, events: list[Event]) -> list[Event]:
        trouble = self.record(events)
        return [Said(trouble), *events] if trouble else events

    def _stamped(self, events: list[Event]) -> list[Event]:
        if self.finished:
            events = [*events, Ended()]
        now = self.clock()
        for event in events:
            event.at = event.at or now
        return events

    def start(self) -> list[Event]:
        first, *others = self._start()
        return self._recorded(self._stamped([first, *self.notices, *others]))

    def reply(self, line: str) -> list[Event]:
        # Enough is kept of an overlong line to mark it as overlong again.
        line = line[: MAX_LINE + 1].encode(errors="replace").decode()
        typed: list[Event] = [Typed(line, at=self.clock())] if line or not self.paused else []
        return self._recorded(self._stamped([*typed, *self._reply(line)]))

    def leave(self) -> list[Event]:
        return self._recorded(self._stamped(self._leave()))

    def seconds_left(self) -> float | None:
        return None

    @abstractmethod
    def _start(self) -> list[Event]: ...

    @abstractmethod
    def _reply(self, line: str) -> list[Event]: ...

    @abstractmethod
    def _leave(self) -> list[Event]: ...

    @abstractmethod
    def may_be_answer(self, line: str) -> bool:
        """Whether a line might be marked, and so has to wait until its prompt has been seen."""

    @abstractmethod
    def status(self, line: str) -> str:
        """The toolbar's text while this line is being typed."""

    @abstractmethod
    def completions(self) -> list[str]:
        """Whole lines that Tab may complete to."""
