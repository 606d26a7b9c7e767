"""Sets a mock exam: which templates it asks from, and a fresh draw of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from tutor.bank.blueprints import Blueprint
from tutor.bank.catalogue import Bank
from tutor.bank.template import Template
from tutor.engine.formulas.chance import Dice
from tutor.engine.questions.exam_options import five_options
from tutor.engine.questions.question import OPTIONS, Question
from tutor.engine.templates.faults import BankError
from tutor.study.learner.selection import SEEDS
from tutor.study.records.events import Posed
from tutor.study.sessions import messages
from tutor.study.sessions.posing import posed

_DRAWS = 8  # Of one template, before another is tried.
_DRAWS_FROM_A_POOL = 150  # These are quick, and most may hold a statement that has been seen.


@dataclass
class Seen:
    """What a paper is not to repeat, while it has anything else to ask."""

    fingerprints: set[str] = field(default_factory=set)
    statements: set[str] = field(default_factory=set)

    def has(self, question: Question) -> bool:
        is_repeat = question.fingerprint in self.fingerprints
        return is_repeat or not self.statements.isdisjoint(question.statements)


class PaperSetter:
    def __init__(self, bank: Bank, dice: Dice, seen: Seen) -> None:
        self.faults: dict[str, BankError] = {}
        self._bank = bank
        self._dice = dice
        self._seen = Seen(set(seen.fingerprints), set(seen.statements))
        self._on_this_paper = Seen()  # Its questions, which nothing makes it ask twice.
        self._out_of_reach: set[tuple[str, int]] = set()  # Templates, each with a rank.

    def paper(self, templates: Sequence[Template], count: int, blueprint: Blueprint) -> list[Posed]:
        """Up to `count` questions; fewer only if the templates can't give that many."""
        plan = _Plan(templates, count, blueprint, self._dice)
        paper: list[Posed] = []
        while len(paper) < count and (question := self._pose_one_of(plan.in_turn())):
            paper.append(question)
            plan.chosen.append(self._bank[question.asked.template])
            self._note(question)
        paper = self._dice.shuffled(paper)
        for number, question in enumerate(paper, 1):
            question.asked.number = number
        return paper

    def paper_like(self, first: Sequence[Posed]) -> Iterator[Posed]:
        """Another on the same templates. It may share statements, as a pool is soon used up."""
        self._on_this_paper = Seen()
        self._seen.statements.clear()
        for model in first:
            question = self._pose_one_of([[self._bank[model.asked.template]]]) or model
            question.asked.number = model.asked.number
            self._note(question)
            yield question

    def _note(self, question: Posed) -> None:
        self._on_this_paper.fingerprints.add(question.asked.fingerprint)
        self._seen.fingerprints.add(question.asked.fingerprint)
        self._seen.statements.update(question.statements)

    def _pose_one_of(self, tiers: Sequence[Sequence[Template]]) -> Posed | None:
        """The key's place is drawn first, so that it owes nothing to the question or to others."""
        ranks = self._dice.shuffled(range(OPTIONS))
        for tier, rank, avoided in product(tiers, ranks, (self._seen, self._on_this_paper)):
            for template in tier:
                if question := self._pose(template, rank, avoided):
                    return question
        return None

    def _pose(self, template: Template, rank: int, avoided: Seen) -> Posed | None:
        """A question with its key at this rank. A rank that no draw will take is tried once."""
        if (template.id, rank) in self._out_of_reach:
            return None
        for tried, (seed, question) in enumerate(self._unseen_draws(template, avoided), 1):
            parts = self._dice.shuffled(range(len(question.parts)))
            for index in parts:
                if options := five_options(question.parts[index], rank, self._dice):
                    asked = messages.asked(0, self._bank, template, seed, question)
                    return posed(asked, question, index, options)
            if not any(part.may_be_set_alone for part in question.parts):
                break
            if tried == _DRAWS:
                self._out_of_reach.add((template.id, rank))
        return None

    def _unseen_draws(self, template: Template, avoided: Seen) -> Iterator[tuple[int, Question]]:
        if template.id in self.faults:
            return
        try:
            for _ in range(_DRAWS_FROM_A_POOL if template.design.pool else _DRAWS):
                question = template.draw(seed := self._dice.below(SEEDS))
                if not avoided.has(question):
                    yield seed, question
        except BankError as fault:
            self.faults[template.id] = fault


class _Plan:
    """Which templates a paper would do best to ask from next."""

    def __init__(
        self,
        templates: Sequence[Template],
        count: int,
        blueprint: Blueprint,
        dice: Dice,
    ) -> None:
        self.chosen: list[Template] = []
        self._blueprint = blueprint
        self._forms = blueprint.forms_of_a_paper(count, dice)
        self._templates = dice.shuffled(templates)
        if not self._forms:
            order = _spread(list(dict.fromkeys(t.skill for t in templates)), count, dice)
            self._templates.sort(key=lambda template: order.index(template.skill))

    def in_turn(self) -> list[list[Template]]:
        """Tiers by how well they fit the blueprint; in each, the least used come first."""
        tiers: dict[tuple[bool, bool], list[Template]] = {}
        for template in sorted(self._templates, key=self._uses):
            if not self._blueprint.is_one_too_many(template, self.chosen):
                tiers.setdefault(self._fit(template), []).append(template)
        return [tiers[fit] for fit in sorted(tiers, reverse=True)]

    def _fit(self, template: Template) -> tuple[bool, bool]:
        taken = sum(other.form == template.form for other in self.chosen)
        has_room = taken < self._forms.get(template.form, 0)
        return self._blueprint.is_still_needed(template, self.chosen), has_room

    def _uses(self, template: Template) -> tuple[int, int]:
        """Where there are forms to fill, a skill may have one question of each."""
        of_its_skill = [other for other in self.chosen if other.skill == template.skill]
        if self._forms:
            return self.chosen.count(template), sum(t.form == template.form for t in of_its_skill)
        return len(of_its_skill), self.chosen.count(template)


def _spread(skills: Sequence[str], count: int, dice: Dice) -> list[str]:
    """One skill from each stretch of the course, and then the rest."""
    stretches = min(count, len(skills))
    edges = [index * len(skills) // max(1, stretches) for index in range(stretches + 1)]
    first = [dice.pick(skills[edges[i] : edges[i + 1]]) for i in range(stretches)]
    return dice.shuffled(first) + dice.shuffled([skill for skill in skills if skill not in first])
