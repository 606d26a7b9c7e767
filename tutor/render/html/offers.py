"""How to take up an offer on a page: a button."""

import json
from collections import Counter
from collections.abc import Sequence

from tutor.engine.content.blocks import Table
from tutor.render.html import ContentWriter
from tutor.render.html.markup import Child, Html, tag
from tutor.study.records.commands import FEW_OFFERS, Command, Offer

_MOST_BUTTONS = 8
_NAMES: dict[str, str] = {  # By the line that a button sends.
    **{x: x.capitalize() for x in (Command.HINT, Command.SKIP, Command.EXAMPLE, Command.HELP)},
    Command.LEARN: "Lesson",
    Command.STEPS: "Step by step",
    Command.WHY: "Go over it",
    Command.UNDO: "That was a typo",
    Command.CALCULATE: "Calculator",
    Command.NEXT: "Go on",
    Command.QUIT: "Finish",
    "idk": "I didn't work it out",
}


def button(label: Child, action: str, look: str = "", /, **fields: str) -> Html:
    """A button that asks for an action, with these fields and those of the form that it is in."""
    return tag(f"button.{look}", label, data_action=action, data_fields=json.dumps(fields))


def name_of(line: str) -> str:
    """The page's words for a line that a button sends. Any other line stands as it is."""
    return _NAMES.get(line, line)


def offers_shown(offers: Sequence[Offer], are_live: bool) -> Child:
    """Buttons while they hold. A long list is of what can be typed, and a menu stays as one."""
    if are_live and len(offers) <= _MOST_BUTTONS:
        return offer_buttons(offers)
    rows = tuple((f"{x.taken.line} {x.takes}".strip(), _purpose(x)) for x in offers)
    if len(offers) <= FEW_OFFERS:
        return None
    return ContentWriter().blocks(
        ("You can type any of these.", Table(rows, "ll", has_row_names=True))
    )


def offer_buttons(offers: Sequence[Offer]) -> Html | None:
    """Each is labelled with what it is for, unless another is for the same."""
    purposes = Counter(map(_purpose, offers))
    buttons = [
        offer_button(x, _purpose(x) if purposes[_purpose(x)] == 1 else "")
        for x in offers
        if x.command is not Command.ADD_BANK  # A page has the bank that it was started with.
    ]
    return tag("div.offers", buttons) if buttons else None


def offer_button(offer: Offer, label: str = "", look: str = "") -> Html:
    """One that needs words of the learner's own starts their line for them."""
    label = _capitalised(label or name_of(offer.taken.line))
    command, about = offer.command, offer.about
    if offer.takes or offer.is_an_example:
        return tag("button", label, data_fill=offer.taken.line + (" " if offer.takes else ""))
    match command:
        case Command.PRACTISE:
            return button(label, "practise", look, skill=about)
        case Command.COURSE:
            return button(label, "course", look, course=about)
        case Command.ASK if about:  # By its title, since its number lasts only until the next.
            return button(label, "command", "link", command=command, about=offer.gives)
    return button(label, "command", look, command=command, about=about)


def _purpose(offer: Offer) -> str:
    return offer.does or offer.gives


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:] if text[:1].isascii() else text
