"""Where a table starts and ends: telling its header and data from titles, totals and notes.

`kept` holds the numbers of the rows that a user has said are none of those.
"""

import re
from collections import Counter
from collections.abc import Container, Sequence
from decimal import Decimal
from itertools import pairwise

from tutor.tables.doubts import Doubt, InDoubt, keeping, quoted, rows_named, skipping
from tutor.tables.faults import TableError
from tutor.tables.fields import is_missing, is_number
from tutor.tables.numerals import Mark, number_in
from tutor.tables.sheets import Cell, Line, numbers_of

_SAMPLE = 200  # Rows that show where a table starts.
_MOST_FOOTERS = 5
_TOTAL = re.compile(r"(?i)(?:(?:grand )?totals?|sum|(mean|average)):?")
_NOTE = re.compile(r"(?i)(?:source|notes?):")
_CAPTION = re.compile(  # Exercise 3, Name: or Claims in 2024
    r"(?i)(?:exercise|homework|table|problem|assignment|chapter|worksheet) ?#?\d|.*:$|.*\b\d{4}$"
)


def has_row_names(lines: Sequence[Line]) -> bool:
    """Whether the header is one cell short of rows that each begin with their own name."""
    header, *body = lines
    is_short = {len(line.cells) for line in body} == {len(header.cells) + 1}
    are_named = len({line.cells[0] for line in body}) == len(body)
    return is_short and are_named and header.reach > 1 and looks_like_data(body)


def end_of_title(lines: Sequence[Line], kept: Container[int]) -> int:
    """A title doesn't fit the table's columns. A header may leave only its first blank."""
    sample = [line for line in reversed(lines[:_SAMPLE]) if line.filled > 1]
    if not sample:
        raise TableError("I find only one column; part them with commas, semicolons or tabs")
    usual_filled = Counter(line.filled for line in sample).most_common(1)[0][0]
    usual_reach = Counter(line.reach for line in sample).most_common(1)[0][0]
    for start, (line, below) in enumerate(pairwise(lines)):
        is_wide = line.filled >= max(2, usual_filled - 1) and line.reach >= usual_reach
        if line.number in kept or (is_wide and line.reach <= max(usual_reach, len(below.cells))):
            return start
        is_mostly_filled = is_wide or line.filled > max(2, usual_filled // 2)
        if is_mostly_filled and looks_like_data(lines[start + 1 : start + _SAMPLE]):
            return start
    return 0


def looks_like_data(lines: Sequence[Line]) -> bool:
    """Whether the first line does. Its last cell, or half of all, must fit what is below."""
    others = [line for line in lines[:_SAMPLE] if line.cells != lines[0].cells]
    columns = _columns([lines[0], *others])
    if any(map(_is_a_word_above_numbers, columns)):
        return False
    fits = [top in below or (top != "" and _are_numbers(below)) for top, *below in columns]
    return columns[-1][0] in columns[-1][1:] or 2 * sum(fits) >= len(fits)


def opens_with_a_title(table: Sequence[Line], kept: Container[int]) -> bool:
    """Whether the first row is a title, though it is as wide as the table.

    The sign of that is a second row of words that occur nowhere below. But those may be more
    header, or only rare values.
    """
    first, *others = table[:_SAMPLE]
    if not _stands_apart(others, kept):
        return False
    extra = others[: 2 if _stands_apart(others[1:], kept) and _is_odd(others[1:]) else 1]
    are_names = len(extra) == 1 and not _has_blanks_or_repeats(extra[0])
    is_set_apart = others[0].number - first.number > others[1].number - others[0].number
    if are_names and (is_set_apart or any(_CAPTION.match(str(cell)) for cell in first.cells)):
        return first.number not in kept
    rows, is_a_phrase = numbers_of(extra), any(" " in str(cell) for cell in first.cells)
    choices = [skipping(rows), *([skipping([first.number])] if are_names else []), keeping(rows)]
    if are_names and not _is_odd(others):
        if not is_a_phrase:
            return False
        choices.reverse()
    cause = (
        f"Row {first.number} has {quoted(cell for cell in first.cells if cell)}, but there may be "
        f"more header in {rows_named(rows)}: {quoted(x for y in extra for x in y.cells if x)}."
    )
    raise InDoubt(Doubt(cause, choices))


def _stands_apart(lines: Sequence[Line], kept: Container[int]) -> bool:
    """Whether the first line is words found nowhere below, where a class would be found again."""
    if len(lines) < 4 or lines[0].number in kept:
        return False
    columns = _columns(lines)
    are_new = all(
        top == "" or not (is_missing(top) or is_number(top) or top in below)
        for top, *below in columns
    )
    _, *classes = columns[-1]
    return are_new and (_are_numbers(classes) or len(set(classes)) < len(classes) - 1)


def _is_odd(lines: Sequence[Line]) -> bool:
    """Whether the first line would make a poor row of data."""
    return _has_blanks_or_repeats(lines[0]) or any(map(_is_a_word_above_numbers, _columns(lines)))


def _has_blanks_or_repeats(line: Line) -> bool:
    return len(set(line.cells) - {""}) < len(line.cells)


def _columns(lines: Sequence[Line]) -> list[list[Cell]]:
    """What stands under each cell of the first line, from that cell down, in lower case."""
    rows = [[x.casefold() if isinstance(x, str) else x for x in line.cells] for line in lines]
    return [[row[i] for row in rows if i < len(row)] for i in range(len(rows[0]))]


def _are_numbers(cells: Sequence[Cell]) -> bool:
    present = [cell for cell in cells if not is_missing(cell)]
    return bool(present) and all(map(is_number, present))


def _is_a_word_above_numbers(column: Sequence[Cell]) -> bool:
    return not is_missing(column[0]) and not is_number(column[0]) and _are_numbers(column[1:])


def start_of_footer(table: Sequence[Line], kept: Container[int]) -> int:
    end, earliest = len(table), max(2, len(table) - _MOST_FOOTERS)
    while end > earliest and table[end - 1].number not in kept and _is_a_footer(table[:end]):
        end -= 1
    return end


def _is_a_footer(table: Sequence[Line]) -> bool:
    """Whether the last row is a note or a total. `Total` and `Average` may be categories too."""
    header, *above, last = table
    first, *others = [cell for cell in last.cells if cell != ""]
    if not (label := _TOTAL.fullmatch(str(first))):
        return bool(_NOTE.match(str(first)))
    if any(first in line.cells for line in above) or not all(map(is_number, others)):
        return False
    is_mean = bool(label[1])
    if last.filled < header.filled or any(_adds_up(last, above, is_mean, x) for x in Mark):
        return True
    if is_mean:
        return False
    cause = f"Row {last.number} opens with “{first}”, but isn't the sum of the rows above."
    raise InDoubt(Doubt(cause, [skipping([last.number]), keeping([last.number])]))


def _adds_up(last: Line, above: Sequence[Line], is_mean: bool, mark: Mark) -> bool:
    """Whether each number is its column's sum or mean, to the places that it shows."""
    for column in _columns([last, *above]):
        shown, *values = (number_in(x, mark) if isinstance(x, str) else x for x in column)
        if shown is not None and (terms := [value for value in values if value is not None]):
            true = sum(terms, Decimal(0)) / (len(terms) if is_mean else 1)
            last_place = Decimal(1).scaleb(int(shown.as_tuple().exponent))
            if abs(true - shown) > max(last_place / 2, abs(true) / 10**12):
                return False
    return True
