"""The verdict `close`: it counts neither way, and no line gains by being typed twice."""

import random

import msgspec
import pytest

from support.learners import asked, learner_in, lines_of, of, store
from support.product import run
from support.sums import (
    EVERY,
    FIRST,
    KEY,
    NEAR_FIRST,
    NEAR_KEY,
    NEAR_SECOND,
    NO_ONE,
    SECOND,
    STRAY,
    bank_of,
    chain,
    on_three,
)
from tutor.study.records.events import Marked, Worked
from tutor.study.sessions.prompts import Stage
from tutor.terminal.conversation import toolbar


@pytest.fixture
def bank(tmp_path):
    return bank_of(tmp_path / "bank", chain=chain())


@pytest.fixture
def in_parts(tmp_path):
    return bank_of(tmp_path / "bank", chain=chain(EVERY))


def verdicts(session):
    return [mark.verdict for mark in of(Marked, session.events)]


def test_close_gives_the_key_the_working_and_a_similar_question(bank, tmp_path):
    session = on_three(bank, folder=tmp_path / "past")
    assert "Not marked" in session.type(NEAR_KEY)
    shown = session.type(NEAR_KEY)
    assert "Close." in shown and f"The answer is {KEY}" in shown and "a similar question" in shown
    assert of(Worked, session.latest) and "◄" not in shown and "Not quite" not in shown
    assert session.outcomes == ["close"]
    assert toolbar(session.loop, "").startswith("0 of 0 right")
    assert "Summary · nothing counted, 1 close" in session.type("summary")
    assert "already counts neither way" in session.type("undo")
    session.save()
    learner = learner_in(tmp_path / "past")
    assert not learner.credit and not learner.by_skill["sums"]


def test_close_neither_adds_to_a_run_of_misses_nor_ends_it(bank):
    session = on_three(bank, asks_back=False)
    session.type(STRAY, "")
    near = f"{float(session.part.key):.2f}"
    assert "two misses in a row" not in session.type(near, near)
    assert "two misses in a row" in session.type("", STRAY)


@pytest.mark.parametrize(
    ("last", "outcome"), [(KEY, "close"), (STRAY, "missed"), ("skip", "skipped")]
)
def test_a_close_middle_part_gives_its_key_at_once_and_goes_on(in_parts, last, outcome):
    session = on_three(in_parts, asks_back=False)
    shown = session.type(FIRST, NEAR_SECOND, NEAR_SECOND)
    assert f"The answer is {SECOND}" in shown and "Part 3 of 3" in shown
    session.type(last)
    assert session.outcomes == [outcome]


def test_each_part_has_its_own_warning(in_parts):
    session = on_three(in_parts)
    session.type(NEAR_FIRST, FIRST, NEAR_SECOND, SECOND, KEY)
    assert verdicts(session) == ["again", "correct", "again", "correct", "correct"]
    assert session.outcomes == ["right"]


def test_a_close_step_is_done_for_the_learner(bank):
    session = on_three(bank)
    shown = session.type("steps", NEAR_FIRST, NEAR_FIRST)
    assert "Close." in shown and "This step goes" in shown and "Step 2" in shown
    session.type(SECOND, KEY)
    assert session.outcomes == ["helped"]


def test_a_close_second_go_is_no_repair(bank):
    session = on_three(bank)
    assert "Carry on" in session.type(STRAY, "9", "9")
    shown = session.type(NEAR_KEY, NEAR_KEY)
    assert "still a miss" in shown and f"The answer is {KEY}" in shown
    assert session.outcomes == ["missed"] and not session.loop.attempts[0].repaired


@pytest.mark.parametrize(
    "lines",
    [
        (NEAR_KEY, STRAY, "undo"),
        (NEAR_KEY, STRAY, "9", "9"),
        (STRAY, "9", "9", NEAR_KEY, "undo"),
        (NEAR_KEY, "steps", FIRST, SECOND),
    ],
)
def test_near_is_said_once_a_part_by_any_route(bank, lines):
    session = on_three(bank)
    session.type(*lines, NEAR_KEY)
    assert verdicts(session).count("again") == 1 and verdicts(session)[-1] == "close"


def test_a_near_line_at_an_offer_is_a_second_go(bank):
    session = on_three(bank)
    assert "Did you" in session.type("42.24")
    assert "Not marked" in session.type(NEAR_KEY)


@pytest.mark.parametrize("ask", ["bank", "in_parts"])
def test_no_run_of_lines_without_the_key_earns_credit(ask, request):
    bank, dice = request.getfixturevalue(ask), random.Random(1)
    lines = [NEAR_KEY, NEAR_KEY, NEAR_FIRST, NEAR_SECOND, FIRST, SECOND, STRAY, NO_ONE, "42.24"]
    lines += ["undo", "undo", "why", "hint", "steps", "idk", "yes", "no", "", "repeat", "harder"]
    for _ in range(25):
        session = on_three(bank)
        while len(asked(session.events)) == 1:
            session.type(dice.choice(lines))
        session.type("why", dice.choice(lines), "undo", "quit")
        assert not {"right", "helped"} & set(session.outcomes[:1])
        assert ask == "in_parts" or not any(a.repaired for a in session.loop.attempts[:1])


def test_a_near_value_in_the_search_is_not_blamed(bank):
    session = on_three(bank)
    session.type(STRAY)
    near = {FIRST: NEAR_FIRST, SECOND: NEAR_SECOND}
    while session.loop.prompt.stage is Stage.SEARCH:
        assert "won't call it the slip" in session.type(near[session.part.answer])
    assert "can't be sure where the slip is" in " ".join(lines_of(session.latest, 200))
    assert "◄" not in session.type("") and "Your misses" not in session.type("summary")


def test_close_is_replayed_noted_checked_and_reported(bank, tmp_path):
    session = on_three(bank, folder=tmp_path / "class" / "Ann")
    session.type(NEAR_KEY, NEAR_KEY, "quit")
    session.save()
    (path,), options = (tmp_path / "class" / "Ann").iterdir(), ("--bank", tmp_path / "bank")
    assert '"format":3' in path.read_text() and "Close." in run("replay", path).stdout
    notes = run("replay", "--markdown", path).stdout
    assert f"Your answer: {NEAR_KEY} (close)" in notes and f"Right answer: {KEY}" in notes
    assert "0 of 0 right, 1 close" in run("replay", "--list", path).stdout
    assert run("replay", "--check", path, *options).returncode == 0
    report = run("report", tmp_path / "class", *options).stdout
    assert "Ann: 1 close" in report and "Every mark stands" in report


@pytest.mark.parametrize(("verdict", "word"), [("correct", "right"), ("wrong", "wrong")])
def test_a_second_typing_that_an_earlier_release_marked_opens_whole(bank, tmp_path, verdict, word):
    session = on_three(bank)
    session.type(NEAR_KEY, NEAR_KEY, "quit")
    of(Marked, session.events)[-1].verdict = verdict
    session.events[1] = msgspec.structs.replace(session.events[1], keys=(), edition="")
    store(session.events, tmp_path / "class" / "Ann")
    (path,), options = (tmp_path / "class" / "Ann").iterdir(), ("--bank", tmp_path / "bank")
    assert run("replay", path).stderr == ""
    assert learner_in(path.parent).credit == {"chain": verdict == "correct"}
    assert (
        f"was marked {verdict}, and is now close" in run("replay", "--check", path, *options).stdout
    )
    assert f"marked {word}, now close" in run("report", tmp_path / "class", *options).stdout
