"""What a learner may say in place of a value, when asked how they reached an answer."""

import re
from enum import Enum, auto


class Reply(Enum):
    YES = auto()
    FIRST = auto()
    SECOND = auto()
    NO = auto()
    NOT_WORKED = auto()


# Each is matched against a whole line, in lower case, with only its letters, digits and spaces.
_PHRASINGS = {
    Reply.FIRST: r"(yes )?(the )?(first|1st|former)( one)?",  # the first one
    Reply.SECOND: r"(yes )?(the )?(second|2nd|latter|last)( one)?",
    Reply.YES: r"y|(yes|yeah|yep|oh yes)( i did| thats it| it was)?|i did|thats it|i think so",
    Reply.NO: r"n|(no|nope)( i didnt| it wasnt)?|(no )?neither( one| of them| of those)?|none",
    Reply.NOT_WORKED: (  # I didn't work that out; never did it; not sure
        r"(no )?(i )?(didnt|did not|never|dont|do not|havent|cant|skipped|forgot|left)\b.*"
        r"|idk|dunno|no idea|(im )?not sure|nothing|na|pass"
    ),
}


def reply_in(line: str) -> Reply | None:
    words = " ".join(re.sub(r"[^\w\s]", "", line.lower()).split())
    return next((r for r, pattern in _PHRASINGS.items() if re.fullmatch(pattern, words)), None)
