"""What a session's events say about how each question went."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from tutor.records.events import (
    Asked,
    Chose,
    Event,
    Explained,
    Hinted,
    Lost,
    Marked,
    Posed,
    Prompted,
    Said,
    Skipped,
    Started,
    Worked,
)

Outcome: TypeAlias = Literal["right", "helped", "missed", "skipped"]


@dataclass(slots=True)
class Attempt:
    at: float
    template: str
    skill: str
    skill_title: str
    fingerprint: str
    outcome: Outcome
    slips: tuple[dict[str, str], ...]  # For each diagnosed answer, the mistakes that it could be.
    exposes: tuple[str, ...]  # The mistakes that the parts answered would have shown.
    misdated: bool = False  # It is dated in the future, so when it happened is unknown.

    @property
    def mistakes(self) -> list[str]:
        return [mistake for slip in self.slips for mistake in slip]


def attempt_from(asked: Asked, events: Iterable[Event]) -> Attempt | None:
    """How one question went; None if it was left unfinished with nothing wrong."""
    right, missed, helped, skipped, at = 0, False, False, False, asked.at
    slips: tuple[dict[str, str], ...] = ()
    exposes: tuple[str, ...] = ()
    for event in events:
        if type(event) is Marked and event.verdict != "again":
            at, exposes = event.at or at, exposes + event.exposes
            if event.mistakes and not event.follows and event.mistakes not in slips:
                slips += (event.mistakes,)
            if event.step is None:
                right += event.verdict == "correct"
                missed |= event.verdict == "wrong"
        elif type(event) is Hinted:
            helped = True
        elif type(event) is Skipped:
            skipped = True
    if not (missed or skipped or right >= asked.parts):
        return None
    outcome: Outcome = (
        "missed" if missed else "skipped" if skipped else "helped" if helped else "right"
    )
    return Attempt(
        at,
        asked.template,
        asked.skill,
        asked.skill_title,
        asked.fingerprint,
        outcome,
        slips,
        exposes,
    )


def by_question(events: Sequence[Event]) -> Iterator[tuple[Asked, Sequence[Event]]]:
    """Each question that was reached, with what followed. In an exam, that is its last answer."""
    starts = [(index, event) for index, event in enumerate(events) if type(event) is Asked]
    if isinstance(events[0], Started) and events[0].mode == "exam":
        reached = {event.number for event in events if isinstance(event, Asked | Chose)}
        yield from (
            (p.asked, [p.prompted, mark or Skipped()])
            for p, mark in exam_marks(events)
            if p.asked.number in reached
        )
        return
    ends = [*(index for index, _ in starts[1:]), len(events)]
    for (start, asked), end in zip(starts, ends, strict=False):
        yield asked, _its_own(events[start + 1 : end])


def _its_own(events: Sequence[Event]) -> Sequence[Event]:
    """A question's events, without those of a next one whose `asked` line is lost."""
    if Lost not in map(type, events):
        return events
    for index, trio in enumerate(zip(events, events[1:], [*events[2:], None], strict=False), 1):
        match trio:
            # A question ends with its working, or when `topic` says so and prompts for another.
            case (Worked(), _, _) | (Said(), Lost(), Explained() | Prompted()):
                return events[:index]
    return events


def exam_marks(events: Sequence[Event]) -> list[tuple[Posed, Marked | None]]:
    chosen = {event.number: event.option for event in events if isinstance(event, Chose)}
    posed = (event for event in events if isinstance(event, Posed))
    return [(p, p.marks.get(chosen.get(p.asked.number, ""))) for p in posed]


def attempts_in(events: Sequence[Event]) -> list[Attempt]:
    found = (attempt_from(asked, after) for asked, after in by_question(events))
    return [attempt for attempt in found if attempt]
