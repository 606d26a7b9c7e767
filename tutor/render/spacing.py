"""Where a line of words must not break, for the renderers that wrap by themselves."""

import re

_BY_A_SIGN = re.compile(r" (?=[=≈<≤>≥+−×÷] )|(?<= [=≈<≤>≥×]) ")  # Both in `x1 < 3`.
_AFTER_A_COUNT = re.compile(r"(?<=\d) (?=[^\W\d])")


def with_signs_joined(text: str) -> str:
    return _BY_A_SIGN.sub("\N{NO-BREAK SPACE}", text)


def with_counts_joined(text: str) -> str:
    """So that a narrow cell never reads `1 lapsed, 3` over `renewed`."""
    return _AFTER_A_COUNT.sub("\N{NO-BREAK SPACE}", text)
