"""One question's dialogue: its parts in turn, with hints, steps and the inquiry into a miss."""

from collections.abc import Iterator

from tutor.engine.checking.names import steps_named
from tutor.engine.content.blocks import Indented
from tutor.engine.content.texts import phrase
from tutor.engine.marking.verdicts import Result
from tutor.engine.questions.hints import hints
from tutor.engine.questions.question import Part, Question
from tutor.engine.questions.step_parts import step_as_part, steps_before_answer
from tutor.study.records.commands import Command, Mode, Offer, offers_in
from tutor.study.records.events import Event, Hinted, Marked, Prompted, Said, Skipped, Worked
from tutor.study.sessions import messages
from tutor.study.sessions.answer_sheet import AnswerSheet
from tutor.study.sessions.inquiry import Inquiry, can_inquire
from tutor.study.sessions.prompts import Script, Stage

# What a finger may do. To be asked about one is no help, and to own to one leaves `undo` open.
TYPING_SLIPS = frozenset({"swapped-digits", "shifted-point", "lost-sign"})

_OFFERS = offers_in(
    Mode.PRACTICE,
    [Command.HINT, Command.STEPS, Command.SKIP, Command.LEARN, Command.EXAMPLE, Command.HELP],
)
_PAST_THE_HINTS = (
    Offer(Command.EXAMPLE, "see one like it"),
    Offer(Command.SKIP, "see the working"),
)


