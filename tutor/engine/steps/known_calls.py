"""Method calls already carried out, so that a run with a mistake redoes only what it changes."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from sympy import Rational

from tutor.engine.formulas.values import Figure, Row, Value
from tutor.engine.steps.trace import Trace


def signature(method: str, arguments: Sequence[Value], named: Mapping[str, Value]) -> Hashable:
    """The same for two calls only if their arguments are, labels and all."""
    return method, tuple(named), *map(_identity, [*arguments, *named.values()])


def _identity(value: Value) -> Hashable:
    if isinstance(value, Rational):
        return value.p, value.q
    if isinstance(value, Row):
        return type(value), type(value.labels), value.labels, *map(_identity, value)
    return object() if isinstance(value, Figure) else (type(value), value)


class CarriedOut(NamedTuple):
    trace: Trace
    mistakes: frozenset[str]  # Of its method and of all that ran for it, in a default too.


class KnownCalls:
    def __init__(self) -> None:
        # Each call, as it came out with each set of its own mistakes.
        self._calls: dict[Hashable, dict[frozenset[str], CarriedOut]] = {}

    def keep(self, call: Hashable, done: CarriedOut, making: frozenset[str]) -> None:
        self._calls.setdefault(call, {})[making & done.mistakes] = done

    def recall(self, call: Hashable, making: frozenset[str]) -> CarriedOut | None:
        """A copy of the call as it comes out with these mistakes, if that is known."""
        for made, done in self._calls.get(call, {}).items():
            if made == making & done.mistakes:
                return done._replace(trace=replace(done.trace, call=None))
        return None
