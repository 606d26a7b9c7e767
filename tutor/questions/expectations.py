"""What marking needs to know of one part, taken from the solution and never from the prompt."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import takewhile

from tutor.formulas.chance import Dice
from tutor.formulas.display import harmless, show
from tutor.formulas.errors import unknown
from tutor.formulas.functions import LOG_BASES
from tutor.formulas.values import Ratio, Row, Value, is_number, kind_of, leaves, same
from tutor.marking.grammar.options import MAX_OPTIONS, alike, refers_to_others
from tutor.marking.kinds import KINDS, kind_for
from tutor.marking.rounding import rounding_among
from tutor.marking.verdicts import Expected, Kind
from tutor.steps.solution import Mistaken, Solution
from tutor.templates.definitions import Ask, Formula
from tutor.templates.faults import BankError

LOG_UNITS = {LOG_BASES["ln"]: ("nats", "natural logs"), LOG_BASES["log2"]: ("bits",)}

_LONGEST_OPTION = 400


def as_answer(value: Value, kind: Kind) -> Value:
    return harmless(show(value)) if kind == "choice" else value


def expected_of(
    ask: Ask, solution: Solution, mistaken: Mapping[str, Mistaken], dice: Dice
) -> Expected:
    kind, key = _kind_and_key(ask, solution)
    leading = solution.leading_to(ask.key)
    logs = {ask.log} if ask.log else {n for d in leading for x in d.within() for n in x.logs}
    log_base = LOG_BASES[min(logs) if len(logs) == 1 else "ln"]
    ends = {x for leaf in leaves(key) if is_number(leaf) for x in (leaf, -leaf)}
    on_the_way = {number for traced in leading for number in traced.numbers()} - ends
    units = [solution.run.fill(unit, solution.trace.names) for unit in ask.units]
    units += LOG_UNITS.get(log_base, ()) if len(logs) == 1 else ()
    names = {other.key: _names_of(other.key, solution) for other in solution.blueprint.asks}
    others = {name for own in names.values() for name in own} - {*units, *names[ask.key]}
    return Expected(
        kind,
        key,
        options=_options(ask, solution, show(key), dice) if kind == "choice" else (),
        mistakes=dict(_mistakes(ask, solution, mistaken, kind)),
        places=ask.places,
        rounds_on_the_way=rounding_among(on_the_way),
        by_hand=partial(solution.by_hand, (ask.key,)),
        symbols=solution.blueprint.symbols if kind in ("formula", "inequality") else (),
        log_base=log_base,
        units=(*units, *names[ask.key]),
        other_names=tuple(sorted(others)),
        labels=_labels(ask, solution, key),
        bound=ask.bound,
    )


def _kind_and_key(ask: Ask, solution: Solution) -> tuple[Kind, Value]:
    value = solution.trace.names[ask.key]
    kind = ask.kind or kind_for(value) or "number"
    key = as_answer(value, kind)
    if not KINDS[kind].can_be_key(key):
        got = show(key) if is_number(key) else kind_of(key)
        better = kind_for(key)
        mend = f"write `kind: {better}`" if better else "give the part `options`"
        raise BankError(ask.place, f"the key is {got}, which doesn't suit `kind: {kind}`; {mend}")
    return kind, key


def _mistakes(
    ask: Ask, solution: Solution, mistaken: Mapping[str, Mistaken], kind: Kind
) -> Iterator[tuple[str, Value]]:
    key = as_answer(solution.trace.names[ask.key], kind)
    for name, made in mistaken.items():
        if not (made.trace and made.applies and ask.key in made.changes):
            continue
        # Most slips lead to some wrong option, so a choice is evidence only of its own traps.
        if kind == "choice" and name not in solution.blueprint.traps:
            continue
        theirs = as_answer(made.trace.names[ask.key], kind)
        if KINDS[kind].fits(theirs) and not same(theirs, key):
            yield name, theirs


def _names_of(key: str, solution: Solution) -> list[str]:
    """What the steps call a value, which may go with it as a unit does: `94% accuracy`."""
    names, traced = [], solution.needed.get(key)
    while traced:
        names.append(
            solution.run.fill(traced.step.name, traced.names) or traced.step.id.replace("_", " ")
        )
        traced = traced.source.steps[-1] if traced.source else None
    return [name for name in names if len(name) > 2]  # A letter or two could be any unit's symbol.


def _labels(ask: Ask, solution: Solution, key: Value) -> tuple[tuple[str, ...], ...]:
    """For each item of a list or ratio: its own label, and those that the part gives it."""
    given = [
        tuple(solution.run.fill(name, solution.trace.names) for name in names)
        for names in ask.labels
    ]
    items = key.terms if isinstance(key, Ratio) else key
    if given and not (isinstance(items, tuple) and len(items) == len(given)):
        raise BankError(ask.place, "`labels` needs one entry for each item of a list or ratio")
    if given and isinstance(key, Row) and key.labels:
        return tuple((own, *names) for own, names in zip(key.labels, given, strict=True))
    return tuple(given)


def _options(ask: Ask, solution: Solution, key: str, dice: Dice) -> tuple[str, ...]:
    run, names = solution.run, solution.trace.names
    if isinstance(ask.options, Formula):
        found = run.find(ask.options, names)
        options = tuple(harmless(show(x)) for x in (found if isinstance(found, Row) else ()))
    else:
        options = tuple(run.fill(option, names) for option in ask.options)
    if not 2 <= len(options) <= MAX_OPTIONS or max(map(len, options)) > _LONGEST_OPTION:
        wanted = f"2 to {MAX_OPTIONS} texts of up to {_LONGEST_OPTION} characters"
        raise BankError(ask.place, f"`options` needs a list of {wanted}")
    if twins := alike(options):
        cause = "the options `{}` and `{}` are alike; reword one, or `require` them to differ"
        raise BankError(ask.place, cause.format(*twins))
    if key not in options:
        cause = unknown("option", key, options) + " (the key must be one of them)"
        raise BankError(ask.place, cause)
    return _shuffled(options, dice) if ask.shuffle else options


def _shuffled(options: tuple[str, ...], dice: Dice) -> tuple[str, ...]:
    """Options in any order, but for those whose meaning depends on where they stand."""
    free = tuple(takewhile(lambda option: not refers_to_others(option), options))
    if not all(refers_to_others(option) == "by place" for option in options[len(free) :]):
        return options
    return (*dice.shuffled(free), *options[len(free) :])
