"""Hands a document to Typst, as data. The only module that imports it."""

import json
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import typst

from tutor.classroom.worksheets.booklets import PrintError
from tutor.render.pdf.nodes import Json

LAYOUT = Path(__file__).with_name("worksheet.typ")

MOST_SIDE_BY_SIDE = 500  # Questions in a document.
_RUNS_REMEMBERED = 10

# PDF/UA-1 error: the text `"漢"` could not be displayed with font `"Libertinus Serif"`
_NO_GLYPH = re.compile(r'the text `?"(.+?)"`? could not be displayed')
_ESCAPE = re.compile(r"\\u\{([0-9a-f]+)\}")  # \u{e000}


def inputs(document: Json) -> dict[str, str]:
    return {"document": json.dumps(document, ensure_ascii=False)}


def typeset(document: Json) -> bytes:
    """A PDF that is the same on every machine. As PDF/UA-1, it can't have a glyph missing."""
    try:
        return typst.compile(
            LAYOUT,
            format="pdf",
            sys_inputs=inputs(document),
            ignore_system_fonts=True,
            pdf_standards=["ua-1"],
        )
    except typst.TypstError as error:
        raise PrintError(_explained(error.message, document)) from None


def typeset_all(documents: Sequence[Json]) -> Iterator[bytes]:
    """Side by side, for speed, unless they are so long that memory matters more."""
    items = sum(len(section["items"]) for section in documents[0]["sections"])
    if items <= MOST_SIDE_BY_SIDE:
        with ThreadPoolExecutor() as pool:
            yield from pool.map(typeset, documents)
        return
    for document in documents:
        _forget()
        yield typeset(document)


def _forget() -> None:
    """Frees the layouts that Typst has kept, as it does once they have gone unused for a while."""
    for _ in range(_RUNS_REMEMBERED + 1):
        typst.compile(b"", ignore_system_fonts=True)


def _explained(message: str, document: Json) -> str:
    if not (found := _NO_GLYPH.search(message)):
        return f"The pages can't be typeset: {message}"
    glyph = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), found[1])
    items = (item for section in document["sections"] for item in section["items"])
    sources = (item["source"] for item in items if glyph in json.dumps(item, ensure_ascii=False))
    source = next(sources, "the title of the course or skill")
    codes = " ".join(f"U+{ord(character):04X}" for character in glyph)
    return (
        f"The PDF's fonts have no “{glyph}” ({codes}), which {source} uses. Write it another way."
    )
