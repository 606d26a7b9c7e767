"""Earlier mock exams: how each went, and what it asked."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.study.records.events import Event, Started
from tutor.study.records.threads import exam_marks


@dataclass(frozen=True)
class Mock:
    started: Started
    right: int
    questions: int
    was_attempted: bool
    missed_skills: frozenset[str]
    statements: frozenset[str]

    def is_like(self, course: str, skills: Sequence[str]) -> bool:
        """Whether its score can be set beside that of such an exam."""
        is_on_the_same = {*self.started.skills} == {*skills}
        return (
            self.was_attempted
            and is_on_the_same
            and (bool(skills) or self.started.course == course)
        )


def mock_from(started: Started, events: Sequence[Event]) -> Mock:
    marks = exam_marks(events)
    answered = [(posed, mark.verdict) for posed, mark in marks if mark]
    return Mock(
        started,
        right=sum(verdict == "correct" for _, verdict in answered),
        questions=len(marks),
        was_attempted=bool(answered),
        missed_skills=frozenset(p.asked.skill for p, verdict in answered if verdict != "correct"),
        statements=frozenset(text for posed, _ in marks for text in posed.statements),
    )
