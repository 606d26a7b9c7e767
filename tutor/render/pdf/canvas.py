"""A figure as lines, marks and labels. Lengths are in points, from the bottom left."""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

Node: TypeAlias = dict[str, Any]  # A piece of the JSON that the typesetter reads.
Point: TypeAlias = tuple[float, float]
Pen: TypeAlias = Literal["ink", "trace", "grid"]
Anchor: TypeAlias = Literal["left", "center", "right"]

LETTER = 5.2  # About the width of one in a label.
_MARGIN = 7


class Canvas:
    """It grows to hold whatever is put on it."""

    def __init__(self) -> None:
        self._shapes: list[Node] = []
        self._points: list[Point] = []

    def line(self, points: Sequence[Point], pen: Pen = "ink") -> None:
        self._add(points, kind="line", pen=pen)

    def frame(self, width: float, height: float) -> None:
        self.line([(0, 0), (width, 0), (width, height), (0, height), (0, 0)])

    def shade(self, corner: Point, opposite: Point) -> None:
        self._add([corner, (opposite[0], corner[1]), opposite, (corner[0], opposite[1])], "shade")

    def mark(self, at: Point, mark: str) -> None:
        """A plotted point, which the question's text calls by this character."""
        self._add([at], kind="mark", text=mark)

    def label(self, at: Point, text: str, anchor: Anchor = "center") -> None:
        width = LETTER * len(text)
        start = at[0] - {"left": 0, "center": width / 2, "right": width}[anchor]
        self._points += [(start, at[1]), (start + width, at[1])]
        self._add([at], kind="label", text=text, anchor=anchor)

    def _add(self, points: Sequence[Point], kind: str, **details: str) -> None:
        self._points += points
        self._shapes.append({"kind": kind, "points": points, **details})

    def node(self, description: str) -> Node:
        """The figure, measured from its top left, with what a screen reader is to say of it."""
        xs, ys = zip(*self._points, strict=True)
        left, top = min(xs) - 1, max(ys) + _MARGIN
        shapes = [
            {**shape, "points": [(round(x - left, 2), round(top - y, 2)) for x, y in points]}
            for shape in self._shapes
            if (points := shape["points"])
        ]
        size = {"width": max(xs) + 1 - left, "height": top - min(ys) + _MARGIN}
        return {"kind": "drawing", "shapes": shapes, "alt": description, **size}
