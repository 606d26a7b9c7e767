"""Figures as shapes, read as someone looking at the page would read them."""

from itertools import combinations

import pytest

from support.formulas import value
from support.product import drawn
from tutor.engine.content.blocks import Tree
from tutor.render.shapes import drawing
from tutor.render.text import render


def shapes(formula, kind):
    return [shape for shape in drawing(value(formula).block).shapes if shape.kind == kind]


def places(formula):
    """Where each label and mark is, measured from the top left."""
    return {shape.text: shape.points[0] for shape in drawing(value(formula).block).shapes}


GRID = '[["P", "P", "P"], ["Q", "R", "R"], ["Q", "R", "R"]]'


def test_a_partition_is_the_right_way_up():
    at = places(f'partition_picture({GRID}, ["x1", "x2"], 5)')
    assert at["Q"][0] < at["P"][0] < at["R"][0] < at["x1"][0]
    assert at["x2"][1] < at["P"][1] < at["10"][1] < at["Q"][1] == at["R"][1] == at["5"][1]


def test_a_partition_holds_its_regions_in_the_predictors_own_units():
    figure = value(f'partition_picture({GRID}, ["x1", "x2"], 5)').block
    found = {
        x.name: [(r.left, r.right, r.bottom, r.top) for r in x.rectangles] for x in figure.regions
    }
    assert found == {"P": [(0, 15, 10, 15)], "Q": [(0, 5, 0, 10)], "R": [(5, 15, 0, 10)]}


def test_no_line_crosses_a_region_that_is_no_rectangle():
    *borders, _ = shapes("partition_picture([[1, 1, 1], [1, 2, 2], [1, 2, 2]])", "line")
    lengths = [abs(x1 - x0) + abs(y1 - y0) for (x0, y0), (x1, y1) in (x.points for x in borders)]
    assert lengths == [56, 56]  # Two sides of the inner square, of two cells each.


def test_a_long_name_widens_a_partitions_cells():
    grid = '[["a", "a", "a"], ["b", "c", "c"], ["longest", "c", "c"]]'
    lines = render((value(f'partition_picture({grid}, ["x", "y"], 1)').block,))
    assert any("│longest│" in line for line in lines)


def test_marks_stand_at_their_values():
    at = places('curves_chart(["one", "two"], labelled([[7, 8], [8, 9]], ["A", "B"]), "n")')
    assert at["A"] == (at["two"][0], at["8"][1]) and at["B"] == (at["two"][0], at["9"][1])
    at = places('error_chart(["one"], [5], 1, [2])')
    assert (at["●"][1], at["o"][1]) == (at["5"][1], at["2"][1])


def test_curves_that_meet_each_keep_their_line():
    curves = 'labelled([[1, 2], [1, 3], [5, 6], [5, 7]], ["A", "B", "C", "D"])'
    chart = f'curves_chart([1, 2], {curves}, "n")'
    assert [len(line.points) for line in shapes(chart, "trace")] == [2, 2, 2, 2]
    assert sorted(mark.text for mark in shapes(chart, "mark")) == ["*", "*", "A", "B", "C", "D"]


@pytest.mark.parametrize("template_id", ["four-level-tree", "prune-a-drawn-tree"])
def test_no_two_nodes_of_a_tree_overlap(template_id):
    tree = next(block for block in drawn(template_id, 0).body if isinstance(block, Tree))
    boxes = [shape.points for shape in drawing(tree).shapes if shape.kind in ("node", "leaf")]
    assert len(boxes) >= 7
    for (a, b), (c, d) in combinations(boxes, 2):
        assert b[0] < c[0] or d[0] < a[0] or b[1] < c[1] or d[1] < a[1]
