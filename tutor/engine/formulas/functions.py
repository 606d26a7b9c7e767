"""The functions that every formula may call."""

import math
from collections.abc import Callable, Mapping
from functools import cmp_to_key, reduce
from typing import TypeAlias, TypeVar

import sympy
from sympy import Expr, Integer, Rational

from tutor.engine.formulas import arithmetic, display
from tutor.engine.formulas.arithmetic import divide, logarithm, power, total
from tutor.engine.formulas.cells import choice, kept, operation
from tutor.engine.formulas.comparisons import equal
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.values import (
    MAX_ITEMS,
    MAX_TEXT,
    PI,
    ZERO,
    E,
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
    elementwise,
    is_number,
    kind_of,
    leaves,
    order,
    same,
    sign,
    throughout,
    truth,
    whole,
)

Functions: TypeAlias = Mapping[str, Callable[..., Value]]

_Function = TypeVar("_Function", bound=Callable[..., Value])

MAX_PLACES = 20
LOG_BASES = {"ln": E, "log2": Integer(2), "log10": Integer(10)}
CONSTANTS: dict[str, Value] = {
    "true": True, "false": False, "Yes": "Yes", "No": "No", "e": E, "pi": PI,
}  # fmt: skip


def gathered(values: tuple[Value, ...]) -> Row:
    """Return the arguments of a function that takes either one list or several values."""
    row = values[0] if len(values) == 1 and isinstance(values[0], Row) else Row(values)
    if not row:
        raise FormulaError("the list is empty")
    return row


def costing(work: int) -> Callable[[_Function], _Function]:
    """Count each call of a slow function as so many operations, for each item that it is given."""

    def decorate(function: _Function) -> _Function:
        vars(function)["work"] = work
        return function

    return decorate


def work_of(function: Callable[..., Value]) -> int:
    return getattr(function, "work", 1)


def _places(places: Value) -> int:
    if not 0 <= whole(places) <= MAX_PLACES:
        raise LimitError(f"decimal places run from 0 to {MAX_PLACES}")
    return whole(places)


@operation("floor", math.floor)
def _floor(number: Value) -> Integer:
    return approximate(number).floor()


@operation("ceil", math.ceil)
def _ceil(number: Value) -> Integer:
    return approximate(number).ceiling()


def round_float(number: float, places: float) -> float:
    """Round a float as exact numbers are rounded, with a half going away from zero."""
    return round(number + math.copysign(1e-12, number), int(places))


@operation("round", round_float)
def _round(number: Value, places: Value) -> Rational:
    return display.rounded(number, _places(places))


@operation("sqrt", math.sqrt)
def sqrt(number: Value) -> Expr:
    return power(number, Rational(1, 2))


@operation("exp", math.exp)
def _exp(number: Value) -> Expr:
    return power(E, number)


def _log(name: str, on_floats: Callable[[float], float]) -> Callable[[Value], Value]:
    return operation(name, on_floats)(lambda number: logarithm(number, LOG_BASES[name]))


def taken(value: Value, positions: list[int]) -> Row:
    row = as_row(value)
    return Row((row[i] for i in positions), (row.labels[i] for i in positions if row.labels))


def _positions(row: Value) -> list[int]:
    return list(range(len(as_row(row))))


def _rearranged(row: Value, positions: list[int]) -> Row:
    chosen = taken(row, positions)
    return Row(chosen, Rearranged(chosen.labels))


def _alongside(row: Value, other: Value) -> Row:
    """Return a second list, which must have an item for each item of the first."""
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
    keys = _alongside(row, choice(row if by is None else by))
    rank = cmp_to_key(order)
    return _rearranged(row, sorted(_positions(row), key=lambda i: rank(keys[i])))


def position(row: Value, item: Value) -> Integer:
    for index, candidate in enumerate(as_row(row)):
        if equal(candidate, item):
            return Integer(index)
    raise FormulaError(f"{display.show(item)} is not in the list")


def labels_at(row: Value, item: Value) -> str:
    """Return the label of the item with this value, or `tie` if several have it."""
    if not as_row(row).labels:
        raise FormulaError("the list has no labels; give it some with `labelled`")
    found = [
        label for label, x in zip(as_row(row).labels, as_row(row), strict=True) if same(x, item)
    ]
    return found[0] if len(found) == 1 else "tie"


def distinct(row: Value) -> Row:
    firsts: dict[Value, int] = {}
    for index, item in enumerate(as_row(choice(row))):
        firsts.setdefault(approximate(item) if is_number(item) else item, index)
    return taken(row, list(firsts.values()))


def where(row: Value, conditions: Value, wanted: Value = True) -> Row:
    tests, is_wanted = _alongside(row, conditions), truth(choice(wanted))
    places = [index for index, test in enumerate(tests) if truth(choice(test)) == is_wanted]
    chosen = taken(row, places)
    return Row(
        (kept(item, tests[i]) for item, i in zip(chosen, places, strict=True)), chosen.labels
    )


def numbers(first: Value, last: Value) -> Row:
    if whole(last) < whole(first) - 1:
        raise FormulaError(f"it counts upwards; write reverse(numbers({last}, {first}))")
    if whole(last) - whole(first) >= MAX_ITEMS:
        raise LimitError(f"a list may hold {MAX_ITEMS} items")
    return Row(map(Integer, range(whole(first), whole(last) + 1)))


def concat(*rows: Value) -> Row:
    labelled = all(as_row(row).labels for row in rows)
    labels = [label for row in rows for label in as_row(row).labels if labelled]
    return Row((item for row in rows for item in as_row(row)), labels)


def numbered(row: Value, noun: Value) -> Row:
    """Label a list `leaf 1`, `leaf 2`, and so on."""
    return Row(as_row(row), (f"{_words(noun)} {index + 1}" for index in _positions(row)))


