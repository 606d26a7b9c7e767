"""What options say of a table's values: `Yes=9, No=1`, or a record to predict."""

import re
from collections.abc import Sequence
from fractions import Fraction

from tutor.homework.tables.columns import TableColumn
from tutor.homework.tables.datasets import Dataset
from tutor.homework.tables.doubts import OptionError
from tutor.homework.tables.names import place_of
from tutor.homework.tables.numerals import is_numeral, number_in

_MOST_UNEQUAL = 10**6  # A weight lies between this and its inverse.
_NEXT_PAIR = re.compile(r"[,;](?![0-9]+(?:[,;]|$)|[0-9]{3}\b)")  # Not the comma in $1,200 or 1,5.
_IS = re.compile(r"(?<![<>])=|:(?=\D)|(?<=\D):")  # Not the = of <=50K, nor the : of 10:30.
_BRACKETED = re.compile(r"\((.*,.*)\)|<(.*,.*)>|\[(.*,.*)\]|\{(.*,.*)\}")  # <Sunny, Cool>


def _pairs(text: str, example: str) -> list[tuple[str, str]]:
    """Each name with its value. Nothing, if the text has no names at all."""
    pieces = [piece.strip() for piece in _NEXT_PAIR.split(text) if piece.strip()]
    halves = [_IS.split(piece, maxsplit=1) for piece in pieces]
    if all(len(half) == 1 for half in halves):
        return []
    if lone := next((half[0] for half in halves if len(half) == 1), None):
        raise OptionError(f"“{lone}” needs a name, an = and a value, as in {example}")
    return [(name.strip(), " ".join(value.split())) for name, value in halves]


def class_weights(text: str | None, target: TableColumn, counts: Sequence[int]) -> list[Fraction]:
    """A class that isn't named has weight 1."""
    weights = [Fraction(1)] * len(target.labels)
    if text is None:
        return weights
    if text.strip().lower() == "balanced":
        sizes = [0] * len(weights)
        for own, count in zip(target.codes, counts, strict=True):
            sizes[own] += count
        return [Fraction(sum(sizes), len(sizes) * size) for size in sizes]
    example = f"{target.labels[-1]}=9"
    if not (pairs := _pairs(text, example)):
        raise OptionError(f"give weights by class, as in {example}, or say balanced")
    named: set[int] = set()
    for name, weight in pairs:
        if (code := target.code_of(name)) is None:
            raise OptionError(f"“{name}” is no class; the classes are {', '.join(target.labels)}")
        if code in named:
            raise OptionError(f"the class “{name}” is given two weights")
        named.add(code)
        weights[code] = _weight(weight)
    return weights


def _weight(text: str) -> Fraction:
    terms = [term.strip() for term in text.split("/")]
    values = [Fraction(number_in(x) or 0) for x in terms if is_numeral(x) and "," not in x]
    if len(values) == len(terms) <= 2 and min(values) > 0:
        weight = values[0] / values[1] if len(values) == 2 else values[0]
        if max(weight, 1 / weight) <= _MOST_UNEQUAL:
            return weight
    raise OptionError(
        f"a weight is one positive number, such as 2.5, up to a million; “{text}” is not"
    )


def record_in(text: str, dataset: Dataset) -> dict[str, str]:
    """`Outlook=Sunny, Wind=Weak`, or a value for each predictor in order."""
    columns = dataset.predictors
    if found := _BRACKETED.fullmatch(text.strip()):
        text = next(filter(None, found.groups()))
    if pairs := _pairs(text, f"{columns[0].name}={columns[0].labels[0]}"):
        names = [*(column.name for column in columns), *dataset.ids, *dataset.unwanted]
        record = {names[place_of(name, names)]: cell for name, cell in pairs}
    else:
        record = _in_order(text, [column.name for column in columns])
    for column in (column for column in columns if column.name in record):
        _check_value(record[column.name], column)
    return record


def _in_order(text: str, names: Sequence[str]) -> dict[str, str]:
    cells = [" ".join(cell.split()) for cell in text.split(";" if ";" in text else ",")]
    if len(cells) != len(names):
        raise OptionError(
            f"a record needs one value for each of {', '.join(names)}, in that order; "
            f"or name them, as in {names[0]}=…"
        )
    return dict(zip(names, cells, strict=True))


def _check_value(cell: str, column: TableColumn) -> None:
    if column.numbers and column.number_in(cell) is None:
        kind = column.clock.value if column.clock else "numbers"
        unit = "".join(f", in {unit}" for unit in column.units if unit)
        example = column.written(column.numbers[-1])
        raise OptionError(
            f"“{column.name}” holds {kind} such as {example}{unit}; “{cell}” isn't one"
        )
    if not column.numbers and column.code_of(cell) is None:
        known = ", ".join(column.labels)
        raise OptionError(f"no row has {column.name} “{cell}”; its values are {known}")