class Dialogue:
    """It keeps its place outside its script, which can so be begun again at the waiting part.

    With `asks_back`, a miss that its line doesn't explain opens an inquiry.
    """

    def __init__(self, question: Question, asks_back: bool = False) -> None:
        self.question = question
        self.sheet = AnswerSheet(question)
        self._asks_back = asks_back
        self._is_stepping = False
        self._unrevealed: set[int] = set()  # Missed parts whose keys are still secret.
        self._gone_over: set[int] = set()  # Parts that have had their one offer of a second go.
        self._asked_again: set[int] = set()  # Parts that have had their one go after `undo`.
        self._turn_to(0)

    def _turn_to(self, index: int) -> None:
        """Make a part the waiting one. One past the last ends the question."""
        self._index = index
        if not self.finished:
            self._hints = hints(self.question, self._part)
            self._steps_left = steps_before_answer(self.question, self._part)

    @property
    def finished(self) -> bool:
        return self._index == len(self.question.parts)

    @property
    def _part(self) -> Part:
        return self.question.parts[self._index]

    def script(self) -> Script[None]:
        """Ask the parts that are left, and then give any keys that had to wait."""
        has_told_of_tables = False
        while not self.finished:
            if not has_told_of_tables and self.question.looked_up([self._part]):
                has_told_of_tables = True
                yield messages.about_the_tables()
            if self._is_stepping and self._steps_left:
                yield from self._ask_step(self._steps_left[0])
            else:
                yield from self._ask_part()
        for index in sorted(self._unrevealed):
            yield Said(f"Part {index + 1}. {self.question.parts[index].reveal}")
        self._unrevealed.clear()

    def _ask_part(self) -> Script[None]:
        """Ask the waiting part until a line can be marked, or a command has moved things on."""
        part, count = self._part, len(self.question.parts)
        if self._is_stepping and part.steps:
            last = part.steps[-1]
            if last not in steps_before_answer(self.question, part):
                yield Hinted(self._say(last), self.question.steps[last].formulas)
        yield messages.prompted(part, f"Part {self._index + 1} of {count}. " if count > 1 else "")
        while (line := (yield from self._next_line(Stage.PART, part))) is not None:
            result = self.sheet.mark(line, self._index)
            mark = messages.marked(self._index, part, line, result, is_helped=self.sheet.is_helped)
            if result.verdict == "wrong":
                yield from self._after_a_miss(mark, result)
            else:  # After `close` the key never waits: a part worked from that value might miss.
                yield mark
            if result.verdict != "again":
                self._turn_to(self._index + 1)
                return

    def _ask_step(self, index: int) -> Script[None]:
        """Ask a step in the same way. One that has no value to give is just shown."""
        step, asked = self.question.steps[index], step_as_part(self.question, self._part, index)
        if not asked:
            yield Hinted(self._say(self._steps_left.pop(0)), step.body)
            return
        text = (self._say(index), Indented(step.formulas), asked.prompt_after(""))
        yield Prompted(text, asked.options)
        while (line := (yield from self._next_line(Stage.STEP, asked))) is not None:
            result = self.sheet.mark_step(line, self._index, index, asked)
            yield messages.marked(self._index, asked, line, result, index, self.sheet.is_helped)
            if result.verdict == "correct":
                self._steps_left.pop(0)
            elif result.verdict != "again":
                yield self._do_the_step()
            if result.verdict != "again":
                return

    def _next_line(self, stage: Stage, asked: Part) -> Script[str | None]:
        """Wait for an answer, giving hints meanwhile. None if the learner moves on another way."""
        while not isinstance(heard := (yield self.sheet.prompt(stage, _OFFERS, asked)), str):
            match heard.command:
                case Command.SKIP | Command.REVEAL:
                    yield from self._skip()
                    return None
                case Command.STEPS if self._is_stepping:
                    yield Said("You are already going step by step.")
                case Command.STEPS:
                    yield self.go_step_by_step()
                    return None
                case _ if stage is Stage.STEP:
                    yield self._do_the_step()
                    return None
                case _:
                    yield self._hint()
        return heard

    def _say(self, index: int) -> str:
        step = self.question.steps[index]
        return f"Step {index + 1}. " + (step.statement or step.say)

    def _do_the_step(self) -> Hinted:
        step = self.question.steps[self._steps_left.pop(0)]
        return Hinted(step.say if step.statement else "This step goes:", step.lines)

    def _hint(self) -> Event:
        if not self._is_stepping and (hint := next(self._hints, None)):
            self.sheet.is_helped = True
            return Hinted(hint)
        return Said("Any further hint would give the answer away.", _PAST_THE_HINTS)

    def go_step_by_step(self) -> Hinted:
        self._is_stepping = self.sheet.is_helped = True
        return Hinted("We'll take it one step at a time.")

    def _skip(self) -> Iterator[Event]:
        left = self.question.parts[self._index :]
        answers = "; ".join(part.told_answer for part in left)
        reveal = left[0].reveal if len(left) == 1 else f"The answers are: {answers}."
        yield from (Skipped(), Said(f"Skipped. {reveal}"))
        self._turn_to(len(self.question.parts))

    def _after_a_miss(self, mark: Marked, result: Result) -> Script[None]:
        """Give the mark, look for the slip if that is worth doing, and only then give the key."""
        index, step = self._index, messages.pointed_step(result)
        self.sheet.slips[index] = step
        self._unrevealed.add(index)
        if result.mistakes or not TYPING_SLIPS.issuperset(result.suspects):
            self.sheet.is_helped = True
        may_ask = self._asks_back and not (result.is_explained or self._is_stepping)
        if (
            may_ask
            and can_inquire(self._part)
            and (inquiry := self._inquiry(index)).is_worth_opening
        ):
            mark.reveal = ""
            yield mark
            yield from self._inquire(inquiry, index, follows_the_mark=True)
            if not inquiry.is_repaired:
                yield Said(self._reveal())
            return
        mark.reveal = self._reveal()
        is_last = index + 1 == len(self.question.parts)
        yield messages.pointing(mark, step) if is_last else mark

    def _reveal(self) -> str:
        """The sentence that gives the waiting part's key, unless that has to stay secret."""
        later = self.question.parts[self._index + 1 :]
        if any(self._part.gives_away(part) for part in later):
            return "A later part builds on this one, so I'll give its answer at the end."
        self._unrevealed.discard(self._index)
        return self._part.reveal

    def _inquiry(self, index: int) -> Inquiry:
        secret = sorted({*self._unrevealed, *range(self._index, len(self.question.parts))})
        may_retry = index in self._unrevealed and index not in self._gone_over
        return Inquiry(self.sheet, index, secret, may_retry)

    def _inquire(self, inquiry: Inquiry, index: int, follows_the_mark: bool) -> Script[None]:
        yield from inquiry.script(follows_the_mark)
        self._gone_over.add(index)
        if inquiry.is_repaired:
            self._unrevealed.discard(index)

    @property
    def can_say_why(self) -> bool:
        """Whether there is a miss, and the latest can be looked into."""
        return bool(self.sheet.slips) and can_inquire(self.question.parts[max(self.sheet.slips)])

    def why(self) -> Script[None]:
        """Look into the latest miss, as the learner has asked."""
        index = max(self.sheet.slips)
        return self._inquire(self._inquiry(index), index, follows_the_mark=False)

    def withdraw(self, mark: Marked) -> Iterator[Event]:
        """Forget an answer, and move to the part that is to be asked now."""
        if mark.step is not None:
            return
        index = mark.part
        self.sheet.withdraw(index)
        is_a_choice = bool(self.question.parts[index].options)
        if index in self._unrevealed and index not in self._asked_again and not is_a_choice:
            self._asked_again.add(index)
            self._unrevealed.remove(index)
            self._turn_to(index)
            if self.sheet.is_helped:
                yield Said("You have had some help with it, so your next answer counts for half.")
            return
        if index == self._index:  # Its inquiry is cut short, and its key is due.
            yield Said(self._reveal())
            self._turn_to(index + 1)
        if not self.finished:
            yield Said("This question now counts only if you miss another part.")

    @property
    def has_unexplained_miss(self) -> bool:
        missed = (i for i in self.sheet.slips if can_inquire(self.question.parts[i]))
        return not all(self.sheet.results[index].is_explained for index in missed)

    def has_gone_past(self, number: int) -> bool:
        """Whether going step by step has already covered this step of the working."""
        if self.finished or not self._is_stepping:
            return False
        own = steps_before_answer(self.question, self._part)
        return number - 1 in own and number - 1 not in self._steps_left

    def working(self) -> Worked:
        """In brief, if every part was right."""
        verdicts = [result.verdict for result in self.sheet.results.values()]
        if verdicts == ["correct"] * len(self.question.parts):
            return messages.worked_in_brief(self.question)
        return messages.worked(self.question, self.sheet.slips.values())

    def how_to_get(self, name: str) -> list[Event]:
        """What to do at the steps that this names. Until the question is over, that is a hint."""
        if self.finished:
            return messages.how_to_get(name, self.question)
        found = steps_named(name, self.question, self._part)
        self.sheet.is_helped |= bool(found)
        return [
            Hinted((phrase(self._say(index)),), self.question.steps[index].formulas)
            for index in found
        ]
