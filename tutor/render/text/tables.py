"""A table in columns. Where it is too wide its cells wrap, or it is cut into several."""

import io
import re

from tutor.engine.content.blocks import Table
from tutor.engine.formulas.display import harmless
from tutor.render.text.cells import GLUE, widest

_GAP = 3
_BY_A_COUNT = re.compile(r"(?<=\d) (?=[^\W\d])|(?<=\w) (?=\d+$)")  # In `2 renewed`, or `class 3`.


def table_lines(table: Table, width: int) -> list[str]:
    columns = [list(map(_cell, column)) for column in zip(*table.rows, strict=True)]
    groups = _groups(columns, width, table.has_row_names)
    lines = [line for group in groups for line in ("", *_grid(table, columns, group, width))]
    return [line.replace(GLUE, " ") for line in lines[1:]]


def _cell(text: str) -> str:
    return _BY_A_COUNT.sub(GLUE, harmless(text))


def _narrowest(column: list[str]) -> int:
    return widest([word for cell in column for word in cell.split()])


def _groups(columns: list[list[str]], width: int, has_row_names: bool) -> list[list[int]]:
    """The columns that go together, so that no word need be broken. Row names go with each."""
    names = [0] if has_row_names else []
    groups = [[*names]]
    for index in range(len(names), len(columns)):
        needed = sum(_narrowest(columns[i]) + _GAP for i in (*groups[-1], index)) - _GAP
        if needed > width and groups[-1] != names:
            groups.append([*names])
        groups[-1].append(index)
    return groups if columns else []


def _widths(columns: list[list[str]], width: int) -> list[int]:
    """Each column's width. Room is taken from whichever is widest and can still give some."""
    widths, least = list(map(widest, columns)), list(map(_narrowest, columns))
    for _ in range(sum(widths) + _GAP * (len(widths) - 1) - width):
        roomy = [index for index, own in enumerate(widths) if own > least[index]]
        widths[max(roomy or range(len(widths)), key=widths.__getitem__)] -= 1
    return widths


def _grid(table: Table, columns: list[list[str]], group: list[int], width: int) -> list[str]:
    from rich.console import Console
    from rich.table import Table as Grid
    from rich.text import Text

    chosen = [columns[index] for index in group]
    grid = Grid.grid()
    for index, own in zip(group, _widths(chosen, width), strict=True):
        if grid.columns:
            grid.add_column(width=_GAP)  # Versions of Rich differ on whether width holds padding.
        is_left = table.aligns[index] == "l"
        grid.add_column(justify="left" if is_left else "right", width=own, overflow="fold")
    for row in zip(*chosen, strict=True):
        grid.add_row(*[Text(text) for cell in row for text in ("", cell)][1:])
    console = Console(file=io.StringIO(), width=width, height=1, legacy_windows=False)
    return [
        "".join(s.text for s in line).rstrip() for line in console.render_lines(grid, pad=False)
    ]
