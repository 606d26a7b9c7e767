"""What a session's answers show, and no more."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from tutor.learner.habits import Habit, recurring
from tutor.records.attempts import Attempt, Outcome
from tutor.records.events import Section, Summarised

STRONG = 0.75
_OUTCOMES: dict[Outcome, str] = {
    "helped": "right with help",
    "missed": "missed",
    "skipped": "skipped",
}


def right_of_all(attempts: Sequence[Attempt]) -> str:
    return f"{[attempt.outcome for attempt in attempts].count('right')} of {len(attempts)} right"


def score(attempts: Sequence[Attempt]) -> str:
    counts = Counter(attempt.outcome for attempt in attempts)
    others = [
        f"{counts[outcome]} {words}" for outcome, words in _OUTCOMES.items() if counts[outcome]
    ]
    return ", ".join([right_of_all(attempts), *others])


def evidence(habit: Habit) -> str:
    since = f"; avoided the last {habit.clean_since} times" if habit.has_stopped else ""
    return f"{habit.name}: {len(habit.made)} of {habit.chances} questions that could show it{since}"


def _misses(attempts: Sequence[Attempt]) -> Iterator[str]:
    """How the misses came about, where that is known, and how many were then put right."""
    missed = [attempt for attempt in attempts if attempt.outcome == "missed"]
    by_method = [a for a in missed if a.slips or any(sort == "method" for sort, _ in a.traced)]
    by_arithmetic = [a for a in missed if a.traced and a not in by_method]
    if by_method:
        yield f"From a wrong method: {len(by_method)} of {len(missed)}"
    if by_arithmetic:
        names = dict.fromkeys(name for attempt in by_arithmetic for _, name in attempt.traced)
        yield f"From arithmetic alone: {len(by_arithmetic)} of {len(missed)} ({'; '.join(names)})"
    if repaired := [attempt for attempt in missed if attempt.repaired]:
        yield f"Put right by you, before the answer was shown: {len(repaired)} of {len(missed)}"


def summarise(attempts: Sequence[Attempt]) -> Summarised:
    if not attempts:
        return Summarised("no questions answered yet", ())
    by_skill: dict[str, list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        by_skill[attempt.skill_title].append(attempt)
    strong, begun, weak = [], [], []
    for title, own in by_skill.items():
        right = sum(attempt.outcome == "right" for attempt in own)
        if right < STRONG * len(own) or own[-1].outcome != "right":
            mended = "; the latest was right" if own[-1].outcome == "right" else ""
            weak.append(f"{title}: {score(own)}{mended}")
        elif right > 1:
            strong.append(f"{title}: {right} of {len(own)} right")
        else:
            begun.append(f"{title}: 1 of 1 right")
    sections = (
        Section("Strengths", tuple(strong)),
        Section("A good start, on one answer each", tuple(begun)),
        Section("To practise", tuple(weak)),
        Section("Your misses", tuple(_misses(attempts))),
        Section("Recurring mistakes", tuple(map(evidence, recurring(attempts)))),
    )
    return Summarised(score(attempts), tuple(section for section in sections if section.items))
