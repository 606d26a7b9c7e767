"""The places that a part asks for, and what `tutor check` makes of prompts and fixed questions."""

from dataclasses import replace

import pytest

from support.product import teacher_bank, teacher_part, teacher_question
from tutor.bank.checks import check_template
from tutor.engine.formulas.chance import Dice
from tutor.engine.questions.exam_options import five_options
from tutor.engine.questions.precisions import precision_clash

HEAD = "title: T\nskill: s\nlevel: 1\nquestion: Q\n"


def to_a_whole_number(formula, *keys):
    part = teacher_part(formula, *keys, prompt="How much, to the nearest dollar?")
    return replace(part, expected=replace(part.expected, places=0))


@pytest.mark.parametrize(
    ("formula", "verdict", "lines"),
    [
        ("1501.98", "correct", "1502 | 1501.98 | $1,502 | $1,501.98 | 1502.00 | 1501.98 ≈ 1502"),
        ("1501.98", "again", "1500"),
        ("1501.98", "wrong", "1501 | 1400 | 15020 | 150.198"),
        ("121/10", "correct", "12 | 12.1 | 121/10 = 12"),
        ("sqrt(146)", "wrong", "13 | 11 | 14 | 12.9"),
    ],
)
def test_no_places_means_the_nearest_whole_number(formula, verdict, lines):
    part = to_a_whole_number(formula)
    assert {part.mark(line).verdict for line in lines.split(" | ")} == {verdict}
    assert part.prompt.endswith("dollar? (exact, or to the nearest whole number)")
    assert not precision_clash(part, teacher_question(formula))


@pytest.mark.parametrize("formula", ["1500", "1501.98", "4501/3", "1000 * ln(5)"])
def test_a_whole_number_part_takes_its_own_answers_and_sits_in_an_exam(formula):
    part = to_a_whole_number(formula)
    assert {part.mark(line).verdict for line in (part.answer, part.shown_answer)} == {"correct"}
    assert any(five_options(part, 2, Dice(seed)) for seed in range(4))


@pytest.mark.parametrize(
    ("words", "keys", "mend"),
    [
        ("to the nearest dollar", (), "`places: 0`"),
        ("to the nearest whole number", ("places: 2",), "`places: 0`"),
        ("to the nearest cent", (), "`places: 2`"),
        ("to the nearest tenth", (), "`places: 1`"),
        ("to the nearest 0.01", (), "`places: 2`"),
        ("to the nearest percent", (), "`places: 2`"),
        ("to the nearest percent", ("unit: percent",), "`places: 0`"),
        ("to the nearest minute", ("unit: minutes",), "`places: 0`"),
        ("to 2 decimal places", (), "`places: 2`"),
        ("with two decimals", (), "`places: 2`"),
        ("(4 dp)", (), "`places: 4`"),
        ("to 1 d.p.", (), "`places: 1`"),
        ("to the nearest hundred", (), "`kind: count`"),
        ("to 2 significant figures", (), "name decimal places"),
        ("to 3 decimal places", (), ""),
        ("to the nearest cent", ("places: 2",), ""),
        ("to the nearest dollar", ("unit: thousands",), ""),
        ("as a percentage to 1 decimal place", ("kind: proportion",), ""),
        ("to the nearest centroid", (), ""),
        ("rounded to a whole number", (), "`places: 0`"),
        ("to the nearest minute", (), ""),  # With no `unit`, it may be in hours.
        ("to the nearest minute", ("unit: hours",), ""),
        ("to the nearest hundred", (), "`100 * round(value / 100)`"),
        ("to the nearest dollar", ("unit: thousandths",), "`places: 0`"),
        ("now. Using z rounded to 2 decimal places, what is the probability?", (), ""),
        ("using z to 2 decimal places", (), ""),
        ("now. How many values have two decimals?", (), ""),
        ("using the table, to 2 decimal places", (), "`places: 2`"),
        ("now. Use 2 decimal places.", (), "`places: 2`"),
        ("from 2 places", (), ""),
    ],
)
def test_a_prompt_that_names_another_precision_is_given_its_mend(words, keys, mend):
    question = teacher_question("3/7", *keys, prompt=f"Find it {words}")
    clash = precision_clash(question.parts[0], question)
    assert mend in clash and bool(clash) == bool(mend)


def test_the_check_reports_the_clash_and_marking_ignores_it():
    ask = "ask:\n  - {prompt: To the nearest cent, key: 3/7}\n"
    template = teacher_bank(HEAD + ask)["t"]
    (fault,) = check_template(template, 3).faults
    assert "“to the nearest cent”" in fault.cause and "`places: 2`" in fault.cause
    assert template.draw().parts[0].mark("0.43").verdict == "again"


def test_a_fixed_question_is_not_guessable_but_a_drawn_one_with_one_answer_is():
    ask = "ask:\n  - {prompt: P, key: Ridge, options: [Ridge, Lasso], shuffle: false}\n"
    assert check_template(teacher_bank(HEAD + ask)["t"], 10).guessable == []
    drawn = HEAD.replace("Q", "Q {n}") + "draw:\n  n: between(1, 9)\n"
    assert check_template(teacher_bank(drawn + ask)["t"], 10).guessable


