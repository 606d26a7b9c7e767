"""Searches for two-class splits that are easy to work by hand, or that teach a lesson."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cmp_to_key
from itertools import accumulate, permutations, product
from math import gcd
from typing import NamedTuple

from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.functions import costing
from tutor.engine.formulas.values import (
    Integer,
    Row,
    Value,
    as_number,
    as_row,
    exact,
    order,
    whole,
)
from tutor.subjects.trees.scoring import average_gini

MAX_CASES = 200
MAX_ROWS = 12
_CLEAR_LEAD = Fraction(1, 200)  # Gains this far apart differ in their third decimal place.
_CLEAR_CUT_LEAD = Fraction(1, 50)

Counts = tuple[int, int]  # Of each class in a node, or their masses.


class EasySplit(NamedTuple):
    child: Counts
    plain_gain: Fraction
    weighted_gain: Fraction


def _children(parent: Counts, child: Counts) -> tuple[Counts, Counts]:
    return child, (parent[0] - child[0], parent[1] - child[1])


def _gain(parent: Counts, child: Counts) -> Fraction:
    return average_gini([parent]) - average_gini(_children(parent, child))


def _masses(node: Counts, weights: Counts) -> Counts:
    return node[0] * weights[0], node[1] * weights[1]


def _denominator(part: int, total: int) -> int:
    """The denominator of part/total in lowest terms, found many times faster than by Fraction."""
    return total // gcd(part, total)


def _is_easy(parent: Counts, child: Counts) -> bool:
    """Whether a split's working has small denominators, and it leaves some impurity."""
    if _denominator(sum(child), sum(parent)) > 16:
        return False
    if any(_denominator(node[0], sum(node)) > 10 for node in _children(parent, child)):
        return False
    after = average_gini(_children(parent, child))
    return after > 0 and after.denominator <= 64


def _pair(value: Value, noun: str) -> Counts:
    numbers = [whole(item) for item in as_row(value)]
    if len(numbers) != 2 or min(numbers) < 1:
        raise FormulaError(f"give two {noun}, each 1 or more")
    return numbers[0], numbers[1]


def _richer_children(parent: Counts) -> Iterator[Counts]:
    """Each child of four or more cases whose share of the first class is higher by 0.1 or more."""
    least_share = Fraction(parent[0], sum(parent)) + Fraction(1, 10)
    for first in range(1, parent[0] + 1):
        for second in range(min(first // least_share - first + 1, parent[1])):
            if first + second >= 4:
                yield first, second


def _easy_splits(counts: Value, class_weights: Value) -> list[EasySplit]:
    parent, weights = _pair(counts, "counts"), _pair(class_weights, "weights")
    if sum(parent) > MAX_CASES:
        raise LimitError(f"the parent may have {MAX_CASES} cases")
    heavy = _masses(parent, weights)
    return [
        EasySplit(child, _gain(parent, child), _gain(heavy, _masses(child, weights)))
        for child in _richer_children(parent)
        if _is_easy(parent, child) and _is_easy(heavy, _masses(child, weights))
    ]


def _row(numbers: Sequence[int | Fraction]) -> Row:
    return Row(map(exact, numbers))


@costing(40)
def splits_easy_both_ways(parent: Value, weights: Value) -> Row:
    """The splits that are easy without class weights and with: each one's `child` and `gains`."""
    return Row(
        Row([_row(child), _row(gains)], ("child", "gains"))
        for child, *gains in _easy_splits(parent, weights)
    )


@costing(40)
def rivals_under_weights(parent: Value, weights: Value) -> Row:
    """The children of each two easy splits that have a clear winner without weights and with.

    If the weights change the winner of any pair, only those pairs are given.
    """
    changed, unchanged = [], []
    for winner, loser in permutations(_easy_splits(parent, weights), 2):
        if winner.plain_gain - loser.plain_gain > _CLEAR_LEAD:
            if loser.weighted_gain - winner.weighted_gain > _CLEAR_LEAD:
                changed.append((winner.child, loser.child))
            elif winner.weighted_gain - loser.weighted_gain > _CLEAR_LEAD:
                unchanged.append((winner.child, loser.child))
    return Row(Row(map(_row, pair)) for pair in changed or unchanged)


def _pure_cut_loses(sizes: Sequence[int], ones: Sequence[int]) -> bool:
    """Whether some cut between these groups makes a pure child, but a mixed one is clearly best."""
    running = zip(accumulate(sizes), accumulate(ones), strict=True)
    *lefts, parent = [(count, size - count) for size, count in running]
    mixed = [left for left in lefts if min(map(min, _children(parent, left))) > 0]
    if len(mixed) in (0, len(lefts)):
        return False
    gains = {left: _gain(parent, left) for left in lefts}
    best, second, *_ = sorted(lefts, key=gains.__getitem__, reverse=True)
    return best in mixed and gains[best] - gains[second] >= _CLEAR_CUT_LEAD


@costing(10)
def classes_where_pure_loses(column: Value) -> Row:
    """Columns of classes, 0 or 1, in which a cut with a pure child loses to one with none.

    Rows that share a value have their 0s first.
    """
    values = [as_number(value) for value in as_row(column)]
    if not 1 <= len(values) <= MAX_ROWS:
        raise LimitError(f"the column may have 1 to {MAX_ROWS} values")
    if values != sorted(values, key=cmp_to_key(order)):
        raise FormulaError("the column must be in rising order")
    sizes = list(Counter(values).values())
    return Row(
        Row(
            Integer(kind)
            for size, count in zip(sizes, ones, strict=True)
            for kind in [0] * (size - count) + [1] * count
        )
        for ones in product(*(range(size + 1) for size in sizes))
        if _pure_cut_loses(sizes, ones)
    )
