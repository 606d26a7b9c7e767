"""A grown tree in use: the conditions that lead to a node, and the way that a record goes."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from tutor.homework.tables.faults import OptionError
from tutor.subjects.trees.growing import Node, Turn
from tutor.subjects.trees.splitting import Cut

Record: TypeAlias = Mapping[str, str]  # Each cell under its column's name.


def conditions(path: Sequence[Turn]) -> list[str]:
    """One for each column on a path, without the tests that others make needless."""
    by_column: dict[str, list[Turn]] = {}
    for turn in path:
        by_column.setdefault(turn.test.column.name, []).append(turn)
    return [
        _range(turns) if turns[0].test.column.numbers else _categories(turns)
        for turns in by_column.values()
    ]


def _range(turns: Sequence[Turn]) -> str:
    """A later cut on the same side is always the narrower."""
    column = turns[0].test.column
    name = column.name
    points = {t.branch: column.written(t.test.point) for t in turns if isinstance(t.test, Cut)}
    upper, lower = points.get(0), points.get(1)
    if upper and lower:
        return f"{lower} ≤ {name} < {upper}"
    return f"{name} < {upper}" if upper else f"{name} ≥ {lower}"


def _categories(turns: Sequence[Turn]) -> str:
    column = turns[0].test.column
    inside, outside = list[str](), list[str]()
    for code, label in enumerate(column.labels):
        gets_here = all(turn.test.branch_for(code) == turn.branch for turn in turns)
        (inside if gets_here else outside).append(label)
    verb, named = ("is not", outside) if len(outside) < len(inside) else ("is", inside)
    values = named[0] if len(named) == 1 else f"in {{{', '.join(named)}}}"
    return f"{column.name} {verb} {values}"


def traced(root: Node, record: Record) -> tuple[list[str], Node]:
    """A sentence for each test that a record meets, and the node where it ends."""
    sentences: list[str] = []
    node = root
    while node.children:
        test = node.best[0].test
        if (cell := record.get(test.column.name)) is None:
            raise OptionError(f"the tree tests “{test.column.name}”, so the record needs its value")
        if isinstance(test, Cut):
            branch: int | None = 0 if (test.column.number_in(cell) or 0) < test.point else 1
        else:
            branch = test.branch_for(test.column.code_of(cell))
        if branch is None:
            unmet = f"No row at node {node.number} has {test.column.name} {cell}"
            return [*sentences, f"{unmet}, so that node itself gives the prediction."], node
        node = node.children[branch]
        answer = (
            "" if test.tags[branch].casefold() == cell.casefold() else f", so {test.tags[branch]}"
        )
        sentences.append(f"{test}? It is {cell}{answer}: go to node {node.number}.")
    return sentences, node
