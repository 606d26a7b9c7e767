"""The values that formulas work on, and how to compare them.

Numbers are SymPy's, and the rest of the program takes them from here: a `Number` is any exact
number, such as ln 2; a `Rational` is a fraction `p/q`; an `Integer` is a whole one.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache, partial
from itertools import repeat
from typing import TYPE_CHECKING, Any, Self, TypeAlias, TypeGuard, Union

import mpmath
import sympy
from sympy import Expr, Symbol
from sympy.printing.str import StrPrinter

from tutor.engine.formulas.errors import FormulaError, LimitError

if TYPE_CHECKING:
    from tutor.engine.formulas.cells import Cell

Number: TypeAlias = sympy.Expr
Rational: TypeAlias = sympy.Rational
Integer: TypeAlias = sympy.Integer
Value: TypeAlias = Union[
    Expr, bool, str, "Row", "Ratio", "Inequality", "Function", "Figure", "Cell"
]

ZERO, ONE = sympy.S.Zero, sympy.S.One
E, PI = sympy.E, sympy.pi

MAX_ITEMS = 2000
MAX_LIST_DEPTH = 12
MAX_TEXT = 10_000

DIGITS = 60

_PRECISE = mpmath.mp.clone()
_PRECISE.dps = DIGITS
_FINEST = 10**40  # Irrational numbers are equal if they differ by less than one part in this.


class Rearranged(tuple[str, ...]):
    """The labels of a list that a formula has put in another order on purpose."""


class Row(tuple[Value, ...]):
    """A list of values, which may each carry a label."""

    labels: tuple[str, ...]
    size: int  # How many items it holds, those of its inner lists included.
    depth: int

    def __new__(cls, items: Iterable[Value] = (), labels: Iterable[str] = ()) -> Self:
        row = super().__new__(cls, items)
        row.labels = labels if isinstance(labels, tuple) else tuple(labels)
        size, depth = len(row), 1
        for item in row:
            if isinstance(item, Row):
                size += item.size
                depth = max(depth, item.depth + 1)
        if size > MAX_ITEMS or depth > MAX_LIST_DEPTH:
            raise LimitError(f"a list may hold {MAX_ITEMS} items, nested {MAX_LIST_DEPTH} deep")
        row.size, row.depth = size, depth
        if row.labels and len(row.labels) != len(row):
            raise FormulaError(f"there are {len(row.labels)} labels for {len(row)} items")
        return row

    def under(self, label: str) -> Value:
        """Return the item with this label."""
        if self.labels.count(label) > 1:
            raise FormulaError(f"two items have the label `{label}`; give each its own")
        return self[self.labels.index(label)]


class Differences(Row):
    """For each item of a list, whether it differs from one value."""


def check_pairing(first: Row, second: Row) -> None:
    """Raise unless two lists pair up. The same labels in another order are most likely a slip."""
    if len(first) != len(second):
        raise FormulaError(f"the lists have different lengths, {len(first)} and {len(second)}")
    ours, theirs = first.labels, second.labels
    if ours == theirs or isinstance(ours, Rearranged) or isinstance(theirs, Rearranged):
        return
    if sorted(ours) == sorted(theirs):
        orders = f"{', '.join(ours)} and {', '.join(theirs)}"
        raise FormulaError(f"two lists have their labels in different orders, {orders}; use one")


@dataclass(frozen=True)
class Ratio:
    terms: tuple[Expr, ...]


@dataclass(frozen=True)
class Inequality:
    """A comparison that holds a symbol, so is neither true nor false yet."""

    left: Expr
    relation: str
    right: Expr


@dataclass(frozen=True)
class Function:
    """A function or method passed by name, as `gini` is in `gain(children, gini)`."""

    name: str
    title: str = field(default="", compare=False)


class Figure(ABC):
    """A table or a picture. Joined to words, it becomes its plain text."""

    @abstractmethod
    def __str__(self) -> str: ...


class HeldPower(sympy.Function):
    """A power that SymPy must leave alone: it would never finish simplifying 12^0.99999."""

    def _eval_evalf(self, prec: int) -> Expr:
        return sympy.Pow(*self.args, evaluate=False)._eval_evalf(prec)

    def _sympystr(self, printer: StrPrinter) -> str:
        return str(printer.parenthesize(sympy.Pow(*self.args, evaluate=False), 0))


class HeldNumber(sympy.Function):
    """A function of numbers that SymPy doesn't know, and that works out its own digits."""

    def digits(self, *arguments: Any) -> Any:
        raise NotImplementedError

    def _eval_evalf(self, prec: int) -> Expr:
        return approximate(self)._eval_evalf(prec)


