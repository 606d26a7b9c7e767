"""Shows past sessions as the learner saw them."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from tutor.engine.content.blocks import Table
from tutor.study.learner.estimate import counts_of
from tutor.study.learner.summary import right_of_all
from tutor.study.records.attempts import attempts_in
from tutor.study.records.events import Asked, Event, Reviewed, Said
from tutor.study.records.past import mock_result
from tutor.study.records.transcripts import Transcript
from tutor.study.sessions.exam_report import whole_session
from tutor.study.sessions.reference import Reference
from tutor.terminal.reader import PagerSession, line_at_pager
from tutor.terminal.screen import PagedScreen, Screen, is_terminal

_ROOM_FOR_ALL = 70  # Columns, for a prompt that names every move.


def show_list(transcripts: Sequence[Transcript]) -> None:
    rows = [(t.when, t.started.mode, _score(t), t.path.name) for t in transcripts]
    if rows:
        Screen().print_table(Table(tuple(rows), "llll", has_row_names=True))


def _score(transcript: Transcript) -> str:
    if transcript.started.mode == "practice":
        counts = counts_of(attempts_in(transcript.events))
        return ", ".join([right_of_all(counts), *counts.uncounted])
    mock = mock_result(transcript.started, transcript.events)
    return f"{mock.right} of {mock.questions} right"


def show_sessions(transcripts: Sequence[Transcript], reference: Reference) -> None:
    pages: list[list[Event]] = []
    for transcript in transcripts:
        pages.append([Said(f"{transcript.path.name}, recorded {transcript.when}")])
        for event in whole_session(transcript):
            if _opens_question(event) and any(map(_opens_question, pages[-1])):
                pages.append([])
            pages[-1].append(event)
    if is_terminal():
        with suppress(EOFError):
            _step_through(pages, reference)
    else:
        Screen().show(event for page in pages for event in page)


def _opens_question(event: Event) -> bool:
    return isinstance(event, Asked | Reviewed)


class _Jump(Exception):
    """Leaves the page being shown for another."""

    def __init__(self, page: int) -> None:
        self.page = page


def _step_through(pages: list[list[Event]], reference: Reference) -> None:
    from tutor.terminal.keyboard import Keyboard

    keyboard, reading = Keyboard(), PagerSession(reference)
    numbered = {str(page + 1): page for page in range(len(pages))}

    def wait(onward: str) -> None:
        jump = "a number to jump, " if screen.width >= _ROOM_FOR_ALL else ""
        message = f"-- {at + 1} of {len(pages)}: Enter {onward}, b back, {jump}q quit --"
        while move := line_at_pager(partial(keyboard.wait, message)):
            if move.lower() in ("b", "back"):
                raise _Jump(max(0, at - 1))
            if move in numbered:
                raise _Jump(numbered[move])
            screen.show_aside(reading.reply_to(move))

    screen, at = PagedScreen(lambda: wait("for more")), 0
    while at < len(pages):
        screen.all_read()
        try:
            screen.show(pages[at])
            wait("next")
            at += 1
        except _Jump as jump:
            at = jump.page
