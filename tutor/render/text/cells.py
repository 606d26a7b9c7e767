"""Text measured as a terminal measures it, where a Japanese character takes two cells."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tutor.engine.formulas.display import escape_controls

GLUE = "\ue000"  # A space at which a line is not broken.

# A sign or a log stays with its numbers.
_BY_A_SIGN = re.compile(
    r" [<>≤≥×÷≈] |(?<=[≈=]) |(?<= [^\W\d]) (?==)"  # x ≤ 30, so a sum is broken between its terms
    r"|\b(?:ln|log|log2|log10) (?=\d|[pq]\b)"  # ln 2
    r"|(?<=\b1) − (?=[pq]\b)"  # 1 − p
)
_WORD = re.compile(r"( *)([^ ]+)")


def width_of(text: str) -> int:
    """The cells that a text takes.

    >>> width_of("β̂"), width_of("東京")
    (1, 4)
    """
    return len(text) if text.isascii() else _width_of_unicode(text)


@lru_cache(maxsize=4096)
def _width_of_unicode(text: str) -> int:
    from wcwidth import wcswidth, wcwidth  # Its tables are slow to load, and ASCII needs none.

    width: int = wcswidth(text)
    return width if width >= 0 else sum(max(0, wcwidth(character)) for character in text)


def widest(lines: Sequence[str]) -> int:
    return max(map(width_of, lines), default=0)


def left_aligned(text: str, width: int, fill: str = " ") -> str:
    return text + fill * (width - width_of(text))


def right_aligned(text: str, width: int, fill: str = " ") -> str:
    return fill * (width - width_of(text)) + text


def centred(text: str, width: int) -> str:
    spare = max(0, width - width_of(text))
    left = (spare + width % 2) // 2
    return " " * left + text + " " * (spare - left)


def side_by_side(blocks: Sequence[Sequence[str]], gap: int) -> list[str]:
    height = max(map(len, blocks), default=0)
    columns = [
        [left_aligned(line, width) for line in (*block, *[""] * (height - len(block)))]
        for block, width in zip(blocks, map(widest, blocks), strict=True)
    ]
    return [(" " * gap).join(row) for row in zip(*columns, strict=True)]


def wrapped(text: str, width: int, first: str = "", rest: str | None = None) -> list[str]:
    """Each line of a text, wrapped at its spaces, after `first` and then `rest`."""
    rest = " " * width_of(first) if rest is None else rest
    lines: list[str] = []
    for line in escape_controls(text).expandtabs(4).split("\n"):
        lead = rest if lines and first else first
        if line.startswith(" ") or width_of(lead + line) <= width:
            lines.append(lead + line)
        else:
            glued = _BY_A_SIGN.sub(lambda gap: gap[0].replace(" ", GLUE), line)
            lines += filled(glued, width, lead, rest)
    return [line.replace(GLUE, " ").rstrip() for line in lines]


def filled(text: str, width: int, first: str = "", rest: str = "") -> list[str]:
    """One line of words as several, each with as many as it can hold."""
    if width_of(first + text) <= width:
        return [first + text]
    room = max(2, width - width_of(rest))
    lines, used = [first], width_of(first)
    for space, word in _WORD.findall(text):
        for piece in _pieces(word, room):
            used += len(space) + width_of(piece)
            if lines == [first] or used <= width:
                lines[-1] += space + piece
            else:
                lines.append(rest + piece)
                used = width_of(lines[-1])
            space = " " if GLUE in word else ""
    return lines


def _pieces(word: str, room: int) -> list[str]:
    """A word whole or, if no line could hold it, in parts that one can."""
    if width_of(word) <= room:
        return [word]
    pieces = []
    for part in word.split(GLUE):
        pieces.append("")
        for character in part:
            if width_of(pieces[-1] + character) > room:
                pieces.append("")
            pieces[-1] += character
    return list(filter(None, pieces))
