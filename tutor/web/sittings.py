"""The sessions that the page has open, and taking one up again after a reload."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from tutor.study.records.events import Event
from tutor.study.records.stores import FileStore, Recorder, session_name
from tutor.study.records.transcripts import TranscriptError, read_transcript
from tutor.study.sessions.session import Session
from tutor.study.study import Study
from tutor.web.store import OWN

_MOST_OPEN = 8


@dataclass
class Sitting:
    name: str
    events: list[Event]
    session: Session | None  # None if it has only its transcript, and can't go on.
    size: int = 0  # Of its file. Another tab that adds to the session changes this.

    @property
    def turn(self) -> str:
        return f"{self.name}/{len(self.events)}"

    @property
    def going(self) -> Session | None:
        """The session, unless it is over."""
        return self.session if self.session and not self.session.finished else None


class Sittings:
    def __init__(self, study: Study, store: FileStore, clock: Callable[[], float]) -> None:
        self._study = study
        self._store = store
        self._clock = clock
        self._open: dict[str, Sitting] = {}

    def begin(self, session: Session, is_stored: bool = True) -> Sitting:
        sitting = Sitting(session_name(self._clock()) + OWN, [], session)
        if is_stored:
            session.record = Recorder(self._store, sitting.name).write
        return self.note(sitting, session.start())

    def note(self, sitting: Sitting, events: Sequence[Event]) -> Sitting:
        """Add the events that its session has just given."""
        sitting.events += events
        sitting.size = self._size_of(sitting.name)
        self._open.pop(sitting.name, None)
        self._open = dict([*self._open.items(), (sitting.name, sitting)][-_MOST_OPEN:])
        return sitting

    def called(self, name: str) -> Sitting | None:
        """The sitting as its transcript now has it; None if there is no such thing."""
        if not re.fullmatch(rf"[0-9a-f-]+{OWN}", name):
            return None
        if (sitting := self._open.get(name)) and sitting.size == self._size_of(name):
            return sitting
        with suppress(TranscriptError):
            if transcript := read_transcript(path := self._store.path_of(name)):
                is_whole = not transcript.damaged and path.read_bytes().endswith(b"\n")
                session = self._study.resume(name, transcript.events) if is_whole else None
                return self.note(Sitting(name, transcript.events, session), [])
        return None

    def forget(self) -> None:
        """Go by the transcripts alone from now on."""
        self._open.clear()

    def _size_of(self, name: str) -> int:
        try:
            return self._store.path_of(name).stat().st_size
        except OSError:
            return 0
