"""Grown trees against scikit-learn and brute force."""

import itertools
import math
import random
from collections import Counter

import pytest
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from support.tables import read
from tutor.homework.grow.tree import Growth, grown

CRITERIA = {"gini": ("gini", 1), "bits": ("entropy", 1), "entropy": ("entropy", math.log(2))}


def tree_of(columns, y, counts=None, log_target=False, **growth):
    names = tuple(f"x{number}" for number in range(len(columns)))
    rows = [[*names, "y"], *zip(*columns, y, strict=True)]
    if counts:
        rows = [[*row, count] for row, count in zip(rows, ["n", *counts], strict=True)]
    text = "\n".join(",".join(map(str, row)) for row in rows)
    dataset = read(
        text, use=names, target="y", counts=counts and "n", log_target=log_target, header=True
    )
    return grown(dataset, Growth(**growth))


def random_case(dice):
    """Columns, a target, counts, how to grow it, scikit-learn's stump for that, and row weights."""
    rows = dice.randint(6, 60)
    columns = [[dice.randint(-20, 40) / 4 for _ in range(rows)] for _ in range(dice.randint(1, 4))]
    counts = [dice.randint(1, 9) for _ in range(rows)] if dice.random() < 0.5 else None
    least = dice.choice([1, 1, 2, 5, 12])
    measure = dice.choice([*CRITERIA, "rss"])
    growth, limits = {"measure": measure, "min_leaf": least}, {"min_samples_leaf": least}
    if measure == "rss":
        y = [1.5, 2.5, *(dice.randint(-99, 300) / 10 for _ in range(rows - 2))]
        return columns, y, counts, growth, DecisionTreeRegressor(max_depth=1, **limits), [1] * rows
    classes = "abcd"[: dice.randint(2, 4)]
    y = [*classes, *(dice.choice(classes) for _ in range(rows - len(classes)))]
    cases = [name for name, n in zip(y, counts or [1] * rows, strict=True) for _ in range(n)]
    growth["weights"], by_class = dice.choice(
        [
            (None, dict.fromkeys(classes, 1)),
            ("a=2.5, b=7", dict.fromkeys(classes, 1) | {"a": 2.5, "b": 7}),
            ("balanced", {x: len(cases) / len(classes) / cases.count(x) for x in classes}),
        ]
    )
    stump = DecisionTreeClassifier(criterion=CRITERIA[measure][0], max_depth=1, **limits)
    return columns, y, counts, growth, stump, [by_class[c] for c in y]


def test_five_hundred_tables_agree_with_scikit_learn():
    """It is given each row as many times as its count."""
    untied = 0
    for seed in range(500):
        columns, y, counts, growth, stump, weights = random_case(random.Random(seed))
        waiting = [(tree_of(columns, y, counts, depth=3, **growth).root, range(len(y)))]
        while waiting:
            node, rows = waiting.pop()
            assert list(node.rows) == list(rows)
            if len(node.path) == 3:
                continue
            cases = [row for row in rows for _ in range(counts[row] if counts else 1)]
            x = [[column[row] for column in columns] for row in cases]
            fitted = stump.fit(x, [y[r] for r in cases], [weights[r] for r in cases]).tree_
            is_split = fitted.node_count == 3 and len({y[row] for row in rows}) > 1
            assert bool(node.children) == is_split, seed
            if not node.children:
                continue
            before, *after = fitted.impurity * fitted.weighted_n_node_samples
            unit = 1
            if growth["measure"] != "rss":
                unit = CRITERIA[growth["measure"]][1] / fitted.weighted_n_node_samples[0]
            scores = [float(node.score), float(node.best[0].score)]
            assert scores == pytest.approx([before * unit, sum(after) * unit], abs=1e-7), seed
            cuts = [(int(s.test.column.name[1:]), float(s.test.point)) for s in node.best]
            assert (fitted.feature[0], fitted.threshold[0]) in cuts, seed
            assert cuts == sorted(cuts)  # Ties go to the first column, and then the lowest cut.
            untied += len(cuts) == 1
            column, point = cuts[0]
            waiting.append((node.children[0], [r for r in rows if columns[column][r] < point]))
            waiting.append((node.children[1], [r for r in rows if columns[column][r] >= point]))
    assert untied > 1000


