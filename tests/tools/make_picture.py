"""Photographs a real session, on an 80×24 pseudo-terminal, as docs/session.svg.

Run from the checkout: python tests/tools/make_picture.py
"""

import io
import re
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.text import Text

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.pseudo_terminal import Terminal

with (
    tempfile.TemporaryDirectory() as home,
    Terminal("--skill", "weighted-gain", "--seed", 4, TUTOR_HOME=home) as terminal,
):
    terminal.see("Press Enter for more")
    part = terminal.question().parts[0]
    terminal.press("\r", "0 of 0 right")
    terminal.press(f"{part.answer}\r", "Press Enter for the next")
    terminal.press("\r", "Gini gain?")
    part = terminal.question().parts[0]
    terminal.press(f"{part.wrong_answers['raw-child-shares']}\r", "Press Enter for more")

console = Console(record=True, width=80, file=io.StringIO())
for row, shown in enumerate(terminal.screen.display):
    first = terminal.screen.buffer[row][0]  # The tutor gives each line one style.
    console.print(Text(shown.rstrip(), f"{'bold ' * first.bold}{first.fg}"))
picture = re.sub(r"\s*@font-face \{.*?\}", "", console.export_svg(title="tutor"), flags=re.S)
(Path(__file__).parents[2] / "docs" / "session.svg").write_text(picture, encoding="utf-8")
