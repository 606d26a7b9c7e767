"""The bank, as a command loads it."""

from collections.abc import Sequence
from pathlib import Path

from tutor.bank.catalogue import Bank, check_known, load_bank
from tutor.cli.complaints import complain


def checked_bank(folders: Sequence[Path], course: str | None = None) -> Bank:
    """The bank, once any of its files that can't be read have been named."""
    bank = load_bank(*folders)
    check_known("course", course, bank.courses)
    for fault in bank.faults:
        complain(fault)
    return bank
