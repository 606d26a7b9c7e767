"""`Study`, used as a front end with no terminal would use it."""

import ast
import re
import subprocess
import sys

import pytest

from support.learners import Clock, of, say, study
from support.product import BANK, ROOT
from tutor.bank.catalogue import UnknownName
from tutor.study.records.commands import Command, Do, Mode
from tutor.study.records.events import Asked, Hinted, Marked, Said, Started, Summarised
from tutor.study.records.stores import MemoryStore, StoreError
from tutor.study.sessions.prompts import Stage
from tutor.study.study import Study


def on_a_gini(study):
    """The node holds 6 and 2, so its Gini is 2 × 0.75 × 0.25."""
    session = study.practice(template="gini-two-classes", draw=1, seed=1)
    return session, session.start()


def test_a_session_can_be_held_with_commands_alone():
    session, _ = on_a_gini(study())
    assert session.prompt.kind == "number"
    hint = next(offer for offer in session.prompt.offers if offer.command is Command.HINT)
    assert of(Hinted, session.send(hint.taken))
    (mark,) = of(Marked, session.send(Do(Command.ANSWER, "3/8")))
    assert (mark.verdict, mark.helped, session.prompt.stage) == ("correct", True, Stage.PAUSE)
    (asked,) = of(Asked, session.send(session.prompt.onward.taken))
    assert (mark.question, asked.question) == (1, 2)


def test_an_answer_that_is_sent_as_one_is_never_taken_for_a_command():
    session, _ = on_a_gini(study())
    (mark,) = of(Marked, session.send(Do(Command.ANSWER, "skip")))
    assert mark.verdict == "again"


def test_a_preview_says_how_a_line_reads_and_changes_nothing():
    store = MemoryStore()
    session, opening = on_a_gini(Study(BANK, store, Clock()))
    sorts = [session.preview(line).sort for line in ("3/8", "hint", "= 1 + 1", "3/", " ")]
    assert sorts == ["answer", "command", "sum", "unreadable", "nothing"]
    assert list(store.events.values()) == [opening]


def test_an_exams_prompt_has_its_options_and_deadline():
    clock = Clock()
    exam = Study(BANK, MemoryStore(), clock).exam(questions=2, minutes=5)
    exam.start()
    assert len(exam.prompt.options) == 5 and exam.prompt.deadline == clock.now + 300


def test_the_next_session_knows_of_the_last():
    own = study()
    say(on_a_gini(own)[0], "3/8")
    progress, notices = own.progress()
    (gini,) = (skill for skill in progress.skills if skill.title == "Gini impurity")
    assert gini.estimate.evidence == "1 of 1" and not notices
    assert of(Asked, on_a_gini(own)[1])[0].seen


def test_a_store_that_fails_is_named_once_and_the_session_goes_on():
    class Full(MemoryStore):
        def append(self, session, events):
            raise StoreError("The disk is full.")

    session, opening = on_a_gini(Study(BANK, Full(), Clock()))
    later = say(session, "3/8") + session.leave()
    assert opening[0].text.startswith("The disk is full.") and isinstance(opening[1], Started)
    assert of(Summarised, later) and not any("disk" in str(said.text) for said in of(Said, later))


@pytest.mark.parametrize("unknown", [{"course": "x"}, {"skills": ["x"]}, {"template": "x"}])
def test_a_name_that_the_bank_lacks_is_refused(unknown):
    with pytest.raises(UnknownName, match="`x`"):
        study().practice(**unknown)


@pytest.mark.parametrize("command", [c for c in Command if c.uses])
def test_every_command_gets_a_reply_in_every_sort_of_session(command):
    own = study()
    for session in (own.practice(seed=1), own.exam(seed=1, questions=2), own.solve()):
        session.start()
        assert len(session.send(Do(command))) > 1


def test_the_help_and_the_completions_come_from_the_table():
    session, _ = on_a_gini(study())
    listed = {offer.command for offer in of(Said, say(session, "help"))[0].offers}
    assert listed == {c for c in Command if c.does_in(Mode.PRACTICE)} - {Command.HELP}
    assert listed - {Command.CALCULATE} <= set(session.completions())


def messages_in(path):
    """A module's strings, but for its docstrings."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    constants = (x for x in ast.walk(tree) if isinstance(x, ast.Constant) and x not in docstrings)
    return [constant.value for constant in constants if isinstance(constant.value, str)]


def test_nothing_below_the_renderers_names_a_key_a_flag_or_a_command_to_type():
    commands = "|".join(command for command in Command if command.is_a_word)
    terminals = re.compile(rf"\bEnter\b|Ctrl-|(?<![\w-])--[a-z]|\b[Tt]ype (?:{commands})\b")
    packages = ("engine", "subjects", "bank", "homework", "study", "classroom")
    files = (path for name in packages for path in (ROOT / "tutor" / name).rglob("*.py"))
    assert [text for path in files for text in messages_in(path) if terminals.search(text)] == []


def test_a_session_loads_no_library_of_the_terminal():
    code = (
        "import sys, tutor; from tutor.study.study import Study;"
        "from tutor.study.records.stores import MemoryStore;"
        "Study(tutor.load_bank(), MemoryStore()).practice().start();"
        "print(*{'rich', 'prompt_toolkit', 'typer'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""


def test_a_session_that_is_left_before_it_starts_stores_nothing():
    store = MemoryStore()
    assert Study(BANK, store, Clock()).practice().leave() == [] and not store.events
