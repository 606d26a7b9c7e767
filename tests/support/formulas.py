"""Formulas worked on a few named values."""

from sympy import Symbol

from support.product import BANK
from tutor.engine.formulas.display import show
from tutor.engine.formulas.evaluator import Budget
from tutor.engine.formulas.parser import parse
from tutor.engine.steps.run import Run

GIVEN = {
    "votes": '["Red", "Blue", "Red"]',
    "a": "[1, 2, 3]",
    "b": "[1, 5, 3]",
    "uv": 'labelled([1, 2], ["u", "v"])',
    "vu": 'labelled([10, 20], ["v", "u"])',
    "tree": 'branch("x1", "<", 2, "P", "Q")',
}


def value(formula):
    run = Run(BANK.library, Budget())
    names = {name: run.value(parse(source), {}) for name, source in GIVEN.items()}
    return run.value(parse(formula), names | {"x": Symbol("x"), "E": Symbol("E")})


def value_of(formula):
    return show(value(formula))
