"""The working prints numbers as a person would, and each line can be redone on a calculator."""

import re

import pytest
from sympy import Rational

import tutor
from support.calculator import equations_in, gives_its_result
from support.product import BANK, ROOT, drawn, draws, teacher_bank

TEACHERS = tutor.load_bank(ROOT / "tests" / "frozen" / "templates-0.1.0")
COMPUTED = [name for name, template in TEACHERS.items() if not template.design.pool]


@pytest.mark.parametrize("template_id", COMPUTED)
def test_a_printed_line_gives_its_printed_result(template_id):
    questions = (
        draws(template_id) if template_id in BANK else map(TEACHERS[template_id].draw, range(12))
    )
    for question in questions:
        for left, sign, result in equations_in(question):
            assert gives_its_result(left, sign, result), (left, result)


@pytest.mark.parametrize(("template_id", "least"), [("node-deviance", 3), ("entropy-gain", 15)])
def test_the_calculator_finds_the_lines(template_id, least):
    assert all(len(list(equations_in(question))) >= least for question in draws(template_id))


@pytest.mark.parametrize("template_id", COMPUTED)
def test_no_line_reads_as_code(template_id):
    code = r"\+ −|÷ 1 =|/1 =|\b(min|max)\(|\([^()]*[<>][^()]*\) \+|\d{3}/\d{4}"
    for seed in range(4):
        assert not re.search(code, TEACHERS[template_id].draw(seed).working)


def test_data_in_decimals_stay_decimals():
    values = {"n": Rational(12), "estimate": Rational("5.58"), "se": Rational("1.61")}
    working = TEACHERS["t-interval"].build(values).working
    assert "5.58 ÷ 1.61 ≈ 3.4658 ≈ 3.466" in working and "/" not in working


def test_counts_give_fractions_while_those_are_small():
    assert (
        "7/15 × 12/49 + 8/15 × 39/128 = 31/112"
        in BANK.solve("gain([[8, 12], [2, 78]], gini, [9, 1])").working
    )
    question = BANK.solve("gain([[3, 7], [1, 14]])")  # 168/625 − 91/375 = 49/1875
    assert "0.2688 − 0.2427 ≈ 0.026" in question.working
    assert question.parts[0].shown_answer == "49/1875 ≈ 0.026"


def test_a_method_in_one_line_shows_its_logs():
    working = drawn("gini-against-entropy", 0).working
    assert all("ln(" in line for line in working.splitlines() if "entropy: left" in line)
    assert "entropy: left" in working


def working_of(draw, formula):
    bank = teacher_bank(
        f"{{title: T, skill: s, level: 1, question: Q, draw: {draw},"
        f" steps: {{x: {{is: '{formula}', say: Do it.}}}}, ask: [{{prompt: P, key: 1}}]}}"
    )
    return [line.strip() for line in bank["t"].draw().working.splitlines()]


@pytest.mark.parametrize(
    ("draw", "formula", "line"),
    [
        ("{prices: [3, 5], n: 1}", "prices * n", "3 × 1 = 3;  5 × 1 = 5"),
        ("{a: 2, b: -0.6468}", "a + b", "x = a + b = 2 − 0.6468 = 1.3532"),
        ("{a: 2, b: -3}", "a - b * a", "x = a − b × a = 2 − (−3 × 2) = 8"),
        ("{a: 2, b: -3}", "a + b ^ 2", "x = a + b² = 2 + (−3)² = 11"),
        ("{row: [4, 9, 2]}", "sum(row > 3) + 1", "2 + 1 = 3"),
        ("{row: [4, 9, 2]}", "[n + 1 for n in row if n != 2]", "4 + 1 = 5;  9 + 1 = 10"),
        ("{a: 5.58, b: 1.61}", "min(a / b, 4)", "5.58 ÷ 1.61 ≈ 3.4658"),
        ("{a: 3}", "log(a, base=2)", "ln(3) ÷ ln(2) ≈ 1.5850"),
        ("{a: 0.1234567}", "a * 10", "x = a × 10 = 0.1234567 × 10 = 1.234567"),
        ("{a: 2}", "a * 0.0001234", "x = a × 0.0001234 = 2 × 0.0001234 = 0.0002468"),
        ("{a: 3}", '"cat" + "s"', "cats"),
        ("{row: [4, 9, 2]}", "1 - min(row) / 5", "1 − 2/5 = 0.6"),
        ("{a: 1.0986}", "ln(3) > a", "ln(3) > 1.0986 is true"),
    ],
)
def test_a_step_as_it_is_printed(draw, formula, line):
    assert working_of(draw, formula) == ["1  Do it.", line]


def test_a_small_gain_follows_from_the_figures_printed_before_it():
    # The parent's Gini is 0.001998 exactly, and the children's average is 5986/3000000.
    working = BANK.solve("gain([[3, 997], [1, 2999]])").working
    assert "≈ 0.00199533\n" in working and "0.001998 − 0.00199533 ≈ 0.0000027" in working


def test_a_text_that_adds_a_negative_number_subtracts():
    bank = teacher_bank(
        "{title: T, skill: s, level: 1, draw: {b: -2}, question: '5 + {b} × x, and 5 + {b}²',"
        " ask: [{prompt: P, key: 1}]}"
    )
    assert bank["t"].draw().text.startswith("5 − 2 × x, and 5 + (−2)²")


def test_a_rare_class_is_not_zero_percent():
    assert "99.9999% right and ≈ 0.0001% wrong" in BANK.solve("error_rate([7, 9999993])").working


def test_a_heading_stands_above_the_first_numbered_step_of_its_own_step():
    steps = "".join(
        f"  {name}: {{is: 'gini([{n}, 7])', heading: The {name} node}}\n"
        for name, n in (("first", 3), ("second", 1))
    )
    text = f"title: T\nskill: s\nlevel: 1\nquestion: Q\nsteps:\n{steps}"
    question = teacher_bank(text + "ask: [{prompt: P, key: second}]")["t"].draw()
    assert [step.heading for step in question.steps] == [
        "The first node",
        "",
        "The second node",
        "",
    ]
    assert question.working.startswith("The first node\n 1  Find p, each class's share")
