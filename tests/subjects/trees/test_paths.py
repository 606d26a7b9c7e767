"""The sentences that show a path through a tree, and the cuts through a picture."""

import pytest

from support import oracles
from support.formulas import value
from support.oracles import plain
from support.product import draws
from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.values import Row
from tutor.subjects.trees.partitions import cuts_tried
from tutor.subjects.trees.structure import path_to

TREE = 'branch("age", "<", 35, "P", branch("pay", "<=", 9, "Q", "R"))'


def grid(*rows):
    return Row(map(Row, rows))


def test_a_path_says_what_each_branch_means():
    assert list(path_to(value(TREE), "Q")) == [
        "age < 35? Take the no branch, so age ≥ 35.",
        "pay ≤ 9? Take the yes branch, so pay ≤ 9.",
    ]


def test_there_is_no_path_to_a_leaf_that_the_tree_lacks():
    with pytest.raises(FormulaError, match="no leaf `S`"):
        path_to(value(TREE), "S")


def test_cutting_stops_at_an_l_shape():
    assert list(cuts_tried(grid("AAB", "ACB", "DDD"))) == [
        "All 4 regions: a level line leaves 3 above and 1 below.",
        "The 3 above: an upright line leaves 2 on the left and 1 on the right.",
        "The 2 on the left: no line runs from wall to wall.",
        "So no tree makes this picture.",
    ]


def test_cutting_ends_well_just_where_a_tree_makes_the_picture():
    for question in draws("which-partition-is-impossible"):
        for picture in question.values["grids"]:
            assert ("a tree can" in cuts_tried(picture)[-1]) == oracles.can_be_cut(plain(picture))
