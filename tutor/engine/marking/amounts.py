"""The value of typed arithmetic, and whether the sides of a chain agree."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from tutor.engine.formulas.display import rounded
from tutor.engine.formulas.evaluator import Budget, Evaluator, Names
from tutor.engine.formulas.syntax import Node
from tutor.engine.formulas.values import (
    Number,
    Rational,
    Value,
    approximate,
    as_number,
    same,
)
from tutor.engine.marking.grammar.sums import Term
from tutor.engine.marking.rounding import TypedNumber
from tutor.engine.marking.verdicts import Unclear

SIDES_DIFFER = "Those values differ, so I can't tell which you mean. Give just one."

_WORK = 20_000


@dataclass(frozen=True)
class Amount:
    value: Number
    term: Term
    is_a_limit: bool = False  # The answer is only said to be below it.

    @property
    def figure(self) -> TypedNumber:
        return TypedNumber(self.value, self.term.places, self.term.bare, self.term.goes_on)


def evaluate(node: Node, names: Names | None = None) -> Value:
    """The value of typed mathematics; raises FormulaError where it has none."""
    return Evaluator(Budget(_WORK)).value(node, names or {})


def agreed(sides: Sequence[Term], to_whole: bool = False) -> list[Amount]:
    """The numbers on each side of a chain, which must agree but for rounding.

    With `to_whole`, that may be rounding to a whole number: `1501.98 ≈ 1502`.
    """
    chain = [Amount(as_number(evaluate(side.node)), side) for side in sides]
    if chain[-1].term.percent:  # In `47/50 × 100 = 94%`, the first side is a percentage too.
        chain = [amount for amount in chain if not _restates_percent(amount, chain[-1])]
    for first, second in combinations(chain, 2):
        is_rounded = to_whole and (_rounds_to(first, second) or _rounds_to(second, first))
        if not (is_rounded or _agree(first.figure, second.figure)):
            raise Unclear(SIDES_DIFFER)
    return chain


def _rounds_to(amount: Amount, whole: Amount) -> bool:
    return whole.term.bare and bool(rounded(amount.value, 0) == whole.value)


def _restates_percent(amount: Amount, percent: Amount) -> bool:
    share = TypedNumber(amount.value / 100, None, bare=False)
    return not amount.term.percent and _agree(share, percent.figure)


def _agree(first: TypedNumber, second: TypedNumber) -> bool:
    """Whether one could be the other, rounded or cut short."""
    gap = abs(approximate(first.value) - approximate(second.value))
    written = [figure.places for figure in (first, second) if figure.bare and figure.places]
    places = min(written) if written else max(first.places or 0, second.places or 0)
    if not places:
        return same(first.value, second.value)
    if places == 1:
        return bool(gap <= Rational(1, 20 if written else 200))
    return bool(gap < Rational(1, 10**places))


def most_precise(chain: Sequence[Amount]) -> Amount:
    """The exact side if there is one, then worked-out arithmetic, then the longest decimal."""
    return max(chain, key=lambda a: (a.term.places is None, not a.term.bare, a.term.places or 0))
