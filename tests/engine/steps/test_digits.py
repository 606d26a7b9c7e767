"""A rounded value is found once, and used with those digits. The working ends on the answer."""

import re

import pytest
from sympy import Rational

import tutor
from support.calculator import equations_in, gives_its_result
from support.product import CASES, teacher_bank, teacher_part
from tutor.render.text import plain

COURSE = tutor.load_bank(CASES / "lecturer")
CHAINS = ["prediction-interval", "compound-interest", "chance-of-default", "variance-explained"]
DECIMAL = re.compile(r"\d+\.\d+")


def lines_of(steps, ask="key: x"):
    text = f"title: T\nskill: s\nlevel: 1\nquestion: Q\nask: [{{prompt: P, {ask}}}]\nsteps:\n"
    text += "".join(f"  {name}: {{is: '{formula}'}}\n" for name, formula in steps.items())
    question = teacher_bank(text)["t"].draw()
    return [plain((line,)).strip() for step in question.steps for line in step.lines]


@pytest.mark.parametrize("name", CHAINS)
def test_every_figure_is_given_or_was_found_with_the_same_digits(name):
    for question in map(COURSE[name].draw, range(12)):
        known = {*DECIMAL.findall(question.text + question.parts[-1].prompt), "0.975", "0.8"}
        known |= {"0.04", "0.05", "0.065", "0.07"}  # The question gives these as percentages.
        known |= set(re.findall(r"≈ (\S+)", plain(question.steps[0].lines)))
        for left, sign, result in equations_in(question):
            assert gives_its_result(left, sign, result), (left, result)
            assert set(DECIMAL.findall(left)) <= known, left
            known |= set(DECIMAL.findall(result))


def test_a_whole_number_answer_needs_few_digits():
    # t(7) gives 2.364624, and 1882 × √(1 + 1/9 + 36/313) = 2083.950. Their product is 4927.759.
    given = {"n": 9, "fitted": 36276, "s": 1882, "mean_x": 15, "x": 21, "sxx": 313}
    question = COURSE["prediction-interval"].build({k: Rational(x) for k, x in given.items()})
    assert "t(7) ≈ 2.3646\n" in question.working
    assert "2.3646 × 2084.0 ≈ 4927.8\n" in question.working
    assert question.working.endswith("36276 − 4927.8 ≈ 31348;  36276 + 4927.8 ≈ 41204")


def test_a_value_is_found_with_as_many_digits_as_its_use_needs():
    # 1000 × √2 = 1414.21356, and 1.41421 would give 1414.210.
    assert lines_of({"r": "sqrt(2)", "x": "1000 * r"}) == [
        "√2 ≈ 1.414214",
        "x = 1000 × r ≈ 1000 × 1.414214 ≈ 1414.214",
    ]


def test_a_key_that_is_used_again_is_found_in_full_and_then_rounded():
    # √0.3041 = 0.551453, so 0.5515 would seem to round to 0.552.
    first, second = lines_of({"x": "sqrt(0.3041)", "y": "x + 1"})
    assert first.endswith("≈ 0.55145 ≈ 0.551") and "0.55145 + 1" in second


def test_a_close_comparison_is_given_the_digits_that_decide_it():
    # √2 = 1.4142136
    assert lines_of({"r": "sqrt(2)", "b": "r > 1.41421", "x": "1"})[:2] == [
        "√2 ≈ 1.414214",
        "1.414214 > 1.41421 is true",
    ]


def test_a_sentence_has_the_digits_that_the_lines_have():
    text = (
        "title: T\nskill: s\nlevel: 1\nquestion: Q\nask: [{prompt: P, key: x}]\nsteps:\n"
        "  r: {is: sqrt(2), show: 'The root is {r}.'}\n  x: {is: 1000 * r}\n"
    )
    assert "The root is ≈ 1.414214." in teacher_bank(text)["t"].draw().working


@pytest.mark.parametrize(
    ("formula", "places", "ending"),
    [
        ("1000 * ln(2.2932)", 0, "1000 × ln(2.2932) ≈ 830"),  # 829.948
        ("3.28 + 4.202", 2, "3.28 + 4.202 = 7.482 ≈ 7.48"),
        ("415 * 2", 0, "415 × 2 = 830"),
        ("20 / 3 + 1", 0, "= 23/3 ≈ 8"),
        ("round(1000 * ln(2.2932))", 0, "1000 × ln(2.2932) ≈ 830"),
        ("round(5.58 / 1.61, 2)", 2, "5.58 ÷ 1.61 ≈ 3.47"),  # 3.4658
    ],
)
def test_the_working_ends_on_the_answer_as_it_was_asked(formula, places, ending):
    assert lines_of({"x": formula}, f"key: x, places: {places}")[-1].endswith(ending)


@pytest.mark.parametrize(
    ("formula", "lines"),
    [
        ("[n for n in [4, 9, 2] if 2 * n > 7]", ["keep 4: 2 × 4 > 7", "keep 9: 2 × 9 > 7", "4, 9"]),
        ("[n for n in [4, 9, 2] if n < 3 or n > 8]", ["keep 9: 9 > 8", "keep 2: 2 < 3", "9, 2"]),
        ("[n for n in [4, 9, 2] if 3 < n < 8]", ["keep 4: 3 < 4;  4 < 8", "4"]),
        ('where(["a", "b"], [1, 5] > [2, 3])', ["keep b: 5 > 3", "b"]),
        ("where([1, 2], [n < 0 for n in [3, -1]])", ["keep 2: −1 < 0", "2"]),
        ("[n for n in [4, 9, 2] if is_whole(n / 2)]", ["4, 2"]),
        ("[n for n in [4, 9, 2] if n > 10]", ["none"]),
    ],
)
def test_a_filter_shows_why_each_item_is_kept(formula, lines):
    assert lines_of({"x": formula}, "key: x, kind: set") == lines


@pytest.mark.parametrize(
    ("formula", "keys", "told"),
    [
        ("49/1875", [], "is 49/1875 ≈ 0.026"),
        ("2900/7919 + 13/1013", [], "is about 0.379"),  # 3040647/8021947
        ("'[1/3, 2900/7919 + 13/1013]'", ["kind: list"], "is: 1/3 ≈ 0.333, ≈ 0.379"),
        ("'[ln(2), 1]'", ["kind: list"], "is: ≈ 0.693, 1"),
        ("'[-0.922, 7.482]'", ["kind: interval", "places: 2"], "is: ≈ −0.92 to 7.48"),
    ],
)
def test_a_key_is_told_exactly_only_if_that_is_short(formula, keys, told):
    part = teacher_part(formula, *keys)
    assert part.reveal == f"The answer {told}."
    assert part.mark(part.shown_answer).verdict == "correct"
