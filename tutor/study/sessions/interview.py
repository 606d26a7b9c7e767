"""`tutor solve` with no formula: which problem, its numbers, and the learner's answers."""

import re
import time
from itertools import zip_longest
from typing import NamedTuple

from tutor.bank.catalogue import Bank
from tutor.engine.formulas.display import harmless
from tutor.engine.formulas.errors import unknown
from tutor.engine.marking.verdicts import Result
from tutor.engine.templates.faults import BankError
from tutor.homework.solve.problems import meanings_of, plainly, problems_in
from tutor.homework.solve.question import Solved, as_arguments, check_so_far
from tutor.study.records.events import Event, Prompted, Said
from tutor.study.sessions import messages
from tutor.study.sessions.listening import Request, Wish, is_an_answer, request_in
from tutor.study.sessions.loop import Loop
from tutor.study.sessions.reference import Reference

_WHICH = "Which problem? Type its number or its name, or list to see what each does."
_YOUR_ANSWER = "Type your answer to have it marked, or press Enter if you have none."
_WITH_A_PROBLEM = "Type list to see which problem is like yours, or define and a word from it."
_WITH_NUMBERS = (
    "Copy these from your homework, in the form of the example, and I'll show the working. "
    "If it has nothing like them, type back to choose another problem."
)
_COMMANDS = {
    "back": "Go back one prompt",
    "list": "Say what each problem is",
    "what is gini": "Explain a word",
    "= 2*0.15*0.85": "Work out a sum",
    "quit": "Leave",
}
_ONLY_A_NAME = re.compile(r"[^\W\d][\w -]*")
_NO_ANSWER = (Wish.SKIP, Wish.REVEAL, Wish.STUCK, Wish.NEXT)


class _Line(NamedTuple):
    """One line of the problem's numbers."""

    arguments: str  # As they stand in the call. Empty where the default was taken.
    settled: set[str]  # The parameters that need no asking for, once it is typed.