def columns(table: Value) -> Row:
    rows = gathered((as_row(table),))
    alike = [_alongside(rows[0], row) for row in rows]
    return Row((Row(column, rows.labels) for column in zip(*alike, strict=True)), alike[0].labels)


def friendly(value: Value) -> bool:
    """Whether each number has a denominator up to 20, or ends within four places."""
    return all(
        isinstance(number, Rational) and (number.q <= 20 or display.ends_within(number, 4))
        for number in leaves(value)
    )


def ratio(*terms: Value) -> Ratio:
    return _ratio(*gathered(terms))


@operation("ratio")
def _ratio(*terms: Value) -> Ratio:
    if len(terms) < 2 or any(sign(term) < 0 for term in terms) or not any(map(sign, terms)):
        raise FormulaError("a ratio needs two or more numbers, none negative and not all zero")
    return Ratio(tuple(map(as_number, terms)))


def plural(count: Value, one: Value, many: Value | None = None) -> str:
    if order(count, Integer(1)) == 0:
        return f"1 {_words(one)}"
    return f"{display.show(count)} {_words(one) + 's' if many is None else _words(many)}"


def join(row: Value, separator: Value | None = None) -> str:
    """Write items one after another: one to a line, unless a separator is given."""
    between = "\n" if separator is None else _words(separator)
    texts = [display.show(item) for item in as_row(row)]
    if sum(len(text) + len(between) for text in texts) > MAX_TEXT:
        raise LimitError(f"a text may have {MAX_TEXT} characters")
    return reduce(lambda so_far, text: so_far + between + text, texts) if texts else ""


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


@costing(5)
def choose(count: Value, taken: Value) -> Expr:
    if not 0 <= whole(count) <= 1000:
        raise LimitError("`choose` counts from up to 1000 things")
    return arithmetic.bounded(sympy.binomial(whole(count), whole(taken)))


def _extreme(of_some: Callable[..., Value]) -> Callable[..., Value]:
    """Make `max` or `min`: of all that one list holds, or item by item among several values."""

    def extreme(*values: Value) -> Value:
        if len(values) > 1:
            return elementwise(of_some, *values)
        return of_some(*gathered(tuple(leaves(Row(values)))))

    return extreme


def labelled(row: Value, labels: Value, headings: Value | None = None) -> Row:
    """Return a list with labels. With `headings`, each list in it has those as its labels."""
    items = as_row(row) if headings is None else (labelled(x, headings) for x in as_row(row))
    return Row(items, map(display.show, as_row(labels)))


def itemwise(on_one: Callable[[Value], Value]) -> Callable[[Value], Value]:
    """Make a function of a single value take a list too."""
    return lambda value: throughout(on_one, value)


# These are built from operations, so on cells they record each number that they work out.
CALCULATING: Functions = {
    "ln": itemwise(_log("ln", math.log)),
    "log2": itemwise(_log("log2", math.log2)),
    "log10": itemwise(_log("log10", math.log10)),
    "log": lambda value, base: elementwise(logarithm, value, base),
    "exp": itemwise(_exp),
    "sqrt": itemwise(sqrt),
    "abs": itemwise(arithmetic.absolute),
    "floor": itemwise(_floor),
    "ceil": itemwise(_ceil),
    "round": lambda value, places=ZERO: throughout(lambda x: _round(x, places), value),
    "ratio": ratio,
    "sum": lambda *values: total(Row() if values == ((),) else _addends(values)),
    "product": lambda *values: arithmetic.product(*gathered(values)),
    "mean": mean,
    "max": _extreme(arithmetic.largest),
    "min": _extreme(arithmetic.smallest),
    "concat": concat,
    "where": where,
    "filled": lambda row, value: Row([value] * len(as_row(row)), as_row(row).labels),
}

# These give items of their first argument, so an item that is a cell stays the same cell.
REARRANGING: Functions = {
    "sort": sort,
    "reverse": lambda row: _rearranged(row, _positions(row)[::-1]),
    "take": lambda row, count: taken(row, _positions(row)[: _how_many(count)]),
    "drop": lambda row, count: taken(row, _positions(row)[_how_many(count) :]),
    "distinct": distinct,
    "columns": columns,
    "labelled": labelled,
    "numbered": numbered,
}

# These give something new, of which it is known only what went in.
_OTHERS: Functions = {
    # Numbers
    "gcd": lambda *values: Integer(math.gcd(*map(whole, gathered(values)))),
    "choose": choose,
    "friendly": friendly,
    "is_number": is_number,
    "is_whole": lambda value: all(isinstance(x, Integer) for x in leaves(value)),
    # Lists
    "len": lambda row: Integer(len(as_row(row))),
    "depth": lambda value: Integer(depth_of(value)),
    "all": lambda row: all(map(truth, leaves(row))),
    "any": lambda row: any(map(truth, leaves(as_row(row)))),
    "position": position,
    "top": lambda row: labels_at(row, arithmetic.largest(*gathered((row,)))),
    "bottom": lambda row: labels_at(row, arithmetic.smallest(*gathered((row,)))),
    "numbers": numbers,
    "labels": lambda row: Row(as_row(row).labels),
    # Words
    "text": lambda value: display.show(value),
    "join": join,
    "plural": plural,
    "capital": lambda value: display.show(value)[:1].upper() + display.show(value)[1:],
    "decimal": decimal,
    "fraction": itemwise(lambda number: display.show(number, fractions=True)),
    "both_ways": itemwise(lambda number: display.both_ways(as_formula(number))),
    "percent": percent,
}


FUNCTIONS: Functions = {**CALCULATING, **REARRANGING, **_OTHERS}
