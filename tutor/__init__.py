"""A tutor for working classification trees by hand."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tutor.bank.catalogue import Bank, load_bank
    from tutor.bank.template import Template
    from tutor.engine.marking.marker import mark
    from tutor.engine.marking.verdicts import Result
    from tutor.engine.questions.question import Part, Question
    from tutor.engine.templates.faults import BankError

__all__ = ["Bank", "BankError", "Part", "Question", "Result", "Template", "load_bank", "mark"]

# Imported on first use, so that `tutor --help` doesn't wait for SymPy.
_MODULES = {
    "Bank": "bank.catalogue",
    "BankError": "engine.templates.faults",
    "Part": "engine.questions.question",
    "Question": "engine.questions.question",
    "Result": "engine.marking.verdicts",
    "Template": "bank.template",
    "load_bank": "bank.catalogue",
    "mark": "engine.marking.marker",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'tutor' has no attribute {name!r}")
    return getattr(import_module(f"tutor.{_MODULES[name]}"), name)
