"""A step written out one operation to a line."""

import pytest

from support.product import BANK, teacher_question
from tutor.engine.content.numerals import Numerals
from tutor.engine.formulas.cells import leading_to
from tutor.engine.steps.long_hand import long_hand
from tutor.render.text import plain
from tutor.study.sessions import messages


def lines_of(formula):
    part = BANK.solve(formula).parts[0]
    cells = leading_to(part.evidence.recording.at(part.ref))
    return plain(tuple(long_hand(cells, Numerals(), []))).splitlines()


def test_every_term_of_a_sum_is_worked_out():
    products = "0.5 × (−1) = −0.5;  0.25 × (−2) = −0.5;  0.25 × (−2) = −0.5;"
    assert lines_of("entropy_bits([2, 1, 1])")[-1].startswith(products)


def test_a_total_that_two_steps_work_out_is_written_once():
    lines = lines_of("impurity_after([[3, 7], [4, 16]])")
    assert sum("3 + 7 = 10" in line for line in lines) == 1


def test_each_line_of_a_long_step_says_what_it_finds():
    question = BANK["best-of-three-splits"].draw(66050)
    lines = plain(messages.in_full(question, 2)).split("\n\n")
    assert "shares, right, normal: 12/15 = 0.8" in lines
    assert "each child's share, left: 5/20 = 0.25" in lines
    assert lines[-1] == "after the split: 0.25 × 0 = 0;  0.75 × 0.32 = 0.24;  0 + 0.24 = 0.24"


@pytest.mark.parametrize(
    ("formula", "ending"),
    [
        ("round(13 / 7, 2)", "≈ 1.86"),
        ("choose(13 + 1, 3 - 1)", "91"),
        ("2 * (3 + 4)", "2 × 7 = 14"),
        ("max(2 * 3, 4 + 1)", "2 × 3 = 6"),
        ("max(0, 3 - 5)", "max(0, 3 − 5) = 0"),
        ("round(13 / 7) * 1", "= 2"),
    ],
)
def test_a_step_in_full_ends_on_its_value(formula, ending):
    assert plain(messages.in_full(teacher_question(formula), 0)).endswith(ending)
