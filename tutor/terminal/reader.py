"""Paging through what asks no question: a lesson, a replay, or the end of a session."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from tutor.study.records.commands import Command, Mode, Offer
from tutor.study.records.events import Event, Said, Typed
from tutor.study.sessions.listening import request_in
from tutor.study.sessions.prompts import Prompt, Script, Stage
from tutor.study.sessions.reference import Reference
from tutor.study.sessions.session import ScriptedSession
from tutor.terminal.screen import PagedScreen, Screen, is_terminal

_WHILE_READING = (
    Offer(Command.EXAMPLE, "see one worked"),
    Offer(Command.QUIT, "leave"),
    Offer(Command.NEXT, "read on"),
)


class PagerSession(ScriptedSession):
    """Replies to lines typed at the pager, where only the commands of every session work."""

    mode = Mode.READING

    def __init__(self, reference: Reference) -> None:
        super().__init__(reference, time.time)
        self.start()

    def _script(self) -> Script[None]:
        while True:
            yield Prompt(Stage.OPEN, _WHILE_READING)
            yield Said("No question is open. You can ask what a word means.", _WHILE_READING)

    def reply_to(self, line: str) -> list[Event]:
        """The line, and the reply to it. Raises EOFError if it asks to leave."""
        events = self.send(Typed(spelt_out(line)))
        if self.finished:
            raise EOFError
        return events


def spelt_out(line: str) -> str:
    """A line typed at the pager, where `q` is short for quit."""
    return Command.QUIT.value if line.lower() == "q" else line


def line_at_pager(wait: Callable[[], str]) -> str:
    """What is typed at the pager. `ok` and its like turn the page, as Enter does."""
    request = request_in(line := wait())
    return "" if request and request.command is Command.NEXT else line


def read_through(events: Iterable[Event], reference: Reference) -> None:
    """Show events: in a terminal, a screenful at a time."""
    if not is_terminal():
        Screen().show(events)
        return
    from tutor.terminal.keyboard import Keyboard

    keyboard, reading = Keyboard(), PagerSession(reference)

    def wait() -> None:
        while line := line_at_pager(keyboard.wait):
            screen.show_aside(reading.reply_to(line))

    screen = PagedScreen(wait)
    with suppress(EOFError):
        screen.show(events)
