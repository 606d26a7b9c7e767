"""Writes a set of files: all of them or none, and over nothing unasked."""

import os
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path

from tutor.cli.complaints import Failure


def check_free(paths: Iterable[Path], force: bool) -> None:
    for path in paths:
        if not path.parent.is_dir():
            raise Failure(f"There is no folder {path.parent}. Make it, or choose another.")
        if not os.access(path.parent, os.W_OK):
            raise Failure(f"You can't write in the folder {path.parent}. Choose another.")
        if path.is_dir():
            raise Failure(f"{path} is a folder. Choose another name.")
        if path.exists() and not path.is_file():
            raise Failure(f"{path} is not an ordinary file. Choose another name.")
        if os.path.lexists(path) and not force:
            raise Failure(f"{path} is already there. Choose another name, or add --force.")


def write_all(files: Mapping[Path, bytes], force: bool) -> None:
    """The files share a folder. If one can't be put in place, those that were there come back."""
    check_free(files, force)
    folder = next(iter(files)).parent
    with tempfile.TemporaryDirectory(prefix=".tutor-", dir=folder) as scratch, ExitStack() as undo:
        for index, data in enumerate(files.values()):
            Path(scratch, f"new-{index}").write_bytes(data)
        for index, path in enumerate(files):
            if os.path.lexists(path):
                old = path.replace(Path(scratch, f"old-{index}"))
                undo.callback(old.replace, path)
            Path(scratch, f"new-{index}").replace(path)
            undo.callback(path.unlink)
        undo.pop_all()
