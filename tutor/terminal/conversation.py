"""Runs a loop: every event goes to the disk first, and then to the screen."""

import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from tutor.engine.marking.grammar.spelling import MAX_LINE
from tutor.render.text.events import PROMPT, one_line
from tutor.study.records.events import (
    Asked,
    Ended,
    Event,
    Paused,
    Prompted,
    Reviewed,
    Said,
    Typed,
    Worked,
)
from tutor.study.sessions.loop import Loop
from tutor.terminal.reader import line_at_pager, looked_up
from tutor.terminal.screen import PagedScreen, Screen, is_terminal


def run(loop: Loop, recorder: Any = None, notices: Iterable[str] = ()) -> None:  # BRIDGE
    if recorder:  # BRIDGE
        loop.record, loop.notices = recorder.write, [*map(Said, notices)]  # BRIDGE
    reply = loop.reply
    place = _Terminal(loop, reply) if is_terminal() else _Pipe(loop)
    try:
        place.show(loop.start())
        while not loop.finished:
            place.show(reply(place.read()))
    except (EOFError, KeyboardInterrupt):
        with suppress(EOFError, KeyboardInterrupt):
            place.show([] if loop.finished else loop.leave())


def _to_show(events: list[Event]) -> list[Event]:
    """A typed line is on the screen already, and a pause is the next prompt."""
    return [event for event in events if not isinstance(event, Typed | Paused)]


class _Pipe:
    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._screen = Screen()

    def show(self, events: list[Event]) -> None:
        self._screen.show(_to_show(events))

    def read(self) -> str:
        if self._loop.paused:
            return ""
        print(PROMPT, end="", flush=True)
        line = rest = sys.stdin.readline(2 * MAX_LINE) if sys.stdin else ""
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(100_000)
        print(one_line(line.rstrip("\r\n")[:MAX_LINE]))
        if not line:
            raise EOFError
        return line.rstrip("\r\n")


class _Terminal:
    """A line typed at the pager is replied to at once or, if it may be an answer, kept."""

    def __init__(self, loop: Loop, reply: Callable[[str], list[Event]]) -> None:
        from tutor.terminal.keyboard import Keyboard

        self._loop = loop
        self._reply = reply
        self._keyboard = Keyboard(loop.seconds_left)
        self._screen = PagedScreen(self._at_pager)
        self._pause = ""
        self._typed_ahead = ""
        self._to_follow: list[Event] = []  # Of a reply at the pager, what waits for the rest.
        self._is_overtaken = False  # The session has moved on, so the rest needs no pauses.
        if loop.leaving_is_final:
            # Between two prompts Ctrl-C is a signal, which must not hand a paper in.
            signal.signal(signal.SIGINT, signal.SIG_IGN)

    def show(self, events: list[Event]) -> None:
        self._note_pause(events)
        self._screen.all_read()
        self._screen.show_with_reminders(_to_show(events))
        while self._to_follow:
            events, self._to_follow = self._to_follow, []
            self._is_overtaken = False
            self._screen.all_read()
            self._screen.show_with_reminders(e for e in events if not isinstance(e, Paused))

    def _note_pause(self, events: list[Event]) -> None:
        self._pause = next((e.text for e in events if isinstance(e, Paused)), self._pause)

    def _at_pager(self) -> None:
        loop = self._loop
        while not self._is_overtaken and (line := line_at_pager(self._keyboard.wait)):
            if loop.finished:
                self._screen.show_aside(looked_up(line, loop.reference))
            elif loop.may_be_answer(line):
                instead = f", in place of “{self._typed_ahead}”" if self._typed_ahead else ""
                self._typed_ahead = line
                notice = (
                    f"“{line}” will be waiting at the prompt{instead}. Press Enter to get there."
                )
                self._screen.show_aside([Said(notice)])
            else:
                may_leave = line.lower() == "q" and not loop.leaving_is_final
                self._interrupt_with(self._reply("quit" if may_leave else line))

    def _interrupt_with(self, events: list[Event]) -> None:
        """Show a reply before the rest of the text, but for its prompt, which has to come last."""
        self._note_pause(events)
        prompts: list[Event] = [event for event in events if isinstance(event, Prompted)]
        # A question that comes with its prompt may not be the one that the rest is about.
        moves_on = Asked | Worked | Ended | Reviewed if prompts else Asked | Worked | Ended
        if any(isinstance(event, moves_on) for event in events):
            self._to_follow, self._is_overtaken = events, True
            return
        self._to_follow = prompts or self._to_follow
        self._screen.show_aside(e for e in events if not isinstance(e, Prompted | Paused))

    def read(self) -> str:
        loop = self._loop
        if loop.paused:
            print()
        prompt = f"{self._pause} " if loop.paused else PROMPT
        begun, self._typed_ahead = self._typed_ahead, ""
        return self._keyboard.read(loop.status, loop.completions(), prompt, begun)
