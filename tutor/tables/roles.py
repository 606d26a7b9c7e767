"""What each column is for: the target, a predictor, a count of cases, or only the rows' names."""

import re
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from tutor.tables.categories import MAX_CATEGORIES
from tutor.tables.doubts import Choice, Doubt, InDoubt
from tutor.tables.faults import OptionError, TableError
from tutor.tables.fields import Field
from tutor.tables.grids import Grid
from tutor.tables.options import TableOptions, place_of, places_of

_FEWEST_TO_BE_NAMES = 4  # In fewer rows than this, categories all differ by chance.
_HANDOUT_ROWS, _HANDOUT_COLUMNS = 30, 8  # Past both, a table wasn't laid out for this exercise.
_ID_NAME = re.compile(  # Tid, Customer ID, customerId, Day, No. or #
    r"(?i)(?:.*[ _.-])?(?:id|no\.?|nr\.?|#)|(?-i:.*[a-z](?:Id|ID))|[trs]id|day|date|num|index|idx"
    r"|row(?:[ _.]?names?)?|obs|observation|case|record|example|instance|sample|unnamed: 0"
)
# x1, Hours or Age: a quantity, which may well run 1, 2, 3.
_QUANTITY = re.compile(
    r"(?i)[^\W\d]_?\d?|.*(?:s|age|time|year|size|dose|level|experience|score)\b.*"
)
_COUNT_NAME = re.compile(r"(?i)counts?|freq(?:uency|s|\.)?")
_MAYBE_A_COUNT_NAME = re.compile(
    r"(?i)n|#|cases|number|total|weight|(?:n|num|number|no\.?|#)[ _.].*|.*[ _.](?:count|freq)"
)
_WHOLE = re.compile(r"\d+(?:[,. ]\d{3})*(?:\.0+)?")
_CODE_NAME = re.compile(r"(?i).*(?:code|[ _.]id)|(?-i:.*[a-z]I[dD])")
# The likelier kind of name first: what a target is called, then what is often predicted.
_TARGET_NAMES = (
    re.compile(r"(?i)(?:class|target|label|outcome|response|result)(?:[ _:.].*)?"),
    re.compile(r"(?i)y|survived|default|churn|fraud|bought|sales|salary|wage|(?:sale ?)?price"),
)


class Roles(NamedTuple):
    target: Field
    predictors: list[Field]
    counts: Field | None
    ids: list[Field]
    unwanted: list[Field]  # Left out by an option.


def roles_of(grid: Grid, options: TableOptions) -> Roles:
    fields, names = grid.fields, [field.name for field in grid.fields]
    used, ignored, kept = (
        [fields[place] for place in places_of(wanted, names)]
        for wanted in (options.use, options.ignore, (*options.keep, *options.use))
    )
    counts, target = (
        None if name is None else fields[place_of(name, names)]
        for name in (options.counts, options.target)
    )
    if target and (target is counts or target in ignored):
        raise OptionError(f"“{target.name}” is the target; name another with --target")
    others = [field for field in fields if field is not counts]
    if not counts:
        unsettled = [x for x in others if x is not target and x not in (*ignored, *kept)]
        _check_for_counts(unsettled, fields, target, may_split=not used)
    target = target or _usual_target(others, grid, [*used, *ignored])
    unwanted = [x for x in others if x is not target and (x in ignored or (used and x not in used))]
    if not (others := [field for field in others if field is not target and field not in unwanted]):
        raise TableError("no column is left to split on")
    ids = [x for x in others if x not in kept and _is_id(x, grid, is_alone=len(others) == 1)]
    if ids == others:
        cause = f"“{ids[-1].name}” differs in every row, as an id does, and nothing else is left."
        raise InDoubt(Doubt(cause, [_as_a_predictor(ids[-1])]))
    return Roles(target, [field for field in others if field not in ids], counts, ids, unwanted)


def _as_a_predictor(field: Field) -> Choice:
    return Choice("Split on it, as on any other", TableOptions(keep=(field.option,)))


def _is_id(field: Field, grid: Grid, is_alone: bool = False) -> bool:
    """A column that differs in every row, and is words, or has an id's name, or counts the rows."""
    name, size = field.name, len(field.cells)
    if len(field.times) < size or len({word.casefold() for word in field.words}) < len(field.words):
        return False
    if _ID_NAME.fullmatch(name) or (field.place == 0 and grid.has_index):
        return not (is_alone and field.dates)
    if not field.holds_numbers:
        return size >= _FEWEST_TO_BE_NAMES and not field.dates
    if field.place > 0 or is_alone or _QUANTITY.fullmatch(name):
        return False
    counting = ([str(n) for n in range(start, start + size)] for start in (0, 1))
    return list(map(str, field.cells)) in counting


