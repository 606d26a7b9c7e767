"""Telling a table of counts, and which of its columns hold them."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import prod

from tutor.homework.tables import names
from tutor.homework.tables.doubts import Choice, Doubt, InDoubt, quoted
from tutor.homework.tables.fields import Field
from tutor.homework.tables.options import TableOptions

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
        others = [field for field in fields if field not in pair]
        ends_with_a_class = not fields[-1].holds_numbers and not _differ(others)
        if others and not ends_with_a_class and not all(map(_is_a_flag, pair)):
            last = unsettled[-1]
            predicting = Choice(f"Predict “{last.name}”", TableOptions(target=last.option))
            cause = f"{quoted(field.name for field in pair)} look like counts of cases."
            raise InDoubt(Doubt(cause, [_counting("They count each class", pair), predicting]))


def check_beside_counts(counts: Sequence[Field], unsettled: Sequence[Field]) -> None:
    """Raises InDoubt if a column seems to be worked out from the counts, or to be more of them."""
    for field in (field for field in unsettled if field.holds_numbers):
        leaving = Choice("Leave it out", TableOptions(ignore=(field.option,)))
        splitting = Choice("Split on it", TableOptions(keep=(field.option,)))
        is_after = field.place > counts[0].place
        is_a_total = names.TOTAL.fullmatch(field.name) or _is_named_a_count(field)
        if is_a_total or (is_after and _is_a_share(field)):
            cause = f"“{field.name}” may be worked out from the counts."
            raise InDoubt(Doubt(cause, [leaving, splitting]))
        is_next = any(abs(field.place - other.place) == 1 for other in counts)
        if len(counts) < 2 or not is_next or not _are_whole(field):
            continue
        is_a_class = names.is_another_class(field.name, counts[0].name)
        if is_a_class or (is_after and not _is_a_measure(field)):
            adding = _counting("It counts a class", sorted([*counts, field], key=lambda x: x.place))
            choices = [adding, splitting] if is_a_class else [splitting, adding]
            raise InDoubt(Doubt(f"“{field.name}” may count a class too.", [*choices, leaving]))


def _counting(words: str, fields: Sequence[Field]) -> Choice:
    """A name with a comma in it can't stand in a list, so its number does."""
    listed = (str(field.place + 1) if "," in field.name else field.option for field in fields)
    return Choice(words, TableOptions(counts=",".join(listed)))


def check_for_counts(
    fields: Sequence[Field], unsettled: Sequence[Field], options: TableOptions
) -> None:
    """Raises InDoubt if a column seems to count cases. `fields` are all the columns but ids."""
    for field in fields:
        others = [x for x in fields if x is not field and not _may_be_its_share(x, field)]
        is_last = all(other.place < field.place for other in others)
        if field not in unsettled or not _looks_like_counts(field, others, is_last, options):
            continue
        choices = []
        if options.use:
            choices.append(Choice("Leave it out", TableOptions(ignore=(field.option,))))
        elif options.target or field is not fields[-1]:
            choices.append(Choice("Split on it", TableOptions(keep=(field.option,))))
        if not options.target:
            choices.append(Choice("Predict it", TableOptions(target=field.option)))
        if len(others) > 1:
            place = 0 if _is_likely(field, others, is_last, options) else len(choices)
            choices.insert(place, _counting("Each row stands for that many cases", [field]))
        raise InDoubt(Doubt(f"“{field.name}” looks like a count of cases.", choices))


def _is_a_measure(field: Field) -> bool:
    return bool(names.MEASURE.fullmatch(field.name))


def _is_a_flag(field: Field) -> bool:
    return set(map(str, field.times)) <= {"0", "1"}


def _is_named_a_count(field: Field) -> bool:
    return bool(names.COUNT.fullmatch(field.name) or names.CASES.fullmatch(field.name))


def _may_be_its_share(field: Field, count: Field) -> bool:
    """As `prop` is, after `n`."""
    return field.place > count.place and _is_a_share(field) and _is_named_a_count(count)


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
    name = field.name
    if names.COUNT.fullmatch(name):
        return (is_last or len(others) > 1) and _are_whole(field)
    if len(others) < 2 or _is_a_flag(field):
        return False
    is_full = len(field.cells) >= _NEARLY_ALL * prod(len(other.times) for other in others)
    if names.CASES.fullmatch(name):
        is_suggested = is_last or _are_kinds(others)
    elif names.NUMBER_OF.fullmatch(name):
        is_suggested = is_last or is_full
    else:
        are_codes = set(map(str, field.times)) <= {"0", "1", "2"}
        is_a_target = are_codes or _is_a_measure(field) or names.TARGETS[0].fullmatch(name)
        follows_a_class = bool(options.target) or _is_a_class(others[-1])
        is_suggested = is_last and is_full and follows_a_class and not is_a_target
    return is_suggested and _are_whole(field) and _differ(others)


def _is_likely(field: Field, others: Sequence[Field], is_last: bool, options: TableOptions) -> bool:
    """Whether that is likelier than its being a predictor or the target."""
    if _is_named_a_count(field):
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
