"""Each event as blocks of lines. A block is kept on one screen where it fits."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from tutor.formulas.display import harmless
from tutor.questions.layout import option_lines, step_lines, wrapped
from tutor.records import events as e

PROMPT = "> "


class Line(NamedTuple):
    text: str
    style: str = ""


Block: TypeAlias = list[Line]
GAP = Line("")


def one_line(text: str) -> str:
    return harmless(text).replace("\n", " ").expandtabs(4)


def _styled(lines: Sequence[str], style: str = "") -> Block:
    return [Line(harmless(line), style) for line in lines]


def paragraph(text: str, width: int, style: str = "") -> Block:
    return _styled(wrapped(harmless(text), width), style)


def _heading(lead: str, asked: e.Asked, width: int) -> Line:
    reference = one_line(f"{asked.template}#{asked.seed}")
    room = width - len(reference) - 2
    title, level = one_line(asked.title), f"level {asked.level}"
    choices = (f"{lead} · {title} · {level}", f"{lead} · {title}", f"{lead} · {level}")
    left = next((choice for choice in choices if len(choice) <= room), lead)
    return Line(f"{left:<{max(room, 0)}}  {reference}", "bold cyan")


def _verdict(mark: e.Marked, width: int) -> Block:
    if mark.verdict == "again":
        return paragraph(f"Not marked. {mark.message}", width, "yellow")
    answer = mark.answer.rstrip(".")
    if mark.verdict == "correct":
        return paragraph(f"Correct: {answer}. {mark.message}".strip(), width, "green")
    told = (
        "is about"
        if answer.startswith("≈")
        else "is:"
        if " " in answer and "≈" not in answer
        else "is"
    )
    return [
        *paragraph(f"Not quite. {mark.message}", width, "red"),
        *paragraph(f"The answer {told} {answer.removeprefix('≈ ')}.", width),
    ]


def _working(worked: e.Worked, width: int) -> Iterator[Block]:
    for number, step in enumerate(worked.steps, 1):
        lines = step_lines(number, step.say, step.lines, width, pointed=bool(step.slip))
        note = wrapped(f"◂ {step.slip}", width, " " * 6) if step.slip else []
        yield (
            [GAP] * (number == 1)
            + _styled(lines, "bold" if step.slip else "")
            + _styled(note, "red")
        )
    if worked.takeaway:
        yield [GAP, *paragraph(worked.takeaway, width)]


def _summary(summary: e.Summarised, width: int) -> Iterator[Block]:
    lines = [GAP, Line(f"Summary · {one_line(summary.headline)}", "bold cyan")]
    for section in summary.sections:
        lines.append(Line(f"  {one_line(section.heading)}", "bold"))
        for item in section.items:
            lead = " " * (4 + len(item) - len(item.lstrip()))
            lines += _styled(wrapped(one_line(item).lstrip(), width, lead, " " * 6))
    yield lines


def blocks(event: e.Event, width: int) -> Iterator[Block]:
    match event:
        case e.Started():
            yield paragraph(f"{event.label}\n{event.text}".strip(), width, "dim")
        case e.Asked():
            yield [
                GAP,
                _heading(f"Question {event.number}", event, width),
                GAP,
                *paragraph(event.text, width),
            ]
        case e.Reviewed(asked):
            yield [
                GAP,
                _heading(f"No. {asked.number}", asked, width),
                GAP,
                *paragraph(asked.text, width),
            ]
        case e.Explained(terms):
            for index, (term, means) in enumerate(terms.items()):
                text = one_line(
                    f"{term[:1].upper() * (len(term) > 1) or term[:1]}{term[1:]}: {means}"
                )
                yield [GAP] * (index == 0) + _styled(wrapped(text, width, "", "  "), "dim")
        case e.Prompted(text, options):
            yield [
                GAP,
                *paragraph(text, width, "bold"),
                *_styled(option_lines(options, width) if options else []),
            ]
        case e.Typed(line):
            yield [Line(PROMPT + one_line(line))]
        case e.Marked():
            yield [GAP] * (event.verdict != "again") + _verdict(event, width)
        case e.Hinted(text, lines):
            indented = [row for line in lines for row in wrapped(line, width, " " * 6, " " * 8)]
            yield [GAP, *paragraph(text, width), *_styled(indented)]
        case e.Worked():
            yield from _working(event, width)
        case e.Summarised():
            yield from _summary(event, width)
        case e.Said(text):
            yield [GAP, *paragraph(text, width)]
        case e.Lost(line):
            yield [GAP, *paragraph(f"(Line {line} of the transcript is damaged.)", width, "dim")]
        case e.Paused(text):
            yield [GAP, *paragraph(text, width, "dim")]
