"""What a template says of each option, as the diagnosis of choosing it."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.engine.content.blocks import Block, Paragraph
from tutor.engine.marking.verdicts import Expected
from tutor.engine.steps.diagnosis import Diagnosis
from tutor.engine.steps.solution import Solution
from tutor.engine.templates.definitions import Ask


def with_feedback(
    ask: Ask, solution: Solution, expected: Expected, diagnoses: Mapping[str, Diagnosis]
) -> tuple[Expected, dict[str, Diagnosis]]:
    """Each wrong option with feedback is a mistake, or adds to the one that leads to it."""
    run, names = solution.run, solution.trace.names
    mistakes, found = dict(expected.mistakes), dict(diagnoses)
    for feedback in ask.feedback:
        option, say = run.fill(feedback.option, names), run.fill(feedback.say, names)
        if option == expected.key:
            continue
        declared = [name for name, led_to in expected.mistakes.items() if led_to == option]
        if declared:
            last = found[declared[-1]]
            found[declared[-1]] = replace(last, message=last.message + " " + say)
        else:
            mistakes[feedback.id] = option
            found[feedback.id] = Diagnosis(f"choosing “{option.rstrip('.')}”", say)
    return replace(expected, mistakes=mistakes), found


def why_right(ask: Ask, solution: Solution, expected: Expected) -> tuple[Block, ...]:
    """The feedback on the key. Among several parts, it opens with its own part and key."""
    run, names = solution.run, solution.trace.names
    right = (x for x in ask.feedback if run.fill(x.option, names) == expected.key)
    blocks = tuple(block for feedback in right for block in run.compose(feedback.say, names))
    asks = solution.design.asks
    if not blocks or len(asks) == 1:
        return blocks
    return _led_by(f"Part {asks.index(ask) + 1}, “{str(expected.key).rstrip('.')}”:", blocks)


def _led_by(lead: str, blocks: tuple[Block, ...]) -> tuple[Block, ...]:
    first, *others = blocks
    if isinstance(first, str):
        return (f"{lead} {first}", *others)
    if isinstance(first, Paragraph):
        return (Paragraph((f"{lead} ", *first.runs)), *others)
    return (lead, *blocks)
