"""A session's events, sorted by the question that each is about."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tutor.study.records.events import (
    Asked,
    Chose,
    Event,
    Explained,
    Found,
    Lost,
    Marked,
    Posed,
    Prompted,
    Said,
    Skipped,
    Started,
    Withdrawn,
    Worked,
)


def without_withdrawn(events: Sequence[Event]) -> Sequence[Event]:
    """The events that still count, with each `withdrawn` and `found` moved up to its answer.

    Either may come once the next question is open. A `withdrawn` takes the place of its answer,
    of the slip found in it and of any second go at it.
    """
    kept: list[Event] = []
    for event in events:
        if type(event) is Withdrawn:
            if (index := latest_answer(kept)) is not None:
                others = (e for e in kept[index:] if not isinstance(e, Marked | Found))
                kept[index:] = [event, *others]
        elif type(event) is Found:
            if (index := _latest_miss(kept, event.part)) is not None:
                kept.insert(index + 1, event)
        else:
            kept.append(event)
    return kept


def _first_goes(events: Sequence[Event]) -> Iterator[tuple[int, Marked]]:
    """Each first go at a part or step with its place, latest first, back to any damaged line."""
    for index in reversed(range(len(events))):
        match event := events[index]:
            case Marked(verdict="correct" | "wrong" | "close", repair=False):
                yield index, event
            case Lost():
                return


def latest_answer(events: Sequence[Event]) -> int | None:
    """Where the last first go at a part or step was marked; None if that is unknown."""
    return next((index for index, _ in _first_goes(events)), None)


def _latest_miss(events: Sequence[Event], part: int) -> int | None:
    for index, mark in _first_goes(events):
        if (mark.part, mark.step, mark.verdict) == (part, None, "wrong"):
            return index
    return None


def places_of(kinds: tuple[type, ...], events: Sequence[Event]) -> list[int]:
    """Where the events of these kinds are. `isinstance` is too slow for a whole history's."""
    types = [*map(type, events)]
    wanted = {kind for kind in set(types) if issubclass(kind, kinds)}
    return [index for index, kind in enumerate(types) if kind in wanted]


def by_question(events: Sequence[Event]) -> Iterator[tuple[Asked, Sequence[Event]]]:
    """Each question that was reached, with what followed. In an exam, that is its last answer."""
    kinds = set(map(type, events))
    events = without_withdrawn(events) if Withdrawn in kinds or Found in kinds else events
    if isinstance(events[0], Started) and events[0].mode == "exam":
        reached = {event.number for event in events if isinstance(event, Asked | Chose)}
        yield from (
            (p.asked, [p.prompted, mark or Skipped()])
            for p, mark in exam_marks(events)
            if p.asked.number in reached
        )
        return
    for start, end in pairwise([*places_of((Asked,), events), len(events)]):
        asked, following = events[start], events[start + 1 : end]
        assert isinstance(asked, Asked)
        yield asked, _its_own(following) if Lost in kinds else following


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
