"""The page's own files, and the document that loads them."""

import html
from pathlib import Path
from string import Template

PAGE = Path(__file__).with_name("page")

TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src 'self'; "
    "img-src 'self'; connect-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'"
)


def page_files() -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in sorted(PAGE.iterdir()) if path.suffix in TYPES}


def document(engine: str, kept: str, folder: str = ".", course: str = "") -> bytes:
    """`engine` is server, worker or scorm. `kept` says where work is, and `folder` the files."""
    template = Template((PAGE / "index.html").read_text(encoding="utf-8"))
    values = {"engine": engine, "kept": kept, "folder": folder, "course": course, "policy": POLICY}
    return template.substitute({name: html.escape(x) for name, x in values.items()}).encode()
