"""Going back over a question: an inquiry into a miss, or its working with nothing left out."""

import re

from tutor.engine.questions.question import Question
from tutor.study.records.events import Event, Reviewed, Said
from tutor.study.sessions.dialogue import Dialogue
from tutor.study.sessions.inquiry import Inquiry, opened_up
from tutor.study.sessions.scoresheet import ScoredQuestion

# The 3 in `why 3`, `why step3` or `explain step 3`, but not in `why 0.3` or `why 3/8`.
_STEP_NUMBER = re.compile(r"(?<![\w./])(?:step)?([0-9]{1,2})(?![\w./])")


def step_number(about: str) -> int | None:
    found = _STEP_NUMBER.findall(about)
    return int(found[0]) if len(found) == 1 else None


def all_opened_up(question: Question) -> list[Event]:
    return [e for number in range(1, len(question.steps) + 1) for e in opened_up(question, number)]


class Why:
    def __init__(self) -> None:
        self.inquiry: Inquiry | None = None
        self.about: ScoredQuestion | None = None  # The question whose miss the inquiry is into.

    def end(self) -> None:
        if self.inquiry and self.about:
            self.about.dialogue.note(self.inquiry)
        self.inquiry = self.about = None

    def step(self, number: int, current: Dialogue, last_worked: Question | None) -> list[Event]:
        if current.has_gone_past(number):
            return opened_up(current.question, number)
        if not last_worked:
            return [Said("No working has been shown yet. Type hint for a first step.")]
        return opened_up(last_worked, number)

    def into_miss(
        self, current: ScoredQuestion | None, finished: ScoredQuestion | None
    ) -> list[Event]:
        """Look into a miss on this question or the one before. Nothing, if there is none."""
        entry = current if current and current.dialogue.results else finished
        if not entry or not (inquiry := entry.dialogue.why()):
            return []
        self.inquiry, self.about = inquiry, entry
        if current is None or current is entry:
            return inquiry.start()
        return [Said("This is about your last question."), Reviewed(entry.asked), *inquiry.start()]
