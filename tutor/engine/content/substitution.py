"""A formula with its numbers put in: `sum(shares * ginis)` as 0.2 × 0.48 + 0.8 × 0.05."""

from collections.abc import Callable, Mapping
from functools import reduce
from typing import TypeAlias

import sympy
from sympy import Expr, Pow, Rational

from tutor.engine.content.maths import (
    Applied,
    Chain,
    Digits,
    Maths,
    Negative,
    Power,
    Product,
    Quotient,
    Sign,
    Sum,
    Word,
)
from tutor.engine.content.notation import maths_text
from tutor.engine.content.numerals import Numerals
from tutor.engine.formulas.display import exactly, show, typed
from tutor.engine.formulas.evaluator import Evaluator, Names
from tutor.engine.formulas.functions import gathered
from tutor.engine.formulas.statistics import STATISTICS, cumsum, mean_of, middle_of
from tutor.engine.formulas.syntax import (
    Call,
    ForEach,
    Items,
    Literal,
    Name,
    Node,
    Operation,
    Rounds,
    children,
)
from tutor.engine.formulas.values import (
    Carried,
    HeldPower,
    Inequality,
    Row,
    Value,
    as_row,
    is_number,
    leaves,
    same,
    truth,
)

Pieces: TypeAlias = "Maths | list[Pieces]"  # One expression or, for a list, one for each item.

_ARITHMETIC = ("+", "-", "*", "/", "^")
_SIGNS: dict[str, Sign] = {"<": "<", "<=": "≤", ">": ">", ">=": "≥"}
_OF_ONE = ("ln", "log2", "log10", "sqrt", "exp", "abs")


class Substitution:
    """What has no usual notation, such as a count or the largest of a list, is just its value."""

    def __init__(
        self,
        evaluator: Evaluator,
        write: Callable[[Expr], Maths],
        spelled_out: Mapping[str, Node] | None = None,
    ) -> None:
        self._evaluator = evaluator
        self._write = write
        self._spelled_out = spelled_out or {}  # Names whose formulas are shown in their place.

    def pieces(self, node: Node, names: Names) -> Pieces:
        match node:
            case Name(name) if name in self._spelled_out:
                return self.pieces(self._spelled_out[name], names)
            case Operation("if", (condition, then, otherwise)):
                holds = truth(self._evaluator.value(condition, names))
                return self.pieces(then if holds else otherwise, names)
            case Operation("neg", (operand,)):
                return each(Negative, self.pieces(operand, names))
            case Operation(operator, (left, right)) if operator in (*_ARITHMETIC, *_SIGNS):
                sides = self.pieces(left, names), self.pieces(right, names)
                return _paired(lambda a, b: joined(operator, a, b), *sides)
            case Items(items):
                return [self.pieces(item, names) for item in items]
            case ForEach() | Rounds() | Operation("flat"):
                return self._looped(node, names)
            case Call(name, _, ()) if self._evaluator.is_standard(name, names):
                called = (self._statistic if name in STATISTICS else self._call)(node, names)
                if called is not None:
                    return called
        return self.of_value(self._evaluator.value(node, names))

    def _looped(self, node: ForEach | Rounds | Operation, names: Names) -> list[Pieces]:
        if isinstance(node, Operation):
            rows = _as_list(self.pieces(node.operands[0], names))
            return [item for row in rows for item in _as_list(row)]
        if isinstance(node, Rounds):
            results = as_row(self._evaluator.value(node, names))
            return [self.pieces(node.item, s) for s in self._evaluator.rounds(node, names, results)]
        row = as_row(self._evaluator.value(node.source, names))
        scopes = ({**names, node.name: value} for value in row)
        kept = (s for s in scopes if truth(self._evaluator.value(node.condition, s)))
        return [self.pieces(node.item, scope) for scope in kept]

    def _statistic(self, call: Call, names: Names) -> Pieces:
        values = tuple(self._evaluator.value(argument, names) for argument in call.arguments)
        if call.name == "cumsum":
            row = as_row(values[0])
            pairs = (Row(pair) for pair in zip(cumsum(row), row[1:], strict=False))
            return [self.of_value(x) for x in row[:1]] + [_total(self.of_value(x)) for x in pairs]
        if call.name == "median":
            return _combined("mean", _as_list(self.of_value(middle_of(gathered(values)))))
        if call.name == "sd":
            return self._sd(gathered(values))
        freedoms = tuple(maths_of(value, self._write) for value in values[1:])
        return each(lambda x: Applied(call.name, (x, *freedoms)), self.of_value(values[0]))

    def _sd(self, row: Row) -> Maths:
        centre = self._write(mean_of(row))
        gaps = (joined("-", maths_of(x, self._write), centre) for x in row)
        squares = Sum(tuple(Power(gap, Digits("2")) for gap in gaps))
        return Applied("sqrt", (joined("/", squares, Digits(str(len(row) - 1))),))

    def of_value(self, value: Value) -> Pieces:
        if isinstance(value, Row):
            return [self.of_value(item) for item in value]
        return maths_of(value, self._write)

    def _call(self, call: Call, names: Names) -> "Pieces | None":
        name, arguments = call.name, call.arguments
        if name in _OF_ONE:
            return each(lambda x: Applied(name, (x,)), self.pieces(arguments[0], names))
        if name == "log":
            sides = (self.pieces(argument, names) for argument in arguments)
            return _paired(lambda x, base: Quotient(_ln(x), _ln(base)), *sides)
        if name in ("min", "max") and len(arguments) > 1:
            chosen = self._evaluator.value(call, names)
            winners = (a for a in arguments if same(self._evaluator.value(a, names), chosen))
            return next((self.pieces(winner, names) for winner in winners), None)
        if name in ("labelled", "numbered"):
            return self.pieces(arguments[0], names)
        if name == "each" and arguments[0] == Name("sum"):
            rows = self._numbers(arguments[1:], names)
            return (
                [_total(row) for row in rows]
                if all(isinstance(r, list) and r for r in rows)
                else None
            )
        if name in ("sum", "mean", "product") and (items := self._numbers(arguments, names)):
            return _combined(name, items)
        return None

    def _numbers(self, arguments: tuple[Node, ...], names: Names) -> list[Pieces]:
        """The items that a function of a list is given; none if they are conditions to count."""
        values = [self._evaluator.argument(argument, names) for argument in arguments]
        if any(isinstance(leaf, bool) for value in values for leaf in leaves(value)):
            return []
        given = [self.pieces(argument, names) for argument in arguments]
        return given[0] if len(given) == 1 and isinstance(given[0], list) else given


