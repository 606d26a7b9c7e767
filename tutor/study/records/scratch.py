"""A folder for drafts, beside where they are to go."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """A new hidden folder, which is removed afterwards. Raises OSError if it can't be made.

    On Windows, `tempfile` takes a denial for a name in use, and tries two billion others.
    """
    scratch = folder / f".tutor-{secrets.token_hex(8)}"
    scratch.mkdir()
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
