"""What the lessons and the questions on concepts claim, against scikit-learn's models."""

import re
from itertools import pairwise

import numpy as np
import pytest
from sklearn.ensemble import (
    GradientBoostingClassifier,
    GradientBoostingRegressor,
    RandomForestClassifier,
)

from support import oracles
from support.oracles import plain
from support.product import BANK, draws
from tutor.render.text import plain as as_text


def simulated(seed, rows):
    """One very strong predictor, five fairly strong ones and six of noise, with a response."""
    dice = np.random.default_rng(seed)
    x = dice.normal(size=(rows, 12))
    return x, 2 * x[:, 0] + 0.7 * x[:, 1:6].sum(axis=1) + 1.5 * dice.normal(size=rows)


def fitted_curves(seed):
    """Each ensemble's test error, with 1 to 300 trees."""
    (x, y), (new_x, new_y) = simulated(seed, 300), simulated(seed + 1, 3000)
    calls = {}
    for name, candidates in (("bagging", None), ("forest", "sqrt")):
        trees = RandomForestClassifier(300, max_features=candidates, random_state=0).fit(x, y > 0)
        calls[name] = np.cumsum([2 * tree.predict(new_x) - 1 for tree in trees], axis=0) > 0
    boosted = GradientBoostingClassifier(n_estimators=300, learning_rate=0.05, max_depth=1)
    calls["boosting"] = list(boosted.fit(x, y > 0).staged_predict(new_x))
    return {
        name: [np.mean(staged[n - 1] != (new_y > 0)) for n in (1, 3, 10, 30, 100, 300)]
        for name, staged in calls.items()
    }


def test_boosting_is_the_last_to_settle_and_on_average_a_forest_ends_below_bagging():
    charts = [fitted_curves(seed) for seed in (0, 10, 20, 30)]
    assert {oracles.methods_by_cues(chart)[2] for chart in charts} == {"boosting"}
    mean = {name: np.mean([chart[name] for chart in charts], axis=0) for name in charts[0]}
    assert oracles.methods_by_cues(mean) == ["bagging", "forest", "boosting"]


def test_boosting_may_end_lowest_or_turn_up_and_the_working_says_which():
    endings = set()
    for question in draws("ensemble-error-curves", 40):
        curves = plain(question.values["curves"])
        turns_up = curves["boosting"][-1] > min(curves["boosting"])
        endings.add((turns_up, curves["boosting"][-1] < curves["forest"][-1]))
        assert ("turns up again" in " ".join(question.working.split())) == turns_up
        assert ("forest-overfits" in question.parts[0].wrong_answers) == turns_up
    assert endings >= {(True, False), (False, True)}


def boosted_training_error(method):
    described = r"boosting with (\d+) (?:stumps|trees of depth (\d+)) and λ = ([\d.]+)"
    trees, depth, rate = re.fullmatch(described, method).groups()
    model = GradientBoostingRegressor(
        n_estimators=int(trees), max_depth=int(depth or 1), learning_rate=float(rate)
    )
    x, y = simulated(0, 100)
    return np.mean((y - model.fit(x, y).predict(x)) ** 2)


def test_boosted_models_of_a_stated_size_are_ranked_as_they_fit():
    chains = plain(BANK["order-the-methods"].design.constants["chains"])
    sized = [c["methods"] for c in chains if re.search(r"boosting with \d", str(c["methods"]))]
    assert sized
    for rungs in sized:
        errors = [list(map(boosted_training_error, rung)) for rung in rungs]
        assert all(min(stiffer) > max(looser) for stiffer, looser in pairwise(errors))


def test_dividing_a_child_further_gains_more_but_more_children_need_not():
    for question in draws("split-on-a-category"):
        two_way, three_way = (part.key for part in question.parts)
        assert three_way > two_way
    assert oracles.many_way_gain([[2, 2], [2, 2], [2, 2]]) < oracles.gain([[6, 0], [0, 6]])


@pytest.mark.parametrize(
    ("skill", "words"),
    [
        ("reading-trees", "unmarked: go left if the test is true"),
        ("growing", "stopping rule"),
        ("entropy", 'prints plain "log"'),
        ("best-split", "Dividing a split's children further"),
        ("boosting", "may end lowest, or turn up again"),
    ],
)
def test_a_lesson_states_the_convention_or_condition(skill, words):
    assert words in " ".join(as_text(BANK.lesson(skill).idea).split())
