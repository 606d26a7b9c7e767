"""Shows past sessions as the learner saw them."""

from collections.abc import Sequence
from contextlib import suppress

from tutor.export.lines import one_line
from tutor.learner.summary import score
from tutor.records.attempts import attempts_in, exam_marks
from tutor.records.events import Asked, Event, Reviewed, Said
from tutor.records.transcripts import Transcript
from tutor.sessions.exam_report import whole_session
from tutor.terminal.screen import PagedScreen, Screen, is_terminal


def listing(transcript: Transcript) -> str:
    started = transcript.started
    result = score(attempts_in(transcript.events)).partition(",")[0]
    if started.mode == "exam":
        marks = exam_marks(transcript.events)
        result = (
            f"{sum(bool(m and m.verdict == 'correct') for _, m in marks)} of {len(marks)} right"
        )
    return one_line(f"{transcript.when}  {started.mode:<8}  {result:<14}  {transcript.path.name}")


def replay(transcripts: Sequence[Transcript]) -> None:
    pages: list[list[Event]] = []
    for transcript in transcripts:
        pages.append([Said(f"{transcript.path.name}, recorded {transcript.when}")])
        for event in whole_session(transcript):
            if isinstance(event, Asked | Reviewed) and any(
                isinstance(e, Asked | Reviewed) for e in pages[-1]
            ):
                pages.append([])
            pages[-1].append(event)
    if is_terminal():
        with suppress(EOFError):
            _step_through(pages)
    else:
        Screen().show(event for page in pages for event in page)


class _Jump(Exception):
    """Leaves the page being shown for another."""


def _step_through(pages: list[list[Event]]) -> None:
    from tutor.terminal.keyboard import Keyboard

    keyboard = Keyboard()

    def wait(onward: str) -> None:
        move = keyboard.wait(
            f"-- {at + 1} of {len(pages)}: Enter {onward}, b back, a number to jump, q quit --"
        )
        if move in ("b", "back"):
            raise _Jump(max(0, at - 1))
        if move in map(str, range(1, len(pages) + 1)):
            raise _Jump(int(move) - 1)

    screen, at = PagedScreen(lambda: wait("for more")), 0
    while at < len(pages):
        screen.all_read()
        try:
            screen.show(pages[at])
            wait("next")
            at += 1
        except _Jump as jump:
            (at,) = jump.args
