"""The command line. `arguments` declares it, and the other modules carry the commands out."""

import atexit
import gc
import io
import sys

from tutor.cli.arguments import app

_OBJECTS_BETWEEN_COLLECTIONS = 500_000


def main() -> None:
    # A launch makes a great many objects that last, and looking for garbage among them is wasted.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    for stream, encoding in (
        (sys.stdin, "utf-8-sig"),
        (sys.stdout, "utf-8"),
        (sys.stderr, "utf-8"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if stream.isatty() else encoding, errors="replace")
    carry_out(sys.argv[1:])


def carry_out(arguments: list[str]) -> None:
    """Carry out a command line, and exit. With no command, practice starts."""
    own_options = ("-h", "--help", "--version", "--install-completion", "--show-completion")
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in own_options):
        arguments = ["practice", *arguments]
    try:
        app(arguments, prog_name="tutor")
    except Exception as error:
        from tutor.cli.complaints import exit_with

        exit_with(error)
