"""Notices when a learner needs more than a mark, and gives more each time."""

from tutor.bank.template import Template
from tutor.engine.marking.marker import is_readable
from tutor.engine.questions.question import Part, Question
from tutor.study.records.events import Event, Said
from tutor.study.sessions import guidance
from tutor.study.sessions.listening import Request, Wish, is_an_answer, reply_in, request_in
from tutor.study.sessions.reference import Reference
from tutor.study.sessions.why import all_opened_up


class Coach:
    def __init__(self, reference: Reference) -> None:
        self._reference = reference
        self._skill = ""
        self._offered: set[str] = set()  # Skills whose lessons have been offered,
        self._taught: set[str] = set()  # and those shown unasked.
        self._unread = 0  # Lines in a row.
        self._times_stuck = self._times_explained = 0  # On this question.

    def at_question(self, template: Template, question: Question, is_new: bool) -> list[Event]:
        """A skill's first question offers its lesson."""
        self._skill = template.skill
        self._reference.turn_to(template, question)
        self._unread = self._times_stuck = self._times_explained = 0
        if not is_new or self._skill in self._offered:
            return []
        self._offered.add(self._skill)
        return [Said("This is a new topic. For a short lesson first, type learn.")]

    def after_second_miss(self) -> list[Event]:
        steps = Said("To go one line at a time, type steps on the next question.")
        if self._skill in self._taught:
            return [steps]
        self._taught.add(self._skill)
        lead = Said("That is two in a row, so here is the lesson.")
        return [lead, *self._reference.lessons.lesson(self._skill), steps]

    def request_in(self, line: str, part: Part | None, among: frozenset[Wish]) -> Request | None:
        """What a line asks for, unless it answers this part. A bare term asks for its meaning."""
        request = request_in(line, among)
        if part and is_an_answer(line, part.expected, request):
            return None
        is_algebra = bool(part and part.expected.symbols)
        is_plain = request and (request.is_by_name or request.wish is Wish.NEXT)
        if not (is_plain or is_algebra) and self._reference.glossary.knows(line):
            return Request(Wish.DEFINE, line.strip())
        return request

    def heard(self, request: Request) -> list[Event]:
        self._unread = 0
        if request.has_stray_number:
            return [Said("Not marked. If that was an answer, type it by itself.")]
        return [Said(f"I take that as: {request.wish}.")] if request.is_misspelt else []

    def on_line(self, line: str, part: Part | None, is_inquiring: bool) -> list[Event]:
        """What follows the reply to a line that was meant as an answer, if it can't be read."""
        is_reply = is_inquiring and (not line.strip() or reply_in(line))
        if is_reply or (part and is_readable(line, part.expected)):
            self._unread = 0
            return []
        self._unread += 1
        if self._unread > 1:
            return [guidance.ways_to_reply() if is_inquiring else guidance.ways_in("Stuck?")]
        is_a_try = is_inquiring or any(map(str.isdigit, line))
        return [] if is_a_try else [Said("If you are stuck, type hint, learn or help.")]

    def unread_at_pause(self, line: str) -> list[Event]:
        self._unread += 1
        is_a_try = any(map(str.isdigit, line)) or len(line.strip()) == 1
        lead = "That question is over." if is_a_try else "I didn't follow that."
        if self._unread > 1:
            return [guidance.ways_on(lead)]
        how = "If your answer was a typo, type undo." if is_a_try else "Type why, learn or help."
        return [Said(f"{lead} {how} Enter goes on.")]

    def for_the_stuck(self, request: Request) -> list[Event]:
        """The help that is free comes first. Once it has been given, nothing: a hint is due."""
        self._times_stuck += 1
        meanings = self._reference.glossary.definitions(request.about)
        if self._times_stuck == 1 or request.has_stray_number:
            return [*meanings, guidance.ways_in("That's fine.")]
        if self._times_stuck == 2:
            offer = Said("If that doesn't help, say so, and I'll give a hint. It counts for half.")
            return [*(meanings or self._reference.lessons.idea(self._skill)), offer]
        return []

    def explanation(self) -> list[Event]:
        """For a learner who asks why before they have answered. It never costs credit."""
        self._times_explained += 1
        idea = self._reference.lessons.idea(self._skill) if self._times_explained == 1 else []
        return idea or [guidance.ways_in("Let's try another way in.")]

    def in_inquiry(self, is_second_go: bool) -> list[Event]:
        """For a learner who wants more than the inquiry has told them."""
        if not is_second_go:
            return [guidance.ways_to_reply()]
        way_out = Said("Have another go, or press Enter to stop.")
        return [*self._reference.lessons.idea(self._skill), way_out]

    def going_over(self, request: Request, question: Question) -> list[Event]:
        """For a learner who has seen the working, and isn't ready to go on."""
        if request.wish is Wish.STUCK:
            meanings = self._reference.glossary.definitions(request.about)
            idea = meanings or self._reference.lessons.idea(self._skill)
            return [*idea, guidance.ways_on("That's fine.")]
        lead = Said("Here is the working again, in full.")
        return [lead, *all_opened_up(question), Said("For the idea behind it, type learn.")]
