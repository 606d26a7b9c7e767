"""Where a table starts and ends: telling its header and data from titles, totals and notes.

`kept` holds the numbers of the rows that a user has said are none of those.
"""

import re
from collections import Counter
from collections.abc import Container, Sequence
from decimal import Decimal
from itertools import pairwise

from tutor.homework.tables import names
from tutor.homework.tables.doubts import (
    Doubt,
    InDoubt,
    TableError,
    keeping,
    quoted,
    rows_named,
    skipping,
)
from tutor.homework.tables.fields import is_missing, is_number
from tutor.homework.tables.numerals import number_in
from tutor.homework.tables.options import Mark
from tutor.homework.tables.sheets import Cell, SheetRow, numbers_of

_SAMPLE = 200  # Rows that show where a table starts.
_MOST_FOOTERS = 5
_TOTAL = re.compile(r"(?i)(?:(?:grand )?totals?|sum|(?P<mean>mean|average)|(?P<all>all)):?")
_NOTE = re.compile(r"(?i)(?:source|notes?):")
_CAPTION = re.compile(  # As the first cell: Exercise 3, or Name:
    r"(?i)(?:exercise|homework|table|problem|assignment|chapter|worksheet) ?#?\d.*|name:|title:"
)


def end_of_title(lines: Sequence[SheetRow], kept: Container[int]) -> int:
    """A title doesn't fit the table's columns. A header may leave only its first blank."""
    sample = [line for line in reversed(lines[:_SAMPLE]) if line.filled > 1]
    if not sample:
        raise TableError("I find only one column; part them with commas, semicolons or tabs")
    usual_filled = Counter(line.filled for line in sample).most_common(1)[0][0]
    usual_reach = Counter(line.reach for line in sample).most_common(1)[0][0]
    for start, (line, below) in enumerate(pairwise(lines)):
        is_filled = line.filled >= max(2, usual_filled - 1)
        fits = usual_reach <= line.reach <= max(usual_reach, len(below.cells))
        if line.number in kept or (is_filled and fits):
            return start
        is_mostly_filled = is_filled or line.filled > max(2, usual_filled // 2)
        if is_mostly_filled and looks_like_data(lines[start + 1 : start + _SAMPLE]):
            return start
    return 0


def looks_like_data(lines: Sequence[SheetRow]) -> bool:
    """Whether the first line does. Its last cell, or half of all, must fit what is below."""
    others = [line for line in lines[:_SAMPLE] if line.cells != lines[0].cells]
    if has_a_word_above_numbers([lines[0], *others]):
        return False
    columns = [column for column in _columns([lines[0], *others]) if column[0] != ""]
    fits = [top in below or _are_numbers(below) for top, *below in columns]
    return columns[-1][0] in columns[-1][1:] or 2 * sum(fits) >= len(fits)


def opens_with_a_title(table: Sequence[SheetRow], kept: Container[int], is_spaced: bool) -> bool:
    """Whether the first row is a title, though it is as wide as the table.

    The sign of that is a second row of words that occur nowhere below. But those may be more
    header, or only rare values.
    """
    first, *others = table[:_SAMPLE]
    if not stands_apart(others, kept):
        return False
    extra = others[: 2 if stands_apart(others[1:], kept) and _is_odd(others[1:]) else 1]
    are_names = len(extra) == 1 and len(set(extra[0].cells) - {""}) == len(first.cells)
    is_a_caption = _CAPTION.fullmatch(str(first.cells[0])) or "" in first.cells[1:]
    if are_names and is_a_caption and first.number not in kept:
        return True
    is_set_apart, names_a_target = others[0].number > first.number + 1, _is_names(extra[0])
    is_a_title = are_names and (is_spaced or is_set_apart or _is_prose(first) or names_a_target)
    is_header = is_a_title or names_a_target or len(extra) > 1 or _is_odd(others)
    could_be_a_title = " " in "".join(map(str, first.cells)) and not _is_names(first)
    if are_names and not is_header and not could_be_a_title:
        return False
    rows = numbers_of(extra)
    choices = [skipping(rows), keeping(rows)] if is_header else [keeping(rows), skipping(rows)]
    if are_names:
        choices.insert(0 if is_a_title else 1, skipping([first.number]))
    cause = (
        f"Row {first.number} has {quoted(cell for cell in first.cells if cell)}, but there may be "
        f"more header in {rows_named(rows)}: {quoted(x for y in extra for x in y.cells if x)}."
    )
    raise InDoubt(Doubt(cause, choices))


def stands_apart(lines: Sequence[SheetRow], kept: Container[int]) -> bool:
    """Whether the first line is words found nowhere below, where a class would be found again."""
    if len(lines) < 4 or lines[0].number in kept:
        return False
    columns = _columns(lines[:_SAMPLE])
    are_new = all(
        top == "" or not (is_missing(top) or is_number(top) or top in below)
        for top, *below in columns
    )
    _, *classes = columns[-1]
    return are_new and (_are_numbers(classes) or len(set(classes)) < len(classes) - 1)


def _is_odd(lines: Sequence[SheetRow]) -> bool:
    """Whether the first line would make a poor row of data."""
    cells = lines[0].cells
    return "" in cells or len(set(cells)) == 1 or has_a_word_above_numbers(lines)


def _is_names(line: SheetRow) -> bool:
    """Whether it ends with a word such as Class, which names a target and is never a class."""
    return bool(names.TARGETS[0].fullmatch(str(line.cells[-1])))


def _is_prose(line: SheetRow) -> bool:
    """A title with one comma is common, but a wider row with spaces in it is names."""
    sign = r"[ :]|^\d" if len(line.cells) == 2 else r":$|^\d|\w [Dd]ata(?:set)?$"
    return any(re.search(sign, str(cell)) for cell in line.cells)


def _columns(lines: Sequence[SheetRow]) -> list[list[Cell]]:
    """What stands under each cell of the first line, from that cell down, in lower case."""
    rows = [[x.casefold() if isinstance(x, str) else x for x in line.cells] for line in lines]
    return [[row[i] for row in rows if i < len(row)] for i in range(len(rows[0]))]


def _are_numbers(cells: Sequence[Cell]) -> bool:
    present = [cell for cell in cells if not is_missing(cell)]
    return bool(present) and all(map(is_number, present))


def has_a_word_above_numbers(lines: Sequence[SheetRow]) -> bool:
    columns = _columns(lines)
    return any(not (is_missing(x) or is_number(x)) and _are_numbers(rest) for x, *rest in columns)


def start_of_footer(table: Sequence[SheetRow], kept: Container[int]) -> int:
    end, earliest = len(table), max(2, len(table) - _MOST_FOOTERS)
    while end > earliest and table[end - 1].number not in kept and _is_a_footer(table[:end]):
        end -= 1
    return end


def _is_a_footer(table: Sequence[SheetRow]) -> bool:
    """Whether the last row is a note or a total. `All` or `Average` may be a category too."""
    header, *above, last = table
    first, *others = [cell for cell in last.cells if cell != ""]
    if _NOTE.match(str(first)):
        return True
    label = _TOTAL.fullmatch(str(first))
    is_new = not any(first in line.cells for line in above)
    if label and is_new and all(map(is_number, others)) and (others or last.cells[0]):
        error = min(_error(last, above, bool(label["mean"]), mark) for mark in Mark)
        if not label["all"] and (last.filled < header.filled or error == 0):
            return True
        if (label["mean"] and error > 1) or (label["all"] and error > 0):
            return False
        cause = f"opens with “{first}”, " + (
            "but the rows above don't give its numbers exactly" if error else "and may be a total"
        )
    elif last.number - above[-1].number > 1 and stands_apart([last, *above], ()):
        cause = "stands apart, and its words occur nowhere above"
    else:
        return False
    choices = [skipping([last.number]), keeping([last.number])]
    raise InDoubt(Doubt(f"Row {last.number} {cause}.", choices))


def _error(last: SheetRow, above: Sequence[SheetRow], is_mean: bool, mark: Mark) -> Decimal:
    """The most that a number is from its column's sum or mean, in units of its last place.

    Rounding to decimals is no error. Rounding to a whole number is, as that agrees by chance.
    """
    errors = [Decimal(0)]
    for column in _columns([last, *above]):
        shown, *values = (number_in(x, mark) if isinstance(x, str) else x for x in column)
        if shown is not None and (terms := [value for value in values if value is not None]):
            true = sum(terms, Decimal(0)) / (len(terms) if is_mean else 1)
            unit = max(Decimal(1).scaleb(int(shown.as_tuple().exponent)), abs(true) / 10**12)
            error = abs(true - shown) / unit
            if unit >= 1 or 2 * error > 1:
                errors.append(error)
    return max(errors)
