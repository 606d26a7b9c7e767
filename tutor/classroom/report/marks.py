"""A question's events as they would be today, for when its template or the tutor has changed."""

from collections.abc import Sequence

from msgspec.structs import replace

from tutor.bank.catalogue import Bank
from tutor.study.records.aliases import reads_as
from tutor.study.records.attempts import Attempt, attempt_from
from tutor.study.records.differences import Remark, Unworkable, as_asked_today, remarks
from tutor.study.records.events import Asked, Event, Marked
from tutor.study.sessions import messages

KEPT = "kept as recorded, since today's bank can't mark the same question"

_WORTH = {"wrong": -1, "close": 0, "correct": 1}


def as_marked_today(
    asked: Asked, after: Sequence[Event], bank: Bank, is_old: bool
) -> tuple[Sequence[Event], str]:
    """What followed a question, with today's marks, and any change to its outcome in words.

    `is_old` says that it comes from an earlier format of transcript.
    """
    try:
        question = as_asked_today(asked, bank)
    except Unworkable:
        return after, KEPT
    is_same = question.fingerprint == asked.fingerprint
    reads_the_same = reads_as(question, asked, after) if is_old else is_same
    answers = (x for x in remarks(question, after) if x.recorded.step is None)
    fresh = {id(answer.recorded): _fresh_mark(answer, reads_the_same) for answer in answers}
    today = [fresh.get(id(event)) or event for event in after]
    then, now = (_verdict(attempt_from(asked, events)) for events in (after, today))
    if now != then:
        return today, f"marked {then}, now {now}"
    return today, "" if all(fresh.values()) else KEPT


def _verdict(attempt: Attempt | None) -> str:
    verdicts = {"missed": "wrong", "close": "close"}
    return verdicts.get(attempt.outcome, "right") if attempt else "right"


def _fresh_mark(remark: Remark, reads_the_same: bool) -> Marked | None:
    """None where the recorded mark has to stand.

    A question that reads differently today may be another question, so it can't cost a mark.
    """
    recorded, part, result = remark
    if recorded.verdict == "again":
        return recorded
    if not part or not result or result.verdict == "again":
        return None
    if not reads_the_same and _WORTH[result.verdict] < _WORTH[recorded.verdict]:
        return None
    if not reads_the_same and result.verdict == "wrong":
        return recorded
    mark = messages.marked(recorded.part, part, recorded.typed, result)
    return replace(mark, helped=recorded.helped, at=recorded.at)
