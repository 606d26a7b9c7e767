"""One append-only JSON Lines file for each session."""

import codecs
import os
import secrets
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from tutor.bank.folders import home
from tutor.records.events import FORMAT, Chose, Event, Lost, Posed, Started

MAX_BYTES = 100_000_000

_DECODER = msgspec.json.Decoder(Event)
_OPENING = b'{"event":"started"'


class TranscriptError(ValueError):
    """A transcript can't be used. The message names the file."""


class _Version(msgspec.Struct):
    format: int


@dataclass(frozen=True)
class Transcript:
    path: Path
    started: Started
    events: list[Event]
    damaged: tuple[int, ...] = ()  # The lines that can't be read, a torn last one aside.

    @property
    def when(self) -> str:
        """In local time. Windows has none for the first hours of 1970."""
        return f"{datetime.fromtimestamp(max(self.started.at, 86_400)):%Y-%m-%d %H:%M}"

    @property
    def damage(self) -> str:
        """What to tell the learner of those lines."""
        if not self.damaged:
            return ""
        first, *others = self.damaged
        more = f", with {len(others)} more lines" if len(others) > 1 else ""
        more = more or "".join(f", and so is line {line}" for line in others)
        return f"{self.path}:{first} is damaged{more}. Any answer there is lost; the rest counts."


def transcripts_folder() -> Path:
    return home() / "transcripts"


class Recorder:
    """Appends events to a new file. After one failure it stops, so only a last line can tear."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path: Path | None = None
        self._failed = False

    def write(self, events: Sequence[Event]) -> str:
        """Put events on the disk. Returns what to tell the learner, the first time that fails."""
        if self._failed or not events:
            return ""
        try:
            mode = "ab" if self._path else "xb"
            if not self._path:
                self._folder.mkdir(parents=True, exist_ok=True)
                moment = datetime.fromtimestamp(events[0].at, UTC)
                self._path = self._folder / f"{moment:%Y-%m-%d-%H%M%S}-{secrets.token_hex(4)}.jsonl"
            with self._path.open(mode) as file:
                file.write(msgspec.json.Encoder().encode_lines(events))
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            self._failed = True
            return (
                f"I can't write to {self._folder} ({error.strerror}). You can go on, "
                "but the rest of this session won't be saved."
            )
        return ""


def read_transcript(path: Path) -> Transcript | None:
    """A transcript, less any damaged lines; None if it was cut off before its first line ended."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise TranscriptError(f"{path} is too large: the limit is {MAX_BYTES:,} bytes")
        data = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    except OSError as error:
        raise TranscriptError(f"{path} can't be read: {error.strerror}") from None
    _check_format(path, data.partition(b"\n")[0])
    try:
        events: list[Event] = _DECODER.decode_lines(data)
    except (ValueError, RecursionError):
        return _salvaged(path, data.split(b"\n"))
    return _transcript(path, events, []) if events else None


def _check_format(path: Path, first_line: bytes) -> None:
    try:
        version = msgspec.json.decode(first_line, type=_Version).format
    except (ValueError, RecursionError):
        return
    if version > FORMAT:
        raise TranscriptError(
            f"{path} is in a newer format ({version}); upgrade the tutor to read it"
        )


def _events_on(line: bytes) -> list[Event] | None:
    try:
        return _DECODER.decode_lines(line)
    except (ValueError, RecursionError):
        return None


def _salvaged(path: Path, lines: list[bytes]) -> Transcript | None:
    """What the sound lines hold. A last line that stops short is only a tutor that was killed."""
    is_ours = len(lines) > 1 or _OPENING.startswith(lines[0][: len(_OPENING)])
    if is_ours and _events_on(lines[-1]) is None:
        lines = lines[:-1]
    events: list[Event] = []
    damaged = []
    for number, line in enumerate(lines, 1):
        if (found := _events_on(line)) is not None:
            events += found
            continue
        damaged.append(number)
        if events and not isinstance(events[-1], Lost):
            events.append(Lost(number, at=events[-1].at))
    if not events and damaged:
        raise TranscriptError(f"{path}:1 is damaged, and no other line holds an event")
    return _transcript(path, events, damaged) if events else None


def _transcript(path: Path, events: list[Event], damaged: list[int]) -> Transcript:
    """A session whose opening line is lost is given a blank one."""
    if isinstance(events[0], Started):
        return Transcript(path, events[0], events, tuple(damaged))
    is_exam = any(isinstance(event, Posed | Chose) for event in events)
    started = Started(FORMAT, "exam" if is_exam else "practice", "", 0, "", at=events[0].at)
    return Transcript(path, started, [started, *events], tuple(damaged or [1]))


def read_folder(folder: Path, complain: Callable[[str], None]) -> Iterator[Transcript]:
    """Each session in a folder once, one at a time. A file that is damaged is named."""
    for transcript in _sessions(folder, complain):
        if transcript.damage:
            complain(transcript.damage)
        yield transcript


def _sessions(folder: Path, complain: Callable[[str], None]) -> Iterator[Transcript]:
    copies: dict[tuple[float, int] | None, list[Path]] = defaultdict(list)
    for path in sorted(folder.glob("[!.]*.jsonl")):
        copies[_session_of(path)].append(path)
    headless, moments = copies.pop(None, []), set[float]()
    for paths in copies.values():
        if readable := list(_readable(paths, complain)):
            fullest = max(readable, key=_sound_lines) if len(readable) > 1 else readable[0]
            if headless:
                moments.update(event.at for event in fullest.events)
            yield fullest
    # With its opening line lost, a copy is known only by the times of its events.
    for transcript in _readable(headless, complain):
        if new := [event for event in transcript.events[1:] if event.at not in moments]:
            moments.update(event.at for event in new)
            yield replace(transcript, events=[transcript.started, *new])


def _session_of(path: Path) -> tuple[float, int] | None:
    """The time and seed on a file's opening line, which every copy of a session shares."""
    with suppress(OSError), path.open("rb") as file:
        match _events_on(file.readline(MAX_BYTES).removeprefix(codecs.BOM_UTF8)):
            case [Started(at=at, seed=seed), *_]:
                return at, seed
    return None


def _readable(paths: Iterable[Path], complain: Callable[[str], None]) -> Iterator[Transcript]:
    for path in paths:
        try:
            if transcript := read_transcript(path):
                yield transcript
        except TranscriptError as error:
            complain(f"{error}. It is skipped, and left as it is.")


def _sound_lines(transcript: Transcript) -> tuple[int, int]:
    events = sum(not isinstance(event, Lost) for event in transcript.events)
    return events, -len(transcript.damaged)
