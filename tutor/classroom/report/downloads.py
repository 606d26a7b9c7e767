"""Lists what a folder or a zip holds, zips inside it too, and reads its transcripts."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

import msgspec

from tutor.classroom.handins import LABEL_FILE, HandinLabel
from tutor.classroom.zips import DamagedZip, opened, parts_of, unpacked
from tutor.study.records.stores import TRANSCRIPT_NAMES, Complain
from tutor.study.records.transcripts import MAX_BYTES

# For a zip, with all the zips inside it. What is neither a zip nor a transcript takes no room.
MAX_FILES = 100_000
MAX_UNPACKED = 2_000_000_000
MAX_ZIPS_DEEP = 4
MAX_FOLDERS_DEEP = 30

_LONGEST_LABEL = 10_000  # Bytes.
_REFUSALS = 5  # Listing a zip takes time even if it is refused, so this many spoil the whole.


class UnusableFile(ValueError):
    """A file can't be used. The message names it, and says why."""


class File(NamedTuple):
    """Where a file is. It is small, so that it can be sent to another process."""

    path: Path  # As it is named to the user, with each zip as a folder.
    on_disk: Path  # The file itself, or the outermost zip that holds it.
    route: tuple[int, ...] = ()  # Its place among the members of each zip.
    size: int = 0


@dataclass
class Listed:
    """A folder, a zip or a file."""

    name: str
    is_a_folder: bool = False  # A zip is one too.
    is_a_zip: bool = False
    inside: dict[str, "Listed"] = field(default_factory=dict)
    transcript: File | None = None
    label: HandinLabel | None = None  # Of a hand-in, zipped or not.

    def and_all_inside(self) -> Iterator["Listed"]:
        yield self
        for entry in self.inside.values():
            yield from entry.and_all_inside()


class FileReader:
    """Reads files, and keeps open the zips that led to the latest."""

    def __init__(self) -> None:
        self._open: dict[tuple[Path, tuple[int, ...]], ZipFile] = {}

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].close()

    def read(self, file: File) -> bytes:
        if file.size > MAX_BYTES:
            raise UnusableFile(f"{file.path} is too large: the limit is {MAX_BYTES // 10**6} MB")
        try:
            return self._bytes(file.on_disk, file.route)
        except DamagedZip:
            raise UnusableFile(f"{file.path} is damaged, locked or oddly packed") from None
        except OSError as error:
            raise UnusableFile(f"{file.path} can't be read: {error.strerror}") from None

    def archive(self, on_disk: Path, route: tuple[int, ...]) -> ZipFile:
        """Raises DamagedZip."""
        if (on_disk, route) not in self._open:
            source = self._bytes(on_disk, route) if route else on_disk
            holders = {(on_disk, route[:depth]) for depth in range(len(route))}
            for other in self._open.keys() - holders:
                self._open.pop(other).close()
            self._open[on_disk, route] = opened(source)
        return self._open[on_disk, route]

    def _bytes(self, on_disk: Path, route: tuple[int, ...]) -> bytes:
        if not route:
            return on_disk.read_bytes()
        archive = self.archive(on_disk, route[:-1])
        return unpacked(archive, archive.infolist()[route[-1]])


def listed(path: Path, reader: FileReader, complain: Complain) -> Listed:
    """All that a folder or a file holds. Raises UnusableFile, unless the fault is further in."""
    return _Lister(reader, complain).on_disk(path, depth=0)


class _TooMuch(Exception):
    """Zips that are each within the limits are past them together."""


