"""Reads one session's file, in any released format and whatever has befallen it."""

import codecs
from dataclasses import dataclass
from datetime import datetime
from functools import cache, reduce
from operator import or_
from pathlib import Path
from typing import get_args

import msgspec

from tutor.study.records import format_1
from tutor.study.records.events import (
    FORMAT,
    Asked,
    Chose,
    Event,
    Lost,
    Posed,
    Prompted,
    Said,
    Started,
    Summarised,
    Taught,
    Worked,
)

MAX_BYTES = 100_000_000

_SHOWN_ONLY = {
    Asked: ("text", "values"), Prompted: ("text",), Said: ("text",),
    Worked: ("steps", "takeaway"), Summarised: ("sections",), Posed: ("worked",),
    Taught: ("text", "steps"),
}  # fmt: skip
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


def _skimmed(kind: type[Event]) -> type:
    """An event whose content is passed over, and not built."""
    if kind not in _SHOWN_ONLY:
        return kind
    fields = [(name, msgspec.Raw, msgspec.Raw()) for name in _SHOWN_ONLY[kind]]
    return msgspec.defstruct(kind.__name__, fields, bases=(kind,), kw_only=True)


@cache
def _decoder(skim: bool) -> "msgspec.json.Decoder[Event]":
    return msgspec.json.Decoder(reduce(or_, map(_skimmed, get_args(Event))) if skim else Event)


def read_transcript(path: Path, skim: bool = False) -> Transcript | None:
    """A transcript, less any damaged lines; None if it was cut off before its first line ended.

    Skimming is quicker, and enough to tell how each question went, but not to show it.
    """
    try:
        if path.stat().st_size > MAX_BYTES:
            raise TranscriptError(f"{path} is too large: the limit is {MAX_BYTES:,} bytes")
        data = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    except OSError as error:
        raise TranscriptError(f"{path} can't be read: {error.strerror}") from None
    _check_format(path, data[: data.find(b"\n") + 1] or data)
    try:
        events: list[Event] = _decoder(skim).decode_lines(data)
    except (ValueError, RecursionError):
        return _salvaged(path, data.split(b"\n"), skim)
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


def events_on(line: bytes, skim: bool = True) -> list[Event] | None:
    try:
        return _decoder(skim).decode_lines(line)
    except (ValueError, RecursionError):
        return None


def _salvaged(path: Path, lines: list[bytes], skim: bool) -> Transcript | None:
    """What the sound lines hold. A last line that stops short is only a tutor that was killed."""
    is_ours = len(lines) > 1 or _OPENING.startswith(lines[0][: len(_OPENING)])
    if is_ours and events_on(lines[-1]) is None:
        lines = lines[:-1]
    events: list[Event] = []
    damaged = []
    for number, line in enumerate(lines, 1):
        if (found := events_on(line, skim)) is not None:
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
    if not isinstance(started := events[0], Started):
        is_exam = any(isinstance(event, Posed | Chose) for event in events)
        started = Started(1, "exam" if is_exam else "practice", "", 0, "", at=events[0].at)
        events, damaged = [started, *events], damaged or [1]
    if started.format == 1:
        format_1.migrate(events)
    return Transcript(path, started, events, tuple(damaged))
