"""After a wrong answer to `tutor solve`: a chance to ask why."""

import time
from collections.abc import Mapping
from itertools import cycle

from tutor.engine.marking.verdicts import Result
from tutor.engine.questions.question import Question
from tutor.study.records.events import Event, Prompted, Said
from tutor.study.sessions import messages
from tutor.study.sessions.inquiry import Inquiry, opened_up
from tutor.study.sessions.listening import Wish, request_in
from tutor.study.sessions.loop import Loop
from tutor.study.sessions.reference import Reference
from tutor.study.sessions.why import all_opened_up, step_number

_OFFER = "Type why to find your slip, why 2 to open up step 2, or press Enter to leave."
_HERE = "Here I can go over this answer, explain a word, or give a lesson."
_GOING_OVER = (Wish.EXPLAIN, Wish.STEPS, Wish.HINT, Wish.STUCK)


def misses_among(results: Mapping[int, Result]) -> list[int]:
    return [index for index, result in results.items() if result.verdict == "wrong"]


class Homework(Loop):
    def __init__(
        self,
        question: Question,
        results: Mapping[int, Result],
        shown: list[Event],
        reference: Reference,
    ) -> None:
        super().__init__(time.time, reference)
        self._question = question
        self._results = results
        self._misses = cycle(misses_among(results))  # Each `why` takes the next.
        self._shown = shown
        self._inquiry: Inquiry | None = None

    def _start(self) -> list[Event]:
        return [*self._shown, Prompted(_OFFER)]

    def _reply(self, line: str) -> list[Event]:
        request = request_in(line)
        wish = request.wish if request else None
        if wish in (Wish.QUIT, Wish.FINISH) or not (line.strip() or self._inquiry):
            return self._leave()
        if line.lstrip().startswith("="):
            return [messages.calculated(line, self._question.parts[0].expected.log_base)]
        if found := self.reference.reply(line):
            return found
        if self._inquiry:
            events = self._inquiry.stuck(line) if wish is Wish.STUCK else self._inquiry.reply(line)
        elif request and wish is Wish.WHY:
            events = self._why(request.about)
        else:
            events = all_opened_up(self._question) if wish in _GOING_OVER else [Said(_HERE)]
        if self._inquiry and not self._inquiry.finished:
            return events
        self._inquiry = None
        return [*events, Prompted(_OFFER)]

    def _why(self, about: str) -> list[Event]:
        if (number := step_number(about)) is not None:
            return opened_up(self._question, number)
        index = next(self._misses)
        self._inquiry = Inquiry(self._question, index, self._results, secret=(), counts=False)
        which = [Said(f"This is about part {index + 1}.")] if len(self._question.parts) > 1 else []
        return [*which, *self._inquiry.start()]

    def _leave(self) -> list[Event]:
        self.finished = True
        return []

    def may_be_answer(self, line: str) -> bool:
        return bool(self._inquiry) and not request_in(line)

    def status(self, line: str) -> str:
        return "why · explain · define · learn · quit"

    def completions(self) -> list[str]:
        return ["why", "explain", "define", "learn", "quit"]
