"""Progress towards a course's goal, short enough for a learning platform to carry.

It holds the few answers that the goal rests on. On another device they join the history.
"""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import floor
from typing import TypeAlias

import msgspec

from tutor.bank.catalogue import Bank
from tutor.study.learner.goals import Goal, course_goal
from tutor.study.learner.history import Learner
from tutor.study.records.attempts import Attempt, Outcome
from tutor.study.records.events import FORMAT, Started
from tutor.study.records.past import PastSession
from tutor.web.messages import PlatformReport

MAX_LENGTH = 4096  # SCORM 1.2's limit on `suspend_data`.

_Answer: TypeAlias = tuple[int, str, Outcome]  # When, in whole seconds, and to which template.


def carried_session(carried: str, here: Sequence[PastSession], bank: Bank) -> PastSession:
    """The answers that a platform holds, less those that these sessions have."""
    known = {(floor(a.at), a.outcome) for session in here for a in session.attempts}
    attempts = [
        Attempt(at, template.id, template.skill, "", "", outcome, (), ())
        for at, name, outcome in _answers_in(carried)
        if (template := bank.template_once_called(name)) and (at, outcome) not in known
    ]
    return PastSession(Started(FORMAT, "practice", "", 0, ""), 0, attempts, [], [], None, None)


def report_on(learner: Learner, bank: Bank, course: str) -> PlatformReport | None:
    """If the answers don't all fit, the oldest are left out."""
    if not (goal := course_goal(bank, course)):
        return None
    answers = sorted(set(_answers_behind(goal, learner)))
    while len(carried := b64encode(zlib.compress(msgspec.json.encode(answers)))) > MAX_LENGTH:
        answers.pop(0)
    return PlatformReport(floor(round(100 * goal.share_reached(learner), 6)), carried.decode())


def _answers_behind(goal: Goal, learner: Learner) -> Iterator[_Answer]:
    """Each target's latest right answers, and its latest answer of all."""
    for target in goal.targets:
        own = target.attempts_by(learner)
        right = [attempt for attempt in own if attempt.outcome == "right"]
        yield from ((floor(a.at), a.template, a.outcome) for a in right[-goal.right :] + own[-1:])


def _answers_in(carried: str) -> list[_Answer]:
    with suppress(ValueError, zlib.error):
        data = zlib.decompress(b64decode(carried[:MAX_LENGTH]))
        return msgspec.json.decode(data, type=list[_Answer])
    return []
