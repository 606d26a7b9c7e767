"""Builds HTML. Every string is text, and is escaped, unless this module made it."""

import html
from collections.abc import Iterable
from typing import TypeAlias

from tutor.engine.formulas.display import escape_controls

_VOID = ("br", "input")


class Html(str):
    """Markup that is safe to show."""


Child: TypeAlias = str | Iterable["Child"] | None
Attribute: TypeAlias = str | int | float | bool | None


def markup(*children: Child) -> Html:
    """Texts and markup, one after another."""
    return Html("".join(map(_markup_of, children)))


def tag(name: str, /, *children: Child, **attributes: Attribute) -> Html:
    """An element. Classes follow its name, and an attribute of None or False is left out.

    >>> tag("p.note", "1 < 2", aria_label='"less"', hidden=False)
    '<p class="note" aria-label="&quot;less&quot;">1 &lt; 2</p>'
    """
    name, *classes = name.split(".")
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else _escaped(str(value))}"'
        for key, value in {"class": " ".join(filter(None, classes)) or None, **attributes}.items()
        if value is not None and value is not False
    )
    closing = "" if name in _VOID else f"{markup(*children)}</{name}>"
    return Html(f"<{name}{written}>{closing}")


def _markup_of(child: Child) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Html) else _escaped(child)
    return "".join(map(_markup_of, child or ()))


def _escaped(text: str) -> str:
    return html.escape(escape_controls(text))