def _check_for_counts(
    unsettled: list[Field], fields: list[Field], target: Field | None, may_split: bool
) -> None:
    for field in unsettled if len(fields) > 2 else ():
        is_last = field is fields[-1]
        has_the_name = _COUNT_NAME.fullmatch(field.name)
        may_have = _MAYBE_A_COUNT_NAME.fullmatch(field.name)
        if not (has_the_name or may_have or (target and is_last)) or not _are_whole(field):
            continue
        share = _share_of_kinds([other for other in fields if other is not field])
        if has_the_name or (may_have and share >= 0.5) or (share == 1 and len(fields) > 3):
            name = field.option
            choices = [] if target else [Choice("Predict it", TableOptions(target=name))]
            if target or not is_last:
                leaving = Choice("Leave it out", TableOptions(ignore=(name,)))
                choices.insert(0, _as_a_predictor(field) if may_split else leaving)
            counting = Choice("Each row stands for that many cases", TableOptions(counts=name))
            choices.insert(0 if share or is_last else len(choices), counting)
            raise InDoubt(Doubt(f"“{field.name}” looks like a count of cases.", choices))


def _share_of_kinds(fields: Sequence[Field]) -> float:
    """The share of all their values' combinations that have a row, or 0 if any has two."""
    kinds = len(set(zip(*(field.cells for field in fields), strict=True)))
    return (
        kinds / prod(len(field.times) for field in fields) if kinds == len(fields[0].cells) else 0
    )


def _are_whole(field: Field) -> bool:
    cells = map(str, field.times.keys() - field.gaps)
    return field.holds_numbers and all(map(_WHOLE.fullmatch, cells))


def _usual_target(fields: Sequence[Field], grid: Grid, spoken_for: Sequence[Field]) -> Field:
    """The last column, unless there is a reason to doubt it."""
    *others, last = fields
    possible = [x for x in fields if x not in spoken_for and _can_be_predicted(x, grid)]
    copied = next((other for other in others if _recodes(last, other)), None)
    if last in spoken_for:
        cause = f"The last column, “{last.name}”, is given another use"
    elif _is_id(last, grid):
        cause = f"The last column, “{last.name}”, differs in every row, as an id does"
    elif copied:
        cause = f"The last column, “{last.name}”, merely recodes “{copied.name}”"
        possible.sort(key=lambda field: field in (last, copied))
    elif len(last.cells) > _HANDOUT_ROWS and len(grid.fields) > _HANDOUT_COLUMNS:
        cause = f"In a table of {len(grid.fields)} columns, the last may not be the target"
        possible.sort(key=lambda field: field is not last)
    elif len(last.times) > MAX_CATEGORIES and last not in possible:
        cause = f"The last column, “{last.name}”, has too many values to be classes"
    else:
        return last
    named = (x for name in _TARGET_NAMES for x in possible if name.fullmatch(x.name))
    likely = [*named, *possible][:1]
    ordered = dict.fromkeys([*likely, *(field for field in fields if field in possible)])
    choices = [Choice(field.name, TableOptions(target=field.option)) for field in ordered]
    raise InDoubt(Doubt(f"{cause}. Which column is to be predicted?", choices))


def _can_be_predicted(field: Field, grid: Grid) -> bool:
    has_classes = len(field.times) <= MAX_CATEGORIES
    is_varied = len(field.times) - len(field.gaps) > 1
    return is_varied and (has_classes or field.holds_numbers) and not _is_id(field, grid)


def _recodes(last: Field, other: Field) -> bool:
    """Whether `other` fixes `last`, and is no mere good predictor: as StoreID fixes STORE."""
    values, rows = len(other.times), len(last.cells)
    if 2 * values > rows or len(set(zip(other.cells, last.cells, strict=True))) > values:
        return False
    names = sorted((last.name.casefold(), other.name.casefold()), key=len)
    are_namesakes = len(names[0]) > 2 and names[0] in names[1]
    is_one_for_one = values == len(last.times)
    is_coded = any(_CODE_NAME.fullmatch(field.name) for field in (last, other))
    is_past_chance = values > 2 and rows > _HANDOUT_ROWS
    return are_namesakes or (is_one_for_one and (is_coded or is_past_chance))
