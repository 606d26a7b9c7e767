"""Each student's copy of a worksheet or a mock exam, ready to print."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tutor.bank.catalogue import Bank
from tutor.bank.papers import ExamSetter, MultipleChoice, WorksheetSetter, blueprint_for
from tutor.bank.template import Draw
from tutor.classroom.worksheets.booklets import Copy, Exercise, PrintedPart, PrintError, room_for
from tutor.classroom.worksheets.giveaways import on_paper
from tutor.engine.content.blocks import blocks_of
from tutor.engine.formulas.chance import Dice
from tutor.engine.questions.question import option_list
from tutor.study.sessions import messages
from tutor.study.sessions.exam_paper import exam_question


class Copier:
    """Makes copies that ask from the same templates, each with numbers of its own."""

    def __init__(
        self, bank: Bank, course: str, skills: Sequence[str], seed: int, is_exam: bool
    ) -> None:
        templates, dice = bank.templates_in(course, skills), Dice(seed)
        self._bank = bank
        self._skills = skills
        self._is_exam = is_exam
        self._setter: ExamSetter | WorksheetSetter = (
            ExamSetter(templates, dice, blueprint_for(bank, course, skills))
            if is_exam
            else WorksheetSetter(templates, dice)
        )

    def copies(self, questions: int, count: int) -> Iterator[Copy]:
        """Raises PrintError if no question can be set."""
        papers: Iterator[Sequence[Draw]] = self._setter.copies(questions, count)
        for number, paper in enumerate(papers, 1):
            if not paper:
                lack = "takes five options" if self._is_exam else "can be drawn"
                raise PrintError(
                    " ".join([f"No question on this subject {lack}.", *self._skipped()])
                )
            yield Copy(number, tuple(map(self._exercise, paper)))

    def shortfalls(self, copies: Sequence[Copy], questions: int) -> Iterator[str]:
        """Each way in which these copies are not what was asked for."""
        yield from self._skipped()
        first = copies[0].exercises
        if len(first) < questions:
            yield f"I found only {len(first)} of {questions} different questions."
        asked = {self._bank[exercise.template].skill for exercise in first}
        if left_out := [skill for skill in self._skills if skill not in asked]:
            yield f"The paper has no question on {', '.join(left_out)}."
        times = Counter((x.template, x.fingerprint) for copy in copies for x in copy.exercises)
        if shared := sorted({template for (template, _), count in times.items() if count > 1}):
            yield f"Some copies share a question, as these have few draws: {', '.join(shared)}."

    def _skipped(self) -> list[str]:
        return [f"Skipping the template {name}. {why}" for name, why in self._setter.faults.items()]

    def _exercise(self, draw: Draw) -> Exercise:
        if isinstance(draw, MultipleChoice):
            return _with_five_options(draw, self._bank)
        return with_every_part(draw)


def with_every_part(draw: Draw) -> Exercise:
    template, question = draw.template, draw.question
    steps, prompts = messages.worked(question).steps, []
    for part, printed in zip(question.parts, on_paper(template, question.parts), strict=True):
        room = 0 if part.statements else room_for([steps[index] for index in part.steps])
        answer = part.told_answer if printed.options else part.shown_answer.rstrip(".")
        prompts.append(PrintedPart((printed.text,), printed.options, answer, room))
    return Exercise(
        template=template.id,
        seed=draw.seed,
        title=template.title,
        fingerprint=question.fingerprint,
        body=question.body,
        prompts=tuple(prompts),
        steps=steps,
        takeaway=question.takeaway,
    )


def _with_five_options(item: MultipleChoice, bank: Bank) -> Exercise:
    posed = exam_question(0, item, bank)
    options, steps = posed.prompted.options, posed.worked.steps
    marker, _ = option_list(options).items[options.index(posed.key)]
    room = 0 if posed.statements else room_for(steps)
    prompt = PrintedPart(blocks_of(posed.prompted.text), options, f"{marker} " + posed.key, room)
    return Exercise(
        template=item.template.id,
        seed=item.seed,
        title=item.template.title,
        fingerprint=item.question.fingerprint,
        body=blocks_of(posed.asked.text),
        prompts=(prompt,),
        steps=steps,
        takeaway=blocks_of(posed.worked.takeaway),
    )
