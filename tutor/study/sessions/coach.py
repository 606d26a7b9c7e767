"""Notices when a learner needs more than a mark, and gives more each time."""

from tutor.bank.template import Template
from tutor.engine.checking.readable import can_be_read
from tutor.engine.questions.question import Question
from tutor.study.records.commands import Command, Offer
from tutor.study.records.events import Event, Said
from tutor.study.sessions import messages
from tutor.study.sessions.listening import Request, reply_in
from tutor.study.sessions.prompts import Prompt, Stage
from tutor.study.sessions.reference import Reference

_GO_ON = Offer(Command.NEXT, "go on")
_WAYS_IN = (
    Offer(Command.FORMULAS, gives="the formulas that you need"),
    Offer(Command.EXAMPLE, gives="this question worked with other numbers"),
    Offer(Command.LEARN, gives="a short lesson"),
    Offer(Command.HINT, gives="the next step (the answer then counts for half)"),
    Offer(Command.STEPS, gives="one step at a time (also half)"),
    Offer(Command.SKIP, gives="the answer and its working"),
)
_WAYS_ON = (
    _GO_ON,
    Offer(Command.WHY, "go over that question again"),
    Offer(Command.WHY, "open up step 2 of its working", about="2"),
    Offer(Command.LEARN, gives="a short lesson"),
    Offer(Command.EASIER, gives="an easier question"),
    Offer(Command.UNDO, "withdraw your answer as a typo"),
    Offer(Command.HELP, gives="all the commands"),
)
_LOOKING = "I'm looking for where your working parts from mine."
_WAYS_TO_REPLY = (
    Offer(Command.NEXT, "stop looking"),
    Offer(Command.ANSWER, "say what you got, if I asked that", takes="a value"),
    Offer(Command.ANSWER, "say whether you did something, if I asked that", about="yes"),
    Offer(Command.ANSWER, "say whether you did something, if I asked that", about="no"),
    Offer(Command.ANSWER, "say that you didn't work it out, or can't remember", about="idk"),
    Offer(Command.UNDO, "withdraw your answer, if it was only a typo"),
)
_IN_SHORT = {
    _WAYS_IN: tuple(map(Offer, (Command.FORMULAS, Command.EXAMPLE, Command.HINT, Command.HELP))),
    _WAYS_ON: (Offer(Command.WHY), Offer(Command.LEARN), Offer(Command.HELP), _GO_ON),
    _WAYS_TO_REPLY: (
        Offer(Command.ANSWER, "say that you have none", about="idk"),
        _WAYS_TO_REPLY[0],
    ),
}
AFTER_TWO_MISSES = (
    Offer(Command.LEARN, gives="a short lesson"),
    Offer(Command.STEPS, "take the next question one line at a time"),
)
_ASKING_WHY = (Command.WHY, Command.EXPLAIN)
_ASKING_FOR_MORE = (*_ASKING_WHY, Command.HINT, Command.STEPS)


