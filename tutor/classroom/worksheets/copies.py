"""Sets a worksheet: which templates it asks from, and each copy's own draws of them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tutor.bank.template import Template
from tutor.classroom.worksheets.booklets import Copy, Exercise, Prompt, room_for
from tutor.classroom.worksheets.giveaways import on_paper
from tutor.engine.formulas.chance import Dice
from tutor.engine.questions.question import Question
from tutor.engine.templates.faults import BankError
from tutor.study.learner.selection import SEEDS
from tutor.study.sessions import messages

_DRAWS = 12  # Of one template, before it is taken to have nothing new.


def exercise(template: Template, seed: int, question: Question) -> Exercise:
    worked = messages.worked(question)
    prompts = []
    for part, printed in zip(question.parts, on_paper(template, question.parts), strict=True):
        room = 0 if part.statements else room_for([worked.steps[i] for i in part.steps])
        answer = part.told_answer if printed.options else part.shown_answer.rstrip(".")
        prompts.append(Prompt((printed.text,), printed.options, answer, room))
    return Exercise(
        template=template.id,
        seed=seed,
        title=template.title,
        fingerprint=question.fingerprint,
        body=question.body,
        prompts=tuple(prompts),
        steps=worked.steps,
        takeaway=question.takeaway,
    )


class WorksheetSetter:
    def __init__(self, templates: Sequence[Template], dice: Dice) -> None:
        """The templates come in the order in which they would be printed."""
        self.faults: dict[str, BankError] = {}
        self._templates = {template.id: template for template in templates}
        self._dice = dice
        self._seen: set[str] = set()
        self._spent: set[str] = set()  # Templates that have nothing new to give.

    def copies(self, questions: int, count: int) -> Iterator[Copy]:
        """Each has fewer questions than were asked for only if the templates have no more."""
        first = self._first(questions)
        yield Copy(1, first)
        for number in range(2, count + 1):
            yield Copy(number, self._like(first))

    def _first(self, questions: int) -> tuple[Exercise, ...]:
        """Every skill has its turn before any has a second, and so has every template of one."""
        waiting = self._dice.shuffled(list(self._templates.values()))
        uses, skill_uses = Counter[str](), Counter[str]()
        chosen: list[Exercise] = []
        while waiting and len(chosen) < questions:
            template = min(waiting, key=lambda t: (uses[t.id], skill_uses[t.skill]))
            try:
                drawn = self._unseen(template)
            except BankError as fault:
                self.faults[template.id], drawn = fault, None
            if drawn is None:
                waiting.remove(template)
                continue
            chosen.append(drawn)
            uses[template.id] += 1
            skill_uses[template.skill] += 1
        order = list(self._templates)
        return tuple(sorted(chosen, key=lambda drawn: order.index(drawn.template)))

    def _like(self, first: Sequence[Exercise]) -> tuple[Exercise, ...]:
        chosen: list[Exercise] = []
        for model in first:
            template = self._templates[model.template]
            here = {drawn.fingerprint for drawn in chosen}
            drawn = self._unseen(template) or self._draw(template, avoided=here)
            spares = (x for x in first if x.template == template.id and x.fingerprint not in here)
            chosen.append(drawn or next(spares, model))
        return tuple(chosen)

    def _unseen(self, template: Template) -> Exercise | None:
        if template.id not in self._spent and (drawn := self._draw(template, self._seen)):
            self._seen.add(drawn.fingerprint)
            return drawn
        self._spent.add(template.id)
        return None

    def _draw(self, template: Template, avoided: set[str]) -> Exercise | None:
        for _ in range(_DRAWS):
            question = template.draw(seed := self._dice.below(SEEDS))
            if question.fingerprint not in avoided:
                return exercise(template, seed, question)
        return None


def repeated_templates(copies: Sequence[Copy]) -> list[str]:
    """Those that put the same question on two copies."""
    times = Counter((x.template, x.fingerprint) for copy in copies for x in copy.exercises)
    return sorted({template for (template, _), count in times.items() if count > 1})
