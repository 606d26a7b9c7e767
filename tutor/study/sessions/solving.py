"""A session on a learner's own problem: their answers, the working, and why a miss came about."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle

from tutor.bank.catalogue import Bank
from tutor.engine.checking.checker import Checker
from tutor.engine.formulas.display import typed
from tutor.engine.formulas.values import Number, Ratio, Row, Value, approximate, as_number
from tutor.engine.marking.marker import judge
from tutor.engine.marking.verdicts import Result
from tutor.engine.questions.question import Part, Question
from tutor.homework.solve.question import Solved
from tutor.homework.solve.symbols import CLASS_1
from tutor.study.records.commands import Command, Mode, Offer, offers_in
from tutor.study.records.events import Ended, Event, Prompted, Said, Typed
from tutor.study.sessions import messages
from tutor.study.sessions.answer_sheet import AnswerSheet
from tutor.study.sessions.inquiry import Inquiry
from tutor.study.sessions.interview import Answered, Interview
from tutor.study.sessions.listening import Request
from tutor.study.sessions.prompts import Heard, Prompt, Script, Stage
from tutor.study.sessions.reference import Reference
from tutor.study.sessions.session import ScriptedSession

_OTHER_ORDER = (
    "That may be right in the order that you gave the classes, but this asks for class 1 first. "
    "Give it in that order, or put each class before its number."
)
_OFFERS = offers_in(
    Mode.HOMEWORK, [Command.WHY, Command.EXPLAIN, Command.DEFINE, Command.LEARN, Command.QUIT]
)
_LEAVE = Offer(Command.NEXT, "leave")
_WAYS_TO_GO_OVER = (
    Offer(Command.WHY, "find your slip"),
    Offer(Command.WHY, "open up step 2", about="2"),
    _LEAVE,
)
_GOING_OVER = (Command.EXPLAIN, Command.STEPS, Command.HINT, Command.STUCK)


class Solving(ScriptedSession):
    """With no `question`, it asks for one. With `asks_back`, it stays to go over a wrong answer.

    `answers` are those given with the question, a part at a time. An empty one passes its part by.
    """

    mode = Mode.INTERVIEW

    def __init__(
        self,
        bank: Bank,
        reference: Reference,
        clock: Callable[[], float],
        question: Solved | None = None,
        answers: Sequence[str] = (),
        asks_back: bool = False,
    ) -> None:
        super().__init__(reference, clock)
        self.answered: Answered | None = None  # Once every part has had its turn.
        self._interview = Interview(bank)
        self._question = question
        self._answers = answers
        self._asks_back = asks_back

    @property
    def worked(self) -> Question | None:
        return self.answered.question if self.answered else None

    def _script(self) -> Script[None]:
        if self._question:
            self.answered = yield from _mark_given(self._question, self._answers)
        else:
            self.answered = yield from self._interview.script()
        question, results = self.answered
        yield messages.worked(question, map(messages.pointed_step, results.values()))
        yield Said(f"Answer: {question.conclusion}")
        self.reference.lessons.last_worked = question
        misses = [index for index, result in results.items() if result.verdict == "wrong"]
        if misses and self._asks_back:
            self.mode, self._log_base = Mode.HOMEWORK, question.parts[0].expected.log_base
            yield from _go_over(AnswerSheet(question, dict(results)), misses)

    def _reply(self, heard: Heard) -> Iterator[Event]:
        """In the interview, the prompt follows whatever else is said."""
        events = list(super()._reply(heard))
        yield from events
        if self.mode is Mode.INTERVIEW and not isinstance(events[-1], Prompted | Ended):
            yield from self._prompt_again()

    def do_how(self, request: Request) -> Iterable[Event]:
        assert self.answered
        steps = messages.how_to_get(request.about, self.answered.question)
        return steps or self.do_ask(Request(request.line, Command.ASK))

    def do_list(self, request: Request) -> Iterator[Event]:
        yield self._interview.described()

    def completions(self) -> list[str]:
        problems = self._interview.problems if self.prompt.stage is Stage.CHOOSING else ()
        return [*problems, *super().completions()]


def _go_over(sheet: AnswerSheet, misses: Sequence[int]) -> Script[None]:
    """Explain the working and look into the misses, each in turn, until the learner leaves."""
    question, in_turn = sheet.question, cycle(misses)
    while True:
        yield Prompted("", offers=_WAYS_TO_GO_OVER)
        match (yield Prompt(Stage.OPEN, (_LEAVE, *_OFFERS))):
            case Request(command=Command.NEXT, is_by_name=True):
                return
            case Request(command=Command.WHY, step_number=int(number)):
                yield messages.opened_up(question, number)
            case Request(command=Command.WHY):
                index = next(in_turn)
                if len(question.parts) > 1:
                    yield Said(f"This is about part {index + 1}.")
                yield from Inquiry(sheet, index).script()
            case Request(command=command) if command in _GOING_OVER:
                yield from messages.all_opened_up(question)
            case _:
                yield Said("Here I can go over this answer, explain a word, or give a lesson.")


def _mark_given(question: Solved, answers: Sequence[str]) -> Script[Answered]:
    """Show the question, with each answer marked under its part."""
    yield Said(question.body)
    results: dict[int, Result] = {}
    for index, part in enumerate(question.parts):
        answer = answers[index] if index < len(answers) else ""
        if not answer:
            yield Prompted((part.prompt_after(""),))
            continue
        result = results[index] = _mark(question, part, answer, results)
        mark = messages.marked(index, part, answer, result)
        yield from (messages.prompted(part), Typed(answer))
        yield messages.pointing(mark, messages.pointed_step(result))
    return Answered(question, results)


def _mark(question: Solved, part: Part, answer: str, earlier: Mapping[int, Result]) -> Result:
    """The mark of an answer that was given before its prompt was seen, and has no second go."""
    result = Checker(question).mark(answer, part, earlier, final=True)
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


def _ranked_like(model: Sequence[Value], numbers: Sequence[Value]) -> tuple[Number, ...]:
    """The numbers, with the least where the model has its least, and so on."""
    places = sorted(range(len(model)), key=lambda place: approximate(model[place]))
    by_place = dict(zip(places, sorted(map(as_number, numbers), key=approximate), strict=True))
    return tuple(by_place[place] for place in range(len(model)))
