"""`solve`: the working for a learner's own numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from sympy import Expr

from tutor.bank.catalogue import Bank
from tutor.engine.formulas.display import typed
from tutor.engine.formulas.values import Ratio, Row, Value, approximate, as_number
from tutor.engine.marking.marker import judge
from tutor.engine.marking.verdicts import Result
from tutor.engine.questions.question import Part
from tutor.engine.templates.faults import BankError
from tutor.homework.solve.question import Solved
from tutor.homework.solve.symbols import CLASS_1
from tutor.render.text.events import PROMPT, one_line
from tutor.study.learner.history import Learner
from tutor.study.records.events import Event, Prompted, Said, Typed
from tutor.study.sessions import messages
from tutor.study.sessions.homework import Homework, misses_among
from tutor.study.sessions.interview import Interview
from tutor.study.sessions.reference import Reference
from tutor.terminal import conversation
from tutor.terminal.commands.browsing import checked_bank
from tutor.terminal.commands.complaints import WrongCall
from tutor.terminal.screen import Screen, is_terminal

_OTHER_ORDER = (
    "That may be right in the order that you typed the classes, but this asks for class 1 first. "
    "Give it in that order, or put each class before its number."
)


def solve(formula: str | None, answers: Sequence[str], folders: Sequence[Path]) -> None:
    if formula is None and (answers or not is_terminal()):
        raise WrongCall("give a formula; tutor solve --help lists the methods")
    bank = checked_bank(folders)
    if formula is None:
        _ask_for_a_problem(bank)
        return
    try:
        question = bank.solve(formula)
    except BankError as error:
        raise WrongCall(error) from None
    if len(answers) > len(question.parts):
        most = "one --answer" if len(question.parts) == 1 else f"{len(question.parts)} answers"
        raise WrongCall(f"this takes {most} at most, and you gave {len(answers)}")
    events, results = _marked(question, answers)
    _conclude(question, results, events, bank)


def _ask_for_a_problem(bank: Bank) -> None:
    interview = Interview(bank, Reference(bank, Learner()))
    conversation.run(interview)
    if interview.question:
        _conclude(interview.question, interview.results, [], bank)


def _marked(question: Solved, answers: Sequence[str]) -> tuple[list[Event], dict[int, Result]]:
    """The question, with each answer marked under its part. An empty answer passes a part by."""
    events: list[Event] = [Said(question.body)]
    results: dict[int, Result] = {}
    for index, part in enumerate(question.parts):
        answer = answers[index] if index < len(answers) else ""
        if not answer:
            events.append(Prompted((part.prompt_after(""),)))
            continue
        result = results[index] = _mark(question, part, answer, results)
        mark = messages.marked(index, part, answer, result)
        mark = messages.pointing(mark, messages.pointed_step(result))
        events += [messages.prompted(part), Typed(answer), mark]
    return events, results


def _mark(question: Solved, part: Part, answer: str, earlier: Mapping[int, Result]) -> Result:
    """The mark of an answer that was given before its prompt was seen, and has no second go."""
    result = part.mark(answer, earlier, final=True)
    is_in_doubt = result.verdict == "wrong" and question.is_reordered
    if is_in_doubt and _is_right_in_another_order(part, result) and not _has_labels(answer, part):
        return Result("again", message=_OTHER_ORDER)
    return result


def _has_labels(answer: str, part: Part) -> bool:
    """Whether an answer names its classes, so that it reads otherwise once they change places."""
    expected, key = part.expected, part.expected.key
    labels = expected.labels or tuple((x,) for x in (key.labels if isinstance(key, Row) else ()))
    turned = replace(expected, labels=labels[::-1])
    return judge(answer, turned).value != judge(answer, expected).value


def _is_right_in_another_order(part: Part, result: Result) -> bool:
    """Whether a ratio or a list by class would be right with its numbers in the key's order."""
    value, key = result.value, part.key
    if isinstance(value, Ratio) and isinstance(key, Ratio):
        return part.mark(typed(Ratio(_ranked_like(key.terms, value.terms)))).verdict == "correct"
    if isinstance(value, Row) and isinstance(key, Row) and key.labels[:1] == (CLASS_1,):
        return part.mark(typed(Row(_ranked_like(key, value)))).verdict == "correct"
    return False


def _ranked_like(model: Sequence[Value], numbers: Sequence[Value]) -> tuple[Expr, ...]:
    """The numbers, with the least where the model has its least, and so on."""
    places = sorted(range(len(model)), key=lambda place: approximate(model[place]))
    by_place = dict(zip(places, sorted(map(as_number, numbers), key=approximate), strict=True))
    return tuple(by_place[place] for place in range(len(model)))


def _conclude(
    question: Solved, results: Mapping[int, Result], before: list[Event], bank: Bank
) -> None:
    slips = map(messages.pointed_step, results.values())
    events = [*before, messages.worked(question, slips), Said(f"Answer: {question.conclusion}")]
    if misses_among(results) and is_terminal():
        # A conversation takes a typed line to be on the screen already, and these are not.
        shown: list[Event] = [
            Said(PROMPT + one_line(e.line)) if isinstance(e, Typed) else e for e in events
        ]
        conversation.run(Homework(question, results, shown, Reference(bank, Learner())))
    else:
        Screen().show(events)
