"""The points at which typed algebra is compared with a key.

Nothing typed is ever expanded or simplified. It is worked out exactly at fixed points, where
different smooth formulas agree only if they were built to, and on both sides of every place
where the key itself changes: its kinks and, for an inequality, its roots.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import combinations, islice, pairwise, product
from typing import TypeAlias

import sympy
from sympy import Expr, Integer, Pow, Rational, Symbol

from tutor.engine.formulas.arithmetic import substituted
from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.values import approximate, sign, symbols_in

ProbePoint: TypeAlias = Mapping[str, Rational]

NUDGE = Rational(1, 10**9)

_SHARES = (2, 99, 37, 52, 11, 73, 49, 88, 23, 61)  # Out of 101.
_AMOUNTS = (3, 211, 29, 11, 1009, 53, 5, 97, 17, 401, 41)  # Out of 13.
_FAR = Rational(10**7 + 19)
_POINTS_PER_EDGE = 3
_MOST_PIECES = 16
_HIGHEST_DEGREE = 12
_SCAN = [Rational(101 * 2**power, 103 * 2**20) for power in range(51)]
_ROOT_WIDTH = Rational(1, 10**14)


def is_share(symbol: str) -> bool:
    """Symbols such as p, q, t and p1 lie between 0 and 1; all others are positive."""
    return bool(re.fullmatch(r"[pqt]_?[0-9]*", symbol))


def _is_usual(symbol: str, value: Rational) -> bool:
    return bool(value > 0 and (value < 1 or not is_share(symbol)))


@cache
def fixed_points(symbols: tuple[str, ...]) -> tuple[ProbePoint, ...]:
    def coordinate(symbol: str, place: int, turn: int) -> Rational:
        values, scale = (_SHARES, 101) if is_share(symbol) else (_AMOUNTS, 13)
        start = values[(turn * (1, 3, 7, 9)[place % 4] + place) % len(values)]
        return Rational(start, scale) + Rational(place, 100_003)

    return tuple(
        {symbol: coordinate(symbol, place, turn) for place, symbol in enumerate(symbols)}
        for turn in range(len(_SHARES))
    )


def value_at(expression: Expr, point: ProbePoint) -> Expr | None:
    try:
        return substituted(expression, point)
    except FormulaError:
        return None


@lru_cache(maxsize=256)
def edge_points(key: Expr, symbols: tuple[str, ...], roots: bool) -> tuple[ProbePoint, ...]:
    """Points beside the key's kinks and, if asked, its roots; and near each symbol's ends."""
    first = fixed_points(symbols)[0]
    points: list[ProbePoint] = [
        {**first, name: far}
        for name in symbols
        for far in (1 / _FAR, 1 - 1 / _FAR if is_share(name) else _FAR)
    ]
    for edge in [*_kinks(key), *([key] if roots else [])]:
        for point, name, root in _crossings(edge, symbols):
            step = NUDGE * (abs(root) or 1)
            points += ({**point, name: root + side} for side in (step, -step))
    return tuple(points)


def _crossings(edge: Expr, symbols: tuple[str, ...]) -> list[tuple[ProbePoint, str, Rational]]:
    """Where an edge is zero. A symbol leaves its usual range only if the edge lies outside it."""
    names = sorted(symbols_in(edge))
    points = fixed_points(symbols)[: _POINTS_PER_EDGE if len(names) > 1 else 1]
    found = [
        (point, name, root)
        for point, name in product(points, names)
        for root in roots_of(edge, name, point)
    ]
    return [crossing for crossing in found if _is_usual(*crossing[1:])] or found


def usual_roots(expression: Expr, name: str) -> list[Rational]:
    """The roots of a formula in one symbol, as `edge_points` would choose them."""
    return [root for _, _, root in _crossings(expression, (name,))]


def _kinks(expression: Expr) -> Iterator[Expr]:
    """Formulas that are zero where a max, min or abs changes sides."""
    for part in sympy.preorder_traversal(expression):
        if isinstance(part, sympy.Max | sympy.Min):
            yield from islice((a - b for a, b in combinations(part.args, 2)), _MOST_PIECES)
        elif isinstance(part, sympy.Abs):
            yield part.args[0]


def _pieces(expression: Expr) -> Iterator[Expr]:
    """The smooth formulas that one with kinks is made of."""
    kinked = sympy.Max | sympy.Min | sympy.Abs
    part = next((p for p in sympy.preorder_traversal(expression) if isinstance(p, kinked)), None)
    if part is None:
        yield expression
        return
    for side in (part.args[0], -part.args[0]) if isinstance(part, sympy.Abs) else part.args:
        yield from _pieces(expression.xreplace({part: side}))


def roots_of(expression: Expr, name: str, point: ProbePoint) -> list[Rational]:
    """Where a formula is zero as one symbol moves, exactly or to within a tiny width."""
    others = {symbol: value for symbol, value in point.items() if symbol != name}
    found: set[Rational] = set()
    for piece in islice(_pieces(expression), _MOST_PIECES):
        line = value_at(piece, others)
        if line is not None and name in symbols_in(line):
            top = line.as_numer_denom()[0]
            found.update(_exact_roots(top, name) if _is_modest(top) else _scanned_roots(line, name))
    return sorted(root for root in found if _is_nearly_zero(expression, {**others, name: root}))


def _is_nearly_zero(expression: Expr, point: ProbePoint) -> bool:
    """A root of one piece may lie where another piece holds, and a change of sign may be a pole."""
    value = value_at(expression, point)
    return value is not None and bool(abs(approximate(value)) < Rational(1, 1000))


def _is_modest(expression: Expr) -> bool:
    """Whether this is a polynomial that SymPy can expand and solve at once."""
    return _degree(expression) <= _HIGHEST_DEGREE


def _degree(expression: Expr) -> float:
    if isinstance(expression, Rational):
        return 0
    if isinstance(expression, Symbol):
        return 1
    if expression.is_Add or expression.is_Mul:
        degrees = [_degree(part) for part in expression.args]
        return max(degrees) if expression.is_Add else sum(degrees)
    if isinstance(expression, Pow) and isinstance(power := expression.exp, Integer) and power > 0:
        return _degree(expression.base) * power.p
    return float("inf")


def _exact_roots(polynomial: Expr, name: str) -> Iterator[Rational]:
    expanded = sympy.Poly(polynomial, sympy.Symbol(name))
    if expanded.degree() == 1:
        slope, constant = expanded.all_coeffs()
        yield -constant / slope
    elif expanded.degree() > 1:
        yield from ((low + high) / 2 for (low, high), _ in expanded.intervals(eps=_ROOT_WIDTH))


def _scanned_roots(expression: Expr, name: str) -> Iterator[Rational]:
    """Changes of sign, by bisection, for formulas with logs, roots or high powers."""

    def side(x: Rational) -> int | None:
        value = value_at(expression, {name: x})
        return None if value is None else sign(value)

    steps = [*(-x for x in reversed(_SCAN)), *_SCAN]
    for (low, left), (high, right) in pairwise((x, side(x)) for x in steps):
        if left is not None and right is not None and left != right:
            for _ in range(45):
                middle = (low + high) / 2
                low, high = (middle, high) if side(middle) == left else (low, middle)
            yield low
