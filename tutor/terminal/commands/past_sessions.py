"""`replay`: finds past sessions, and shows, lists, checks or retries them."""

import time
from collections.abc import Sequence
from pathlib import Path

from tutor.bank.catalogue import load_bank
from tutor.render.markdown import notes
from tutor.render.text.events import one_line
from tutor.study.learner.dates import Dates
from tutor.study.learner.history import Learner
from tutor.study.records.differences import differences
from tutor.study.records.folder import read_folder, transcripts_folder
from tutor.study.records.transcripts import Transcript, TranscriptError, read_transcript
from tutor.study.sessions.reference import Reference
from tutor.terminal.commands.complaints import complain
from tutor.terminal.commands.study import retry
from tutor.terminal.replay import show_list, show_sessions


def replay(files: Sequence[Path], folders: Sequence[Path], way: str, seed: int | None) -> bool:
    """Go over sessions in one of the ways that the command has. Returns whether all is well."""
    if files:
        transcripts, sound = _named(files)
    else:
        transcripts, sound = _own(every=way == "list"), True
    match way:
        case "check":
            sound &= _agree_with_bank(transcripts, folders)
        case "list":
            show_list(transcripts)
        case "markdown":
            for transcript in transcripts:
                print(notes(transcript) + "\n")
        case "retry" if transcripts:
            retry(transcripts, folders, seed)
        case _:
            show_sessions(transcripts, Reference(load_bank(*folders), Learner()))
    return sound


def _own(every: bool) -> list[Transcript]:
    """The learner's latest session, or every one."""
    if every:
        print(one_line(f"Sessions in {transcripts_folder()}"))
    past = list(read_folder(transcripts_folder(), complain))
    dates = Dates([transcript.started for transcript in past], time.time())
    past.sort(key=lambda transcript: dates.place_of(transcript.started))
    if not past:
        print("There are no sessions yet. Run tutor to start one.")
    return past if every else past[-1:]


def _named(files: Sequence[Path]) -> tuple[list[Transcript], bool]:
    """The sessions in these files, and whether every file held one."""
    found = []
    for path in files:
        try:
            transcript = read_transcript(path)
        except TranscriptError as error:
            complain(error)
            continue
        if transcript is None:
            complain(f"{path} holds no session.")
            continue
        if transcript.damage:
            complain(transcript.damage)
        found.append(transcript)
    return found, len(found) == len(files)


def _agree_with_bank(transcripts: Sequence[Transcript], folders: Sequence[Path]) -> bool:
    bank, agreed = load_bank(*folders), True
    for transcript in transcripts:
        found = list(differences(transcript.events, bank))
        for line in found or ["every answer is marked as it was"]:
            print(one_line(f"{transcript.path}: {line}"))
        agreed &= not found
    return agreed
