"""One student's work, read and counted."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from tutor.bank.catalogue import Bank
from tutor.classroom.handins import MAX_UNPACKED
from tutor.classroom.report.downloads import FileReader, UnusableFile
from tutor.classroom.report.misses import WrongAnswer, misses_in, name_of
from tutor.classroom.report.submissions import Submission
from tutor.study.learner.estimate import Counts, Estimate, counts_of, estimate_from
from tutor.study.learner.goals import Goal, course_goal
from tutor.study.learner.history import Learner
from tutor.study.records.aliases import LAST_OLD_FORMAT
from tutor.study.records.attempts import CREDIT, Attempt, attempt_from
from tutor.study.records.events import Asked, Event, Lost
from tutor.study.records.past import past_session
from tutor.study.records.stores import Complain, each_once
from tutor.study.records.transcripts import Transcript, TranscriptError, transcript_in

LONGEST_PAUSE = 600  # Seconds. Any more between two events is not counted as time spent.
_UNKNOWN = "kept as recorded, since the bank has no such template"


class Scope(NamedTuple):
    """What a report is about."""

    now: float
    since: float = 0
    courses: tuple[str, ...] = ()  # Those whose goals it may show.

    def goals_in(self, bank: Bank) -> dict[str, Goal]:
        return {course: goal for course in self.courses if (goal := course_goal(bank, course))}


@dataclass
class Student:
    """What one student's work comes to."""

    name: str
    has_handed_in: bool = True
    # Of all time:
    last_active: float | None = None
    openings: set[tuple[float, int]] = field(default_factory=set)  # Each session's time and seed.
    courses: dict[str, float] = field(default_factory=dict)  # When each was last begun.
    goals: dict[str, float] = field(default_factory=dict)  # The share reached, by course.
    # Within the report's dates:
    sessions: int = 0
    seconds: float = 0
    counts: Counts = field(default_factory=lambda: counts_of(()))
    by_skill: dict[str, Counts] = field(default_factory=dict)
    by_template: dict[str, Counts] = field(default_factory=dict)
    estimates: dict[str, Estimate] = field(default_factory=dict)  # By skill.
    mistakes: Counter[str] = field(default_factory=Counter)  # The questions that showed each.
    misses: list[WrongAnswer] = field(default_factory=list)
    # By template, and what became of the mark.
    changes: Counter[tuple[str, str]] = field(default_factory=Counter)
    complaints: list[str] = field(default_factory=list)

    @property
    def latest_course(self) -> str:
        """The course with a goal that they took last. Empty if they have no session to report."""
        taken = [course for course in self.courses if course in self.goals and self.sessions]
        return max(taken, key=self.courses.__getitem__, default="")


class _NeedsMarking(Exception):
    pass


def as_recorded(
    submissions: Sequence[Submission], bank: Bank, scope: Scope, reader: FileReader
) -> Iterator[Student | None]:
    """Each one's student, or None if some answer has to be marked afresh, which is slow."""
    goals = scope.goals_in(bank)
    for submission in submissions:
        try:
            yield _Tallier(submission, bank, scope, may_mark=False).student(reader, goals)
        except _NeedsMarking:
            yield None


def marked_afresh(scope: Scope, submission: Submission, bank: Bank) -> Student:
    """The student, with today's marks."""
    with closing(FileReader()) as reader:
        tallier = _Tallier(submission, bank, scope, may_mark=True)
        return tallier.student(reader, scope.goals_in(bank))


