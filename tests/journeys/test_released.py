"""What users stored with a release still opens, whole. The files in frozen/ are never edited.

Beside each is what that release made of it.
"""

import json
import re
from math import inf

import pytest
import sympy

import tutor
from support.learners import learner_in
from support.product import BANK, ROOT, draws, run
from tutor.bank.checks import check_template
from tutor.render.text import plain
from tutor.study.learner.freshness import Freshness
from tutor.study.learner.history import Learner
from tutor.study.records.aliases import reads_as
from tutor.study.records.attempts import attempt_from, by_question
from tutor.study.records.differences import as_asked_today
from tutor.study.records.past import past_session
from tutor.study.records.stored_values import restored, stored
from tutor.study.records.transcripts import read_transcript

FROZEN = ROOT / "tests" / "frozen"
RELEASES = ("0.1.0", "0.2.0")


def by_template(file_name):
    draws = {}
    for draw in map(json.loads, (FROZEN / file_name).read_text("utf-8").splitlines()):
        draws.setdefault(draw["template"], []).append(draw)
    return draws


TEACHERS = {release: tutor.load_bank(FROZEN / f"templates-{release}") for release in RELEASES}
DRAWS = {release: by_template(f"draws-{release}.jsonl") for release in RELEASES}
BUILT_IN_DRAWS = by_template("built-in-draws-0.2.0.jsonl")


@pytest.mark.parametrize("path", sorted(FROZEN.glob("transcripts-*/*.jsonl")), ids=lambda p: p.stem)
def test_a_transcript_replays_in_the_same_words_and_is_marked_alike(path):
    before = path.read_bytes()
    then = path.with_suffix(".txt").read_text("utf-8").replace("▸", "►").replace("◂", "◄")
    now = run("replay", path, TZ="UTC").stdout
    if "exam" in path.stem:  # Its answers have gained their verdicts.
        now = re.sub(r"\n\n(Correct: |Not quite\.\nThe answer is ).+(\n(?!> ).+)*", "", now)
    assert now.split() == then.split()
    assert run("replay", "--check", path).returncode == 0 and path.read_bytes() == before


@pytest.mark.parametrize("format_", [1, 2])
def test_an_old_question_that_reads_the_same_today_still_counts_as_seen(format_):
    checked = 0
    for path in FROZEN.glob(f"transcripts-format-{format_}/*.jsonl"):
        events = read_transcript(path).events
        learner = Learner([past_session(events)], BANK)
        for asked, after in by_question(events):
            question = as_asked_today(asked, BANK)
            is_same = plain(asked.text).split() == question.stem.split()
            if is_same and attempt_from(asked, after):
                freshness = Freshness(learner, BANK.template_once_called(asked.template), inf)
                assert freshness.was_given_away(question), asked.template
                checked += 1
    assert checked >= 10


@pytest.mark.parametrize("path", sorted(FROZEN.glob("*/figure-*.jsonl")), ids=lambda p: p.stem)
def test_an_old_question_with_a_figure_reads_the_same_today_unless_it_was_reworded(path):
    (asked, after), *_ = by_question(read_transcript(path).events)
    template = BANK[asked.template]
    question = as_asked_today(asked, BANK)
    is_reworded = plain(asked.text).split() != question.stem.split()
    assert reads_as(question, asked, after) != is_reworded
    assert not reads_as(template.draw(asked.seed + 1), asked, after)


def test_other_draws_of_an_old_template_are_still_new():
    learner = learner_in(FROZEN / "transcripts-format-2", BANK)
    for template in {BANK[a.template] for a in learner.attempts if a.template in BANK}:
        freshness = Freshness(learner, template, inf)
        assert sum(map(freshness.was_given_away, draws(template.id))) <= 1, template.id


@pytest.mark.parametrize(
    ("release", "template_id"), [(release, name) for release in RELEASES for name in DRAWS[release]]
)
def test_a_template_gives_the_same_values_and_keys_for_a_seed(release, template_id):
    template = TEACHERS[release][template_id]
    assert check_template(template, 10).faults == []
    for draw in DRAWS[release][template_id]:
        question = template.draw(draw["seed"])
        assert {name: stored(x) for name, x in question.values.items()} == draw["values"]
        assert [list(part.options) for part in question.parts] == draw["options"]
        assert [part.answer for part in question.parts] == draw["answers"]


@pytest.mark.parametrize("template_id", BUILT_IN_DRAWS)
def test_a_built_in_template_gives_the_same_keys_for_stored_values(template_id):
    template = BANK.template_once_called(template_id)
    symbols = {name: sympy.Symbol(name) for name in template.design.symbols}
    for draw in BUILT_IN_DRAWS[template_id]:
        values = {name: restored(x, symbols) for name, x in draw["values"].items()}
        parts = template.build(values, draw["seed"]).parts[: len(draw["answers"])]  # Some gain one.
        assert [part.answer for part in parts] == draw["answers"]
