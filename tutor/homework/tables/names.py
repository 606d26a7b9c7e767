"""Columns' names: what one suggests, and which column a user means by one.

Each pattern is matched against the whole name.
"""

import re
from collections.abc import Iterable, Sequence

from tutor.engine.formulas.errors import unknown
from tutor.homework.tables.doubts import OptionError

ID = re.compile(  # Tid, Customer ID, customerId, Day, No. or #
    r"(?i)(?:.*[ _.-])?(?:id|no\.?|nr\.?|#)|(?-i:.*[a-z](?:Id|ID))|[trs]id|day|date|num|index|idx"
    r"|row(?:[ _.]?names?)?|obs\.?|observation|case|record|example|instance|sample|unnamed: 0"
)
CODE = re.compile(r"(?i).*(?:code|[ _.]id)|(?-i:.*[a-z]I[dD])")
MEASURE = re.compile(  # Age or x1, but not i, which numbers rows.
    r"(?i)(?!i$)[^\W\d]_?\d?"
    r"|.*(?:age|time|year|hour|size|dose|level|experience|score|income|price|sale)s?\b.*"
    r"|.*(?:premium|cost|amount|salary).*"
)
PLURAL = re.compile(r"(?i).*s\b.*")

# From the surest sign of a count of cases to the least sure.
COUNT = re.compile(r"(?i)(?:counts?|freq(?:uency|s|\.)?)(?: of .*| ?\(.*\))?")
CASES = re.compile(r"(?i)n|(?:.*[ _.])?(?:cases|instances)")
NUMBER_OF = re.compile(r"(?i)#|total|number|(?:n|num|number|no\.?|#)[ _.].*|.*[ _.](?:count|freq)")

# What is worked out from counts.
TOTAL = re.compile(r"(?i)(?:grand |row )?totals?|sum|all|n")
SHARE = re.compile(
    r"(?i)(?:.*[ _.(])?(?:prop(?:ortion)?|per ?cent(?:age)?|pct|share|%)(?:[ _.)].*)?"
)

# What a target is called, and then what is often predicted.
TARGETS = (
    re.compile(r"(?i)(?:class|target|label|outcome|response|result)(?:[ _:.].*)?"),
    re.compile(
        r"(?i)y|survived|default|churn|fraud|bought|species|sales|salary|wage|mpg|sale ?price"
    ),
)

_TWO_CLASSES = re.compile(r"/no|n/y|no/yes|false/true|f/t|\+/[-−–]|neg\w*/pos\w*|c0/c1|c1/c2")
_THIRD_CLASS = re.compile(r"(?i)maybe|unsure|undecided|unknown|neutral|other|don.t know")


def are_two_classes(first: str, second: str) -> bool:
    """Whether two names differ as two classes do: Yes and No, #C1 and #C2, Claim and No claim."""
    one, other = (set(re.findall(r"[^\W_]+|[-+−–]", name.casefold())) for name in (first, second))
    own = sorted(" ".join(sorted(words)) for words in (one - other, other - one))
    are_numbered = "class" in one & other and own in (["0", "1"], ["1", "2"], ["a", "b"])
    return are_numbered or bool(_TWO_CLASSES.fullmatch("/".join(own)))


def is_another_class(name: str, known: str) -> bool:
    """As C3 is beside C1, and Maybe beside Yes."""
    is_in_series = len(name) > 1 and name[:-1].casefold() == known[:-1].casefold()
    return is_in_series or bool(_THIRD_CLASS.fullmatch(name))


def place_of(name: str, names: Sequence[str], what: str = "column") -> int:
    """The place of the column with this name, in any case, or else with this number."""
    wanted = " ".join(name.split()).casefold()
    numbers = [str(number) for number in range(1, len(names) + 1)]
    for known in ([other.casefold() for other in names], numbers):
        if wanted in known:
            return known.index(wanted)
    cause = unknown(what, name, ())
    raise OptionError(f"{cause}; give a {what}'s number, or one of these: {', '.join(names)}")


def places_of(wanted: Iterable[str], names: Sequence[str]) -> set[int]:
    """Each of `wanted` is one column's name, or several with commas between."""
    folded = [name.casefold() for name in names]
    lists = ([text] if text.strip().casefold() in folded else text.split(",") for text in wanted)
    return {place_of(name, names) for some in lists for name in some}
