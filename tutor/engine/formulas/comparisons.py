"""Comparing values, and lists of them, as a formula's writer means it."""

import operator
from collections.abc import Callable, Iterable
from functools import partial

from sympy import Expr, Rational

from tutor.engine.formulas.arithmetic import divide, substituted, total, written_number
from tutor.engine.formulas.cells import operation
from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.values import (
    Differences,
    Inequality,
    Ratio,
    Row,
    Value,
    as_formula,
    check_pairing,
    depth_of,
    elementwise,
    is_number,
    kind_of,
    order,
    same,
    symbols_in,
    truth,
)

RELATIONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}

_TRUTHS = {"yes": True, "true": True, "no": False, "false": False}
_ODD_NUMBERS = (Rational(37, 101), Rational(211, 13), Rational(1009, 7))


def compare(relation: str, left: Value, right: Value, item_by_item: bool = False) -> Value:
    """Compare two values, or a list with one value item by item.

    Two lists are equal or not as wholes, unless `item_by_item`.
    """
    if relation in RELATIONS:
        return elementwise(_RANKINGS[relation], left, right)
    if relation in ("in", "not in"):
        return _membership(left, right, wanted=relation == "in")
    wanted = relation == "=="
    if isinstance(left, Row) and isinstance(right, Row) and not item_by_item:
        return equal(left, right) == wanted
    if depth_of(left) < depth_of(right):
        left, right = right, left
    if not isinstance(left, Row):
        return equal(left, right) == wanted
    if not isinstance(right, Row):
        results: Iterable[Value] = (compare(relation, item, right) for item in left)
    elif left.depth > right.depth:
        results = (equal(item, right) == wanted for item in left)
    else:
        check_pairing(left, right)
        results = (equal(a, b) == wanted for a, b in zip(left, right, strict=True))
    return (Row if wanted else Differences)(results, left.labels)


def _ranked(relation: str, left: Value, right: Value) -> Value:
    left, right = as_formula(left), as_formula(right)
    if is_number(left) and is_number(right):
        return RELATIONS[relation](order(left, right), 0)
    return Inequality(left, relation, right)


_RANKINGS = {sign: operation(sign)(partial(_ranked, sign)) for sign in RELATIONS}


@operation("and")
def both(*conditions: Value) -> bool:
    return all(map(truth, conditions))


@operation("or")
def either(*conditions: Value) -> bool:
    return any(map(truth, conditions))


@operation("not")
def opposite(condition: Value) -> bool:
    return not truth(condition)


def _membership(item: Value, row: Value, wanted: bool) -> Value:
    if not isinstance(row, Row):
        raise FormulaError(f"`in` needs a list, not {kind_of(row)}")
    # A list too deep to be an item stands for each of its own.
    if row and isinstance(item, Row) and item.depth >= row.depth:
        results = (_membership(inner, row, wanted) for inner in item)
        return (Row if wanted else Differences)(results, item.labels)
    return any(equal(item, candidate) for candidate in row) == wanted


def equal(left: Value, right: Value) -> bool:
    """Whether two values are the same to a reader: the label "2" is 2, and Yes is true."""
    if same(left, right):
        return True
    if isinstance(left, Row) and isinstance(right, Row):
        return len(left) == len(right) and all(map(equal, left, right))
    if isinstance(left, Expr) and isinstance(right, Expr):
        return _are_one_formula(left, right)
    if isinstance(left, Ratio) and isinstance(right, Ratio):
        return same(
            *(elementwise(divide, Row(r.terms), total(Row(r.terms))) for r in (left, right))
        )
    return _is_written_for(left, right) or _is_written_for(right, left)


def _is_written_for(written: Value, value: Value) -> bool:
    if isinstance(written, bool):
        return is_number(value) and same(Rational(int(written)), value)
    if not isinstance(written, str):
        return False
    if isinstance(value, bool):
        return _TRUTHS.get(written.lower()) is value
    return is_number(value) and same(written_number(written.replace("−", "-")), value)


def _are_one_formula(left: Expr, right: Expr) -> bool:
    """Whether two formulas in symbols differ only in how they are written."""
    symbols = sorted(symbols_in(left) | symbols_in(right))
    points = ({s: x / (i + 1) ** 3 for i, s in enumerate(symbols)} for x in _ODD_NUMBERS)
    try:
        return bool(symbols) and all(
            same(substituted(left, point), substituted(right, point)) for point in points
        )
    except FormulaError:
        return False
