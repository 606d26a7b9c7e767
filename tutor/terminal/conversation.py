"""Runs a loop: every event goes to the disk first, and then to the screen."""

import signal
import sys
from collections.abc import Iterable
from contextlib import suppress

from tutor.export.lines import PROMPT, one_line
from tutor.marking.grammar.spelling import MAX_LINE
from tutor.records.events import Event, Paused, Said, Typed
from tutor.records.recorder import Recorder
from tutor.sessions.loop import Loop
from tutor.terminal.screen import PagedScreen, Screen, is_terminal


def run(loop: Loop, recorder: Recorder | None = None, notices: Iterable[str] = ()) -> None:
    place = _Terminal(loop) if is_terminal() else _Pipe(loop)

    def tell(events: list[Event]) -> None:
        trouble = recorder.write(events) if recorder else ""
        place.show([Said(trouble), *events] if trouble else events)

    try:
        events = loop.start()
        tell([events[0], *(Said(notice, at=events[0].at) for notice in notices), *events[1:]])
        while not loop.finished:
            tell(loop.reply(place.read()))
    except (EOFError, KeyboardInterrupt):
        with suppress(EOFError, KeyboardInterrupt):
            tell([] if loop.finished else loop.leave())


class _Pipe:
    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._screen = Screen()

    def show(self, events: list[Event]) -> None:
        self._screen.show(event for event in events if not isinstance(event, Typed | Paused))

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
    def __init__(self, loop: Loop) -> None:
        from tutor.terminal.keyboard import Keyboard

        self._loop = loop
        self._keyboard = Keyboard(loop.seconds_left)
        self._screen = PagedScreen(self._keyboard.wait)
        self._pause = ""
        if loop.seconds_left() is not None:
            # Between two prompts Ctrl-C is a signal, which must not hand a timed paper in.
            signal.signal(signal.SIGINT, signal.SIG_IGN)

    def show(self, events: list[Event]) -> None:
        self._pause = next((e.text for e in events if isinstance(e, Paused)), self._pause)
        self._screen.all_read()
        self._screen.show_with_reminders(
            event for event in events if not isinstance(event, Typed | Paused)
        )

    def read(self) -> str:
        loop = self._loop
        if loop.paused:
            print()
        prompt = f"{self._pause} " if loop.paused else PROMPT
        return self._keyboard.read(loop.status, loop.completions(), prompt)
