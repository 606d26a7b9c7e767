"""An expression in symbols: the kind `formula`."""

import re
from collections.abc import Callable
from typing import TypeVar

import sympy
from sympy import Expr, Rational

from tutor.engine.content.expressions import as_written
from tutor.engine.formulas.display import listing
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.syntax import Node
from tutor.engine.formulas.values import Value, approximate, same
from tutor.engine.marking.amounts import SIDES_DIFFER, evaluate
from tutor.engine.marking.grammar.cursor import Cursor
from tutor.engine.marking.grammar.lines import chain, read_names, whole_line
from tutor.engine.marking.grammar.spelling import keyboard_text
from tutor.engine.marking.grammar.sums import Term, read_term
from tutor.engine.marking.kinds.answer import Answer
from tutor.engine.marking.probes import ProbePoint, edge_points, fixed_points, value_at
from tutor.engine.marking.verdicts import Expected, Result, Unclear, near

T = TypeVar("T")

# A word that is not a function's name, or the x in 2x.
_SYMBOL = re.compile(r"(?<![\w.])[^\W\d]\w*\b(?! ?\()|(?<=[0-9])[a-df-z]\w*")


class FormulaAnswer(Answer[Expr, Term]):
    example = "2{x}(1-{x})/({x}+3)"

    @classmethod
    def fits(cls, value: Value) -> bool:
        return isinstance(value, Expr)

    @classmethod
    def key_from(cls, text: str) -> Value:
        symbols = symbols_written(text)
        term = cls(Expected("formula", symbols=symbols)).read(Cursor(text))
        return symbolic(term.node, symbols)

    def read(self, cursor: Cursor) -> Term:
        def sides() -> list[Term]:
            read_names(cursor, self.notation)
            if re.search("[<>]", cursor.rest):
                raise Unclear("No inequality is asked for here. Leave out the < or > sign.")
            return chain(cursor, lambda: read_term(cursor, self.notation))

        terms = in_symbols(lambda: whole_line(cursor, sides), self.expected.symbols)
        points = fixed_points(self.expected.symbols)
        *earlier, last = (profile(term.node, points) for term in terms)
        if not all(all(map(same, last, other)) for other in earlier):
            raise Unclear(SIDES_DIFFER)
        return terms[-1]

    def compare(self, reading: Term) -> Result:
        if self._matches(reading.node, self.key):
            return Result("correct")
        mistakes = self.mistakes
        made = tuple(name for name, value in mistakes.items() if self._matches(reading.node, value))
        result = Result("wrong", made, value=symbolic(reading.node, self.expected.symbols))
        if not made and (reading.places or 0) >= 2 and self._matches(reading.node, self.key, _near):
            return near("That is near, but a formula must be exact. Give its numbers as fractions.")
        return result

    def _matches(
        self, node: Node, target: Expr, agree: Callable[[Value | None, Value | None], bool] = same
    ) -> bool:
        symbols = self.expected.symbols
        if not all(agree(typed_at(node, p), value_at(target, p)) for p in fixed_points(symbols)):
            return False
        pairs = ((typed_at(node, p, True), value_at(target, p)) for p in self._edges(target))
        return all(agree(*pair) for pair in pairs if None not in pair)

    def _edges(self, target: Expr) -> tuple[ProbePoint, ...]:
        return edge_points(target, self.expected.symbols, roots=False)

    def node_of(self, reading: Term) -> Node:
        return reading.node

    def echo(self, reading: Term) -> str:
        return as_written(reading.node)


def _near(typed: Value | None, key: Value | None) -> bool:
    if typed is None or key is None:
        return typed is key
    return bool(
        abs(approximate(typed) - approximate(key)) <= abs(approximate(key)) * Rational(2, 100)
    )


def symbols_written(key: str) -> tuple[str, ...]:
    return tuple(sorted(set(_SYMBOL.findall(keyboard_text(key))) - {"e", "pi", "ln"}))


def in_symbols(read: Callable[[], T], symbols: tuple[str, ...]) -> T:
    """What is read, or else an error that names the letters to use."""
    try:
        return read()
    except Unclear as error:
        if not symbols:
            raise
        raise type(error)(f"{error} Use only {listing(list(symbols))} as letters.") from None


def typed_at(node: Node, point: ProbePoint, far_out: bool = False) -> Value | None:
    """A typed value at a point, or None where it has none. Far out, it may be too large to have."""
    try:
        return evaluate(node, point)
    except FormulaError as error:
        if isinstance(error, LimitError) and not far_out:
            raise
        return None


def profile(node: Node, points: tuple[ProbePoint, ...]) -> list[Value | None]:
    values = [typed_at(node, point) for point in points]
    if all(value is None for value in values):
        evaluate(node, points[0])  # Raises the cause.
    return values


def symbolic(node: Node, symbols: tuple[str, ...]) -> Value:
    return evaluate(node, {name: sympy.Symbol(name) for name in symbols})
