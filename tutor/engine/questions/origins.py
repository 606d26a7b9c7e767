"""Where a number of a working comes from: the operation that made it, and what went in."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.engine.content.blocks import Block, Indented
from tutor.engine.content.expressions import maths_of
from tutor.engine.content.notation import maths_text
from tutor.engine.content.texts import words_of
from tutor.engine.questions.question import Question
from tutor.engine.steps.evidence import Evidence
from tutor.engine.steps.long_hand import long_hand
from tutor.engine.steps.quantities import Quantity, source_of

_NUMBER = re.compile(r"(?<![\w.])([0-9]{0,12}\.?[0-9]{1,12})(?:/([1-9][0-9]{0,11})|(%))?(?![0-9])")
_LOGS = {"ln": "natural logs, ln", "log2": "base-2 logs", "log10": "base-10 logs"}
_MOST_ORIGINS = 2
_MOST_OPERATIONS = 8
_MOST_NAMED = 4


class PrintedNumber(NamedTuple):
    """A number as it is printed or typed, with no sign."""

    text: str
    value: float
    slack: float  # How far rounding may have moved it.

    def stands_for(self, number: float) -> bool:
        return abs(abs(number) - self.value) <= self.slack + 1e-12

    def is_in(self, text: str) -> bool:
        return any(self.stands_for(other.value) for other in figures_in(text, with_terms=True))


def figures_in(text: str, with_terms: bool = False) -> Iterator[PrintedNumber]:
    """Each number of a text. `with_terms`, the top and bottom of a fraction count too.

    >>> [(x.text, x.value) for x in figures_in("3/8 of w1 is 37.5%")]
    [('3/8', 0.375), ('37.5%', 0.375)]
    """
    for found in _NUMBER.finditer(text):
        top, bottom, percent = found.groups()
        places, divisor = len(top.partition(".")[2]), 100 if percent else int(bottom or 1)
        is_rounded = places > 1 or percent or (places and float(top) > 1)
        yield PrintedNumber(
            found[0], float(top) / divisor, 0.5 / 10**places / divisor if is_rounded else 0
        )
        if bottom and with_terms:
            yield from figures_in(f"{top} {bottom}")


def places_of_figures(text: str) -> Iterator[tuple[int, int]]:
    """Where each number of a text starts and ends."""
    return (found.span() for found in _NUMBER.finditer(text))


def origins_of(figure: PrintedNumber, question: Question, with_steps: bool = True) -> list[Block]:
    """What a number of a question's calculation is, and how it was made; nothing if it has none."""
    if not (evidence := question.parts[0].evidence):
        return []
    found = [x for x in evidence.quantities if figure.stands_for(x.value)]
    exact = [x for x in found if abs(abs(x.value) - figure.value) < 1e-12]
    shown = (
        [x for x in exact or found if x.cell in evidence.step_of or x.is_given] or exact or found
    )
    # A number that is given and also worked out is more likely to puzzle where it is worked out.
    shown.sort(key=lambda quantity: (quantity.is_given, not quantity.called))
    chosen = [x for i, x in enumerate(shown) if all(x.in_words != y.in_words for y in shown[:i])]
    leads = (f"{figure.text} is ", "It is also ")
    return [
        block
        for lead, quantity in zip(leads, chosen[:_MOST_ORIGINS], strict=False)
        for block in _origin(lead, quantity, evidence, with_steps)
    ]


def _origin(lead: str, quantity: Quantity, evidence: Evidence, with_steps: bool) -> Iterator[Block]:
    step = evidence.step_of.get(quantity.cell) if with_steps else None
    where = "" if step is None or quantity.is_given else f", in step {step + 1}"
    yield f"{lead}{quantity.in_words}{where}."
    made, used = _made_from(quantity, evidence.quantities)
    lines = long_hand([x.cell for x in made[-_MOST_OPERATIONS:]], evidence.numerals)
    named = [
        f"{maths_text(maths_of(x.cell.value, evidence.numerals.number))} is {x.in_words}"
        for x in used[:_MOST_NAMED]
    ]
    if lines or named:
        yield Indented((*lines, *named))


def _made_from(
    result: Quantity, quantities: Sequence[Quantity]
) -> tuple[list[Quantity], list[Quantity]]:
    """The operations that lead to a quantity from others with names, in order, and those others."""
    by_cell = {quantity.cell: quantity for quantity in quantities}
    made, used, waiting = {result}, dict[Quantity, None](), [result]
    while waiting:
        for cell in waiting.pop(0).cell.inputs:
            source = by_cell.get(source_of(cell))
            if source and (source.called or not source.cell.is_arithmetic):
                used[source] = None
            elif source and source not in made:
                made.add(source)
                waiting.append(source)
    return sorted(made, key=lambda quantity: quantity.cell.serial), list(used)


def step_with(figure: PrintedNumber, question: Question) -> int | None:
    """The first step that prints a number, for one that isn't worked out in the calculation."""
    texts = (f"{step.say} {words_of(step.body)}" for step in question.steps)
    return next((index for index, text in enumerate(texts) if figure.is_in(text)), None)


def log_base_of(question: Question) -> str:
    """The logs that a question's working takes, in words; empty if it takes none, or two kinds."""
    evidence = question.parts[0].evidence
    taken = (
        {x.cell.operator for x in evidence.quantities if x.cell in evidence.step_of}
        if evidence
        else ()
    )
    bases = [words for log, words in _LOGS.items() if log in taken]
    units = {part.expected.units for part in question.parts if part.is_single_number}
    return bases[0] if len(bases) == 1 and len(units) <= 1 else ""
