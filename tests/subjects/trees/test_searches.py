"""The searches for splits, against trying every case, and what they say of bad input."""

from itertools import product

import pytest
from sympy import Integer

from support import oracles
from support.oracles import plain
from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.values import Row
from tutor.subjects.trees.searches import (
    classes_where_pure_loses,
    rivals_under_weights,
    splits_easy_both_ways,
)


def row(numbers):
    return Row(map(Integer, numbers))


def pure_loses(column, classes):
    splits = [
        [[side.count(0), side.count(1)] for side in (classes[:cut], classes[cut:])]
        for cut in range(1, len(column))
        if column[cut - 1] < column[cut]
    ]
    best, *others = sorted(splits, key=oracles.gain, reverse=True)
    is_clear = oracles.gain(best) - oracles.gain(others[0]) > 0.02 - 1e-9
    return is_clear and min(map(min, best)) > 0 and any(0 in a + b for a, b in others)


@pytest.mark.parametrize(
    "column", [[4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 8, 8], [1, 1, 2, 2, 2, 3, 3, 3, 4, 4]]
)
def test_the_columns_in_which_a_pure_cut_loses_are_those_that_trying_every_column_finds(column):
    every = {
        tuple(kind for _, kind in sorted(zip(column, classes, strict=True)))
        for classes in product((0, 1), repeat=len(column))
    }
    expected = sorted(list(c) for c in every if len(set(c)) == 2 and pure_loses(column, c))
    assert expected and sorted(plain(classes_where_pure_loses(row(column)))) == expected


@pytest.mark.parametrize("column", [[5], [5, 5, 5], [1, 1, 2, 2]])
def test_with_one_cut_or_none_no_cut_loses(column):
    assert plain(classes_where_pure_loses(row(column))) == []


@pytest.mark.parametrize(
    ("search", "arguments", "words"),
    [
        (classes_where_pure_loses, [[2, 1, 3]], "rising order"),
        (classes_where_pure_loses, [range(13)], "1 to 12 values"),
        (splits_easy_both_ways, [[1, 2, 3], [2, 1]], "two counts"),
        (splits_easy_both_ways, [[10, 30], [0, 1]], "two weights, each 1 or more"),
        (rivals_under_weights, [[100, 101], [2, 1]], "200 cases"),
    ],
)
def test_bad_input_is_named(search, arguments, words):
    with pytest.raises(FormulaError, match=words):
        search(*map(row, arguments))
