"""Reads transcripts of formats 1 and 2 into today's events. The files are never rewritten."""

from collections.abc import Sequence
from typing import Any

import msgspec

from tutor.study.records.attempts import is_first_go
from tutor.study.records.events import (
    ABOUT_NO_QUESTION,
    Asked,
    Chose,
    Event,
    ExamQuestion,
    Explained,
    Found,
    Hinted,
    Lost,
    Marked,
    Prompted,
    Reviewed,
    Said,
    Withdrawn,
    Worked,
)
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


def fill_in(events: list[Event], old_format: int, is_exam: bool) -> None:
    """Give an old session's events the fields that its format lacked."""
    if is_exam:
        _number_an_exam(events)
    else:
        _number_practice(events)
        _trace_back_to_answers(events)
    hinted = {event.question for event in events if isinstance(event, Hinted)}
    for mark in (event for event in events if isinstance(event, Marked)):
        mark.helped = mark.helped or mark.question in hinted  # Once, only the hint showed it.
        if old_format == 1 and mark.verdict == "wrong" and not mark.reveal:
            mark.reveal = _reveal(mark.answer.rstrip("."))


def _number_an_exam(events: Sequence[Event]) -> None:
    """Give each event the number of the question that was named last."""
    in_view = 0
    for event in events:
        if isinstance(event, Asked | Chose):
            in_view = event.number
        elif isinstance(event, ExamQuestion | Reviewed):
            in_view = event.asked.number
        if not isinstance(event, ABOUT_NO_QUESTION):
            event.question = in_view


def _number_practice(events: Sequence[Event]) -> None:
    """Give each event the number of the latest question, unless a newer one's line may be lost."""
    asked = in_view = 0
    is_worked = False
    for index, event in enumerate(events):
        if isinstance(event, Asked):
            asked += 1
            in_view, is_worked = asked, False
        elif isinstance(event, Worked):
            is_worked = True
        elif isinstance(event, Lost) and (is_worked or _is_a_change(events[index - 1 : index + 2])):
            in_view = 0
        if not isinstance(event, ABOUT_NO_QUESTION):
            event.question = in_view


def _is_a_change(around_the_loss: Sequence[Event]) -> bool:
    """Whether these look like a change of topic: a remark, a lost question, and its prompt."""
    match around_the_loss:
        case [Said(), Lost(), Explained() | Prompted()]:
            return True
    return False


def _trace_back_to_answers(events: Sequence[Event]) -> None:
    """Tie each `withdrawn` and `found` to its answer, which may be in the question before."""
    answers: list[Marked] = []  # Those that stand, back to any damaged line.
    for event in events:
        match event:
            case Marked() if is_first_go(event):
                answers.append(event)
            case Lost():
                answers.clear()
            case Withdrawn() if answers:
                mark = answers.pop()
                event.question, event.part, event.step = mark.question, mark.part, mark.step
            case Withdrawn():
                event.question = 0
            case Found(part):
                misses = (
                    a for a in answers if (a.part, a.step, a.verdict) == (part, None, "wrong")
                )
                event.question = max((miss.question for miss in misses), default=0)


def _reveal(answer: str) -> str:
    """The sentence that gives a key. Format 1 kept only the key, and worded this from its look."""
    if answer.startswith("≈"):
        return f"The answer is about {answer.removeprefix('≈ ')}."
    is_phrase = " " in answer and "≈" not in answer
    return f"The answer is{':' if is_phrase else ''} {answer}."
