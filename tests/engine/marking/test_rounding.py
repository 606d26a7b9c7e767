"""Honest rounding is right at once, and no known mistake passes.

tools/measure_rounding.py measures the rates on many more draws.
"""

import random
from collections import Counter

import pytest

from support.hand_calculation import WORKINGS, Hand, places_asked, strays, trial, typed_by_hand
from support.learners import of, say, started_on
from support.product import BANK, drawn, draws, run, teacher_bank, teacher_part
from tutor.bank.checks import check_template
from tutor.engine.marking.marker import judge
from tutor.study.records.events import Marked

ROUNDED = [name for name, working in WORKINGS.items() if working]
GAIN = "gain([[8, 12], [2, 78]], gini, [9, 1])"  # 25/112 = 0.22321; a plain average gives 0.22521.


def test_every_part_that_asks_for_places_is_worked_by_hand():
    asking = {n for n in BANK if any("places" in part.prompt for part in drawn(n, 0).parts)}
    assert asking <= WORKINGS.keys()


@pytest.mark.parametrize("template_id", ROUNDED)
def test_the_simulated_learner_is_right_when_they_round_nothing(template_id):
    for question in draws(template_id, 4):
        for index, part in enumerate(question.parts):
            typed = typed_by_hand(template_id, question, index, 12, random.Random(0))
            assert typed or "places" not in part.prompt
            assert not typed or part.mark(typed).verdict == "correct"


@pytest.mark.parametrize("template_id", ROUNDED)
def test_rounding_every_term_is_right_at_once(template_id):
    tally, refused = trial(template_id, draws(template_id))
    assert refused == [] and tally["correct"] >= 12


def test_stray_numbers_are_seldom_right():
    tally = sum((strays(draws(name, 2), 4) for name in ROUNDED), Counter())
    assert tally.total() > 400 and tally["correct"] <= 0.02 * tally.total()


@pytest.mark.parametrize("template_id", ROUNDED)
def test_a_rightly_rounded_key_is_never_wrong_and_a_far_one_always_is(template_id):
    for question in draws(template_id):
        for part in (p for p in question.parts if p.kind in ("number", "proportion")):
            key = part.key.evalf(30)
            for places in range(2, places_asked(part) + 1):
                typed = Hand(places, None).write(str(key))
                assert part.mark(f"{typed:f}").verdict != "wrong"
            assert judge(f"{-abs(key) * 1.1 - 0.03:.6f}", part.expected).verdict == "wrong"


def test_an_honest_way_comes_from_the_steps():
    # (1 + 1/300)^100 is 1.395. With 1/300 as 0.003, it is 1.349, and with 0.0033 it is 1.390.
    lines = ("1.349", "1.390", "1.360", "1.340")
    part = teacher_part("(1 + 1/300) ^ 100")
    assert [part.mark(x).verdict for x in lines] == ["correct", "correct", "again", "wrong"]
    assert {teacher_part("1.395").mark(x).verdict for x in lines} == {"wrong"}


@pytest.mark.parametrize("typed", ["0.22", "0.221", "0.24"])
def test_a_second_near_line_is_close(typed):
    part = BANK.solve(GAIN).parts[0]
    assert [part.mark(typed, final=final).verdict for final in (False, True)] == ["again", "close"]


@pytest.mark.parametrize("template_id", ROUNDED)
def test_no_line_gains_by_being_typed_twice(template_id):
    dice = random.Random(template_id)
    for part in (p for p in drawn(template_id, 0).parts if p.is_single_number):
        for places in (0, 1, 2, 3, 3, 4):
            typed = f"{float(part.key) * dice.uniform(0.97, 1.03):.{places}f}"
            first, second = (part.mark(typed, final=final) for final in (False, True))
            assert second.verdict == ("close" if first.is_near else first.verdict)
            assert not (first.is_near and part.kind == "count")


def test_again_for_being_close_is_given_once_a_part():
    loop = started_on("entropy-both-bases")
    marks = []
    for part in loop.dialogue.question.parts:
        close = f"{float(part.key) * 1.009:.4f}"
        for line in ("pear", close, "pear", close):
            marks += of(Marked, say(loop, line))
    assert [mark.verdict == "again" for mark in marks] == [True, True, True, False] * 2


def test_a_draw_on_which_a_mistake_would_pass_asks_for_more_places():
    text = NEAR_MISS.format(children=NEAR).replace(", places: 3", "")
    part = teacher_bank(text)["t"].draw().parts[0]
    assert "4 decimal places" in part.prompt
    assert part.mark("0.1000").mistakes == ("error-rate-for-gini",)
    assert part.mark("0.100").verdict != "correct"


def test_on_the_learners_own_numbers_the_other_method_gets_a_note():
    done = run("solve", f"gain({NEAR})", "--answer", "0.100")
    assert "Correct" in done.stdout and "error rate for Gini" in " ".join(done.stdout.split())


NEAR = [[5, 3], [2, 10]]  # Error rate gains 0.1, and Gini 0.1008.
NEAR_MISS = """
title: T
skill: s
level: 1
question: Q
draw: {{children: '{children}'}}
steps:
  x: {{is: gain(children)}}
ask:
  - {{prompt: P, key: x, places: 3}}
"""


def test_with_its_places_fixed_such_a_draw_is_redone_or_else_refused():
    template = teacher_bank(NEAR_MISS.format(children=f"pick({NEAR}, [[4, 0], [2, 4]])"))["t"]
    assert {template.draw(seed).parts[0].answer for seed in range(8)} == {"16/75"}
    (fault,) = check_template(teacher_bank(NEAR_MISS.format(children=NEAR))["t"], 3).faults
    assert "the mistake `error-rate-for-gini` is marked right" in str(fault)


def test_places_sets_what_is_asked_and_accepted():
    part = teacher_part("100/7", "places: 1")
    assert "1 decimal place)" in part.prompt and part.shown_answer == "100/7 ≈ 14.3"
    assert [part.mark(x).verdict for x in ("14.3", "14.286", "15.3")] == ["correct"] * 2 + ["wrong"]


def test_zeros_on_the_end_of_a_hand_calculation_change_nothing():
    part = BANK["node-deviance"].draw(1).parts[0]  # 17.995, and 18 from rounded logs.
    assert {part.mark(x).verdict for x in ("18", "18.0", "18.00", "18.000")} == {"correct"}
