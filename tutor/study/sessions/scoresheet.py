"""A session's attempts, kept in step with what its transcript will show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from tutor.study.learner.history import Learner
from tutor.study.learner.planner import Planner
from tutor.study.records.attempts import Attempt, attempt_from
from tutor.study.records.events import Asked, Event, Found, Marked, Withdrawn
from tutor.study.records.glimpses import left_unfinished
from tutor.study.records.threads import latest_answer, without_withdrawn
from tutor.study.sessions.dialogue import TYPING_SLIPS, Dialogue


@dataclass
class ScoredQuestion:
    """One question, with what has followed it."""

    asked: Asked
    dialogue: Dialogue
    events: list[Event] = field(default_factory=list)
    attempt: Attempt | None = None  # Once it is over, unless it was left with nothing to note.

    def as_it_stands(self) -> Attempt | None:
        return attempt_from(self.asked, without_withdrawn(self.events))


class NoTypo(Exception):
    """The latest answer can't be withdrawn. The message says why."""


class Scoresheet:
    def __init__(self, learner: Learner, planner: Planner, clock: Callable[[], float]) -> None:
        self.attempts: list[Attempt] = []
        self.finished = 0  # Questions, whether or not they count.
        self.current: ScoredQuestion | None = None  # The open question, if there is one.
        self.last_finished: ScoredQuestion | None = None
        self._learner = learner
        self._planner = planner
        self._clock = clock
        self._last_answered: ScoredQuestion | None = None

    def open(self, asked: Asked, dialogue: Dialogue) -> None:
        self.current = ScoredQuestion(asked, dialogue)

    def note(self, events: Sequence[Event], entry: ScoredQuestion | None = None) -> None:
        """Add events to a question, by default the open one. One that is over may gain a slip."""
        if not (entry := entry or self.current):
            return
        entry.events += events
        if latest_answer(events) is not None:
            self._last_answered = entry
        if entry.attempt and (now := entry.as_it_stands()):
            entry.attempt.slips, entry.attempt.traced = now.slips, now.traced

    def close(self) -> None:
        """End the open question, which keeps its number."""
        if entry := self.current:
            self.finished += 1
            self.last_finished = entry
            if self._last_answered is not entry:
                self._last_answered = None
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
            self._learner.glimpse(left_unfinished(entry.asked, entry.events))

    def withdraw(self) -> tuple[ScoredQuestion, Marked]:
        """Take back the latest answer, to this question or the one before, or raise NoTypo."""
        if not (entry := self._last_answered):
            raise NoTypo("There is no answer to withdraw.")
        events = without_withdrawn(entry.events)
        index = latest_answer(events)
        assert index is not None
        mark = events[index]
        assert isinstance(mark, Marked)
        _check_is_typo(mark, events[index:])
        self._last_answered = None
        entry.events.append(Withdrawn())
        if entry.attempt:
            self.attempts.pop()
            self._planner.take_back()
        if entry is not self.current:
            self._score(entry)
        return entry, mark


def _check_is_typo(mark: Marked, since: Sequence[Event]) -> None:
    """Raises NoTypo if a mistake has been named in this answer, or it has had a second go."""
    if mark.verdict == "close":
        raise NoTypo(f"“{mark.typed}” already counts neither way.")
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
