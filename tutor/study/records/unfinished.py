"""What is needed of an unfinished practice session's events, to take it up again."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.engine.content.texts import words_of
from tutor.study.records.events import Asked, Event, Marked, Prompted, Taught, Typed, Worked


class Latest(NamedTuple):
    asked: Asked
    earlier: list[Event]  # All that is about other questions, and any examples.
    since: list[Event]  # From `asked` on.


def around_the_latest(events: Sequence[Event]) -> Latest:
    place, asked = [x for x in enumerate(events) if isinstance(x[1], Asked)][-1]
    assert isinstance(asked, Asked)
    earlier = [x for x in events if x.question != asked.question or isinstance(x, Taught)]
    return Latest(asked, earlier, list(events[place:]))


def lines_typed(since: Sequence[Event]) -> list[Typed]:
    """The lines sent to the first event's question, less any about the question before it."""
    pairs = zip(since, [*since[1:], since[-1]], strict=True)
    own = since[0].question
    return [x for x, reply in pairs if isinstance(x, Typed) and x.question == reply.question == own]


def outline(events: Sequence[Event]) -> list[object]:
    """What the latest question asked, how it was marked, and where that left it."""
    asked, _, since = around_the_latest(events)
    own = [x for x in since if x.question == asked.question]
    marks = [(x.part, x.step, x.verdict, x.helped) for x in own if isinstance(x, Marked)]
    last_prompt = [(words_of(x.text), x.options) for x in own if isinstance(x, Prompted)][-1:]
    is_over = any(isinstance(x, Worked) for x in own)
    in_view = [x.question for x in since if x.question][-1]
    return [asked.fingerprint, marks, last_prompt, is_over, in_view]
