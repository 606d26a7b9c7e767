"""Tables that are fair to grow by hand."""

import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier
from sympy import Integer

from support.oracles import plain
from tutor.engine.formulas.chance import Dice
from tutor.engine.formulas.errors import FormulaError
from tutor.subjects.trees.cutpoints import growable_rows


@pytest.mark.parametrize(("rows", "errors"), [(8, 0), (9, 1), (10, 2), (12, 3), (12, 4)])
def test_the_grown_tree_makes_the_errors_asked_for(rows, errors):
    for seed in range(3):
        *columns, y = plain(growable_rows(Dice(seed), Integer(rows), Integer(errors)))
        x = np.transpose(columns)
        model = DecisionTreeClassifier(max_depth=2).fit(x, y)
        assert (len(y), model.get_n_leaves(), sum(model.predict(x) != y)) == (rows, 4, errors)


def test_more_errors_than_the_rows_allow_are_refused():
    with pytest.raises(FormulaError, match="no such table"):
        growable_rows(Dice(0), Integer(8), Integer(3))
