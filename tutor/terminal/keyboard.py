"""The prompt: completion, history, the toolbar, and care with pasted text."""

import asyncio
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.renderer import CPR_Support
from prompt_toolkit.shortcuts import CompleteStyle
from prompt_toolkit.utils import is_dumb_terminal

from tutor.engine.formulas.display import one_line
from tutor.engine.marking.grammar.spelling import MAX_WORKING
from tutor.engine.marking.grammar.working import as_one_line
from tutor.render.text.events import PROMPT
from tutor.study.sessions.exam_report import minutes

_QUIET = 0.04  # Seconds without a key that mean a paste is over.
_TICK = 0.5


def _bindings() -> KeyBindings:
    bindings = KeyBindings()

    @bindings.add("c-c")
    def clear_line(event: KeyPressEvent) -> None:
        event.current_buffer.reset()

    @bindings.add(Keys.BracketedPaste)
    def paste_as_one_line(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text(as_one_line(event.data[: 2 * MAX_WORKING]))

    return bindings


class Keyboard:
    """Every read raises EOFError on Ctrl-D, or once `seconds_left` gives 0."""

    def __init__(self, seconds_left: Callable[[], float | None] = lambda: None) -> None:
        self._seconds_left = seconds_left
        self._answers = PromptSession[str](
            key_bindings=_bindings(),
            complete_style=CompleteStyle.READLINE_LIKE,
            complete_while_typing=False,
            enable_suspend=True,
        )
        self._pauses = PromptSession[str](
            key_bindings=_bindings(), erase_when_done=True, enable_suspend=True
        )
        for session in (self._answers, self._pauses):
            session.app.renderer.cpr_not_supported_callback = None  # Its warning is no use here.

    def read(
        self,
        status: Callable[[str], str],
        completions: Callable[[], list[str]],
        prompt: str = PROMPT,
        begun: str = "",
    ) -> str:
        """`begun` is on the line from the start, to be sent or changed."""
        session = self._answers
        session.bottom_toolbar = lambda: " " + one_line(status(session.default_buffer.text))
        session.completer = WordCompleter(completions, ignore_case=True, sentence=True)
        return self._line(
            session, lambda: prompt if self._has_toolbar else self._timed(prompt), begun
        )

    def wait(self, message: str = "-- Press Enter for more --") -> str:
        """A line that leaves no trace on the screen."""
        return self._line(self._pauses, lambda: self._timed(f"{message} ")).strip()

    @property
    def _has_toolbar(self) -> bool:
        """prompt_toolkit draws none unless the terminal reports where its cursor is."""
        reports = self._answers.app.renderer.cpr_support is not CPR_Support.NOT_SUPPORTED
        return not is_dumb_terminal() and (reports or sys.platform == "win32")

    def _timed(self, prompt: str) -> str:
        left = self._seconds_left()
        return prompt if left is None else f"{minutes(left)} left {prompt}"

    def _line(self, session: PromptSession[str], prompt: Callable[[], str], begun: str = "") -> str:
        # A terminal that doesn't mark pastes sends their later lines as typing. Drop whatever
        # follows the Enter at once, so that it can't answer a question that is not yet shown.
        with session.input.raw_mode():
            line = asyncio.run(self._before_time_is_up(session, prompt, begun))
            clear_typeahead(session.input)
            time.sleep(_QUIET)
            while session.input.read_keys():
                time.sleep(_QUIET)
        return line

    async def _before_time_is_up(
        self, session: PromptSession[str], prompt: Callable[[], str], begun: str
    ) -> str:
        clock = asyncio.create_task(self._run_clock())
        try:
            while True:
                with suppress(KeyboardInterrupt):  # A dumb terminal ignores our Ctrl-C binding.
                    return await session.prompt_async(prompt, default=begun)
        finally:
            clock.cancel()

    async def _run_clock(self) -> None:
        while (left := self._seconds_left()) is not None:
            await asyncio.sleep(min(_TICK, left + _QUIET))
            app = get_app()
            app.invalidate()
            if self._seconds_left() == 0 and app.is_running and not app.is_done:
                app.exit(exception=EOFError())
