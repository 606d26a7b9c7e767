"""A question made from the learner's own formula and numbers."""

from tutor.content.prose import Prose
from tutor.formulas.chance import Dice
from tutor.formulas.errors import FormulaError, unknown
from tutor.formulas.evaluator import Budget
from tutor.formulas.syntax import Literal, names_in, parse
from tutor.formulas.values import kind_of
from tutor.marking.kinds import kind_for
from tutor.questions.assembly import Assembly
from tutor.questions.question import Question
from tutor.steps.solution import Solution
from tutor.templates.definitions import Ask, Blueprint, Formula, Recipe, Step, Text
from tutor.templates.faults import BankError, Place
from tutor.templates.library import Library

_NOWHERE = Place()


def solve(source: str, library: Library) -> Question:
    try:
        node = parse(source)
    except FormulaError as error:
        raise BankError(_NOWHERE, str(error)) from None
    for name in sorted(names_in(node) - library.names):
        raise BankError(_NOWHERE, unknown("name", name, library.names))
    shown = Formula(Literal(False), _NOWHERE, frozenset())
    recipe = Recipe((Step("value", Formula(node, _NOWHERE, names_in(node)), shown),))

    def solved(stem: str, ask: Ask) -> Solution:
        solution = Solution(Blueprint(_words(stem), recipe, (ask,)), library, {}, Budget())
        solution.work()
        return solution

    solution = solved(
        "Your own numbers.", Ask(_words("What is the value?"), "value", None, _NOWHERE)
    )
    traced = solution.trace.steps[0]
    if not kind_for(traced.value):
        raise BankError(
            _NOWHERE, f"that gives {kind_of(traced.value)}, and a number or list is needed"
        )
    trace = traced.source
    if trace and trace.method and trace.method.prompt:
        stem, prompt = (
            solution.run.fill(x, trace.names) for x in (trace.method.question, trace.method.prompt)
        )
        ask = Ask(_words(prompt), "value", trace.method.kind, _NOWHERE, bound=trace.method.bound)
        solution = solved(stem, ask)
    return Assembly(solution, Dice(0)).question()


def _words(text: str) -> Text:
    return Text(Prose((Literal(text),)), _NOWHERE)
