"""Starts the tutor in the browser's Python, which runs this first of all, as `sitecustomize`.

Compiling is most of a start. So modules stay in their zips, and the browser keeps their bytecode.
Whatever is imported at the top here is compiled at every start.
"""

import gc
import marshal
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location
from types import CodeType
from zipimport import zipimporter

ROOT, ARCHIVE, SAVED = "/app", "/tutor.zip", "/compiled"  # The worker writes the last two.


class ZippedModules:
    """Finds modules in zips, as if each had been unpacked in its folder."""

    def __init__(self, zips: dict[str, str], saved: bytes) -> None:
        """`zips` has the path of each, by its folder."""
        self._zips = {folder: zipimporter(path) for folder, path in zips.items()}
        self.kept: dict[str, bytes] = marshal.loads(saved) if saved else {}  # By the file's path.
        self._saved = len(self.kept)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for folder, archive in self._zips.items():
            for member in (f"{stem}/__init__.py", f"{stem}.py"):
                if self._compile(file := f"{folder}/{member}", archive, member):
                    loader = _Loader(name, file)
                    loader.bytecode = self.kept[file]
                    return spec_from_file_location(name, file, loader=loader)
        return None

    def _compile(self, file: str, archive: zipimporter, member: str) -> bool:
        """Have a file's bytecode ready. Returns whether there is such a file."""
        if file not in self.kept:
            try:
                source = archive.get_data(member)
            except OSError:
                return False
            self.kept[file] = marshal.dumps(compile(source, file, "exec", optimize=2))
        return True

    def to_save(self) -> bytes | None:
        """All that is kept, if there is more than was last saved."""
        has_grown, self._saved = len(self.kept) > self._saved, len(self.kept)
        return marshal.dumps(self.kept) if has_grown else None


class _Loader(SourceFileLoader):
    bytecode: bytes

    def get_code(self, fullname: str) -> CodeType:
        code: CodeType = marshal.loads(self.bytecode)
        return code


def start(course: str, home: str) -> object:
    """The function that replies to a message."""
    from pathlib import Path
    from zipfile import ZipFile

    with ZipFile(ARCHIVE) as archive:
        archive.extractall(ROOT, [name for name in archive.namelist() if not name.endswith(".py")])

    from tutor.bank import editions
    from tutor.bank.catalogue import Bank
    from tutor.bank.folders import BUILT_IN
    from tutor.engine.templates import documents
    from tutor.web.app import App

    documents.parsed_cache = modules.kept
    editions.of_a_site = Path(ROOT, "edition").read_text()
    bank = Bank([BUILT_IN], added=sorted(Path(ROOT).glob("banks/*")))
    gc.freeze()
    gc.enable()
    gc.set_threshold(500_000)  # As in the terminal.
    return App(bank, Path(home), course or None).call


if __name__ == "sitecustomize":
    gc.disable()  # A start makes a great many objects that last, and no garbage.
    library = next(path for path in sys.path if path.endswith(".zip"))
    with open(SAVED, "rb") as saved:  # noqa: PTH123
        modules = ZippedModules({library: library, ROOT: ARCHIVE}, saved.read())
    sys.meta_path.insert(sys.meta_path.index(PathFinder), modules)
