"""What a column's name suggests. Each pattern is matched against the whole name."""

import re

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
