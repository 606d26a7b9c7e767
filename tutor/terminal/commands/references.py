"""`ID#SEED` on the command line."""

from tutor.bank.catalogue import Bank
from tutor.bank.folders import ENDINGS
from tutor.bank.template import Template
from tutor.terminal.commands.complaints import WrongCall, check_known


def split_reference(reference: str) -> tuple[str, int | None]:
    """The id, which may be a file's path, and any seed."""
    name, mark, digits = reference.rpartition("#")
    if not mark or reference.lower().endswith(ENDINGS):
        return reference, None
    if not (digits.isascii() and digits.isdigit() and len(digits) < 19):
        raise WrongCall(f"the seed after # must be a whole number, as in {name}#7")
    return name, int(digits)


def template_called(name: str, bank: Bank) -> Template:
    if name in bank.paths and name not in bank:
        raise next(fault for fault in bank.faults if fault.place.file == str(bank.paths[name]))
    check_known("template", name, bank)
    return bank[name]
