"""Commas that were meant to be inside numbers, where a list would take them as separators."""

import re
from collections.abc import Sequence

from tutor.engine.formulas.errors import FormulaError

_ZEROS_AFTER = re.compile(r"(?<![\w.])[1-9][0-9]{0,2},0[0-9]{2}(?![0-9])")  # 2,000
_THOUSANDS = re.compile(r"(?<![\w.,])[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9,])")  # 1,500
_DECIMAL = re.compile(r"-?[0-9]+,[0-9]+")  # 0,25
# With no spaces at all, sizes that jump down and up again give it away: pick(500,1,500).
_IN_PICK = re.compile(r"pick\([0-9,]*[0-9]{3},([1-9][0-9]?,[0-9]{3})\b")
_INNERMOST = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")


def check_runs(runs: Sequence[str]) -> None:
    """Check one list, as it is split by the commas that have a space after them."""
    for run in runs:
        if found := _ZEROS_AFTER.search(run) or (len(runs) > 1 and _THOUSANDS.search(run)):
            raise _refusal(found[0], found[0].replace(",", ""))
    pairs = [run.strip() for run in runs if _DECIMAL.fullmatch(run.strip())]
    if len(pairs) > 1 or (len(runs) > 1 and pairs and pairs[0].startswith("0,")):
        raise _refusal(pairs[0], pairs[0].replace(",", "."))


def _refusal(written: str, one_number: str) -> FormulaError:
    return FormulaError(
        f"a comma separates values; write {one_number} for {written} if that is one number, "
        "or else put a space after every comma"
    )


def check_commas(formula: str) -> None:
    """Check every list in a formula, from the innermost brackets out."""
    text = f"({_QUOTED.sub('_', formula)})"
    if found := _IN_PICK.search(text):
        raise _refusal(found[1], found[1].replace(",", ""))
    while lists := _INNERMOST.findall(text):
        for inside in lists:
            check_runs(re.split(r",\s", inside))
        text = _INNERMOST.sub("_", text)
