"""Reads one session's file, in any released format and whatever has befallen it."""

import codecs
import io
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import msgspec

from tutor.study.records import migrations
from tutor.study.records.events import (
    FORMAT,
    Chose,
    Event,
    ExamQuestion,
    Lost,
    Started,
)

MAX_BYTES = 100_000_000
MAX_LINES = 500_000

_DECODER: "msgspec.json.Decoder[Event]" = msgspec.json.Decoder(Event)
_OPENING = b'{"event":"started"'


class TranscriptError(ValueError):
    """A transcript can't be used. The message names the file."""


class _Version(msgspec.Struct):
    format: int = 0
    question: int = 0


@dataclass(frozen=True)
class Transcript:
    path: Path
    started: Started
    events: list[Event]
    damaged: tuple[int, ...] = ()  # The lines that can't be read, a torn last one aside.

    @property
    def when(self) -> str:
        return f"{local_time(self.started.at):%Y-%m-%d %H:%M}"

    @property
    def damage(self) -> str:
        """What to tell the learner of those lines."""
        if not self.damaged:
            return ""
        first, *others = self.damaged
        more = f", with {len(others)} more lines" if len(others) > 1 else ""
        more = more or "".join(f", and so is line {line}" for line in others)
        return f"{self.path}:{first} is damaged{more}. Any answer there is lost; the rest counts."


def local_time(at: float) -> datetime:
    """An event's time on this machine's clock. Windows has none for the first hours of 1970."""
    return datetime.fromtimestamp(max(at, 86_400))


def read_transcript(path: Path) -> Transcript | None:
    """A transcript, less any damaged lines; None if it was cut off before its first line ended."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise TranscriptError(f"{path} is too large: the limit is {MAX_BYTES:,} bytes")
        return transcript_in(path.read_bytes(), path)
    except OSError as error:
        raise TranscriptError(f"{path} can't be read: {error.strerror}") from None


def transcript_in(data: bytes, path: Path) -> Transcript | None:
    """As `read_transcript`, for a file that has been read. `path` only names it."""
    if data.count(b"\n") > MAX_LINES:
        raise TranscriptError(f"{path} is too long: the limit is {MAX_LINES:,} lines")
    data = data.removeprefix(codecs.BOM_UTF8)
    version = _format_of(data)
    if version > FORMAT:
        raise TranscriptError(
            f"{path} is in a newer format ({version}); upgrade the tutor to read it"
        )
    if (events := _events_on(data, version)) is None:
        return _salvaged(path, data.split(b"\n"), version)
    return _transcript(path, events, [], version) if events else None


def _format_of(data: bytes) -> int:
    """The format that a file's opening line names.

    If that line is lost, today's format shows in the questions' numbers. Any other is read as 1.
    """
    for line in io.BytesIO(data):
        with suppress(ValueError, RecursionError):
            version = msgspec.json.decode(line, type=_Version)
            if version.format or version.question:
                return version.format or FORMAT
    return 1


def _events_on(lines: bytes, version: int) -> list[Event] | None:
    """The events on some lines of a transcript; None if any of the lines is damaged."""
    try:
        return migrations.old_events(lines) if version < FORMAT else _DECODER.decode_lines(lines)
    except (ValueError, RecursionError):
        return None


def _salvaged(path: Path, lines: list[bytes], version: int) -> Transcript | None:
    """What the sound lines hold. A last line that stops short is only a tutor that was killed."""
    is_ours = len(lines) > 1 or _OPENING.startswith(lines[0][: len(_OPENING)])
    if is_ours and _events_on(lines[-1], version) is None:
        lines = lines[:-1]
    events: list[Event] = []
    damaged = []
    for number, line in enumerate(lines, 1):
        if (found := _events_on(line, version)) is not None:
            events += found
            continue
        damaged.append(number)
        if events and not isinstance(events[-1], Lost):
            events.append(Lost(number, at=events[-1].at))
    if not events and damaged:
        raise TranscriptError(f"{path}:1 is damaged, and no other line holds an event")
    return _transcript(path, events, damaged, version) if events else None


def _transcript(path: Path, events: list[Event], damaged: list[int], version: int) -> Transcript:
    """A session whose opening line is lost is given a blank one."""
    if not isinstance(started := events[0], Started):
        is_exam = any(isinstance(event, ExamQuestion | Chose) for event in events)
        started = Started(version, "exam" if is_exam else "practice", "", 0, "", at=events[0].at)
        events, damaged = [started, *events], damaged or [1]
    if version < FORMAT:
        migrations.fill_in(events, version, is_exam=started.mode == "exam")
    return Transcript(path, started, events, tuple(damaged))
