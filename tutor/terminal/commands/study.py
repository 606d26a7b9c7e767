"""`practice`, `exam` and `progress`: the commands that start from what is known of the learner."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tutor.bank.catalogue import DEFAULT_COURSE, Bank, load_bank
from tutor.bank.folders import BUILT_IN
from tutor.learner.history import Learner, under_todays_names
from tutor.learner.planner import Plan
from tutor.records.attempts import attempts_in
from tutor.records.folder import read_folder, transcripts_folder
from tutor.records.recorder import Recorder
from tutor.records.transcripts import Transcript
from tutor.sessions.loop import Loop
from tutor.sessions.practice import Practice, Settings
from tutor.templates.faults import BankError, Place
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

    def check_course(self) -> None:
        if not self.bank.templates_of(self.bank.skills_of(self.course)):
            cause = (
                f"no usable template has a skill of the course `{self.course}`; run tutor check."
            )
            raise BankError(self.bank.courses[self.course].place, " ".join([cause, *self.notices]))

    def check_skill(self, skill: str) -> None:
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
    remembered = learner.course if learner.course in bank.courses else DEFAULT_COURSE
    return Desk(bank, learner, course or remembered, notices)


def _seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed


@dataclass(frozen=True)
class Wishes:
    """The options of `practice`."""

    course: str | None
    skill: str | None
    template: str | None
    seed: int | None
    questions: int | None
    fresh: bool


def practise(folders: Sequence[Path], wishes: Wishes) -> None:
    desk = _desk(folders, wishes.course, wishes.fresh)
    if wishes.skill is None:
        desk.check_course()
    else:
        desk.check_skill(wishes.skill)
    first = None
    if wishes.template is not None:
        name, seed = split_reference(wishes.template)
        first = Plan(template_called(name, desk.bank), seed=seed)
    settings = Settings(
        desk.course,
        _seed(wishes.seed),
        chosen=wishes.course is not None,
        skill=wishes.skill,
        questions=wishes.questions,
        first=first,
        asks_back=is_terminal(),
    )
    desk.run(Practice(desk.bank, desk.learner, settings, time.time))


def retry(transcripts: Sequence[Transcript], folders: Sequence[Path], seed: int | None) -> None:
    """Practise the questions that were missed or skipped in these sessions."""
    desk = _desk(folders, None)
    past = (under_todays_names(a, desk.bank) for t in transcripts for a in attempts_in(t.events))
    missed = [attempt for attempt in past if attempt.outcome in ("missed", "skipped")]
    if not missed:
        print("No question was missed, so there is nothing to retry.")
        return
    gone = sorted({attempt.template for attempt in missed} - set(desk.bank))
    desk.notices.extend(f"The template {name} is no longer in the bank." for name in gone)
    settings = Settings(desk.course, _seed(seed), retry=missed, asks_back=is_terminal())
    desk.run(Practice(desk.bank, desk.learner, settings, time.time))


def sit_exam(folders: Sequence[Path], course: str | None, seed: int | None, questions: int) -> None:
    from tutor.sessions.exam import Exam, ExamSettings

    desk = _desk(folders, course)
    desk.check_course()
    chosen = course is not None
    settings = ExamSettings(desk.course, _seed(seed), chosen, questions, not is_terminal())
    desk.run(Exam(desk.bank, desk.learner, settings, time.time))


def show_progress(folders: Sequence[Path], course: str | None) -> None:
    from tutor.learner.progress import progress
    from tutor.terminal import progress as progress_view

    desk, now = _desk(folders, course), time.time()
    for notice in desk.notices:
        complain(notice)
    progress_view.show_progress(progress(desk.bank, desk.learner, desk.course, now), now)
