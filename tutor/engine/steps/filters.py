"""Why each item that a step keeps from a list is kept: the comparisons that it passes."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from tutor.engine.content.blocks import Display, Equation
from tutor.engine.content.equations import Writer, worked_out
from tutor.engine.content.maths import Maths
from tutor.engine.content.notation import maths_text
from tutor.engine.content.numerals import Numerals
from tutor.engine.content.substitution import Substitution, maths_of
from tutor.engine.formulas.evaluator import Names
from tutor.engine.formulas.syntax import Call, ForEach, Node, Operation
from tutor.engine.formulas.values import Row, as_row, is_number, leaves, truth
from tutor.engine.steps.run import Run
from tutor.engine.steps.trace import TracedStep

_MOST_EXPLAINED = 12  # Items.


class _Test(NamedTuple):
    """A condition that an item passes."""

    condition: Node
    names: Names
    place: int | None = None  # The item's, where the condition is on a whole list.


def reasons_for_keeping(traced: TracedStep, run: Run, numerals: Numerals) -> list[Display]:
    """A line for each item that is kept; none unless comparisons of numbers explain them all."""
    kept = traced.value
    if not (isinstance(kept, Row) and kept.depth == 1 and len(kept) <= _MOST_EXPLAINED):
        return []
    passed = list(_tests_passed(traced.step.value.node, traced.earlier, run))
    if not passed or not all(tests and all(_compares(t, run) for t in tests) for tests in passed):
        return []
    names = kept.labels or [maths_text(maths_of(item, numerals.number)) for item in kept]
    lines = []
    for name, tests in zip(names, passed, strict=True):
        written = (worked_out(partial(_written, test, run), True, numerals) for test in tests)
        lines.append(Display(tuple(map(Equation, written)), f"keep {name}"))
    return lines


def _tests_passed(node: Node, names: Names, run: Run) -> Iterator[list[_Test]]:
    """For each item that `[… for … if …]` or `where` keeps."""
    match node:
        case ForEach(condition=Operation("and", (_, *_))):
            for scope in _scopes(node, names, run):
                yield _grounds(node.condition, scope, run)
        case Call("where", (_, ForEach() as loop), ()) if run.is_standard("where", names):
            for scope in _scopes(loop, names, run):
                if truth(run.value(loop.item, scope)):
                    yield _grounds(loop.item, scope, run)
        case Call("where", (_, conditions), ()) if run.is_standard("where", names):
            for index, holds in enumerate(as_row(run.argument(conditions, names))):
                if truth(holds):
                    yield [_Test(conditions, names, index)]


def _scopes(loop: ForEach, names: Names, run: Run) -> Iterator[Names]:
    scopes = ({**names, loop.name: item} for item in as_row(run.value(loop.source, names)))
    return (scope for scope in scopes if truth(run.value(loop.condition, scope)))


def _grounds(condition: Node, names: Names, run: Run) -> list[_Test]:
    """What makes a condition true: every side of an `and`, and the first true side of an `or`."""
    match condition:
        case Operation("and", sides):
            return [test for side in sides for test in _grounds(side, names, run)]
        case Operation("or", sides):
            return _grounds(next(x for x in sides if truth(run.value(x, names))), names, run)
    return [_Test(condition, names)]


def _compares(test: _Test, run: Run) -> bool:
    match test.condition:
        case Operation("<" | "<=" | ">" | ">=", sides):
            values = [run.value(side, test.names) for side in sides]
            depth = max(value.depth if isinstance(value, Row) else 0 for value in values)
            is_numeric = all(is_number(leaf) for value in values for leaf in leaves(value))
            return is_numeric and depth == (0 if test.place is None else 1)
    return False


def _written(test: _Test, run: Run, write: Writer) -> Maths:
    pieces = Substitution(run, write).pieces(test.condition, test.names)
    if isinstance(pieces, list) and test.place is not None:
        pieces = pieces[test.place]
    assert not isinstance(pieces, list)
    return pieces
