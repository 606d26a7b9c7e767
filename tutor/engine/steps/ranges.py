"""Why a value is one that its step could never have."""

from collections.abc import Iterator

from tutor.engine.formulas.evaluator import Budget
from tutor.engine.formulas.values import Value, is_number, leaves, order
from tutor.engine.steps.run import Run
from tutor.engine.steps.solution import Solution
from tutor.engine.steps.trace import StepRef, TracedStep, step_at
from tutor.engine.templates.definitions import Formula
from tutor.engine.templates.faults import BankError


def why_impossible(value: Value, ref: StepRef, solution: Solution) -> str:
    """The reason, or nothing. A range that the right value breaks is no evidence."""
    run = Run(solution.run.library, Budget())
    for traced in _steps_that_give(step_at(solution.trace, ref.route), ref.item):
        try:
            if _is_outside(value, traced, run) and not _is_outside(traced.value, traced, run):
                assert traced.step.range
                return run.fill(traced.step.range.because, traced.names)
        except BankError:
            continue
    return ""


def range_faults(solution: Solution) -> Iterator[BankError]:
    """The template's own ranges that can't be worked out, or that the right value breaks."""
    run = Run(solution.run.library, Budget())
    for traced in solution.trace.steps:
        if not (bounds := traced.step.range):
            continue
        try:
            run.fill(bounds.because, traced.names)
            if _is_outside(traced.value, traced, run):
                yield BankError(bounds.because.place, "the step's own value is outside this range")
        except BankError as fault:
            yield fault


def _steps_that_give(traced: TracedStep | None, item: int | None) -> Iterator[TracedStep]:
    """A step, then the last step of the method that gives its value, and so on down."""
    while traced:
        yield traced
        source = traced.source
        if item is not None and traced.item_sources:
            source, item = traced.item_sources[item], None
        traced = source.steps[-1] if source else None


def _is_outside(value: Value, traced: TracedStep, run: Run) -> bool:
    def passes(end: Formula | None, side: int) -> bool:
        limit = run.find(end, traced.names) if end else None
        numbers = filter(is_number, leaves(value))
        return is_number(limit) and any(order(number, limit) == side for number in numbers)

    bounds = traced.step.range
    return bounds is not None and (passes(bounds.least, -1) or passes(bounds.most, 1))
