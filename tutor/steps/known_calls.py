"""Method calls that were carried out rightly, so that a run with a mistake needn't redo them."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from sympy import Rational

from tutor.formulas.values import Figure, Row, Value
from tutor.steps.trace import Trace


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
        self._calls: dict[Hashable, CarriedOut] = {}

    def keep(self, call: Hashable, done: CarriedOut, mistake: str) -> None:
        """Keep a call, unless the mistake that its run was making could have changed it."""
        if mistake not in done.mistakes:
            self._calls[call] = done

    def recall(self, call: Hashable, mistake: str) -> CarriedOut | None:
        """A copy of the call, unless this mistake could change it."""
        done = self._calls.get(call)
        if done is None or mistake in done.mistakes:
            return None
        return done._replace(trace=replace(done.trace, call=None))
