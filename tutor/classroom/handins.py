"""A hand-in: all of a learner's transcripts in one zip, to send to a teacher or another device."""

import hashlib
import io
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from fnmatch import fnmatch
from pathlib import Path

import msgspec

from tutor.classroom.zips import DamagedZip, opened, parts_of, unpacked
from tutor.engine.formulas.display import counted
from tutor.study.records.index import Extent, extent_of
from tutor.study.records.stores import OWN_FOLDER, TRANSCRIPT_NAMES, FileStore
from tutor.study.records.transcripts import MAX_BYTES, TranscriptError, transcript_in

MAX_FILES = 10_000
MAX_UNPACKED = 5 * MAX_BYTES
LABEL_FILE = "handin.json"


class HandinLabel(msgspec.Struct):
    format: int
    name: str = ""  # The learner's, as they typed it.


class HandinError(ValueError):
    """A hand-in can't be made or read. The message is a sentence for the learner."""


def handin_of(store: FileStore, name: str = "") -> bytes:
    """A zip of the store's files, just as they are, and the learner's name."""
    if not (files := list(map(Path, store.files()))):
        raise HandinError("There is no work to hand in yet.")
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        label = HandinLabel(1, name.encode(errors="replace").decode().strip())
        archive.writestr(LABEL_FILE, msgspec.json.encode(label))
        for file in files:
            archive.writestr(f"{OWN_FOLDER}/{file.name}", file.read_bytes())
    return data.getvalue()


@dataclass
class Imported:
    added: int = 0  # Sessions that were new, or had grown.
    known: int = 0
    complaints: list[str] = field(default_factory=list)

    @property
    def in_words(self) -> str:
        known = f" You already had {self.known}." if self.known else ""
        return f"Imported {counted(self.added, 'session')}.{known}"


def import_into(store: FileStore, data: bytes) -> Imported:
    """Add the sessions of a hand-in, or of one transcript, that the store lacks any of.

    Each goes to a new file, so nothing is overwritten. Raises HandinError, and StoreError.
    """
    imported, held = Imported(), store.extents()
    for path, lines in _files_in(data):
        try:
            transcript = transcript_in(lines, path)
        except TranscriptError as error:
            imported.complaints.append(f"{error}. It is left out.")
            continue
        if not transcript:
            continue
        extent = extent_of(transcript)
        if any(_holds(old, extent) for old in held):
            imported.known += 1
            continue
        start = datetime.fromtimestamp(transcript.started.at, UTC)
        name = f"{start:%Y-%m-%d-%H%M%S}-{hashlib.blake2s(lines, digest_size=4).hexdigest()}"
        store.write(f"{name}-imported", lines, is_new=True)
        held.append(extent)
        imported.added += 1
        imported.complaints += filter(None, [transcript.damage])
    if not (imported.added or imported.known):
        cause = imported.complaints[:1] if data.startswith(b"PK") else []
        raise HandinError(" ".join(["That file holds no session of this tutor's.", *cause]))
    return imported


def _holds(old: Extent, new: Extent) -> bool:
    """Whether one file has all of another's session. With no opening, only a copy is known to."""
    return (old.opening, old.first) == (new.opening, new.first) and old.fullness >= new.fullness


def _files_in(data: bytes) -> Iterator[tuple[Path, bytes]]:
    """The transcripts of a zip, at any depth. Any other file is taken for a transcript."""
    if len(data) > MAX_BYTES:
        raise HandinError(f"That file is too large: the limit is {MAX_BYTES // 10**6} MB.")
    if not data.startswith(b"PK"):
        yield Path("The file"), data
        return
    try:
        with opened(data) as archive:
            yield from _members(archive)
    except DamagedZip:
        raise HandinError("That zip is damaged or locked. Download it again.") from None


def _members(archive: zipfile.ZipFile) -> Iterator[tuple[Path, bytes]]:
    named = [(Path(*parts_of(member)), member) for member in archive.infolist()]
    own = [(path, x) for path, x in named if fnmatch(path.name, TRANSCRIPT_NAMES)]
    sizes = [member.file_size for _, member in own]
    if len(own) > MAX_FILES or sum(sizes) > MAX_UNPACKED or max(sizes, default=0) > MAX_BYTES:
        limits = f"{MAX_FILES:,} sessions, {MAX_BYTES // 10**6} MB for one"
        raise HandinError(f"That zip holds too much: {limits} and {MAX_UNPACKED // 10**6} in all.")
    for path, member in own:
        yield path, unpacked(archive, member)
