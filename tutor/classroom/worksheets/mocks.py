"""Sets a mock exam for print: one paper by the blueprint, and others on its templates."""

from collections.abc import Iterator, Sequence

from tutor.bank.blueprints import Blueprint
from tutor.bank.catalogue import Bank
from tutor.bank.template import Template
from tutor.classroom.worksheets.booklets import Copy, Exercise, Prompt, room_for
from tutor.engine.content.blocks import blocks_of
from tutor.engine.formulas.chance import Dice
from tutor.engine.questions.question import option_list
from tutor.study.records.events import Posed
from tutor.study.sessions.paper import PaperSetter, Seen


class MockSetter:
    def __init__(
        self, bank: Bank, dice: Dice, templates: Sequence[Template], blueprint: Blueprint
    ) -> None:
        self._setter = PaperSetter(bank, dice, Seen())
        self.faults = self._setter.faults
        self._templates = templates
        self._blueprint = blueprint

    def copies(self, questions: int, count: int) -> Iterator[Copy]:
        first = self._setter.paper(self._templates, questions, self._blueprint)
        yield Copy(1, tuple(map(_exercise, first)))
        for number in range(2, count + 1):
            yield Copy(number, tuple(map(_exercise, self._setter.paper_like(first))))


def _exercise(posed: Posed) -> Exercise:
    asked, options, steps = posed.asked, posed.prompted.options, posed.worked.steps
    answer = next(
        f"{marker} {option}" for marker, option in option_list(options).items if option == posed.key
    )
    room = 0 if posed.statements else room_for(steps)
    return Exercise(
        template=asked.template,
        seed=asked.seed,
        title=asked.title,
        fingerprint=asked.fingerprint,
        body=blocks_of(asked.text),
        prompts=(Prompt(blocks_of(posed.prompted.text), options, answer, room),),
        steps=steps,
        takeaway=blocks_of(posed.worked.takeaway),
    )
