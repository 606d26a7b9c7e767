"""The course of a practice session: ask, mark, show the working, choose what comes next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tutor.bank.catalogue import Bank
from tutor.bank.template import Template
from tutor.engine.questions.question import Part
from tutor.study.learner.history import Learner
from tutor.study.learner.planner import Plan, Planner
from tutor.study.learner.summary import summarise
from tutor.study.records.attempts import Attempt
from tutor.study.records.events import (
    FORMAT,
    Asked,
    Event,
    Paused,
    Prompted,
    Reviewed,
    Said,
    Started,
    Taught,
    Withdrawn,
)
from tutor.study.records.glimpses import Glimpse, glimpse_of
from tutor.study.sessions import messages
from tutor.study.sessions.agenda import Agenda, Change, Quiz, QuizAgenda
from tutor.study.sessions.coach import Coach
from tutor.study.sessions.dialogue import Dialogue
from tutor.study.sessions.inquiry import Inquiry
from tutor.study.sessions.loop import Loop
from tutor.study.sessions.reference import Reference
from tutor.study.sessions.scoresheet import NoTypo, Scoresheet
from tutor.study.sessions.why import Why

SUMMARY_EVERY = 5

_SEEN = "You have been shown this one before, so it earns no credit."
_SAME_KEY = "You were just shown that same answer, so it earns no credit."


@dataclass(frozen=True)
class Settings:
    course: str
    seed: int
    chosen: bool = False
    skills: tuple[str, ...] = ()
    questions: int | None = None
    retry: Sequence[Attempt] | None = None
    label: str = ""
    first: Plan | None = None
    quiz: Quiz | None = None
    asks_back: bool = False  # Whether to ask about a miss unbidden, as in a terminal.
    fresh: bool = False  # The learner's history has been left unread.


class Drill(Loop):
    """It is always at a question, at the pause after one, or in an inquiry into a miss.

    `Practice` adds what each typed line does there.
    """

    dialogue: Dialogue  # These are set when the first question is asked.
    _template: Template
    _asked: Asked
    _prompted: Prompted

    def __init__(
        self, bank: Bank, learner: Learner, settings: Settings, clock: Callable[[], float]
    ) -> None:
        self._skills = bank.skills_of(settings.course)
        super().__init__(clock, Reference(bank, learner, self._skills, settings.seed))
        self._bank = bank
        self._learner = learner
        self._settings = settings
        self._planner = Planner(bank, learner, settings.course, clock, settings.skills)
        self._agenda: Agenda | QuizAgenda = (
            QuizAgenda(settings.quiz, learner, clock)
            if settings.quiz
            else Agenda(bank, learner, self._planner, self._skills, settings.seed, clock)
        )
        self._sheet = Scoresheet(learner, self._planner, clock)
        self._coach = Coach(self.reference)
        self._why = Why()
        self._if_right: list[Event] = []  # What to say after a right answer that earns no credit.
        if settings.retry is not None:
            missed = {a.template: a for a in settings.retry if a.template in bank}
            self._planner.retry(
                [Plan(bank[a.template], expose=a.mistakes) for a in missed.values()]
            )
            for a in settings.retry:  # They may come from a file that isn't in the history.
                learner.glimpse(Glimpse(min(a.at, clock()), a.template, a.fingerprint, a.keys))

    @property
    def attempts(self) -> list[Attempt]:
        return self._sheet.attempts

    @property
    def _inquiry(self) -> Inquiry | None:
        return self._why.inquiry or self.dialogue.inquiry

    @property
    def _waiting(self) -> Part | None:
        """What is waiting for a value."""
        return None if self.paused else (self._why.inquiry or self.dialogue).current

    def _stamped(self, events: list[Event]) -> list[Event]:
        events = super()._stamped(events)
        for event in events:
            if isinstance(event, Prompted):
                self._prompted = event
            elif isinstance(event, Taught) and event.fingerprint:
                self._learner.glimpse(glimpse_of(event))
        return events

    def _start(self) -> list[Event]:
        settings, bank = self._settings, self._bank
        subject = messages.subject(bank, settings.course, settings.skills)
        lead = "Welcome back." if self._learner.attempts else "Welcome."
        title = "You grow the tree, node by node" if settings.quiz else subject
        text = f"{lead} {title}. Type help for the commands."
        started = Started(
            FORMAT,
            "practice",
            settings.course,
            settings.seed,
            text,
            settings.chosen,
            settings.label,
            fresh=settings.fresh,
            misdated=self._learner.dates.to_name,
        )
        self._agenda.plan = settings.first or self._agenda.next_plan()
        opening = settings.quiz.opening if settings.quiz else self._announce()
        return [started, *opening, *self._ask()]

    def _announce(self) -> list[Event]:
        plan = self._agenda.plan
        return [Said(plan.announce)] if plan and plan.announce else []

    def _ask(self, stepwise: bool = False) -> list[Event]:
        self.paused = False
        self._why.end()
        self._sheet.put_aside()
        notices, drawn = self._agenda.draw()
        if not drawn:
            return [*notices, Said("There is nothing more to ask."), *self._leave()]
        template, seed, question, is_new_skill, is_seen = drawn
        self._template = template
        self.dialogue = Dialogue(question, self._settings.asks_back)
        self._asked = messages.asked(self._sheet.finished + 1, self._bank, template, seed, question)
        self._asked.seen = is_seen
        opening = self.dialogue.step_by_step() if stepwise else self.dialogue.prompt()
        self._sheet.open(self._asked, self.dialogue)
        self._sheet.note(opening)
        offer = self._coach.at_question(template, question, is_new_skill)
        *above, prompt = self._explained([self._asked, *opening])
        return [*notices, *above, *offer, *self._of_credit(), prompt]

    def _of_credit(self) -> list[Event]:
        """What to say beforehand if this question earns no credit.

        That new numbers have an old key is kept until they are answered, as it gives the key away.
        """
        is_the_same = self._asked.fingerprint in self._learner.fingerprints
        self._if_right = [] if is_the_same else [Said(_SAME_KEY)]
        return [Said(_SEEN)] if self._asked.seen and is_the_same else []

    def _explained(self, events: list[Event]) -> list[Event]:
        """The events with their new terms explained, before the prompt if they end in one."""
        answered = range(self._asked.parts) if self.dialogue.finished else self.dialogue.results
        terms = self.reference.new_terms(events, answered)
        if isinstance(events[-1], Prompted):
            return [*events[:-1], *terms, events[-1]]
        return [*events, *terms]

    def _in_dialogue(self, events: list[Event]) -> list[Event]:
        self._sheet.note(events)
        return self._finish(events) if self.dialogue.finished else self._explained(events)

    def _finish(self, events: list[Event]) -> list[Event]:
        self._sheet.close()
        outcome = self.attempts[-1].outcome
        if outcome == "seen":
            events = [*events, *self._if_right]
        events = self._explained([*events, self.dialogue.working()])
        is_second_miss = outcome == "missed" and self._planner.misses >= 2
        if self._sheet.finished == self._settings.questions:
            return [*events, *self._leave()]
        self._agenda.plan = self._agenda.plan or self._agenda.next_plan()
        if not self._agenda.plan:
            closing = self._settings.quiz.closing if self._settings.quiz else ()
            return [*events, *closing, *self._leave()]
        if is_second_miss:
            events += self._coach.after_second_miss()
        self.reference.lessons.last_worked = self.dialogue.question
        if self._sheet.finished % SUMMARY_EVERY == 0:
            events.append(summarise(self.attempts, self._learner))
        if not self._settings.asks_back and self.dialogue.has_unexplained_miss:
            events.append(Said("To find your slip, type why."))
        return [*events, *self._announce(), self._pause()]

    def _pause(self) -> Paused:
        assert self._agenda.plan
        self.paused = True
        return Paused(f"Press Enter for {self._agenda.plan.reason}.")

    def _leave(self) -> list[Event]:
        self._sheet.close()
        self.paused, self.finished = False, True
        return [summarise(self.attempts, self._learner, is_last=True, banks=self._bank.added)]

    def _aside(self, events: list[Event]) -> list[Event]:
        """Events of `why` and, once it is over, the prompt or the pause that it broke into."""
        self._sheet.note(events, self._why.about)
        if self._why.inquiry and not self._why.inquiry.finished:
            self.paused = False
            return events
        back = self._end_aside()
        onward = [self._pause()] if self.dialogue.finished else self.dialogue.prompt()
        return [*events, *back, *onward]

    def _end_aside(self) -> list[Event]:
        """End any inquiry of `why`. If it put another question on the screen, this one again."""
        about, current = self._why.about, self._sheet.current
        self._why.end()
        if about and current and about is not current:
            return [Said("Back to your question."), Reviewed(current.asked)]
        return []

    def _make(self, change: Change) -> list[Event]:
        """Change course now or, if this question has an answer that counts, once it is over."""
        if not change.plan:
            return [change.reply]
        self._agenda.plan = change.plan
        if self.dialogue.results and not self.dialogue.finished:
            return [change.reply, Said("First finish this question, or type skip.")]
        return [change.reply, *self._ask()]

    def _undo(self) -> list[Event]:
        try:
            entry, mark = self._sheet.withdraw()
        except NoTypo as refusal:
            return [Said(str(refusal))]
        told: list[Event] = [
            Withdrawn(),
            Said(f"“{mark.typed}” is withdrawn. It counts neither way."),
            *self._end_aside(),
        ]
        onward = entry.dialogue.withdraw(mark)
        if onward:
            return [*told, *self._in_dialogue(onward)]
        if not self.dialogue.finished:
            return [*told, *self.dialogue.prompt()]
        if mark.verdict == "wrong":
            self._agenda.plan = self._agenda.next_plan() or self._agenda.plan
        return [*told, self._pause()]
