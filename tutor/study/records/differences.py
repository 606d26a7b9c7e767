"""Marks a transcript's answers afresh, on its recorded values, with today's bank."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.bank.catalogue import Bank
from tutor.engine.checking.checker import Checker
from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.values import Row, Value, symbol
from tutor.engine.marking.kinds.choice import spelt_out
from tutor.engine.marking.verdicts import Result
from tutor.engine.questions.question import Part, Question
from tutor.engine.questions.step_parts import step_as_part
from tutor.engine.templates.faults import BankError
from tutor.study.records.attempts import by_question
from tutor.study.records.events import Asked, Event, Marked, Prompted
from tutor.study.records.stored_values import restored


class Unworkable(Exception):
    """A recorded question can't be put together with today's bank. The message says why."""


class Remark(NamedTuple):
    recorded: Marked
    part: Part | None  # None if it is no longer asked.
    result: Result | None


def differences(events: Sequence[Event], bank: Bank) -> Iterator[str]:
    for asked, after in by_question(events):
        if not any(isinstance(event, Marked) for event in after):
            continue
        try:
            found = [*filter(None, map(_difference, remarks(as_asked_today(asked, bank), after)))]
        except Unworkable as obstacle:
            found = [str(obstacle)]
        yield from (f"question {asked.number} ({asked.template}#{asked.seed}): {x}" for x in found)


def as_asked_today(asked: Asked, bank: Bank) -> Question:
    if not (template := bank.template_once_called(asked.template)):
        raise Unworkable("its template is no longer in the bank")
    try:
        symbols = {name: symbol(name) for name in template.design.symbols}
        values = {key: restored(value, symbols) for key, value in asked.values.items()}
        return template.build({key: _as_today(x, bank) for key, x in values.items()}, asked.seed)
    except (BankError, FormulaError, RecursionError) as error:
        raise Unworkable(f"it can't be worked today: {error}") from None


def _as_today(value: Value, bank: Bank) -> Value:
    """A drawn entry of shared data, such as a story, with any labels that it has gained since."""
    if not (isinstance(value, Row) and value.labels):
        return value
    recorded = set(zip(value.labels, value, strict=True))
    entries = (e for data in bank.library.data.values() if isinstance(data, Row) for e in data)
    for entry in entries:
        if isinstance(entry, Row) and recorded < set(zip(entry.labels, entry, strict=False)):
            return entry
    return value


def remarks(question: Question, events: Sequence[Event]) -> Iterator[Remark]:
    """Today's result for each first go at a part or step."""
    earlier: dict[int, Result] = {}
    options: tuple[str, ...] = ()
    checker = Checker(question)
    for event in events:
        if isinstance(event, Prompted):
            options = event.options
        if not isinstance(event, Marked) or event.repair:
            continue
        part = _answered_by(event, question)
        result = _result(event, part, options, earlier, checker) if part else None
        if result and event.step is None:
            earlier[event.part] = result
        yield Remark(event, part, result)


def _answered_by(mark: Marked, question: Question) -> Part | None:
    if mark.part >= len(question.parts):
        return None
    part = question.parts[mark.part]
    if mark.step is None:
        return part
    return step_as_part(question, part, mark.step) if mark.step < len(question.steps) else None


def _result(
    mark: Marked, part: Part, options: Sequence[str], earlier: dict[int, Result], checker: Checker
) -> Result:
    if mark.claim:
        return part.mark_claim(mark.claim)
    typed = spelt_out(mark.typed, tuple(options))  # A letter means what it stood for then.
    # A line that settled its part then gets no second try now: if it is near, it is `close`.
    result = checker.mark(
        typed, part, earlier if mark.step is None else None, final=mark.verdict != "again"
    )
    is_near_option = options and result.verdict == "close"  # An exam's option is not rounded work.
    return Result("wrong") if is_near_option else result


def _difference(remark: Remark) -> str:
    recorded, _, result = remark
    if result is None:
        return f"`{recorded.typed}` answered a part or step that is no longer asked"
    then = _described(recorded.verdict, list(recorded.mistakes))
    now = _described(result.verdict, result.mistakes)
    return f"`{recorded.typed}` was marked {then}, and is now {now}" if then != now else ""


def _described(verdict: str, mistakes: Sequence[str]) -> str:
    return f"{verdict} ({', '.join(sorted(mistakes))})" if mistakes else verdict
