"""The practice loop: ask, mark, show the working, choose what comes next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tutor.bank.catalogue import Bank
from tutor.formulas.chance import Dice
from tutor.learner.history import Learner
from tutor.learner.planner import Plan, Planner
from tutor.learner.selection import suitable_draw
from tutor.learner.summary import right_of_all, summarise
from tutor.questions.question import Part, Question
from tutor.records.attempts import Attempt, attempt_from
from tutor.records.events import (
    FORMAT,
    Asked,
    Event,
    Paused,
    Prompted,
    Said,
    Started,
)
from tutor.sessions import messages
from tutor.sessions.dialogue import Dialogue
from tutor.sessions.glossary import Glossary
from tutor.sessions.loop import Loop, command_in
from tutor.sessions.replies import reply_in
from tutor.sessions.topics import skills_called, topic_list
from tutor.sessions.why import Why
from tutor.templates.faults import BankError

SUMMARY_EVERY = 5
COMMANDS = {
    "hint": "the next step; a hinted answer counts for half",
    "steps": "answer this question one step at a time",
    "skip": "show the working and move on",
    "why [N]": "find the slip in your last miss, or open up step N of the last working",
    "define TERM": "explain a term",
    "summary": "how this session is going",
    "topic [NAME]": "list the topics, or keep to one; `topic all` undoes that",
    "= 2*0.3*0.7": "a calculator; it is not an attempt",
    "help": "show this list",
    "quit": "leave, as Ctrl-D does",
}
_BARE_COMMANDS = ("hint", "steps", "skip", "summary", "help", "quit")


@dataclass(frozen=True)
class Settings:
    course: str
    seed: int
    chosen: bool = False
    skill: str | None = None
    questions: int | None = None
    retry: Sequence[Attempt] | None = None
    label: str = ""
    first: Plan | None = None
    asks_back: bool = False  # Whether to ask about a miss unbidden, as in a terminal.


class Practice(Loop):
    def __init__(
        self, bank: Bank, learner: Learner, settings: Settings, clock: Callable[[], float]
    ) -> None:
        super().__init__(clock)
        self.attempts: list[Attempt] = []
        self.dialogue: Dialogue | None = None
        self._bank = bank
        self._learner = learner
        self._settings = settings
        self._dice = Dice(settings.seed)
        self._glossary = Glossary(bank.library.terms, learner.terms)
        self._skills = bank.skills_of(settings.course)
        self._planner = Planner(bank, learner, settings.course, clock, settings.skill)
        self._asked: Asked | None = None
        self._since_asked: list[Event] = []
        self._plan: Plan | None = None
        self._latest: dict[str, Question] = {}
        self._why = Why()
        if settings.retry is not None:
            missed = {a.template: a for a in settings.retry if a.template in bank}
            self._planner.retry(
                [Plan(bank[a.template], expose=a.mistakes) for a in missed.values()]
            )
            learner.fingerprints.update(attempt.fingerprint for attempt in settings.retry)

    def _start(self) -> list[Event]:
        settings = self._settings
        subject = (
            self._bank.skills[settings.skill]
            if settings.skill
            else self._bank.courses[settings.course]
        )
        lead = "Welcome back." if self._learner.attempts else "Welcome."
        text = f"{lead} {subject.title}. Type help for the commands."
        started = Started(
            FORMAT,
            "practice",
            settings.course,
            settings.seed,
            text,
            settings.chosen,
            settings.label,
        )
        self._plan = settings.first or self._planner.next()
        return [started, *self._announce(), *self._ask()]

    def _announce(self) -> list[Event]:
        return [Said(self._plan.announce)] if self._plan and self._plan.announce else []

    def _ask(self, stepwise: bool = False) -> list[Event]:
        """Ask the planned question. A broken template is named, and another planned."""
        events: list[Event] = []
        self.paused, self.dialogue, self._why.inquiry = False, None, None
        while self._plan:
            try:
                opening = self._open(self._plan, stepwise)
            except BankError as fault:
                events.append(messages.broken(self._plan.template.id, fault))
            else:
                if opening:
                    return [*events, *opening]
            self._planner.drop(self._plan.template)
            self._plan = self._planner.next()
        return [*events, Said("There is nothing more to ask."), *self._leave()]

    def _open(self, plan: Plan, stepwise: bool) -> list[Event]:
        """A question's first events. A template with nothing new to give makes way for others."""
        template, seen = plan.template, self._learner.fingerprints
        previous = self._latest.get(template.id)
        seed, question = suitable_draw(plan, self._dice, seen, previous)
        if previous and question.fingerprint in seen and len(self._planner.templates) > 1:
            return []
        self._latest[template.id] = question
        self.dialogue = Dialogue(question, self._settings.asks_back)
        self._asked = messages.asked(len(self.attempts) + 1, self._bank, template, seed, question)
        self._since_asked = self.dialogue.step_by_step() if stepwise else self.dialogue.prompt()
        return self._explained([self._asked, *self._since_asked])

    def _explained(self, events: list[Event]) -> list[Event]:
        """The events with their new terms explained, before the prompt if they end in one."""
        assert self._asked
        terms = self._glossary.explain(events, self._bank.is_built_in(self._asked.skill))
        if isinstance(events[-1], Prompted):
            return [*events[:-1], *terms, events[-1]]
        return [*events, *terms]

    @property
    def _current(self) -> Part:
        """What is waiting for a value."""
        assert self.dialogue
        return (self._why.inquiry or self.dialogue).current

    @property
    def _is_inquiring(self) -> bool:
        return bool(self._why.inquiry or (self.dialogue and self.dialogue.inquiry))

    def _command(self, line: str) -> tuple[str, str]:
        """The command in a line, if it holds one. An option's own text is always an answer."""
        word, rest = command_in(line)
        options = self._current.options if self.dialogue and not self.paused else ()
        if line.strip().lower() in map(str.lower, options):
            return "", ""
        is_command = word in ("define", "topic", "why") or (word in _BARE_COMMANDS and not rest)
        return (word, rest) if is_command else ("", "")

    def _reply(self, line: str) -> list[Event]:
        assert self.dialogue
        word, rest = self._command(line)
        if line.lstrip().startswith("="):
            return [messages.calculated(line, self._current.expected.log_base)]
        anytime: dict[str, Callable[[], list[Event]]] = {
            "quit": self._leave,
            "help": lambda: [messages.command_list(COMMANDS)],
            "summary": lambda: [summarise(self.attempts)],
            "define": lambda: [self._glossary.define(rest)],
            "topic": lambda: self._topic(rest),
        }
        if word in anytime:
            return anytime[word]()
        if word in ("hint", "steps", "why") and self._is_inquiring:
            return [Said("Answer the question above first, or press Enter to leave it.")]
        if word == "why":
            return self._aside(self._why.start(rest, self.dialogue))
        if self._why.inquiry:
            return self._aside(self._why.inquiry.reply("" if word else line))
        if self.paused:
            return self._ask(stepwise=word == "steps")
        moves = {
            "hint": self.dialogue.hint,
            "steps": self.dialogue.step_by_step,
            "skip": self.dialogue.skip,
        }
        events = moves[word]() if word else self.dialogue.answer(line)
        self._since_asked += events
        return self._finish(events) if self.dialogue.finished else self._explained(events)

    def _aside(self, events: list[Event]) -> list[Event]:
        """Events of `why` and, once it is over, the prompt or the pause that it broke into."""
        assert self.dialogue and self._plan
        self._since_asked += [] if self.dialogue.finished else events
        if self._why.inquiry and not self._why.inquiry.finished:
            self.paused = False
            return events
        self._why.end()
        return [*events, *(self._pause() if self.dialogue.finished else self.dialogue.prompt())]

    def _pause(self) -> list[Event]:
        assert self._plan
        self.paused = True
        return [Paused(f"Press Enter for {self._plan.reason}.")]

    def _note_attempt(self) -> Attempt | None:
        attempt = attempt_from(self._asked, self._since_asked) if self._asked else None
        self._since_asked = []
        if attempt:
            attempt.at = self.clock()
            self.attempts.append(attempt)
            self._planner.note(attempt)
        return attempt

    def _finish(self, events: list[Event]) -> list[Event]:
        assert self.dialogue
        self._note_attempt()
        self._why.note(self.dialogue)
        events = self._explained([*events, self.dialogue.working()])
        second_miss = self._planner.misses >= 2
        self._plan = (
            None if len(self.attempts) == self._settings.questions else self._planner.next()
        )
        if not self._plan:
            return [*events, *self._leave()]
        if len(self.attempts) % SUMMARY_EVERY == 0:
            events.append(summarise(self.attempts))
        if not self._settings.asks_back and self.dialogue.has_unexplained_miss:
            events.append(Said("To find your slip, type why."))
        if second_miss:
            events.append(Said("To go one line at a time, type steps on the next question."))
        return [*events, *self._announce(), *self._pause()]

    def _topic(self, wanted: str) -> list[Event]:
        assert self._asked
        if not wanted:
            remark = f"This question's topic is {self._asked.skill}."
            return [topic_list(self._skills, self._bank, remark)]
        if wanted.lower() == "all":
            self._planner.keep_to(None)
            return self._turn_to_topic("Back to the whole course.")
        named = skills_called(wanted.lower(), self._bank, self._skills)
        if len(named) != 1:
            return [topic_list(named or self._skills, self._bank, "Which topic do you mean?")]
        self._planner.keep_to(named[0])
        return self._turn_to_topic(f"Keeping to: {self._bank.skills[named[0]].title}.")

    def _turn_to_topic(self, notice: str) -> list[Event]:
        assert self.dialogue
        if self.dialogue.results and not self.paused:
            return [Said(f"{notice} First finish this question, or type skip.")]
        self._plan = self._planner.next()
        return [Said(notice), *self._ask()]

    def _leave(self) -> list[Event]:
        self._note_attempt()
        self.paused, self.finished = False, True
        return [summarise(self.attempts)]

    def status(self, line: str) -> str:
        tally = right_of_all(self.attempts)
        word, _ = self._command(line)
        if word:
            return f"{tally} │ command: {word}"
        if self._is_inquiring and (not line.strip() or reply_in(line)):
            return f"{tally} │ finding your slip; Enter leaves it"
        if not self.dialogue or not line.strip() or (self.paused and "=" not in line):
            return f"{tally} │ hint · steps · skip · why · define · summary · help · quit"
        return f"{tally} │ {messages.how_read(line, self._current.expected)}"

    def completions(self) -> list[str]:
        topics = [f"topic {skill}" for skill in (*self._skills, "all")]
        return [
            *_BARE_COMMANDS,
            "why",
            "define",
            "topic",
            *topics,
            *(f"define {t}" for t in self._glossary.terms),
        ]
