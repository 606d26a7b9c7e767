"""What to say of a function that can't take its arguments."""

from collections.abc import Callable, Mapping, Sequence
from inspect import Parameter, Signature, signature

from tutor.engine.formulas.values import Value

# R and NumPy give positions from the conditions alone.
_EXAMPLES = {
    "where": "where(xs, xs > 2) gives items, and where(numbers(1, len(xs)), xs > 2) their places"
}


def misuse(
    name: str,
    function: Callable[..., Value],
    arguments: Sequence[Value],
    named: Mapping[str, Value],
) -> str:
    """Where the arguments are too few, too many or misnamed, this shows the right call."""
    wanted, fault = signature(function), f"`{name}` can't take those arguments"
    takes_any_number = any(p.kind is p.VAR_POSITIONAL for p in wanted.parameters.values())
    if takes_any_number or _fits(wanted, arguments, named):
        return f"{fault}; see the guide"
    example = f". So {_EXAMPLES[name]}" if name in _EXAMPLES else ""
    return f"{fault}; write {_calls(name, wanted)}{example}"


def _fits(wanted: Signature, arguments: Sequence[Value], named: Mapping[str, Value]) -> bool:
    try:
        wanted.bind(*arguments, **named)
    except TypeError:
        return False
    return True


def _calls(name: str, wanted: Signature) -> str:
    """The shortest call and, if some arguments are optional, the longest."""
    every = list(wanted.parameters)
    needed = [n for n in every if wanted.parameters[n].default is Parameter.empty]
    return " or ".join(dict.fromkeys(f"{name}({', '.join(some)})" for some in (needed, every)))
