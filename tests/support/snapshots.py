"""What is pinned of a template."""

import contextlib
import io

from tutor.cli.browsing import show_draw

SEED = 1


def snapshot(template):
    with contextlib.redirect_stdout(io.StringIO()) as shown:
        show_draw(template, SEED)
    return shown.getvalue()
