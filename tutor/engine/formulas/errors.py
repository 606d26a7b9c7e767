"""What can go wrong in a formula, in words that its writer can act on."""

from collections.abc import Iterable

from tutor.engine.formulas.words import nearest

_MOST_LISTED = 20


class FormulaError(ValueError):
    """A formula can't be read or has no value."""


class LimitError(FormulaError):
    """A formula asks for more than a stated limit allows."""


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is unknown, and offer the nearest known one or a short list of them."""
    names = sorted(known)
    message = f"unknown {what} `{name[:60]}`"
    if meant := nearest(name, names):
        return f"{message}; did you mean `{meant}`?"
    if 0 < len(names) <= _MOST_LISTED:
        return f"{message}; use one of: {', '.join(names)}"
    return message
