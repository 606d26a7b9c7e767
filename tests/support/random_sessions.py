"""Seeded random sessions: a simulated learner who answers, errs and asks for things by chance."""

import random

from support.learners import Clock, wrong_for_no_reason
from support.product import BANK
from tutor.study.learner.history import Learner
from tutor.study.learner.planner import Plan
from tutor.study.sessions.drill import Settings
from tutor.study.sessions.exam import Exam, ExamSettings
from tutor.study.sessions.practice import Practice

SESSIONS = 300
_LINES = 16

_REQUESTS = (
    *("hint", "steps", "why", "undo", "", "") * 3,
    *("skip", "show me", "idk", "yes", "no", "first", "second", "i guessed", "next", "repeat"),
    *("learn", "example", "formulas", "help", "summary", "harder", "easier", "explain step 2"),
    *("topic pruning", "what is gini", "= 2*0.3*0.7", "banana", "hnit"),
)
_EXAM_LINES = (
    *"AABBCCDDEE",
    *("skip", "back", "go 2", "flag", "list", "hint", "help", "= 1/3", "", "banana", "repeat"),
)


def _pick(dice, items):
    return items[int(dice.random() * len(items))]


def _line_for(part, dice):
    """A request, the key, a known mistake, a number near the key, or a stray."""
    chance, choice = dice.random(), random.Random(dice.random())
    if chance < 0.4:
        return _pick(choice, _REQUESTS)
    if chance < 0.6:
        return part.answer
    if chance < 0.72 and part.wrong_answers:
        return _pick(choice, sorted(part.wrong_answers.values()))
    if part.is_single_number:
        return f"{float(part.key) * _pick(choice, (1.01, 1.2, 0.83, 0.5, 10)):.3f}"
    return wrong_for_no_reason(part)


def _practice(seed, dice, clock):
    templates = sorted(BANK)
    first = Plan(BANK[templates[seed % len(templates)]], seed=seed)
    settings = Settings("trees", seed, first=first, asks_back=seed % 5 > 0)
    session = Practice(BANK, Learner(), settings, clock)
    return session, lambda: _line_for(session.dialogue.current, dice)


def _exam(seed, dice, clock):
    settings = ExamSettings("srm", seed, questions=4, in_order=seed % 20 == 9)
    return Exam(BANK, Learner(), settings, clock), lambda: _pick(dice, _EXAM_LINES)


def events_of(seed):
    """One session in ten is an exam. The others open with each template in turn."""
    dice, clock = random.Random(seed), Clock()
    session, next_line = (_exam if seed % 10 == 9 else _practice)(seed, dice, clock)
    events = session.start()
    for _ in range(_LINES):
        if session.finished:
            return events
        clock.now += 30
        events += session.reply(next_line())
    return events if session.finished else events + session.leave()
