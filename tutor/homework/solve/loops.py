"""Refuses symbols within `each` and `for`, which hand a method its lists just as they stand."""

from collections.abc import Iterator

from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.syntax import Call, ForEach, Items, Literal, Node, names_in, walk
from tutor.engine.templates.library import Library
from tutor.homework.solve.problems import meanings_of
from tutor.homework.solve.symbols import Symbols, class_number


def check_loops(formula: Node, library: Library) -> None:
    """Raises FormulaError where a loop would give a list another meaning than a call does."""
    for loop in walk(formula):
        if isinstance(loop, ForEach):
            _check(loop, loop.source, library)
        elif isinstance(loop, Call) and loop.name == "each" and loop.arguments:
            _check(loop, loop.arguments[-1], library)


def _check(loop: Node, source: Node, library: Library) -> None:
    lists = [_labels_of(node) for node in walk(loop) if node is not source]
    for method in sorted(names_in(loop)):
        rivals = [Symbols(library.method_keys[x.method]) for x in meanings_of(method, library)]
        for labels in lists:
            if name := next(_misread(labels, rivals), ""):
                raise FormulaError(
                    f"within `each` or `for`, I can't read `{name}` as the course's notation; "
                    f"write out each call to {method}, or give plain lists with class 1 first"
                )


def _labels_of(node: Node) -> tuple[str, ...]:
    """The names that a node gives to a list's items. Text may become one, through `labelled`."""
    if isinstance(node, Items):
        texts = (item.value for item in node.items if isinstance(item, Literal))
        return node.labels or tuple(text for text in texts if isinstance(text, str))
    return ()


def _misread(labels: tuple[str, ...], rivals: list[Symbols]) -> Iterator[str]:
    """The labels that are symbols, or that put class 0 where class 1 is looked for."""
    if rivals and rivals[0].takes_weights and list(map(class_number, labels)) == [0, 1]:
        yield labels[0]
    yield from (name for name in labels if any(x.in_a_list(name) for x in rivals))
