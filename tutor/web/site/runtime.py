"""Gets what a site needs that isn't installed: Python for the browser, and two compiled libraries.

Each comes through the machine's own npm or pip, is checked against its hash, and is cached.
"""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from tutor.study.records.scratch import scratch_in

PYODIDE = "314.0.8"

_PLATFORM = "pyemscripten_2026_0_wasm32"
_FOR_THE_BROWSER = (
    *("download", "--no-deps", "--only-binary", ":all:", "--platform", _PLATFORM),
    *("--python-version", "3.14", "--implementation", "cp"),
)
_PATIENCE = 600  # Seconds.


class MissingRuntime(Exception):
    """The message says what to get."""


class Pinned(NamedTuple):
    file: str
    sha256: str
    requirement: str

    def is_held_by(self, path: Path) -> bool:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256


RUNTIME = Pinned(
    f"pyodide-{PYODIDE}.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    f"pyodide@{PYODIDE}",
)
WHEELS = (
    Pinned(
        f"msgspec-0.23.0-cp314-cp314-{_PLATFORM}.whl",
        "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
        "msgspec==0.23.0",
    ),
    Pinned(
        f"python_calamine-0.12.0-cp314-cp314-{_PLATFORM}.whl",
        "5ecb19e9637f41008c670023bf54615478f03dc78a356f096ed91fca21ddb603",
        "python-calamine==0.12.0",
    ),
)


def runtime_file(given: Path | None) -> Path:
    """Pyodide's npm package."""
    how = (
        f"A site needs {RUNTIME.file}, which is the npm package pyodide at version {PYODIDE}. "
        "Install Node.js, which has npm; or get that file, as `npm pack "
        f"{RUNTIME.requirement}` does on any machine, and name it with --runtime."
    )
    if given and not RUNTIME.is_held_by(given):
        raise MissingRuntime(f"{given} is not that file, or is damaged. {how}")
    npm = shutil.which("npm")
    return given or _cached(RUNTIME, [npm, "pack", "--ignore-scripts"] if npm else [], how)


def wheel_files(beside: Path) -> list[Path]:
    """They may lie beside the runtime's file, for a machine with no network."""
    other = shutil.which("pip3") or shutil.which("pip")  # uv's environments have none of their own.
    pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [other] if other else []
    found = []
    for wheel in WHEELS:
        how = f"A site needs {wheel.file}, from PyPI. Install pip, or put it beside {beside}."
        own = beside.with_name(wheel.file)
        fetch = [*pip, *_FOR_THE_BROWSER] if pip else []
        found.append(own if wheel.is_held_by(own) else _cached(wheel, fetch, how))
    return found


def _cached(wanted: Pinned, fetch: Sequence[str], how: str) -> Path:
    cache = user_cache_path("tree-tutor", appauthor=False)
    if wanted.is_held_by(cache / wanted.file):
        return cache / wanted.file
    if not fetch:
        raise MissingRuntime(how)
    cache.mkdir(parents=True, exist_ok=True)
    with scratch_in(cache) as scratch:
        command, fetched = [*fetch, wanted.requirement], scratch / wanted.file
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(command, cwd=scratch, capture_output=True, timeout=_PATIENCE)
        if not wanted.is_held_by(fetched):
            cause = "isn't the one expected" if fetched.exists() else "failed"
            raise MissingRuntime(f"The download of {wanted.requirement} {cause}. {how}")
        return fetched.replace(cache / wanted.file)
