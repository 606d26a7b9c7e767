"""Tables of counts: telling one, and reading one that has a column for each class."""

import re
from collections.abc import Sequence
from dataclasses import replace
from math import prod

from tutor.formulas.display import listing
from tutor.tables.doubts import Choice, Doubt, InDoubt, quoted
from tutor.tables.fields import Field
from tutor.tables.options import TableOptions

MEASURE_NAME = re.compile(  # x1 or Age
    r"(?i)[a-hj-mo-z]_?\d?|.*(?:age|time|year|hour|size|dose|level|experience|score|income|price"
    r"|sale)s?\b.*"
)
_COUNT_NAME = re.compile(r"(?i)counts?|freq(?:uency|s|\.)?")
_LIKE_A_COUNT = re.compile(r"(?i)n|#|cases|instances|.*[ _.](?:count|freq|cases|instances)")
_NUMBER_OF = re.compile(r"(?i)total|number|(?:n|num|number|no\.?|#)[ _.].*")
_CLASS_PAIRS = re.compile(
    r"(?i)yes,no|no,yes|true,false|false,true|\+,[-−–]|[-−–],\+|pos\w*,neg\w*|neg\w*,pos\w*"
    r"|(class ?|c)[01a],\1[12b]"
)
_CLASS = re.compile(r"(?i)\b(?:class|c\d|yes|pos|neg)|\w+ no\b|[+−-]$")
_WHOLE = re.compile(r"\d+(?:[,. ]\d{3})*(?:\.0+)?")
_FEWEST_CROSSED = 8  # Rows. Any four may hold each pair of two columns' values by chance.


def check_for_counts(
    fields: list[Field], unsettled: Sequence[Field], options: TableOptions
) -> None:
    """Raises InDoubt if a column looks like counts. `fields` are all the columns but ids."""
    if len(fields) < 3:
        return
    whole = [field for field in fields if field in unsettled and _are_whole(field)]
    pair = fields[-2:]
    if whole[-2:] == pair and _name_classes(*pair) and not options.target:
        both = TableOptions(counts=",".join(field.option for field in pair))
        predicting = Choice(f"Predict “{pair[1].name}”", TableOptions(target=pair[1].option))
        cause = f"{quoted(field.name for field in pair)} look like counts of cases."
        raise InDoubt(Doubt(cause, [Choice("They count each class's cases", both), predicting]))
    for field in whole:
        if (is_likely := _counts_cases(field, fields, bool(options.target))) is None:
            continue
        choices = []
        if options.use:
            choices.append(Choice("Leave it out", TableOptions(ignore=(field.option,))))
        elif options.target or field is not fields[-1]:
            choices.append(Choice("Split on it", TableOptions(keep=(field.option,))))
        if not options.target:
            choices.append(Choice("Predict it", TableOptions(target=field.option)))
        counting = Choice("Each row stands for that many cases", TableOptions(counts=field.option))
        choices.insert(0 if is_likely else len(choices), counting)
        raise InDoubt(Doubt(f"“{field.name}” looks like a count of cases.", choices))


def _name_classes(first: Field, second: Field) -> bool:
    """As Yes and No do, or `No. of C1` and `No. of C2`."""
    are_numbers_of = all(
        _NUMBER_OF.fullmatch(x.name) and _CLASS.search(x.name) for x in (first, second)
    )
    return are_numbers_of or bool(_CLASS_PAIRS.fullmatch(f"{first.name},{second.name}"))


def _are_whole(field: Field) -> bool:
    cells = (str(cell) for cell in field.times if cell not in field.gaps)
    return field.holds_numbers and all(map(_WHOLE.fullmatch, cells))


def _counts_cases(field: Field, fields: Sequence[Field], has_target: bool) -> bool | None:
    """True if that is likely, False if it is only possible, and None if nothing suggests it.

    In a table of counts, the other columns give each kind of case once. The less that a name
    says, the more of the possible kinds have to be there.
    """
    others, rows = [other for other in fields if other is not field], len(field.cells)
    name, is_last = field.name, field is fields[-1]
    is_crossed = rows == prod(len(other.times) for other in others)
    are_kinds = not any(x.holds_numbers and 3 * len(x.times) > 2 * rows for x in others)

    def is_tabulated() -> bool:
        return len(set(zip(*(other.cells for other in others), strict=True))) == rows

    if _COUNT_NAME.fullmatch(name):
        return is_last or (are_kinds and is_tabulated())
    if _LIKE_A_COUNT.fullmatch(name):
        return True if (is_last or are_kinds) and is_tabulated() else None
    if _NUMBER_OF.fullmatch(name):
        return True if are_kinds and (is_last or is_crossed) and is_tabulated() else None
    if MEASURE_NAME.fullmatch(name) or not (is_crossed and is_tabulated()):
        return None
    is_a_plural = is_last and name.endswith("s")
    if is_last and not has_target:
        return False if is_a_plural else None
    return True if is_a_plural or rows >= _FEWEST_CROSSED else None


def stacked(predictors: Sequence[Field], counts: Sequence[Field]) -> list[Field]:
    """The predictors with each row once for each class, then the classes, then the counts."""
    names = [field.name for field in counts]
    rows = [row for row in counts[0].rows for _ in names]
    repeated = (
        replace(x, rows=rows, cells=[cell for cell in x.cells for _ in names]) for x in predictors
    )
    cells = [cell for row in zip(*(field.cells for field in counts), strict=True) for cell in row]
    return [
        *repeated,
        Field(listing(names, "or"), -2, rows, names * len(counts[0].rows)),
        Field(listing(names), -1, rows, cells),
    ]
