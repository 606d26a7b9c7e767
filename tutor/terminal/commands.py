"""What each command does, once its arguments are parsed."""

import secrets
import sys
import time
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from tutor.bank.catalogue import DEFAULT_COURSE, Bank, load_bank
from tutor.bank.folders import BUILT_IN, ENDINGS, files_at, own_bank
from tutor.bank.starter import is_id, write_starter
from tutor.bank.template import Template
from tutor.export.lines import one_line
from tutor.formulas.errors import unknown
from tutor.learner.history import Learner, place_in_time, under_todays_names
from tutor.records.attempts import attempts_in
from tutor.records.folder import read_folder, transcripts_folder
from tutor.records.recorder import Recorder
from tutor.records.transcripts import Transcript, TranscriptError, read_transcript
from tutor.sessions.practice import Practice, Settings
from tutor.templates.faults import BankError, Place
from tutor.terminal import conversation

READ_AT_LAUNCH = 40  # Teachers' templates read in full at once; any more wait for their first draw.


class WrongCall(ValueError):
    """The command line asks for something that doesn't exist."""


def complain(message: object) -> None:
    print(one_line(str(message)), file=sys.stderr)


def _known(what: str, name: str | None, names: Collection[str]) -> None:
    if name is not None and name not in names:
        raise WrongCall(unknown(what, name, names))


def _seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed


def _meet(
    folders: Sequence[Path], course: str | None, fresh: bool = False
) -> tuple[Bank, Learner, str, list[str]]:
    """The bank, the learner, their course, and what to tell them of files that were skipped."""
    bank = load_bank(*folders)
    _known("course", course, bank.courses)
    bank.leave_out_broken(
        [t for t in bank.values() if BUILT_IN not in t.path.parents][:READ_AT_LAUNCH]
    )
    notices = [f"Skipping a file of the bank. {fault}" for fault in bank.faults]
    history = () if fresh else read_folder(transcripts_folder(), notices.append, skim=True)
    learner = Learner(history, bank, time.time())
    course = course or (learner.course if learner.course in bank.courses else DEFAULT_COURSE)
    return bank, learner, course, notices


def _check_course(bank: Bank, course: str, notices: Sequence[str]) -> None:
    if not bank.templates_of(bank.skills_of(course)):
        cause = f"no usable template has a skill of the course `{course}`; run tutor check."
        raise BankError(bank.courses[course].place, " ".join([cause, *notices]))


def practise(
    folders: Sequence[Path],
    course: str | None = None,
    skill: str | None = None,
    seed: int | None = None,
    questions: int | None = None,
    fresh: bool = False,
    retry: Sequence[Transcript] | None = None,
) -> None:
    bank, learner, current, notices = _meet(folders, course, fresh)
    if skill is not None and skill not in bank.skills and bank.faults:
        raise BankError(Place(), f"no usable template has the skill `{skill}`. {' '.join(notices)}")
    _known("skill", skill, bank.skills)
    if skill is None and retry is None:
        _check_course(bank, current, notices)
    settings = Settings(current, _seed(seed), course is not None, skill, questions)
    if retry is not None:
        past = (under_todays_names(a, bank) for t in retry for a in attempts_in(t.events))
        missed = [attempt for attempt in past if attempt.outcome in ("missed", "skipped")]
        notices += (
            f"The template {name} is no longer in the bank."
            for name in sorted({a.template for a in missed} - set(bank))
        )
        if not missed:
            print("No question was missed, so there is nothing to retry.")
            return
        settings = replace(settings, retry=missed)
    conversation.run(
        Practice(bank, learner, settings, time.time), Recorder(transcripts_folder()), notices
    )


def sit_exam(folders: Sequence[Path], course: str | None, seed: int | None, questions: int) -> None:
    from tutor.sessions.exam import Exam, ExamSettings
    from tutor.terminal.screen import is_terminal

    bank, learner, current, notices = _meet(folders, course)
    _check_course(bank, current, notices)
    settings = ExamSettings(current, _seed(seed), course is not None, questions, not is_terminal())
    conversation.run(
        Exam(bank, learner, settings, time.time), Recorder(transcripts_folder()), notices
    )


