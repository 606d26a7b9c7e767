"""Progress towards a course's goal, short enough for a learning platform to carry.

It holds the few answers that the goal rests on. On another device they join the history.
"""

import zlib
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import floor

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tutor.bank.catalogue import Bank
from tutor.study.learner.goals import Goal, course_goal
from tutor.study.learner.history import Learner
from tutor.study.records.attempts import Attempt, Outcome
from tutor.study.records.events import FORMAT, Started
from tutor.study.records.past import PastSession, past_session
from tutor.web.messages import PlatformReport

MAX_LENGTH = 4096  # SCORM 1.2's limit on `suspend_data`.

_NO_ATTEMPT = Attempt(0, "", "", "", "", "skipped", slips=(), exposes=())


class _Answer(Struct, array_like=True, frozen=True):
    session: int  # When that started. Times are in whole seconds.
    at: int
    template: str
    outcome: Outcome


def carried_sessions(carried: str, here: Sequence[PastSession], bank: Bank) -> list[PastSession]:
    """The answers that a platform holds, in their sessions. A session that is here knows better."""
    known = {floor(session.started.at) for session in here}
    attempts: dict[int, list[Attempt]] = defaultdict(list)
    for answer in _answers_in(carried):
        if answer.session not in known and (template := bank.template_once_called(answer.template)):
            attempt = replace(_NO_ATTEMPT, at=answer.at, outcome=answer.outcome)
            attempt.template, attempt.skill = template.id, template.skill
            attempts[answer.session].append(attempt)
    openings = {
        at: Started(FORMAT, "practice", course="", seed=0, text="", at=at) for at in attempts
    }
    return [replace(past_session([openings[at]]), attempts=own) for at, own in attempts.items()]


def report_on(sessions: Sequence[PastSession], bank: Bank, course: str) -> PlatformReport | None:
    """None if the course has nothing to ask. If the answers don't fit, the oldest are left out."""
    if not (goal := course_goal(bank, course)):
        return None
    learner = Learner(sessions, bank)
    needed = {id(attempt) for attempt in _attempts_behind(goal, learner)}
    answers = [
        _Answer(floor(session.started.at), floor(attempt.at), attempt.template, attempt.outcome)
        for session in sorted(sessions, key=lambda session: session.started.at)
        for attempt in session.attempts
        if id(attempt) in needed
    ]
    while len(carried := b64encode(zlib.compress(msgspec.json.encode(answers)))) > MAX_LENGTH:
        answers.pop(0)
    return PlatformReport(floor(round(100 * goal.share_reached(learner), 6)), carried.decode())


def _attempts_behind(goal: Goal, learner: Learner) -> Iterator[Attempt]:
    """Each target's latest right answers, and its latest answer of all."""
    for target in goal.targets:
        own = target.attempts_by(learner)
        right = [attempt for attempt in own if attempt.outcome == "right"]
        yield from right[-goal.right :] + own[-1:]


def _answers_in(carried: str) -> list[_Answer]:
    with suppress(ValueError, zlib.error):
        data = zlib.decompress(b64decode(carried[:MAX_LENGTH]))
        return msgspec.json.decode(data, type=list[_Answer])
    return []
