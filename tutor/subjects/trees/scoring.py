"""How mixed a group of rows is, from a tally that can be added to as a cut moves along."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from fractions import Fraction
from operator import add, mul, sub
from typing import TypeAlias

from tutor.subjects.trees.columns import Column

# Each class's count or, for a number, the count, the sum and the sum of squares.
Tally: TypeAlias = tuple[int, ...]
Score: TypeAlias = Fraction | float  # Exact, but for entropy.

_SAME_ENTROPY = 1e-12


class Measure(StrEnum):
    GINI = "gini"
    ENTROPY = "entropy"
    BITS = "bits"
    ERROR = "error"
    RSS = "rss"


def added(first: Tally, second: Tally) -> Tally:
    return tuple(map(add, first, second))


def less(whole: Tally, part: Tally) -> Tally:
    return tuple(map(sub, whole, part))


def is_tied(first: Score, second: Score) -> bool:
    if isinstance(first, float):
        return abs(first - second) <= _SAME_ENTROPY
    return first == second


def average_gini(nodes: Sequence[Tally]) -> Fraction:
    """The nodes' Gini, weighted by their sizes.

    >>> average_gini([(4, 6)]), average_gini([(4, 1), (0, 5)])
    (Fraction(12, 25), Fraction(4, 25))
    """
    top, bottom = _sum_of_quotients((sum(map(mul, node, node)), sum(node)) for node in nodes)
    total = sum(map(sum, nodes))
    return Fraction(total * bottom - top, total * bottom)


class Scorer(ABC):
    """Tallies rows and scores splits. Sums are whole numbers, to be quick as well as exact."""

    def __init__(self, target: Column, counts: Sequence[int]) -> None:
        self.target = target
        self.counts = counts  # The cases that each row stands for.

    @abstractmethod
    def tally(self, rows: Iterable[int]) -> Tally: ...

    @abstractmethod
    def cases(self, tally: Tally) -> int: ...

    @abstractmethod
    def running_costs(self, rows: Iterable[int], whole: Tally) -> Iterator[float]:
        """What the first row, the first two, and so on, would add to a split's score.

        These are floats of about 0 to 1, good for finding the few cuts worth scoring exactly.
        """

    @abstractmethod
    def score(self, children: Sequence[Tally]) -> Score:
        """What a split leaves: the children's average impurity, or their total RSS."""

    @abstractmethod
    def rank(self, tally: Tally) -> Fraction:
        """An order of categories in which the best grouping is a cut, up to two classes."""


class ClassScorer(Scorer):
    def __init__(
        self,
        target: Column,
        counts: Sequence[int],
        measure: Measure,
        weights: Sequence[Fraction | int],
    ) -> None:
        super().__init__(target, counts)
        self._measure = measure
        scale = math.lcm(*(weight.denominator for weight in weights))
        self._weights = [int(weight * scale) for weight in weights]
        self._is_weighted = set(self._weights) != {1}

    def tally(self, rows: Iterable[int]) -> Tally:
        tally, codes = [0] * len(self._weights), self.target.codes
        for row in rows:
            tally[codes[row]] += self.counts[row]
        return tuple(tally)

    def cases(self, tally: Tally) -> int:
        return sum(tally)

    def running_costs(self, rows: Iterable[int], whole: Tally) -> Iterator[float]:
        whole_mass = sum(self.masses(whole))
        shares = [weight / whole_mass for weight in self._weights]
        codes, counts = self.target.codes, self.counts
        is_gini, is_error = self._measure is Measure.GINI, self._measure is Measure.ERROR
        masses, terms = [0.0] * len(shares), [0.0] * len(shares)
        total = purity = 0.0  # The second is Σ m², the largest m, or Σ m ln m.
        for row in rows:
            code = codes[row]
            total += (more := counts[row] * shares[code])
            masses[code] = mass = masses[code] + more
            if is_error:
                purity = max(purity, mass)
                yield total - purity
                continue
            term = mass * (mass if is_gini else math.log(mass))
            purity += term - terms[code]
            terms[code] = term
            yield total - purity / total if is_gini else total * math.log(total) - purity

    def masses(self, tally: Tally) -> Tally:
        return tuple(map(mul, tally, self._weights)) if self._is_weighted else tally

    def score(self, children: Sequence[Tally]) -> Score:
        masses = [self.masses(child) for child in children]
        if self._measure is Measure.GINI:
            return average_gini(masses)
        sizes = list(map(sum, masses))
        total = sum(sizes)
        if self._measure is Measure.ERROR:
            return Fraction(total - sum(map(max, masses)), total)
        pairs = zip(masses, sizes, strict=True)
        terms = (m / total * math.log(size / m) for own, size in pairs for m in own if m)
        return math.fsum(terms) / (math.log(2) if self._measure is Measure.BITS else 1)

    def rank(self, tally: Tally) -> Fraction:
        return Fraction(tally[0], sum(tally))

    def winners(self, tally: Tally) -> list[int]:
        """The classes with the largest mass."""
        masses = self.masses(tally)
        return [code for code, mass in enumerate(masses) if mass == max(masses)]


class NumberScorer(Scorer):
    def __init__(self, target: Column, counts: Sequence[int]) -> None:
        super().__init__(target, counts)
        numbers = list(map(Fraction, target.numbers))
        self._scale = math.lcm(*(number.denominator for number in numbers))
        scaled = [int(number * self._scale) for number in numbers]
        values = (scaled[code] for code in target.codes)
        self._by_row = [(n, n * y, n * y * y) for n, y in zip(counts, values, strict=True)]

    def tally(self, rows: Iterable[int]) -> Tally:
        return tuple(map(sum, zip(*map(self._by_row.__getitem__, rows), strict=True)))

    def cases(self, tally: Tally) -> int:
        return tally[0]

    def running_costs(self, rows: Iterable[int], whole: Tally) -> Iterator[float]:
        whole_rss = max(1, whole[2] - whole[1] ** 2 // whole[0])
        count = total = squares = 0
        for cases, amount, square in map(self._by_row.__getitem__, rows):
            count, total, squares = count + cases, total + amount, squares + square
            yield (squares * count - total * total) / (count * whole_rss)

    def score(self, children: Sequence[Tally]) -> Fraction:
        top, bottom = _sum_of_quotients((total * total, count) for count, total, _ in children)
        squares = sum(child[2] for child in children)
        return Fraction(squares * bottom - top, bottom * self._scale**2)

    def rank(self, tally: Tally) -> Fraction:
        return self.mean(tally)

    def mean(self, tally: Tally) -> Fraction:
        return Fraction(tally[1], tally[0] * self._scale)

    def sums(self, tally: Tally) -> tuple[Fraction, Fraction, Fraction]:
        """The count, the sum and the sum of squares, in the target's own units."""
        count, total, squares = tally
        return Fraction(count), Fraction(total, self._scale), Fraction(squares, self._scale**2)


def _sum_of_quotients(quotients: Iterable[tuple[int, int]]) -> tuple[int, int]:
    """The top and bottom of the sum, not cancelled: a Fraction would cancel at every step."""
    top, bottom = 0, 1
    for numerator, denominator in quotients:
        top, bottom = top * denominator + numerator * bottom, bottom * denominator
    return top, bottom
