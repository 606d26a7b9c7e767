"""Drawn values as JSON, and back, exactly."""

from collections.abc import Mapping
from typing import Any

from tutor.engine.formulas.display import typed
from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.evaluator import Evaluator
from tutor.engine.formulas.parser import parse
from tutor.engine.formulas.values import (
    Figure,
    Function,
    Ratio,
    Row,
    Value,
)


def stored(value: Value) -> Any:
    if isinstance(value, bool):
        return value
    if isinstance(value, str | Figure):
        return {"text": str(value)}
    if isinstance(value, Function):
        return {"function": value.name, "title": value.title}
    if isinstance(value, Ratio):
        return {"ratio": stored(Row(value.terms))}
    if isinstance(value, Row):
        items = [stored(item) for item in value]
        return {"labels": list(value.labels), "items": items} if value.labels else items
    return typed(value)


def restored(written: Any, symbols: Mapping[str, Value]) -> Value:
    """Raises FormulaError on anything that `stored` doesn't write."""
    match written:
        case bool():
            return written
        case str():
            return Evaluator().value(parse(written), symbols)
        case list():
            return Row(restored(item, symbols) for item in written)
        case {"text": str(text)}:
            return text
        case {"function": str(name), "title": str(title)}:
            return Function(name, title)
        case {"ratio": list(terms)}:
            return Evaluator().call("ratio", [restored(terms, symbols)], {})
        case {"labels": list(labels), "items": list(items)}:
            return Row((restored(item, symbols) for item in items), map(str, labels))
    raise FormulaError("a recorded value can't be read")
