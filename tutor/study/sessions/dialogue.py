"""One question's dialogue: its parts in turn, with hints and step-by-step mode."""

from msgspec.structs import replace

from tutor.engine.content.blocks import Indented
from tutor.engine.marking.verdicts import Result
from tutor.engine.questions.hints import hints
from tutor.engine.questions.question import Part, Question
from tutor.engine.questions.step_parts import step_as_part, steps_before_answer
from tutor.study.records.events import Event, Hinted, Marked, Prompted, Said, Skipped, Worked
from tutor.study.sessions import messages
from tutor.study.sessions.inquiry import Inquiry, can_inquire

# What a finger may do. To be asked about one is no help, and to own to one leaves `undo` open.
TYPING_SLIPS = frozenset({"swapped-digits", "shifted-point", "lost-sign"})


class Dialogue:
    """With `asks_back`, a miss that its line doesn't explain opens an inquiry."""

    def __init__(self, question: Question, asks_back: bool = False) -> None:
        self.question = question
        self.results: dict[int, Result] = {}
        self.slips: dict[int, int | None] = {}  # For each missed part, the step to point at.
        self.inquiry: Inquiry | None = None
        self.finished = False
        self.is_helped = False  # The one record of help. Each mark takes it to the transcript.
        self._asks_back = asks_back
        self._stepping = False
        self._unrevealed: list[int] = []  # Missed parts whose keys a later part still needs.
        self._gone_over: set[int] = set()  # Parts that have had their one inquiry that counts.
        self._second_misses: dict[int, Result] = {}
        self._warned: set[tuple[int, int | None]] = set()  # Parts and steps told of a near line.
        self._retyped: set[int] = set()
        self._open_part(0)

    def _open_part(self, index: int) -> None:
        self._index = index
        self._part = self.question.parts[index]
        self._hints = hints(self.question, self._part)
        self._steps = steps_before_answer(self.question, self._part)
        self._step: Part | None = None

    @property
    def current(self) -> Part:
        """The part, or the step of it, that is waiting for an answer."""
        return self.inquiry.current if self.inquiry else self._step or self._part

    @property
    def is_at_a_step(self) -> bool:
        return self._step is not None

    def prompt(self) -> list[Event]:
        """The next thing to answer, after any steps that have nothing to type."""
        shown: list[Event] = []
        self._step = None
        while self._stepping and self._steps:
            index = self._steps[0]
            step, say = self.question.steps[index], self._say(index)
            if part := step_as_part(self.question, self._part, index):
                self._step = part
                text = (say, Indented(step.formulas), part.prompt_after(""))
                return [*shown, Prompted(text, part.options)]
            shown.append(Hinted(say, step.body))
            self._steps.pop(0)
        if self._stepping and self._part.steps:
            last = self._part.steps[-1]
            if last not in steps_before_answer(self.question, self._part):
                shown.append(Hinted(self._say(last), self.question.steps[last].formulas))
        count = len(self.question.parts)
        lead = f"Part {self._index + 1} of {count}. " if count > 1 else ""
        return [*shown, messages.prompted(self._part, lead)]

    def _say(self, index: int) -> str:
        step = self.question.steps[index]
        return f"Step {index + 1}. {step.statement or step.say}"

    def answer(self, line: str) -> list[Event]:
        if self.inquiry:
            return self.inquiring(self.inquiry.reply(line))
        step = self._steps[0] if self._step else None
        earlier = None if self._step else self.results
        result = self.current.mark(line, earlier, final=(self._index, step) in self._warned)
        if result.is_near:
            self._warned.add((self._index, step))
        mark = messages.marked(self._index, self.current, line, result, step)
        if result.verdict == "again":
            return [mark]
        mark.helped = self.is_helped
        if step is not None:
            self._steps.pop(0)
            shown = [] if result.verdict == "correct" else [self._done_for_them(step)]
            return [mark, *shown, *self.prompt()]
        self.results[self._index] = result
        if result.verdict == "wrong":
            return self._missed(mark, result)
        # After `close` the key never waits: a later part worked from the near value might miss.
        return [mark, *self._move_on()]

    def _done_for_them(self, index: int) -> Hinted:
        step = self.question.steps[index]
        return Hinted(step.say if step.statement else "This step goes:", step.lines)

    def _missed(self, mark: Marked, result: Result) -> list[Event]:
        self.slips[self._index] = messages.pointed_step(result)
        if result.mistakes or not TYPING_SLIPS.issuperset(result.suspects):
            self.is_helped = True
        is_explained = result.is_explained or self._stepping
        if self._asks_back and not is_explained and can_inquire(self._part):
            inquiry = self._inquiry_into(self._index, is_secret=True)
            if inquiry.is_worth_opening:
                self.inquiry = inquiry
                return [replace(mark, reveal=""), *self.inquiring(inquiry.start(unbidden=True))]
        if self._index + 1 == len(self.question.parts):
            mark = messages.pointing(mark, messages.pointed_step(result))
        return [replace(mark, reveal=self._reveal()), *self._move_on()]

    def inquiring(self, events: list[Event]) -> list[Event]:
        """The inquiry's latest events and, if it is over, what follows it."""
        inquiry = self.inquiry
        assert inquiry
        if not inquiry.finished:
            return events
        self.inquiry = None
        self.note(inquiry)
        if not inquiry.repaired and (reveal := self._reveal()):
            events = [*events, Said(reveal)]
        return [*events, *self._move_on()]

    def _reveal(self) -> str:
        """The sentence that gives this part's key, unless that has to wait."""
        later = self.question.parts[self._index + 1 :]
        if not any(self._part.gives_away(part) for part in later):
            return self._part.reveal
        self._unrevealed.append(self._index)
        return "A later part builds on this one, so I'll give its answer at the end."

    def _move_on(self) -> list[Event]:
        if self._index + 1 == len(self.question.parts):
            return self._finish()
        self._open_part(self._index + 1)
        return self.prompt()

    def _finish(self) -> list[Event]:
        self.finished = True
        waiting, self._unrevealed = self._unrevealed, []
        return [Said(f"Part {i + 1}. {self.question.parts[i].reveal}") for i in waiting]

    def why(self) -> Inquiry | None:
        """An inquiry into the latest miss, if there is one that can be looked into."""
        if not self.slips or not can_inquire(self.question.parts[index := max(self.slips)]):
            return None
        return self._inquiry_into(index, is_secret=index in self._unrevealed)

    def _inquiry_into(self, index: int, is_secret: bool) -> Inquiry:
        to_come = () if self.finished else range(self._index, len(self.question.parts))
        secret = sorted({*self._unrevealed, *to_come, *([index] if is_secret else [])})
        counts = is_secret and index not in self._gone_over
        results, is_warned = self.results | self._second_misses, (index, None) in self._warned
        return Inquiry(self.question, index, results, secret, counts, is_warned)

    def _heed(self, inquiry: Inquiry) -> None:
        """Keep what an inquiry has told the learner, which no `undo` takes back."""
        if inquiry.has_helped:
            self.is_helped = True
        if inquiry.is_warned:
            self._warned.add((inquiry.index, None))

    def note(self, inquiry: Inquiry) -> None:
        """Keep what an inquiry found. After a second miss, the first slip is no longer the one."""
        self._heed(inquiry)
        self._gone_over.add(inquiry.index)
        if inquiry.second_miss:
            self._second_misses[inquiry.index] = inquiry.second_miss
            self.slips[inquiry.index] = messages.pointed_step(inquiry.second_miss)
        elif inquiry.slip is not None:
            self.slips[inquiry.index] = inquiry.slip
        if inquiry.repaired and inquiry.index in self._unrevealed:
            self._unrevealed.remove(inquiry.index)

    @property
    def has_unexplained_miss(self) -> bool:
        missed = (self.results[i] for i in self.slips if can_inquire(self.question.parts[i]))
        return not all(result.is_explained for result in missed)

    def working(self) -> Worked:
        return messages.worked(self.question, self.slips.values())

    def hint(self) -> list[Event]:
        """The next hint or, when going step by step, this step done for the learner."""
        if self._step:
            return [self._done_for_them(self._steps.pop(0)), *self.prompt()]
        if not self._stepping and (hint := next(self._hints, None)):
            self.is_helped = True
            return [Hinted(hint)]
        ways = "example to see one like it, or skip to see the working"
        return [Said(f"Any further hint would give the answer away. Type {ways}.")]

    def has_gone_past(self, number: int) -> bool:
        """Whether going step by step has already covered this step of the working."""
        own = steps_before_answer(self.question, self._part)
        is_past = number - 1 in own and number - 1 not in self._steps
        return self._stepping and not self.finished and is_past

    def withdraw(self, mark: Marked) -> list[Event]:
        """Forget an answer. If that changes what is asked now, the events that say so."""
        if mark.step is not None:
            return []
        index, inquiry, self.inquiry = mark.part, self.inquiry, None
        if inquiry:
            self._heed(inquiry)
        for record in (self.results, self._second_misses, self.slips):
            record.pop(index, None)
        is_secret = bool(inquiry) or index in self._unrevealed
        if is_secret and index not in self._retyped and not self.question.parts[index].options:
            return self._ask_again(index)
        if self.finished:
            return []
        uncounted = Said("This question now counts only if you miss another part.")
        if not inquiry:
            return [uncounted, *self.prompt()]
        is_last = index + 1 == len(self.question.parts)
        return [Said(self._reveal()), *([] if is_last else [uncounted]), *self._move_on()]

    def _ask_again(self, index: int) -> list[Event]:
        """Once a part, and only while its key is still secret."""
        self._retyped.add(index)
        self._unrevealed = [other for other in self._unrevealed if other != index]
        self._open_part(index)
        half = Said("You have had some help with it, so your next answer counts for half.")
        return [*([half] if self.is_helped else []), *self.prompt()]

    def step_by_step(self) -> list[Event]:
        if self._stepping:
            return [Said("You are already going step by step.")]
        self._stepping = self.is_helped = True
        return [Hinted("We'll take it one step at a time."), *self.prompt()]

    def skip(self) -> list[Event]:
        left = self.question.parts[self._index :]
        answers = "; ".join(part.told_answer for part in left)
        reveal = left[0].reveal if len(left) == 1 else f"The answers are: {answers}."
        return [Skipped(), Said(f"Skipped. {reveal}"), *self._finish()]
