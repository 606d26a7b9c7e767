"""A tree from the top down or, if it is too wide or has many-way splits, as an outline."""

from typing import NamedTuple

from rich.cells import cell_len

from tutor.engine.content.blocks import Tree
from tutor.engine.formulas.display import harmless
from tutor.render.text.cells import centred, side_by_side, widest, wrapped

_LEAST_GAP = 3


class _Picture(NamedTuple):
    lines: list[str]
    stem: int  # The column at which a line from above joins it.


def tree_lines(tree: Tree, width: int) -> list[str]:
    lines = [line.rstrip() for line in _top_down(tree).lines] if _is_binary(tree) else []
    return lines if lines and widest(lines) <= width else _outline(tree, "", "", width)


def _is_binary(tree: Tree) -> bool:
    return len(tree.branches) in (0, 2) and all(_is_binary(child) for _, child in tree.branches)


def _top_down(tree: Tree) -> _Picture:
    texts = list(map(harmless, tree.lines))
    head = _Picture([centred(text, widest(texts)) for text in texts], widest(texts) // 2)
    if not tree.branches:
        return head
    (left_tag, left), (right_tag, right) = tree.branches
    below = _fork(_top_down(left), _top_down(right), (harmless(left_tag), harmless(right_tag)))
    stem = max(head.stem, below.stem)
    lines = [" " * (stem - part.stem) + line for part in (head, below) for line in part.lines]
    return _Picture(lines, stem)


def _fork(left: _Picture, right: _Picture, tags: tuple[str, str]) -> _Picture:
    """Two subtrees, far enough apart for the bar above them to hold their tags."""
    apart = widest(left.lines) - left.stem + right.stem
    gap = max(_LEAST_GAP, 2 * widest(tags) + 6 - apart)
    start, end = left.stem, left.stem + apart + gap
    middle = (start + end) // 2
    opening, closing = f"┌─{tags[0]}", f"{tags[1]}─┐"
    opening += "─" * (middle - start - cell_len(opening))
    closing = "─" * (end - middle - cell_len(closing)) + closing
    bar = f"{' ' * start}{opening}┴{closing}"
    return _Picture([bar, *side_by_side([left.lines, right.lines], gap)], middle)


def _outline(tree: Tree, lead: str, indent: str, width: int) -> list[str]:
    lines = wrapped(", ".join(tree.lines), width, lead, indent + "  ")
    for number, (tag, child) in enumerate(tree.branches, 1):
        joint, stem = ("└─", " ") if number == len(tree.branches) else ("├─", "│")
        lines += _outline(child, f"{indent}{joint} {tag}: ", f"{indent}{stem}  ", width)
    return lines
