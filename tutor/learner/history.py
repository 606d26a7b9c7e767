"""What is known about a learner, computed from their transcripts and nothing else."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import inf

from tutor.bank.catalogue import Bank
from tutor.records.attempts import Attempt, attempts_in
from tutor.records.events import Explained, Started
from tutor.records.transcripts import Transcript

CREDIT = {"right": 1.0, "helped": 0.5, "missed": 0.0}
CLEAN_TO_STOP = 2
CLOCKS_DIFFER = 600  # Seconds by which one machine may be ahead of another that shares its folder.


@dataclass
class Habit:
    """One mistake, or several that always gave the same answer, with the evidence for it."""

    name: str
    ids: set[str] = field(default_factory=set)
    made: list[Attempt] = field(default_factory=list)
    chances: int = 0
    clean_since: int = 0  # Right answers, since it was last made, that would have shown it.

    @property
    def has_stopped(self) -> bool:
        return self.clean_since >= CLEAN_TO_STOP


def recurring(attempts: Sequence[Attempt]) -> list[Habit]:
    """The mistakes made on two or more questions, the most frequent first."""
    occasions: dict[str, dict[int, None]] = defaultdict(dict)
    ids: dict[str, set[str]] = defaultdict(set)
    rivals: dict[str, set[str]] = {}  # The names that were offered with it every time.
    shown: dict[str, list[int]] = defaultdict(list)
    for index, attempt in enumerate(attempts):
        for mistake in attempt.exposes:
            shown[mistake].append(index)
        for slip in attempt.slips:
            for mistake, name in slip.items():
                occasions[name][index] = None
                ids[name].add(mistake)
                rivals[name] = rivals.get(name, set(slip.values())) & set(slip.values())
    habits: dict[str, Habit] = {}
    for name, made in occasions.items():
        if len(made) < 2 or any(len(occasions[rival]) > len(made) for rival in rivals[name]):
            continue
        own = {mistake for rival in rivals[name] for mistake in ids[rival]}
        chances, last = set(made).union(*(shown[mistake] for mistake in own)), max(made)
        clean = sum(index > last and attempts[index].outcome == "right" for index in chances)
        title = ", or ".join(sorted(rivals[name]))
        habits[title] = Habit(title, own, [attempts[index] for index in made], len(chances), clean)
    return sorted(habits.values(), key=lambda habit: -len(habit.made))


def under_todays_names(attempt: Attempt, bank: Bank) -> Attempt:
    """A past attempt, with the ids that its template and skill have now."""
    template = bank.template_once_called(attempt.template)
    skill = bank.skills[template.skill] if template else bank.skill_once_called(attempt.skill)
    if template:
        attempt.template = template.id
    if skill:
        attempt.skill, attempt.skill_title = skill.id, skill.title
    return attempt


def place_in_time(at: float, now: float) -> tuple[bool, float]:
    """A key to sort by. What is dated in the future can't be the latest, so it goes first."""
    return at <= now + CLOCKS_DIFFER, at


class Learner:
    def __init__(
        self, transcripts: Iterable[Transcript] = (), bank: Bank | None = None, now: float = inf
    ) -> None:
        self.attempts: list[Attempt] = []
        self.by_skill: dict[str, list[Attempt]] = defaultdict(list)
        self.credit: dict[str, float] = {}  # For each template, from its latest answer.
        self.last_asked: dict[str, int] = {}
        self.fingerprints: set[str] = set()
        self.terms: set[str] = set()
        past: list[Attempt] = []
        choices: list[Started] = []
        for transcript in transcripts:
            past += attempts_in(transcript.events)
            self.terms.update(t for e in transcript.events if type(e) is Explained for t in e.terms)
            if transcript.started.chosen:
                choices.append(transcript.started)
        choices.sort(key=lambda started: place_in_time(started.at, now))
        self.course = choices[-1].course if choices else ""
        for attempt in sorted(past, key=lambda attempt: place_in_time(attempt.at, now)):
            attempt.misdated = attempt.at > now + CLOCKS_DIFFER
            self.add(under_todays_names(attempt, bank) if bank else attempt)

    def add(self, attempt: Attempt) -> None:
        self.last_asked[attempt.template] = len(self.attempts)
        self.attempts.append(attempt)
        self.fingerprints.add(attempt.fingerprint)
        if attempt.outcome != "skipped":
            self.by_skill[attempt.skill].append(attempt)
            self.credit[attempt.template] = CREDIT[attempt.outcome]

    def earned(self, skill: str) -> float:
        """All the credit earned in a skill, counted only as far as 2."""
        total = 0.0
        for attempt in self.by_skill[skill]:
            if (total := total + CREDIT[attempt.outcome]) >= 2:
                return 2
        return total

    def mastery(self, skill: str, templates: Sequence[str]) -> float:
        """The mean credit of each template's latest answer. One right answer is at most half."""
        latest = sum(self.credit.get(template, 0) for template in templates) / len(templates)
        return min(latest, self.earned(skill) / 2)
