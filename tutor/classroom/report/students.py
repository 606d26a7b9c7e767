"""One student's answers, marked afresh and counted."""

import re
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from tutor.bank.catalogue import Bank
from tutor.study.learner.estimate import Counts, Estimate, counts_of
from tutor.study.learner.history import Learner
from tutor.study.records.aliases import LAST_OLD_FORMAT, reads_as
from tutor.study.records.attempts import CREDIT, Attempt, attempt_from
from tutor.study.records.differences import Remark, Unworkable, as_asked_today, remarks
from tutor.study.records.events import Asked, Event, Marked
from tutor.study.records.past import past_session
from tutor.study.records.stores import TRANSCRIPT_NAMES, transcripts_in
from tutor.study.sessions import messages

KEPT = "kept as recorded, since today's bank can't mark the same question"
_WORTH = {"wrong": -1, "close": 0, "correct": 1}

# As in `slope-test-part-1-option-3`. Its name is only the option, such as “0.030”.
_A_WRONG_OPTION = re.compile(r"-part-\d+-option-\d+$")


@dataclass
class Tally:
    """Questions answered, and those right at the first go, for each of some things."""

    answered: Counter[str] = field(default_factory=Counter)
    right: Counter[str] = field(default_factory=Counter)

    def count(self, name: str, is_right: bool) -> None:
        self.answered[name] += 1
        self.right[name] += 1 if is_right else 0

    def add(self, other: "Tally") -> None:
        self.answered.update(other.answered)
        self.right.update(other.right)

    def share(self, name: str) -> float:
        return self.right[name] / self.answered[name]


@dataclass
class Student:
    name: str
    sessions: int
    counts: Counts
    estimates: dict[str, Estimate]  # By skill.
    changes: Counter[tuple[str, str]]  # By template, and what became of the mark.
    complaints: list[str]
    skills: Tally = field(default_factory=Tally)
    templates: Tally = field(default_factory=Tally)
    mistakes: Counter[str] = field(default_factory=Counter)  # The questions that showed each.

    def count(self, attempt: Attempt) -> None:
        is_right = attempt.outcome != "missed"
        self.skills.count(attempt.skill, is_right)
        self.templates.count(attempt.template, is_right)
        methods = {name for sort, name in attempt.traced if sort == "method"}
        slips = {_named(slip, attempt.template) for slip in attempt.slips}
        self.mistakes.update(sorted(methods | slips))


def _named(slip: Mapping[str, str], template: str) -> str:
    """`slip` has the name of each mistake that an answer could be, by its id."""
    names = {
        f"{name} in {template}" if _A_WRONG_OPTION.search(mistake) else name
        for mistake, name in slip.items()
    }
    return ", or ".join(sorted(names))


def student_in(folder: Path, bank: Bank) -> Student:
    """Transcripts may be at any depth, as when a student hands in their whole tutor folder."""
    complaints: list[str] = []
    changes: Counter[tuple[str, str]] = Counter()

    def marked_afresh(is_old: bool, asked: Asked, after: Sequence[Event]) -> Attempt | None:
        then = attempt_from(asked, after)
        if not then or then.outcome in ("skipped", "withdrawn"):
            return then
        now, change = _afresh(then, asked, after, bank, is_old)
        if change:
            template = bank.template_once_called(asked.template)
            changes[template.id if template else asked.template, change] += 1
        return now

    sessions = [
        past_session(x.events, partial(marked_afresh, x.started.format <= LAST_OLD_FORMAT))
        for x in transcripts_in(folder.rglob(TRANSCRIPT_NAMES), complaints.append)
    ]
    learner = Learner(sessions, bank, time.time())
    estimates = {skill: learner.estimate(skill) for skill in {a.skill for a in learner.attempts}}
    counts = counts_of(learner.attempts)
    student = Student(folder.name, len(sessions), counts, estimates, changes, complaints)
    for attempt in learner.attempts:
        if attempt.outcome in CREDIT:
            student.count(attempt)
    return student


def _afresh(
    then: Attempt, asked: Asked, after: Sequence[Event], bank: Bank, is_old: bool
) -> tuple[Attempt | None, str]:
    """The attempt today, and any change in words.

    There is no attempt if the question was left unfinished, on a miss that is now right.
    """
    try:
        question = as_asked_today(asked, bank)
    except Unworkable:
        return then, KEPT
    answers = [x for x in remarks(question, after) if x.recorded.step is None]
    is_same = question.fingerprint == asked.fingerprint
    reads_the_same = reads_as(question, asked, after) if is_old else is_same
    fresh = [_fresh_mark(answer, reads_the_same) for answer in answers]
    marks = [mark or answer.recorded for mark, answer in zip(fresh, answers, strict=True)]
    recorded = [answer.recorded for answer in answers]
    now = attempt_from(asked, [*marks, *(event for event in after if event not in recorded)])
    if _verdict(now) != _verdict(then):
        return now, f"marked {_verdict(then)}, now {_verdict(now)}"
    return now, "" if all(fresh) else KEPT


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
