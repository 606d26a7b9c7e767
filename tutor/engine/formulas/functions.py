"""The functions that every formula may call."""

import math
from collections.abc import Callable, Mapping
from functools import cmp_to_key, reduce
from typing import TypeAlias

import sympy
from sympy import Expr, Integer, Rational

from tutor.engine.formulas import arithmetic, display
from tutor.engine.formulas.arithmetic import (
    divide,
    elementwise,
    logarithm,
    power,
    throughout,
    total,
)
from tutor.engine.formulas.comparisons import equal
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.values import (
    MAX_CELLS,
    MAX_TEXT,
    Ratio,
    Rearranged,
    Row,
    Value,
    approximate,
    as_formula,
    as_number,
    as_row,
    check_pairing,
    depth_of,
    is_number,
    kind_of,
    leaves,
    order,
    same,
    sign,
    truth,
    whole,
)

Functions: TypeAlias = Mapping[str, Callable[..., Value]]

MAX_PLACES = 20
LOG_BASES = {"ln": sympy.E, "log2": Integer(2), "log10": Integer(10)}
CONSTANTS: dict[str, Value] = {
    "true": True, "false": False, "Yes": "Yes", "No": "No", "e": sympy.E, "pi": sympy.pi,
}  # fmt: skip


def gathered(values: tuple[Value, ...]) -> Row:
    """The arguments of a function that takes either one list or several values."""
    row = values[0] if len(values) == 1 and isinstance(values[0], Row) else Row(values)
    if not row:
        raise FormulaError("the list is empty")
    return row


def _places(places: Value) -> int:
    if not 0 <= whole(places) <= MAX_PLACES:
        raise LimitError(f"decimal places run from 0 to {MAX_PLACES}")
    return whole(places)


