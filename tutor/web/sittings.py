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
from tutor.web.store import OWN, is_sound

_MOST_OPEN = 8


@dataclass
class Sitting:
    name: str
    events: list[Event]
    session: Session | None  # None if it has only its transcript, and can't go on.
    size: int = 0  # Of its file. Another tab that adds to the session changes this.
    is_behind: bool = False  # The learner's history has changed since it began.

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
        held = self._open.get(name)
        if held and held.size != self._size_of(name):
            held = None
        if held and not held.is_behind:
            return held
        stored = self._from_its_file(name)
        if held and not (stored and stored.session):
            held.is_behind = False  # It can go on only as it is.
            return held
        return stored and self.note(stored, [])

    def _from_its_file(self, name: str) -> Sitting | None:
        with suppress(TranscriptError):
            if transcript := read_transcript(path := self._store.path_of(name)):
                session = self._study.resume(name, transcript.events) if is_sound(path) else None
                return Sitting(name, transcript.events, session)
        return None

    def note_new_history(self) -> None:
        """Have each open session taken up afresh, so that it knows of a new goal or an import."""
        for sitting in self._open.values():
            sitting.is_behind = True

    def forget_all(self) -> None:
        """Go by the transcripts alone, as a session may have been left in mid-reply."""
        self._open.clear()

    def _size_of(self, name: str) -> int:
        try:
            return self._store.path_of(name).stat().st_size
        except OSError:
            return 0
