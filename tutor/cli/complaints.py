"""What a command says when it can't do as it was asked."""

import sys
from typing import NoReturn

from tutor.bank.catalogue import UnknownName
from tutor.engine.formulas.display import one_line
from tutor.engine.templates.faults import BankError


class Failure(ValueError):
    """A command can't be carried out. The message says why."""


class WrongCall(Failure):
    """The command line asks for something that doesn't exist."""


def complain(message: object) -> None:
    print(one_line(str(message)), file=sys.stderr)


def exit_with(error: Exception) -> NoReturn:
    """Name the error, and exit with 2 for a wrong call or 1 for anything else."""
    is_expected = isinstance(error, Failure | UnknownName | BankError | OSError)
    complain(error if is_expected else f"The tutor has a bug, which is worth reporting: {error!r}")
    sys.exit(2 if isinstance(error, WrongCall | UnknownName) else 1)
