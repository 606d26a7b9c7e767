"""One value given twice, the second time in brackets: `2/5 (0.400)`, `0.4 (40%)`."""

import re

from sympy import Rational

from tutor.engine.formulas.arithmetic import numeral, quotient_of
from tutor.engine.formulas.display import rounded
from tutor.engine.marking.grammar.spelling import MAX_LINE

_FORM = r"[0-9]{1,12}/[1-9][0-9]{0,11}|[0-9]{0,12}\.?[0-9]{1,12}%|[0-9]{0,12}\.[0-9]{1,12}"
_TWICE = re.compile(
    rf"(?P<lead>(?:^|[=≈:,;]|\b(?:is|and)\b) *)(?P<sign>[-−]?)"
    rf"(?P<first>{_FORM}) +\((?P=sign)(?P<second>{_FORM})\)(?= *(?:$|[,;.?!]|and |I ))"
)


def stated_once(line: str) -> str:
    """The line with only the more exact of any two forms that agree: `1/3 (0.333)` as `1/3`."""
    return _TWICE.sub(_more_exact, line) if len(line) <= MAX_LINE else line


def _more_exact(found: re.Match[str]) -> str:
    forms = found["first"], found["second"]
    exact, other = sorted(forms, key=lambda form: ("/" not in form, -_valued(form)[1]))
    (value, _), (figure, places) = _valued(exact), _valued(other)
    is_another_form = len({("/" in form, "%" in form) for form in forms}) > 1
    agrees = value == figure or (places >= 2 and rounded(value, places) == figure)
    return found["lead"] + found["sign"] + exact if is_another_form and agrees else found[0]


def _valued(form: str) -> tuple[Rational, int]:
    """A form's value, and its decimal places."""
    return (quotient_of(*form.split("/")), 0) if "/" in form else numeral(form.replace("%", "e-2"))
