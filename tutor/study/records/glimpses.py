"""The draws that a learner has had in front of them, and made no attempt of."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.study.records.events import Asked, Event, Hinted, Marked, Taught


@dataclass(slots=True)
class Glimpse:
    """A worked example, a question that was left, or one that only an exam's report showed."""

    at: float
    template: str
    fingerprint: str
    keys: tuple[str, ...]
    is_given_away: bool = True  # Its key was shown, or some of its working.
    misdated: bool = False


def glimpse_of(draw: Asked | Taught) -> Glimpse:
    return Glimpse(draw.at, draw.template, draw.fingerprint, draw.keys)


def left_unfinished(asked: Asked, events: Sequence[Event]) -> Glimpse:
    glimpse = glimpse_of(asked)
    glimpse.is_given_away = any(
        type(event) is Hinted or (type(event) is Marked and event.verdict != "again")
        for event in events
    )
    return glimpse
