"""What is known about a learner, computed from their transcripts and nothing else."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import NamedTuple, TypeAlias

from tutor.bank.catalogue import Bank
from tutor.study.learner.dates import Dates
from tutor.study.learner.estimate import Estimate, estimate_from
from tutor.study.learner.mocks import Mock, mock_from
from tutor.study.records.attempts import CREDIT, Attempt, attempt_from
from tutor.study.records.events import Asked, Event, Explained, Posed, Started, Taught
from tutor.study.records.glimpses import Glimpse, glimpse_of, left_unfinished
from tutor.study.records.threads import by_question, places_of
from tutor.study.records.transcripts import Transcript

REST = 3  # Questions before a template that was left, or a habit that was tested, comes back.

Scorer: TypeAlias = Callable[[Asked, Sequence[Event]], Attempt | None]


def under_todays_names(attempt: Attempt, bank: Bank) -> Attempt:
    """A past attempt, with the ids that its template and skill have now."""
    template = bank.template_once_called(attempt.template)
    skill = bank.skills[template.skill] if template else bank.skill_once_called(attempt.skill)
    if template:
        attempt.template = template.id
    if skill:
        attempt.skill, attempt.skill_title = skill.id, skill.title
    return attempt


def place_in_time(draw: Attempt | Glimpse) -> tuple[bool, float]:
    """A key to sort by. What is misdated can't be the latest, so it goes first."""
    return not draw.misdated, draw.at


class _Session(NamedTuple):
    started: Started
    ended: float
    draws: list[Attempt | Glimpse]


class Learner:
    def __init__(
        self,
        transcripts: Iterable[Transcript] = (),
        bank: Bank | None = None,
        now: float = inf,
        scorer: Scorer = attempt_from,
    ) -> None:
        """`scorer` tells how each past question went: by default, as it was marked then."""
        self.attempts: list[Attempt] = []
        self.by_skill: dict[str, list[Attempt]] = defaultdict(list)  # Only those that count.
        self.credit: dict[str, float] = {}  # For each template, from its latest answer.
        self.last_asked: dict[str, int] = {}
        self.glimpses: list[Glimpse] = []
        self.fingerprints: set[str] = set()  # Of the questions that have been given away.
        self.terms: set[str] = set()
        self.mocks: list[Mock] = []
        self._every_by_skill: dict[str, list[Attempt]] = defaultdict(list)
        sessions = [self._read(transcript, scorer) for transcript in transcripts]
        self.sessions = len(sessions)
        self.dates = Dates([s.started for s in sessions], now, [s.ended for s in sessions])
        self.mocks.sort(key=lambda mock: self.dates.place_of(mock.started))
        choices = [session.started for session in sessions if session.started.chosen]
        self.course = sorted(choices, key=self.dates.place_of)[-1].course if choices else ""
        self._add_in_order(sessions, bank)

    def _read(self, transcript: Transcript, scorer: Scorer) -> _Session:
        started, events = transcript.started, transcript.events
        draws = [scorer(q, after) or left_unfinished(q, after) for q, after in by_question(events)]
        for event in (events[index] for index in places_of((Explained, Taught), events)):
            if isinstance(event, Explained):
                self.terms.update(event.terms)
            elif isinstance(event, Taught) and event.fingerprint:
                draws.append(glimpse_of(event))
        if started.mode == "exam":
            self.mocks.append(mock_from(started, events))
            reached = {draw.fingerprint for draw in draws}
            paper = (event.asked for event in events if isinstance(event, Posed))
            draws += (glimpse_of(asked) for asked in paper if asked.fingerprint not in reached)
        return _Session(started, max([started.at, *(draw.at for draw in draws)]), draws)

    def _add_in_order(self, sessions: Sequence[_Session], bank: Bank | None) -> None:
        draws: list[Attempt | Glimpse] = []
        unchecked: set[int] = set()  # The ids of draws made with no regard to earlier sessions.
        for started, ended, own in sessions:
            draws += own
            if ended > (latest := self.dates.latest_for(started)):
                for draw in own:
                    draw.misdated = draw.at > latest
            if started.fresh:
                unchecked.update(map(id, own))
        for draw in sorted(draws, key=place_in_time):
            if isinstance(draw, Glimpse):
                if bank and (template := bank.template_once_called(draw.template)):
                    draw.template = template.id
                self.glimpse(draw)
                continue
            if unchecked and id(draw) in unchecked and draw.fingerprint in self.fingerprints:
                draw.note_seen()
            self.add(under_todays_names(draw, bank) if bank else draw)

    def add(self, attempt: Attempt) -> None:
        self.last_asked[attempt.template] = len(self.attempts)
        self.attempts.append(attempt)
        self._every_by_skill[attempt.skill].append(attempt)
        self.fingerprints.add(attempt.fingerprint)
        if attempt.outcome in CREDIT:
            self.by_skill[attempt.skill].append(attempt)
            self.credit[attempt.template] = CREDIT[attempt.outcome]

    def glimpse(self, glimpse: Glimpse) -> None:
        self.glimpses.append(glimpse)
        if glimpse.is_given_away:
            self.fingerprints.add(glimpse.fingerprint)

    def take_back(self) -> None:
        """Forget the latest attempt, but for having seen its question."""
        earlier, self.attempts = self.attempts[:-1], []
        for record in (self.by_skill, self._every_by_skill, self.credit, self.last_asked):
            record.clear()
        for attempt in earlier:
            self.add(attempt)

    def has_met(self, skill: str) -> bool:
        return bool(self._every_by_skill[skill])

    def age_of(self, template: str) -> int:
        """How many questions ago a template was last asked. One never asked is the oldest."""
        return len(self.attempts) - self.last_asked.get(template, -REST - 1)

    def latest_on(self, template: str) -> Attempt | None:
        return self.attempts[self.last_asked[template]] if template in self.last_asked else None

    def estimate(self, skill: str) -> Estimate:
        return estimate_from(self._every_by_skill[skill])

    def kinds_met(self, skill: str) -> set[str]:
        """The templates of a skill to which an answer has counted."""
        return {attempt.template for attempt in self.by_skill[skill]}
