"""A session's attempts, worked out from its events, so that they agree with its transcript."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile

from tutor.study.learner.history import Learner
from tutor.study.learner.planner import Planner
from tutor.study.records.attempts import Attempt, attempt_from, is_first_go, still_standing
from tutor.study.records.events import Asked, Event, Found, Marked, Withdrawn
from tutor.study.records.past import left_unfinished
from tutor.study.sessions.dialogue import TYPING_SLIPS, Dialogue


@dataclass
class ScoredQuestion:
    """One question, with what has followed it."""

    asked: Asked
    dialogue: Dialogue
    events: list[Event] = field(default_factory=list)
    attempt: Attempt | None = None  # Once it is over, unless it was left with nothing to note.

    def as_it_stands(self) -> Attempt | None:
        return attempt_from(self.asked, still_standing(self.events))


class NoTypo(Exception):
    """The latest answer can't be withdrawn. The message says why."""


class Scoresheet:
    def __init__(self, learner: Learner, planner: Planner, clock: Callable[[], float]) -> None:
        self.attempts: list[Attempt] = []
        self.finished = 0  # Questions, whether or not they count.
        self.current: ScoredQuestion | None = None  # The open question, if there is one.
        self.last_finished: ScoredQuestion | None = None
        self._asked = 0  # Questions, with any that were put aside.
        self._learner = learner
        self._planner = planner
        self._clock = clock
        self.questions: dict[int, ScoredQuestion] = {}  # Those that can still be gone back to.
        self._latest_answer: Marked | None = None  # For as long as `undo` can reach it.

    def carry_on_after(self, attempts: Sequence[Attempt], asked: Asked) -> None:
        """Take over a session's earlier attempts, so that this question is the next to open."""
        self.attempts += attempts
        self.finished, self._asked = asked.number - 1, asked.question - 1

    def open(self, asked: Asked, dialogue: Dialogue) -> ScoredQuestion:
        """Begin a question, and give it its number."""
        asked.question = self._asked = self._asked + 1
        answered = self._latest_answer.question if self._latest_answer else 0
        self.questions = {
            number: entry
            for number, entry in self.questions.items()
            if entry is self.last_finished or number == answered
        }
        self.current = self.questions[asked.question] = ScoredQuestion(asked, dialogue)
        return self.current

    def note(self, event: Event) -> None:
        """Add an event to its question. One that is over may gain a slip, or lose its answer."""
        if not (entry := self.questions.get(event.question)):
            return
        entry.events.append(event)
        match event:
            case Marked() if is_first_go(event):
                self._latest_answer = event
            case Found() if entry.attempt and (now := entry.as_it_stands()):
                entry.attempt.slips, entry.attempt.traced = now.slips, now.traced
            case Withdrawn():
                self._latest_answer = None
                if entry.attempt:
                    self.attempts.pop()
                    self._planner.take_back()
                if entry is not self.current:
                    self._score(entry)

    def close(self) -> None:
        """End the open question, which counts as one of those finished."""
        if entry := self.current:
            self.finished += 1
            self.last_finished = entry
            if self._latest_answer and self._latest_answer.question != entry.asked.question:
                self._latest_answer = None
            self.put_aside()

    def put_aside(self) -> None:
        """End the open question, if there is one, as when the learner changes to another."""
        if entry := self.current:
            self.current = None
            self._score(entry)

    def _score(self, entry: ScoredQuestion) -> None:
        entry.attempt = entry.as_it_stands()
        if entry.attempt:
            entry.attempt.at = self._clock()
            self.attempts.append(entry.attempt)
            self._planner.note(entry.attempt)
        else:
            self._learner.note_shown(left_unfinished(entry.asked, entry.events))

    @property
    def may_have_a_typo(self) -> bool:
        """Whether the latest answer is a miss that can be withdrawn."""
        try:
            return self.typo()[1].verdict == "wrong"
        except NoTypo:
            return False

    def typo(self) -> tuple[Dialogue, Marked]:
        """The answer that `undo` may withdraw, with its dialogue. Raises NoTypo if there is none.

        An answer is no typo once a mistake has been named in it, or it has had a second go.
        """
        if not (mark := self._latest_answer):
            raise NoTypo("There is no answer to withdraw.")
        if mark.verdict == "close":
            raise NoTypo(f"“{mark.typed}” already counts neither way.")
        entry = self.questions[mark.question]
        since = dropwhile(lambda event: event is not mark, entry.events)
        for event in since:
            if not isinstance(event, Marked | Found) or event.part != mark.part:
                continue
            for mistake, name in event.mistakes.items():
                if mistake not in TYPING_SLIPS:
                    raise NoTypo(
                        f"That answer stands. It fits a known slip ({name}), so it is no typo."
                    )
            if isinstance(event, Marked) and event.repair and event.verdict != "again":
                raise NoTypo(f"“{mark.typed}” stands, as you have had a second go at it.")
        return entry.dialogue, mark
