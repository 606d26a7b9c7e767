"""Reads transcripts of formats 1 and 2 into today's events. The files are never rewritten."""

from typing import Any

import msgspec

from tutor.study.records.events import Event, Marked
from tutor.study.records.old_content import upgraded

# Where content stood in an old event: each field, and what is inside it.
_CONTENT = "content"
_ASKED = {"text": _CONTENT}
_STEPS = {"lines": _CONTENT}
_WORKED = {"steps": _STEPS, "takeaway": _CONTENT}
_CONTENT_IN: dict[str, dict[str, Any]] = {
    "asked": _ASKED,
    "prompted": {"text": _CONTENT},
    "hinted": {"text": _CONTENT, "lines": _CONTENT},
    "worked": _WORKED,
    "taught": {"text": _CONTENT, "steps": _STEPS},
    "said": {"text": _CONTENT},
    "summarised": {"sections": {"items": _CONTENT}},
    "posed": {"asked": _ASKED, "prompted": {"text": _CONTENT}, "worked": _WORKED},
    "reviewed": {"asked": _ASKED},
}


def old_events(lines: bytes) -> list[Event]:
    """The events on some old lines, with their content in today's form. Raises ValueError."""
    records = msgspec.json.Decoder(dict[str, Any]).decode_lines(lines)
    try:
        records = [_with_new_content(x, _CONTENT_IN.get(x["event"], {})) for x in records]
    except (TypeError, LookupError) as error:
        raise ValueError("not an event") from error
    return msgspec.convert(records, list[Event])


def _with_new_content(stored: Any, layout: Any) -> Any:
    if layout == _CONTENT:
        return upgraded(stored)
    if isinstance(stored, list):
        return [_with_new_content(item, layout) for item in stored]
    inner = {
        name: _with_new_content(stored[name], layout[name]) for name in layout if name in stored
    }
    return stored | inner


def fill_in(events: list[Event], old_format: int) -> None:
    """Give an old session's events the fields that its format lacked."""
    if old_format == 1:
        for event in events:
            if isinstance(event, Marked) and event.verdict == "wrong" and not event.reveal:
                event.reveal = _reveal(event.answer.rstrip("."))


def _reveal(answer: str) -> str:
    """The sentence that gives a key. Format 1 kept only the key, and worded this from its look."""
    if answer.startswith("≈"):
        return f"The answer is about {answer.removeprefix('≈ ')}."
    is_phrase = " " in answer and "≈" not in answer
    return f"The answer is{':' if is_phrase else ''} {answer}."
