"""The formula of a step that repeats, and that of a mistake in it."""

import re
from dataclasses import replace

from tutor.engine.formulas.syntax import (
    PREVIOUS,
    ForEach,
    Items,
    Literal,
    Node,
    Operation,
    Rounds,
    names_in,
)
from tutor.engine.formulas.values import ZERO
from tutor.engine.templates.definitions import Formula, Step

LOOP = re.compile(r"(?P<name>\w+) +in +(?P<source>.+)", re.DOTALL)  # t in numbers(1, 4)
SPAN = re.compile(r"(?P<first>\w+)(?: *: *| *\.\. *| +to +)(?P<last>\w+)")  # 1:4, 1..4, 1 to 4


def round_names(formula: Formula) -> tuple[str, ...]:
    """The names that only a round knows."""
    return (formula.node.name, PREVIOUS) if isinstance(formula.node, Rounds) else ()


def repeated(formula: Formula, rounds: Rounds) -> Formula:
    return replace(formula, node=rounds, reads=names_in(rounds))


def in_place_of(step: Step, wrong: Formula) -> Formula:
    """A mistake in a step that repeats is made in each round.

    There, the step's own name stands for that round done rightly.
    """
    rounds = step.value.node
    if not isinstance(rounds, Rounds):
        return wrong
    each_round = wrong.node
    if step.id in wrong.reads:
        each_round = _with_name(each_round, name=step.id, meaning=rounds.item)
    return repeated(wrong, replace(rounds, item=each_round))


def _with_name(formula: Node, name: str, meaning: Node) -> Node:
    """`[formula for name in [meaning]][0]`, since only a `for` gives a name a value.

    Writing `meaning` in for the name would let a `for` in the formula take over its names.
    """
    one_item = ForEach(formula, name, source=Items((meaning,)), condition=Literal(True))
    return Operation("item", (one_item, Literal(ZERO)))
