"""Says where a number on the screen comes from, and keeps the open question's secrets."""

from collections.abc import Iterator
from contextlib import suppress

from tutor.bank.catalogue import Bank
from tutor.engine.content.texts import words_of
from tutor.engine.questions.origins import PrintedNumber, origins_of, step_with
from tutor.engine.questions.question import Question
from tutor.engine.templates.faults import BankError
from tutor.study.records.events import Event, Hinted, Said
from tutor.study.sessions.lessons import Lessons
from tutor.study.sessions.messages import opened_up

IN_FORMULAS = ("1", "2")


class Origins:
    def __init__(self, bank: Bank, lessons: Lessons) -> None:
        self.hinted = ""  # All that hints have shown of the open question.
        self._bank = bank
        self._lessons = lessons

    def note(self, event: Event) -> None:
        if isinstance(event, Hinted):
            self.hinted += f" {words_of(event.text)} {words_of(event.lines)}"

    def of(self, number: PrintedNumber) -> list[Event]:
        """From the latest hints, working or lesson that has the number; nothing if none has."""
        current, worked = self._lessons.current, self._lessons.last_worked
        is_open = current is not None and current is not worked
        if (
            current
            and is_open
            and number.is_in(self.hinted)
            and (blocks := origins_of(number, current))
        ):
            return [Said(tuple(blocks))]
        if worked and number.is_in(worked.working) and (found := _in_a_working(number, worked)):
            return found
        for question in self._sums_of_the_lesson(number):
            if blocks := origins_of(number, question, with_steps=False):
                return [Said(tuple(blocks))]
        if current and is_open and number.is_in(current.text):
            return [Said(f"{number.text} is given in the question.")]
        return _in_a_working(number, worked) if worked else []

    def _sums_of_the_lesson(self, number: PrintedNumber) -> Iterator[Question]:
        """The problems behind the latest lesson's own figures, if this is one of those."""
        if not (skill := self._lessons.last_taught) or not (
            keys := self._bank.skills[skill].lesson
        ):
            return
        with suppress(BankError):  # `tutor check` names a lesson or a sum that has a fault.
            if number.is_in(words_of(self._bank.lesson(skill).idea)):
                yield from map(self._bank.solve, keys.sums)


def pointed_at(number: PrintedNumber, question: Question) -> list[Event]:
    """For a number that is chosen in a working, where a 1 or a 2 may be the formula's own."""
    if number.text not in IN_FORMULAS:
        return _in_a_working(number, question)
    caution = f"This {number.text} may be part of the formula itself."
    blocks = origins_of(number, question)
    return [Said((f"{caution} If it isn't:", *blocks) if blocks else caution)]


def _in_a_working(number: PrintedNumber, question: Question) -> list[Event]:
    """A number that no step works out is at least shown where it first comes up."""
    if blocks := origins_of(number, question):
        return [Said(tuple(blocks))]
    if number.is_in(question.text):
        return [Said(f"{number.text} is given in the question.")]
    if (index := step_with(number, question)) is not None:
        return [Said(f"{number.text} first comes up here."), opened_up(question, index + 1)]
    if number.is_in(words_of(question.takeaway)):
        return [
            Said(
                (
                    f"{number.text} is no part of the working, but of the note on it.",
                    *question.takeaway,
                )
            )
        ]
    return []