class Carried(HeldNumber):
    """An irrational number known by its digits alone, as a calculator's memory holds it."""

    def digits(self, *arguments: Any) -> Any:
        return arguments[0]

    def _sympystr(self, printer: StrPrinter) -> str:
        digits = str(self.args[0].evalf(15))
        return f"({digits})" if digits.startswith("-") else digits


def exact(number: int | Fraction | Decimal) -> Rational:
    """Return one of Python's numbers as a value.

    >>> exact(Decimal("0.25"))
    1/4
    """
    return Rational(*number.as_integer_ratio())


def as_fraction(number: Value) -> Fraction:
    """Return a number as Python's fraction: exact if it is rational, or else to 50 digits."""
    near = approximate(number)
    return Fraction(near.p, near.q)


def as_float(value: Value) -> float:
    """Return a number as a float; NaN for what is no number."""
    if not is_number(value):
        return math.nan
    near = approximate(value)
    return near.p / near.q


def symbol(name: str) -> Expr:
    """Return a letter that stands for any number."""
    return Symbol(name)


def is_algebra(value: object) -> TypeGuard[Expr]:
    """Whether a value is a formula in symbols, such as 2p(1 − p)."""
    return isinstance(value, Expr) and bool(symbols_in(value))


def is_number(value: object) -> TypeGuard[Expr]:
    return isinstance(value, Rational) or (isinstance(value, Expr) and not symbols_in(value))


@lru_cache(maxsize=4096)
def symbols_in(expression: Expr) -> frozenset[str]:
    if isinstance(expression, Symbol):
        return frozenset([expression.name])
    return frozenset().union(*map(symbols_in, expression.args))


def symbols_of(value: Value) -> tuple[str, ...]:
    """Return the symbols of a formula or an inequality, in order."""
    sides = (value.left, value.right) if isinstance(value, Inequality) else (value,)
    return tuple(sorted({name for s in sides if isinstance(s, Expr) for name in symbols_in(s)}))


def leaves(value: Value) -> Iterable[Value]:
    """Return everything in a value that is not itself a list."""
    if not isinstance(value, Row):
        return (value,)
    return value if value.depth == 1 else [leaf for item in value for leaf in leaves(item)]


def throughout(operation: Callable[[Value], Value], value: Value) -> Value:
    """Apply an operation to a value, or to everything in a list."""
    if not isinstance(value, Row):
        return operation(value)
    on_each = operation if value.depth == 1 else partial(throughout, operation)
    return Row(map(on_each, value), value.labels)


def elementwise(operation: Callable[..., Value], *operands: Value) -> Value:
    """Apply an operation item by item. A flat list combines with each row of a list of lists.

    >>> elementwise(str.__add__, Row([Row("ab"), Row("cd")]), Row("12"))
    (('a1', 'b2'), ('c1', 'd2'))
    """
    rows = [operand for operand in operands if isinstance(operand, Row)]
    if not rows:
        return operation(*operands)
    depth = max([row.depth for row in rows])
    lead, *others = [row for row in rows if row.depth == depth]
    for other in others:
        check_pairing(lead, other)
        lead = lead if lead.labels else other
    columns = [x if isinstance(x, Row) and x.depth == depth else repeat(x) for x in operands]
    on_each = operation if depth == 1 else partial(elementwise, operation)
    return Row(map(on_each, *columns), lead.labels)


def depth_of(value: Value) -> int:
    return value.depth if isinstance(value, Row) else 0


