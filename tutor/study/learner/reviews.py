"""When a skill is due for review, by FSRS."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING

from tutor.study.records.attempts import CREDIT, Attempt

if TYPE_CHECKING:
    from fsrs import Card, Rating, Scheduler

DAY = 24 * 3600
SITTING = DAY / 2  # Answers this close to the start of a sitting are one review.
REMEMBERED_SITTINGS = 20


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    return Scheduler(
        learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False
    )


def due_at(attempts: Sequence[Attempt]) -> float:
    """When a skill with these answers, oldest first, should next be asked."""
    from fsrs import Card

    sittings: list[list[Attempt]] = []
    for attempt in (attempt for attempt in attempts if not attempt.misdated):
        if not sittings or attempt.at - sittings[-1][0].at > SITTING:
            sittings.append([])
        sittings[-1].append(attempt)
    card = Card(card_id=0, due=datetime.fromtimestamp(0, UTC))
    for sitting in sittings[-REMEMBERED_SITTINGS:]:
        moment = datetime.fromtimestamp(sitting[-1].at, UTC)
        card = _reviewed(card, _rating(sitting), moment)
    return card.due.timestamp()


def _reviewed(card: "Card", rating: "Rating", moment: datetime) -> "Card":
    """The card after a review, between what the whole days on either side of it would give.

    FSRS drops the part of a day, so that to it 23.9 hours are no time at all.
    """
    if card.last_review is None:
        return _scheduler().review_card(card, rating, moment)[0]
    day = timedelta(days=1)
    part = (moment - card.last_review) % day
    share = part / day
    before, _ = _scheduler().review_card(card, rating, moment - part)
    after, _ = _scheduler().review_card(card, rating, moment - part + day)
    assert before.stability is not None and after.stability is not None
    shorter, longer = before.due - (moment - part), after.due - (moment - part + day)
    after.stability = before.stability + share * (after.stability - before.stability)
    after.due, after.last_review = moment + shorter + share * (longer - shorter), moment
    return after


def _rating(sitting: Sequence[Attempt]) -> "Rating":
    """How a review went. A first miss makes it a lapse, as later answers follow its working."""
    from fsrs import Rating

    credit = sum(CREDIT[attempt.outcome] for attempt in sitting) / len(sitting)
    if sitting[0].outcome == "missed" or credit < 0.5:
        return Rating.Again
    return Rating.Good if credit >= 0.75 else Rating.Hard


def is_due(attempts: Sequence[Attempt], now: float) -> bool:
    """Whether a skill with these answers, oldest first, is due for review."""
    if not attempts:
        return False
    # No interval is under a day, so a skill just practised needs no scheduling.
    is_fresh = not attempts[-1].misdated and now - attempts[-1].at < DAY
    return not is_fresh and due_at(attempts) <= now
