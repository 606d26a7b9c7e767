"""What a session's events say about how each question went."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Literal, TypeAlias

from msgspec import Struct

from tutor.engine.marking.verdicts import Sort, Verdict
from tutor.study.records.events import (
    Asked,
    Chose,
    Event,
    ExamQuestion,
    Found,
    Marked,
    Skipped,
    Started,
    Withdrawn,
)

# The last three count neither way. `seen` is a right answer whose key had been shown before.
Outcome: TypeAlias = Literal["right", "helped", "missed", "skipped", "close", "withdrawn", "seen"]

CREDIT: dict[Outcome, float] = {"right": 1.0, "helped": 0.5, "missed": 0.0}
UNCOUNTED: tuple[Outcome, ...] = ("close", "withdrawn", "seen")
LOCATED = "a slip at one step"


class Attempt(Struct, array_like=True, gc=False):
    """How one question went."""

    at: float
    template: str
    skill: str
    skill_title: str
    fingerprint: str
    outcome: Outcome
    slips: tuple[dict[str, str], ...]  # For each diagnosed answer, the mistakes that it could be.
    exposes: tuple[str, ...]  # The mistakes that the parts answered would have shown.
    keys: tuple[str, ...] = ()
    withdrawn: int = 0  # Answers that were withdrawn, whatever came after them.
    traced: tuple[tuple[Sort, str], ...] = ()  # Other causes of its misses: each sort and name.
    repaired: bool = False  # Every missed part was put right before its key was shown.
    misdated: bool = False  # It was dated in the future, so when it happened is unknown.
    aliases: tuple[str, ...] = ()  # What else its question is known by.

    @property
    def mistakes(self) -> list[str]:
        return [mistake for slip in self.slips for mistake in slip]

    def note_seen(self) -> None:
        """Its key had been shown before, so a right answer shows nothing. A miss still does."""
        if self.outcome in ("right", "helped"):
            self.outcome, self.exposes = "seen", ()


def attempt_from(asked: Asked, events: Sequence[Event]) -> Attempt | None:
    """How one question went, from its standing events; None if it was left with nothing to note."""
    kinds = [*map(type, events)]
    marks = [event for event in events if type(event) is Marked and event.verdict != "again"]
    at, verdicts = asked.at, []
    exposes: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    is_helped = False
    for mark in marks:
        if not mark.repair:
            at, is_helped = mark.at or at, is_helped or mark.helped
            exposes += mark.exposes
            if mark.step is None:
                verdicts.append(mark.verdict)
                answers += (mark.answer,)
    if not (outcome := _outcome(verdicts, asked.parts, kinds, is_helped)):
        return None
    attempt = Attempt(
        at,
        asked.template,
        asked.skill,
        asked.skill_title,
        asked.fingerprint,
        outcome,
        (),
        () if outcome in UNCOUNTED else exposes,
        asked.keys or answers,
        kinds.count(Withdrawn),
    )
    if outcome != "right":
        _note_causes(attempt, marks, [event for event in events if type(event) is Found])
    if asked.seen:
        attempt.note_seen()
    return attempt


def _outcome(
    verdicts: Sequence[Verdict], parts: int, kinds: Sequence[type], is_helped: bool
) -> Outcome | None:
    if "wrong" in verdicts:
        return "missed"
    if len(verdicts) >= parts and "close" not in verdicts:
        return "helped" if is_helped else "right"
    if Skipped in kinds:
        return "skipped"
    if "close" in verdicts:
        return "close"
    return "withdrawn" if Withdrawn in kinds else None


def _note_causes(attempt: Attempt, marks: list[Marked], found: list[Found]) -> None:
    diagnosed: list[Marked | Found] = [mark for mark in marks if not mark.follows]
    for event in [*diagnosed, *found]:
        if event.sort != "known":
            attempt.traced += tuple((event.sort, name) for name in event.mistakes.values())
        elif event.mistakes and event.mistakes not in attempt.slips:
            attempt.slips += (event.mistakes,)
    named = {event.part for event in found if event.mistakes}
    if any(event.step is not None and event.part not in named for event in found):
        attempt.traced += (("arithmetic", LOCATED),)
    if mended := {mark.part for mark in marks if mark.repair and mark.verdict == "correct"}:
        missed = {mark.part for mark in marks if mark.verdict == "wrong" and mark.step is None}
        attempt.repaired = missed <= mended


def attempts_in(events: Sequence[Event]) -> list[Attempt]:
    """How each of a session's questions went, in the order that they were asked."""
    found = (attempt_from(asked, after) for asked, after in by_question(events))
    return [attempt for attempt in found if attempt]


def by_question(events: Sequence[Event]) -> Iterator[tuple[Asked, Sequence[Event]]]:
    """Each question that was reached, with its standing events. In an exam, its last answer."""
    if isinstance(events[0], Started) and events[0].mode == "exam":
        reached = {event.number for event in events if isinstance(event, Asked | Chose)}
        for posed, mark in exam_marks(events):
            if posed.asked.number in reached:
                yield posed.asked, [posed.prompted, mark or Skipped()]
        return
    threads: dict[int, list[Event]] = defaultdict(list)
    for question, run in groupby(events, attrgetter("question")):
        threads[question] += run
    for asked, *after in threads.values():
        if isinstance(asked, Asked):  # Otherwise they are about no question, or its line is lost.
            yield asked, still_standing(after)


def is_first_go(event: Event) -> bool:
    """Whether this is the mark that settles a part or a step."""
    return isinstance(event, Marked) and event.verdict != "again" and not event.repair


def still_standing(events: Sequence[Event]) -> Sequence[Event]:
    """A question's events, less each withdrawn answer and all that was made of it."""
    if Withdrawn not in map(type, events):
        return events
    kept: list[Event] = []
    for event in events:
        if isinstance(event, Withdrawn):
            kept = [earlier for earlier in kept if not _is_undone_by(event, earlier)]
        kept.append(event)
    return kept


def _is_undone_by(withdrawn: Withdrawn, earlier: Event) -> bool:
    if isinstance(earlier, Marked):
        return (earlier.part, earlier.step) == (withdrawn.part, withdrawn.step)
    return isinstance(earlier, Found) and earlier.part == withdrawn.part and withdrawn.step is None


def exam_marks(events: Sequence[Event]) -> list[tuple[ExamQuestion, Marked | None]]:
    """Each question of an exam, with the mark of the option chosen last; None if it was left."""
    chosen = {event.number: event.option for event in events if isinstance(event, Chose)}
    paper = (event for event in events if isinstance(event, ExamQuestion))
    return [(posed, posed.marks.get(chosen.get(posed.asked.number, ""))) for posed in paper]
