"""What can go wrong in a formula, in words that its writer can act on."""

from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches

_MOST_LISTED = 20
_MUCH_ALIKE = 0.75


class FormulaError(ValueError):
    """A formula can't be read or has no value."""


class LimitError(FormulaError):
    """A formula asks for more than a stated limit allows."""


def misspelt(name: str, known: Iterable[str]) -> str:
    """The known name that this is a slip for, if any. `solution` is no slip for `question`."""
    typed, by_lower = name[:60].lower(), {other.lower(): other for other in sorted(known)}
    near = get_close_matches(typed, by_lower)
    return next((by_lower[other] for other in near if _is_slip(typed, other)), "")


def _is_slip(typed: str, meant: str) -> bool:
    """Much alike, begun alike or, as short words are never much alike, jumbled or a letter out."""
    if SequenceMatcher(None, meant, typed).ratio() >= _MUCH_ALIKE or meant.startswith(typed[:3]):
        return True
    if len(typed) != len(meant):
        return False
    differing = [a for a, b in zip(typed, meant, strict=True) if a != b]
    return sorted(typed) == sorted(meant) or len(differing) == 1


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is unknown, and offer the nearest known one or a short list of them."""
    names = sorted(known)
    message = f"unknown {what} `{name[:60]}`"
    if nearest := misspelt(name, names):
        return f"{message}; did you mean `{nearest}`?"
    if 0 < len(names) <= _MOST_LISTED:
        return f"{message}; use one of: {', '.join(names)}"
    return message
