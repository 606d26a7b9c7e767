"""Photographs real sessions: docs/session.svg on an 80×24 pseudo-terminal, and docs/page.png.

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

from support.browsers import Tab, chromium, served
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


with tempfile.TemporaryDirectory() as home, served(home) as address, chromium() as browser:
    context = browser.new_context(viewport={"width": 800, "height": 1040}, device_scale_factor=1.25)
    tab = Tab(context, address, "home")
    tab.see("Skills")
    tab.start("gini-two-classes", 7)  # 16 and 9 policies.
    tab.type("0.2304", "The slip is here")
    tab.page.locator(".workings [data-number='0.36']").last.click()
    tab.see("0.36 is")
    tab.page.evaluate("scrollTo(0, 0)")
    tab.page.mouse.move(0, 0)
    tab.page.screenshot(path=Path(__file__).parents[2] / "docs" / "page.png")
