"""Every way to split some rows on one column, scored with running counts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import accumulate, combinations, filterfalse, pairwise
from typing import NamedTuple, TypeAlias

from tutor.engine.formulas.display import listing
from tutor.subjects.trees.columns import Column
from tutor.subjects.trees.scoring import Score, Scorer, Tally, added, less

MOST_TO_COMBINE = 12  # Categories, which can be grouped in 2,047 ways.
_ROUNDING = 1e-10  # Far more than a running cost can be out by.


@dataclass(frozen=True)
class Cut:
    """A number, below the midpoint of two neighbouring values or not."""

    column: Column
    below: int  # The two values' codes.
    above: int

    tags = ("yes", "no")
    is_multiway = False

    @property
    def point(self) -> Fraction:
        return self.column.between(self.below, self.above)

    def branch_for(self, code: int) -> int:
        return 0 if code <= self.below else 1

    def __str__(self) -> str:
        return f"{self.column.name} < {self.column.written(self.point)}"


@dataclass(frozen=True)
class Grouping:
    """Categories, in one of two groups or else each on a branch of its own."""

    column: Column
    groups: tuple[tuple[int, ...], ...]
    is_multiway: bool = False

    @property
    def tags(self) -> tuple[str, ...]:
        return tuple(map(self.names_in, self.groups)) if self.is_multiway else ("yes", "no")

    def names_in(self, group: Sequence[int]) -> str:
        return listing([self.column.labels[code] for code in group], "or")

    def branch_for(self, code: int | None) -> int | None:
        """The branch for a category. One that is new here fails a two-way test, or has none."""
        if not self.is_multiway:
            return 0 if code in self.groups[0] else 1
        return next((index for index, group in enumerate(self.groups) if code in group), None)

    def __str__(self) -> str:
        name = self.column.name
        return name if self.is_multiway else f"{name} is {self.names_in(self.groups[0])}"


Test: TypeAlias = Cut | Grouping
_Way: TypeAlias = tuple[Test, tuple[Tally, ...]]  # A test, and the children that it makes.


def divided(rows: Sequence[int], test: Test) -> list[list[int]]:
    """The rows that take each branch."""
    codes = test.column.codes
    branches = [test.branch_for(codes[row]) for row in rows]
    return [
        [row for row, own in zip(rows, branches, strict=True) if own == branch]
        for branch in range(len(test.tags))
    ]


class Split(NamedTuple):
    test: Test
    children: tuple[Tally, ...]
    score: Score


@dataclass(frozen=True)
class Splitter:
    scorer: Scorer
    multiway: bool = False
    min_leaf: int = 1  # Cases.
    scores_all: bool = True  # Otherwise, cuts that can't be the best are passed over.

    def splits(self, column: Column, rows: Sequence[int], whole: Tally) -> Iterator[Split]:
        """The rows' splits in the order that breaks ties: the lowest cut or smallest group."""
        ways = self._groupings if column.categories else self._cuts
        for test, children in ways(column, rows, whole):
            if self.min_leaf == 1 or min(map(self.scorer.cases, children)) >= self.min_leaf:
                yield Split(test, children, self.scorer.score(children))

    def _cuts(self, column: Column, rows: Sequence[int], whole: Tally) -> Iterator[_Way]:
        rows = sorted(rows, key=column.codes.__getitem__)
        codes = list(map(column.codes.__getitem__, rows))
        places = [at for at in range(1, len(rows)) if codes[at - 1] != codes[at]]
        if places and not self.scores_all:
            places = self._contenders(places, rows, whole)
        parts = (self.scorer.tally(rows[start:end]) for start, end in pairwise([0, *places]))
        for at, yes in zip(places, accumulate(parts, added), strict=True):
            yield Cut(column, codes[at - 1], codes[at]), (yes, less(whole, yes))

    def _contenders(self, places: list[int], rows: list[int], whole: Tally) -> list[int]:
        """The places to cut the rows that are best, or too near the best for floats to tell."""
        sizes = [0, *accumulate(map(self.scorer.counts.__getitem__, rows))]
        least, most = self.min_leaf, sizes[-1] - self.min_leaf
        places = [at for at in places if least <= sizes[at] <= most]
        left = list(self.scorer.running_costs(rows, whole))
        right = list(self.scorer.running_costs(reversed(rows), whole))[::-1]
        costs = [left[at - 1] + right[at] for at in places]
        bound = min(costs, default=0) + _ROUNDING
        return [at for at, cost in zip(places, costs, strict=True) if cost <= bound]

    def _groupings(self, column: Column, rows: Sequence[int], whole: Tally) -> Iterator[_Way]:
        by_code: dict[int, list[int]] = defaultdict(list)
        for row in rows:
            by_code[column.codes[row]].append(row)
        tallies = {code: self.scorer.tally(by_code[code]) for code in sorted(by_code)}
        if len(tallies) > 1 and self.multiway:
            test = Grouping(column, tuple((code,) for code in tallies), is_multiway=True)
            yield test, tuple(tallies.values())
            return

        @cache
        def total(group: tuple[int, ...]) -> Tally:
            *others, last = group
            return added(total(tuple(others)), tallies[last]) if others else tallies[last]

        for group in _groups(tallies, self.scorer):
            yes = total(group)
            others = tuple(filterfalse(group.__contains__, tallies))
            yield Grouping(column, (group, others)), (yes, less(whole, yes))


def _groups(tallies: dict[int, Tally], scorer: Scorer) -> Iterator[tuple[int, ...]]:
    """One side of each way to divide the categories in two."""
    codes = list(tallies)
    if len(codes) <= MOST_TO_COMBINE:
        for size in range(1, len(codes) // 2 + 1):
            is_half = 2 * size == len(codes)  # Then each group's rest is a group too.
            yield from (g for g in combinations(codes, size) if not is_half or codes[-1] in g)
        return
    # With two classes or a number, the best grouping keeps to the order of the share or the mean.
    in_order = sorted(codes, key=lambda code: scorer.rank(tallies[code]))
    for size in range(1, len(codes)):
        smaller = in_order[:size] if 2 * size <= len(codes) else in_order[size:]
        yield tuple(sorted(smaller))
