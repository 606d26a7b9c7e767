"""The command `why`: an inquiry into the latest miss, or one step of the last working in full."""

from tutor.records.events import Event, Said
from tutor.sessions.dialogue import Dialogue
from tutor.sessions.inquiry import Inquiry, opened_up
from tutor.sessions.loop import step_number


class Why:
    def __init__(self) -> None:
        self.inquiry: Inquiry | None = None
        self._finished: Dialogue | None = None
        self._missed: Dialogue | None = None

    def note(self, finished: Dialogue) -> None:
        self._finished = finished
        self._missed = finished if finished.slips else self._missed

    def end(self) -> None:
        if self.inquiry and self._missed:
            self._missed.note(self.inquiry)
        self.inquiry = None

    def start(self, rest: str, current: Dialogue) -> list[Event]:
        if (number := step_number(rest)) is not None:
            if not self._finished:
                return [Said("No working has been shown yet. Type hint for a first step.")]
            return opened_up(self._finished.question, number)
        if current.slips:
            self._missed = current
        if not self._missed:
            return [
                Said("There is no miss to look into. Type why 2 to open up step 2 of a working.")
            ]
        self.inquiry = self._missed.why()
        if self.inquiry:
            return self.inquiry.start()
        return [Said("That question has no steps to search. Its working gives each reason.")]
