"""The parts that screens share. An attribute `data-…` tells the script what a control does."""

from collections.abc import Mapping, Sequence
from urllib.parse import quote

from tutor.render.html.events import EventWriter, spoken
from tutor.render.html.markup import Attribute, Child, Html, markup, tag
from tutor.study.records.events import Event
from tutor.web.messages import View


def screen(title: str, *opening: Child, path: str | None = None, **regions: Child) -> View:
    """A view under a heading. Each of its `regions` can be changed by itself."""
    heading = markup(tag("h1", title), opening)
    return View({"top": heading, **changes(**regions).regions}, str(title), path)


def changes(**regions: Child) -> View:
    return View({name: markup(content) for name, content in regions.items()})


def aside(events: Sequence[Event]) -> View:
    """A reply that opens beside the term or the number that was chosen."""
    return View(aside=markup(map(EventWriter().event, events)), spoken=spoken(events))


def link(label: Child, path: str, look: str = "") -> Html:
    return tag(f"a.{look}", label, href=f"#/{quote(path)}")


def field(label: Child, name: str, note: str = "", **attributes: Attribute) -> Html:
    """A box to type in, unless it is given another `type`."""
    box = tag("input", name=name, autocomplete="off", autocapitalize="off", **attributes)
    return tag("label.field", tag("span", label), box, tag("span.note", note) if note else None)


def tick(label: Child, name: str, **attributes: Attribute) -> Html:
    return tag("label.tick", tag("input", name=name, **{"type": "checkbox", **attributes}), label)


def menu(label: str, name: str, options: Mapping[str, str], chosen: str = "") -> Html:
    """`options` has the words for each value."""
    items = (tag("option", words, value=x, selected=x == chosen) for x, words in options.items())
    return tag("label.field", tag("span", label), tag("select", items, name=name))


def tile(title: Child, about: str) -> Child:
    """What a large link or button says."""
    return tag("strong", title), tag("span.note", about)


def problem(cause: Child) -> Html:
    return tag("p.verdict.again", cause)
