"""`practice`, `exam` and `progress`: the commands that start from what is known of the learner."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tutor.bank.catalogue import Bank, load_bank
from tutor.bank.courses import DEFAULT_COURSE
from tutor.bank.folders import BUILT_IN
from tutor.engine.templates.faults import BankError, Place
from tutor.study.learner.dates import Dates
from tutor.study.learner.history import Learner, under_todays_names
from tutor.study.learner.planner import Plan
from tutor.study.records.attempts import attempts_in
from tutor.study.records.folder import openings_in, read_folder, transcripts_folder
from tutor.study.records.recorder import Recorder
from tutor.study.records.transcripts import Transcript
from tutor.study.sessions.agenda import Quiz
from tutor.study.sessions.drill import Settings
from tutor.study.sessions.loop import Loop
from tutor.study.sessions.practice import Practice
from tutor.terminal import conversation
from tutor.terminal.commands.complaints import check_known, complain
from tutor.terminal.commands.references import split_reference, template_called
from tutor.terminal.screen import is_terminal

READ_AT_LAUNCH = 40  # Teachers' templates read in full at once; any more wait for their first draw.


@dataclass(frozen=True)
class Desk:
    """What a learner sits down to."""

    bank: Bank
    learner: Learner
    course: str
    notices: list[str]  # What to tell them of files that were skipped.

    def check_subject(self, skills: Sequence[str]) -> None:
        """These skills or, with none, the course."""
        for skill in skills:
            self._check_skill(skill)
        if not skills:
            self._check_course()

    def _check_course(self) -> None:
        if not self.bank.templates_in(self.course):
            cause = (
                f"no usable template has a skill of the course `{self.course}`; run tutor check."
            )
            raise BankError(self.bank.courses[self.course].place, " ".join([cause, *self.notices]))

    def _check_skill(self, skill: str) -> None:
        if skill not in self.bank.skills and self.bank.faults:
            cause = f"no usable template has the skill `{skill}`."
            raise BankError(Place(), " ".join([cause, *self.notices]))
        check_known("skill", skill, self.bank.skills)

    def run(self, loop: Loop) -> None:
        conversation.run(loop, Recorder(transcripts_folder()), self.notices)


def _desk(folders: Sequence[Path], course: str | None, fresh: bool = False) -> Desk:
    bank = load_bank(*folders)
    check_known("course", course, bank.courses)
    teachers = [template for template in bank.values() if BUILT_IN not in template.path.parents]
    bank.leave_out_broken(teachers[:READ_AT_LAUNCH])
    notices = [f"Skipping a file of the bank. {fault}" for fault in bank.faults]
    history = () if fresh else read_folder(transcripts_folder(), notices.append, skim=True)
    learner = Learner(history, bank, time.time())
    if fresh:  # Its transcript still has to name the sessions that are dated in the future.
        learner.dates = Dates(openings_in(transcripts_folder()), time.time())
    remembered = learner.course if learner.course in bank.courses else DEFAULT_COURSE
    if course is None:
        notices += _left_behind(learner, bank, remembered)
    return Desk(bank, learner, course or remembered, notices)


def _left_behind(learner: Learner, bank: Bank, course: str) -> list[str]:
    """What to tell someone who last practised with a `--bank` that they haven't given now."""
    how = "To go on with it, add --bank and its folder."
    now = f"This is the course {course} ({bank.courses[course].title})"
    if learner.course and learner.course not in bank.courses:
        stay = f"to stay with it, run: tutor --course {course}"
        return [f"Your course, {learner.course}, isn't in this bank. {how} {now}; {stay}"]
    if learner.attempts and not bank.template_once_called((last := learner.attempts[-1]).template):
        return [f"Your last question, on “{last.skill_title}”, isn't in this bank. {how} {now}."]
    return []