class Interview(Loop):
    """Once it has finished, `question` is the learner's problem, or None if they left."""

    def __init__(self, bank: Bank, reference: Reference) -> None:
        super().__init__(time.time, reference)
        self.question: Solved | None = None
        self.results: dict[int, Result] = {}
        self._bank = bank
        self._problems = problems_in(bank.library)
        self._problem = ""
        self._lines: list[_Line] = []
        self._index = 0  # Of the part that is being asked.
        self._is_warned = False  # That an answer to this part is near the key.

    def _start(self) -> list[Event]:
        return [self._menu(), self._prompt()]

    def _reply(self, line: str) -> list[Event]:
        line = line.strip()
        request = request_in(line)
        if request and request.wish in (Wish.QUIT, Wish.FINISH) and not self._is_data(line):
            return self._leave()
        events = [] if self._is_data(line) else self._aside(line, request)
        events = events or self._take(line, request)
        return events if self.finished else [*events, self._prompt()]

    def _is_data(self, line: str) -> bool:
        """Whether a line is what was asked for, though it may be a term or a command too."""
        if self.question:
            expected = self.question.parts[self._index].expected
            return not line.startswith("=") and is_an_answer(line, expected, request_in(line))
        if self._problem:
            return bool(line) and not self._cause_against(line)
        return bool(self._problem_called(line))

    def _aside(self, line: str, request: Request | None) -> list[Event]:
        wish = request.wish if request else None
        if wish is Wish.HELP:
            return [messages.command_list(_COMMANDS)]
        if wish is Wish.LIST:
            numbered = enumerate(self._problems.items(), 1)
            rows = ((str(number), name, harmless(keys.about)) for number, (name, keys) in numbered)
            return [Said((messages.in_columns(rows, "rll"),))]
        if wish in (Wish.BACK, Wish.UNDO):
            return self._back()
        return self.reference.reply(line) if line and "(" not in line.partition("=")[0] else []

    def _take(self, line: str, request: Request | None) -> list[Event]:
        if self.question:
            has_none = request and request.wish in _NO_ANSWER and not self._is_data(line)
            return self._take_answer(self.question, "" if has_none else line)
        if self._problem and request and request.wish is Wish.SKIP:
            return self._take_numbers("")
        if line and request and not self._is_data(line):
            return [Said(_WITH_NUMBERS if self._problem else _WITH_A_PROBLEM)]
        return self._take_numbers(line) if self._problem else self._take_problem(line)

    def _menu(self) -> Said:
        entries = [(str(n), name.replace("_", " ")) for n, name in enumerate(self._problems, 1)]
        half = (len(entries) + 1) // 2
        pairs = zip_longest(entries[:half], entries[half:], fillvalue=("", ""))
        return Said((messages.in_columns(((*left, *right) for left, right in pairs), "rlrl"),))

    def _prompt(self) -> Prompted:
        if self.question:
            return messages.prompted(self.question.parts[self._index])
        if not self._problem:
            return Prompted(_WHICH)
        keys, parameter = self._problems[self._problem], self._waiting[0]
        taken, default = keys.takes.get(parameter), keys.parameters[parameter]
        if taken:
            prompt = f"{taken.prompt} For example: {taken.example}"
        else:
            prompt = f"What is {parameter.replace('_', ' ')}? It goes in: {keys.example}"
        if default == "[]" or (default and taken and taken.shape == "weights"):
            default = "none"
        return Prompted(harmless(f"{prompt}\nPress Enter for {default}." if default else prompt))

    @property
    def _waiting(self) -> list[str]:
        settled = {parameter for line in self._lines for parameter in line.settled}
        return [p for p in self._problems[self._problem].parameters if p not in settled]

    def _problem_called(self, line: str) -> str:
        for number, name in enumerate(self._problems, 1):
            if line.rstrip(".)") == str(number) or plainly(line) == plainly(name):
                return name
        meanings = meanings_of(line, self._bank.library.for_solve())
        return next(
            (m.method for m in meanings if m.method in self._problems and not m.settled), ""
        )

    def _take_problem(self, line: str) -> list[Event]:
        if name := self._problem_called(line):
            self._problem = name
            about = self._problems[name].about
            chosen: list[Event] = [Said(harmless(f"{name}: {about}." if about else name))]
            return chosen if self._waiting else [*chosen, *self._pose(f"{name}()")]
        if not line or line.rstrip(".)").isdecimal():
            return [Said(f"The problems run from 1 to {len(self._problems)}.")]
        posed = self._pose(line)
        if self.question or not _ONLY_A_NAME.fullmatch(line):
            return posed
        return [_sentence(unknown("problem", line, self._problems))]

    def _formula(self, *lines: _Line) -> str:
        """The call so far, with any further lines."""
        arguments = (line.arguments for line in (*self._lines, *lines))
        return f"{self._problem}({', '.join(filter(None, arguments))})"

    def _read(self, text: str) -> _Line:
        """A line typed for the parameter that is waiting. Raises BankError."""
        parameter, library = self._waiting[0], self._bank.library
        if not text:
            return _Line("", {parameter})
        line = _Line(as_arguments(text, self._problem, parameter, library), set())
        return line._replace(settled=check_so_far(self._formula(line), library))

    def _cause_against(self, text: str) -> str:
        try:
            self._read(text)
        except BankError as error:
            return str(error)
        return ""

    def _take_numbers(self, text: str) -> list[Event]:
        if not text and not self._problems[self._problem].parameters[self._waiting[0]]:
            return [Said("I need this one. Type back to change an earlier line, or quit to leave.")]
        try:
            line = self._read(text)
        except BankError as error:
            return [_sentence(str(error))]
        if line.settled.issuperset(self._waiting):
            return self._pose(self._formula(line))
        self._lines.append(line)
        return []

    def _pose(self, formula: str) -> list[Event]:
        try:
            self.question = self._bank.solve(formula)
        except BankError as error:
            if self._problem and not self._waiting:
                self._problem = ""
            return [_sentence(str(error))]
        return [Said(self.question.body), Said(_YOUR_ANSWER)]

    def _take_answer(self, question: Solved, line: str) -> list[Event]:
        events: list[Event] = []
        if line:
            part = question.parts[self._index]
            result = part.mark(line, self.results, final=self._is_warned)
            events.append(messages.marked(self._index, part, line, result))
            if result.verdict == "again":
                self._is_warned = self._is_warned or result.is_near
                return events
            self.results[self._index] = result
        self._index, self._is_warned = self._index + 1, False
        self.finished = self._index == len(question.parts)
        return events

    def _back(self) -> list[Event]:
        if self.question:
            self.question, self.results, self._index, self._is_warned = None, {}, 0, False
        elif self._lines:
            self._lines.pop()
        else:
            self._problem = ""
        if self._problem and self._waiting:
            return [Said("Back one prompt.")]
        self._problem = ""
        return [self._menu()]

    def _leave(self) -> list[Event]:
        self.finished, self.question = True, None
        return []

    def may_be_answer(self, line: str) -> bool:
        return not request_in(line)

    def status(self, line: str) -> str:
        if self.question and not self.finished and line.strip() and not request_in(line):
            return messages.how_read(line, self.question.parts[self._index].expected)
        return "back · list · define · help · quit"

    def completions(self) -> list[str]:
        names = [] if self._problem or self.question else list(self._problems)
        return [*names, "back", "list", "define", "help", "quit"]


def _sentence(cause: str) -> Said:
    ending = "" if cause.endswith("?") else "."
    return Said(harmless(cause[:1].upper() + cause[1:] + ending))
