"""After `tutor solve --answer`: a chance to ask why the answer was wrong."""

import time

from tutor.marking.verdicts import Result
from tutor.questions.question import Question
from tutor.records.events import Event, Prompted
from tutor.sessions import messages
from tutor.sessions.inquiry import Inquiry, opened_up
from tutor.sessions.loop import Loop, command_in, step_number

_OFFER = "Type why to find your slip, why 2 to open up step 2, or press Enter to leave."


class Homework(Loop):
    def __init__(self, question: Question, result: Result, shown: list[Event]) -> None:
        super().__init__(time.time)
        self._question = question
        self._result = result
        self._shown = shown
        self._inquiry: Inquiry | None = None

    def _start(self) -> list[Event]:
        return [*self._shown, Prompted(_OFFER)]

    def _reply(self, line: str) -> list[Event]:
        word, rest = command_in(line)
        if word == "quit" or not (word or self._inquiry):
            return self._leave()
        if line.lstrip().startswith("="):
            return [messages.calculated(line, self._question.parts[0].expected.log_base)]
        events: list[Event] = []
        if self._inquiry:
            events = self._inquiry.reply(line)
        elif word == "why" and (number := step_number(rest)) is not None:
            events = opened_up(self._question, number)
        elif word == "why":
            self._inquiry = Inquiry(self._question, 0, {0: self._result}, secret=(), counts=False)
            events = self._inquiry.start()
        if self._inquiry and not self._inquiry.finished:
            return events
        self._inquiry = None
        return [*events, Prompted(_OFFER)]

    def _leave(self) -> list[Event]:
        self.finished = True
        return []

    def status(self, line: str) -> str:
        return "why · quit"

    def completions(self) -> list[str]:
        return ["why", "quit"]
