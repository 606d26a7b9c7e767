"""A terminal tutor for working classification trees by hand."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tutor.bank.catalogue import Bank, load_bank
    from tutor.bank.template import Template
    from tutor.marking.marker import mark
    from tutor.marking.verdicts import Result
    from tutor.questions.question import Part, Question
    from tutor.templates.faults import BankError

__all__ = ["Bank", "BankError", "Part", "Question", "Result", "Template", "load_bank", "mark"]

# Imported on first use, so that `tutor --help` doesn't wait for SymPy.
_MODULES = {
    "Bank": "bank.catalogue",
    "BankError": "templates.faults",
    "Part": "questions.question",
    "Question": "questions.question",
    "Result": "marking.verdicts",
    "Template": "bank.template",
    "load_bank": "bank.catalogue",
    "mark": "marking.marker",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'tutor' has no attribute {name!r}")
    return getattr(import_module(f"tutor.{_MODULES[name]}"), name)