class _Tallier:
    def __init__(self, submission: Submission, bank: Bank, scope: Scope, may_mark: bool) -> None:
        self._submission = submission
        self._student = Student(submission.shown_name)
        self._bank = bank
        self._scope = scope
        self._may_mark = may_mark

    def student(self, reader: FileReader, goals: Mapping[str, Goal]) -> Student:
        student, sessions = self._student, []
        complain = student.complaints.append
        for transcript in each_once(_transcripts(self._submission, reader, complain), complain):
            is_old = transcript.started.format <= LAST_OLD_FORMAT
            sessions.append(past_session(transcript.events, partial(self._attempt, is_old)))
            self._note_session(transcript)
        learner = Learner(sessions, self._bank, self._scope.now)
        self._count([attempt for attempt in learner.attempts if attempt.at >= self._scope.since])
        student.goals = {course: goal.share_reached(learner) for course, goal in goals.items()}
        return student

    def _attempt(self, is_old: bool, asked: Asked, after: Sequence[Event]) -> Attempt | None:
        """How a question went. There is none if it was left on a miss that is now right."""
        then = attempt_from(asked, after)
        if not then or then.outcome in ("skipped", "withdrawn"):
            return then
        template = self._bank.template_once_called(asked.template)
        now: Attempt | None = then
        today, change = after, "" if template else _UNKNOWN
        if template and template.edition != asked.edition:
            today, change = self._marked_afresh(asked, after, is_old)
            now = attempt_from(asked, today)
        if then.at >= self._scope.since:
            name = template.id if template else asked.template
            if change:
                self._student.changes[name, change] += 1
            if now and now.outcome == "missed":
                self._student.misses += misses_in(asked, today, name)
        return now

    def _marked_afresh(
        self, asked: Asked, after: Sequence[Event], is_old: bool
    ) -> tuple[Sequence[Event], str]:
        if not self._may_mark:
            raise _NeedsMarking
        from tutor.classroom.report.marks import as_marked_today  # Slow to load.

        return as_marked_today(asked, after, self._bank, is_old)

    def _note_session(self, transcript: Transcript) -> None:
        student, started = self._student, transcript.started
        times = [event.at for event in transcript.events if not isinstance(event, Lost)]
        student.last_active = max(*times, student.last_active or 0)
        if started.course:  # Otherwise its opening is lost.
            student.openings.add((started.at, started.seed))
            begun = student.courses.get(started.course, 0)
            student.courses[started.course] = max(begun, started.at)
        if recent := sorted(at for at in times if at >= self._scope.since):
            student.sessions += 1
            student.seconds += sum(min(b - a, LONGEST_PAUSE) for a, b in pairwise(recent))

    def _count(self, attempts: Sequence[Attempt]) -> None:
        student = self._student
        by_skill: dict[str, list[Attempt]] = defaultdict(list)
        by_template: dict[str, list[Attempt]] = defaultdict(list)
        for attempt in attempts:
            by_skill[attempt.skill].append(attempt)
            by_template[attempt.template].append(attempt)
            if attempt.outcome in CREDIT:
                methods = {name for sort, name in attempt.traced if sort == "method"}
                slips = {name_of(slip, attempt.template) for slip in attempt.slips}
                student.mistakes.update(sorted(methods | slips))
        student.counts = counts_of(attempts)
        student.by_template = {name: counts_of(own) for name, own in by_template.items()}
        for skill, own in by_skill.items():
            student.by_skill[skill] = counts_of(own)
            kinds = (attempt.template for attempt in own if attempt.outcome in CREDIT)
            student.estimates[skill] = estimate_from(own, kinds)


def _transcripts(
    submission: Submission, reader: FileReader, complain: Complain
) -> Iterator[Transcript]:
    """Each hand-in repeats the files of the one before, and those are decoded once."""
    seen: set[bytes] = set()
    room = MAX_UNPACKED
    for file in submission.files:
        try:
            if (data := reader.read(file)) in seen:
                continue
            if (room := room - len(data)) < 0:
                limit = f"{MAX_UNPACKED // 10**6} MB for a student"
                complain(f"{file.path} and any later files are passed over: the limit is {limit}.")
                return
            seen.add(data)
            if transcript := transcript_in(data, file.path):
                yield transcript
        except (UnusableFile, TranscriptError) as error:
            complain(f"{error}. It is passed over.")
