"""Cells, redone in floating point, agree with the exact steps."""

import math

import pytest

from support.slipping import COMPUTED
from tutor.engine.formulas.values import is_number, leaves


@pytest.mark.parametrize("template", COMPUTED, ids=lambda template: template.id)
def test_the_cells_of_every_step_give_its_value(template):
    question = template.draw(3)
    evidence = question.parts[0].evidence
    for step in question.steps:
        calculation, exact = evidence.calculation(step.ref), list(leaves(step.value))
        starts = {cell: cell.number for cell in calculation.cells if not cell.inputs}
        redone = calculation.with_changes(starts)
        assert len(redone) == len(exact)
        for number, value in zip(redone, exact, strict=True):
            assert number == pytest.approx(float(value)) if is_number(value) else math.isnan(number)
