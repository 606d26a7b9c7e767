"""Whether the typesetter is installed, and the command that installs it."""

import json
import sys
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path

from tutor.classroom.worksheets.booklets import PrintError


def check_installed() -> None:
    """The command names the project by its path, since its name on an index may be another's."""
    if find_spec("typst"):
        return
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    pip = f"{python} -m pip install" if find_spec("pip") else f"uv pip install --python {python}"
    checkout = Path(__file__).resolve().parents[3]
    if (checkout / "pyproject.toml").is_file():
        how = f'Run: {pip} -e "{checkout}[pdf]"'
    elif source := _installed_from():
        how = f'Run: {pip} "{source}[pdf]"'
    else:
        how = f'In the folder of your clone of the tutor, run: {pip} ".[pdf]"'
    raise PrintError(f"Printing needs the typst package, which isn't installed. {how}")


def _installed_from() -> Path | None:
    from urllib.request import url2pathname  # Slow to import, and seldom needed.

    for distribution in distributions(name="tree-tutor"):
        url = json.loads(distribution.read_text("direct_url.json") or "{}").get("url", "")
        path = Path(url2pathname(url.removeprefix("file://")))
        if url.startswith("file://") and path.exists():
            return path
    return None
