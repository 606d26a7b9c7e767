"""The mistakes that a learner keeps making."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from tutor.study.records.attempts import Attempt

CLEAN_TO_STOP = 2
HABIT_MEMORY = 300  # The latest answers in which habits are looked for.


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

    @property
    def in_words(self) -> str:
        since = f"; avoided the last {self.clean_since} times" if self.has_stopped else ""
        return (
            f"{self.name}: {len(self.made)} of {self.chances} questions that could show it{since}"
        )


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
        clean = [attempts[index].outcome for index in chances if index > last].count("right")
        title = ", or ".join(sorted(rivals[name]))
        habits[title] = Habit(title, own, [attempts[index] for index in made], len(chances), clean)
    return sorted(habits.values(), key=lambda habit: -len(habit.made))
