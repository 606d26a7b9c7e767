"""Splits and regions against scikit-learn."""

import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

from support import oracles
from support.formulas import value_of
from support.oracles import plain
from support.product import draws
from tutor.subjects.trees.classifiers import decision_regions


def test_the_best_test_on_any_number_of_classes_is_scikit_learns():
    dice = np.random.default_rng(3)
    for classes in (2, 3, 4, 5) * 5:
        y = dice.integers(classes, size=12).tolist()
        tree = DecisionTreeClassifier(max_depth=1).fit([[x] for x in range(12)], y).tree_
        cut = float(value_of(f'best_test(labelled([numbers(0, 11)], ["x"]), {y})').split()[-1])
        sides = y[: int(cut) + 1], y[int(cut) + 1 :]
        left = sum(len(side) - sum(np.bincount(side) ** 2) / len(side) for side in sides)
        assert left == pytest.approx(tree.impurity[1:] @ tree.n_node_samples[1:])


@pytest.mark.parametrize("model", ["linear", "knn"])
def test_decision_regions_agree_with_scikit_learn(model):
    for question in draws("decision-regions"):
        points = question.values["points"]
        ours = np.array([cell == "█" for cell in "".join(decision_regions(points, model))])
        theirs, sure = oracles.regions_by_sklearn(plain(points), model)
        assert (ours == theirs)[sure].all()


def test_a_trees_regions_are_rectangles_that_fit_its_points():
    for question in draws("decision-regions"):
        points = question.values["points"]
        rows = decision_regions(points, "tree")
        assert len(set(rows)) <= 4 and len(set(zip(*rows, strict=True))) <= 4
        right = sum((rows[10 - y // 2][x] == "█") == label for x, y, label in plain(points))
        assert right >= 0.6 * len(points)
