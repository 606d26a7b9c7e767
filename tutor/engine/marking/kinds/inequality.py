"""A comparison that holds a symbol: the kind `inequality`."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from sympy import Expr, Symbol

from tutor.engine.content.expressions import as_written
from tutor.engine.formulas.comparisons import RELATIONS
from tutor.engine.formulas.syntax import Literal, Name, Node, Operation, names_in
from tutor.engine.formulas.values import Inequality, Value, as_number, is_number, sign, symbols_in
from tutor.engine.marking.amounts import Amount, agreed, evaluate, most_precise
from tutor.engine.marking.grammar import phrases
from tutor.engine.marking.grammar.cursor import Cursor
from tutor.engine.marking.grammar.lines import chain, whole_line
from tutor.engine.marking.grammar.sums import Term, read_term
from tutor.engine.marking.kinds.answer import Answer
from tutor.engine.marking.kinds.formula import (
    in_symbols,
    profile,
    symbolic,
    symbols_written,
    typed_at,
)
from tutor.engine.marking.probes import (
    NUDGE,
    ProbePoint,
    edge_points,
    fixed_points,
    is_share,
    usual_roots,
    value_at,
)
from tutor.engine.marking.rounding import Numbers
from tutor.engine.marking.verdicts import Expected, Result, Unreadable, near, wrong

_FLIPPED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_SIGNS = {
    ">=": rf"> ?=|=>|(?:is )?at least{phrases.WORD_ENDS}",
    "<=": rf"< ?=|=<|(?:is )?at most{phrases.WORD_ENDS}",
    ">": phrases.ABOVE,
    "<": phrases.BELOW,
}


class Comparison(NamedTuple):
    """What was typed, with a lone symbol on its left if it has one."""

    left: Term
    relation: str
    right: Term

    @property
    def node(self) -> Node:
        return Operation(self.relation, (self.left.node, self.right.node))

    def is_solved_for(self, symbol: str) -> bool:
        sides = self.left.node, self.right.node
        return any(a == Name(symbol) and symbol not in names_in(b) for a, b in (sides, sides[::-1]))


class Boundary(NamedTuple):
    """An inequality in one symbol, solved: p > 1/6."""

    symbol: str
    relation: str
    number: Expr


class InequalityAnswer(Answer[Inequality, Comparison]):
    example = "{x} > 3/8 or {x} <= 0.7"

    @classmethod
    def fits(cls, value: Value) -> bool:
        return isinstance(value, Inequality)

    @classmethod
    def key_from(cls, text: str) -> Value:
        symbols = symbols_written(text)
        typed = cls(Expected("inequality", symbols=symbols)).read(Cursor(text))
        return symbolic(typed.node, symbols)

    def numbers(self, value: Inequality) -> Numbers:
        ours, theirs = _boundary(self.key), _boundary(value)
        return [theirs.number] if ours and theirs and ours[:2] == theirs[:2] else []

    def read(self, cursor: Cursor) -> Comparison:
        symbols = self.expected.symbols
        links = in_symbols(lambda: whole_line(cursor, lambda: list(self._links(cursor))), symbols)
        telling = [link for link in links if not _is_given(link)] or links
        if len(telling) != 1:
            raise Unreadable("One inequality is needed, with a sign such as > or <=.")
        profile(telling[0].node, fixed_points(symbols))
        return telling[0]

    def _links(self, cursor: Cursor) -> Iterator[Comparison]:
        left = self._side(cursor)
        while relation := next((name for name, s in _SIGNS.items() if cursor.take(s)), None):
            right = self._side(cursor)
            yield _symbol_first(Comparison(left, relation, right))
            left = right

    def _side(self, cursor: Cursor) -> Term:
        """In `p > 1/6 ≈ 0.167` the numbers must agree, and the most precise is marked."""
        cursor.take("~")
        sides = chain(cursor, lambda: read_term(cursor, self.notation))
        if len(sides) > 1:
            if any(self._has_symbols(side) for side in sides):
                raise Unreadable("One inequality is needed, with a sign such as > or <=.")
            return most_precise(agreed(sides)).term
        return sides[0]

    def _has_symbols(self, term: Term) -> bool:
        return not names_in(term.node).isdisjoint(self.expected.symbols)

    def compare(self, reading: Comparison) -> Result:
        boundary = _boundary(self.key)
        solved = boundary and reading.left.node == Name(boundary.symbol)
        if boundary and solved and not self._has_symbols(reading.right):
            return self._mark_boundary(reading, boundary)
        if not self._holds_with(reading, self.key):
            mistakes = self.mistakes
            return wrong(name for name, v in mistakes.items() if self._holds_with(reading, v))
        subject = _subject(self.key)
        if subject and not reading.is_solved_for(subject):
            return near(f"That is true, but not solved yet. Get {subject} alone on one side.")
        return Result("correct")

    def _mark_boundary(self, typed: Comparison, key: Boundary) -> Result:
        """The number in `p > 0.167` is marked as any number is; the sign must be the same."""
        if self._holds_with(typed, self.key):
            return Result("correct")
        figure = Amount(as_number(evaluate(typed.right.node)), typed.right).figure
        rules = self.rounding
        if typed.relation == key.relation:
            return rules.mark([figure])
        known = {name: _boundary(value) for name, value in self.mistakes.items()}
        return wrong(
            name
            for name, theirs in known.items()
            if theirs and theirs[:2] == (key.symbol, typed.relation)
            if rules.resembles(figure, theirs.number)
        )

    def _holds_with(self, typed: Comparison, target: Inequality) -> bool:
        if ("=" in typed.relation) != ("=" in target.relation):
            return False
        symbols, node = self.expected.symbols, typed.node
        if any(typed_at(node, p) != _holds(target, p) for p in fixed_points(symbols)):
            return False
        edges = edge_points(target.left - target.right, symbols, roots=True)
        pairs = ((typed_at(node, point, far_out=True), _holds(target, point)) for point in edges)
        return all(ours == theirs for ours, theirs in pairs if None not in (ours, theirs))

    def node_of(self, reading: Comparison) -> Node:
        return reading.node

    def echo(self, reading: Comparison) -> str:
        return as_written(reading.node)


def _holds(inequality: Inequality, point: ProbePoint) -> bool | None:
    gap = value_at(inequality.left - inequality.right, point)
    return None if gap is None else bool(RELATIONS[inequality.relation](sign(gap), 0))


def _symbol_first(link: Comparison) -> Comparison:
    left, right = link.left.node, link.right.node
    if isinstance(right, Name) and (not isinstance(left, Name) or is_share(right.name)):
        return Comparison(link.right, _FLIPPED[link.relation], link.left)
    return link


def _is_given(link: Comparison) -> bool:
    """Whether this only says what is known anyway: p > 0, or p < 1."""
    left, right = link.left.node, link.right.node
    if not (isinstance(left, Name) and isinstance(right, Literal)):
        return False
    if ">" in link.relation:
        return bool(right.value == 0)
    return bool(right.value == 1) and is_share(left.name)


def _subject(key: Inequality) -> str | None:
    """The symbol that a key is solved for. Of two lone symbols, it is the share."""
    lone = [
        str(side.name)
        for side, other in ((key.left, key.right), (key.right, key.left))
        if isinstance(side, Symbol) and side.name not in symbols_in(other)
    ]
    return min(lone, key=lambda name: not is_share(name), default=None)


@lru_cache(maxsize=512)
def _boundary(inequality: Inequality) -> Boundary | None:
    """The same inequality solved, if it has one symbol and changes at one number."""
    left, relation, right = inequality.left, inequality.relation, inequality.right
    if isinstance(left, Symbol) and is_number(right):
        return Boundary(left.name, relation, right)
    if isinstance(right, Symbol) and is_number(left):
        return Boundary(right.name, _FLIPPED[relation], left)
    if len(symbols := symbols_in(left - right)) != 1:
        return None
    (symbol,) = symbols
    if len(roots := usual_roots(left - right, symbol)) != 1:
        return None
    root = roots[0]
    above = _holds(inequality, {symbol: root + NUDGE * (abs(root) or 1)})
    beyond = [*fixed_points((symbol,)), {symbol: root - NUDGE * (abs(root) or 1)}]
    if any(_holds(inequality, p) != (bool(p[symbol] > root) == above) for p in beyond):
        return None
    return Boundary(symbol, (">" if above else "<") + relation[1:], root)
