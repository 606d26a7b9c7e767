"""The practice loop: what each typed line does, be it an answer or a request."""

from collections.abc import Callable

from msgspec.structs import replace

from tutor.engine.marking.marker import is_readable
from tutor.study.learner.estimate import counts_of
from tutor.study.learner.summary import right_of_all, summarise
from tutor.study.records.events import Event, Reviewed, Said
from tutor.study.sessions import guidance, messages
from tutor.study.sessions.drill import Drill
from tutor.study.sessions.inquiry import Inquiry
from tutor.study.sessions.listening import Request, Wish, reply_in
from tutor.study.sessions.why import step_number

_WISHES = frozenset(Wish) - {Wish.BACK, Wish.GO, Wish.FLAG, Wish.LIST}
_AT_A_QUESTION = "hint · steps · skip · learn · example · help"
_AT_A_PAUSE = "why · learn · undo · harder · easier · help"


class Practice(Drill):
    def _request(self, line: str) -> Request | None:
        """What a line asks for, unless it is an answer or a reply to the tutor's own question."""
        request = self._coach.request_in(line, self._waiting, _WISHES)
        is_vague = request and not request.is_by_name and request.wish in (Wish.NEXT, Wish.SKIP)
        return None if is_vague and self._inquiry and reply_in(line) else request

    def _reply(self, line: str) -> list[Event]:
        if line.lstrip().startswith("="):
            return [
                messages.calculated(
                    line, (self._waiting or self.dialogue.current).expected.log_base
                )
            ]
        if request := self._request(line):
            return [*self._coach.heard(request), *self._grant(request, line)]
        if self.paused:
            return self._coach.unread_at_pause(line) if line.strip() else self._ask()
        advice = self._coach.on_line(line, self._waiting, is_inquiring=bool(self._inquiry))
        if self._why.inquiry:
            return [*self._aside(self._why.inquiry.reply(line)), *advice]
        return [*self._in_dialogue(self.dialogue.answer(line)), *advice]

    def _grant(self, request: Request, line: str) -> list[Event]:
        template, about = self._template, request.about
        anytime: dict[Wish, Callable[[], list[Event]]] = {
            Wish.QUIT: lambda: self._quit(request),
            Wish.FINISH: lambda: self._quit(request),
            Wish.HELP: lambda: [guidance.commands()],
            Wish.SUMMARY: lambda: [summarise(self.attempts, self._learner)],
            Wish.DEFINE: lambda: self.reference.look_up(request),
            Wish.FORMULAS: lambda: self._then_prompt(self.reference.look_up(request)),
            Wish.LEARN: lambda: self._teach(request),
            Wish.EXAMPLE: lambda: self._teach(request),
            Wish.REPEAT: self._repeat,
            Wish.TOPIC: lambda: self._make(self._agenda.topic(about, template.skill)),
            Wish.HARDER: lambda: self._make(self._agenda.harder(template)),
            Wish.EASIER: lambda: self._make(self._agenda.easier(template)),
            Wish.UNDO: self._undo,
        }
        if request.wish in anytime:
            return anytime[request.wish]()
        if self._inquiry:
            return self._in_inquiry(self._inquiry, request, line)
        if request.wish is Wish.WHY and (events := self._look_back(about)):
            return self._aside(events)
        return self._at_pause(request) if self.paused else self._at_question(request)

    def _in_inquiry(self, inquiry: Inquiry, request: Request, line: str) -> list[Event]:
        if request.wish is Wish.STUCK:
            events = inquiry.stuck(line)
        elif request.wish in (Wish.SKIP, Wish.REVEAL, Wish.NEXT):
            events = inquiry.stop()
        else:
            return self._then_prompt(self._coach.in_inquiry(is_second_go=bool(inquiry.finding)))
        if self._why.inquiry:
            return self._aside(events)
        return self._in_dialogue(self.dialogue.inquiring(events))

    def _at_question(self, request: Request) -> list[Event]:
        dialogue = self.dialogue
        match request.wish:
            case Wish.STEPS:
                return self._in_dialogue(dialogue.step_by_step())
            case Wish.SKIP | Wish.REVEAL:
                return self._in_dialogue(dialogue.skip())
            case Wish.NEXT:
                return [Said("Type your answer when you are ready, or skip to move on.")]
            case Wish.WHY | Wish.EXPLAIN if not dialogue.is_at_a_step:
                return self._then_prompt(self._coach.explanation())
            case Wish.STUCK if not dialogue.is_at_a_step or request.has_stray_number:
                if advice := self._coach.for_the_stuck(request):
                    return self._then_prompt(advice)
        return self._in_dialogue(dialogue.hint())

    def _at_pause(self, request: Request) -> list[Event]:
        if request.wish in (Wish.NEXT, Wish.SKIP):
            return self._ask()
        if request.wish is Wish.STEPS and request.is_by_name:
            return self._ask(stepwise=True)
        return self._coach.going_over(request, self.dialogue.question)

    def _then_prompt(self, events: list[Event]) -> list[Event]:
        """Something long, and after it the prompt that it has pushed out of sight."""
        return events if self.paused else [*events, replace(self._prompted, at=0)]

    def _repeat(self) -> list[Event]:
        """The question that the prompt is about, which after `why` may be the one before."""
        asked = self._why.about.asked if self._why.about else self._asked
        return self._then_prompt([Reviewed(asked)])

    def _teach(self, request: Request) -> list[Event]:
        back = [] if self.paused else [Said("Back to your question.")]
        return self._then_prompt([*self.reference.look_up(request), *back])

    def _quit(self, request: Request) -> list[Event]:
        return [Said("To leave, type quit.")] if request.is_misspelt else self._leave()

    def _look_back(self, about: str) -> list[Event]:
        if (number := step_number(about)) is not None:
            return self._why.step(number, self.dialogue, self.reference.lessons.last_worked)
        return self._why.into_miss(self._sheet.current, self._sheet.last_finished)

    def may_be_answer(self, line: str) -> bool:
        if not (waiting := self._waiting) or line.lstrip().startswith("=") or self._request(line):
            return False
        return is_readable(line, waiting.expected) or bool(self._inquiry and reply_in(line))

    def status(self, line: str) -> str:
        tally, waiting = right_of_all(counts_of(self.attempts)), self._waiting
        if request := self._request(line):
            return f"{tally} │ command: {request.wish}"
        if self._inquiry and (not line.strip() or reply_in(line)):
            return f"{tally} │ finding your slip; Enter leaves it"
        if line.lstrip().startswith("=") or (waiting and line.strip()):
            expected = (waiting or self.dialogue.current).expected
            return f"{tally} │ {messages.how_read(line, expected)}"
        commands = _AT_A_PAUSE if self.paused else _AT_A_QUESTION
        return f"{tally} │ {commands}"

    def completions(self) -> list[str]:
        unlisted = (Wish.STUCK, Wish.NEXT, Wish.FINISH, Wish.REVEAL)
        return [
            *(wish.value for wish in Wish if wish in _WISHES and wish not in unlisted),
            *(f"topic {skill}" for skill in (*self._skills, "all")),
            *(f"learn {skill}" for skill in self._skills),
            *(f"define {term}" for term in self.reference.glossary.terms),
        ]
