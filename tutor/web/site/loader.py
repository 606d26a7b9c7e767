"""Starts the tutor in the browser's Python. It is run as a script, before anything is importable.

Compiling is most of a start. So modules stay in their zips, and the browser keeps their bytecode.
"""

import gc
import marshal
import sys
from collections.abc import Callable
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType
from zipfile import ZipFile

ROOT = "/app"


class ZippedModules:
    """Finds modules in zips, as if each had been unpacked in its folder."""

    def __init__(self, saved: bytes) -> None:
        self._compiled: dict[str, bytes] = marshal.loads(saved) if saved else {}  # By path.
        self._saved = len(self._compiled)
        self._sources: dict[str, tuple[str, ZipFile]] = {}

    def add(self, archive: ZipFile, folder: str) -> None:
        self._sources |= {name: (f"{folder}/{name}", archive) for name in archive.namelist()}

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for member in (f"{stem}/__init__.py", f"{stem}.py"):
            if member in self._sources:
                file = self._sources[member][0]
                loader = _Loader(name, file, partial(self._code, member))
                return spec_from_file_location(name, file, loader=loader)
        return None

    def _code(self, member: str) -> CodeType:
        file, archive = self._sources[member]
        if file in self._compiled:
            code: CodeType = marshal.loads(self._compiled[file])
        else:
            code = compile(archive.read(member), file, "exec", dont_inherit=True)
            self._compiled[file] = marshal.dumps(code)
        return code

    def to_save(self) -> bytes | None:
        """All the bytecode, if there is more than was last saved."""
        has_grown, self._saved = len(self._compiled) > self._saved, len(self._compiled)
        return marshal.dumps(self._compiled) if has_grown else None


class _Loader(SourceFileLoader):
    def __init__(self, name: str, file: str, code: Callable[[], CodeType]) -> None:
        super().__init__(name, file)
        self._code = code

    def get_code(self, fullname: str) -> CodeType:
        return self._code()


def start(course: str, home: str) -> tuple[Callable[[str], bytes], Callable[[], bytes | None]]:
    """What replies to a message, and what gives the bytecode to save."""
    gc.set_threshold(500_000)  # As in the terminal: a start makes many objects, and they last.
    modules, archive = ZippedModules(Path("/compiled").read_bytes()), ZipFile("/tutor.zip")
    library = next(path for path in sys.path if path.endswith(".zip"))
    modules.add(ZipFile(library), library)
    modules.add(archive, ROOT)
    archive.extractall(ROOT, [name for name in archive.namelist() if not name.endswith(".py")])
    sys.meta_path.insert(sys.meta_path.index(PathFinder), modules)

    from tutor.bank.catalogue import Bank
    from tutor.bank.folders import BUILT_IN
    from tutor.web.app import App

    bank = Bank([BUILT_IN], added=sorted(Path(ROOT).glob("banks/*")))
    return App(bank, Path(home), course or None).call, modules.to_save
