"""Telling a table of counts, and which of its columns hold them."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import prod

from tutor.tables import names
from tutor.tables.doubts import Choice, Doubt, InDoubt, quoted
from tutor.tables.fields import Field
from tutor.tables.options import TableOptions

_WHOLE = re.compile(r"\d+(?:[,. ]\d{3})*(?:\.0+)?")
_NEARLY_ALL = 3 / 4  # Of the combinations of the other columns' values.


def check_for_class_counts(
    fields: Sequence[Field], unsettled: Sequence[Field], options: TableOptions
) -> None:
    """Raises InDoubt if two columns seem to count a class each, as Yes and No do."""
    if options.target:
        return
    for pair in pairwise(unsettled):
        if not names.are_two_classes(pair[0].name, pair[1].name) or not all(map(_are_whole, pair)):
            continue
        words = [field for field in fields if not field.holds_numbers]
        are_last = pair[0].place > 0 and all(field.place < pair[0].place for field in words)
        if are_last or (words and _differ(words)):
            last = unsettled[-1]
            predicting = Choice(f"Predict “{last.name}”", TableOptions(target=last.option))
            cause = f"{quoted(field.name for field in pair)} look like counts of cases."
            raise InDoubt(Doubt(cause, [_counting("They count each class", pair), predicting]))


def check_beside_counts(
    fields: Sequence[Field], counts: Sequence[Field], unsettled: Sequence[Field]
) -> None:
    """Raises InDoubt if a column seems to be worked out from the counts, or to be more of them."""
    for field in unsettled:
        choices = [
            Choice("Leave it out", TableOptions(ignore=(field.option,))),
            Choice("Split on it", TableOptions(keep=(field.option,))),
        ]
        if field.holds_numbers and (names.TOTAL.fullmatch(field.name) or _is_a_share(field)):
            raise InDoubt(Doubt(f"“{field.name}” may be worked out from the counts.", choices))
        if len(counts) > 1 and _could_count_a_class(field, fields, counts):
            with_it = [x for x in fields if x is field or x in counts]
            choices.insert(0, _counting("It counts a class", with_it))
            raise InDoubt(Doubt(f"“{field.name}” may count a class too.", choices))


def _could_count_a_class(field: Field, fields: Sequence[Field], counts: Sequence[Field]) -> bool:
    """Whether it stands next to the counts, and isn't needed to tell the rows apart."""
    is_next = any(abs(field.place - other.place) == 1 for other in counts)
    before = [other for other in fields[: field.place] if other not in counts]
    is_after = field.place > counts[0].place
    is_spare = bool(before) and (is_after or (_differ(before) and not _is_a_measure(field)))
    return is_next and is_spare and _are_whole(field)


def _counting(words: str, fields: Sequence[Field]) -> Choice:
    """A name with a comma in it can't stand in a list, so its number does."""
    listed = (str(field.place + 1) if "," in field.name else field.option for field in fields)
    return Choice(words, TableOptions(counts=",".join(listed)))


def check_for_counts(
    fields: Sequence[Field], unsettled: Sequence[Field], options: TableOptions
) -> None:
    """Raises InDoubt if a column seems to count cases. `fields` are all the columns but ids."""
    fields = [field for field in fields if not _is_a_share(field)]
    for field in fields:
        others, is_last = [x for x in fields if x is not field], field is fields[-1]
        if field not in unsettled or not _looks_like_counts(field, others, is_last, options):
            continue
        choices = []
        if options.use:
            choices.append(Choice("Leave it out", TableOptions(ignore=(field.option,))))
        elif options.target or not is_last:
            choices.append(Choice("Split on it", TableOptions(keep=(field.option,))))
        if not options.target:
            choices.append(Choice("Predict it", TableOptions(target=field.option)))
        if len(others) > 1:
            place = 0 if _is_likely(field, others, is_last, options) else len(choices)
            choices.insert(place, _counting("Each row stands for that many cases", [field]))
        raise InDoubt(Doubt(f"“{field.name}” looks like a count of cases.", choices))


def _is_a_measure(field: Field) -> bool:
    return bool(names.MEASURE.fullmatch(field.name))


def _is_a_share(field: Field) -> bool:
    return field.holds_numbers and bool(names.SHARE.fullmatch(field.name))


def _are_whole(field: Field) -> bool:
    """Whether its numbers are. Any other cell is a doubt of its own."""
    numbers = (str(x) for x in field.times if x in field.forms or not isinstance(x, str))
    return field.holds_numbers and all(map(_WHOLE.fullmatch, numbers))


def _looks_like_counts(
    field: Field, others: Sequence[Field], is_last: bool, options: TableOptions
) -> bool:
    """The less that its name says, the more the table has to have the shape of one of counts."""
    name, values = field.name, set(map(str, field.times))
    if names.COUNT.fullmatch(name):
        return (is_last or len(others) > 1) and _are_whole(field)
    if len(others) < 2 or values <= {"0", "1"}:
        return False
    is_full = len(field.cells) >= _NEARLY_ALL * prod(len(other.times) for other in others)
    if names.CASES.fullmatch(name):
        is_suggested = is_last or _are_kinds(others)
    elif names.NUMBER_OF.fullmatch(name):
        is_suggested = is_last or is_full
    else:
        are_codes = values <= {"0", "1", "2"}
        is_a_target = are_codes or _is_a_measure(field) or names.TARGETS[0].fullmatch(name)
        follows_a_class = bool(options.target) or _is_a_class(others[-1])
        is_suggested = is_last and is_full and follows_a_class and not is_a_target
    return is_suggested and _are_whole(field) and _differ(others)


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
