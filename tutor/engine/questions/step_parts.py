"""The steps of the working, each asked as a question of its own."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from tutor.engine.formulas.display import listing, show
from tutor.engine.formulas.values import Row, Value, as_row, leaves, same, symbols_of
from tutor.engine.marking.fairness import with_enough_places
from tutor.engine.marking.kinds import KINDS, kind_for
from tutor.engine.marking.rounding import rounding_among
from tutor.engine.marking.verdicts import Expected
from tutor.engine.questions.expectations import LOG_UNITS
from tutor.engine.questions.question import Part, Question
from tutor.engine.steps.diagnosis import Diagnosis
from tutor.engine.steps.trace import StepRef

_TRUTHS = ("True", "False")


def steps_before_answer(question: Question, part: Part) -> list[int]:
    """A part's steps, but for a last one that is simply its answer."""
    last = question.steps[part.steps[-1]] if part.steps and not part.statements else None
    is_answer = last and (
        KINDS[part.kind].are_same(last.value, part.key) or show(last.value) == part.key
    )
    return list(part.steps[:-1] if is_answer else part.steps)


def step_as_part(
    question: Question, part: Part, index: int, item: int | None = None
) -> Part | None:
    """A step, or one item of its list, as a question; None if it has no value to type."""
    step = question.steps[index]
    diagnoses = {name: found for name, found in part.diagnoses.items() if index in found.changed}
    made = _values_with(diagnoses, index)
    ask = _what_to_give(step.value, item)
    if item is not None:
        step = replace(step, value=as_row(step.value)[item], item=item)
        rows = {name: row for name, row in made.items() if isinstance(row, Row) and item < len(row)}
        made = {name: row[item] for name, row in rows.items() if not same(row[item], step.value)}
    value = step.value
    if isinstance(value, bool):
        said = {name: str(theirs) for name, theirs in made.items()}
        return Part(
            "True or false?",
            Expected("choice", str(value), _TRUTHS, said),
            diagnoses,
            ref=step.ref,
        )
    if asked := _set_part_for(question, index, value):  # As a list, it would give its size away.
        sets = {name: theirs for name, theirs in made.items() if KINDS["set"].fits(theirs)}
        as_set = replace(asked.expected, key=value, mistakes=sets)
        as_set = _with_honest_ways(as_set, question, step.ref)
        return Part("What do you get?", as_set, diagnoses, evidence=part.evidence, ref=step.ref)
    if not (kind := kind_for(value)):
        return None
    met = {number for earlier in question.steps[: index + 1] for number in earlier.met()}
    symbols = symbols_of(value)
    expected = Expected(
        kind,
        value,
        mistakes={name: theirs for name, theirs in made.items() if KINDS[kind].fits(theirs)},
        rounds_on_the_way=rounding_among(met.difference(leaves(value))),
        symbols=tuple(sorted({*part.expected.symbols, *symbols})) if symbols else (),
        log_base=part.expected.log_base,
        units=LOG_UNITS.get(part.expected.log_base, ()),
    )
    expected = with_enough_places(_with_honest_ways(expected, question, step.ref))
    return Part(ask, expected, diagnoses, evidence=part.evidence, ref=step.ref)


def _set_part_for(question: Question, index: int, value: Value) -> Part | None:
    """The part, if any, whose set this step's list is, or has an item for each member of."""
    if not KINDS["set"].can_be_key(value):
        return None
    for part in question.parts:
        is_its_set = part.kind == "set" and KINDS["set"].are_same(value, part.key)
        if is_its_set or index in part.member_steps:
            return part
    return None


def _what_to_give(value: Value, item: int | None) -> str:
    labels = value.labels if isinstance(value, Row) else ()
    if item is not None:
        return f"Give just the one for {labels[item]}." if labels else f"Give just item {item + 1}."
    return f"Give {listing(list(labels))}." if labels else "What do you get?"


def _values_with(diagnoses: Mapping[str, Diagnosis], index: int) -> dict[str, Value]:
    """What each mistake makes of a step. Of two that agree, one that starts here is the better."""
    fresh = [found.changed[index] for found in diagnoses.values() if found.step == index]
    return {
        name: found.changed[index]
        for name, found in diagnoses.items()
        if found.step == index or not any(same(found.changed[index], other) for other in fresh)
    }


def _with_honest_ways(expected: Expected, question: Question, ref: StepRef) -> Expected:
    if not (ways := question.ways):
        return expected
    by_hand, others = partial(ways.by_hand, ref), partial(ways.others, ref)
    return replace(expected, by_hand=by_hand, other_ways=others)
