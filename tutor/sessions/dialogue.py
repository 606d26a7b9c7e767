"""One question's dialogue: its parts in turn, with hints and step-by-step mode."""

from tutor.content.blocks import Indented
from tutor.marking.verdicts import Result
from tutor.questions.hints import hints
from tutor.questions.question import Part, Question
from tutor.questions.step_parts import step_as_part, steps_before_answer
from tutor.records.events import Event, Hinted, Prompted, Said, Skipped
from tutor.sessions import messages


class Dialogue:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.results: dict[int, Result] = {}
        self.finished = False
        self._stepping = False
        self._open_part(0)

    def _open_part(self, index: int) -> None:
        self._index = index
        self._part = self.question.parts[index]
        self._hints = hints(self.question, self._part)
        self._steps = steps_before_answer(self.question, self._part)
        self._step: Part | None = None
        self._warned: set[int | None] = set()  # Steps, or None for the part, told they are close.

    @property
    def current(self) -> Part:
        """The part, or the step of it, that is waiting for an answer."""
        return self._step or self._part

    def prompt(self) -> list[Event]:
        """The next thing to answer, after any steps that have nothing to type."""
        shown: list[Event] = []
        self._step = None
        while self._stepping and self._steps:
            index = self._steps[0]
            step, say = self.question.steps[index], self._say(index)
            if part := step_as_part(self.question, self._part, index):
                self._step = part
                text = (say, Indented(step.formulas), part.prompt_after(""))
                return [*shown, Prompted(text, part.options)]
            shown.append(Hinted(say, step.body))
            self._steps.pop(0)
        if self._stepping and self._part.steps:
            last = self._part.steps[-1]
            if last not in steps_before_answer(self.question, self._part):
                shown.append(Hinted(self._say(last), self.question.steps[last].formulas))
        count = len(self.question.parts)
        lead = f"Part {self._index + 1} of {count}. " if count > 1 else ""
        return [*shown, messages.prompted(self._part, lead)]

    def _say(self, index: int) -> str:
        return f"Step {index + 1}. {self.question.steps[index].say}"

    def answer(self, line: str) -> list[Event]:
        step = self._steps[0] if self._step else None
        earlier = None if self._step else self.results
        result = self.current.mark(line, earlier, final=step in self._warned)
        if result.otherwise:
            self._warned.add(step)
        mark = messages.marked(self._index, self.current, line, result, step)
        if result.verdict == "again":
            return [mark]
        if step is not None:
            self._steps.pop(0)
            lines = self.question.steps[step].body
            shown = [Hinted("This step goes:", lines)] if result.verdict == "wrong" else []
            return [mark, *shown, *self.prompt()]
        self.results[self._index] = result
        if self._index + 1 == len(self.question.parts):
            self.finished = True
            return [mark]
        self._open_part(self._index + 1)
        return [mark, *self.prompt()]

    def hint(self) -> list[Event]:
        if not self._stepping and (hint := next(self._hints, None)):
            return [Hinted(hint)]
        return [Said("Any further hint would give the answer away. Type skip to see the working.")]

    def step_by_step(self) -> list[Event]:
        if self._stepping:
            return [Said("You are already going step by step.")]
        self._stepping = True
        return [Hinted("We'll take it one step at a time."), *self.prompt()]

    def skip(self) -> list[Event]:
        self.finished = True
        left = self.question.parts[self._index :]
        answers = "; ".join(part.shown_answer.rstrip(".") for part in left)
        reveal = left[0].reveal if len(left) == 1 else f"The answers are: {answers}."
        return [Skipped(), Said(f"Skipped. {reveal}")]
