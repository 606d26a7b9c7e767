"""The prompt: completion, history, the toolbar, and care with pasted text."""

import time
from collections.abc import Callable, Sequence

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.shortcuts import CompleteStyle

from tutor.marking.grammar.spelling import MAX_LINE
from tutor.terminal.drawing import PROMPT, one_line

_QUIET = 0.04  # Seconds without a key that mean a paste is over.


def _bindings() -> KeyBindings:
    bindings = KeyBindings()

    @bindings.add("c-c")
    def clear_line(event: KeyPressEvent) -> None:
        event.current_buffer.reset()

    @bindings.add(Keys.BracketedPaste)
    def paste_as_one_line(event: KeyPressEvent) -> None:
        lines = [line.strip() for line in event.data[: 2 * MAX_LINE].splitlines() if line.strip()]
        event.current_buffer.insert_text(" ⏎ ".join(lines))

    return bindings


class Keyboard:
    def __init__(self) -> None:
        self._answers = PromptSession[str](
            key_bindings=_bindings(),
            complete_style=CompleteStyle.READLINE_LIKE,
            complete_while_typing=False,
        )
        self._pauses = PromptSession[str](key_bindings=_bindings(), erase_when_done=True)

    def read(
        self,
        status: Callable[[str], str],
        completions: Sequence[str],
        seconds_left: Callable[[], float | None],
        prompt: str = PROMPT,
    ) -> str:
        """One line. Raises EOFError on Ctrl-D, or when no seconds are left."""
        session = self._answers

        def toolbar() -> str:
            if seconds_left() == 0 and session.app.future and not session.app.is_done:
                session.app.exit(exception=EOFError())
            return " " + one_line(status(session.default_buffer.text))

        return self._line(
            session,
            lambda: session.prompt(
                prompt,
                bottom_toolbar=toolbar,
                completer=WordCompleter(list(completions), ignore_case=True, sentence=True),
                refresh_interval=0 if seconds_left() is None else 0.5,
            ),
        )

    def wait(self, message: str = "-- Press Enter for more --") -> str:
        """A line that leaves no trace on the screen. Raises EOFError on Ctrl-D, q or quit."""
        line = self._line(self._pauses, lambda: self._pauses.prompt(f"{message} ")).strip().lower()
        if line in ("q", "quit"):
            raise EOFError
        return line

    @staticmethod
    def _line(session: PromptSession[str], ask: Callable[[], str]) -> str:
        # A terminal that doesn't mark pastes sends their later lines as typing. Drop whatever
        # follows the Enter at once, so that it can't answer a question that is not yet shown.
        with session.input.raw_mode():
            line = ask()
            clear_typeahead(session.input)
            time.sleep(_QUIET)
            while session.input.read_keys():
                time.sleep(_QUIET)
        return line