def _as_list(pieces: Pieces) -> list[Pieces]:
    assert isinstance(pieces, list)
    return pieces


def _ln(maths: Maths) -> Maths:
    return Applied("ln", (maths,))


def each(change: Callable[[Maths], Maths], pieces: Pieces) -> Pieces:
    return [each(change, item) for item in pieces] if isinstance(pieces, list) else change(pieces)


def _depth(pieces: Pieces) -> int:
    return 1 + max(map(_depth, pieces), default=0) if isinstance(pieces, list) else 0


def _paired(join: Callable[[Maths, Maths], Maths], left: Pieces, right: Pieces) -> Pieces:
    """Item by item, as arithmetic on lists goes."""
    if isinstance(left, list) and _depth(left) > _depth(right):
        return [_paired(join, item, right) for item in left]
    if isinstance(right, list) and _depth(right) > _depth(left):
        return [_paired(join, left, item) for item in right]
    if isinstance(left, list) and isinstance(right, list):
        return [_paired(join, a, b) for a, b in zip(left, right, strict=True)]
    assert not isinstance(left, list) and not isinstance(right, list)
    return join(left, right)


def _total(items: Pieces) -> Pieces:
    if not isinstance(items, list):
        return items
    return reduce(lambda a, b: _paired(lambda x, y: joined("+", x, y), a, b), items)


def _combined(function: str, items: list[Pieces]) -> Pieces:
    if function == "product":
        return reduce(lambda a, b: _paired(lambda x, y: joined("*", x, y), a, b), items)
    if function == "mean":
        return each(lambda total: joined("/", total, Digits(str(len(items)))), _total(items))
    return _total(items)


def joined(operator: str, left: Maths, right: Maths) -> Maths:
    if operator in ("+", "-"):
        added = _terms(right) if operator == "+" else (Negative(right),)
        return Sum((*_terms(left), *added))
    if operator == "*":
        return Product((*(left.factors if isinstance(left, Product) else (left,)), right))
    if operator == "/":
        return left if isinstance(right, Digits) and right.digits == "1" else Quotient(left, right)
    return Power(left, right) if operator == "^" else Chain(left, ((_SIGNS[operator], right),))


def _terms(maths: Maths) -> tuple[Maths, ...]:
    return maths.terms if isinstance(maths, Sum) else (maths,)


def unrounded(number: Expr) -> Maths:
    """A number with nothing rounded, or a formula in symbols."""
    return (
        Digits(exactly(number)) if isinstance(number, Rational) else _expression(number, unrounded)
    )


def maths_of(value: Value, write: Callable[[Expr], Maths] = unrounded) -> Maths:
    if is_number(value):
        return write(value)
    if isinstance(value, Expr):
        return _expression(value, write)
    if isinstance(value, Inequality):
        return joined(value.relation, maths_of(value.left, write), maths_of(value.right, write))
    return Word(show(value))


def _expression(formula: Expr, write: Callable[[Expr], Maths]) -> Maths:
    def parts(formulas: list[Expr] | tuple[Expr, ...]) -> tuple[Maths, ...]:
        return tuple(maths_of(part, write) for part in formulas)

    if not formula.args or isinstance(formula, Carried):
        return Word("π" if formula == sympy.pi else typed(formula))
    if formula.is_Add:
        return Sum(parts(formula.as_ordered_terms()))
    if formula.is_Mul and formula.could_extract_minus_sign():
        return Negative(maths_of(-formula, write))
    top, bottom = sympy.fraction(formula)
    if bottom != 1:
        return Quotient(*parts([top, bottom]))
    if formula.is_Mul:
        return Product(parts(formula.as_ordered_factors()))
    if isinstance(formula, Pow | HeldPower):
        return Power(*parts(formula.args))
    name = "ln" if isinstance(formula, sympy.log) else type(formula).__name__.lower()
    return Applied(name, parts(formula.args))


def as_written(node: Node, symbols: Names) -> str:
    """Typed arithmetic, as the tutor would print it."""
    pieces = Substitution(Evaluator(), unrounded).pieces(node, symbols)
    assert not isinstance(pieces, list)
    return maths_text(pieces)


def in_words(node: Node) -> Maths | None:
    """Plain arithmetic with its names left in, as in wins ÷ games; None for any other formula."""
    parts = [in_words(child) for child in children(node)]
    match node, parts:
        case Name(name), _:
            return Word(name.replace("_", " "))
        case Literal(value), _:
            return maths_of(value, Numerals(given=frozenset([value])).among_decimals)
        case Operation("neg"), [operand] if operand:
            return Negative(operand)
        case Operation(operator), [left, right] if left and right and operator in _ARITHMETIC:
            return joined(operator, left, right)
        case Call(name), [argument] if argument and name in _OF_ONE:
            return Applied(name, (argument,))
    return None
