"""What a learner may say in place of a value, when asked how they reached an answer."""

import re
from enum import Enum, auto


class Reply(Enum):
    YES = auto()
    FIRST = auto()
    SECOND = auto()
    NO = auto()
    NOT_WORKED = auto()
    GUESSED = auto()


# Each is matched against a whole line, in lower case, with only its letters, digits and spaces.
_PHRASINGS = {
    Reply.FIRST: r"(yes )?(the )?(first|1st|former)( one)?",  # the first one
    Reply.SECOND: r"(yes )?(the )?(second|2nd|latter|last)( one)?",
    Reply.GUESSED: r".*\b(guess(ed)?|any of (them|those|it))\b.*",  # I just guessed
    Reply.YES: r"y|(oh )?(yes|yeah|yep)\b.*|i did|thats it|i think so",  # yeah, that was it
    Reply.NO: r"n|(no|nope|neither|none)\b.*",  # no, I used the other one
    Reply.NOT_WORKED: (  # I didn't work that out; never did it; not sure
        r"(i )?(only|didnt|did not|never|dont|do not|havent|cant|skipped|forgot|left)\b.*"
        r"|idk|dunno|(im )?not sure|nothing|na|pass"
    ),
}


def reply_in(line: str) -> Reply | None:
    words = " ".join(re.sub(r"[^\w\s]", "", line.lower()).split())
    return next((r for r, pattern in _PHRASINGS.items() if re.fullmatch(pattern, words)), None)
