"""A session: what is sent to it, and what can be opened in it. Other modules draw it."""

from tutor.engine.content.blocks import Display, Equation, Inline, Paragraph
from tutor.engine.content.notation import maths_text
from tutor.engine.marking.grammar.working import as_one_line
from tutor.engine.questions.origins import figures_in
from tutor.engine.questions.question import Question
from tutor.render.html import ContentWriter
from tutor.render.html.events import spoken
from tutor.render.html.markup import Child, tag
from tutor.study.records.commands import Command, Do
from tutor.study.records.events import Event, Said, Started, Typed
from tutor.study.sessions.origins import pointed_at
from tutor.study.sessions.session import Session
from tutor.web import exam_view, practice_view
from tutor.web.controls import aside, changes, link, screen
from tutor.web.messages import Message, Refusal, View
from tutor.web.sittings import Sitting
from tutor.web.state import State

_QUOTED = 80  # Characters.


def view_of(sitting: Sitting) -> View:
    is_an_exam = any(isinstance(x, Started) and x.mode == "exam" for x in sitting.events[:2])
    view = exam_view.view_of(sitting) if is_an_exam else practice_view.view_of(sitting)
    view.path, view.turn = f"session/{sitting.name}", sitting.turn
    view.seconds_left = sitting.going.seconds_left() if sitting.going else None
    return view


def begin(state: State, session: Session, is_stored: bool = True) -> View:
    sitting = state.sittings.begin(session, is_stored)
    view = view_of(sitting)
    view.spoken = spoken(sitting.events)
    return view


def show(state: State, message: Message) -> View:
    if not (sitting := state.sittings.called(message.about)):
        return screen("That session isn't here", tag("p", link("Go to Home", "home")))
    if sitting.going and sitting.going.seconds_left() == 0:
        return _after(state, sitting, sitting.going.leave())
    return view_of(sitting)


def do_type(state: State, message: Message) -> View:
    return _send(state, message, Typed(as_one_line(message.text("line"))))


def do_command(state: State, message: Message) -> View:
    if (command := message.text("command")) not in list(Command):
        raise Refusal("That can't be done here.")
    return _send(state, message, Do(Command(command), message.text("about")))


def _send(state: State, message: Message, sent: Typed | Do) -> View:
    sitting = state.sittings.called(message.about)
    if not (sitting and sitting.going and sitting.turn == message.turn):
        view = show(state, message)
        cause = "had moved on in another tab" if sitting and sitting.going else "is over"
        view.notice = f"This session {cause}, so “{sent.line[:_QUOTED]}” wasn't sent."
        return view
    if sent.line == "" and not sitting.going.prompt.onward:
        return View()
    return _after(state, sitting, sitting.going.send(sent))


def _after(state: State, sitting: Sitting, events: list[Event]) -> View:
    view = view_of(state.sittings.note(sitting, events))
    view.spoken, view.is_taken = spoken(events), True
    return view


def do_preview(state: State, message: Message) -> View:
    """How the line in the box would be read. In an exam, the box is a calculator."""
    sitting = state.sittings.called(message.about)
    line = as_one_line(message.text("line"))
    if sum_ := message.text("sum").removeprefix("="):
        line = Do(Command.CALCULATE, sum_).line
    return changes(reading=_reading(sitting.going, line) if sitting and sitting.going else None)


def _reading(session: Session, line: str) -> Child:
    preview, equations = session.preview(line), session.typeset(line)
    match preview.sort:
        case "command":
            return tag("p", f"A request: {preview.text}")
        case "unreadable":
            return tag("p", "I can't read that as an answer yet.")
        case "working" if equations:
            return ContentWriter().blocks(Display(equations, "Reads as working"))
        case "working":
            return tag("p", "Reads as working.")
        case "answer" | "sum":
            lead = "Reads as " if preview.sort == "answer" else ""
            typeset = (Inline(equation.maths, is_displayed=True) for equation in equations)
            return ContentWriter().blocks(
                Paragraph((lead, *typeset, _value_after(equations, preview.text)))
            )
    return None


def _value_after(equations: tuple[Equation, ...], reading: str) -> str:
    """What a reading in plain text adds to the typeset line."""
    written = "".join(maths_text(equation.maths) for equation in equations)
    if not written or f"{reading} ".startswith(f"{written} "):
        return reading.removeprefix(written)
    return f" {reading}" if reading.startswith("≈") else f" = {reading}"


def do_term(state: State, message: Message) -> View:
    sitting = state.sittings.called(message.about)
    reference = sitting.session.reference if sitting and sitting.session else None
    return aside((reference or state.reference).meaning(message.text("term")))


def do_number(state: State, message: Message) -> View:
    sitting = state.sittings.called(message.about)
    session = sitting.session if sitting else None
    return origin_of(message.text("number"), session.worked if session else None)


def origin_of(printed: str, question: Question | None) -> View:
    """Where a number of a question's working came from."""
    number = next(figures_in(printed), None)
    found = pointed_at(number, question) if number and question else []
    return aside(found or [Said("I can't trace that number any further.")])
