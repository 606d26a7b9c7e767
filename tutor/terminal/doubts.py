"""What a table leaves in doubt: asked about in a terminal, and listed anywhere else."""

import shlex
import sys
import textwrap
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tutor.engine.formulas.display import one_line
from tutor.engine.formulas.words import is_start_of
from tutor.homework.tables.doubts import Choice, Doubt
from tutor.homework.tables.options import TableOptions, settings_of
from tutor.render.text import plain
from tutor.render.text.cells import GLUE, wrapped
from tutor.render.text.events import GAP, Line, rendered
from tutor.study.records.commands import Command
from tutor.study.sessions.listening import request_in
from tutor.terminal.screen import PagedScreen, Screen

if TYPE_CHECKING:
    from tutor.terminal.keyboard import Keyboard

_MOST_LISTED = 4  # Choices with a line each. More share their lines.
_AGREEMENT = ("", "y", "yes", "ok")


def arguments_for(options: Any) -> Iterator[str]:
    """The command line that gives a dataclass of options."""
    for name, value in settings_of(options):
        flag = name.replace("_", "-")
        if isinstance(value, bool):
            yield f"--{flag}" if value else f"--no-{flag}"
        elif not isinstance(value, tuple):
            yield from (f"--{flag}", str(value))
        else:
            texts = list(map(str, value))
            for text in texts if "," in "".join(texts) else [",".join(texts)]:
                yield from (f"--{flag}", text)


class DoubtList:
    """Takes the likely answer to each doubt, so that one message can name them all."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._doubts: list[Doubt] = []

    def settled(self, doubts: Sequence[Doubt], options: TableOptions) -> TableOptions:
        self._doubts += doubts
        return sum((doubt.choices[0].options for doubt in doubts), options)

    def give_up(self) -> None:
        """The likely answers led to a fault, so there is no command to offer."""
        if self._doubts:
            print(*self._lines(), "", sep="\n", file=sys.stderr)

    def show(self, command: str) -> None:
        ending = ("", "Mend the file or, to go on with what is likely, run:", command)
        print(*self._lines(), *ending, sep="\n", file=sys.stderr)

    def _lines(self) -> Iterator[str]:
        count, width = len(self._doubts), Screen().width
        options_whole = textwrap.TextWrapper(
            width, "   ", "     ", break_long_words=False, break_on_hyphens=False
        )
        things = "one thing is" if count == 1 else f"{count} things are"
        yield one_line(f"{self._name}: {things} in doubt.")
        for number, (cause, (likely, *others)) in enumerate(self._doubts, 1):
            yield from ("", *wrapped(one_line(plain(cause)), width, f"{number}. ", "   "))
            lines = [f"Or: {_with_its_option(choice)}" for choice in others]
            if len(others) >= _MOST_LISTED:
                lines = [f"Or: {', '.join(choice.words for choice in others)}."]
            for line in (f"Likely: {_with_its_option(likely)}", *lines):
                yield from options_whole.wrap(one_line(line))


def _with_its_option(choice: Choice) -> str:
    return f"{choice.words} ({shlex.join(arguments_for(choice.options))})."


class DoubtPrompt:
    """Asks about each doubt. Raises EOFError if the learner leaves."""

    @cached_property
    def _keyboard(self) -> "Keyboard":
        from tutor.terminal.keyboard import Keyboard

        return Keyboard()

    def settled(self, doubts: Sequence[Doubt], options: TableOptions) -> TableOptions:
        for doubt in doubts:
            if not doubt.is_settled_by(options):
                options += self._answer(doubt).options
        return options

    def give_up(self) -> None:
        """Each doubt has been shown already."""

    def _answer(self, doubt: Doubt) -> Choice:
        screen, choices = PagedScreen(self._keyboard.wait), doubt.choices
        listed = list(map(Line, _numbered(choices, screen.width)))
        screen.draw([[GAP, *rendered(doubt.cause, screen.width, "bold"), *listed]])
        others = f"2 to {len(choices)}" if len(choices) > 2 else "2"
        how = (
            "Press Enter for 1"
            + (f", or type {others}" if choices[1:] else "")
            + ". To mend the file first, type q."
        )
        screen.draw([rendered(how, screen.width, "dim")])
        while True:
            line = self._keyboard.read(
                lambda _: "About your table", lambda: [choice.words for choice in choices]
            )
            if choice := _chosen(line, choices):
                return choice
            screen.all_read()
            screen.draw([rendered(f"That is none of these. {how}", screen.width, "yellow")])


def _numbered(choices: Sequence[Choice], width: int) -> list[str]:
    items = [one_line(f"{number}) {choice.words}") for number, choice in enumerate(choices, 1)]
    if len(items) > _MOST_LISTED:
        return wrapped("   ".join(item.replace(" ", GLUE) for item in items), width, "  ")
    return [line for item in items for line in wrapped(item, width, "  ", "     ")]


def _chosen(line: str, choices: Sequence[Choice]) -> Choice | None:
    """By its number, its words, or a start of them that only it has."""
    typed = line.strip().strip("().").casefold()
    by_number = {str(number): choice for number, choice in enumerate(choices, 1)}
    by_words = {choice.words.casefold(): choice for choice in choices}
    if choice := by_number.get(typed) or by_words.get(typed):
        return choice
    if typed in _AGREEMENT:
        return choices[0]
    if typed == "q" or ((request := request_in(line)) and request.command is Command.QUIT):
        raise EOFError
    begun = [choice for words, choice in by_words.items() if is_start_of(typed, words)]
    return begun[0] if len(begun) == 1 else None
