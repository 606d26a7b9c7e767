"""Signs from print and from other languages, and what a formula has in their place."""

import re
import unicodedata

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


def foreign_sign(text: str) -> str:
    """Names the first sign that no formula can hold, with its mend. Empty if there is none."""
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
