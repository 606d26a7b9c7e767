"""Days and lengths of time as people name them: `friday`, `8 jan`, `half an hour`."""

import re
from contextlib import suppress
from datetime import date, timedelta
from itertools import zip_longest

from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.values import as_float
from tutor.engine.marking.grammar.cursor import Cursor
from tutor.engine.marking.grammar.numerals import Commas, read_numeral
from tutor.engine.marking.verdicts import Unclear

MOST_MINUTES = 6000

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
)  # fmt: skip
_DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1, "next week": 7}
_DAYS_BEHIND = {"today": 0, "yesterday": 1, "week": 7}


def _named(names: tuple[str, ...]) -> str:
    """A pattern for any of these names, or its first three or four letters."""
    return "|".join(f"{name}|{name[:5]}|{name[:4]}|{name[:3]}" for name in names)


_DAY = re.compile(
    r"\b(?:(?:on|by|for|this|next|before) )*(?:"
    r"(?P<iso>[0-9]{4}-[0-9]{2}-[0-9]{2})"
    rf"|(?P<ahead>{'|'.join(_DAYS_AHEAD)})|in (?P<days>[0-9]{{1,3}}) days?"
    rf"|(?P<day>[0-9]{{1,2}})(?:st|nd|rd|th)? (?:of )?(?P<month>{_named(_MONTHS)})"
    rf"|(?P<month_first>{_named(_MONTHS)}) (?P<day_last>[0-9]{{1,2}})(?:st|nd|rd|th)?"
    rf"|(?P<weekday>{_named(_WEEKDAYS)}))\b"
)


def day_in(text: str, today: date) -> tuple[date | None, str]:
    """The day that a text names, if it names one, and the rest of the text.

    A weekday, or a day with no year, is the next to come, which may be today.

    >>> day_in("gini on Friday", date(2027, 1, 2))
    (datetime.date(2027, 1, 8), 'gini')
    """
    text = text.lower()
    if found := _DAY.search(text):
        with suppress(ValueError):  # There is no such day.
            return _day(found, today), f"{text[: found.start()]} {text[found.end() :]}".strip()
    return None, text


def past_day(text: str, today: date) -> date | None:
    """The day that a text names. A weekday is the last before today, and `4 jan` the latest.

    >>> [str(past_day(x, date(2027, 1, 4))) for x in ("Monday", "28 dec", "4 jan", "soon")]
    ['2026-12-28', '2026-12-28', '2027-01-04', 'None']
    """
    text = text.strip().lower().removeprefix("last ")
    if text in _DAYS_BEHIND:
        return today - timedelta(_DAYS_BEHIND[text])
    if not (found := _DAY.fullmatch(text)) or found["ahead"] or found["days"]:
        return None
    with suppress(ValueError):  # There is no such day.
        day = _day(found, today - timedelta(7 if found["weekday"] else 0))
        day = day.replace(day.year - 1) if day > today and not found["iso"] else day
        return day if day.year > 1970 else None
    return None


def _day(found: re.Match[str], today: date) -> date:
    if found["iso"]:
        return date.fromisoformat(found["iso"])
    if found["ahead"] or found["days"]:
        return today + timedelta(int(found["days"] or _DAYS_AHEAD[found["ahead"]]))
    if found["weekday"]:
        weekday = [name[:3] for name in _WEEKDAYS].index(found["weekday"][:3])
        return today + timedelta((weekday - today.weekday()) % 7)
    month = [name[:3] for name in _MONTHS].index((found["month"] or found["month_first"])[:3]) + 1
    day = int(found["day"] or found["day_last"])
    return date(today.year + ((month, day) < (today.month, today.day)), month, day)


def minutes_in(text: str) -> int | None:
    """The length of time that a text names, in minutes. A number by itself is minutes.

    >>> [minutes_in(x) for x in ("forty five mins", "half an hour", "1 hour 30 minutes", "an hour")]
    [45, 30, 90, 60]
    """
    pieces = re.split(r"(?<![a-z])(h|hrs?|hours?|mins?|minutes?)\b", text.lower())
    total = 0.0
    for words, unit in zip_longest(pieces[::2], pieces[1::2], fillvalue="minutes"):
        is_hours = unit.startswith("h")
        total += (_number_in(words) or is_hours) * (60 if is_hours else 1)
        if total and not is_hours:  # Any later number is of something else.
            break
    return min(round(total), MOST_MINUTES) or None


def _number_in(words: str) -> float:
    """The first number among some words, in figures or spelt out; 0 if there is none."""
    for start in re.finditer(r"\b\w", words):
        with suppress(Unclear, FormulaError):
            if number := read_numeral(Cursor(words[start.start() :]), Commas.DECIMAL, False):
                return min(as_float(number.value), MOST_MINUTES)
    return 0
