"""The search for a learner's first wrong step: each question halves the steps that are left."""

from collections.abc import Iterable
from math import dist

from tutor.formulas.values import Value
from tutor.questions.question import Part, Question
from tutor.questions.step_parts import step_as_part, steps_before_answer
from tutor.steps.cells import Cell
from tutor.steps.evidence import Evidence, Figures
from tutor.steps.trace import Spot

_MUCH_NEARER = 4


class Halving:
    def __init__(
        self, question: Question, part: Part, evidence: Evidence, right: Iterable[Spot]
    ) -> None:
        """`right` holds the keys of parts that were answered rightly."""
        self._question = question
        self._part = part
        self._evidence = evidence
        self._doubtful = evidence.cells_behind(part.spot)  # Where the first slip may be.
        for spot in right:
            self._doubtful -= evidence.cells_behind(spot)
        answer = set(part.steps) - set(steps_before_answer(question, part))
        self.latest_wrong = max(answer, default=None)  # None where no step gives the answer itself.
        self.not_worked: set[int] = set()
        parts = {index: step_as_part(question, part, index) for index in self.left - answer}
        self._askable = {index: asked for index, asked in parts.items() if asked}
        self._behind = {i: evidence.cells_behind(question.steps[i].spot) for i in self._askable}

    @property
    def left(self) -> set[int]:
        """The steps that may hold the first slip."""
        return self._steps_among(self._doubtful)

    def _steps_among(self, cells: set[Cell]) -> set[int]:
        steps = range(len(self._question.steps))
        return {index for index in steps if not cells.isdisjoint(self._cells(index))}

    def next_question(self) -> tuple[int, Part] | None:
        open_ = (self.left & self._askable.keys()) - self.not_worked - {self.latest_wrong}
        if not open_:
            return None
        index = min(open_, key=lambda index: (self._most_left_after(index), -index))
        return index, self._askable[index]

    def _most_left_after(self, index: int) -> int:
        if_wrong, if_right = (
            self._doubtful & self._behind[index],
            self._doubtful - self._behind[index],
        )
        return max(len(self._steps_among(if_wrong)), len(self._steps_among(if_right)))

    def note_right(self, index: int) -> None:
        self._doubtful -= self._behind[index]

    def note_wrong(self, index: int) -> None:
        self._doubtful &= self._behind[index]
        self.latest_wrong = index

    def leads_to(self, answer: Value, index: int, theirs: Value, places: int) -> bool:
        """Whether a step's value, carried on rightly, accounts for this answer."""
        cells, numbers = self._cells(index), Figures(theirs, places).numbers
        if len(cells) != len(numbers):
            return False
        reached = self._evidence.circuit(self._part.spot).with_changes(
            dict(zip(cells, numbers, strict=True))
        )
        given, key = (Figures(value, places).numbers for value in (answer, self._part.key))
        if reached is None or not len(reached) == len(given) == len(key):
            return False
        return dist(reached, given) < dist(key, given) / _MUCH_NEARER

    def is_other_route(self, index: int, theirs: Value, places: int) -> bool:
        """Whether a list is the step's own on another scale, which leaves the key as it is."""
        cells, numbers = self._cells(index), Figures(theirs, places).numbers
        total = sum(cell.number for cell in cells)
        if len(cells) < 2 or len(cells) != len(numbers) or not total:
            return False
        scale = sum(numbers) / total
        if not Figures(theirs, 2).are([scale * cell.number for cell in cells]):
            return False
        whole_step = self._evidence.flow.at(Spot(self._question.steps[index].route))
        circuit = self._evidence.circuit(self._part.spot)
        reached = circuit.with_changes({cell: scale * cell.number for cell in whole_step})
        return Figures(self._part.key, places).are(reached)

    def _cells(self, index: int) -> list[Cell]:
        return self._evidence.flow.at(self._question.steps[index].spot)
