"""A typed line to a verdict, for every kind of answer."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from numbers import Real
from typing import Any

from tutor.engine.content.expressions import as_written, written_maths
from tutor.engine.content.maths import Maths
from tutor.engine.formulas import display
from tutor.engine.formulas.errors import FormulaError, LimitError, unknown
from tutor.engine.formulas.values import (
    E,
    Number,
    Rational,
    Row,
    Value,
    symbols_of,
)
from tutor.engine.marking.amounts import Amount, most_precise
from tutor.engine.marking.grammar.cursor import readings
from tutor.engine.marking.grammar.lines import check_no_sign_is_lost, stated_once
from tutor.engine.marking.grammar.spelling import MAX_LINE
from tutor.engine.marking.kinds import KINDS, answer_to
from tutor.engine.marking.kinds.answer import Answer
from tutor.engine.marking.kinds.number import NumberAnswer
from tutor.engine.marking.kinds.ratio import RatioAnswer
from tutor.engine.marking.verdicts import Expected, Kind, Result, Unclear, Unreadable, near

_ONLY_WORDS = re.compile(r"(?:[^\W\d]|[ '’,.?!])+")  # this is rubbish!
_NOT_FOLLOWED = "I didn't follow that."
_IN_FUNCTION = re.compile(r" \(in `\w+`\)")


@lru_cache(maxsize=64)  # Drawing a fair question marks the same few lines again and again.
def judge(line: str, expected: Expected) -> Result:
    """Mark a typed line. Whatever the line holds, this returns a result."""
    answer = answer_to(expected)
    try:
        plain = _plainly(line, expected)
        result = _verdict(plain, answer)
        if plain != line and result.verdict != "correct" and _is_right_as_a_product(line, answer):
            return _verdict(line, answer)
        return result
    except FormulaError as error:
        message = str(_no_value(error))
    except Unreadable as error:
        example = answer.example.format(x=min(expected.symbols, default="x"))
        is_only_words = _ONLY_WORDS.fullmatch(line.strip()) and not expected.symbols
        message = f"{_NOT_FOLLOWED if is_only_words else error} An answer looks like {example}."
    except Unclear as error:
        message = str(error)
    return Result("again", message=display.escape_controls(message))


def _plainly(line: str, expected: Expected) -> str:
    """The line less any restatement of a number. An option's text is taken as it stands."""
    return line if expected.options else stated_once(line)


def _is_right_as_a_product(line: str, answer: Answer[Any, Any]) -> bool:
    """`1/2 (0.5)` is as likely to be a share times an impurity."""
    with suppress(Unclear, FormulaError):
        return _verdict(line, answer).verdict == "correct"
    return False


def _verdict(line: str, answer: Answer[Any, Any]) -> Result:
    """A line that is wrong as read, but right as its writer may have meant it, is near."""
    ways_to_read = readings(line, answer.read)
    result = _by_any_way(next(ways_to_read)[1], answer)
    if result.verdict == "correct":
        return result
    for other, reading in ways_to_read:
        with suppress(Unclear, FormulaError):
            meant = _by_any_way(reading, answer)
            if other and (meant.verdict == "correct" or (meant.is_near and not result.is_near)):
                return near(other.value, meant.value)
    return result


def _by_any_way(reading: object, answer: Answer[Any, Any]) -> Result:
    """The mark by the steps or, unless that names a mistake, a better one by another right way."""
    result = answer.compare(reading)
    if result.verdict == "correct" or result.mistakes:
        return result
    for note, other in answer.other_ways:
        theirs = other.compare(reading)
        if theirs.verdict == "correct":
            is_plain = not theirs.message or not other.are_same(other.key, answer.key)
            return replace(theirs, message=note if is_plain else theirs.message)
        if theirs.is_near and not result.is_near:
            result = theirs
    return result


def _no_value(error: FormulaError) -> Unclear:
    lead = "I can't work that out" if isinstance(error, LimitError) else "That has no value"
    return Unclear(f"{lead}: {_IN_FUNCTION.sub('', str(error))}.")


def reading_of(line: str, expected: Expected) -> str:
    """How a line is read, with no word on whether it is right. Raises Unclear."""
    answer = answer_to(expected)
    try:
        return answer.echo(next(readings(_plainly(line, expected), answer.read))[1])
    except FormulaError as error:
        raise _no_value(error) from None


def maths_in(line: str, expected: Expected) -> Maths | None:
    """The arithmetic or algebra of a line that can be read, to typeset."""
    answer = answer_to(expected)
    node = answer.node_of(next(readings(_plainly(line, expected), answer.read))[1])
    return written_maths(node) if node else None


def is_readable(line: str, expected: Expected) -> bool:
    try:
        reading_of(line, expected)
    except Unclear:
        return False
    return True


def arithmetic_in(line: str, expected: Expected) -> Amount | None:
    """The sum that a line gives for a single number, if it gives one and not just a figure."""
    answer = answer_to(expected)
    if not isinstance(answer, NumberAnswer):
        return None
    sides = next(readings(stated_once(line), answer.read))[1]
    return next((side for side in sides if not side.term.bare), None)


def calculate(line: str, log_base: Number = E) -> str:
    """The exact and decimal value of typed arithmetic. Raises Unclear."""
    answer = answer_to(Expected("number", log_base=log_base))
    try:
        amount = most_precise(next(readings(line, answer.read))[1])
        check_no_sign_is_lost(line)
        worked = as_written(amount.term.node)
    except FormulaError as error:
        raise _no_value(error) from None
    value = amount.value
    forms = [display.show(value, fractions=True)] if isinstance(value, Rational) else []
    short = display.ends_within(value, display.SHORT_DECIMAL)
    forms.append(display.decimal(value, None if short else display.places_for(value) + 3))
    return display.tidy(" = ".join(dict.fromkeys([worked, *forms])))


def mark(
    typed: str, key: Value, kind: str = "number", options: Sequence[str] | None = None
) -> Result:
    """Mark a typed answer against a key, given as text or as an exact value.

    This is `judge`, with no steps behind the key. There is no question either, so the line itself
    says which words a set may hold, and what a ratio's terms are called.

    >>> mark("0,48", key="12/25").verdict
    'correct'
    """
    if kind not in KINDS:
        raise ValueError(unknown("kind", kind, KINDS))
    if kind == "choice":
        if key not in (options or ()):
            raise ValueError(f"the key `{key}` must be one of the options")
        return judge(typed, Expected(kind, key, tuple(options or ())))
    value = _exact_key(key, kind)
    expected = Expected(
        kind, value, symbols=symbols_of(value), units=("nats", "bits"), prose=typed[:MAX_LINE]
    )
    return judge(typed, _with_names_in(typed, expected) if kind == "ratio" else expected)


def _with_names_in(line: str, expected: Expected) -> Expected:
    """Label a ratio's terms in the order that a line names them, unless the reverse is right."""
    try:
        labels = RatioAnswer.labels_in(line)
    except (Unclear, FormulaError):
        return expected
    as_typed, reverse = (replace(expected, labels=x) for x in (labels, labels[::-1]))
    verdicts = judge(line, as_typed).verdict, judge(line, reverse).verdict
    return expected if verdicts == ("wrong", "correct") else as_typed


def _exact_key(key: Value, kind: Kind) -> Value:
    if isinstance(key, list | tuple) and not isinstance(key, Row):
        key = ", ".join(map(str, key))
    if isinstance(key, Number) or not isinstance(key, str | Real):
        return key
    try:
        return KINDS[kind].key_from(str(key))
    except (Unclear, FormulaError) as error:
        raise ValueError(f"can't use the key `{key}`: {error}") from None
