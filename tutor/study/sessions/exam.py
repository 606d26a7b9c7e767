"""The exam loop: timed, with no marks until the end."""

from collections.abc import Callable
from dataclasses import dataclass
from string import ascii_uppercase

from msgspec.structs import replace
from sympy import Integer

from tutor.bank.blueprints import Blueprint
from tutor.bank.catalogue import Bank
from tutor.engine.formulas.chance import Dice
from tutor.engine.formulas.functions import plural
from tutor.engine.marking.kinds.choice import chosen_option
from tutor.engine.marking.verdicts import Expected, Unclear
from tutor.engine.templates.faults import BankError, Place
from tutor.study.learner.freshness import Freshness
from tutor.study.learner.history import Learner
from tutor.study.records.events import FORMAT, Chose, Event, Posed, Said, Started
from tutor.study.sessions import messages
from tutor.study.sessions.exam_report import minutes, report
from tutor.study.sessions.listening import Request, Wish, is_an_answer, request_in
from tutor.study.sessions.loop import Loop
from tutor.study.sessions.paper import PaperSetter, Seen
from tutor.study.sessions.reference import Reference

MINUTES_EACH = 6
MOCKS_REMEMBERED = 4  # A paper avoids their statements, and its report gives their scores.
_AT_THE_END = "Type go and a number to look again, or finish to hand in."
_NO_HELP = "There is no help until the end. Choose an option, or type skip or flag to come back."
_NO_CLOCK = "There is no clock and no going back, as I can't see a terminal."
COMMANDS = {
    "A to E": "answer, or change your answer",
    "skip": "go on to the next question",
    "back": "go to the question before",
    "go N": "go to question number N",
    "flag": "mark this question to look at again, or unmark it",
    "list": "your answers and flags so far",
    "= 2*0.3*0.7": "a calculator",
    "finish": "hand in and see the report, as quit and Ctrl-D do",
}


@dataclass(frozen=True)
class ExamSettings:
    course: str
    seed: int
    chosen: bool = False
    questions: int = 10
    in_order: bool = False  # Each question once, with no going back and no clock, as in a pipe.
    label: str = ""
    skills: tuple[str, ...] = ()
    minutes: int | None = None  # 0 for no clock. By default, six for each question.
    is_shared: bool = False  # Others may sit the same seed, so it owes nothing to the history.


def _seen_by(learner: Learner) -> Seen:
    lately = learner.mocks[-MOCKS_REMEMBERED:]
    return Seen(learner.fingerprints, {text for mock in lately for text in mock.statements})


