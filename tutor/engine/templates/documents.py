"""YAML as the teacher wrote it: every scalar stays text, and every value knows its line."""

import marshal
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import yaml
from yaml.reader import Reader, ReaderError

from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.misprints import check_commas
from tutor.engine.templates.faults import BankError, Place
from tutor.engine.templates.yaml_faults import (
    BACKSLASH,
    NO_BREAK_INDENT,
    ODD_SPACES,
    QUOTE_IT,
    syntax_fault,
)

Trail: TypeAlias = tuple[str | int, ...]
Written: TypeAlias = "str | list[Written] | dict[str, Written]"

MAX_FILE_BYTES = 100_000
MAX_NESTING = 20
MAX_VALUES = 10_000
# LaTeX, such as \beta or \times, that starts with one of YAML's own escapes.
_LATEX_AS_ESCAPE = re.compile(
    r"(?<!\\)\\(?:[abefrtvLNP][a-z]+|(?:nu|ne[gq]?|nabla|notin|nmid|n[lg]eq|newline)\b)"
)
_OPEN_QUOTE = re.compile(r"^„[^“”]*$|(?<![^ ])“[^”]*$|^‘[^’]*$|«[^»]*$")  # “Lasso
_MAY_SPLIT_WRONGLY = re.compile(r",\S|[„“‘«]")
_COMMENT_BY_ACCIDENT = re.compile(r" #(\w| of )")  # win #1, the # of leaves
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

# Each file's parsed content, by its name. Only a site's loader sets this: in a browser the parser
# is slow, and the files never change.
parsed_cache: dict[str, bytes] | None = None


@dataclass
class Document:
    file: str
    text: str
    content: Written = ""
    lines: dict[Trail, int] = field(default_factory=dict)
    advice: list[BankError] = field(default_factory=list)  # Grows as its texts are compiled.

    def place(self, trail: Trail, near: str = "") -> Place:
        """Where a value starts or, in a text of several lines, the line that holds `near`."""
        while trail and trail not in self.lines:
            trail = trail[:-1]
        start = self.lines.get(trail, 1)
        if near:
            rows = enumerate(self.text.splitlines()[start - 1 :], start)
            start = next((number for number, row in rows if near in row), start)
        return Place(self.file, start)

    def fault(self, trail: Trail, cause: str, near: str = "") -> BankError:
        return BankError(self.place(trail, near), cause)

    def advise(self, trail: Trail, cause: str, near: str = "") -> None:
        """Note, once, something that works but could be better."""
        if not any(note.cause == cause for note in self.advice):
            self.advice.append(self.fault(trail, cause, near))


