"""`tutor report`, on a small class whose answers are known."""

import csv
import os
import shutil

import pytest

import tutor
from support.learners import Clock, Session, always_right, believing, practise, store
from support.product import BANK, ROOT, run
from support.sums import KEY, STRAY, bank_of, chain, on_three

DOUBLING = """
title: Doubling
skill: doubling
level: 1
draw: {n: 'between(11, 99)'}
question: A number is {n}.
steps:
  twice: {is: KEY, say: Double it.}
ask:
  - {prompt: "What is twice that?", key: twice}
"""


def teachers_bank(folder, key, text=DOUBLING):
    folder.mkdir(exist_ok=True)
    (folder / "doubling.yaml").write_text(text.replace("KEY", key))
    return tutor.load_bank(folder)


@pytest.fixture
def course(tmp_path):
    folder = tmp_path / "class"
    practise(BANK, always_right, 3, folder / "Ann" / "home" / "transcripts", skills=("gini",))
    practise(BANK, believing("half-gini"), 2, folder / "=2+3", skills=("gini",))
    practise(BANK, always_right, 1, folder / "=2+3", Clock(2e9), skills=("entropy",))
    (folder / "Zoë").mkdir()
    return folder


def words(done):
    return [line.split() for line in done.stdout.splitlines()]


def test_students_skills_mistakes_and_templates(course):
    done = run("report", course)
    assert done.returncode == 0 and done.stderr == ""
    assert "3 students, 3 sessions" in done.stdout and "Every mark stands." in done.stdout
    for row in (
        ["=2+3", "2", "3", "33%", "gini"],
        ["Ann", "1", "3", "100%"],
        ["Zoë", "0", "0"],
        ["Student", "gini", "entropy"],
        ["=2+3", "0/2", "1/1"],
        ["(class)", "3/5", "1/1"],
    ):
        assert row in words(done)
    assert "1 student. =2+3 (2)" in " ".join(done.stdout.split())
    assert ["gini-two-classes", "3", "33%"] in [row[:3] for row in words(done)]


def test_the_spreadsheet_keeps_a_name_as_text_and_replaces_no_file_unasked(course, tmp_path):
    path = tmp_path / "out.csv"
    run("report", course, "--csv", path)
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert [row["student"] for row in rows] == ["'=2+3", "Ann", "Zoë"]
    assert [(row["gini answered"], row["gini right"]) for row in rows[:2]] == [
        ("2", "0"),
        ("3", "3"),
    ]
    path.write_text("my grades")
    assert run("report", course, "--csv", path).returncode == 2 and path.read_text() == "my grades"
    assert run("report", course, "--csv", path, "--force").returncode == 0
    assert "Ann" in path.read_text("utf-8-sig")


def test_damage_is_named_a_copy_counts_once_and_nothing_is_written(course):
    (first,) = (course / "Ann").rglob("*.jsonl")
    shutil.copy(first.rename(first.with_suffix(".JSONL")), course / "Ann" / "again.JSONL")
    (course / "Ann" / "torn.jsonl").write_bytes(b"\x00\xff not a transcript\n")
    (course / "Bob.zip").write_bytes(b"")
    before = {path: path.stat().st_mtime_ns for path in course.rglob("*")}
    done = run("report", course)
    assert done.returncode == 0 and ["Ann", "1", "3", "100%"] in words(done)
    assert "torn.jsonl" in done.stderr and "Bob.zip is not read" in done.stderr
    assert {path: path.stat().st_mtime_ns for path in course.rglob("*")} == before


def test_a_mended_key_counts_and_a_mark_stands_where_it_cannot_be_redone(tmp_path):
    bank, course = tmp_path / "bank", tmp_path / "class"
    faulty = teachers_bank(bank, "3 * n")
    practise(faulty, lambda part: str(part.key * 2 / 3), 2, course / "Ann", skills=("doubling",))
    practise(faulty, always_right, 1, course / "Bob", skills=("doubling",))

    def said(*options):
        return " ".join(run("report", course, *options).stdout.split())

    teachers_bank(bank, "2 * n")
    mended = said("--bank", bank)
    assert "Ann 2/2 Bob 0/1" in mended and "2 questions marked wrong, now right. Ann (2)" in mended
    assert "1 question marked right, now wrong. Bob (1)" in mended
    teachers_bank(bank, "2 * n", DOUBLING.replace("A number", "Another number"))
    assert "Ann 2/2 Bob 1/1" in said("--bank", bank)
    assert "Ann 0/2 Bob 1/1" in (gone := said()) and "3 questions kept as recorded" in gone


def test_released_transcripts_are_reported():
    done = run("report", ROOT / "tests" / "frozen")
    assert (
        "damaged" not in done.stderr
        and "now wrong" not in done.stdout
        and "now right" not in done.stdout
    )
    assert ["transcripts-format-1", "5"] in [row[:2] for row in words(done)]


def test_a_folder_with_no_students_says_how_to_lay_it_out():
    done = run("report", ROOT / "transcripts")
    assert done.returncode == 2 and "give each student one" in done.stderr


def test_a_question_left_on_a_miss_that_is_now_right_counts_neither_way(tmp_path):
    two_parts = DOUBLING + '  - {prompt: "And one more?", key: twice + 1}\n'
    faulty = teachers_bank(tmp_path / "bank", "3 * n", two_parts)
    session = Session("doubling", 1, asks_back=False, bank=faulty)
    session.type(str(session.part.key * 2 / 3), "quit")
    store(session.events, tmp_path / "class" / "Ann")
    teachers_bank(tmp_path / "bank", "2 * n", two_parts)
    done = run("report", tmp_path / "class", "--bank", tmp_path / "bank")
    assert ["Ann", "1", "0"] in words(done) and "now right" in done.stdout


def test_a_wrong_option_is_named_with_its_template(tmp_path):
    folder = ROOT / "tests" / "cases" / "lecturer"
    session = Session("adjusted-r-squared", 1, asks_back=False, bank=tutor.load_bank(folder))
    session.type("A", "quit")
    store(session.events, tmp_path / "class" / "Ann")
    done = run("report", tmp_path / "class", "--bank", folder)
    assert "choosing “0.250” in adjusted-r-squared: 1 student" in " ".join(done.stdout.split())


def test_one_students_own_folder_is_reported_under_their_name(course):
    (course / "Ann" / "home" / "bank").mkdir()
    done = run("report", (course / "Ann" / "home").rename(course / "Annie"))
    assert "1 student," in done.stdout and ["Annie", "1", "3", "100%"] in words(done)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_the_spreadsheet_replaces_only_an_ordinary_file(course, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name, why in {"pipe": "ordinary file", "class": "is a folder", "no/a": "no folder"}.items():
        done = run("report", course, "--csv", tmp_path / name, "--force")
        assert done.returncode == 2 and why in done.stderr


def test_help_skips_and_withdrawn_answers_outlast_marking_afresh(tmp_path):
    bank = bank_of(tmp_path / "bank", chain=chain())
    session = on_three(bank, folder=tmp_path / "class" / "Ann")
    session.type(STRAY, "idk", "undo", KEY, "", "skip", "quit")
    session.save()
    path = tmp_path / "out.csv"
    done = run("report", tmp_path / "class", "--bank", tmp_path / "bank", "--csv", path)
    assert "Ann: 1 with help, 1 skipped, 1 withdrawn" in done.stdout
    (row,) = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    figures = [row[name] for name in ("right", "with help", "skipped", "withdrawn", "close")]
    assert figures == ["1", "1", "1", "1", "0"]
