"""Each kind of answer is one class. A new kind is a new module, and a line in this table."""

from functools import lru_cache
from typing import Any

from tutor.engine.formulas.values import Value
from tutor.engine.marking.kinds.answer import Answer
from tutor.engine.marking.kinds.choice import ChoiceAnswer
from tutor.engine.marking.kinds.formula import FormulaAnswer
from tutor.engine.marking.kinds.inequality import InequalityAnswer
from tutor.engine.marking.kinds.interval import IntervalAnswer
from tutor.engine.marking.kinds.lists import ListAnswer
from tutor.engine.marking.kinds.number import CountAnswer, NumberAnswer, ProportionAnswer
from tutor.engine.marking.kinds.ratio import RatioAnswer
from tutor.engine.marking.kinds.sets import SetAnswer
from tutor.engine.marking.verdicts import Expected, Kind

KINDS: dict[Kind, type[Answer[Any, Any]]] = {
    "number": NumberAnswer,
    "proportion": ProportionAnswer,
    "count": CountAnswer,
    "formula": FormulaAnswer,
    "inequality": InequalityAnswer,
    "list": ListAnswer,
    "ratio": RatioAnswer,
    "choice": ChoiceAnswer,
    "set": SetAnswer,
    "interval": IntervalAnswer,
}
_ONLY_IF_NAMED = ("choice", "set", "interval")


@lru_cache(maxsize=64)
def answer_to(expected: Expected) -> Answer[Any, Any]:
    return KINDS[expected.kind](expected)


def kind_for(value: Value) -> Kind | None:
    """The kind of typed answer that a value makes, where nothing says otherwise."""
    fitting = (kind for kind, answer in KINDS.items() if answer.fits(value))
    return next((kind for kind in fitting if kind not in _ONLY_IF_NAMED), None)
