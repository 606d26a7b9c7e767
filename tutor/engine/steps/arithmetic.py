"""The lines of arithmetic that show how one step's value comes about."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from sympy import Expr, Integer

from tutor.engine.content.blocks import Display, Equation
from tutor.engine.content.equations import Writer, rounded_off, sign_before, worked_out
from tutor.engine.content.maths import Chain, Maths, Word
from tutor.engine.content.notation import maths_text
from tutor.engine.content.numerals import Numerals
from tutor.engine.content.substitution import Pieces, Substitution, in_words
from tutor.engine.formulas.functions import LOG_BASES
from tutor.engine.formulas.syntax import Call, Node, Operation, outcomes
from tutor.engine.formulas.values import Row, Value, is_number, leaves, same
from tutor.engine.steps.run import Run
from tutor.engine.steps.trace import TracedStep

Position = tuple[int, ...]  # Where an item stands in a list, or in a list of lists.


class _Rounding(NamedTuple):
    of: Node
    places: int


class Arithmetic:
    """With `as_method`, a step that calls a method shows that method's last line, not its value."""

    def __init__(self, traced: TracedStep, run: Run, numerals: Numerals, as_method: bool) -> None:
        self._traced = traced
        self._numerals = numerals
        self._rounding = _rounding(traced, run)
        self._put_in = partial(_pieces, traced, run, as_method)
        self._known: dict[tuple[Writer, frozenset[Expr]], Pieces] = {}

    def lines(self, value: Value, position: Position = (), lead: str = "") -> Iterator[Display]:
        """One line for a value or a flat list, and one for each row of a list of lists."""
        if not isinstance(value, Row):
            yield Display((self._equation(value, position),), lead)
            return
        items = enumerate(zip(value.labels or [""] * len(value), value, strict=True))
        if not value:
            yield Display((Equation(Word("none")),), lead)
            return
        if value.depth == 1:
            yield Display(tuple(self._equation(x, (*position, i), n) for i, (n, x) in items), lead)
            return
        for index, (label, item) in items:
            yield from self.lines(item, (*position, index), ", ".join(filter(None, [lead, label])))

    def line_with_names(self, name: str) -> Display:
        """A step's line, led by its formula in words if that is plain arithmetic."""
        node, equation = self._traced.step.value.node, self._equation(self._traced.value, ())
        is_arithmetic = isinstance(node, Operation) and not isinstance(self._traced.value, str)
        words, numbers = in_words(node) if is_arithmetic else None, equation.maths
        first, links = (
            (numbers.first, numbers.links) if isinstance(numbers, Chain) else (numbers, ())
        )
        if words is None or maths_text(words) == maths_text(first):
            return Display((equation,))
        chain = Chain(Word(name), (("=", words), (sign_before(first), first), *links))
        return Display((Equation(chain),))

    def _equation(self, value: Value, position: Position, label: str = "") -> Equation:
        if self._rounding and is_number(value):
            places = self._rounding.places
            line = rounded_off(partial(self._item, position), value, places, self._numerals)
            return Equation(line, label)
        maths = worked_out(partial(self._item, position), value, self._numerals)
        is_compared = isinstance(value, bool) and isinstance(maths, Chain)
        return Equation(maths, label, f"is {str(value).lower()}" if is_compared else "")

    def _item(self, position: Position, write: Writer) -> Maths:
        # An item may use an earlier item's result, which has since become a decimal.
        style = write, frozenset(self._numerals.decimals)
        if style not in self._known:
            self._known[style] = self._put_in(write)
        pieces = self._known[style]
        for index in position:
            assert isinstance(pieces, list)
            pieces = pieces[index]
        assert not isinstance(pieces, list)
        return pieces


def _pieces(traced: TracedStep, run: Run, as_method: bool, write: Writer) -> Pieces:
    if as_method and (source := traced.source):
        return _last_line(source.steps, run, write)
    if as_method and (sources := traced.item_sources):
        return [_last_line(source.steps, run, write) for source in sources]
    rounding = _rounding(traced, run)
    node = rounding.of if rounding else traced.step.value.node
    return Substitution(run, write).pieces(node, traced.earlier)


def _rounding(traced: TracedStep, run: Run) -> _Rounding | None:
    """What a step rounds, if that is the last thing that it does and it makes a difference."""
    match traced.step.value.node:
        case Call("round", (inner, *rest), ()) if run.is_standard("round", traced.earlier):
            names = traced.earlier
            places = run.value(rest[0], names) if rest else Integer(0)
            if isinstance(places, Integer) and not same(run.value(inner, names), traced.value):
                return _Rounding(inner, int(places))
    return None


def _last_line(steps: list[TracedStep], run: Run, write: Writer) -> Pieces:
    """A method in one line. Its logs are not shown apart, so they are written out here."""
    last = steps[-1]
    if last.source or last.item_sources:
        return _pieces(last, run, True, write)
    logs = {traced.step.id: traced.step.value.node for traced in steps if takes_logs(traced)}
    return Substitution(run, write, logs).pieces(last.step.value.node, last.earlier)


def takes_logs(traced: TracedStep) -> bool:
    def is_log(node: Node) -> bool:
        return isinstance(node, Call) and node.name in (*LOG_BASES, "log")

    reads_itself = traced.step.id in traced.step.value.reads
    numeric = all(map(is_number, leaves(traced.value)))
    return numeric and not reads_itself and all(map(is_log, outcomes(traced.step.value.node)))
