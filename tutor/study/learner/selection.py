"""A draw that suits the moment: new to the learner, plain at first, able to show their mistake."""

from collections.abc import Collection
from typing import NamedTuple

from sympy import S

from tutor.bank.template import Template
from tutor.engine.formulas.chance import Dice
from tutor.engine.formulas.values import Row, Value, is_number, leaves
from tutor.engine.questions.question import Question
from tutor.study.learner.freshness import LAST_FEW, Freshness
from tutor.study.learner.planner import Plan

SEEDS = 100_000
_TRIES = 80
_FUSSY_TRIES = 8
_EXAMPLES_TRIED = 20


class Draw(NamedTuple):
    seed: int
    question: Question
    is_seen: bool  # Its key has been shown, so it earns no credit.


class _Fit(NamedTuple):
    """How well a draw suits. The greatest is best."""

    key_age: int
    needs: tuple[bool, ...]
    preferences: tuple[bool, ...]
    newness: int


def suitable_draw(
    plan: Plan, dice: Dice, freshness: Freshness, previous: Question | None, plain: bool = False
) -> Draw:
    """The draw to ask. `previous` is the template's last question, if it was just asked.

    A question that has been shown earns credit again only in a later sitting, and only if its
    template has nothing new to give. Otherwise a fixed question, once missed, could never be
    put right.
    """
    if plan.seed is None:
        seed, question = _best_draw(plan, dice, freshness, previous, plain)
        return Draw(seed, question, freshness.was_just_shown(question))
    question = plan.template.draw(plan.seed)
    is_seen = freshness.was_just_shown(question)
    if not is_seen and freshness.was_shown(question):
        _, other = _best_draw(plan, dice, freshness, previous, plain)
        is_seen = not freshness.was_shown(other)
    return Draw(plan.seed, question, is_seen)


def _best_draw(
    plan: Plan, dice: Dice, freshness: Freshness, previous: Question | None, plain: bool
) -> tuple[int, Question]:
    draws = []
    for attempt in range(_TRIES):
        question = plan.template.draw(seed := dice.below(SEEDS))
        needs = (
            not freshness.was_just_shown(question),
            not freshness.was_shown(question),
            not plan.expose or not question.exposes.isdisjoint(plan.expose),
            not previous or not _numbers(question) or _numbers(question) != _numbers(previous),
            not plain or _is_plain(plan.template, question),
        )
        preferences = (
            not plan.expose or any(_tells_apart(question, mistake) for mistake in plan.expose),
            not freshness.echoes(question),
            not previous or not _has_the_same_options_right(question, previous),
        )
        fit = _Fit(freshness.key_age(question), needs, preferences, -freshness.staleness(question))
        draws.append((fit, seed, question))
        best, seed, question = max(draws, key=lambda draw: draw[0])
        has_tried_enough = attempt >= _FUSSY_TRIES
        is_fit = best.key_age == LAST_FEW and all(best.needs)
        if is_fit and (has_tried_enough or all(best.preferences)):
            break
    return seed, question


def _has_the_same_options_right(question: Question, previous: Question) -> bool:
    """Only for choices alone, and of three or more: of two, “not the last” would be the key."""
    if any(len(part.options) < 3 for part in question.parts):
        return False
    return [part.answer for part in question.parts] == [part.answer for part in previous.parts]


def example_draw(
    template: Template, dice: Dice, seen: Collection[str], asked: Question | None
) -> Question | None:
    """A plain draw that gives away as little as can be of the question being asked.

    None if every draw would answer that question.
    """
    usable: list[tuple[tuple[int, bool], Question]] = []
    for _ in range(_TRIES):
        question = template.draw(dice.below(SEEDS))
        if asked and _answers(question, asked):
            continue
        is_fit = question.fingerprint not in seen and _is_plain(template, question)
        shared = _keys(question) & _keys(asked) if asked else set()
        if is_fit and not shared:
            return question
        usable.append(((len(shared), not is_fit), question))
        if len(usable) == _EXAMPLES_TRIED:
            break
    return min(usable, key=lambda draw: draw[0])[1] if usable else None


def _keys(question: Question) -> set[Value]:
    """Those that have to be worked out. An option may come up again by chance, and tell nothing."""
    return {part.key for part in question.parts if not part.options}


def _answers(example: Question, asked: Question) -> bool:
    """Whether it is the same question, has all the same keys, or judges a deciding statement."""
    if example.fingerprint == asked.fingerprint:
        return True
    deciding = set(asked.statements)
    if asked.parts[0].key in deciding:
        deciding = {asked.parts[0].answer}
    if deciding:
        return not deciding.isdisjoint(example.statements)
    return bool(_keys(asked)) and _keys(example) == _keys(asked)


def _numbers(question: Question) -> list[Value]:
    return [leaf for value in question.values.values() for leaf in leaves(value) if is_number(leaf)]


def _is_plain(template: Template, question: Question) -> bool:
    """No key is 0 or a tie, and no list that the question shows holds a 0 or is an even mix."""
    if any(part.key in (0, "tie") for part in question.parts):
        return False
    shown = template.design.question.reads & question.values.keys()
    lists = [row for name in shown if isinstance(row := question.values[name], Row)]
    return not any(S.Zero in leaves(row) or _is_even_mix(row) for row in lists)


def _is_even_mix(counts: Row) -> bool:
    return bool(counts.labels) and len(counts) > 1 and len(set(counts)) == 1


def _tells_apart(question: Question, mistake: str) -> bool:
    """Whether the mistake gives an answer here that no other mistake gives."""
    wrong = (part.wrong_answers for part in question.parts)
    return any(
        mistake in answers and list(answers.values()).count(answers[mistake]) == 1
        for answers in wrong
    )
