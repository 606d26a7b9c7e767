"""Plain text laid out in lines of a given width."""

import re
import textwrap
from collections.abc import Sequence

from tutor.marking.grammar.options import letters

WIDTH = 79  # One short of the screen, since some terminals wrap a line that fills it.
_SHORT_OPTION = 16
# A sign stays with its numbers, and a prompt's precision stays whole.
_UNBROKEN = r" [<>≤≥] |(?<=[≈=]) |\([^()]{0,25}(decimal places|whole numbers?)\)$"
_GLUE = "\ue000"


def wrapped(text: str, width: int = WIDTH, first: str = "", rest: str | None = None) -> list[str]:
    """Wrap each paragraph. An indented line is a figure's, and is never broken."""
    rest = " " * len(first) if rest is None else rest
    lines: list[str] = []
    for paragraph in text.split("\n"):
        lead = rest if lines else first
        if paragraph.startswith(" ") or len(lead + paragraph) <= width:
            lines.append((lead + paragraph).rstrip())
            continue
        glued = re.sub(_UNBROKEN, lambda gap: gap[0].replace(" ", _GLUE), paragraph)
        rows = textwrap.wrap(
            glued, width, initial_indent=lead, subsequent_indent=rest, break_on_hyphens=False
        )
        lines += (row.replace(_GLUE, " ") for row in rows)
    return lines


def option_lines(options: Sequence[str], width: int = WIDTH) -> list[str]:
    marks = [f"  {letter}) " for letter in letters(tuple(options))] or ["  - "] * len(options)
    row = "  ".join(mark + text for mark, text in zip(marks, options, strict=True))
    if len(row) <= min(width, WIDTH) and max(map(len, options)) <= _SHORT_OPTION:
        return [row]
    return [
        line
        for mark, text in zip(marks, options, strict=True)
        for line in wrapped(text, width, mark)
    ]


def step_lines(
    number: int, say: str, body: Sequence[str], width: int = WIDTH, pointed: bool = False
) -> list[str]:
    """A numbered step: its sentence, then its arithmetic further in."""
    lines = wrapped(say, width, f"{'▸' if pointed else ' '}{number:<2} ")
    return lines + [row for line in body for row in wrapped(line, width, " " * 6, " " * 8)]
