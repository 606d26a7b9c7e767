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
_LIKE_A_COUNT = re.compile(r"(?i)n|#|cases|instances|number|.*[ _.](?:count|freq|cases|instances)")
_NUMBER_OF = re.compile(r"(?i)total|(?:n|num|number|no\.?|#)[ _.].*")
_CLASS_PAIRS = re.compile(
    r"(?i)yes,no|no,yes|true,false|false,true|\+,[-−–]|[-−–],\+|pos\w*,neg\w*|neg\w*,pos\w*"
    r"|(class ?|c)[01a],\1[12b]"
)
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
    names = ",".join(field.option for field in pair)
    if whole[-2:] == pair and _CLASS_PAIRS.fullmatch(names) and not options.target:
        counting = Choice("They count each class's cases", TableOptions(counts=names))
        predicting = Choice(f"Predict “{pair[1].name}”", TableOptions(target=pair[1].option))
        cause = f"{quoted(field.name for field in pair)} look like counts of cases."
        raise InDoubt(Doubt(cause, [counting, predicting]))
    for field in whole:
        is_last = field is fields[-1]
        is_likely = _is_likely(field, fields, has_target=bool(options.target))
        if not (is_likely or _COUNT_NAME.fullmatch(field.name)):
            continue
        choices = []
        if options.use:
            choices.append(Choice("Leave it out", TableOptions(ignore=(field.option,))))
        elif options.target or not is_last:
            choices.append(Choice("Split on it", TableOptions(keep=(field.option,))))
        if not options.target:
            choices.append(Choice("Predict it", TableOptions(target=field.option)))
        counting = Choice("Each row stands for that many cases", TableOptions(counts=field.option))
        choices.insert(0 if is_likely else len(choices), counting)
        raise InDoubt(Doubt(f"“{field.name}” looks like a count of cases.", choices))


def _are_whole(field: Field) -> bool:
    cells = (str(cell) for cell in field.times if cell not in field.gaps)
    return field.holds_numbers and all(map(_WHOLE.fullmatch, cells))


def _is_likely(field: Field, fields: Sequence[Field], has_target: bool) -> bool:
    """In a table of counts, the other columns give each kind of case once.

    The less that the name says, the more of the possible kinds have to be there.
    """
    others, rows = [other for other in fields if other is not field], len(field.cells)
    if any(x.holds_numbers and 3 * len(x.times) > 2 * rows for x in others):
        return False
    share = rows / prod(len(other.times) for other in others)
    is_last, name = field is fields[-1], field.name
    if _COUNT_NAME.fullmatch(name) or _LIKE_A_COUNT.fullmatch(name):
        is_full_enough = is_last or share >= 0.5 or bool(_COUNT_NAME.fullmatch(name))
    elif _NUMBER_OF.fullmatch(name):
        is_full_enough = is_last or share == 1
    else:
        is_a_last_plural = is_last and name.endswith("s")
        is_a_predictor = (has_target or not is_last) and rows >= _FEWEST_CROSSED
        may_be = (is_a_last_plural or is_a_predictor) and not MEASURE_NAME.fullmatch(name)
        is_full_enough = may_be and share == 1
    return is_full_enough and len(set(zip(*(x.cells for x in others), strict=True))) == rows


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
