"""A question made from the learner's own formula and numbers."""

from tutor.bank.definitions import Ask, Blueprint, Formula, Recipe, Step, Text
from tutor.bank.faults import BankError, Place
from tutor.bank.library import Library
from tutor.formulas.chance import Dice
from tutor.formulas.errors import FormulaError, unknown
from tutor.formulas.evaluation import Budget
from tutor.formulas.prose import Prose
from tutor.formulas.syntax import Literal, names_in, parse
from tutor.formulas.values import kind_of
from tutor.marking.kinds import kind_for
from tutor.questions.assembling import Assembly
from tutor.questions.question import Question
from tutor.questions.solution import Solution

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
    done = solution.frame.done[0]
    if not kind_for(done.value):
        raise BankError(
            _NOWHERE, f"that gives {kind_of(done.value)}, and a number or list is needed"
        )
    frame = done.source
    if frame and frame.method and frame.method.prompt:
        stem, prompt = (
            solution.run.fill(x, frame.names) for x in (frame.method.question, frame.method.prompt)
        )
        ask = Ask(_words(prompt), "value", frame.method.kind, _NOWHERE, bound=frame.method.bound)
        solution = solved(stem, ask)
    return Assembly(solution, Dice(0)).question()


def _words(text: str) -> Text:
    return Text(Prose((Literal(text),)), _NOWHERE)
