"""Method calls that were carried out rightly, so that a run with a mistake needn't redo them."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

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


class KnownCalls:
    def __init__(self) -> None:
        self._traces: dict[Hashable, Trace] = {}

    def keep(self, call: Hashable, trace: Trace, mistake: str) -> None:
        """Keep a trace, unless the mistake that its run was making could have changed it."""
        if mistake not in trace.mistakes_within:
            self._traces[call] = trace

    def recall(self, call: Hashable, mistake: str) -> Trace | None:
        """A copy of the call's trace, unless this mistake could change it."""
        trace = self._traces.get(call)
        if trace is None or mistake in trace.mistakes_within:
            return None
        return replace(trace, call=None)