@pytest.mark.parametrize("seed", range(10))
def test_a_tree_of_logs_agrees_with_scikit_learn(seed):
    dice = random.Random(seed)
    x = [dice.randint(1, 25) for _ in range(200)]
    y = [round(dice.lognormvariate(value / 8, 1) * 100, 1) for value in x]
    model = DecisionTreeRegressor(max_depth=2, min_samples_leaf=30)
    fitted = model.fit([[value] for value in x], list(map(math.log, y))).tree_
    tree = tree_of([x], y, log_target=True, depth=2, min_leaf=30)
    means = [float(tree.scorer.mean(node.tally)) for node in tree.root.walk()]
    assert means == pytest.approx(list(fitted.value.flat), abs=1e-6)


def left_by(groups, measure, weights):
    if measure == "rss":
        return sum((v - sum(group) / len(group)) ** 2 for group in groups for v in group)
    masses = [[n * weights.get(name, 1) for name, n in Counter(g).items()] for g in groups]
    impurity = {
        "gini": lambda shares: sum(p * (1 - p) for p in shares),
        "bits": lambda shares: -sum(p * math.log2(p) for p in shares),
        "error": lambda shares: 1 - max(shares),
    }[measure]
    return sum(sum(m) * impurity([x / sum(m) for x in m]) for m in masses) / sum(map(sum, masses))


@pytest.mark.parametrize("seed", range(120))
def test_splits_on_categories_agree_with_brute_force(seed):
    dice = random.Random(seed)
    measure = dice.choice(["gini", "bits", "error", "rss"])
    count = 13 if seed < 6 else dice.randint(2, 7)  # Past twelve, not every grouping is tried.
    names = [f"k{number}" for number in range(count)]
    x = [*names, *(dice.choice(names) for _ in range(20))]
    values = range(30) if measure == "rss" else "ab" if count > 12 else "abc"
    y = [*values[:2], *(dice.choice(values) for _ in x[2:])]
    weights = {"a": 3} if measure != "rss" and seed % 2 else {}
    growth = {"measure": measure, "depth": 1, "weights": "a=3" if weights else None}

    def score(sides):
        groups = [[v for k, v in zip(x, y, strict=True) if k in side] for side in sides]
        return left_by(groups, measure, weights)

    others = (g for size in range(1, count) for g in itertools.combinations(names[1:], size))
    best = tree_of([x], y, **growth).root.best[0]
    ours = [[best.test.column.labels[code] for code in group] for group in best.test.groups]
    least = min(score([group, set(names) - set(group)]) for group in others)
    assert [float(best.score), score(ours)] == pytest.approx([least, least])
    many_way = tree_of([x], y, multiway=True, **growth).root.best[0]
    assert float(many_way.score) == pytest.approx(score([[name] for name in names]))


@pytest.mark.parametrize("measure", ["gini", "bits", "error", "rss"])
@pytest.mark.parametrize("seed", range(10))
def test_a_large_table_finds_every_cut_that_ties(measure, seed):
    dice = random.Random(seed)
    half = [dice.choice([1, 1, 2, 5]) for _ in range(25)]
    y = half + half[::-1]  # So each cut ties with its mirror image.
    scores = {at + 0.5: left_by([y[: at + 1], y[at + 1 :]], measure, {}) for at in range(49)}
    best = [at for at, score in scores.items() if score < min(scores.values()) + 1e-9]
    root = tree_of([range(50)], y, measure=measure, depth=1).root
    assert [split.test.point for split in root.best] == best


def test_groupings_keep_to_the_smallest_leaf():
    x, y = "pqqqrrr", "abbbbba"
    assert str(tree_of([x], y).root.best[0].test) == "x0 is p"
    assert str(tree_of([x], y, min_leaf=2).root.best[0].test) == "x0 is q"
    assert not tree_of([x], y, min_leaf=2, multiway=True).root.children


def test_a_split_that_gains_nothing_is_made_unless_the_measure_is_error_rate():
    columns, y = [[0, 0, 1, 1], [0, 1, 0, 1]], "abba"
    assert len(tree_of(columns, y).root.leaves()) == 4
    assert len(tree_of(columns, y, measure="error").root.leaves()) == 1


def test_values_too_close_for_a_float_are_told_apart():
    x = ["1000000000000000001", "1000000000000000002", "1000000000000000003"]
    assert str(tree_of([x], "aab").root.best[0].test) == "x0 < 1000000000000000002.5"
