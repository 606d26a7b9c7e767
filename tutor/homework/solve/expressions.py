"""The arithmetic in a call to `solve`, read by the grammar that the calculator uses."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from tutor.engine.formulas.syntax import Node
from tutor.engine.marking.amounts import agreed, most_precise
from tutor.engine.marking.grammar.arithmetic import Notation, Term, read_term
from tutor.engine.marking.grammar.cursor import Cursor, OtherReading, readings
from tutor.engine.marking.grammar.lines import chain, check_no_sign_is_lost, whole_line
from tutor.engine.marking.kinds.number import NumberAnswer
from tutor.engine.marking.verdicts import Expected, Unclear, Unreadable

_COMMA_IN_DIGITS = re.compile(r"[0-9],[0-9]")


class Expression(NamedTuple):
    node: Node
    has_other_reading: bool  # As 1/2ln(2) has, so the learner is told which was taken.


def read_line(line: str) -> Expression:
    """A whole line, with any name or hedge that the calculator allows. Raises Unclear."""
    answer = NumberAnswer(Expected("number"))
    return _read(line, lambda cursor: most_precise(answer.read(cursor)).term)


def read_value(text: str, symbols: Collection[str] = ()) -> Expression:
    """One value of a list or call. Raises Unclear.

    It may have no name, since passing over the `w0` in `w0 is 1` would change its meaning.
    """
    notation = Notation(symbols=tuple(symbols))

    def rule(cursor: Cursor) -> Term:
        sides = whole_line(cursor, lambda: chain(cursor, lambda: read_term(cursor, notation)))
        if len(sides) > 1 and symbols:
            raise Unreadable("A call can't be one side of an equation.")
        return sides[0] if len(sides) == 1 else most_precise(agreed(sides)).term

    return _read(text, rule)


def is_arithmetic(text: str) -> bool:
    try:
        read_value(text)
    except Unclear:
        return False
    return True


def _read(text: str, rule: Callable[[Cursor], Term]) -> Expression:
    """As in any call, log(8,2) has two arguments."""
    taken, *others = (term for _, term in readings(text, rule, OtherReading.TWO_ARGUMENTS))
    check_no_sign_is_lost(text)
    has_rival = not taken.bare and any(other.node != taken.node for other in others)
    return Expression(taken.node, has_rival or bool(_COMMA_IN_DIGITS.search(text)))
