"""Content as transcripts of formats 1 and 2 stored it, in today's stored form.

Only figures have changed. Some of them were grids of characters, which are read back into data.
"""

from typing import Any

import msgspec
from msgspec import Struct

from tutor.engine.content.blocks import Axis, Block, Plot, Series, Tick
from tutor.engine.content.figures import (
    category_axis,
    curves_plot,
    estimates_plot,
    grid_regions,
    grid_shading,
    whole_axis,
)
from tutor.engine.formulas.errors import LimitError


class _OldFigure(Struct, tag_field="kind"):
    pass


class _Partition(_OldFigure, tag="partition"):
    grid: list[list[str]]
    axes: tuple[str, str] = ("", "")
    ticks: list[str] = []
    is_small: bool = False

    def today(self) -> Block:
        ticks = tuple(Tick(at, label) for at, label in enumerate(self.ticks))
        across, up = (Axis(0, len(self.grid), name=name, ticks=ticks) for name in self.axes)
        return grid_regions(self.grid, across, up, self.is_small)


class _Shading(_OldFigure, tag="shading"):
    rows: list[str]

    def today(self) -> Block:
        return grid_shading([[cell == "1" for cell in row] for row in self.rows], cell_height=2)


class _Curve(Struct):
    mark: str
    heights: list[float]


class _CurvePlot(_OldFigure, tag="curveplot"):
    axis: str
    curves: list[_Curve]

    def today(self) -> Block:
        return curves_plot(self.axis, [(curve.mark, curve.heights) for curve in self.curves])


class _PointPlot(_OldFigure, tag="pointplot"):
    axis: str
    categories: list[str]
    values: list[int]
    spread: int = 0
    others: list[int] = []

    def today(self) -> Block:
        across = category_axis(self.axis, self.categories)
        return estimates_plot(across, self.values, self.spread, self.others)


class _MarkPlot(_OldFigure, tag="markplot"):
    axes: tuple[str, str]
    rows: list[str]
    categories: list[str] = []
    lowest: int = 0

    def today(self) -> Block:
        """It didn't say which curves meet at a `*`, so those points are a series of their own."""
        points: dict[str, list[tuple[float, float]]] = {}
        for y, row in enumerate(reversed(self.rows), self.lowest):
            for x, mark in enumerate(row):
                points.setdefault(mark, []).append((x, y))
        series = tuple(Series(mark, tuple(own)) for mark, own in points.items() if mark not in " ·")
        (across, up), highest = self.axes, self.lowest + len(self.rows) - 1
        if self.categories:
            scale = whole_axis([self.lowest, highest])
            return Plot(category_axis(across, self.categories), scale, series)
        width = len(self.rows[0])
        return Plot(Axis(0, width - 1, name=across), Axis(self.lowest, highest, name=up), series)


def upgraded(content: Any) -> Any:
    """Today's JSON for an old string or list of blocks, as decoded from a transcript.

    The file may be damaged. What isn't understood is returned as it is, or raises ValueError,
    TypeError or LookupError: either way its line is reported as damaged.
    """
    match content:
        case list():
            return list(map(upgraded, content))
        case {"kind": "indented", "blocks": blocks}:
            return {**content, "blocks": upgraded(blocks)}
        case {"kind": "beside", "figures": figures}:
            return {**content, "figures": upgraded(figures)}
        case {"kind": "partition" | "shading" | "curveplot" | "pointplot" | "markplot"}:
            old = msgspec.convert(
                content, _Partition | _Shading | _CurvePlot | _PointPlot | _MarkPlot
            )
            try:
                return msgspec.to_builtins(old.today())
            except (LimitError, ArithmeticError) as error:
                raise ValueError(str(error)) from None
    return content
