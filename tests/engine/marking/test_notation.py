"""Numbers, names and units as a course writes them. The verdicts are model-labelled."""

from pathlib import Path

import pytest

import tutor
from support.product import teacher_part
from tutor.engine.marking.marker import calculate
from tutor.engine.marking.verdicts import Unclear

TEACHERS = tutor.load_bank(Path(__file__).parent / "templates")


def assert_marks(mark, correct="", again="", wrong=""):
    lines = {"correct": correct, "again": again, "wrong": wrong}
    expected = {x: verdict for verdict, text in lines.items() for x in text.split(" | ") if x}
    assert {line: mark(line).verdict for line in expected} == expected


@pytest.mark.parametrize(
    ("key", "correct", "again", "wrong"),
    [
        ("0.001998", "1.998 e-3 | 1.998 E -3 | 1.998e -3", "1.998e - 3", "1.998 e-2"),
        ("2*e - 3", "2e - 3", "2 e-3", "2e - 4"),
        (
            "1/6",
            "0.1666… | 0.166...",
            "0.1(6) | 0.16... | 0.16̄ | 0.16̇",
            "0.1(7)",
        ),
        ("4/9", "0.(4) | .(4)", "0.4... | 0.4… | 0.44..", "0.4 | 0.5... | 0.(5)"),
        ("3/7", "0.(428571)", "0.4... | 0.42...", "0.3..."),
        ("3", "0.5(6) | log(8, 2)", "log(2, 8) | log(2,8)", "log(2, 9)"),
        ("-2", "log(0.25, 2)", "log(2, 0.25)", "log(2, 0.5)"),
        ("1/200", "(1/2)% | ½%", "1/2%", "1/4%"),
        ("2000", "100/5% | 2 000 | 2 000.0 | 2\u202f000", "", "2 001"),
        ("3.065", "OR = 3.065 | or: 3.065", "3 or 3.065 | this or that = 3.065", "OR = 3"),
        (
            "0.192",
            "R^2 = 0.192 | R**2 = 0.192 | R^{2} = 0.192 | adjusted R^2 = 0.192 | R^2_adj = 0.192"
            " | t_0.975 = 0.192 | |t| = 0.192 | P(Z > 0.87) = 0.192 | F(4, 20) = 0.192",
            "1 - R^2 = 0.192",
            "R^2 = 0.808",
        ),
        (
            "2/5",
            "2/5 (0.400) | 0.4 (2/5) | 0.4 (40%) | 40% (2/5) | p = 2/5 (.4), I think",
            "2/5 (0.5)",
            "3/5 (0.600)",
        ),
        ("-1/3", "-1/3 (-0.333)", "", "1/3 (0.333)"),
        ("0.16", "2/5(0.4) | 0.4 (0.4) | 2/5 (0.4)", "", ""),
        ("0.225", "18/40 (0.5)", "", ""),
        ("4/9", "4/9 (0.44)", "4/9 (0.5)", ""),
    ],
)
def test_a_single_number(key, correct, again, wrong):
    assert_marks(lambda line: tutor.mark(line, key), correct, again, wrong)


def test_the_calculator_multiplies_by_what_is_in_brackets():
    assert calculate("1/2 (0.5)").endswith("= 0.25")


@pytest.mark.parametrize("line", ["5!", "(2 + 3)!", "0.3..."])
def test_the_calculator_passes_over_no_sign_that_changes_the_value(line):
    with pytest.raises(Unclear):
        calculate(line)


def test_a_list_may_be_restated_or_grouped_item_by_item():
    assert tutor.mark("2/5 (0.4), 3/5 (0.6)", "0.4, 0.6", "list").verdict == "correct"
    assert tutor.mark("20 000, 30 500", "20000, 30500", "list").verdict == "correct"
    assert tutor.mark("20 500", "20, 500", "list").verdict == "correct"


def test_a_currency_is_read_by_its_sign_or_its_name():
    assert_marks(
        TEACHERS["loan"].draw().parts[0].mark,
        "£1,647 | £1647.01 | 1647£ | 1647 pounds | GBP 1647 | $1647$ | owed = £1 647",
        "$1647 | €1647 | 1647 dollars | dollars = 1647 | $1,500",
        "£1,500",
    )
    assert_marks(teacher_part("5", "unit: $").mark, "$5 | 5 dollars", "£5")
    assert_marks(teacher_part("5", "unit: €").mark, "€5 | 5 euros", "$5")


def test_a_name_that_is_another_unit_is_not_marked():
    assert_marks(
        TEACHERS["trip"].draw().parts[0].mark,
        "minutes = 120 | time = 120 | second leg = 120 | t = hours × 60 = 120",
        "hours = 120 | hr = 120 | hours = 2 | time (hrs) = 120 | total_seconds: 120",
    )
    assert_marks(
        teacher_part("[1, 2]", "kind: list", "unit: km").mark, "km = 1, 2", "miles = (1, 2)"
    )
    assert_marks(teacher_part("7", "unit: claims").mark, "days = 7")


def test_degrees_of_freedom_may_follow_their_letter():
    assert_marks(
        teacher_part("[4, 20]", "kind: list").mark,
        "F(4,20) | F(4, 20) | F_{4,20} | df (4, 20) | c(4, 20)",
        "max(4, 20) | not (4, 20)",
        "F(20,4)",
    )


def test_a_label_may_be_the_subscript_of_a_greek_letter():
    assert_marks(
        teacher_part("{A: 1.643, B: 0.796}", "kind: list").mark,
        "δ_A = 1.643, δ_B = 0.796 | δ_B(x) = 0.796, δ_A(x) = 1.643 | δA 1.643, δB 0.796"
        r" | delta B = 0.796, delta A = 1.643 | \delta_{A} = 1.643, \delta_{B} = 0.796",
        "δ_C = 1.643, δ_D = 0.796",
        "δ_B = 1.643, δ_A = 0.796",
    )


@pytest.mark.parametrize("letter", ["β", "beta"])
def test_a_greek_letter_may_be_typed_by_its_name(letter):
    members = f'\'where(["{letter}2", "{letter}3", "{letter}4"], [false, true, true])\''
    assert_marks(
        teacher_part(members, "kind: set").mark,
        r"beta3, beta4 | β3, β4 | beta_4 and beta 3 | \beta_3, \beta_{4} | β̂₃, β̂₄",
        "beta3, gamma4",
        "beta2, beta4 | beta3",
    )
