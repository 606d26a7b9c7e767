"""The working as help: its steps revealed as hints, or asked one at a time."""

from dataclasses import dataclass, replace
from functools import partial

from tutor.formulas.display import listing, show
from tutor.formulas.values import Row, Value, is_number, leaves, same, symbols_of
from tutor.marking.fairness import with_enough_places
from tutor.marking.kinds import KINDS, kind_for
from tutor.marking.rounding import rounding_among
from tutor.marking.verdicts import Expected
from tutor.questions.expectations import LOG_UNITS
from tutor.questions.question import Part, Question
from tutor.steps.working import WorkedStep

_TRUTHS = ("True", "False")


@dataclass(frozen=True)
class Hint:
    text: str
    lines: tuple[str, ...] = ()


def _gives_away(step: WorkedStep, part: Part) -> bool:
    wanted = [*leaves(part.key), part.key]
    if part.kind == "choice":
        return part.key in (show(step.value), step.say)
    return any(same(value, key) for value in (step.value, *leaves(step.value)) for key in wanted)


def next_step_hint(step: WorkedStep) -> Hint:
    return Hint(step.say, tuple(step.formula.splitlines()))


def hints(question: Question, part: Part) -> list[Hint]:
    """Each hint works the step before it, unless that shows the answer, and names the next."""
    steps = [question.steps[index] for index in part.steps]
    if part.statements:  # Statements have no next step, so settle one of them.
        return [Hint(step.say, step.lines) for step in steps if not _gives_away(step, part)][:2]
    found = [next_step_hint(step) for step in steps]
    for index, step in enumerate(steps[:-1], 1):
        if not _gives_away(step, part):
            text = "\n".join(
                [
                    "The last step gives:",
                    *(f"      {x}" for x in step.lines),
                    f"Next: {found[index].text}",
                ]
            )
            found[index] = replace(found[index], text=text)
    return found


def steps_before_answer(question: Question, part: Part) -> list[int]:
    """A part's steps, but for a last one that is simply its answer."""
    last = question.steps[part.steps[-1]] if part.steps and not part.statements else None
    is_answer = last and (same(last.value, part.key) or show(last.value) == part.key)
    return list(part.steps[:-1] if is_answer else part.steps)


def step_as_part(question: Question, part: Part, index: int) -> Part | None:
    """One step of the working as a question of its own; None if it has no value to type."""
    step = question.steps[index]
    value = step.value
    slips = {name: slip for name, slip in part.diagnoses.items() if index in slip.changed}
    # The earlier steps are settled, so a mistake that starts here is the better explanation.
    fresh = [slip.changed[index] for slip in slips.values() if slip.step == index]
    made = {
        name: slip.changed[index]
        for name, slip in slips.items()
        if slip.step == index or not any(same(slip.changed[index], other) for other in fresh)
    }
    if isinstance(value, bool):
        said = {name: str(theirs) for name, theirs in made.items()}
        return Part(
            f"{step.say} True or false?", Expected("choice", str(value), _TRUTHS, said), slips
        )
    if not (kind := kind_for(value)):
        return None
    met = frozenset().union(*(earlier.met for earlier in question.steps[: index + 1]))
    expected = Expected(
        kind,
        value,
        mistakes={name: theirs for name, theirs in made.items() if KINDS[kind].fits(theirs)},
        rounds_on_the_way=rounding_among(met - set(filter(is_number, leaves(value)))),
        by_hand=partial(_by_hand, question, step),
        symbols=tuple(sorted({*part.expected.symbols, *symbols_of(value)}))
        if symbols_of(value)
        else (),
        log_base=part.expected.log_base,
        units=LOG_UNITS.get(part.expected.log_base, ()),
    )
    order = (
        f"Give {listing(list(value.labels))}." if isinstance(value, Row) and value.labels else ""
    )
    formula = "".join(f"\n      {line}" for line in step.formula.splitlines())
    return Part(
        f"{step.say}{formula}\n{order or 'What do you get?'}", with_enough_places(expected), slips
    )


def _by_hand(question: Question, step: WorkedStep, places: int) -> list[Value]:
    values = question.by_hand(step.route, places)
    if step.item is None:
        return list(values)
    return [row[step.item] for row in values if isinstance(row, Row) and step.item < len(row)]
