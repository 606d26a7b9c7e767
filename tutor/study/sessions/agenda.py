"""What a session asks next: the planner's choice or the learner's, made into a question."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.bank.template import Draw, Template
from tutor.engine.formulas.chance import Dice
from tutor.engine.questions.question import Question
from tutor.engine.templates.faults import BankError
from tutor.study.learner.freshness import Freshness
from tutor.study.learner.history import Learner
from tutor.study.learner.planner import SIMILAR, Plan, Planner
from tutor.study.learner.selection import Outline, best_draw, outline_of
from tutor.study.records.events import Event, Said
from tutor.study.sessions import messages


@dataclass(frozen=True)
class NextQuestion(Draw):
    is_new_skill: bool
    is_seen: bool  # Its key has been shown, so it earns no credit.
    is_repeat: bool  # This very question has been given away, and not only its key.


class Agenda:
    """Asks what the planner or the learner chooses, with numbers that are new to the learner."""

    def __init__(
        self,
        learner: Learner,
        planner: Planner,
        seed: int,
        clock: Callable[[], float],
        fixed: Sequence[Plan] = (),
    ) -> None:
        """Those that are `fixed` come first, whatever else is planned or chosen."""
        self._fixed = list(fixed)
        self.plan: Plan | None = None  # For the next question.
        self._learner = learner
        self._planner = planner
        self._dice = Dice(seed)
        self._clock = clock
        self._latest: dict[str, Outline] = {}  # By template.

    def next_plan(self) -> Plan | None:
        return self._fixed[0] if self._fixed else self._planner.next()

    def draw(self) -> tuple[list[Event], NextQuestion | None]:
        """The planned question. A broken template is named, and another planned."""
        notices: list[Event] = []
        self.plan = self._fixed.pop(0) if self._fixed else self.plan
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

    def _drawn(self, plan: Plan) -> NextQuestion | None:
        """The question for a plan; None if its template has nothing new, and others can go on."""
        template = plan.template
        freshness = Freshness(self._learner, template, self._clock())
        previous, is_new = self._latest.get(template.id), not self._learner.has_met(template.skill)
        if plan.seed is None:
            draw = best_draw(plan, self._dice, freshness, previous, plain=is_new)
        else:
            draw = Draw(template, plan.seed, template.draw(plan.seed))
        question = draw.question
        is_repeat = freshness.was_given_away(question)
        # Naming the seed of a fixed question chooses nothing, as the template has no other.
        was_chosen = is_repeat and plan.seed is not None and self._has_a_new_draw(plan, freshness)
        is_seen = freshness.is_seen(question, was_chosen) or freshness.has_keys_in_mind(question)
        if previous and is_seen and len(self._planner.templates) > 1:
            return None
        self._latest[template.id] = outline_of(question)
        return NextQuestion(template, draw.seed, question, is_new, is_seen, is_repeat)

    def _has_a_new_draw(self, plan: Plan, freshness: Freshness) -> bool:
        other = best_draw(plan, self._dice, freshness, previous=None, plain=False)
        return not freshness.was_given_away(other.question)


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

    def draw(self) -> tuple[list[Event], NextQuestion | None]:
        template, question = self._left.pop(0)
        self.plan = None
        is_seen = Freshness(self._learner, template, self._clock()).is_seen(question)
        return [], NextQuestion(template, 0, question, False, is_seen, is_repeat=is_seen)
