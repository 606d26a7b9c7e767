"""Every copy's answers side by side, for whoever marks a pile of papers."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from tutor.classroom.worksheets.booklets import Copy, part_markers
from tutor.engine.content.blocks import Phrase, Table
from tutor.engine.content.texts import phrase

_LINE = 100  # Characters of small print that fit across a page,
_GAP = 3  # with so many between two columns.
_WIDEST = 40  # A longer answer wraps.

_Column: TypeAlias = list[str]  # Its heading comes first.


def answer_grid(copies: Sequence[Copy]) -> Iterator[Table]:
    """A row for each copy and a column for each part, in as many tables as the width needs."""
    codes = ["Copy", *(copy.code for copy in copies)]
    groups: list[list[_Column]] = [[codes]]
    for question in _questions(copies):
        if groups[-1] != [codes] and _width([*groups[-1], *question]) > _LINE:
            groups.append([codes])  # A question's parts stay together where they can.
        for column in question:
            if _width([*groups[-1], column]) > _LINE:
                groups.append([codes])
            groups[-1].append(column)
    for columns in groups:
        rows: list[tuple[Phrase, ...]] = [
            tuple(map(phrase, row)) for row in zip(*columns, strict=True)
        ]
        yield Table(tuple(rows), "l" * len(columns), has_headings=True, has_row_names=True)


def _questions(copies: Sequence[Copy]) -> Iterator[list[_Column]]:
    for number, alike in enumerate(zip(*(copy.exercises for copy in copies), strict=True), 1):
        markers = part_markers(len(alike[0].prompts))
        yield [
            [f"{number}{marker}", *(exercise.prompts[part].brief_answer for exercise in alike)]
            for part, marker in enumerate(markers)
        ]


def _width(columns: Sequence[_Column]) -> int:
    return sum(min(max(map(len, column)), _WIDEST) + _GAP for column in columns)
