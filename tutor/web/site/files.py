"""All the files of a static site."""

import gzip
import hashlib
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path

import msgspec

from tutor.bank.catalogue import Bank
from tutor.study.records.events import Asked
from tutor.web.app import App
from tutor.web.document import PAGE, document, page_files
from tutor.web.messages import Message
from tutor.web.site.archive import Files, licences, python_files, standard_library, zipped
from tutor.web.site.runtime import PYODIDE, runtime_file, wheel_files

_NOTICES = "NOTICES.txt"
_OPENING = b"This site was written by tree-tutor."  # Of the notices, so that a site is known.

_FIRST_QUESTIONS = 24
_KEPT = "Your work is kept only in this browser, which may erase it after a time away."
_KEPT_BY_A_PLATFORM = "Your score goes to your course. The rest is kept only in this browser."
_PYODIDE_NOTICE = f"""
Pyodide {PYODIDE}, with its files renamed and repacked, is under the Mozilla Public License 2.0:
https://mozilla.org/MPL/2.0/. Its source is at https://github.com/pyodide/pyodide. It holds
Python, which is under the PSF License: https://docs.python.org/3/license.html.
Parts of Python, SymPy and mpmath that the tutor doesn't use are left out.
"""


def site_files(bank: Bank, course: str | None, runtime: Path | None, is_scorm: bool) -> Files:
    """Most go in a folder named by their hash, so that no browser mixes two builds."""
    first = list(_first_questions(bank, course))
    package = runtime_file(runtime)
    python = python_files(wheel_files(package), bank.added)
    with tarfile.open(package) as archive:
        pyodide = {Path(x.name).name: f.read() for x in archive if (f := archive.extractfile(x))}
    build = page_files()
    offline = build.pop("offline.js")  # It may answer only for its own folder and those below.
    lock = msgspec.json.decode(pyodide["pyodide-lock.json"]) | {"packages": {}}
    # Any host knows the types of .js and .bin, and not all compress what they send.
    build |= {
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide.bin": _packed(pyodide["pyodide.asm.wasm"]),
        "python.bin": _packed(zipped(standard_library(pyodide["python_stdlib.zip"]))),
        "tutor.bin": _packed(zipped(python)),
        "first.json": msgspec.json.encode(first, enc_hook=str),
    }
    settings = {"course": course or "", "lock": lock, "files": [*build]}
    build["site.json"] = msgspec.json.encode(settings)
    folder = hashlib.blake2s(b"".join(build.values()), digest_size=6).hexdigest()
    engine, kept = ("scorm", _KEPT_BY_A_PLATFORM) if is_scorm else ("worker", _KEPT)
    return {
        "index.html": document(engine, kept, folder, course or ""),
        "offline.js": offline,
        _NOTICES: _notices(python),
        **{f"{folder}/{name}": data for name, data in build.items()},
    }


def _packed(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6, mtime=0)


def parts_of_a_site(folder: Path) -> list[Path]:
    """What an earlier run wrote in a folder; nothing if it holds no site."""
    if not (folder / _NOTICES).is_file() or not (folder / _NOTICES).read_bytes().startswith(
        _OPENING
    ):
        return []
    builds = [settings.parent for settings in folder.glob(f"{'[0-9a-f]' * 12}/site.json")]
    named = [folder / name for name in ("index.html", "offline.js", _NOTICES)]
    return [*filter(Path.exists, named), *builds]


def _first_questions(bank: Bank, course: str | None) -> Iterator[dict[str, object]]:
    """Views to show a newcomer while the engine loads, each with the fields that will start it."""
    for seed in range(_FIRST_QUESTIONS):
        with tempfile.TemporaryDirectory() as home:
            app = App(bank, Path(home), course)
            view = app.view_for(Message(action="practise", fields={"seed": str(seed)}))
            (transcript,) = app.state.store.transcripts(print)
        for asked in (event for event in transcript.events if isinstance(event, Asked)):
            view.path, view.turn = "", ""
            yield {"view": view, "fields": {"template": asked.template, "draw": str(asked.seed)}}


def _notices(python: Files) -> bytes:
    font = ("The font Noto Sans Math", (PAGE / "maths-licence.txt").read_bytes())
    texts = (f"\n\n== {name} ==\n\n".encode() + text for name, text in (font, *licences(python)))
    return (
        _OPENING + b" It holds the work of others.\n" + _PYODIDE_NOTICE.encode() + b"".join(texts)
    )
