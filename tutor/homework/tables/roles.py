"""What each column is for: the target, a predictor, a count of cases, or only the rows' names."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.engine.content.texts import setting
from tutor.homework.tables import names
from tutor.homework.tables.categories import MAX_CATEGORIES
from tutor.homework.tables.counts import (
    check_beside_counts,
    check_for_class_counts,
    check_for_counts,
)
from tutor.homework.tables.doubts import Choice, Doubt, InDoubt, OptionError, TableError
from tutor.homework.tables.fields import Field
from tutor.homework.tables.grids import Grid
from tutor.homework.tables.names import place_of, places_of
from tutor.homework.tables.options import TableOptions

_FEWEST_TO_BE_NAMES = 4  # In fewer rows than this, categories all differ by chance.
_HANDOUT_ROWS, _HANDOUT_COLUMNS = 30, 8  # Past both, a table wasn't laid out for this exercise.


class Roles(NamedTuple):
    target: Field | None  # None where each class has a column of counts.
    predictors: list[Field]
    counts: list[Field]
    ids: list[Field]
    unwanted: list[Field]  # Left out by an option.


def roles_of(grid: Grid, options: TableOptions) -> Roles:
    fields, headings = grid.fields, [field.name for field in grid.fields]
    used, ignored, kept, counts = (
        [fields[place] for place in sorted(places_of(wanted, headings))]
        for wanted in (
            options.use,
            options.ignore,
            (*options.keep, *options.use),
            filter(None, [options.counts]),
        )
    )
    target = None if options.target is None else fields[place_of(options.target, headings)]
    if target and target in (*counts, *ignored):
        raise OptionError(f"“{target.name}” is the target; name another with " + setting("target"))
    if len(counts) > 1 and (target or options.log_target):
        option = setting("target" if target else "log_target")
        raise OptionError("several columns of counts are the classes, so leave out " + option)
    if not (others := [field for field in fields if field not in counts]):
        raise TableError("no column is left to split on")
    unsettled = [field for field in others if field not in (target, *ignored, *kept)]
    if counts:
        check_beside_counts(counts, [] if used else unsettled)
    else:
        check_for_class_counts(others, unsettled, options)
        check_for_counts([x for x in others if not _has_an_ids_name(x, grid)], unsettled, options)
    if not target and len(counts) < 2:
        target = _usual_target(others, grid, used, ignored)
    others = [field for field in others if field is not target]
    unwanted = [field for field in others if field in ignored or (used and field not in used)]
    others = [field for field in others if field not in unwanted]
    ids = _ids_among(others, kept, grid, is_counted=bool(counts))
    return Roles(target, [field for field in others if field not in ids], counts, ids, unwanted)


def _ids_among(fields: list[Field], kept: list[Field], grid: Grid, is_counted: bool) -> list[Field]:
    """In a table of counts, a value that has only one row still has many cases."""
    if not fields:
        raise TableError("no column is left to split on")
    ids = [x for x in fields if x not in kept and _is_id(x, grid, is_alone=len(fields) == 1)]
    ids = [field for field in ids if not is_counted or _has_an_ids_name(field, grid)]
    if ids == fields:
        cause = f"“{ids[-1].name}” differs in every row, as an id does, and nothing else is left."
        raise InDoubt(Doubt(cause, [Choice("Split on it", TableOptions(keep=(ids[-1].option,)))]))
    return ids


def _has_an_ids_name(field: Field, grid: Grid) -> bool:
    is_named = names.ID.fullmatch(field.name) or (field.place == 0 and grid.has_index)
    return bool(is_named) and len(field.times) == len(field.cells)


def _is_id(field: Field, grid: Grid, is_alone: bool = False) -> bool:
    """A column that differs in every row, and is words, or has an id's name, or counts the rows."""
    name, size = field.name, len(field.cells)
    if len(field.times) < size or len({word.casefold() for word in field.words}) < len(field.words):
        return False
    if _has_an_ids_name(field, grid):
        return not (is_alone and field.dates)
    if not field.holds_numbers:
        return size >= _FEWEST_TO_BE_NAMES and not field.dates
    if field.place > 0 or is_alone or names.MEASURE.fullmatch(name) or names.PLURAL.fullmatch(name):
        return False
    counting = ([str(n) for n in range(start, start + size)] for start in (0, 1))
    return list(map(str, field.cells)) in counting


def _usual_target(
    fields: Sequence[Field], grid: Grid, used: list[Field], ignored: list[Field]
) -> Field:
    """The last column, unless there is a reason to doubt it."""
    *others, last = fields
    spoken_for = [*ignored, *(field for field in used if field is not last or len(used) == 1)]
    possible = [x for x in fields if x not in spoken_for and _can_be_predicted(x, grid)]
    copied = next((other for other in others if _recodes(last, other)), None)
    if last in (*used, *ignored):
        cause = f"The last column, “{last.name}”, is given another use"
    elif _is_id(last, grid):
        cause = f"The last column, “{last.name}”, differs in every row, as an id does"
    elif last not in possible and len(possible) > 1:
        cause = f"The last column, “{last.name}”, has too few values or too many to be the target"
    elif copied:
        cause = f"The last column, “{last.name}”, merely recodes “{copied.name}”"
    elif len(last.cells) > _HANDOUT_ROWS and len(grid.fields) > _HANDOUT_COLUMNS:
        cause = f"In a table of {len(grid.fields)} columns, the last may not be the target"
    else:
        return last
    twins: dict[Field | None, Field] = {last: copied, copied: last} if copied else {}
    named = [x for name in names.TARGETS for x in possible if name.fullmatch(x.name)]
    likely = [*named, *(possible if copied else reversed(possible))][:1]
    choices = []
    for field in dict.fromkeys([*likely, *possible]):
        twin = twins.get(field) if len(fields) > 2 else None  # It would give the answer away.
        options = TableOptions(target=field.option, ignore=(twin.option,) if twin else ())
        choices.append(Choice(field.name, options))
    if copied and last in possible and len(fields) > 2:
        choices.append(Choice(f"{last.name}, from {copied.name}", TableOptions(target=last.option)))
    raise InDoubt(Doubt(f"{cause}. Which column is to be predicted?", choices))


def _can_be_predicted(field: Field, grid: Grid) -> bool:
    has_classes = len(field.times) <= MAX_CATEGORIES
    is_varied = len(field.times) - len(field.gaps) > 1 and not field.is_mostly_empty
    return is_varied and (has_classes or field.holds_numbers) and not _is_id(field, grid)


def _recodes(last: Field, other: Field) -> bool:
    """Whether their values pair off, and not by chance: as STORE's and StoreID's do."""
    values, rows = len(other.times), len(last.cells)
    if 2 * values > rows or values != len(last.times):
        return False
    shorter, longer = sorted((last.name.casefold(), other.name.casefold()), key=len)
    are_namesakes = len(shorter) > 2 and shorter in longer
    is_coded = any(names.CODE.fullmatch(field.name) for field in (last, other))
    is_past_chance = values > 2 and rows > _HANDOUT_ROWS
    pair_off = len(set(zip(other.cells, last.cells, strict=True))) == values
    return pair_off and (are_namesakes or is_coded or is_past_chance)
