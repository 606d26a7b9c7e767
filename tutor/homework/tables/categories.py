"""Which spellings in a column are one category."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from decimal import Decimal

from tutor.homework.tables.numerals import is_numeral, keyed, number_in
from tutor.homework.tables.sheets import Cell
from tutor.subjects.trees.columns import written

MAX_CATEGORIES = 50
MAX_CELL = 80  # Characters.

_DECIMAL = re.compile(r"-?(?:0|[1-9]\d*)\.\d*")
_GENOTYPE = re.compile(r"(?:([a-z])\1+)+")  # Once in lower case: Aa or AaBb.
_WORD = re.compile(r".*[^\W\d_]{3}.*|no|ok|on|up|ja|si|sí|да")
_LONG_WORD = re.compile(r".*[^\W\d_]{6}.*")  # Such as McDonald, in any case.
_INITIALS = ({"y", "n"}, {"t", "f"}, {"m", "f"})


def label_of(cell: Cell) -> str:
    return cell if isinstance(cell, str) else written(cell)


def spelling(cell: Cell) -> str:
    """The same for Yes and Yes., and for 1 and 1.0."""
    text = keyed(label_of(cell))
    return (text.rstrip("0") if _DECIMAL.fullmatch(text) else text).rstrip(".")


def cases_of(cells: Iterable[Cell]) -> dict[str, list[str]]:
    """The spellings that differ only in case, under their lower case."""
    cases: dict[str, list[str]] = defaultdict(list)
    for text in dict.fromkeys(map(spelling, cells)):
        cases[text.casefold()].append(text)
    return cases


def case_matters(word: str, cases: Mapping[str, list[str]]) -> bool | None:
    """It does in a genotype, and not in an ordinary word. None where the column doesn't show."""
    if _GENOTYPE.fullmatch(word):
        return True
    is_regular = all(x in (x.lower(), x.upper(), x.capitalize(), x.title()) for x in cases[word])
    is_an_initial = any(word in pair and pair <= cases.keys() for pair in _INITIALS)
    if (is_regular and _WORD.fullmatch(word)) or _LONG_WORD.fullmatch(word) or is_an_initial:
        return False
    return None


def categories_of(times: Mapping[Cell, int], as_written: bool, any_case: bool) -> list[list[Cell]]:
    """Each category's spellings, the commonest first. Numbers come first, and then the alphabet."""
    words = cases_of(times)
    groups: dict[str, list[Cell]] = defaultdict(list)
    for cell in sorted(times, key=lambda cell: (-times[cell], label_of(cell))):
        word = spelling(cell).casefold()
        is_folded = any_case or case_matters(word, words) is False
        groups[label_of(cell) if as_written else word if is_folded else spelling(cell)].append(cell)
    return [groups[key] for key in sorted(groups, key=_place)]


def _place(key: str) -> tuple[bool, Decimal, str, str]:
    number = number_in(key) if is_numeral(key) else None
    return number is None, number or Decimal(0), key.casefold(), key
