"""Setting a mock exam."""

from tutor.render.html.markup import tag
from tutor.render.html.offers import button
from tutor.study.sessions.exam import MINUTES_EACH
from tutor.web.controls import menu, screen, tick
from tutor.web.messages import Message, Refusal, View
from tutor.web.screens import session
from tutor.web.state import State

_LENGTHS = {str(n): f"{n} questions, in {n * MINUTES_EACH} minutes" for n in (5, 10, 20, 35)}


def show(state: State, message: Message) -> View:
    return screen(
        "Mock exam",
        tag("p", "Each question has five options. There is no help, and no mark, until the end."),
        tag("p", "The clock keeps running if you close the page, and you can come back to it."),
        menu("Length", "questions", _LENGTHS, "10"),
        tick("No clock", "untimed"),
        tag("div.offers", button("Start the exam", "start", "main")),
    )


def do_start(state: State, message: Message) -> View:
    if (questions := message.text("questions")) not in _LENGTHS:
        raise Refusal("Choose a length.")
    minutes = 0 if message.text("untimed") else None
    exam = state.study.exam(course=state.course, questions=int(questions), minutes=minutes)
    return session.begin(state, exam)
