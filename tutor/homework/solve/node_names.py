"""When a letter of the course's notation is only the name of a child or leaf."""

from collections.abc import Mapping

from tutor.engine.formulas.arithmetic import total
from tutor.engine.formulas.comparisons import compare
from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.values import (
    Integer,
    Row,
    Value,
    same,
    truth,
)
from tutor.engine.templates.schema import Shape

_LETTERS = {"n", "p", "q"}  # Not w: class weights look just like a node's counts.
_YES_AND_NO = {"y", "n"}
_NEIGHBOURS = ({"m", "n"}, {"p", "q"})
_POSITIVE_AND_NEGATIVE = {"p", "n"}


def letters_for_nodes(items: Mapping[str, Value], shape: Shape | None) -> set[str]:
    """Which of some named items are nodes, though each name is also a symbol.

    `N` is one in `Y=(8, 12), N=(2, 78)`. It is not where its list may hold shares, a class's counts
    or the other nodes' sizes. Raises FormulaError where it may be their parent.
    """
    lists = {name: x for name, x in items.items() if isinstance(x, Row) and x.depth == 1}
    names = {name.casefold() for name in lists}
    if len(lists) < 2 or shape not in ("groups", "nodes", "children", "splits"):
        return set()
    if names == _YES_AND_NO:
        return set(lists)
    if shape == "groups" or names == _POSITIVE_AND_NEGATIVE or not _are_alike(lists):
        return set()
    letters = {name for name in lists if name.casefold() in _LETTERS}
    if names in _NEIGHBOURS:
        return letters
    for name in sorted(letters):
        others = [row for other, row in lists.items() if other != name]
        if same(lists[name], Row(map(total, others))):
            return set()
        if shape != "nodes" and all(truth(compare(">=", lists[name], x)) for x in others):
            raise FormulaError(
                f"`{name}` may be the parent or a child; write parent=[…] for the parent, or give "
                "the child another name"
            )
    return letters


def _are_alike(lists: Mapping[str, Row]) -> bool:
    """Whether all are whole counts of as many classes.

    Two lists must both be nodes. Among more, one may be an extra, unless all are capital letters.
    """
    is_whole = all(isinstance(x, Integer) for row in lists.values() for x in row)
    has_an_extra = len(lists) > 2 and not all(len(x) == 1 and x.isupper() for x in lists)
    return is_whole and len(set(map(len, lists.values()))) == 1 and not has_an_extra
