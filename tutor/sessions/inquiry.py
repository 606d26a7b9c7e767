"""The dialogue after a miss: confirm a suspicion or find the first wrong step, then try again."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from tutor.content.blocks import Block, Indented
from tutor.marking.verdicts import Cause, Result
from tutor.questions.halving import Halving
from tutor.questions.misses import UNDIAGNOSED
from tutor.questions.question import Part, Question
from tutor.records.events import Event, Found, Hinted, Prompted, Said
from tutor.sessions import messages
from tutor.sessions.replies import Reply, reply_in

MOST_QUESTIONS = 6


class Inquiry:
    """Once the key has been shown, it only explains: nothing is marked, and nothing counts."""

    def __init__(
        self, question: Question, index: int, results: Mapping[int, Result], key_is_shown: bool
    ) -> None:
        self.finished = False
        self.is_located = False  # The questions are over, and only a second go is left.
        self.repaired = False
        self.slip: int | None = None  # The first wrong step, once it is found.
        self.current = self._part = question.parts[index]
        self._question = question
        self._index = index
        self._miss = results[index]
        self._key_is_shown = key_is_shown
        assert self._part.evidence
        self._evidence = self._part.evidence
        right = [question.parts[i].spot for i, r in results.items() if r.verdict == "correct"]
        self._halving = Halving(question, self._part, self._evidence, right)
        unanswered = [part for i, part in enumerate(question.parts) if i not in results]
        self._withheld = [
            p.spot for p in (unanswered if key_is_shown else [self._part, *unanswered])
        ]
        self._suspects = self._miss.causes if self._miss.suspects else ()
        self._at_latest_wrong: Result | None = None  # How their value there was marked.
        self._questions = 0
        self._step = 0  # The one that is being asked.
        self._is_warned = False
        self._on_line: Callable[[str], list[Event]] = self._on_offer

    @property
    def is_worth_opening(self) -> bool:
        """Whether there is something to ask, or else one step of arithmetic to go over."""
        halving = self._halving
        has_a_sum = halving.latest_wrong is not None and not self._part.options
        return bool(self._suspects or halving.next_question() or has_a_sum)

    def start(self, repeat_offers: bool = False) -> list[Event]:
        if not self._suspects:
            return self._begin_search()
        self._questions += 1
        offers = [cause.question for cause in self._suspects] if repeat_offers else []
        ways = "yes or no" if len(self._suspects) == 1 else "first, second or no"
        return [Prompted(" ".join([*offers, f"Type {ways}, or press Enter {self._way_out}."]))]

    @property
    def _way_out(self) -> str:
        if self._key_is_shown:
            return "to leave it"
        return "to go on" if len(self._withheld) > 1 else "to see the working"

    def reply(self, line: str) -> list[Event]:
        return self._on_line(line) if line.strip() else self.stop()

    def stop(self) -> list[Event]:
        self.finished = True
        return []

    def _on_offer(self, line: str) -> list[Event]:
        reply = reply_in(line)
        if cause := self._confirmed_by(reply):
            return self._show(cause.step, cause.message, cause)
        if reply in (Reply.NO, Reply.NOT_WORKED):
            self._suspects = ()
            return self._begin_search()
        if not self._key_is_shown and self._part.mark(line).verdict == "correct":
            return self._on_second_go(line)
        ways = (
            "yes or no" if len(self._suspects) == 1 else "first or second, or no if it was neither"
        )
        return [Said(f"Type {ways}.")]

    def _confirmed_by(self, reply: Reply | None) -> Cause | None:
        if len(self._suspects) == 1 and reply in (Reply.YES, Reply.FIRST):
            return self._suspects[0]
        if len(self._suspects) == 2 and reply in (Reply.FIRST, Reply.SECOND):
            return self._suspects[0 if reply is Reply.FIRST else 1]
        return None

    def _begin_search(self) -> list[Event]:
        if not self._halving.next_question():
            return self._conclude("")
        return self._ask(
            "Let's find it. If you didn't work a value out, say so. "
            f"Press Enter at any point {self._way_out}."
        )

    def _ask(self, remark: str) -> list[Event]:
        question = self._halving.next_question()
        if not question:
            return self._conclude(remark)
        if self._questions == MOST_QUESTIONS:
            return [
                Said(f"{remark} That's enough questions. Compare your steps with mine."),
                *self.stop(),
            ]
        self._questions += 1
        self._step, self.current = question
        self._on_line = self._on_value
        return [Said(remark), messages.asked_back(self._question.steps[self._step], self.current)]

    def _on_value(self, line: str) -> list[Event]:
        step, halving = self._step, self._halving
        result = self.current.mark(line, final=True)
        if result.verdict == "again":
            if reply_in(line) not in (Reply.NO, Reply.NOT_WORKED):
                return [Said(f"{result.message} If you didn't work it out, say so.")]
            halving.not_worked.add(step)
            return self._ask("That's fine.")
        if result.verdict == "correct" and not self._explains_the_miss(result):
            halving.note_right(step)
            return self._ask("So did I.")
        if result.value is not None and halving.is_other_route(
            step, result.value, self._part.places
        ):
            halving.note_right(step)
            return self._ask("Mine are on another scale, but yours lead to the same answer.")
        halving.note_wrong(step)
        self._at_latest_wrong = result
        if result.mistakes and len(result.causes) == 1:
            return self._show(result.causes[0].step, result.message, result.causes[0])
        more = halving.next_question()
        return self._ask("I get something else, so the slip is here or earlier." if more else "")

    def _explains_the_miss(self, result: Result) -> bool:
        """Whether a value that is right but for rounding is what led to the wrong answer."""
        answer, theirs = self._miss.value, result.value
        if answer is None or theirs is None:
            return False
        return self._halving.leads_to(answer, self._step, theirs, self._part.places)

    def _conclude(self, remark: str) -> list[Event]:
        halving, result = self._halving, self._at_latest_wrong
        if result and result.mistakes:
            return self._show(halving.latest_wrong, f"{remark} {result.message}", result.causes[0])
        if skipped := halving.not_worked & halving.left:
            advice = (
                "Another route may do as well, but if you left this step out, that is the slip."
            )
            return self._show(min(skipped), f"{remark} {advice}", is_sure=False)
        if others := halving.left - {halving.latest_wrong}:
            advice = "The slip is in this step or a later one."
            return self._show(min(others), f"{remark} {advice}", is_sure=False)
        if result is None:
            return self._show(halving.latest_wrong, f"{remark} The slip is in the last step.")
        self._suspects = result.causes
        found = "That is close, but rounding it so early moves the answer."
        if result.verdict == "wrong":
            found = result.message.removesuffix(UNDIAGNOSED)
        where = "So the slip is in the step where we differed." if remark else "That's the one."
        return self._show(halving.latest_wrong, f"{remark} {where} {found}")

    def _show(
        self, step: int | None, remark: str, cause: Cause | None = None, is_sure: bool = True
    ) -> list[Event]:
        """Say where the slip is, with that step in full, and let the learner carry on."""
        self.slip, self.is_located = step if is_sure else None, True
        events: list[Event] = [Said(" ".join(remark.split()))]
        if step is not None:
            shown = self._question.steps[step]
            lines: tuple[Block, ...] = (
                *shown.formulas,
                *self._evidence.in_full(step, self._withheld),
            )
            events.append(Hinted(shown.say, lines))
        if self._key_is_shown:
            return [*events, *self.stop()]
        if cause or self._at_latest_wrong is None:
            self._suspects = ()
        self.current, self._on_line = self._part, self._on_second_go
        return [*events, self._found(cause), messages.prompted(self._part, "Carry on from there. ")]

    def _found(self, cause: Cause | None) -> Found:
        if cause is None:
            return Found(self._index, self.slip)
        return Found(self._index, self.slip, dict(cause.names), cause.sort)

    def _on_second_go(self, line: str) -> list[Event]:
        result = self._part.mark(line, final=self._is_warned)
        if result.verdict == "again" and self._suspects and (reply := reply_in(line)):
            cause = self._confirmed_by(reply)
            noted: list[Event] = [Said(cause.message), self._found(cause)] if cause else []
            return [*noted, messages.prompted(self._part)]
        self._is_warned = self._is_warned or bool(result.otherwise)
        self.finished = result.verdict != "again"
        self.repaired = result.verdict == "correct"
        mark = messages.marked(self._index, self._part, line, result)
        return [replace(mark, repair=True, reveal="")]


def can_inquire(part: Part) -> bool:
    """A pool's statements have no steps to search."""
    return part.evidence is not None


def opened_up(question: Question, number: int) -> list[Event]:
    """One step of a working, an operation to a line."""
    if not 1 <= number <= len(question.steps):
        return [Said(f"The last working has steps 1 to {len(question.steps)}.")]
    step, evidence = question.steps[number - 1], question.parts[0].evidence
    lines = (evidence.in_full(number - 1) if evidence else []) or step.lines
    return [Hinted((f"Step {number}. {step.say}", Indented((*step.formulas, *lines))))]
