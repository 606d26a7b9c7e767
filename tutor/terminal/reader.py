"""Paging through what asks no question: a lesson, a replay, or the end of a session."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from tutor.study.records.events import Event, Said, Typed
from tutor.study.sessions.listening import Wish, request_in
from tutor.study.sessions.reference import Reference
from tutor.terminal.screen import PagedScreen, Screen, is_terminal

_ONLY_READING = (
    "No question is open. You can ask what a word means, or type example. "
    "Enter reads on, and q leaves."
)


def line_at_pager(wait: Callable[[], str]) -> str:
    """What is typed at the pager. `ok` and its like turn the page, as Enter does."""
    request = request_in(line := wait())
    return "" if request and request.wish is Wish.NEXT else line


def looked_up(line: str, reference: Reference) -> list[Event]:
    """The reply to a line typed while reading. Raises EOFError if it asks to leave."""
    request = request_in(line)
    if line.lower() == "q" or (request and request.wish is Wish.QUIT):
        raise EOFError
    return [Typed(line), *(reference.reply(line) or [Said(_ONLY_READING)])]


def read_through(events: Iterable[Event], reference: Reference) -> None:
    if not is_terminal():
        Screen().show(events)
        return
    from tutor.terminal.keyboard import Keyboard

    keyboard = Keyboard()

    def wait() -> None:
        while line := line_at_pager(keyboard.wait):
            screen.show_aside(looked_up(line, reference))

    screen = PagedScreen(wait)
    with suppress(EOFError):
        screen.show(events)
