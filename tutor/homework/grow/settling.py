"""Grows a sheet's tree, having each doubt about the sheet settled on the way."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from tutor.homework.grow.tree import OwnTree
from tutor.homework.tables.doubts import Doubt, InDoubt, TableError
from tutor.homework.tables.options import TableOptions

Settle: TypeAlias = Callable[[Sequence[Doubt], TableOptions], TableOptions]


def settled_tree(
    grow: Callable[[TableOptions], OwnTree], options: TableOptions, settle: Settle
) -> tuple[OwnTree, TableOptions]:
    """The tree, and the options that give it. `settle` adds the answers to doubts to options."""
    answered: list[Doubt] = []
    while True:
        try:
            return grow(options), options
        except InDoubt as stop:
            if not (open_doubts := [x for x in stop.doubts if x.choices and x not in answered]):
                raise TableError(stop.message + " The file has to be mended.") from None
            options = settle(open_doubts, options)
            answered += open_doubts