class Coach:
    def __init__(self, reference: Reference) -> None:
        self._reference = reference
        self._skill = ""
        self._offered: set[str] = set()  # Skills whose lessons have been offered as new.
        self._menus: set[tuple[Offer, ...]] = set()  # Those that have been shown.
        self._unread = 0  # Lines in a row.
        self._times_stuck = self._times_explained = 0  # On this question.

    def at_question(self, template: Template, question: Question, is_new: bool) -> list[Event]:
        """Turn to a question. A skill's first offers its lesson."""
        self._skill = template.skill
        self._reference.turn_to(template, question)
        self._unread = self._times_stuck = self._times_explained = 0
        if not is_new or self._skill in self._offered:
            return []
        self._offered.add(self._skill)
        return [Said("This is a new topic.", (Offer(Command.LEARN, gives="a short lesson first"),))]

    def _menu(self, lead: str, offers: tuple[Offer, ...]) -> Said:
        """A menu the first time that it is needed, and after that just its first few words."""
        if offers in self._menus:
            return Said(lead, _IN_SHORT[offers])
        self._menus.add(offers)
        return Said(lead, offers)

    def on_request(self, request: Request) -> list[Event]:
        """What to say first, if the learner may not have meant this request."""
        if request.command is not Command.ASK:  # That may yet turn out to be an unread line.
            self._unread = 0
        if request.has_stray_number:
            return [Said("Not marked. If that was an answer, give it by itself.")]
        return [Said(f"I take that as: {request.command}.")] if request.is_misspelt else []

    def on_line(self, line: str, prompt: Prompt) -> list[Event]:
        """What to add to the reply, if a line is no request and can't be read as an answer."""
        is_reply = prompt.takes_replies and reply_in(line)
        if is_reply or (prompt.part and can_be_read(line, prompt.part)):
            self._unread = 0
            return []
        self._unread += 1
        has_digits = any(map(str.isdigit, line))
        if prompt.stage is Stage.PAUSE:
            return [self._unread_at_pause(is_a_try=has_digits or len(line.strip()) == 1)]
        if prompt.is_inquiry:
            return [self._menu(_LOOKING, _WAYS_TO_REPLY)] if self._unread > 1 else []
        if self._unread > 1:
            return [self._menu("Stuck?", _WAYS_IN)]
        ways = Offer(Command.HINT), Offer(Command.LEARN), Offer(Command.HELP)
        return [] if has_digits else [Said("Stuck?", ways)]

    def _unread_at_pause(self, is_a_try: bool) -> Said:
        lead = "That question is over." if is_a_try else "I didn't follow that."
        if self._unread > 1:
            return self._menu(lead, _WAYS_ON)
        if is_a_try:
            return Said(lead, (Offer(Command.UNDO, "withdraw a typo"), _GO_ON))
        return Said(lead, _IN_SHORT[_WAYS_ON])

    def free_help(self, request: Request, stage: Stage) -> list[Event]:
        """Help that costs no credit. Nothing, where the request is for the dialogue to meet."""
        command = request.command
        match stage:
            case Stage.SEARCH if command in _ASKING_FOR_MORE:
                return [self._menu(_LOOKING, _WAYS_TO_REPLY)]
            case Stage.SECOND_GO if command in _ASKING_FOR_MORE:
                return [*self._idea(), Said("Have another go.", (Offer(Command.NEXT, "stop"),))]
            case Stage.PART if command in _ASKING_WHY:
                return self._explanation()
            case Stage.PART if command is Command.STUCK:
                return self._for_the_stuck(request)
            case Stage.STEP if command is Command.STUCK and request.has_stray_number:
                return self._for_the_stuck(request)
        return []

    def _for_the_stuck(self, request: Request) -> list[Event]:
        """The ways in, then the idea. Once those have been given, nothing: a hint is due."""
        self._times_stuck += 1
        meanings = self._reference.glossary.definitions(request.about)
        if self._times_stuck == 1 or request.has_stray_number:
            return [*meanings, self._menu("That's fine.", _WAYS_IN)]
        if self._times_stuck == 2:
            offer = Said("If that doesn't help, say so, and I'll give a hint. It counts for half.")
            return [*(meanings or self._idea()), offer]
        return []

    def _explanation(self) -> list[Event]:
        """The idea, and after that the ways in, for one who asks why before they have answered."""
        self._times_explained += 1
        idea = self._idea() if self._times_explained == 1 else []
        return idea or [self._menu("Let's try another way in.", _WAYS_IN)]

    def going_over(self, request: Request, question: Question) -> list[Event]:
        """More of a question, for a learner who has seen its working and isn't ready to go on."""
        if request.command is Command.STUCK:
            meanings = self._reference.glossary.definitions(request.about)
            return [*(meanings or self._idea()), self._menu("That's fine.", _WAYS_ON)]
        return [
            Said("Here is the working again, in full."),
            *messages.all_opened_up(question),
            Said("", (Offer(Command.LEARN, gives="the idea behind it"),)),
        ]

    def _idea(self) -> list[Event]:
        return self._reference.lessons.idea(self._skill)