@pytest.mark.parametrize(
    ("formula", "keys", "told"),
    [
        ("113468578083/6400000", ["places: 0"], "is about 17729"),
        ("2557.890625", ["places: 2"], "is about 2557.89"),
        ("1501.98", ["places: 0"], "is 1501.98 ≈ 1502"),
        (
            "'[57 - sqrt(34), 57 + sqrt(34)]'",
            ["places: 2", "kind: interval"],
            "is: ≈ 51.17 to 62.83",
        ),
    ],
)
def test_the_key_is_told_at_the_places_that_the_part_sets(formula, keys, told):
    part = teacher_part(formula, *keys)
    assert part.reveal == f"The answer {told}."
    assert part.mark(part.shown_answer).verdict == "correct"


def test_a_key_rightly_rounded_to_three_figures_is_asked_for_again():
    part = teacher_part("2557.87", "places: 2")
    for line in ("$2558", "2557.9"):
        assert part.mark(line).verdict == "again"
        assert "give 2 decimal places" in part.mark(line).message
    assert part.mark("2557").verdict == "wrong"
    assert teacher_part("25.57", "places: 2").mark("26").verdict == "wrong"


@pytest.mark.parametrize(
    ("formula", "typed", "verdict"),
    [
        ("10000 * 1.05^10", "16290", "correct"),  # With 1.629.
        ("9996", "10000", "close"),  # To three figures.
        ("10000 * (1 - 0.0004)", "10000", "close"),  # The fee may have been left out.
        ("10000 * (1 - 0.0004) + 5", "10005", "close"),
        ("1000 * (1 + 0.05/12)^60", "1276", "close"),  # Compounded yearly, and within 2%.
        ("1000 * (1 + 0.05/12)^60", "1250", "wrong"),  # Simple interest.
        ("1000 * (1 + 0.05/12)^60", "1284", "correct"),  # With 0.00417.
        ("t_quantile(0.975, 7) * 1882 * sqrt(1 + 1/9 + 36/313)", "4929", "correct"),  # With 2.365.
        ("250000 * (1 + 0.05/12)^12", "262801", "correct"),  # With 0.00417.
        ("30000 * (1/3) - 4", "9986", "correct"),  # With 0.333.
        ("30000 * (1/3) - 4", "9995", "correct"),  # With 0.3333.
        ("30000 * (1/3) - 4", "9950", "close"),
        ("30000 * (1/3) - 4", "9750", "wrong"),
    ],
)
def test_a_near_whole_number_passes_only_if_rounding_gives_it(formula, typed, verdict):
    part = to_a_whole_number(formula)
    first = "again" if verdict == "close" else verdict
    assert [part.mark(typed, final=final).verdict for final in (False, True)] == [first, verdict]


def test_a_near_figure_is_not_put_down_to_rounding_alone():
    part = teacher_part("2 * sqrt(250)")  # 31.623
    assert "rounding or a slip" in part.mark("31.500").message


ONE = "  - {prompt: P, key: 3/7}\n"


@pytest.mark.parametrize(
    ("text", "parts", "mends"),
    [
        ("It costs $3. Give your answer to the nearest dollar.", ONE, ["`places: 0`"]),
        ("Answer to 2 d.p. please.", ONE, ["`places: 2`"]),
        ("Find the mean of these weights, measured to the nearest gram.", ONE, []),
        ("Find z to 2 decimal places, then find the probability.", ONE, []),
        ("It is small. Round to one decimal place.", ONE, ["`places: 1`"]),
        ("Give your answer to 3 decimal places.", ONE, []),
        ("The weights, to the nearest gram, are 3 and 7. Find their ratio.", ONE, []),
        ("Round z to 2 decimal places.", ONE, []),
        ("Give your answer to 2 dp.", "  - {prompt: To 3 dp, key: 3/7}\n", []),
        ("Give the first answer to the nearest dollar.", ONE * 2, []),
        ("Give answers to 2 dp.", ONE + "  - {prompt: P, key: 4, kind: count}\n", ["`places: 2`"]),
    ],
)
def test_a_precision_in_the_questions_text_is_checked_too(text, parts, mends):
    template = teacher_bank(f"{HEAD.replace('Q', text)}ask:\n{parts}")["t"]
    faults = check_template(template, 1).faults
    assert len(faults) == len(mends)
    for fault, mend in zip(faults, mends, strict=True):
        assert "the question says" in fault.cause and mend in fault.cause


def test_a_tiny_key_is_asked_for_in_significant_figures():
    part = teacher_part("2 * normal_cdf(-8)")  # 1.244 × 10⁻¹⁵
    assert part.prompt.endswith("(exact, or 2 significant figures)")
    for line in ("1.2e-15", "1.24E-15", "1.2 × 10^-15", "1.244*10^(-15)", "0.0000000000000012"):
        assert part.mark(line).verdict == "correct"
    assert part.mark("1e-15").message.endswith("give 2 significant figures.")
    assert {part.mark(line).verdict for line in ("6.2e-16", "1.2e-14")} == {"wrong"}
    assert "5 decimal places" in teacher_part("0.00037").prompt


@pytest.mark.parametrize(("more", "notes"), [("", 1), (" + 0.5, places: 4", 0)])
def test_the_check_tells_of_a_tiny_key(more, notes):
    template = teacher_bank(f"{HEAD}ask:\n  - {{prompt: P, key: normal_cdf(-8){more}}}\n")["t"]
    report = check_template(template, 2)
    assert not report.faults and len(report.advice) == notes
    assert all("set `places`" in advice for advice in report.advice)
