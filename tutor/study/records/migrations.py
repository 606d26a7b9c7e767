"""Reads transcripts of formats 1 and 2 into today's events. The files are never rewritten.

Those formats lacked some fields, and kept some figures as grids of characters.
"""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from tutor.engine.content.blocks import Axis, Block, Plot, Series, Tick
from tutor.engine.content.figures import (
    category_axis,
    curves_plot,
    estimates_plot,
    grid_regions,
    grid_shading,
    whole_axis,
)
from tutor.engine.formulas.errors import LimitError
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
        return _upgraded(stored)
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


class _OldFigure(Struct, tag_field="kind"):
    pass


class _Partition(_OldFigure, tag="partition"):
    grid: list[list[str]]
    axes: tuple[str, str] = ("", "")
    ticks: list[str] = []
    is_small: bool = False

    def today(self) -> Block:
        ticks = tuple(Tick(at, label) for at, label in enumerate(self.ticks))
        across, up = (Axis(0, len(self.grid), name=name, ticks=ticks) for name in self.axes)
        return grid_regions(self.grid, across, up, self.is_small)


class _Shading(_OldFigure, tag="shading"):
    rows: list[str]

    def today(self) -> Block:
        return grid_shading([[cell == "1" for cell in row] for row in self.rows], cell_height=2)


class _Curve(Struct):
    mark: str
    heights: list[float]


class _CurvePlot(_OldFigure, tag="curveplot"):
    axis: str
    curves: list[_Curve]

    def today(self) -> Block:
        return curves_plot(self.axis, [(curve.mark, curve.heights) for curve in self.curves])


class _PointPlot(_OldFigure, tag="pointplot"):
    axis: str
    categories: list[str]
    values: list[int]
    spread: int = 0
    others: list[int] = []

    def today(self) -> Block:
        across = category_axis(self.axis, self.categories)
        return estimates_plot(across, self.values, self.spread, self.others)


class _MarkPlot(_OldFigure, tag="markplot"):
    axes: tuple[str, str]
    rows: list[str]
    categories: list[str] = []
    lowest: int = 0

    def today(self) -> Block:
        """It didn't say which curves meet at a `*`, so those points are a series of their own."""
        points: dict[str, list[tuple[float, float]]] = {}
        for y, row in enumerate(reversed(self.rows), self.lowest):
            for x, mark in enumerate(row):
                points.setdefault(mark, []).append((x, y))
        series = tuple(Series(mark, tuple(own)) for mark, own in points.items() if mark not in " ·")
        (across, up), highest = self.axes, self.lowest + len(self.rows) - 1
        if self.categories:
            scale = whole_axis([self.lowest, highest])
            return Plot(category_axis(across, self.categories), scale, series)
        width = len(self.rows[0])
        return Plot(Axis(0, width - 1, name=across), Axis(self.lowest, highest, name=up), series)


def _upgraded(content: Any) -> Any:
    """Today's JSON for an old string or list of blocks, as decoded from a transcript.

    The file may be damaged. What isn't understood is returned as it is, or raises ValueError,
    TypeError or LookupError: either way its line is reported as damaged.
    """
    match content:
        case list():
            return list(map(_upgraded, content))
        case {"kind": "indented", "blocks": blocks}:
            return {**content, "blocks": _upgraded(blocks)}
        case {"kind": "beside", "figures": figures}:
            return {**content, "figures": _upgraded(figures)}
        case {"kind": "partition" | "shading" | "curveplot" | "pointplot" | "markplot"}:
            old = msgspec.convert(
                content, _Partition | _Shading | _CurvePlot | _PointPlot | _MarkPlot
            )
            try:
                return msgspec.to_builtins(old.today())
            except (LimitError, ArithmeticError) as error:
                raise ValueError(str(error)) from None
    return content
