"""Whether a learner has seen a question before, and so whether it can earn credit."""

from collections.abc import Sequence

from tutor.bank.template import Template
from tutor.engine.questions.question import Part, Question
from tutor.study.learner.history import Learner, PastQuestion, in_time_order
from tutor.study.learner.reviews import SITTING
from tutor.study.records.aliases import aliases_of_draw, has_telling_key

LAST_FEW = 3  # Draws whose keys don't come again.


class Freshness:
    """What a learner has been shown of one template, and so how new any draw of it would be."""

    def __init__(self, learner: Learner, template: Template, now: float) -> None:
        attempts = [attempt for attempt in learner.attempts if attempt.template == template.id]
        shown = [question for question in learner.shown if question.template == template.id]
        given_away = [question for question in shown if question.is_given_away]
        self._template = template
        self._now = now
        self._fingerprints = learner.fingerprints
        self._last_attempts = attempts[-LAST_FEW:]
        self._last_shown = shown[-LAST_FEW:]
        latest: list[PastQuestion] = [*self._last_attempts, *given_away[-LAST_FEW:]]
        self._in_mind = [past for past in latest if self._is_in_this_sitting(past)]
        self._given_away = in_time_order([*attempts, *given_away])
        self._has_aliases = any(past.aliases for past in self._given_away)
        self._places = {
            name: place
            for place, past in enumerate(self._given_away, 1)
            for name in (past.fingerprint, *past.aliases)
        }

    def staleness(self, question: Question) -> int:
        """0 for a question that was never given away, and the greatest for the latest that was."""
        aliases = aliases_of_draw(self._template, question) if self._has_aliases else ()
        return max(self._places.get(name, 0) for name in (question.fingerprint, *aliases))

    def was_given_away(self, question: Question) -> bool:
        """Whether its key has ever been shown, by this template or by a copy of it."""
        return question.fingerprint in self._fingerprints or self.staleness(question) > 0

    def is_seen(self, question: Question, was_chosen: bool = False) -> bool:
        """Whether this very question has been given away, so that it earns no credit.

        In a later sitting it earns credit again, unless it `was_chosen` by its seed. The tutor
        repeats one only when it has no other, and a fixed question could otherwise never be put
        right.
        """
        if was_chosen and self.was_given_away(question):
            return True
        place = self.staleness(question)
        return place > 0 and self._is_in_this_sitting(self._given_away[place - 1])

    def has_keys_in_mind(self, question: Question) -> bool:
        """Whether one of the last few draws in this sitting gave away all its keys."""
        is_telling = any(map(has_telling_key, question.parts))
        return is_telling and any(_has_keys_of(question, past) for past in self._in_mind)

    def key_age(self, question: Question) -> int:
        """How many attempts have come since one with its keys, counted as far as `LAST_FEW`."""
        latest_first = enumerate(reversed(self._last_attempts))
        return next((age for age, past in latest_first if _has_keys_of(question, past)), LAST_FEW)

    def echoes(self, question: Question) -> bool:
        """Whether it has the keys of a draw that was lately shown, or even one that is in mind."""
        if any(_has_keys_of(question, past) for past in self._last_shown):
            return True
        in_mind = [key for past in self._in_mind for key in past.keys]
        return any(_is_among(part, in_mind) for part in _computed(question))

    def _is_in_this_sitting(self, past: PastQuestion) -> bool:
        return not past.misdated and self._now - past.at <= SITTING


def _computed(question: Question) -> list[Part]:
    return [part for part in question.parts if not part.options]


def _is_among(part: Part, keys: Sequence[str]) -> bool:
    """Whether its key is one of these, which an old transcript has only as they were shown."""
    return part.answer in keys or part.shown_answer in keys


def _has_keys_of(question: Question, past: PastQuestion) -> bool:
    parts = _computed(question)
    return bool(parts) and all(_is_among(part, past.keys) for part in parts)