class Exam(Loop):
    leaving_is_final = True

    def __init__(
        self, bank: Bank, learner: Learner, settings: ExamSettings, clock: Callable[[], float]
    ) -> None:
        super().__init__(clock, Reference(bank, learner, bank.skills_of(settings.course)))
        self._settings = settings
        self._banks = bank.added
        self._title = messages.subject(bank, settings.course, settings.skills)
        alike = [mock for mock in learner.mocks if mock.is_like(settings.course, settings.skills)]
        self._earlier = alike[-MOCKS_REMEMBERED:]
        seen = Seen() if settings.is_shared else _seen_by(learner)
        self._setter = PaperSetter(bank, Dice(settings.seed), seen)
        self.paper = self._set_paper(bank)
        self._misdated = learner.dates.to_name
        for asked in (posed.asked for posed in self.paper):
            # A paper of one's own repeats a question only when there is no new one to ask.
            asked.seen = asked.fingerprint in learner.fingerprints and (
                settings.is_shared
                or Freshness(learner, asked.template, clock()).was_just_asked(asked.fingerprint)
            )
        usual = MINUTES_EACH * len(self.paper)
        self._minutes = usual if settings.minutes is None else settings.minutes
        is_timed = self._minutes and not settings.in_order
        self._deadline = clock() + 60 * self._minutes if is_timed else None
        self._at = 0  # One past the last question is the list of answers.
        self._chosen: dict[int, str] = {}
        self._flags: set[int] = set()
        self._unread = 0  # Lines in a row.
        self._events: list[Event] = []

    def _set_paper(self, bank: Bank) -> list[Posed]:
        course, skills = self._settings.course, self._settings.skills
        blueprint = Blueprint() if skills else bank.blueprint_of(course) or Blueprint()
        count = self._settings.questions
        if paper := self._setter.paper(bank.templates_in(course, skills), count, blueprint):
            return paper
        faults = "".join(f" {fault}" for fault in self._setter.faults.values())
        lack = f"has no question that takes five options.{faults}"
        if skills:
            raise BankError(Place(), f"`{'`, with `'.join(skills)}` {lack}")
        raise BankError(bank.courses[course].place, f"the course `{course}` {lack}")

    def _stamped(self, events: list[Event]) -> list[Event]:
        self._events += (stamped := super()._stamped(events))
        return stamped

    def seconds_left(self) -> float | None:
        if self.finished or self._deadline is None:
            return None
        return max(0.0, self._deadline - self.clock())

    def _terms(self) -> str:
        questions = plural(Integer(len(self.paper)), "question")
        allowed = plural(Integer(self._minutes), "minute")
        if self._settings.in_order:
            advice = f" Allow yourself {allowed}." if self._minutes else ""
            return f"{questions}. {_NO_CLOCK}{advice}"
        return f"{questions} in {allowed}." if self._minutes else f"{questions}, with no clock."

    def _start(self) -> list[Event]:
        settings, how = self._settings, "Answer with a letter. Type help for the commands."
        started = Started(
            FORMAT,
            "exam",
            settings.course,
            settings.seed,
            f"Mock exam. {self._title}: {self._terms()} {how}",
            settings.chosen,
            settings.label,
            settings.skills,
            misdated=self._misdated,
        )
        faults = [messages.broken(name, fault) for name, fault in self._setter.faults.items()]
        for posed in self.paper:
            posed.asked.at = self.clock()
        return [started, *faults, *self.paper, *self._turn_to(0)]

    def _turn_to(self, index: int, after: tuple[Event, ...] = ()) -> list[Event]:
        self._at = min(index, len(self.paper))
        if self._at == len(self.paper):
            if self._settings.in_order:
                return self._leave(after)
            return [
                self._overview(),
                Said(_AT_THE_END),
            ]
        posed = self.paper[index]
        # A title can name the trap, and so can an id, which only a script is promised.
        template = posed.asked.template if self._settings.in_order else ""
        asked = replace(posed.asked, title="", template=template, at=0)
        prompted = replace(posed.prompted, at=0)
        so_far = (
            [Said(f"Your answer so far is {self._letter(index)}.")] if index in self._chosen else []
        )
        return [asked, prompted, *so_far]

    def _letter(self, index: int) -> str:
        return ascii_uppercase[self.paper[index].prompted.options.index(self._chosen[index])]

    def _overview(self) -> Said:
        rows = []
        for index in range(len(self.paper)):
            answer = self._letter(index) if index in self._chosen else "not answered"
            flag = "flagged" if index in self._flags else ""
            rows.append((str(index + 1), answer, flag))
        return Said((messages.in_columns(rows, "rll"),))

    @property
    def _options(self) -> tuple[str, ...]:
        return self.paper[self._at].prompted.options if self._at < len(self.paper) else ()

    def _request(self, line: str) -> Request | None:
        return None if self.may_be_answer(line) else request_in(line)

    def _reply(self, line: str) -> list[Event]:
        if self.seconds_left() == 0:
            return self._leave()
        if line.lstrip().startswith("="):
            return [messages.calculated(line)]
        request = self._request(line)
        self._unread = 0 if request or self.may_be_answer(line) else self._unread + 1
        if request:
            return self._grant(request)
        events: list[Event] = self._answer(line) if self._options else [Said(_AT_THE_END)]
        return [*events, messages.command_list(COMMANDS)] if self._unread > 1 else events

    def _grant(self, request: Request) -> list[Event]:
        match request.wish:
            case Wish.FINISH | Wish.QUIT if request.is_by_name:
                return self._leave()
            case Wish.FINISH | Wish.QUIT:
                return [Said("To hand in, type finish.")]
            case Wish.SKIP | Wish.NEXT if request.wish is Wish.SKIP or request.is_by_name:
                return self._turn_to(self._at + 1)
            case Wish.BACK | Wish.GO:
                return self._go(request)
            case Wish.HELP:
                return [messages.command_list(COMMANDS)]
            case Wish.LIST | Wish.SUMMARY:
                left = self.seconds_left()
                return [*([Said(f"{minutes(left)} left.")] if left else []), self._overview()]
            case Wish.REPEAT:
                return self._turn_to(self._at)
            case Wish.FLAG if self._options:
                return self._flag()
        return [Said(_NO_HELP if self._options else _AT_THE_END)]

    def _go(self, request: Request) -> list[Event]:
        if self._settings.in_order:
            return [Said("With piped input, each question is asked once, in order.")]
        if request.wish is Wish.BACK:
            return self._turn_to(max(0, self._at - 1))
        number = request.about
        if number not in map(str, range(1, len(self.paper) + 1)):
            return [Said(f"Type go and a number from 1 to {len(self.paper)}.")]
        return self._turn_to(int(number) - 1)

    def _flag(self) -> list[Event]:
        self._flags ^= {self._at}
        return [Said("Flagged." if self._at in self._flags else "Flag removed.")]

    def _answer(self, line: str) -> list[Event]:
        try:
            option = chosen_option(line, self._options)
        except Unclear as error:
            return [Said(str(error))]
        self._chosen[self._at] = option
        chose = Chose(self._at + 1, option, at=self.clock())
        onward = (i for i in range(self._at + 1, len(self.paper)) if i not in self._chosen)
        return [chose, *self._turn_to(next(onward, len(self.paper)), (chose,))]

    def _leave(self, unrecorded: tuple[Event, ...] = ()) -> list[Event]:
        text = "Time is up." if self.seconds_left() == 0 else "Handed in."
        self.finished = True
        now = Said(text, at=min(self.clock(), self._deadline or self.clock()))
        return [now, *report([*self._events, *unrecorded, now], self._earlier, self._banks)]

    def status(self, line: str) -> str:
        text = f"{minutes(self.seconds_left() or 0)} left │ " if self._deadline else ""
        text += f"{len(self._chosen)} of {len(self.paper)} answered"
        if self._at in self._flags:
            text += " │ flagged"
        if not line.strip() or not self._options or self._request(line):
            return f"{text} │ skip · back · flag · list · finish"
        return f"{text} │ {messages.how_read(line, Expected('choice', options=self._options))}"

    def may_be_answer(self, line: str) -> bool:
        expected = Expected("choice", options=self._options)
        return bool(self._options) and is_an_answer(line, expected, request_in(line))

    def completions(self) -> list[str]:
        return ["skip", "back", "go", "flag", "list", "finish", "help", "quit"]
