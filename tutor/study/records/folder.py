"""The sessions in a folder of transcripts, each once, however it was copied."""

import codecs
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from tutor.bank.folders import home
from tutor.study.records.events import Lost, Started
from tutor.study.records.transcripts import (
    MAX_BYTES,
    Transcript,
    TranscriptError,
    events_on,
    read_transcript,
)

TRANSCRIPT_NAMES = "[!.]*.[jJ][sS][oO][nN][lL]"  # Not hidden, and in either case.


def transcripts_folder() -> Path:
    return home() / "transcripts"


def read_folder(
    folder: Path, complain: Callable[[str], None], skim: bool = False
) -> Iterator[Transcript]:
    return read_files(folder.glob(TRANSCRIPT_NAMES), complain, skim)


def read_files(
    paths: Iterable[Path], complain: Callable[[str], None], skim: bool = False
) -> Iterator[Transcript]:
    """Each session in these files once, one at a time. A file that is damaged is named."""
    for transcript in _sessions(paths, partial(_readable, complain=complain, skim=skim)):
        if transcript.damage:
            complain(transcript.damage)
        yield transcript


def _sessions(
    files: Iterable[Path], read: Callable[[list[Path]], Iterator[Transcript]]
) -> Iterator[Transcript]:
    copies: dict[tuple[float, int] | None, list[Path]] = defaultdict(list)
    for path in sorted(files, key=str):
        copies[_session_of(path)].append(path)
    headless, moments = copies.pop(None, []), set[float]()
    for paths in copies.values():
        if readable := list(read(paths)):
            fullest = max(readable, key=_sound_lines) if len(readable) > 1 else readable[0]
            if headless:
                moments.update(event.at for event in fullest.events)
            yield fullest
    # With its opening line lost, a copy is known only by the times of its events.
    for transcript in read(headless):
        if new := [event for event in transcript.events[1:] if event.at not in moments]:
            moments.update(event.at for event in new)
            yield replace(transcript, events=[transcript.started, *new])


def openings_in(folder: Path) -> list[Started]:
    """The opening line of each file, which is much quicker than reading them."""
    return [*filter(None, map(_opening, folder.glob(TRANSCRIPT_NAMES)))]


def _session_of(path: Path) -> tuple[float, int] | None:
    """The time and seed on a file's opening line, which every copy of a session shares."""
    started = _opening(path)
    return (started.at, started.seed) if started else None


def _opening(path: Path) -> Started | None:
    with suppress(OSError), path.open("rb") as file:
        match events_on(file.readline(MAX_BYTES).removeprefix(codecs.BOM_UTF8)):
            case [Started() as started, *_]:
                return started
    return None


def _readable(
    paths: Iterable[Path], complain: Callable[[str], None], skim: bool
) -> Iterator[Transcript]:
    for path in paths:
        try:
            if transcript := read_transcript(path, skim):
                yield transcript
        except TranscriptError as error:
            complain(f"{error}. It is skipped, and left as it is.")


def _sound_lines(transcript: Transcript) -> tuple[int, int]:
    events = sum(not isinstance(event, Lost) for event in transcript.events)
    return events, -len(transcript.damaged)
