"""`grow`: the tree of a learner's own table, worked or set as a quiz."""

import shlex
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.bank.catalogue import Bank, load_bank
from tutor.cli.complaints import Failure, WrongCall
from tutor.cli.studying import study_of
from tutor.engine.formulas.display import one_line
from tutor.engine.steps.working import WorkedSection
from tutor.homework.grow.assumptions import assumptions
from tutor.homework.grow.nodes import node_section
from tutor.homework.grow.questions import SetQuestion, quiz_on
from tutor.homework.grow.results import predicted, results
from tutor.homework.grow.settling import settled_tree
from tutor.homework.grow.tree import Growth, OwnTree, grown
from tutor.homework.tables.datasets import read_dataset
from tutor.homework.tables.doubts import OptionError, TableError
from tutor.homework.tables.files import read_sheet
from tutor.homework.tables.options import TableOptions
from tutor.homework.tables.sheets import MAX_BYTES
from tutor.render.text import plain
from tutor.study.sessions import messages
from tutor.study.sessions.agenda import Quiz
from tutor.terminal.conversation import hold
from tutor.terminal.doubts import DoubtList, DoubtPrompt, arguments_for
from tutor.terminal.reader import read_through
from tutor.terminal.screen import is_terminal, progress_bar

_STANDARD_INPUT = Path("-")
_SLOW = 300_000  # Bytes. A smaller table is done before a bar could be read.


@dataclass(frozen=True)
class GrowRequest:
    """The arguments of `grow`."""

    file: Path | None
    options: TableOptions
    growth: Growth
    records: tuple[str, ...]
    as_quiz: bool

    @property
    def name(self) -> str:
        return "standard input" if self.file in (None, _STANDARD_INPUT) else str(self.file)

    @property
    def command(self) -> str:
        file = str(self.file or _STANDARD_INPUT)
        words = ["tutor", "grow", f"./{file}" if file.startswith("-") and file != "-" else file]
        words += [*arguments_for(self.options), *arguments_for(self.growth)]
        words += [word for record in self.records for word in ("--predict", record)]
        return one_line(shlex.join([*words, *(["--quiz"] if self.as_quiz else [])]))


def grow_tree(request: GrowRequest) -> None:
    """Every doubt and fault is dealt with before anything of the tree is shown."""
    if request.file is None and (not sys.stdin or sys.stdin.isatty()):
        raise WrongCall("name a CSV or .xlsx file, as in: tutor grow homework.csv")
    if request.as_quiz and request.file in (None, _STANDARD_INPUT):
        raise WrongCall(
            "a quiz reads your answers from standard input, so give the table as a file"
        )
    bank, doubts = load_bank(), DoubtPrompt() if is_terminal() else DoubtList(request.name)
    try:
        tree, settled = _settled_tree(request, doubts)
        ending = [*results(tree), *(predicted(tree, record) for record in request.records)]
        questions = quiz_on(tree, bank) if request.as_quiz else []
    except EOFError:
        return
    except TableError as error:
        doubts.give_up()
        if isinstance(error, OptionError):
            raise WrongCall(plain(error.message)) from None
        raise Failure(f"{request.name}: {plain(error.message)}") from None
    if settled != request and isinstance(doubts, DoubtList):
        doubts.show(settled.command)
        sys.exit(1)
    _show(tree, ending, questions, bank)
    if settled != request:
        print(f"\nTo skip the questions about the table next time, run:\n{settled.command}")


def _settled_tree(
    request: GrowRequest, doubts: DoubtPrompt | DoubtList
) -> tuple[OwnTree, GrowRequest]:
    """The tree, and the request that gives it with nothing in doubt."""
    data, options = _bytes_of(request.file or _STANDARD_INPUT), request.options
    with progress_bar(len(data) > _SLOW):
        sheet = read_sheet(data, options)

    def grow(options: TableOptions) -> OwnTree:
        with progress_bar(len(data) > _SLOW) as report:
            return grown(read_dataset(sheet, options, report), request.growth, report)

    tree, options = settled_tree(grow, options, doubts.settled)
    return tree, replace(request, options=options)


def _show(
    tree: OwnTree, ending: list[WorkedSection], questions: list[SetQuestion], bank: Bank
) -> None:
    opening, closing = [messages.taught(assumptions(tree))], list(map(messages.taught, ending))
    if questions:
        hold(study_of(bank).quiz(Quiz(opening, questions, closing)))
        return
    reference = study_of(bank).reference()
    reference.turn_to(bank.templates_of(["growing"])[0])
    nodes = (messages.taught(node_section(tree, node, bank.built_in)) for node in tree.root.walk())
    read_through([*opening, *nodes, *closing], reference)


def _bytes_of(file: Path) -> bytes:
    """Enough to tell that a file is too large, and no more."""
    if file == _STANDARD_INPUT:
        if sys.stdin.isatty():
            print("Paste the table, then press Enter and Ctrl-D.", file=sys.stderr)
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with file.open("rb") as opened:
            return opened.read(MAX_BYTES + 1)
    except OSError as error:
        raise TableError(f"can't be read: {error.strerror}") from None
