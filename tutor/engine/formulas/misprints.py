"""Finds what a formula's writer brought in from print or from another language, and its mend.

That is a sign that no formula can hold, or a comma that was meant to be inside a number.
"""

import re
import unicodedata
from collections.abc import Sequence

from tutor.engine.formulas.errors import FormulaError

SPELLINGS = {"^": "**", "−": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">="}  # These are read.

_MENDS = {
    "√": "write sqrt(x)",
    "∛": "write x^(1/3)",
    "≠": "write !=",
    "≈≡": "write == to compare",
    "≦⩽": "write <=",
    "≧⩾": "write >=",
    "±∓": "write both values, as in [a - b, a + b]",
    "·⋅∙•∗✕": "write * to multiply",
    "⁄∕": "write / to divide",
    "∑Σ": "write sum(row)",
    "∏": "write product(row)",
    "π": "write pi",
    "∈": "write in",
    "“”‘’„«»": 'use straight quotes, "like these"',
    "|": "write abs(x) for a size, and `or` between conditions",
    "&": "write `and` between conditions",
}
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
_POWER = re.compile(rf"([^\W{_RAISED}]*)([{_RAISED}]+)")  # a², 10⁻³
_FACTORIAL = re.compile(r"[\w)]\s*!(?!=)")  # n!

_ZEROS_AFTER = re.compile(r"(?<![\w.])[1-9][0-9]{0,2},0[0-9]{2}(?![0-9])")  # 2,000
_THOUSANDS = re.compile(r"(?<![\w.,])[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9,])")  # 1,500
_DECIMAL = re.compile(r"-?[0-9]+,[0-9]+")  # 0,25
# With no spaces at all, sizes that jump down and up again give it away: pick(500,1,500).
_IN_PICK = re.compile(r"pick\([0-9,]*[0-9]{3},([1-9][0-9]?,[0-9]{3})\b")
_INNERMOST = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")


def foreign_sign(text: str) -> str:
    """Name the first sign that no formula can hold, with its mend. Empty if there is none."""
    if power := _POWER.search(text):
        exponent = power[2].translate(str.maketrans(_RAISED, "0123456789-"))
        return f"`{power[2]}` is not read as a power; write {power[1]}^{exponent}"
    if _FACTORIAL.search(text):
        return "`!` is not read; write factorial(n)"
    return next(filter(None, map(_complaint, text)), "")


def _complaint(sign: str) -> str:
    if mend := next((mend for signs, mend in _MENDS.items() if sign in signs), ""):
        return f"`{sign}` is not read; {mend}"
    category = unicodedata.category(sign)
    if sign.isascii() or sign in SPELLINGS or category.startswith("L"):
        return ""
    name = unicodedata.name(sign, "unnamed sign").lower()
    if category == "Zs":
        return f"it holds a special space ({name}); type a plain one, or none inside a number"
    if category.startswith("C"):
        return f"it holds an invisible sign ({name}); type the formula afresh"
    keyed = "-" if category == "Pd" else unicodedata.normalize("NFKC", sign).replace("⁄", "/")
    mend = f"write {keyed}" if keyed.isascii() else "take it out, or put words in quotes"
    return f"`{sign}` ({name}) is not read; {mend}"


def _check_runs(runs: Sequence[str]) -> None:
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
            _check_runs(re.split(r",\s", inside))
        text = _INNERMOST.sub("_", text)
