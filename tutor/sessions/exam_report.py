"""An exam's report, computed from its events, so that one cut short has a report too."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from string import ascii_uppercase

from msgspec.structs import replace

from tutor.records.attempts import exam_marks
from tutor.records.events import (
    Asked,
    Chose,
    Event,
    Marked,
    Posed,
    Reviewed,
    Said,
    Section,
    Summarised,
)
from tutor.records.transcripts import Transcript
from tutor.sessions.messages import in_columns

_OUTCOMES = {"correct": "right", "wrong": "wrong", "again": "wrong", None: "not answered"}


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def _seconds_spent(events: Sequence[Event]) -> dict[int, float]:
    spent: dict[int, float] = defaultdict(float)
    open_now, since = 0, 0.0
    for event in events:
        spent[open_now] += max(0.0, event.at - since)
        since = event.at
        if isinstance(event, Asked):
            open_now = event.number
        elif isinstance(event, Chose):
            open_now = 0
    spent.pop(0, None)
    return spent


def report(events: Sequence[Event]) -> list[Event]:
    marks, spent = exam_marks(events), _seconds_spent(events)
    by_skill: dict[str, list[str]] = defaultdict(list)
    rows, reviews = [], list[Event]()
    for posed, mark in marks:
        asked, outcome = posed.asked, _OUTCOMES[mark.verdict if mark else None]
        by_skill[asked.skill_title].append(outcome)
        rows.append((str(asked.number), outcome, minutes(spent[asked.number]), asked.title))
        if outcome != "right":
            reviews += _review(posed, mark)
    sections = (
        Section("Each question, and its time", (in_columns(rows, "rlrl"),)),
        Section("By skill", tuple(f"{title}: {_score(own)}" for title, own in by_skill.items())),
    )
    score = _score([outcome for _, outcome, _, _ in rows])
    return [Summarised(f"{score}, in {minutes(sum(spent.values()))}", sections), *reviews]


def _score(outcomes: list[str]) -> str:
    return f"{outcomes.count('right')} of {len(outcomes)} right"


def _review(posed: Posed, mark: Marked | None) -> Iterator[Event]:
    lettered = {
        option: f"{letter}) {option.rstrip('.')}"
        for letter, option in zip(ascii_uppercase, posed.prompted.options, strict=False)
    }
    key = next((option for option, own in posed.marks.items() if own.verdict == "correct"), "")
    yield Reviewed(posed.asked)
    yield copy(posed.prompted)
    chose = "You didn't answer."
    if mark:
        why = mark.message if mark.mistakes else "That option stands for no particular mistake."
        chose = f"You chose {lettered.get(mark.typed)}. {why}"
    yield Said(f"{chose}\nThe answer is {lettered.get(key)}.")
    pointed = posed.workings.get(mark.typed) if mark else None
    steps = (
        replace(s, slip="the slip is here") if i == pointed else s
        for i, s in enumerate(posed.worked.steps)
    )
    yield replace(posed.worked, steps=tuple(steps))


def whole_session(transcript: Transcript) -> list[Event]:
    """Its events and, for an exam that was cut short, the report that it never got."""
    events = transcript.events
    if transcript.started.mode != "exam" or any(isinstance(e, Summarised) for e in events):
        return events
    notice = Said("This exam was cut short. Its answers so far are marked.")
    return [*events, notice, *report(events)]
