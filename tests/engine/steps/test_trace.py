"""What the trace records of where a value came from."""

import pytest

from support.product import BANK


@pytest.mark.parametrize("formula", ["1 - gini([5,5])", "max(gini([5,5]), gini([5,5]))"])
def test_a_value_that_merely_equals_a_methods_is_not_taken_for_it(formula):
    question = BANK.solve(formula)
    assert question.parts[0].ask == "What is the value?" and "Check:" not in question.working


def test_a_method_that_a_condition_chooses_is_the_source():
    assert "Gini" in BANK.solve("gini([5,5]) if gini([1,1]) > 0 else 0").parts[0].ask
