"""The learner's own numbers."""

import pytest

import tutor
from support.product import BANK


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("gini([-1, 4])", "negative"),
        ("gain([[3, -1], [2, 2]])", "negative"),
        ("gain([[0, 0], [2, 2]])", "a child is empty"),
        ("entropy([0, 0])", "empty"),
        ("gain([[1, 2], [1, 2, 3]])", "different lengths"),
        ("gain([[1, 2], [3, 4]], gini, [0, 1])", "weight must be positive"),
        ("threshold([-4, 1])", "weight must be positive"),
        ("weighted_proportion([1, 2], [1, 2, 3])", "one weight for each class"),
        ("gain([[1, 2], [3, 4]], [9, 1])", "the measure comes second"),
        ("gini(3, 7)", "brackets"),
        ("gains([[1, 2], [3, 4]])", "did you mean `gain`"),
        ("gini([3, 7]", "brackets don't pair up"),
    ],
)
def test_solve_names_what_is_wrong_with_the_numbers(formula, cause):
    with pytest.raises(tutor.BankError, match=cause):
        BANK.solve(formula)
