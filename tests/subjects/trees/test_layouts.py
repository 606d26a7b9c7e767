"""Trees as papers and programs print them, and charts of marks."""

import pytest

from support.formulas import value
from tutor.engine.formulas.errors import FormulaError
from tutor.render.text import render

TREE = 'branch("age", ">=", 35, "P", branch("area", "is", ["city", "coast"], "Q", "R"))'


def drawn(formula, width=79):
    return [line[2:] for line in render((value(formula).block,), width)]


@pytest.mark.parametrize(
    ("relation", "reached"), [("<", "YNN"), ("<=", "YYN"), (">", "NNY"), (">=", "NYY")]
)
def test_values_below_on_and_above_a_cut(relation, reached):
    tree = f'branch("x", "{relation}", 5, "Y", "N")'
    assert (
        value(f'join([leaf_for({tree}, labelled([x], ["x"])) for x in [4, 5, 6]], "")') == reached
    )


def test_a_region_keeps_the_stricter_of_two_tests_that_face_opposite_ways():
    tree = 'branch("x", ">", 2, branch("x", "<", 5, "P", "Q"), branch("x", ">=", 2, "R", "S"))'
    assert list(value(f"regions({tree})")) == [
        "x > 2 and x < 5",
        "x ≥ 5",
        "x ≥ 2 and x ≤ 2",
        "x < 2",
    ]


def test_no_can_be_on_the_left():
    tree = 'branch("age", ">", 35, "P", "Q")'
    assert drawn(f'tree_picture({tree}, "no")') == ["  age > 35?", "┌─no──┴─yes─┐", "Q           P"]
    assert list(value(f'route({tree}, labelled([35], ["age"]), "no")')) == [
        "age > 35? It is 35, so no: go left."
    ]


def test_branches_can_carry_their_values():
    assert drawn(f"tagged_tree_picture({TREE})", 24) == [
        "age",
        "├─ ≥ 35: P",
        "└─ < 35: area",
        "   ├─ city, coast: Q",
        "   └─ other: R",
    ]


def test_notes_go_to_the_nodes_from_the_root_with_the_yes_side_first():
    lines = drawn(f"noted_tree_picture({TREE}, [1, 2, 3, 4, 5])")
    assert [line.split() for line in lines[::3]] == [["1"], ["2", "3"], ["4", "5"]]
    assert value(f"[len(leaves_of(node)) for node in nodes_of({TREE})]") == value("[3, 1, 2, 1, 1]")


def test_curves_that_meet_share_a_star():
    assert drawn('curves_chart([1, 2], labelled([[10, 9], [8, 9]], ["x", "o"]), "size")') == [
        "10 ┤   x      ·",
        " 9 ┤   ·      *",
        " 8 ┤   o      ·",
        "   └───┬──────┬───",
        "       1      2 size",
    ]


def test_a_scatter_has_its_highest_point_at_the_top():
    assert drawn("scatter_plot([1, 2, 4], [0, 1, 1])") == ["y │ ● ●", "  │●", "  └──── x"]


@pytest.mark.parametrize(
    ("formula", "complaint"),
    [
        (f'tree_picture({TREE}, "left")', '"yes" or "no"'),
        (f"noted_tree_picture({TREE}, [1, 2, 3])", "5 nodes"),
        ('curves_chart([1, 2], [[1, 2]], "size")', "label each curve"),
        ('curves_chart([1, 2], labelled([[1]], ["x"]), "size")', "one value for each"),
        ("scatter_plot([1, 2], [1])", "one y for each x"),
        ("scatter_plot([0, 40], [1, 2])", "40 columns"),
    ],
)
def test_a_figure_that_cannot_be_drawn_says_why(formula, complaint):
    with pytest.raises(FormulaError, match=complaint):
        value(formula)
