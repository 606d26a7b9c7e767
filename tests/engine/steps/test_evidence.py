"""What a typed line alone shows of its cause. The expected values are worked by hand."""

import pytest

from support.product import BANK, teacher_bank
from tutor.bank.checks import check_template

PLAIN = "gain([[8, 12], [24, 6]])"
WEIGHTED = "gain([[8, 12], [2, 78]], gini, [9, 1])"


def marked(formula, typed):
    result = BANK.solve(formula).parts[0].mark(typed, final=True)
    assert result.verdict == "wrong"
    return result


@pytest.mark.parametrize(
    ("formula", "typed", "reason"),
    [
        ("gain([[10, 7], [3, 4]], entropy_bits)", "-0.025", "A gain is never negative"),
        ("gini([2, 3])", "-0.11", "Gini is never negative"),
        ("gini([2, 3])", "1.2", "with 2 classes it is at most 0.5"),
        ("entropy_bits([1, 2, 4])", "1.7", "at most log2 3"),
        ("impurity_after([[8, 12], [2, 78]])", "0.19", "never above the parent's"),  # That is 0.18.
        ("weighted_proportion([1, 4], [2, 1])", "9/7", "between 0 and 1"),
    ],
)
def test_an_impossible_value_is_called_so_with_the_reason(formula, typed, reason):
    message = marked(formula, typed).message
    assert "impossible" in message and reason in message


def test_a_possible_value_is_not():
    assert "impossible" not in marked("impurity_after([[8, 12], [2, 78]])", "0.17").message


@pytest.mark.parametrize(
    ("formula", "typed", "mistake", "said"),
    [
        ("gini([1, 1, 3])", "1 - (0.4+0.4+0.36)", "square-doubled", "0.2² is 0.04, not 0.4"),
        ("gini([2, 3])", "1 - 0.4^2 + 0.6^2", "lost-brackets", "be 1 − (0.4² + 0.6²)"),
        ("error_rate([12, 38])", "12/38", "part-for-total", "Divide by the total, 12 + 38 = 50"),
        ("error_rate([5, 15, 30])", "20/30", "part-for-total", "5 + 15 + 30 = 50"),
        ("gini([2, 2, 6])", "1 - (0.04+0.04+0.6)", "square-not-taken", "0.6² is 0.36, not 0.6"),
        ("gini([16, 9])", "2 * 0.64 * 0.46", "wrong-number", "is 0.36, not 0.46"),
        (PLAIN, "0.4608 - (0.4*0.48 + 0.7*0.32)", "wrong-number", "Your 0.7 should be 0.6"),
        ("gini([3, 7])", "1 - (0.9 + 0.49)", "wrong-number", "0.3² is 0.09, not 0.9"),
    ],
)
def test_a_typed_sum_shows_its_slip(formula, typed, mistake, said):
    result = marked(formula, typed)
    assert (result.mistakes, result.suspects) == ((mistake,), ()) and said in result.message


@pytest.mark.parametrize(
    ("formula", "typed", "suspect"),
    [
        ("gain([[6, 2], [3, 3]], entropy_bits)", "0.48", "shifted-point"),
        ("entropy_bits([3, 4])", "0.863", "count-off"),
        ("entropy_bits([3, 4, 2])", "0.966", "base-of-class-count"),
        ("impurity_after([[3, 2], [2, 3]], gini)", "1/2", "parent-for-after"),
        ("gain([[4, 1], [1, 4]], entropy_bits)", "0", "share-for-entropy"),
        ("gain([[5, 2], [1, 4]], gini)", "0.167", "class-totals"),
        ("gini([60, 5])", "0.18", "early-rounding"),
        ("entropy_bits([1, 1])", "0.5", "half-for-even-mix"),
        (WEIGHTED, "0.232", "swapped-digits"),
        ("gini([3, 7])", "0.51", "missing-term"),
        ("gini([3, 7])", "-1", "square-doubled"),
        ("gini([3, 7])", "0.49", "stopped-short"),
    ],
)
def test_a_looser_cause_is_offered_as_a_question(formula, typed, suspect):
    result = marked(formula, typed)
    assert result.mistakes == () and suspect in result.suspects and result.message.endswith("?")


@pytest.mark.parametrize(
    ("formula", "typed"),
    [("entropy_bits([1, 3, 0])", "0.57"), ("impurity_after([[3,2],[3,4],[2,2],[2,2]])", "0.493")],
)
def test_a_near_match_to_a_known_mistake_is_not_asserted(formula, typed):
    assert marked(formula, typed).mistakes == ()


def test_brackets_that_only_happen_to_fit_are_not_asserted():
    typed = "0.5 - (0.5*0.5 + 0.5*0.5)"
    assert "lost-brackets" not in marked("gain([[30, 10], [10, 30]])", typed).mistakes


@pytest.mark.parametrize(
    ("step", "mistake", "fault"),
    [
        (", range: {most: 1, because: B}", "", "outside this range"),
        (", range: {most: 1 / 0, because: B}", "", "divides by zero"),
        ("", "m: {instead: {x: 56}, say: S, offer: 'Was it {1 / 0}?'}", "divides by zero"),
    ],
)
def test_a_broken_range_or_offer_fails_the_check_and_not_the_learner(step, mistake, fault):
    template = teacher_bank(
        f"{{title: T, skill: s, level: 1, question: Q, steps: {{x: {{is: 7 * 7{step}}}}},"
        f" ask: [{{prompt: P, key: x}}], mistakes: {{{mistake}}}}}"
    )["t"]
    assert fault in check_template(template, 2).faults[0].cause
    assert template.draw().parts[0].mark("56").verdict == "wrong"


def test_two_known_mistakes_are_offered_together():
    # With no weights, 0.18 − (0.48 + 0.04875) ÷ 2.
    assert {"ignored-weights", "plain-average"} <= set(marked(WEIGHTED, "-0.084").suspects)


def test_a_teachers_template_gets_ranges_offers_and_general_slips():
    bank = teacher_bank("""
title: T
skill: s
level: 1
draw: {price: 80, cut: 0.15}
question: Q
steps:
  saving: {is: price * cut, say: Find the discount.}
  paid:
    is: price - saving
    range: {least: 0, most: price, because: A discount lowers the price.}
ask: [{prompt: P, key: paid}]
mistakes:
  cut-as-money: {instead: {saving: 100 * cut}, offer: Did you take 15 pounds off?, say: It is 15%.}
""")
    (part,) = bank["t"].draw().parts
    assert part.wrong_answers == {}
    assert part.mark("65").suspects[0] == "cut-as-money"
    assert "A discount lowers the price." in part.mark("92").message
    assert part.mark("92").suspects[0] == "lost-sign"
    assert part.mark("59").suspects == ("swapped-digits",)  # 21 for 12.


def test_a_very_long_calculation_is_marked_without_a_search():
    bank = teacher_bank(
        "{title: T, skill: s, level: 1, question: Q, draw: {row: 'numbers(1, 1500)'},"
        " steps: {x: {is: sum(row ^ 2), show: Add.}}, ask: [{prompt: P, key: x}]}"
    )
    result = bank["t"].draw().parts[0].mark("2250000")
    assert (result.verdict, result.suspects) == ("wrong", ())
