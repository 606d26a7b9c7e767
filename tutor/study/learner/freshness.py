"""What a learner has been shown of one template, and so how new a draw of it would be."""

from collections.abc import Sequence
from typing import TypeAlias

from tutor.engine.questions.question import Part, Question
from tutor.study.learner.history import Learner, place_in_time
from tutor.study.learner.reviews import SITTING
from tutor.study.records.attempts import Attempt
from tutor.study.records.glimpses import Glimpse

LAST_FEW = 3  # Draws whose keys don't come again.

_Past: TypeAlias = Attempt | Glimpse


def keys_of(question: Question) -> tuple[str, ...]:
    """The answers that have to be worked out. An option may come again, and tell nothing."""
    return tuple(part.answer for part in _computed(question))


def _computed(question: Question) -> list[Part]:
    return [part for part in question.parts if not part.options]


def _is_among(part: Part, keys: Sequence[str]) -> bool:
    """A transcript from before `keys` has only the answers as they were shown."""
    return part.answer in keys or part.shown_answer in keys


def _has_keys_of(question: Question, draw: _Past) -> bool:
    parts = _computed(question)
    return bool(parts) and all(_is_among(part, draw.keys) for part in parts)


def _is_one_of_a_few(part: Part) -> bool:
    """Whether its key is a count under ten, which comes again by chance as an option does."""
    return part.kind == "count" and len(part.answer) == 1


class Freshness:
    def __init__(self, learner: Learner, template: str, now: float) -> None:
        attempts = [attempt for attempt in learner.attempts if attempt.template == template]
        glimpses = [glimpse for glimpse in learner.glimpses if glimpse.template == template]
        given_away = [glimpse for glimpse in glimpses if glimpse.is_given_away]
        shown: list[_Past] = sorted([*attempts, *given_away], key=place_in_time)
        last_shown: list[_Past] = [*attempts[-LAST_FEW:], *given_away[-LAST_FEW:]]
        self._attempts = attempts[-LAST_FEW:]
        self._glimpses = glimpses[-LAST_FEW:]
        self._seen = learner.fingerprints
        self._order = {draw.fingerprint: place for place, draw in enumerate(shown)}
        self._sitting = {draw.fingerprint for draw in shown if _is_in_sitting(draw, now)}
        self._in_mind = [draw for draw in last_shown if _is_in_sitting(draw, now)]

    def was_shown(self, question: Question) -> bool:
        return question.fingerprint in self._seen

    def was_just_asked(self, fingerprint: str) -> bool:
        """Whether this very question was given away within a sitting of now."""
        return fingerprint in self._sitting

    def was_just_shown(self, question: Question) -> bool:
        """Whether it was given away within a sitting of now, or one of the last with its keys."""
        is_telling = not all(map(_is_one_of_a_few, _computed(question)))
        has_their_keys = is_telling and any(_has_keys_of(question, d) for d in self._in_mind)
        return has_their_keys or self.was_just_asked(question.fingerprint)

    def key_age(self, question: Question) -> int:
        """How many attempts have come since one with its keys, counted as far as `LAST_FEW`."""
        ages = (n for n, a in enumerate(reversed(self._attempts)) if _has_keys_of(question, a))
        return next(ages, LAST_FEW)

    def echoes(self, question: Question) -> bool:
        """Whether it has the keys of a recent glimpse, or even one key that was just shown."""
        just_shown = [key for draw in self._in_mind for key in draw.keys]
        return any(_has_keys_of(question, glimpse) for glimpse in self._glimpses) or any(
            _is_among(part, just_shown) for part in _computed(question)
        )

    def staleness(self, question: Question) -> int:
        """0 for a question that was never shown, and the greatest for the one shown last."""
        return self._order.get(question.fingerprint, -1) + 1


def _is_in_sitting(draw: _Past, now: float) -> bool:
    return not draw.misdated and now - draw.at <= SITTING
