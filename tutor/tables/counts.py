"""Tables of counts: telling one, and reading one that has a column for each class."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import prod
from typing import NamedTuple

from tutor.formulas.display import listing
from tutor.tables import names
from tutor.tables.doubts import Choice, Doubt, InDoubt, quoted
from tutor.tables.fields import Field
from tutor.tables.options import TableOptions

_WHOLE = re.compile(r"\d+(?:[,. ]\d{3})*(?:\.0+)?")
_NEARLY_ALL = 3 / 4  # Of the combinations of the other columns' values.


def check_for_class_counts(unsettled: Sequence[Field], options: TableOptions) -> None:
    """Raises InDoubt if two columns seem to count a class each, as Yes and No do."""
    if options.counts or options.target or len(unsettled) < 3:
        return
    for pair in pairwise(unsettled):
        if names.are_two_classes(pair[0].name, pair[1].name) and all(map(_could_count, pair)):
            both = TableOptions(counts=",".join(field.option for field in pair))
            last = unsettled[-1]
            predicting = Choice(f"Predict “{last.name}”", TableOptions(target=last.option))
            cause = f"{quoted(field.name for field in pair)} look like counts of cases."
            raise InDoubt(Doubt(cause, [Choice("They count each class", both), predicting]))


def check_for_counts(
    fields: Sequence[Field], unsettled: Sequence[Field], options: TableOptions
) -> None:
    """Raises InDoubt if a column seems to count cases. `fields` are all the columns but ids."""
    for field in fields:
        others, is_last = [x for x in fields if x is not field], field is fields[-1]
        if field not in unsettled or not _looks_like_counts(field, others, is_last, options):
            continue
        choices = []
        if options.use or options.counts:
            choices.append(Choice("Leave it out", TableOptions(ignore=(field.option,))))
        if not options.use and (options.target or options.counts or not is_last):
            choices.append(Choice("Split on it", TableOptions(keep=(field.option,))))
        if not (options.target or options.counts):
            choices.append(Choice("Predict it", TableOptions(target=field.option)))
        if len(others) > 1 and not options.counts:
            words = "Each row stands for that many cases"
            place = 0 if _is_likely(field, others, is_last, options) else len(choices)
            choices.insert(place, Choice(words, TableOptions(counts=field.option)))
        raise InDoubt(Doubt(f"“{field.name}” looks like a count of cases.", choices))


def _are_whole(field: Field) -> bool:
    cells = (str(cell) for cell in field.times if cell not in field.gaps)
    return field.holds_numbers and all(map(_WHOLE.fullmatch, cells))


def _could_count(field: Field) -> bool:
    """Whole numbers, and not just the codes of a class or two."""
    return _are_whole(field) and not set(map(str, field.times)) <= {"0", "1", "2"}


def _looks_like_counts(
    field: Field, others: Sequence[Field], is_last: bool, options: TableOptions
) -> bool:
    """The less that its name says, the more the table has to have the shape of one of counts."""
    name = field.name
    if options.counts:  # It may be the total of the classes' counts.
        return bool(names.TOTAL.fullmatch(name)) and _could_count(field)
    if names.COUNT.fullmatch(name):
        return (is_last or len(others) > 1) and _are_whole(field)
    if names.CASES.fullmatch(name) or (is_last and names.NUMBER_OF.fullmatch(name)):
        is_suggested = is_last or _are_kinds(others)
    else:
        is_a_target = names.MEASURE.fullmatch(name) or names.TARGETS[0].fullmatch(name)
        is_full = len(field.cells) >= _NEARLY_ALL * prod(len(other.times) for other in others)
        follows_a_class = is_last and len(others) > 1 and _is_a_class(others[-1])
        is_suggested = (
            is_last and is_full and not is_a_target and bool(options.target or follows_a_class)
        )
    return is_suggested and len(others) > 1 and _could_count(field) and _differ(others)


def _is_likely(field: Field, others: Sequence[Field], is_last: bool, options: TableOptions) -> bool:
    """Whether that is likelier than its being a predictor or the target."""
    if names.COUNT.fullmatch(field.name) or names.CASES.fullmatch(field.name):
        return is_last or (_are_kinds(others) and _differ(others))
    is_named = bool(names.NUMBER_OF.fullmatch(field.name))
    return _are_kinds(others) and bool(options.target or (is_named and _is_a_class(others[-1])))


def _differ(fields: Sequence[Field]) -> bool:
    """Whether no two rows agree in all of these columns."""
    return len(set(zip(*(field.cells for field in fields), strict=True))) == len(fields[0].cells)


def _are_kinds(fields: Sequence[Field]) -> bool:
    """Whether none of these columns is a measurement."""
    return all(field.has_few_values or not field.holds_numbers for field in fields)


def _is_a_class(field: Field) -> bool:
    values = list(map(str, field.times))
    are_two_classes = len(values) == 2 and names.are_two_classes(*values)
    return are_two_classes or bool(names.TARGETS[0].fullmatch(field.name))


class Stacked(NamedTuple):
    predictors: list[Field]
    classes: Field
    counts: Field


def stacked(predictors: Sequence[Field], counts: Sequence[Field]) -> Stacked:
    """A table with a column of counts for each class, as one with a row for each."""
    classes = [field.name for field in counts]
    rows = [row for row in counts[0].rows for _ in classes]
    cells = [cell for row in zip(*(field.cells for field in counts), strict=True) for cell in row]
    return Stacked(
        [replace(x, rows=rows, cells=[c for c in x.cells for _ in classes]) for x in predictors],
        Field(listing(classes, "or"), -2, rows, classes * len(counts[0].rows)),
        Field("(count)", -1, rows, cells),
    )
