"""Commas that were meant to be inside numbers, where a list would take them as separators."""

import re
from collections.abc import Sequence

from tutor.formulas.errors import FormulaError

_ZEROS_AFTER = re.compile(r"(?<![\w.])[1-9][0-9]{0,2},0[0-9]{2}(?![0-9])")  # 2,000
_THOUSANDS = re.compile(r"(?<![\w.,])[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9,])")  # 1,500
_DECIMAL = re.compile(r"-?[0-9]+,[0-9]+")  # 0,25
_INNERMOST = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")


def check_runs(runs: Sequence[str]) -> None:
    """Check one list, as it is split by the commas that have a space after them."""
    for run in runs:
        if found := _ZEROS_AFTER.search(run) or (len(runs) > 1 and _THOUSANDS.search(run)):
            one, two = found[0].replace(",", ""), found[0].replace(",", ", ")
            raise FormulaError(
                f"a comma separates values; write {one} for {found[0]}, or {two} for two"
            )
    if len(runs) > 1 and all(_DECIMAL.fullmatch(run.strip()) for run in runs):
        first = runs[0].strip()
        raise FormulaError(
            f"a comma separates values; write {first.replace(',', '.')} for {first}, "
            "or put a space after every comma"
        )


def check_commas(formula: str) -> None:
    """Check every list in a formula, from the innermost brackets out."""
    text = f"({_QUOTED.sub('_', formula)})"
    while lists := _INNERMOST.findall(text):
        for inside in lists:
            check_runs(re.split(r",\s", inside))
        text = _INNERMOST.sub("_", text)
