"""Where in the working a known mistake first shows, and what to say of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tutor.content.numerals import Numerals
from tutor.formulas.display import show
from tutor.formulas.values import Row, Value, is_number, leaves, same
from tutor.steps.solution import Mistaken, Solution
from tutor.steps.trace import Route, steps_by_route
from tutor.steps.working import WorkedStep


@dataclass(frozen=True)
class Diagnosis:
    """A known mistake as it shows in one part of one question."""

    name: str
    message: str
    step: int | None = None  # The first step of the working that it changes, counted from 0.
    instead: str = ""  # What that step comes to with the mistake.
    changed: Mapping[int, Value] = field(default_factory=dict)  # Each changed step's value.


def diagnose(
    mistaken: Mistaken, solution: Solution, steps: Mapping[int, WorkedStep], numerals: Numerals
) -> Diagnosis:
    """`steps` are those of the working that lead to the part, by their index."""
    assert mistaken.trace
    theirs = {route: traced.value for route, traced in steps_by_route(mistaken.trace.steps)}
    changed: dict[int, Value] = {}
    for index, step in steps.items():
        value = _their_value(step, theirs, solution)
        if value is not None and not same(value, step.value):
            changed[index] = value
    first = next(iter(changed), None)
    return Diagnosis(
        name=mistaken.mistake.name,
        message=solution.run.fill(mistaken.mistake.say, mistaken.home.names, numerals),
        step=first,
        instead="" if first is None else _in_figures(changed[first], numerals),
        changed=changed,
    )


def _their_value(
    step: WorkedStep, theirs: Mapping[Route, Value], solution: Solution
) -> Value | None:
    route = step.route
    # A method's last step stands for the step that called it, which the mistake may replace.
    while solution.is_result(route) and route[:-2] in theirs:
        route = route[:-2]
    value = theirs.get(route)
    if step.item is None:
        return value
    return value[step.item] if isinstance(value, Row) and step.item < len(value) else None


def _in_figures(value: Value, numerals: Numerals) -> str:
    return show(value, numerals.are_fractions(value)) if all(map(is_number, leaves(value))) else ""