def _left_out(bank: Bank, folders: Sequence[Path], course: str) -> list[str]:
    """What to tell someone whose `--bank` adds nothing to the course that they are in."""
    added = [t for t in bank.values() if any(f == t.path or f in t.path.parents for f in folders)]
    if not added or not set(added).isdisjoint(bank.templates_in(course)):
        return []
    home = next(other for other in bank.courses if added[0] in bank.templates_in(other))
    return [
        f"The course {course} has none of that bank's templates. For them, add --course {home}."
    ]


def _seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed


@dataclass(frozen=True)
class Wishes:
    """The options of `practice`."""

    course: str | None
    skills: Sequence[str]
    template: str | None
    seed: int | None
    questions: int | None
    fresh: bool


def practise(folders: Sequence[Path], wishes: Wishes) -> None:
    desk = _desk(folders, wishes.course, wishes.fresh)
    desk.check_subject(wishes.skills)
    if not (wishes.course or wishes.skills or wishes.template):
        desk.notices.extend(_left_out(desk.bank, folders, desk.course))
    first = None
    if wishes.template is not None:
        name, seed = split_reference(wishes.template)
        first = Plan(template_called(name, desk.bank), seed=seed)
    settings = Settings(
        desk.course,
        _seed(wishes.seed),
        chosen=wishes.course is not None,
        skills=tuple(dict.fromkeys(wishes.skills)),
        questions=wishes.questions,
        first=first,
        asks_back=is_terminal(),
        fresh=wishes.fresh,
    )
    desk.run(Practice(desk.bank, desk.learner, settings, time.time))


def retry(transcripts: Sequence[Transcript], folders: Sequence[Path], seed: int | None) -> None:
    """Practise the questions that were missed or skipped in these sessions."""
    desk = _desk(folders, None)
    past = (under_todays_names(a, desk.bank) for t in transcripts for a in attempts_in(t.events))
    missed = [attempt for attempt in past if attempt.outcome in ("missed", "skipped")]
    for attempt in missed:  # A learner's own table has no other numbers, but its skill has.
        if attempt.template in desk.bank.for_own_tables.keys() - desk.bank.keys():
            attempt.template = desk.bank.templates_of([attempt.skill])[0].id
    if not missed:
        print("No question was missed, so there is nothing to retry.")
        return
    gone = sorted({attempt.template for attempt in missed} - set(desk.bank))
    desk.notices.extend(f"The template {name} is no longer in the bank." for name in gone)
    settings = Settings(desk.course, _seed(seed), retry=missed, asks_back=is_terminal())
    desk.run(Practice(desk.bank, desk.learner, settings, time.time))


def sit_quiz(quiz: Quiz) -> None:
    desk = _desk([], DEFAULT_COURSE)
    settings = Settings(desk.course, _seed(None), quiz=quiz, asks_back=is_terminal())
    desk.run(Practice(desk.bank, desk.learner, settings, time.time))


@dataclass(frozen=True)
class ExamWishes:
    """The options of `exam`."""

    course: str | None
    skills: Sequence[str]
    seed: int | None
    questions: int
    minutes: int | None


def sit_exam(folders: Sequence[Path], wishes: ExamWishes) -> None:
    from tutor.study.sessions.exam import Exam, ExamSettings

    desk = _desk(folders, wishes.course)
    desk.check_subject(wishes.skills)
    settings = ExamSettings(
        desk.course,
        _seed(wishes.seed),
        chosen=wishes.course is not None,
        questions=wishes.questions,
        in_order=not is_terminal(),
        skills=tuple(dict.fromkeys(wishes.skills)),
        minutes=wishes.minutes,
        is_shared=wishes.seed is not None,
    )
    desk.run(Exam(desk.bank, desk.learner, settings, time.time))


def show_progress(folders: Sequence[Path], course: str | None) -> None:
    from tutor.study.learner.progress import progress
    from tutor.terminal import progress as progress_view

    desk, now = _desk(folders, course), time.time()
    for notice in desk.notices:
        complain(notice)
    progress_view.show_progress(progress(desk.bank, desk.learner, desk.course, now), now)
