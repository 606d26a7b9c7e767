"""What a command says when it can't do as it was asked."""

import sys
from collections.abc import Collection

from tutor.engine.formulas.errors import unknown
from tutor.render.text.events import one_line


class WrongCall(ValueError):
    """The command line asks for something that doesn't exist."""


def complain(message: object) -> None:
    print(one_line(str(message)), file=sys.stderr)


def check_known(what: str, name: str | None, names: Collection[str]) -> None:
    if name is not None and name not in names:
        raise WrongCall(unknown(what, name, names))
