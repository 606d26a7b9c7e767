"""The templates on class weights draw numbers to work by hand, and keep their lessons."""

from fractions import Fraction
from itertools import product

import pytest
from sympy import Integer

from support.product import BANK, draws, teacher_bank
from tutor.engine.formulas.values import Row

SAMPLE = 40
VALUE_OF = """
title: T
skill: s
level: 1
draw:
  x: {formula}
question: Q
ask: [{{prompt: P, key: 1}}]
"""


def exact(value):
    return [exact(item) for item in value] if isinstance(value, Row) else Fraction(str(value))


def value_of(formula):
    return exact(teacher_bank(VALUE_OF.format(formula=formula))["t"].draw().values["x"])


def worked(children, weight):
    """Each child's q, the first child's share, the Gini after the split, and the gain."""
    masses = [(Fraction(rare * weight), common) for rare, common in children]
    qs = [rare / (rare + common) for rare, common in masses]
    share = sum(masses[0]) / sum(map(sum, masses))
    after = 2 * share * qs[0] * (1 - qs[0]) + 2 * (1 - share) * qs[1] * (1 - qs[1])
    parent = share * qs[0] + (1 - share) * qs[1]
    return qs, share, after, 2 * parent * (1 - parent) - after


def is_easy(children, weight):
    qs, share, after, _ = worked(children, weight)
    inside = max(q.denominator for q in qs)
    return inside <= 10 and share.denominator <= 16 and after.denominator <= 64 and after > 0


def drawn_values(template_id, *names):
    return [[exact(q.values[name]) for name in names] for q in draws(template_id, SAMPLE)]


@pytest.mark.parametrize(
    ("arguments", "counts"),
    [
        ("[0.75, 0.25], [9, 1]", [1, 3]),  # The masses are 9 and 3.
        ("[0.3, 0.7], [3, 2]", [2, 7]),  # 6 and 14
        ("[[0.24, 0.16], [0.06, 0.54]], [3, 1]", [[4, 8], [1, 27]]),  # 12, 8, 3 and 27
    ],
)
def test_the_smallest_counts_with_given_masses(arguments, counts):
    assert value_of(f"counts_for_masses({arguments})") == counts


@pytest.mark.parametrize(("parent", "weight"), [([10, 30], 3), ([6, 24], 6), ([12, 24], 2)])
def test_the_easy_splits_are_those_that_trying_every_split_finds(parent, weight):
    expected = []
    for child in product(range(1, parent[0] + 1), range(parent[1])):
        children = [child, [parent[0] - child[0], parent[1] - child[1]]]
        lead = Fraction(child[0], sum(child)) - Fraction(parent[0], sum(parent))
        is_richer = sum(child) >= 4 and lead >= Fraction(1, 10)
        if is_richer and is_easy(children, 1) and is_easy(children, weight):
            expected.append([list(child), [worked(children, w)[3] for w in (1, weight)]])
    assert len(expected) > 3
    assert sorted(value_of(f"splits_easy_both_ways({parent}, [{weight}, 1])")) == expected


def test_a_class_weighted_gain_has_round_shares_and_small_counts():
    for children, weights in drawn_values("class-weighted-gain", "children", "weights"):
        qs, share, _, gain = worked(children, weights[0])
        rare, common = map(sum, zip(*children, strict=True))
        assert all(20 % x.denominator == 0 for x in [*qs, share])
        assert 100 % (rare * weights[0] / (rare * weights[0] + common)).denominator == 0
        assert 10_000 % gain.denominator == 0
        assert 2 * rare <= common and rare + common <= 110


def test_a_gain_on_a_rare_class_has_shares_in_whole_percents():
    for parent, small in drawn_values("rare-class-gain", "parent", "small"):
        qs, share, _, gain = worked([small, [parent[0] - small[0], parent[1] - small[1]]], 1)
        assert all(100 % x.denominator == 0 for x in [*qs, share])
        assert 10_000 % gain.denominator == 0
        assert share < 0.5 and qs[0] > qs[1] and parent[0] / sum(parent) <= Fraction(15, 100)


def test_the_small_child_gathers_the_rare_class_as_the_takeaway_says():
    for parent, small in drawn_values("rare-class-gain", "parent", "small"):
        assert small[0] >= parent[0] / 2
        assert small[0] / sum(small) >= 2 * parent[0] / sum(parent)


def test_a_split_that_is_worked_twice_often_has_no_pure_child():
    splits = drawn_values("gain-with-and-without-weights", "children")
    assert 0.35 < sum(0 not in left + right for ((left, right),) in splits) / SAMPLE < 0.8


def test_a_split_that_is_worked_twice_is_easy_both_times():
    for children, weights in drawn_values("gain-with-and-without-weights", "children", "weights"):
        assert is_easy(children, 1) and is_easy(children, weights[0])


def test_rival_splits_have_clear_winners_that_the_weights_often_change():
    changes = 0
    for splits, weights in drawn_values("best-split-changes", "splits", "weights"):
        leads = [worked(splits[0], w)[2] - worked(splits[1], w)[2] for w in (1, weights[0])]
        assert min(map(abs, leads)) > 0.005
        assert all(is_easy(split, w) for split in splits for w in (1, weights[0]))
        changes += leads[0] * leads[1] < 0
    assert 0.25 < changes / SAMPLE < 0.75


@pytest.mark.parametrize("template_id", ["which-cutoff", "threshold-value"])
def test_either_class_may_win_and_ties_come_on_purpose(template_id):
    votes = [q.parts[1].options.index(q.parts[1].key) for q in draws(template_id, 100)]
    assert min(votes.count(0), votes.count(1)) >= 20 and votes.count(2) >= 3


def test_a_half_in_a_ratio_of_weights_may_be_cleared():
    values = {"rare": Integer(50), "multiple": Integer(7) / 2}  # 50 and 175
    part = BANK["inverse-frequency-ratio"].build(values).parts[0]
    verdicts = [part.mark(typed).verdict for typed in ("3.5:1", "7:2", "175:50", "2:7")]
    assert verdicts == ["correct", "correct", "correct", "wrong"]
