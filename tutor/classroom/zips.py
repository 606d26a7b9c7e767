"""Reads a zip that anyone may have made: within limits, and with nothing unpacked to disk."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

_NAMED_IN_UTF8 = 0x800  # A bit of a member's flags.


class DamagedZip(ValueError):
    """A zip, or a file in one, is damaged, locked or packed in an unusual way."""


def opened(source: Path | bytes) -> ZipFile:
    with _any_damage():
        return ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)


def unpacked(archive: ZipFile, member: ZipInfo) -> bytes:
    """A member's bytes. One that holds more than it says counts as damaged."""
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Others have no bound on a read.
        raise DamagedZip
    with _any_damage(), archive.open(member) as file:
        return file.read(member.file_size + 1)


def parts_of(member: ZipInfo) -> list[str]:
    """The names in a member's path, from any system. Many zips don't flag that they use UTF-8."""
    path = member.filename
    if not member.flag_bits & _NAMED_IN_UTF8:
        with suppress(UnicodeError):
            path = path.encode("cp437").decode()
    return [name for name in path.replace("\\", "/").split("/") if name not in ("", ".", "..")]


@contextmanager
def _any_damage() -> Iterator[None]:
    try:
        yield
    except Exception:  # Each way of packing has errors of its own.
        raise DamagedZip from None
