"""What a question, a working or a message is made of. Nothing here knows how wide a screen is."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from tutor.engine.content.maths import Maths

MAX_ROWS = 60
MAX_COLUMNS = 200

_Few: TypeAlias = Annotated[tuple[str, ...], Meta(max_length=MAX_COLUMNS)]


class _Block(Struct, frozen=True, tag_field="kind", tag=str.lower, omit_defaults=True, gc=False):
    pass


class Inline(_Block, frozen=True):
    maths: Maths


class Unbroken(_Block, frozen=True):
    """Words that stay on one line."""

    text: str


class Paragraph(_Block, frozen=True):
    runs: tuple[str | Inline | Unbroken, ...]


class Equation(Struct, frozen=True, omit_defaults=True, gc=False):
    maths: Maths
    label: str = ""
    remark: str = ""  # Follows it, as `is true` follows a comparison.


class Display(_Block, frozen=True):
    """A displayed line of mathematics: one equation, or one for each item of a list."""

    equations: tuple[Equation, ...]
    lead: str = ""


class Listing(_Block, frozen=True):
    items: tuple[tuple[str, str], ...]  # Each with its marker: `II.` or `B)`.
    may_share_a_line: bool = False


class Indented(_Block, frozen=True):
    """The arithmetic that goes with the sentence above it."""

    blocks: tuple["Block", ...]


class Table(_Block, frozen=True):
    rows: tuple[_Few, ...]  # Any headings are the first row.
    aligns: str  # For each column, `l` or `r`.
    has_headings: bool = False
    has_row_names: bool = False

    def __post_init__(self) -> None:
        if not self.aligns or any(len(row) != len(self.aligns) for row in self.rows):
            raise ValueError("a table needs rows of one length")


class Tree(_Block, frozen=True):
    lines: Annotated[tuple[str, ...], Meta(min_length=1)]
    branches: tuple[tuple[str, "Tree"], ...] = ()  # Each with its tag.


class Partition(_Block, frozen=True):
    """A square cut into regions. With no axes, the regions go unnamed."""

    grid: Annotated[tuple[_Few, ...], Meta(min_length=1)]  # Each cell's region, top row first.
    axes: tuple[str, str] | None = None  # Across, then up.
    ticks: tuple[str, ...] = ()  # The value at each cell's lower edge.
    is_small: bool = False

    def __post_init__(self) -> None:
        lengths = {len(self.grid), *map(len, self.grid), *([len(self.ticks)] if self.axes else [])}
        if len(lengths) != 1:
            raise ValueError("a partition is square")


class Shading(_Block, frozen=True):
    """A rectangle in two shades."""

    rows: Annotated[tuple[str, ...], Meta(min_length=1)]  # A 0 or 1 for each cell, top row first.


class Curve(Struct, frozen=True, gc=False):
    mark: Annotated[str, Meta(min_length=1, max_length=1)]
    # At even steps from 0 to 1.
    heights: Annotated[tuple[Annotated[float, Meta(ge=0, le=2)], ...], Meta(min_length=2)]


class CurvePlot(_Block, frozen=True):
    axis: str
    curves: tuple[Curve, ...]


class PointPlot(_Block, frozen=True):
    """A whole number for each category, with bars of ± spread, and perhaps a second series."""

    axis: str
    categories: _Few
    values: Annotated[tuple[int, ...], Meta(min_length=1)]
    spread: Annotated[int, Meta(ge=0)] = 0
    others: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        count = len(self.categories)
        if len(self.values) != count or len(self.others) not in (0, count):
            raise ValueError("a plot needs a value for each category")
        if len(self.levels) > MAX_ROWS:
            raise ValueError(f"a figure may have {MAX_ROWS} rows")

    @property
    def levels(self) -> range:
        """The values that the upright axis spans, from the top down."""
        ends = (min(self.values) - self.spread, max(self.values) + self.spread, *self.others)
        return range(max(ends), min(ends) - 1, -1)


class MarkPlot(_Block, frozen=True):
    """Marks on a grid: several series over the same categories, or a scatter of points."""

    axes: tuple[str, str]  # Across, then up.
    # A character for each column, top row first.
    rows: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_ROWS)]
    categories: _Few = ()  # Each column's name, if it has a scale.
    lowest: int | None = None  # The bottom row's value, if it has a scale.

    def __post_init__(self) -> None:
        if {len(row) for row in self.rows} != {len(self.categories or self.rows[0])}:
            raise ValueError("a plot needs rows of one length")


class Beside(_Block, frozen=True):
    """Figures that belong in a row, each with its caption."""

    figures: tuple[tuple[str, "Block"], ...]


# A string is a paragraph with nothing in it but words. An indented line of one is never wrapped.
Block: TypeAlias = (
    str | Paragraph | Display | Listing | Indented | Table | Tree | Partition | Shading | CurvePlot
    | PointPlot | MarkPlot | Beside
)  # fmt: skip
Content: TypeAlias = str | tuple[Block, ...]


def blocks_of(content: Content) -> tuple[Block, ...]:
    if isinstance(content, str):
        return (content,) if content else ()
    return content
