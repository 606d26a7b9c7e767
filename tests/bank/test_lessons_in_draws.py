"""What a template draws bears out its lesson, and its likely mistakes are named."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise

import pytest
from sympy import Integer

from support.oracles import plain
from support.product import BANK, draws
from tutor.engine.formulas.values import Function


def words(text):
    return " ".join(text.split())


def has_a_pure_child(split):
    return any(0 in child for child in split)


def test_a_cut_with_a_pure_child_loses_about_as_often_as_it_wins():
    wins = []
    for question in draws("best-cutpoint", 100):
        splits = plain(question.values["splits"])
        if any(map(has_a_pure_child, splits)):
            wins.append(has_a_pure_child(splits[question.parts[0].key]))
    assert 0.35 < sum(wins) / len(wins) < 0.65


def test_a_third_of_the_trees_is_never_right_for_a_small_sample():
    for question in draws("out-of-bag-share", 100):
        third = round(int(question.values["trees"]) / 3)
        assert question.parts[1].mark(str(third), final=True).verdict == "wrong"


def test_a_third_of_the_trees_is_named():
    part = BANK["out-of-bag-share"].build({"size": Integer(20), "trees": Integer(350)}).parts[1]
    assert part.mark("117").mistakes == ("third-for-small-sample",)


@pytest.mark.parametrize(
    ("measure", "typed", "mistake"),
    [
        ("entropy_bits", "0, 2.303", "other-base"),  # ln 10
        ("entropy", "0, 3.322", "other-base"),  # log2 10
        ("entropy_bits", "0, 1", "base-ten"),
    ],
)
def test_the_largest_entropy_in_the_other_base_is_named(measure, typed, mistake):
    values = {"classes": Integer(10), "measure": Function(measure)}
    assert mistake in BANK["impurity-extremes"].build(values).parts[0].mark(typed).mistakes


def test_boosting_with_a_small_shrinkage_overfits_slowly():
    for question in draws("ensemble-error-curves", 100):
        curve = plain(question.values["curves"])["boosting"]
        assert max(after - before for before, after in pairwise(curve)) <= 2


def test_a_ranking_of_boosted_models_closes_on_the_number_of_trees():
    closings = Counter(
        ("10 stumps" in words(q.text), "interpretability" in q.working)
        for q in draws("order-the-methods", 40)
    )
    assert closings.keys() == {(True, False), (False, True)}


@pytest.mark.parametrize(("rare", "how"), [(8, "exactly"), (7, "about")])
def test_a_weak_split_is_said_to_be_just_as_mixed_as_it_is(rare, how):
    values = {"size": Integer(20), "rare": Integer(rare), "hundredths": Integer(5 * rare)}
    assert f"{how} as mixed" in words(BANK["id-column"].build(values).working)


def test_a_pure_node_is_a_rare_question_on_entropy_in_bits():
    assert 1 <= sum(q.parts[0].key == 0 for q in draws("entropy-in-bits", 100)) <= 10


def test_a_first_gini_is_a_short_decimal_or_a_small_fraction():
    for question in draws("gini-two-classes", 100):
        denominator = Fraction(str(question.parts[0].key)).denominator
        assert denominator <= 20 or 10_000 % denominator == 0
