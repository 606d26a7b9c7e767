"""The words that may stand round an answer without changing it, as patterns."""

import re
from collections.abc import Iterable

SHORTEST_STEM = 4  # `fraud` may stand for `fraudulent`.
WORD_ENDS = r"(?![^\W\d_])"


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of these whole phrases, the longest first."""
    longest_first = sorted(phrases, key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'}){WORD_ENDS}"


_HEDGES = (
    "i think", "i guess", "i believe", "i reckon", "i suppose", "i hope", "i'd say", "id say",
    "maybe", "perhaps", "probably", "roughly", "approximately", "approx", "exactly", "ish",
)  # fmt: skip
_OPENINGS = (
    "i get", "i got", "i have", "i make it", "i would say", "is it", "it is", "it's", "its",
    "that is", "that's", "thats", "would it be", "it would be", "it should be", "it must be",
    "so", "ok", "okay", "well", "um", "umm", "like", "hmm",
    "if", "when", "about", "around",
)  # fmt: skip
_CLOSINGS = ("or so", "respectively", "right", "is my answer", "is the answer")
_THE_ANSWER = rf"(?:(?:the|my) )?(?:final )?(?:answer|ans)(?: is)?{WORD_ENDS}"
_PRECISION = r"(?:to )?[0-9] ?(?:d\.?p|s\.?f|decimal places?|decimals|sig\.? figs?)\.?"  # to 3 dp

# I think it's, the answer is:, ≈
LEAD = rf"(?:{any_of(_HEDGES + _OPENINGS)}|{_THE_ANSWER})(?: ?[:,]|\.+(?![0-9]))?|=(?![<>])|~"
# , I think?  (3 dp)
_LAST_WORDS = rf"(?:{any_of(_HEDGES + _CLOSINGS)}|{_PRECISION})"
TRAIL = rf"[,-]? ?(?:{_LAST_WORDS}|\({_LAST_WORDS}\))|[.?!](?![0-9])|!"
# The 30 in `all 30` or `only 30` is the whole answer.
EMPHASIS = any_of(("all", "only", "just"))
# A name with one of these in it denies, blurs or alters what follows it. OR alone is an odds ratio.
DENIAL = re.compile(
    r"\b(?:not|isn't|isnt|never|no(?= )|or(?= )|nor|than|except|at least|at most|minus|plus"
    r"|twice)\b"
)
PLUS_OR_MINUS = rf"[±∓]|\+ ?/ ?-|\+-|-/\+|{any_of(('pm', 'plus or minus', 'plus/minus'))}"
ABOVE = rf">(?!=)|(?:is )?{any_of(('above', 'greater than', 'more than', 'exceeds'))}"
BELOW = rf"<(?!=)|(?:is )?{any_of(('below', 'less than', 'under'))}"
