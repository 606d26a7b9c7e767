"""Says why YAML can't read a file, in words that its writer can act on."""

import re

import yaml

from tutor.engine.templates.faults import BankError, Place

QUOTE_IT = "put the whole value in single quotes, or write it on its own line under `>-`"
NO_BREAK_INDENT = "a no-break space is used to indent; YAML needs plain ones"
BACKSLASH = "inside double quotes YAML reads a backslash as a code; use single quotes"
ODD_SPACES = "\xa0\u2007\u202f"  # The kinds of no-break space.

_REACH = 3  # Lines. YAML may find a fault a little after its cause.
# What a copy from a chat or a web page brings with it, each with its mend.
_FROM_A_PAGE = {
    re.compile(r"^(?:```|~~~)"): "this is a Markdown fence, and no part of the YAML; delete it",
    re.compile(rf"^[ -]*[\w-]+[{ODD_SPACES}]*:[{ODD_SPACES}]"): (
        "a no-break space follows the key's colon; YAML needs a plain one"
    ),
    re.compile(rf"^ *-[{ODD_SPACES}]"): "a no-break space follows the dash; YAML needs a plain one",
}
# {PVE: ev[1] / 4}
_INDEX_IN_BRACES = re.compile(
    r"(?:: +|- +)\{(?:.*, *)?(\w+): *([^,'\"{}\[]+\[.*?)(?:, *\w+:|\}\s*$)"
)
_SUSPECTS = [
    (r"^[ -]*\t", "a tab is used to indent; YAML needs spaces"),
    (r"^[ -]*\xa0", NO_BREAK_INDENT),
    (r"(: |- ) *\{", f"YAML reads a text that starts with {{ as a mapping; {QUOTE_IT}"),
    (r"^[^:]*: +[^'\"].*:( |$)", f"YAML reads `: ` inside a text as a new key; {QUOTE_IT}"),
    (r"(: |- ) *[\[\"'*&%@`]", f"YAML gives the first sign here its own meaning; {QUOTE_IT}"),
]


def pasting_fault(file: str, text: str, line: int) -> BankError | None:
    """The first thing from a web page that is on or just above a line, and may be what broke it."""
    for number, row in enumerate(text.splitlines()[:line], 1):
        for pattern, cause in _FROM_A_PAGE.items():
            if number >= line - _REACH and pattern.search(row):
                return BankError(Place(file, number), cause)
    return None


def syntax_fault(file: str, text: str, error: yaml.MarkedYAMLError) -> BankError:
    rows = [*text.splitlines(), "", ""]
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]

    def fault(line: int, cause: str) -> BankError:
        return BankError(Place(file, line + 1), cause)

    if re.search("escape|hexa?decimal", str(error.problem)):
        return fault(marks[0].line, BACKSLASH)
    if pasted := next(filter(None, (pasting_fault(file, text, x.line + 1) for x in marks)), None):
        return pasted
    for line in range(max(0, marks[0].line - 1), marks[0].line + 1):
        if re.match(r"[ -]*\w+:[^\s/]", rows[line]):
            return fault(line, "put a space after the key's colon")
    for mark in marks:
        if found := _INDEX_IN_BRACES.search(rows[mark.line]):
            mend = f"{found[1]}: '{found[2].strip()}'"
            return fault(mark.line, f"inside {{ }}, a [ needs quotes round its formula: {mend}")
        for pattern, cause in _SUSPECTS:
            if re.search(pattern, rows[mark.line]):
                return fault(mark.line, cause)
    mark = marks[-1] if "simple key" in str(error.context) else marks[0]
    cause = "YAML can't read this line; line it up with the others at its level, and check its `: `"
    return fault(mark.line, f"{cause} ({error.problem})")
