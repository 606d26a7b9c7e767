"""Marks a transcript's answers afresh, on its recorded values, with today's bank."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import sympy

from tutor.bank.catalogue import Bank
from tutor.formulas.errors import FormulaError
from tutor.formulas.values import Row, Value
from tutor.marking.kinds.choice import chosen_option
from tutor.marking.verdicts import Result, Unclear
from tutor.questions.question import Question
from tutor.questions.step_parts import step_as_part
from tutor.records.attempts import by_question
from tutor.records.events import Event, Marked, Prompted
from tutor.records.stored_values import restored
from tutor.templates.faults import BankError


def differences(events: Sequence[Event], bank: Bank) -> Iterator[str]:
    for asked, after in by_question(events):
        if not any(isinstance(event, Marked) for event in after):
            continue
        name = f"question {asked.number} ({asked.template}#{asked.seed})"
        if not (template := bank.template_once_called(asked.template)):
            yield f"{name}: its template is no longer in the bank"
            continue
        try:
            symbols = {symbol: sympy.Symbol(symbol) for symbol in template.blueprint.symbols}
            values = {key: restored(value, symbols) for key, value in asked.values.items()}
            values = {key: _as_today(value, bank) for key, value in values.items()}
            question = template.build(values, asked.seed)
        except (BankError, FormulaError, RecursionError) as error:
            yield f"{name}: it can't be worked today: {error}"
            continue
        yield from (f"{name}: {difference}" for difference in _remarked(question, after))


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


def _remarked(question: Question, events: Sequence[Event]) -> Iterator[str]:
    earlier: dict[int, Result] = {}
    options: tuple[str, ...] = ()
    for event in events:
        if isinstance(event, Prompted):
            options = event.options
        if not isinstance(event, Marked) or event.repair:
            continue
        part = question.parts[event.part] if event.part < len(question.parts) else None
        if part and event.step is not None:
            part = (
                step_as_part(question, part, event.step)
                if event.step < len(question.steps)
                else None
            )
        if part is None:
            yield f"`{event.typed}` answered a part or step that is no longer asked"
            continue
        typed = event.typed
        with suppress(Unclear):  # A letter means the option that it stood for then.
            typed = chosen_option(typed, options) if options else typed
        # A line that was marked then is marked now, though the places asked for may have changed.
        final = event.verdict != "again"
        result = part.mark(typed, earlier if event.step is None else None, final)
        if event.step is None:
            earlier[event.part] = result
        then, now = (
            _described(event.verdict, list(event.mistakes)),
            _described(result.verdict, result.mistakes),
        )
        if then != now:
            yield f"`{event.typed}` was marked {then}, and is now {now}"


def _described(verdict: str, mistakes: Sequence[str]) -> str:
    return f"{verdict} ({', '.join(sorted(mistakes))})" if mistakes else verdict