def _floor(number: Value) -> Integer:
    return Integer(approximate(number).p // approximate(number).q)


def _taken(value: Value, positions: list[int]) -> Row:
    row = as_row(value)
    return Row((row[i] for i in positions), (row.labels[i] for i in positions if row.labels))


def _positions(row: Value) -> list[int]:
    return list(range(len(as_row(row))))


def _rearranged(row: Value, positions: list[int]) -> Row:
    taken = _taken(row, positions)
    return Row(taken, Rearranged(taken.labels))


def _alongside(row: Value, other: Value) -> Row:
    """A second list, which must have an item for each item of the first."""
    check_pairing(as_row(row), as_row(other))
    return as_row(other)


def _how_many(count: Value) -> int:
    if whole(count) < 0:
        raise FormulaError(f"a count can't be {count}; to work from the end, use `reverse`")
    return whole(count)


def _words(value: Value) -> str:
    if not isinstance(value, str):
        raise FormulaError(f"words in quotes are needed here, not {kind_of(value)}")
    return value


def _addends(values: tuple[Value, ...]) -> Row:
    if len(values) == 1 and isinstance(values[0], bool):
        raise FormulaError(
            "that is one true or false, not a list of them; to count where two lists agree, "
            "write the comparison inside the brackets, as in sum(a == b)"
        )
    return gathered(values)


def mean(*values: Value) -> Value:
    row = _addends(values)
    return elementwise(divide, total(row), Integer(len(row)))


def sort(row: Value, by: Value | None = None) -> Row:
    keys = _alongside(row, row if by is None else by)
    rank = cmp_to_key(order)
    return _rearranged(row, sorted(_positions(row), key=lambda i: rank(keys[i])))


def position(row: Value, item: Value) -> Integer:
    for index, candidate in enumerate(as_row(row)):
        if equal(candidate, item):
            return Integer(index)
    raise FormulaError(f"{display.show(item)} is not in the list")


def labels_at(row: Value, item: Value) -> str:
    """The label of the item with this value, or `tie` if several have it."""
    if not as_row(row).labels:
        raise FormulaError("the list has no labels; give it some with `labelled`")
    found = [
        label for label, x in zip(as_row(row).labels, as_row(row), strict=True) if same(x, item)
    ]
    return found[0] if len(found) == 1 else "tie"


def distinct(row: Value) -> Row:
    firsts: dict[Value, int] = {}
    for index, item in enumerate(as_row(row)):
        firsts.setdefault(approximate(item) if is_number(item) else item, index)
    return _taken(row, list(firsts.values()))


def where(row: Value, conditions: Value, wanted: Value = True) -> Row:
    holding = enumerate(_alongside(row, conditions))
    return _taken(row, [index for index, holds in holding if truth(holds) == truth(wanted)])


def numbers(first: Value, last: Value) -> Row:
    if whole(last) < whole(first) - 1:
        raise FormulaError(f"it counts upwards; write reverse(numbers({last}, {first}))")
    if whole(last) - whole(first) >= MAX_CELLS:
        raise LimitError(f"a list may hold {MAX_CELLS} items")
    return Row(map(Integer, range(whole(first), whole(last) + 1)))


def concat(*rows: Value) -> Row:
    labelled = all(as_row(row).labels for row in rows)
    labels = [label for row in rows for label in as_row(row).labels if labelled]
    return Row((item for row in rows for item in as_row(row)), labels)


def numbered(row: Value, noun: Value) -> Row:
    """A list labelled `leaf 1`, `leaf 2`, and so on."""
    return Row(as_row(row), (f"{_words(noun)} {index + 1}" for index in _positions(row)))


def columns(table: Value) -> Row:
    rows = gathered((as_row(table),))
    alike = [_alongside(rows[0], row) for row in rows]
    return Row((Row(column, rows.labels) for column in zip(*alike, strict=True)), alike[0].labels)


def friendly(value: Value) -> bool:
    """A denominator up to 20, or a decimal that ends within four places."""
    return all(
        isinstance(number, Rational) and (number.q <= 20 or display.ends_within(number, 4))
        for number in leaves(value)
    )


def ratio(*terms: Value) -> Ratio:
    row = gathered(terms)
    if len(row) < 2 or any(sign(term) < 0 for term in row) or not any(map(sign, row)):
        raise FormulaError("a ratio needs two or more numbers, none negative and not all zero")
    return Ratio(tuple(map(as_number, row)))


def plural(count: Value, one: Value, many: Value | None = None) -> str:
    if order(count, Integer(1)) == 0:
        return f"1 {_words(one)}"
    return f"{display.show(count)} {_words(one) + 's' if many is None else _words(many)}"


def join(row: Value, separator: Value | None = None) -> str:
    """Items one after another: one to a line, unless a separator is given."""
    between = "\n" if separator is None else _words(separator)
    texts = [display.show(item) for item in as_row(row)]
    if sum(len(text) + len(between) for text in texts) > MAX_TEXT:
        raise LimitError(f"a text may have {MAX_TEXT} characters")
    return between.join(texts)


def decimal(value: Value, places: Value | None = None) -> Value:
    return throughout(
        lambda x: display.decimal(as_number(x), None if places is None else _places(places)), value
    )


def percent(value: Value) -> Value:
    def one(share: Value) -> str:
        hundredths = arithmetic.multiply(share, Integer(100))
        if display.ends_within(hundredths, 2):
            return display.decimal(hundredths) + "%"
        # A rare class is not 0.0% of the cases, nor the other class 100.0%.
        enough = (n for n in range(1, 12) if display.rounded(hundredths, n) not in (0, 100))
        return display.decimal(hundredths, next(enough, 1)) + "%"

    return throughout(one, value)


def choose(count: Value, taken: Value) -> Expr:
    if not 0 <= whole(count) <= 1000:
        raise LimitError("`choose` counts from up to 1000 things")
    return arithmetic.bounded(sympy.binomial(whole(count), whole(taken)))


def _itemwise(operation: Callable[[Value], Value]) -> Callable[[Value], Value]:
    return lambda value: throughout(operation, value)


def _log(base: Expr) -> Callable[[Value], Value]:
    return _itemwise(lambda number: logarithm(number, base))


FUNCTIONS: Functions = {
    # Numbers
    **{name: _log(base) for name, base in LOG_BASES.items()},
    "log": lambda value, base: elementwise(logarithm, value, base),
    "exp": _itemwise(lambda number: power(sympy.E, number)),
    "sqrt": _itemwise(lambda number: power(number, sympy.S.Half)),
    "abs": _itemwise(arithmetic.absolute),
    "floor": _itemwise(_floor),
    "ceil": _itemwise(lambda number: -_floor(-approximate(number))),
    "round": lambda value, places=sympy.S.Zero: throughout(
        lambda number: display.rounded(number, _places(places)), value
    ),
    "gcd": lambda *values: Integer(math.gcd(*map(whole, gathered(values)))),
    "choose": choose,
    "ratio": ratio,
    "friendly": friendly,
    "is_number": is_number,
    "is_whole": lambda value: all(isinstance(x, Integer) for x in leaves(value)),
    # Lists
    "sum": lambda *values: total(Row() if values == ((),) else _addends(values)),
    "product": lambda *values: reduce(arithmetic.multiply, map(as_formula, gathered(values))),
    "mean": mean,
    "max": lambda *values: arithmetic.largest(*gathered(values)),
    "min": lambda *values: arithmetic.smallest(*gathered(values)),
    "len": lambda row: Integer(len(as_row(row))),
    "depth": lambda value: Integer(depth_of(value)),
    "all": lambda row: all(map(truth, leaves(row))),
    "any": lambda row: any(map(truth, leaves(as_row(row)))),
    "sort": sort,
    "reverse": lambda row: _rearranged(row, _positions(row)[::-1]),
    "take": lambda row, count: _taken(row, _positions(row)[: _how_many(count)]),
    "drop": lambda row, count: _taken(row, _positions(row)[_how_many(count) :]),
    "position": position,
    "distinct": distinct,
    "where": where,
    "top": lambda row: labels_at(row, FUNCTIONS["max"](row)),
    "bottom": lambda row: labels_at(row, FUNCTIONS["min"](row)),
    "numbers": numbers,
    "concat": concat,
    "columns": columns,
    "labelled": lambda row, labels: Row(as_row(row), map(display.show, as_row(labels))),
    "numbered": numbered,
    "filled": lambda row, value: Row([value] * len(as_row(row)), row.labels),
    "labels": lambda row: Row(as_row(row).labels),
    # Words
    "text": lambda value: display.show(value),
    "join": join,
    "plural": plural,
    "capital": lambda value: display.show(value)[:1].upper() + display.show(value)[1:],
    "decimal": decimal,
    "fraction": _itemwise(lambda number: display.show(number, fractions=True)),
    "both_ways": _itemwise(lambda number: display.both_ways(as_formula(number))),
    "percent": percent,
}
