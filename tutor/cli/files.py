"""Writes a set of files: all of them or none, and over nothing unasked."""

import os
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path

from tutor.cli.complaints import Failure
from tutor.study.records.scratch import scratch_in


def check_free(paths: Iterable[Path], force: bool) -> None:
    for path in paths:
        if not path.parent.is_dir():
            raise Failure(f"There is no folder {path.parent}. Make it, or choose another.")
        check_writable(path.parent)
        if path.is_dir():
            raise Failure(f"{path} is a folder. Choose another name.")
        if path.exists() and not path.is_file():
            raise Failure(f"{path} is not an ordinary file. Choose another name.")
        if os.path.lexists(path) and not force:
            raise Failure(f"{path} is already there. Choose another name, or add --force.")


def check_writable(folder: Path) -> None:
    """Tries it, since `os.access` knows nothing of Windows' access lists."""
    try:
        with scratch_in(folder):
            pass
    except OSError as error:
        cause = f"You can't write in the folder {folder} ({error.strerror})"
        raise Failure(f"{cause}. Choose another.") from None


def write_all(files: Mapping[Path, bytes], force: bool) -> None:
    """If one file can't be put in place, those that were there come back."""
    check_free(files, force)
    with ExitStack() as tidy, ExitStack() as undo:
        scratch = {path: tidy.enter_context(scratch_in(path.parent)) for path in files}
        for path, data in files.items():
            (scratch[path] / "new").write_bytes(data)
        for path in files:
            if os.path.lexists(path):
                undo.callback(path.replace(scratch[path] / "old").replace, path)
            (scratch[path] / "new").replace(path)
            undo.callback(path.unlink)
        undo.pop_all()
