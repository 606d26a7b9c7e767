"""A question made from the learner's own formula and numbers."""

from dataclasses import replace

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
    shown = Formula(Literal(False), _NOWHERE, frozenset())
    recipe = Recipe((Step("value", _formula(source, library), shown),))
    ask = Ask(_text("What is the value?"), "value", None, _NOWHERE)
    solution = Solution(
        Blueprint(_text("Your own numbers."), recipe, (ask,)), library, {}, Budget()
    )
    solution.work()
    traced = solution.trace.steps[0]
    if not kind_for(traced.value):
        cause = f"that gives {kind_of(traced.value)}, and a number or list is needed"
        raise BankError(_NOWHERE, cause)
    call = traced.source
    if not (call and call.method and call.method.prompt):
        return Assembly(solution, Dice(0)).question()
    method = call.method
    prompt = _text(solution.run.fill(method.prompt, call.names))
    ask = replace(ask, prompt=prompt, kind=method.kind, bound=method.bound)
    solution.blueprint = replace(solution.blueprint, asks=(ask,))
    question = Assembly(solution, Dice(0)).question()
    return replace(question, body=solution.run.compose(method.question, call.names))


def _formula(source: str, library: Library) -> Formula:
    try:
        node = parse(source)
    except FormulaError as error:
        raise BankError(_NOWHERE, str(error)) from None
    if strangers := sorted(names_in(node) - library.names):
        raise BankError(_NOWHERE, unknown("name", strangers[0], library.names))
    return Formula(node, _NOWHERE, names_in(node))


def _text(words: str) -> Text:
    return Text(Prose((Literal(words),)), _NOWHERE)