def show_progress(folders: Sequence[Path], course: str | None) -> None:
    from tutor.learner.progress import progress
    from tutor.terminal import progress as progress_view

    bank, learner, current, notices = _meet(folders, course)
    for notice in notices:
        complain(notice)
    progress_view.show_progress(progress(bank, learner, current, time.time()), time.time())


def chosen_transcripts(files: Sequence[Path], every: bool) -> tuple[list[Transcript], bool]:
    """The sessions named, or else the latest or every one; and whether all could be read."""
    if not files:
        if every:
            print(one_line(f"Sessions in {transcripts_folder()}"))
        now, past = time.time(), list(read_folder(transcripts_folder(), complain))
        past.sort(key=lambda transcript: place_in_time(transcript.started.at, now))
        if not past:
            print("There are no sessions yet. Run tutor to start one.")
        return past if every else past[-1:], True
    found: list[Transcript | None] = []
    for path in files:
        try:
            found.append(read_transcript(path))
            if not found[-1]:
                complain(f"{path} holds no session.")
            elif found[-1].damage:
                complain(found[-1].damage)
        except TranscriptError as error:
            found.append(None)
            complain(error)
    return [transcript for transcript in found if transcript], all(found)


def check_transcripts(transcripts: Sequence[Transcript], folders: Sequence[Path]) -> bool:
    from tutor.records.differences import differences

    bank, agreed = load_bank(*folders), True
    for transcript in transcripts:
        found = list(differences(transcript.events, bank))
        for line in found or ["every answer is marked as it was"]:
            print(one_line(f"{transcript.path}: {line}"))
        agreed &= not found
    return agreed


def bank_for_browsing(folders: Sequence[Path], course: str | None = None) -> Bank:
    bank = load_bank(*folders)
    _known("course", course, bank.courses)
    for fault in bank.faults:
        complain(fault)
    return bank


def find_draw(reference: str, folders: Sequence[Path]) -> tuple[Template, int]:
    """The template and seed for `ID#SEED`, where the id may be a file's path."""
    name, mark, digits = reference.rpartition("#")
    if not mark or reference.lower().endswith(ENDINGS):
        name, digits = reference, str(secrets.randbelow(10_000))
    if not (digits.isascii() and digits.isdigit() and len(digits) < 19):
        raise WrongCall(f"the seed after # must be a whole number, as in {name}#7")
    if name.lower().endswith(ENDINGS):
        return Template(Path(name), load_bank(*folders).library_beside(Path(name))), int(digits)
    bank = load_bank(*folders)
    if name in bank.paths and name not in bank:
        raise next(fault for fault in bank.faults if fault.place.file == str(bank.paths[name]))
    _known("template", name, bank)
    return bank[name], int(digits)


def new_template(template_id: str, folder: Path | None) -> None:
    if not is_id(template_id):
        raise WrongCall(
            f"`{template_id}` can't be an id; use letters, digits and hyphens, as in unit-price"
        )
    bank = load_bank(*([folder] if folder and folder.exists() else []))
    path = write_starter(template_id, folder or own_bank(), bank)
    print(f'Wrote {path}\nEdit it, then run: tutor check "{path}"')


def check_bank(paths: Sequence[Path], folders: Sequence[Path]) -> bool:
    from tutor.terminal.bank_views import check_templates

    for path in paths:
        if not any(files_at(path)):
            raise BankError(Place(str(path)), "holds no .yaml or .yml files")
    bank = load_bank(*folders, *paths)

    def is_wanted(file: Path) -> bool:
        found = file.resolve()
        return not paths or any(path.resolve() in (found, *found.parents) for path in paths)

    templates = [template for template in bank.values() if is_wanted(template.path)]
    others = {str(path) for path in bank.paths.values() if not is_wanted(path)}
    bank.faults[:] = [fault for fault in bank.faults if fault.place.file not in others]
    return check_templates(bank, templates)