def read_document(path: Path, until: frozenset[str] = frozenset()) -> Document:
    """Read a YAML file, or only as much as holds those top-level keys in `until` that it has."""
    document = Document(str(path), _read_text(path))
    name = " ".join([document.file, *sorted(until)])
    if parsed_cache and name in parsed_cache:
        document.content, document.lines = marshal.loads(parsed_cache[name])
        return document
    until = frozenset(key for key in until if re.search(rf"{key}['\"]?\s*:", document.text))
    events: Iterator[Any] = yaml.parse(document.text, LOADER)
    try:
        _Builder(document, events, until).build()
    except yaml.MarkedYAMLError as error:
        raise syntax_fault(document.file, document.text, error) from None
    if parsed_cache is not None:
        parsed_cache[name] = marshal.dumps((document.content, document.lines))
    return document


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BankError(Place(str(path)), f"can't be read: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise BankError(Place(str(path), 1), f"is too large: the limit is {MAX_FILE_BYTES:,} bytes")
    try:
        text = str(_Decoder(data).buffer)[:-1].removeprefix("\ufeff")
    except ReaderError as error:
        line = data[: error.position].count(b"\n") + 1
        raise BankError(
            Place(str(path), line), "the encoding is not UTF-8; save it as UTF-8"
        ) from None
    if control := Reader.NON_PRINTABLE.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise BankError(Place(str(path), line), f"delete the control character {control[0]!a}")
    return text


class _Decoder(Reader):
    """PyYAML's decoding alone. Its errors count bytes, but its other check counts characters."""

    def check_printable(self, data: str) -> None:
        pass


class _Builder:
    """Builds dicts, lists and texts from the parser's events, within the limits."""

    def __init__(self, document: Document, events: Iterator[Any], until: frozenset[str]) -> None:
        self._document = document
        self._events = events
        self._until = until
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._size = 0
        self._deepest = 0

    def build(self) -> None:
        next(self._events)
        if isinstance(next(self._events), yaml.StreamEndEvent):
            raise self._document.fault((), "the file is empty")
        self._document.content = self._value(next(self._events), ())
        if not self._until:
            next(self._events)
            if not isinstance(extra := next(self._events), yaml.StreamEndEvent):
                raise self._fault(extra, "a second `---` document starts here; use one file each")

    def _fault(self, event: Any, cause: str) -> BankError:
        return BankError(Place(self._document.file, _line(event)), cause)

    def _grow(self, event: Any, size: int, depth: int) -> None:
        self._size += size
        self._deepest = max(self._deepest, depth)
        if self._size > MAX_VALUES:
            raise self._fault(
                event, f"too many values, counting aliases: the limit is {MAX_VALUES:,}"
            )
        if depth > MAX_NESTING:
            raise self._fault(event, f"nested too deeply: the limit is {MAX_NESTING} levels")

    def _value(self, event: Any, trail: Trail) -> Any:
        self._document.lines.setdefault(trail, _line(event))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._fault(event, f"`*{event.anchor}` names no earlier anchor; {QUOTE_IT}")
            value, size, depth = self._anchors[event.anchor]
            self._grow(event, size, len(trail) + depth)
            return value
        if event.tag:
            raise self._fault(event, f"YAML tags (`!`) are not allowed; if it is text, {QUOTE_IT}")
        before, deepest_before = self._size, self._deepest
        self._deepest = 0
        self._grow(event, 1 + len(getattr(event, "value", "")) // 100, len(trail))
        if isinstance(event, yaml.ScalarEvent):
            value = self._text(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._list(trail, bool(event.flow_style))
        else:
            value = self._mapping(trail, event.flow_style)
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - before, self._deepest - len(trail)
        self._deepest = max(self._deepest, deepest_before)
        return value

    def _text(self, event: Any) -> str:
        source, start, end = self._document.text, event.start_mark.index, event.end_mark.index
        if not event.style and _COMMENT_BY_ACCIDENT.match(source, end):
            raise self._fault(event, f"YAML drops everything from ` #` as a comment; {QUOTE_IT}")
        if event.style == '"' and (latex := _LATEX_AS_ESCAPE.search(source, start, end)):
            raise self._fault(event, f"`{latex[0]}` would lose its first letter: {BACKSLASH}")
        return str(event.value)

    def _list(self, trail: Trail, inline: bool) -> list[Any]:
        items: list[Any] = []
        events: list[Any] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            item = self._value(event, (*trail, len(items)))
            events.append(event)
            if inline and isinstance(item, str) and items and _is_cut_short(items[-1]):
                quoted = f'"{item}"' if getattr(event, "style", None) else item
                items[-1] += f"{self._comma_before(event)}{quoted}"  # YAML split `between(1, 4)`.
            else:
                items.append(item)
        if inline and events:
            last: Any = event
            own_text = self._document.text[events[0].start_mark.index : last.end_mark.index]
            if _MAY_SPLIT_WRONGLY.search(own_text):
                self._check_commas(events)
        return items

    def _comma_before(self, event: Any) -> str:
        return "," if self._document.text[event.start_mark.index - 1] == "," else ", "

    def _check_commas(self, events: list[Any]) -> None:
        """Refuse a list in [brackets] that YAML has split inside a number or a quotation."""
        texts = [
            e.value if isinstance(e, yaml.ScalarEvent) and not e.style else "_" for e in events
        ]
        for event, text in zip(events, texts, strict=True):
            if _OPEN_QUOTE.search(text):
                cause = f"YAML splits `{text}` at its comma; use straight quotes, 'like these'"
                raise self._fault(event, cause)
        written = "".join(self._comma_before(e) + t for e, t in zip(events, texts, strict=True))
        try:
            check_commas(written.lstrip(", "))
        except FormulaError as error:
            raise self._fault(events[0], f"{error}; in quotes, a comma is kept") from None

    def _mapping(self, trail: Trail, inline: bool) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = self._key(event, mapping, trail)
            value = self._value(next(self._events), (*trail, key))
            if key == "<<" and not event.style:
                merged = self._merged(event, value) | merged
                continue
            if inline:
                self._check_whole(event, mapping, value)
            mapping[key] = value
            if not trail and self._until and self._until <= mapping.keys():
                break
        return merged | mapping

    def _key(self, event: Any, mapping: dict[str, Any], trail: Trail) -> str:
        if not isinstance(event, yaml.ScalarEvent):
            raise self._fault(event, f"a key must be plain text; if this is a value, {QUOTE_IT}")
        key = str(event.value)
        if not event.style:
            key = key.rstrip(ODD_SPACES)  # French puts one before a colon.
        if key.startswith("\xa0") and not event.style:
            raise self._fault(event, NO_BREAK_INDENT)
        if key in mapping:
            first = self._document.lines[(*trail, key)]
            in_list = trail and isinstance(trail[-1], int)
            mend = "start each item with `- `" if in_list else "keep one"
            raise self._fault(event, f"the key `{key}` is repeated from line {first}; {mend}")
        self._document.lines[(*trail, key)] = _line(event)
        return key

    def _merged(self, event: Any, value: Any) -> dict[str, Any]:
        """The keys that `<<` brings in. Of several mappings, the first has its way."""
        sources = value if isinstance(value, list) else [value]
        if not all(isinstance(source, dict) for source in sources):
            raise self._fault(
                event, "`<<` takes a mapping's alias, such as *name, or a list of them"
            )
        return {key: item for source in reversed(sources) for key, item in source.items()}

    def _check_whole(self, event: Any, earlier: dict[str, Any], value: Any) -> None:
        """Refuse a value in {braces} that YAML has split at a comma."""
        has_colon = self._document.text[event.end_mark.index :].lstrip().startswith(":")
        if _is_cut_short(value):
            key = event.value
        elif earlier and not has_colon:
            key, value = list(earlier.items())[-1]
        else:
            return
        if value:  # With none, this is a set such as {a, b}, which the schema explains better.
            cause = f"YAML splits `{value}` at its comma; quote it: {{{key}: '…'}}"
            raise self._fault(event, cause)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _is_cut_short(item: Any) -> bool:
    return isinstance(item, str) and item.count("(") > item.count(")")
