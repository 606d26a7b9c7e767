"""Where each node of a tree goes, for every renderer. Lengths are in the renderer's own units."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from tutor.engine.content.blocks import Tree


class TreeMeasures(NamedTuple):
    """How much room a renderer needs."""

    width: Callable[[Tree, str], int]  # Of a node, given the tag on the branch that leads to it.
    drop: Callable[[Tree], int]  # From a node's top to its children's.
    gap: int  # Between subtrees.
    least_apart: Callable[[str, str], int]  # Between the stems of two branches with these tags.


class PlacedNode(NamedTuple):
    node: Tree
    x: int  # Of its stem, where the line from above joins it.
    y: int  # Of its top.
    children: tuple[int, ...]  # The x of each.


class _Subtree(NamedTuple):
    node: Tree
    width: int
    stem: int
    children: tuple[tuple[int, "_Subtree"], ...] = ()  # Each with the x of its left edge.


def placed(tree: Tree, measures: TreeMeasures) -> list[PlacedNode]:
    """Every node, with subtrees side by side and each parent midway between its outer children."""
    return list(_nodes(_subtree(tree, "", measures), 0, 0, measures))


def _subtree(tree: Tree, tag: str, measures: TreeMeasures) -> _Subtree:
    own_width = measures.width(tree, tag)
    if not tree.branches:
        return _Subtree(tree, own_width, own_width // 2)
    tags = [tag for tag, _ in tree.branches]
    children = [_subtree(child, tag, measures) for tag, child in tree.branches]
    lefts = [0]
    for index, (before, child) in enumerate(pairwise(children)):
        for_tags = before.stem + measures.least_apart(tags[index], tags[index + 1]) - child.stem
        lefts.append(lefts[-1] + max(before.width + measures.gap, for_tags))
    middle = (children[0].stem + lefts[-1] + children[-1].stem) // 2
    stem = max(own_width // 2, middle)
    lefts = [left + stem - middle for left in lefts]
    width = max(stem - own_width // 2 + own_width, lefts[-1] + children[-1].width)
    return _Subtree(tree, width, stem, tuple(zip(lefts, children, strict=True)))


def _nodes(subtree: _Subtree, left: int, top: int, measures: TreeMeasures) -> Iterator[PlacedNode]:
    stems = tuple(left + x + child.stem for x, child in subtree.children)
    yield PlacedNode(subtree.node, left + subtree.stem, top, stems)
    for x, child in subtree.children:
        yield from _nodes(child, left + x, top + measures.drop(subtree.node), measures)
