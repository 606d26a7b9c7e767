"""What a session asks next: the planner's choice or the learner's, made into a question."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tutor.bank.catalogue import Bank
from tutor.bank.template import Template
from tutor.engine.formulas.chance import Dice
from tutor.engine.questions.question import Question
from tutor.engine.templates.faults import BankError
from tutor.study.learner.freshness import Freshness
from tutor.study.learner.history import Learner
from tutor.study.learner.planner import SIMILAR, Plan, Planner
from tutor.study.learner.selection import suitable_draw
from tutor.study.records.events import Event, Said
from tutor.study.sessions import messages
from tutor.study.sessions.topics import skills_called, topic_table

_HOW = "Type topic and a name to keep to it, or topic all."


class Drawn(NamedTuple):
    template: Template
    seed: int
    question: Question
    is_new_skill: bool
    is_seen: bool  # Its key has been shown, so it earns no credit.


class Change(NamedTuple):
    """The reply to a learner who asks for a change, and its plan if there is to be one."""

    reply: Said
    plan: Plan | None = None


_NO_CHANGE = Change(Said("This quiz follows your table. Type skip to move on, or quit to leave."))


class Agenda:
    def __init__(
        self,
        bank: Bank,
        learner: Learner,
        planner: Planner,
        skills: Sequence[str],
        seed: int,
        clock: Callable[[], float],
    ) -> None:
        self.plan: Plan | None = None  # For the next question.
        self._bank = bank
        self._learner = learner
        self._planner = planner
        self._skills = skills
        self._dice = Dice(seed)
        self._clock = clock
        self._latest: dict[str, Question] = {}

    def next_plan(self) -> Plan | None:
        return self._planner.next()

    def draw(self) -> tuple[list[Event], Drawn | None]:
        """The planned question. A broken template is named, and another planned."""
        notices: list[Event] = []
        while plan := self.plan:
            self.plan = None
            try:
                if drawn := self._drawn(plan):
                    return notices, drawn
                if plan.reason == SIMILAR:
                    notices.append(Said("I have no new one like that, so here is another kind."))
            except BankError as fault:
                notices.append(messages.broken(plan.template.id, fault))
            self._planner.drop(plan.template)
            self.plan = self._planner.next()
        return notices, None

    def _drawn(self, plan: Plan) -> Drawn | None:
        """A template with nothing new to give makes way for others."""
        template = plan.template
        freshness = Freshness(self._learner, template.id, self._clock())
        previous, is_new = self._latest.get(template.id), not self._learner.has_met(template.skill)
        seed, question, is_seen = suitable_draw(plan, self._dice, freshness, previous, is_new)
        if previous and is_seen and len(self._planner.templates) > 1:
            return None
        self._latest[template.id] = question
        return Drawn(template, seed, question, is_new, is_seen)

    def topic(self, wanted: str, skill_now: str) -> Change:
        if not wanted:
            return self._topics(self._skills, f"This question's topic is {skill_now}.")
        if wanted == "all":
            self._planner.keep_to(())
            return Change(Said("Back to the whole course."), self._planner.next())
        named = skills_called(wanted, self._bank, self._skills)
        if len(named) != 1:
            return self._topics(named or self._skills, "Which topic do you mean?")
        self._planner.keep_to(named)
        return Change(
            Said(f"Keeping to: {self._bank.skills[named[0]].title}."), self._planner.next()
        )

    def _topics(self, skills: Sequence[str], remark: str) -> Change:
        return Change(Said((topic_table(skills, self._bank), f"{remark} {_HOW}")))

    def harder(self, template: Template) -> Change:
        if plan := self._planner.harder_than(template):
            return Change(Said(f"Going up to level {plan.template.level}."), plan)
        return Change(Said("There is nothing harder here. Type topic to choose another."))

    def easier(self, template: Template) -> Change:
        if plan := self._planner.easier_than(template):
            return Change(Said("Let's take an easier one."), plan)
        return Change(Said("This is as easy as they come. Type learn, example or steps for help."))


class Quiz(NamedTuple):
    """Set questions, with what is shown before them and once they have all been asked."""

    opening: Sequence[Event]
    questions: Sequence[tuple[Template, Question]]
    closing: Sequence[Event]


class QuizAgenda:
    """Asks each of a quiz's questions once, in order, whatever the answers."""

    def __init__(self, quiz: Quiz, learner: Learner, clock: Callable[[], float]) -> None:
        self.plan: Plan | None = None
        self._learner = learner
        self._clock = clock
        self._left = list(quiz.questions)

    def next_plan(self) -> Plan | None:
        return Plan(self._left[0][0]) if self._left else None

    def draw(self) -> tuple[list[Event], Drawn | None]:
        template, question = self._left.pop(0)
        self.plan = None
        freshness = Freshness(self._learner, template.id, self._clock())
        is_seen = freshness.was_just_asked(question.fingerprint)
        return [], Drawn(template, 0, question, is_new_skill=False, is_seen=is_seen)

    def topic(self, wanted: str, skill_now: str) -> Change:
        return _NO_CHANGE

    def harder(self, template: Template) -> Change:
        return _NO_CHANGE

    def easier(self, template: Template) -> Change:
        return _NO_CHANGE
