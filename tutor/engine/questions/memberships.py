"""The steps that would show which members a set has, or how many."""

from collections.abc import Sequence

from tutor.engine.formulas.syntax import Call, ForEach, Literal, Node, walk
from tutor.engine.formulas.values import Row, Value
from tutor.engine.steps.solution import Solution
from tutor.engine.steps.trace import TracedStep
from tutor.engine.steps.working import WorkedStep
from tutor.engine.templates.definitions import Ask


def member_steps(ask: Ask, solution: Solution, steps: Sequence[WorkedStep]) -> frozenset[int]:
    """The key's own step and, before it, each that has an item for every member chosen."""
    if ask.kind != "set" or not (traced := solution.needed.get(ask.key)):
        return frozenset()
    names = {ask.key, *_chosen_before(traced, solution)}
    return frozenset(
        index
        for index, step in enumerate(steps)
        if step.route[0] in names and _is_about_members(step, traced.value)
    )


def _chosen_before(traced: TracedStep, solution: Solution) -> set[str]:
    """The lists that a step works on item by item, back to the one that chooses the items."""
    if _chooses(traced):
        return {traced.step.id}
    found = set[str]()
    for name in traced.step.value.reads & solution.needed.keys():
        if _are_as_long(solution.needed[name].value, traced.value):
            found |= _chosen_before(solution.needed[name], solution)
    return {traced.step.id, *found} if found else found


def _chooses(traced: TracedStep) -> bool:
    formulas = (inner.step.value.node for inner in traced.within())
    return any(_is_filter(node) for formula in formulas for node in walk(formula))


def _is_filter(node: Node) -> bool:
    if isinstance(node, ForEach):
        return not isinstance(node.condition, Literal)
    return isinstance(node, Call) and node.name in ("where", "take", "drop", "distinct")


def _is_about_members(step: WorkedStep, members: Value) -> bool:
    """Of a method's steps, only the lists that are as long as the set are."""
    is_in_method = len(step.route) > 1
    return not is_in_method or step.item is not None or _are_as_long(step.value, members)


def _are_as_long(first: Value, second: Value) -> bool:
    return isinstance(first, Row) and isinstance(second, Row) and len(first) == len(second)