class _Lister:
    def __init__(self, reader: FileReader, complain: Complain) -> None:
        self._reader = reader
        self._complain = complain
        self._files = self._bytes = 0  # So far, in the outermost zip that is being listed.

    def on_disk(self, path: Path, depth: int) -> Listed:
        try:
            if path.is_dir():
                return self._folder(path, depth)
            self._files = self._bytes = 0
            return self._file(File(path, path, size=path.stat().st_size))
        except OSError as error:
            raise UnusableFile(f"{path} can't be read: {error.strerror}") from None
        except _TooMuch:
            raise _past_the_limits(path) from None

    def _folder(self, path: Path, depth: int) -> Listed:
        if depth > MAX_FOLDERS_DEEP:
            raise _too_deep(path)
        folder = Listed(path.name, is_a_folder=True)
        with os.scandir(path) as found:
            children = sorted(found, key=lambda child: child.name)
        for child in children:
            # A student's folder may be a link. Deeper links could lead round in a circle.
            if child.is_file() or child.is_dir(follow_symlinks=depth == 0):
                try:
                    _add(folder, self.on_disk(path / child.name, depth + 1))
                except UnusableFile as error:
                    _add(folder, self._passed_over(child.name, error))
        return folder

    def _file(self, file: File) -> Listed:
        name = file.path.name
        if _is_a_zip(name):
            return self._zip(file)
        entry = Listed(name, transcript=file if fnmatch(name, TRANSCRIPT_NAMES) else None)
        if name == LABEL_FILE and file.size <= _LONGEST_LABEL:
            with suppress(ValueError, RecursionError):
                text = self._reader.read(file).decode("utf-8-sig")
                entry.label = msgspec.json.decode(text, type=HandinLabel)
        return entry

    def _zip(self, file: File) -> Listed:
        whole = Listed(file.path.name, is_a_folder=True, is_a_zip=True)
        for parts, member, is_a_folder in self._members(file):
            folder = whole
            for name in parts if is_a_folder else parts[:-1]:
                folder = folder.inside.setdefault(name, Listed(name, is_a_folder=True))
            if not is_a_folder:
                try:
                    _add(folder, self._file(member))
                except UnusableFile as error:
                    _add(folder, self._passed_over(parts[-1], error))
        return whole

    def _members(self, file: File) -> list[tuple[list[str], File, bool]]:
        """The names in each one's path, where it is, and whether it is a folder."""
        if len(file.route) >= MAX_ZIPS_DEEP:
            raise _too_deep(file.path)
        if file.route and file.size > MAX_BYTES:
            raise UnusableFile(f"{file.path} is too large: the limit is {MAX_BYTES // 10**6} MB")
        try:
            members = self._reader.archive(file.on_disk, file.route).infolist()
        except DamagedZip:
            raise UnusableFile(f"{file.path} is damaged or locked, or is no zip") from None
        to_read = (x for x in members if x.filename.lower().endswith((".zip", ".jsonl")))
        self._count(file, len(members), (x.file_size for x in to_read if x.file_size <= MAX_BYTES))
        found = []
        for place, member in enumerate(members):
            if len(parts := parts_of(member)) > MAX_FOLDERS_DEEP:
                raise _too_deep(file.path)
            if parts and "__MACOSX" not in parts:
                path, route = file.path / "/".join(parts), (*file.route, place)
                own = File(path, file.on_disk, route, member.file_size)
                found.append((parts, own, member.filename.endswith(("/", "\\"))))
        return found

    def _count(self, file: File, members: int, sizes: Iterable[int]) -> None:
        """A zip that is past the limits by itself is left out, and those beside it are read."""
        size = sum(sizes)
        if members > MAX_FILES or size > MAX_UNPACKED:
            self._files += members // _REFUSALS
            raise _past_the_limits(file.path) if self._files <= MAX_FILES else _TooMuch
        self._files += members
        self._bytes += size
        if self._files > MAX_FILES or self._bytes > MAX_UNPACKED:
            raise _TooMuch

    def _passed_over(self, name: str, error: UnusableFile) -> Listed:
        """An entry with nothing in it, so that its student is still listed."""
        self._complain(f"{error}. It is passed over.")
        return Listed(name, is_a_folder=True, is_a_zip=_is_a_zip(name))


def _add(folder: Listed, entry: Listed) -> None:
    """A zip may hold two files of one name, and both are kept."""
    if entry.name == LABEL_FILE:
        folder.label = entry.label
    elif entry.name != "__MACOSX":
        is_taken = entry.name in folder.inside
        folder.inside[f"{entry.name}/{len(folder.inside)}" if is_taken else entry.name] = entry


def _is_a_zip(name: str) -> bool:
    return name.lower().endswith(".zip") and not name.startswith(".")


def _past_the_limits(path: Path) -> UnusableFile:
    limits = f"{MAX_FILES:,} files and {MAX_UNPACKED // 10**9} GB unpacked"
    return UnusableFile(f"{path} holds too much: the limits are {limits}")


def _too_deep(path: Path) -> UnusableFile:
    limits = f"{MAX_ZIPS_DEEP} zips and {MAX_FOLDERS_DEEP} folders"
    return UnusableFile(f"{path} is nested too deeply: the limits are {limits}")
