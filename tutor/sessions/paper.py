"""Sets a mock exam: questions spread over a course, each with five options."""

import dataclasses
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tutor.bank.catalogue import Bank
from tutor.bank.template import Template
from tutor.content.blocks import Content, Paragraph, Unbroken
from tutor.formulas.chance import Dice
from tutor.formulas.display import ends_within
from tutor.learner.selection import SEEDS
from tutor.questions.five_options import OPTIONS, five_options
from tutor.questions.question import Question
from tutor.records.events import Asked, Posed, Prompted
from tutor.sessions import messages
from tutor.templates.faults import BankError

_ROUNDS = 6


class PaperSetter:
    def __init__(self, bank: Bank, dice: Dice, seen: set[str]) -> None:
        self.faults: dict[str, BankError] = {}
        self._bank = bank
        self._dice = dice
        self._seen = set(seen)

    def paper(self, skills: Sequence[str], count: int) -> list[Posed]:
        """Up to `count` questions; fewer only if the skills can't give that many."""
        posed: list[Posed] = []
        ranks: list[int] = []
        for skill in self._spread(skills, count):
            ranks = ranks or self._dice.shuffled(range(OPTIONS))
            if question := self._pose(skill, ranks[-1], len(posed) + 1):
                posed.append(question)
                ranks.pop()
            if len(posed) == count:
                break
        return posed

    def _spread(self, skills: Sequence[str], count: int) -> Iterator[str]:
        """One skill from each stretch of the course, then the rest, then all of them again."""
        stretches = min(count, len(skills))
        if not stretches:
            return
        edges = [index * len(skills) // stretches for index in range(stretches + 1)]
        first = [self._dice.pick(skills[edges[i] : edges[i + 1]]) for i in range(stretches)]
        yield from self._dice.shuffled(first)
        yield from self._dice.shuffled([skill for skill in skills if skill not in first])
        for _ in range(count):
            yield from self._dice.shuffled(skills)

    def _pose(self, skill: str, rank: int, number: int) -> Posed | None:
        """A question with its key at this rank and, if one can be had, a real mistake on offer."""
        chosen = None
        for posed in self._candidates(skill, rank, number):
            chosen = chosen or posed
            if any(mark.mistakes for mark in posed.marks.values()):
                chosen = posed
                break
        if chosen:
            self._seen.add(chosen.asked.fingerprint)
        return chosen

    def _candidates(self, skill: str, rank: int, number: int) -> Iterator[Posed]:
        for template in self._dice.shuffled(self._bank.templates_of([skill])):
            for seed, question in self._unseen_draws(template):
                for index in self._dice.shuffled(range(len(question.parts))):
                    if options := five_options(question.parts[index], rank, self._dice):
                        asked = messages.asked(number, self._bank, template, seed, question)
                        yield _posed(replace(asked, parts=1), question, index, options)

    def _unseen_draws(self, template: Template) -> Iterator[tuple[int, Question]]:
        for _ in range(0 if template.id in self.faults else _ROUNDS):
            seed = self._dice.below(SEEDS)
            try:
                question = template.draw(seed)
            except BankError as fault:
                self.faults[template.id] = fault
                return
            if question.fingerprint not in self._seen:
                yield seed, question


def _posed(asked: Asked, question: Question, index: int, options: tuple[str, ...]) -> Posed:
    part = question.parts[index]
    part = dataclasses.replace(part, evidence=None)  # A made-up option has no slip to search for.
    results = {option: part.mark(option) for option in options}
    offered = tuple(dict.fromkeys(m for result in results.values() for m in result.mistakes))
    marks = {
        option: replace(
            messages.pointing(messages.marked(index, part, option, result), result),
            exposes=offered,
            reveal="",
        )
        for option, result in results.items()
    }
    steps = {option: messages.pointed_step(result) for option, result in results.items()}
    pointed = {option: step for option, step in steps.items() if step is not None}
    prompt: Content = part.ask
    if part.is_single_number and not ends_within(part.key, part.places):
        prompt = (Paragraph((f"{part.ask} ", Unbroken(f"(to {part.places} decimal places)"))),)
    return Posed(asked, Prompted(prompt, options), marks, pointed, messages.worked(question))
