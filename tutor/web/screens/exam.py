"""Setting a mock exam."""

from tutor.render.html.markup import tag
from tutor.render.html.offers import button
from tutor.study.sessions.exam import MINUTES_EACH
from tutor.web.controls import link, menu, screen, tick
from tutor.web.messages import Message, Refusal, View
from tutor.web.screens import session
from tutor.web.state import State

_LENGTHS = {str(n): f"{n} questions, in {n * MINUTES_EACH} minutes" for n in (5, 10, 20, 35)}


def show(state: State, message: Message) -> View:
    if path := _open_exam(state):
        return screen(
            "Mock exam",
            tag("p", "You have an exam open. Hand that in before you start another."),
            tag("div.offers", link("Back to your mock exam", path, "button.main")),
        )
    return screen(
        "Mock exam",
        tag("p", "Each question has five options. There is no help, and no mark, until the end."),
        tag("p", "The clock keeps running if you close the page, and you can come back to it."),
        menu("Length", "questions", _LENGTHS, "10"),
        tick("No clock", "untimed"),
        tag("div.offers", button("Start the exam", "start", "main")),
    )


def do_start(state: State, message: Message) -> View:
    if _open_exam(state):
        return show(state, message)
    if (questions := message.text("questions")) not in _LENGTHS:
        raise Refusal("Choose a length.")
    minutes = 0 if message.text("untimed") else None
    exam = state.study.exam(course=state.course, questions=int(questions), minutes=minutes)
    return session.begin(state, exam)


def _open_exam(state: State) -> str:
    """The path of an exam that is still being sat, if there is one."""
    return next((f"session/{path.stem}" for path in state.store.open_exams()), "")