def kind_of(value: Value) -> str:
    """Return what to call a value's type in an error."""
    if isinstance(value, Expr):
        return "a number" if is_number(value) else "a formula in symbols"
    names = {
        bool: "true or false", str: "text", Row: "a list", Ratio: "a ratio", Figure: "a figure",
        Function: "a function", Inequality: "an inequality",
    }  # fmt: skip
    return next((name for form, name in names.items() if isinstance(value, form)), "nothing")


def whole(value: Value) -> int:
    if not isinstance(value, Integer):
        got = value if isinstance(value, Rational) else kind_of(value)
        raise FormulaError(f"a whole number is needed here, not {got}")
    return int(value)


def as_number(value: Value) -> Expr:
    if not is_number(value):
        raise FormulaError(f"a number is needed here, not {kind_of(value)}")
    return value


def as_formula(value: Value) -> Expr:
    """Return a number or a formula in symbols as it is, and refuse anything else."""
    if not isinstance(value, Expr):
        raise FormulaError(f"arithmetic needs numbers, not {kind_of(value)}")
    return value


def as_row(value: Value) -> Row:
    if not isinstance(value, Row):
        raise FormulaError(f"a list is needed here, not {kind_of(value)}")
    return value


def truth(value: Value) -> bool:
    """Whether a condition holds; a list of conditions holds when all of them do."""
    if isinstance(value, bool):
        return value
    if isinstance(value, Differences) and len(set(leaves(value))) > 1:
        raise FormulaError(
            "that holds for some of that list's items; write all(row != x) or any(row != x)"
        )
    if isinstance(value, Row):
        return all(map(truth, value))
    raise FormulaError(f"a condition such as `x > 0` is needed here, not {kind_of(value)}")


def approximate(number: Value) -> Rational:
    """Return a fraction itself, or a fraction within 50 digits of an irrational number."""
    if isinstance(number, Rational):
        return number
    return _nearest_fraction(as_number(number))


@lru_cache(maxsize=4096)
def _nearest_fraction(number: Expr) -> Rational:
    return Rational(int(_PRECISE.nint(_digits(number) * 10**50)), 10**50)


@lru_cache(maxsize=4096)
def _digits(number: Expr) -> Any:
    # SymPy's evalf raises its precision at every level of a sum that cancels, which takes
    # exponential time on nested input. One pass at a fixed precision is bounded.
    if isinstance(number, Rational):
        return _PRECISE.mpf(number.p) / number.q
    if number.is_NumberSymbol:
        return _PRECISE.mpf(number.evalf(60))
    if isinstance(number, HeldNumber):
        return _PRECISE.mpf(number.digits(*map(_digits, number.args)))
    operations: dict[type[Expr], Callable[..., Any]] = {
        sympy.Add: lambda *terms: _PRECISE.fsum(terms),
        sympy.Mul: lambda *factors: _PRECISE.fprod(factors),
        sympy.Pow: _PRECISE.power,
        HeldPower: _PRECISE.power,
        sympy.log: _PRECISE.log,
        sympy.exp: _PRECISE.exp,
        sympy.Abs: abs,
    }
    if number.func in operations:
        digits = operations[number.func](*map(_digits, number.args))
        if isinstance(digits, _PRECISE.mpf) and _PRECISE.isfinite(digits):
            return digits
    raise FormulaError("that has no real value")


def order(left: Value, right: Value) -> int:
    """Return -1, 0 or 1 as the left number is below, equal to or above the right one."""
    if not (isinstance(left, Rational) and isinstance(right, Rational)):
        left, right = approximate(left), approximate(right)
        if abs(left.p * right.q - right.p * left.q) * _FINEST < left.q * right.q:
            return 0
    gap = left.p * right.q - right.p * left.q
    return (gap > 0) - (gap < 0)


def sign(number: Value) -> int:
    return order(number, ZERO)


def same(left: Value | None, right: Value | None) -> bool:
    """Whether two values are equal, whatever their labels or the form of their logs."""
    if isinstance(left, Row) and isinstance(right, Row):
        return len(left) == len(right) and all(map(same, left, right))
    if is_number(left) and is_number(right):
        return order(left, right) == 0
    return type(left) is type(right) and bool(left == right)
