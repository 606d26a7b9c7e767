"""A draw that suits the moment: new to the learner, and able to show their mistake."""

from collections.abc import Collection

from tutor.formulas.chance import Dice
from tutor.formulas.values import Value, is_number, leaves
from tutor.learner.planner import Plan
from tutor.questions.question import Question

SEEDS = 100_000
_TRIES = 80
_FUSSY_TRIES = 8


def suitable_draw(
    plan: Plan, dice: Dice, seen: Collection[str], previous: Question | None
) -> tuple[int, Question]:
    """A seed and its question. `previous` is the template's last question, if it was just asked."""
    if plan.seed is not None:
        return plan.seed, plan.template.draw(plan.seed)
    draws = []
    for attempt in range(_TRIES):
        seed = dice.below(SEEDS)
        question = plan.template.draw(seed)
        needs = (
            question.fingerprint not in seen,
            not plan.expose or not question.exposes.isdisjoint(plan.expose),
            not previous or not _numbers(question) or _numbers(question) != _numbers(previous),
        )
        wishes = (
            not plan.expose or any(_tells_apart(question, mistake) for mistake in plan.expose),
            not previous
            or [p.answer for p in question.parts] != [p.answer for p in previous.parts],
        )
        draws.append(((*needs, *wishes), seed, question))
        best = max(draws, key=lambda draw: draw[0])
        if all(best[0][: len(needs)] if attempt >= _FUSSY_TRIES else best[0]):
            break
    return best[1], best[2]


def _numbers(question: Question) -> list[Value]:
    return [leaf for value in question.values.values() for leaf in leaves(value) if is_number(leaf)]


def _tells_apart(question: Question, mistake: str) -> bool:
    """Whether the mistake gives an answer here that no other mistake gives."""
    wrong = (part.wrong_answers for part in question.parts)
    return any(
        mistake in answers and list(answers.values()).count(answers[mistake]) == 1
        for answers in wrong
    )
