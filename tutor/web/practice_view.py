"""Draws practice: one question, what has been said of it, and one box to type in."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from tutor.render.html import ContentWriter
from tutor.render.html.events import EventWriter
from tutor.render.html.markup import Child, Html, tag
from tutor.render.html.offers import button, offer_button
from tutor.study.records import events as e
from tutor.study.records.commands import FEW_OFFERS, Command, Offer
from tutor.study.sessions.prompts import Prompt, Stage
from tutor.study.sessions.session import Session
from tutor.web.controls import changes, link
from tutor.web.messages import View
from tutor.web.sittings import Sitting

_YES_OR_NO = (Offer(Command.ANSWER, about="yes"), Offer(Command.ANSWER, about="no"))
_NO_WAY_BACK = "This session can't be taken up again. Every answer that you gave is saved."
_HALF = "After a hint, a step or a correction, a right answer counts for half."


class _Shown(NamedTuple):
    """The events that are on the screen."""

    lead: list[e.Event]  # What was said just before the question.
    asked: e.Asked | None
    extras: list[e.Event]  # Remarks and meanings that came with it, which go under the box.
    talk: list[e.Event]


def _shown(events: list[e.Event]) -> _Shown:
    """The latest question with all that followed or, if the learner has left, only the summary."""
    last_reply = events[_last(e.Typed, events) + 1 :]
    kinds = set(map(type, last_reply))
    if {e.Ended, e.Summarised} <= kinds and e.Worked not in kinds:
        return _Shown([], None, [], last_reply)
    questions = [event for event in events if isinstance(event, e.Asked)]
    if not questions:
        return _Shown([], None, [], events)
    place = _last(e.Asked, events)
    before, after = events[:place], events[place + 1 :]
    lead = before[max(_last(e.Typed, before), _last(e.Paused, before)) + 1 :]
    opening = list(takewhile(lambda event: not isinstance(event, e.Prompted), after))
    extras: list[e.Event] = [x for x in opening if isinstance(x, e.Said | e.Explained)]
    return _Shown(lead, questions[-1], extras, [event for event in after if event not in extras])


def _last(kind: type, events: Sequence[e.Event]) -> int:
    """The place of the last event of a kind; -1 if there is none."""
    return next((i for i in reversed(range(len(events))) if type(events[i]) is kind), -1)


def view_of(sitting: Sitting) -> View:
    lead, asked, extras, talk = _shown(sitting.events)
    session, going = sitting.session, sitting.going
    content = ContentWriter(session.terms_in) if session else ContentWriter()
    worked = session.worked if session else None
    writer = EventWriter(
        content, bool(going), opens_numbers=bool(worked and worked.parts[0].evidence)
    )
    title = f"Question {asked.number}" if asked else "Your session"
    is_untouched = e.Typed not in map(type, talk)
    is_pinned = bool(going and going.prompt.part) and not is_untouched
    view = changes(
        top=(
            _bar(going, sitting.events),
            EventWriter(is_live=bool(going)).events(lead) if is_untouched else None,
        ),
        question=_question(asked, writer, is_pinned) or tag("h1", title),
        talk=_talk(talk, writer, going),
        line=_box(going.prompt, asked.fingerprint if asked else sitting.name) if going else None,
        reading=None,
        moves=_moves(going.prompt, talk) if going else _ways_out(sitting.events),
        extras=writer.events(extras) if is_untouched else None,
    )
    view.title = title
    return view


def _bar(session: Session | None, events: Sequence[e.Event]) -> Child:
    if not session:
        return None
    greeting = next((x.text for x in events[:2] if isinstance(x, e.Started)), "")
    standing = " · ".join(session.standing) if e.Worked in map(type, events) else greeting
    finish = button("Finish", "command", "link", command=Command.FINISH)
    return tag("div.bar", tag("span.note", standing), finish)


def _question(asked: e.Asked | None, writer: EventWriter, is_pinned: bool) -> Child:
    """It stays in view while it is talked about and still open, as in the search for a slip."""
    return (
        tag("div.pinned" if is_pinned else "div", writer.question(asked, "h1")) if asked else None
    )


def _talk(talk: list[e.Event], writer: EventWriter, session: Session | None) -> Iterator[Child]:
    """Only the latest reply, and the prompt that is waiting, have buttons."""
    latest, waiting = max(0, _last(e.Typed, talk)), _last(e.Prompted, talk)
    earlier = EventWriter(writer.content, False, writer.opens_numbers)
    prompt = session.prompt if session else None

    def written(start: int, end: int, by: EventWriter) -> Child:
        if not (prompt and prompt.part and start <= waiting < end):
            return by.events(talk[start:end])
        prompted = talk[waiting]
        assert isinstance(prompted, e.Prompted)
        asking = writer.prompt(prompted, is_open=prompted.options == prompt.options)
        return by.events(talk[start:waiting]), asking, by.events(talk[waiting + 1 : end])

    yield written(0, latest, earlier)
    yield tag("div", written(latest, len(talk), writer), data_new=e.Typed in map(type, talk))
    if prompt and prompt.stage is Stage.PAUSE and (onward := prompt.onward):
        yield tag("div.offers.onward", offer_button(onward, f"On to {onward.gives}", "main"))


def _box(prompt: Prompt, question: str) -> Html:
    """It is the same throughout a question, so that it keeps its focus and its draft."""
    wanted = "Your answer, your working, or a question"
    if prompt.stage is Stage.PAUSE:
        wanted = "Ask a question, or press Enter to go on"
    box = tag(
        "textarea",
        name="line",
        rows=1,
        aria_label=wanted,
        placeholder=wanted,
        aria_describedby="reading",
        autocapitalize="off",
        autocorrect="off",
        spellcheck="false",
        enterkeyhint="send",
        data_enter="type",
        data_live="preview",
        data_focus=True,
        data_draft=f"{question} {prompt.stage is Stage.PAUSE}",
    )
    look = "" if prompt.stage is Stage.PAUSE or prompt.options else "main"
    return tag("div.line", box, button("Send", "type", look))


def _moves(prompt: Prompt, talk: list[e.Event]) -> Child:
    """The prompt's offers, less those that have a button above."""
    reply = talk[_last(e.Typed, talk) + 1 :]
    remarks = [x for x in reply if isinstance(x, e.Said) and len(x.offers) <= FEW_OFFERS]
    prompts = [event for event in talk if isinstance(event, e.Prompted)]
    above = {x.taken for remark in remarks for x in remark.offers}
    above |= {x.taken for waiting in prompts[-1:] if prompt.part for x in waiting.offers}
    above |= {x.taken for x in prompt.offers[:1] if prompt.stage is Stage.PAUSE}
    offers = [*(_YES_OR_NO if prompt.takes_yes else ()), *prompt.offers]
    buttons = [
        offer_button(x, x.does if x.command is Command.NEXT else "", "quiet")
        for x in offers
        if x.taken not in above
    ]
    has_hints = any(offer.command is Command.HINT for offer in offers)
    return tag("div.offers", buttons), tag("p.note", _HALF) if has_hints else None


def _ways_out(events: Sequence[e.Event]) -> Child:
    ways = button("Practise", "practise", "main"), link("Home", "home", "button")
    cause = None if isinstance(events[-1], e.Ended) else tag("p", _NO_WAY_BACK)
    return cause, tag("div.offers", ways)
