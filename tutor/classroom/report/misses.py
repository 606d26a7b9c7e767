"""A student's wrong answers, each with what is known of its cause."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tutor.engine.content.blocks import Paragraph, Unbroken
from tutor.engine.content.texts import words_of
from tutor.engine.marking.kinds.choice import spelt_out
from tutor.study.records.attempts import is_first_go
from tutor.study.records.events import Asked, Event, Found, Marked, Prompted

# As in `slope-test-part-1-option-3`. Its name is only the option, such as “0.030”.
_A_WRONG_OPTION = re.compile(r"-part-\d+-option-\d+$")
_WHICH_PART = re.compile(r"^Part \d+ of \d+\. ")


class WrongAnswer(NamedTuple):
    """A first go at a part that was wrong, and not just through an earlier part."""

    template: str
    seed: int
    part: int  # From 0.
    prompt: str
    typed: str
    answer: str
    mistake: str  # Its name; empty if none was found.
    told: str  # What the student was told of that mistake.


def misses_in(asked: Asked, events: Sequence[Event], template: str) -> Iterator[WrongAnswer]:
    """Those of one question. `template` is the id that its template has today."""
    found = {x.part: x for x in events if isinstance(x, Found) and _is_a_mistake(x)}
    prompted = Prompted("")
    for event in events:
        if isinstance(event, Prompted):
            prompted = event
        if not (isinstance(event, Marked) and is_first_go(event) and event.verdict == "wrong"):
            continue
        if event.step is None and not event.follows:
            cause = event if _is_a_mistake(event) else found.get(event.part)
            yield WrongAnswer(
                template,
                asked.seed,
                event.part,
                _what_is_asked(prompted),
                spelt_out(event.typed, prompted.options),
                event.answer,
                name_of(cause.mistakes, template) if cause else "",
                event.message if cause is event else "",
            )


def name_of(mistakes: Mapping[str, str], template: str) -> str:
    """One name for the mistakes that an answer could be, from the name of each by its id."""
    names = {
        f"{name} in {template}" if _A_WRONG_OPTION.search(mistake) else name
        for mistake, name in mistakes.items()
    }
    return ", or ".join(sorted(names))


def _is_a_mistake(event: Marked | Found) -> bool:
    """Whether it names something to teach, which a slip in arithmetic is not."""
    return bool(event.mistakes) and event.sort != "arithmetic"


def _what_is_asked(prompted: Prompted) -> str:
    """A prompt, without its part's number or the precision that ends it."""
    match prompted.text:
        case (Paragraph((*runs, Unbroken())),):
            text = words_of(Paragraph(tuple(runs)))
        case other:
            text = words_of(other)
    return _WHICH_PART.sub("", text).strip()
