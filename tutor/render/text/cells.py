"""Text measured as a terminal measures it, where a Japanese character takes two cells."""

import re
from collections.abc import Sequence

from rich.cells import cell_len, chop_cells, set_cell_size

from tutor.engine.formulas.display import harmless

GLUE = "\ue000"  # A space at which a line is not broken.

# A sign or a log stays with its numbers.
_BY_A_SIGN = re.compile(
    r" [<>≤≥×÷≈] |(?<=[≈=]) |(?<= [^\W\d]) (?==)"  # x ≤ 30, so a sum is broken between its terms
    r"|\b(?:ln|log|log2|log10) (?=\d|[pq]\b)"  # ln 2
    r"|(?<=\b1) − (?=[pq]\b)"  # 1 − p
)
_WORD = re.compile(r"( *)([^ ]+)")


def widest(lines: Sequence[str]) -> int:
    return max(map(cell_len, lines), default=0)


def centred(text: str, width: int) -> str:
    spare = max(0, width - cell_len(text))
    left = (spare + width % 2) // 2
    return " " * left + text + " " * (spare - left)


def side_by_side(blocks: Sequence[Sequence[str]], gap: int) -> list[str]:
    height = max(map(len, blocks), default=0)
    columns = [
        [set_cell_size(line, width) for line in (*block, *[""] * (height - len(block)))]
        for block, width in zip(blocks, map(widest, blocks), strict=True)
    ]
    return [(" " * gap).join(row) for row in zip(*columns, strict=True)]


def wrapped(text: str, width: int, first: str = "", rest: str | None = None) -> list[str]:
    """Each line of a text, wrapped at its spaces, after `first` and then `rest`."""
    rest = " " * cell_len(first) if rest is None else rest
    lines: list[str] = []
    for line in harmless(text).expandtabs(4).split("\n"):
        lead = rest if lines and first else first
        if line.startswith(" ") or cell_len(lead + line) <= width:
            lines.append(lead + line)
        else:
            lines += _filled(line, width, lead, rest)
    return [line.replace(GLUE, " ").rstrip() for line in lines]


def _filled(text: str, width: int, first: str, rest: str) -> list[str]:
    room = max(2, width - cell_len(rest))
    lines = [first]
    for space, word in _WORD.findall(_BY_A_SIGN.sub(lambda gap: gap[0].replace(" ", GLUE), text)):
        for piece in _pieces(word, room):
            if lines == [first] or cell_len(lines[-1] + space + piece) <= width:
                lines[-1] += space + piece
            else:
                lines.append(rest + piece)
            space = " " if GLUE in word else ""
    return lines


def _pieces(word: str, room: int) -> list[str]:
    """A word whole or, if no line could hold it, in parts that one can."""
    if cell_len(word) <= room:
        return [word]
    return [piece for part in word.split(GLUE) for piece in chop_cells(part, room)]
