"""The lines of arithmetic that show how a step's value comes about, read from its cells."""

from collections.abc import Iterator
from functools import partial

from tutor.engine.content.blocks import Display, Equation
from tutor.engine.content.equations import rounded_off, sign_before, worked_out
from tutor.engine.content.expressions import arithmetic_of, maths_of
from tutor.engine.content.maths import Chain, Maths, Word
from tutor.engine.content.notation import maths_text
from tutor.engine.content.numerals import Numerals
from tutor.engine.content.texts import joined, phrase
from tutor.engine.formulas.cells import KEPT, STEP, Cell, cells_in
from tutor.engine.formulas.comparisons import RELATIONS
from tutor.engine.formulas.evaluator import LOGS
from tutor.engine.formulas.values import Row, Value, is_number, same, whole

_MOST_EXPLAINED = 12  # Items that a step keeps from a list.


class Arithmetic:
    """Writes the lines for one step, whose value is given in cells.

    With `as_method`, a step that calls a method shows that method's last line, not its value.
    """

    def __init__(self, cells: Value, numerals: Numerals, as_method: bool = False) -> None:
        self._cells = cells
        self._numerals = numerals
        self._as_method = as_method
        made = [cell.inputs[0] for cell in cells_in(cells)]
        self._rounds = any(
            x.operator == "round" and not same(x.value, x.inputs[0].value) for x in made
        )

    def lines(self, lead: str = "") -> Iterator[Display]:
        """One line for a value or a flat list, and one for each row of a list of lists."""
        return self._lines(self._cells, lead)

    def _lines(self, value: Value, lead: str) -> Iterator[Display]:
        if not isinstance(value, Row):
            yield Display((self._equation(value),), phrase(lead))
            return
        items = zip(value, value.labels or [""] * len(value), strict=True)
        if not value:
            yield Display((Equation(Word("none")),), phrase(lead))
        elif value.depth == 1:
            yield Display(tuple(self._equation(item, label) for item, label in items), phrase(lead))
        else:
            for item, label in items:
                yield from self._lines(item, joined(", ", filter(None, [lead, label])))

    def line_after(self, name: Maths, formula: Maths) -> Display:
        """A single value's line, led by its name and its formula, unless that says nothing new."""
        equation = self._equation(self._cells)
        numbers = equation.maths
        first, links = (
            (numbers.first, numbers.links) if isinstance(numbers, Chain) else (numbers, ())
        )
        if maths_text(formula) == maths_text(first):
            return Display((equation,))
        chain = Chain(name, (("=", formula), (sign_before(first), first), *links))
        return Display((Equation(chain),))

    def _equation(self, step: Value, label: str = "") -> Equation:
        if not isinstance(step, Cell):  # A function, passed by name.
            return Equation(maths_of(step), phrase(label))
        value, made = step.value, step.inputs[0]
        if self._rounds and made.operator == "round":
            unrounded, places = made.inputs
            assert is_number(value)
            line = rounded_off(
                partial(arithmetic_of, unrounded), value, whole(places.value), self._numerals
            )
            return Equation(line, phrase(label))
        last = _last_line(step) if self._as_method else step

        def is_opened(earlier: Cell) -> bool:
            """A method in one line has its logs written out, as they aren't shown apart."""
            return last is not step and earlier.route[:-1] == last.route[:-1] and is_log(earlier)

        arithmetic = partial(arithmetic_of, last.inputs[0], is_opened=is_opened)
        maths = worked_out(arithmetic, value, self._numerals)
        is_compared = isinstance(value, bool) and isinstance(maths, Chain)
        return Equation(maths, phrase(label), f"is {str(value).lower()}" if is_compared else "")

    def reasons_for_keeping(self) -> list[Display]:
        """For each item that the step keeps from a list, the comparisons that it passes.

        There are none if the step also works its items out, or unless comparisons of numbers
        explain them all.
        """
        kept, numerals = self._cells, self._numerals
        if not (isinstance(kept, Row) and kept.depth == 1 and len(kept) <= _MOST_EXPLAINED):
            return []
        items = [cell.inputs[0] for cell in cells_in(kept)]
        if any(item.operator != KEPT or _made_by(item).is_worked_out for item in items):
            return []
        passed = [_grounds(item.guards[0]) for item in items]
        if not all(tests and all(map(_is_true_of_numbers, tests)) for tests in passed):
            return []
        names = kept.labels or [maths_text(maths_of(item.value, numerals.number)) for item in items]
        lines = []
        for name, tests in zip(names, passed, strict=False):
            written = (worked_out(partial(arithmetic_of, test), True, numerals) for test in tests)
            lines.append(Display(tuple(map(Equation, written)), phrase("keep " + name)))
        return lines


def is_log(step: Cell) -> bool:
    """Whether all that a step does to find this number is to take a log."""
    return step.inputs[0].operator in LOGS and is_number(step.value)


def _made_by(cell: Cell) -> Cell:
    """What a cell hands on, whatever tests that has passed."""
    made = cell.inputs[0]
    return _made_by(made) if made.operator == KEPT else made


def _last_line(step: Cell) -> Cell:
    """The step that works out this one's value: itself, or the last of a method that it calls."""
    made = _made_by(step)
    is_from_a_call = made.operator == STEP and made.route[: len(step.route)] == step.route
    return _last_line(made) if is_from_a_call else step


def _grounds(condition: Cell) -> list[Cell]:
    """What makes a condition true: every side of an `and`, and the first true side of an `or`."""
    sides = [side for side in condition.inputs if side.inputs]
    if condition.operator == "or":
        sides = [side for side in sides if side.value is True][:1]
    elif condition.operator != "and":
        return [condition]
    return [test for side in sides for test in _grounds(side)]


def _is_true_of_numbers(test: Cell) -> bool:
    is_numeric = all(is_number(side.value) for side in test.inputs)
    return test.operator in RELATIONS and test.value is True and is_numeric
