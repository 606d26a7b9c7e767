"""`tutor report`, on a small class whose answers are known."""

import csv
import locale
import os
import re
import shlex
import shutil
import subprocess
from datetime import date
from itertools import cycle
from pathlib import Path

import pytest

import tutor
from support.learners import (
    DAY,
    MONDAY,
    Clock,
    Session,
    always_right,
    believing,
    of,
    practise,
    store,
)
from support.product import BANK, ROOT, TUTOR, run
from support.sums import KEY, NO_ONE, STRAY, bank_of, chain, on_three
from tutor.cli import carry_out
from tutor.study.records.events import Marked, Said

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


def prose(done):
    return " ".join(done.stdout.split())


def row_of(name, done):
    """Unaided, helped, missed, skipped and withdrawn, and then the other cells."""
    start = name.split()
    return next(row[len(start) :] for row in words(done) if row[: len(start)] == start)


def sheet(path, separator=","):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines(), delimiter=separator))


def test_students_skills_mistakes_and_templates(course):
    done = run("report", course)
    assert done.returncode == 0 and done.stderr == ""
    assert "3 students, 3 sessions" in done.stdout and "Every mark stands." in done.stdout
    assert row_of("=2+3", done)[:5] == ["1", "0", "2", "0", "0"]
    assert row_of("Zoë", done) == ["0", "0", "0", "0", "0", "0:00", "never"]
    for row in (["Student", "gini", "entropy"], ["=2+3", "0/2", "1/1"], ["(class)", "3/5", "1/1"]):
        assert row in words(done)
    assert "1 student. =2+3 (2)" in prose(done)
    assert ["gini-two-classes", "3", "33%"] in [row[:3] for row in words(done)]
    assert "No work found in what they handed in: Zoë." in done.stdout


@pytest.fixture
def sums(tmp_path):
    """Ann is right twice, Bob twice with a hint, and Cy and Di each make one mistake."""
    (tmp_path / "bank").mkdir()
    goal = "week: {title: Week, skills: [sums], goal: {right: 4}}"
    (tmp_path / "bank" / "courses.yaml").write_text(goal)
    bank = bank_of(tmp_path / "bank", chain=chain())
    hints = cycle([True, False])
    ways = {
        "Ann": always_right,
        "Bob": lambda part: "hint" if next(hints) else part.answer,
        "Cy": believing("forgot-the-one"),
    }
    for seed, (name, way) in enumerate(ways.items()):
        practise(bank, way, 2, tmp_path / "class" / name, course="week", seed=seed)
    session = on_three(bank, folder=tmp_path / "class" / "Di")
    session.type(NO_ONE, "quit")
    session.save()
    return lambda *more: run("report", tmp_path / "class", "--bank", tmp_path / "bank", *more)


def test_help_on_every_question_is_not_shown_as_full_marks(sums):
    done = sums()
    ann, bob, day = row_of("Ann", done), row_of("Bob", done), date.fromtimestamp(MONDAY).day
    assert ann[:8] == ["2", "0", "0", "0", "0", "0:01", str(day), "Sep"] and ann[-1] == "50%"
    assert bob[:6] == ["0", "2", "0", "0", "0", "0:03"] and bob[-1] == "0%"
    assert "Bob: 0 unaided, 2 helped." in done.stdout and "Ann: 2 unaided" not in done.stdout


def test_it_opens_with_a_mistake_and_a_command_that_works(sums, tmp_path, monkeypatch):
    opening = (done := sums()).stdout.partition("To talk to")[0]
    said = " ".join(opening.split())
    assert "1. 2 students, 3 times: the one left out. A chain, part 1: What is the third?" in said
    typed, key = map(float, re.search(r"was “(.*?)”\. The key is (\S+)\. ", said).groups())
    assert key - typed == pytest.approx(1) and "You left out the one." in said
    assert done.stdout.index("To talk to") < done.stdout.index("Each student")
    (command,) = re.findall("tutor worksheet.*", opening)
    monkeypatch.chdir(tmp_path)
    assert run(*shlex.split(command)[1:]).returncode == 0 and Path("chain.pdf").exists()


def test_since_keeps_to_its_days_but_for_the_goal(sums, tmp_path):
    bank, later = tutor.load_bank(tmp_path / "bank"), Clock(MONDAY + 7 * DAY)
    practise(bank, always_right, 1, tmp_path / "class" / "Ann", later, course="week", seed=9)
    done = sums("--since", date.fromtimestamp(later.now))
    assert row_of("Ann", done)[0] == "1" and row_of("Ann", done)[-1] == "75%"
    assert "4 students, 1 session since" in done.stdout and "No answer was wrong." in done.stdout
    assert "No question tried in these dates: Bob, Cy, Di." in done.stdout
    for day, why in {"soon": "takes a day", "2999-01-01": "still to come"}.items():
        assert why in sums("--since", day).stderr


def test_the_goal_is_that_of_the_course_that_was_taken_last(sums, tmp_path):
    with (tmp_path / "bank" / "courses.yaml").open("a") as file:
        file.write("\nnext: {title: Next, skills: [sums], goal: {right: 10}}")
    bank, later = tutor.load_bank(tmp_path / "bank"), Clock(MONDAY + 7 * DAY)
    practise(bank, always_right, 1, tmp_path / "class" / "Ann", later, course="next", seed=9)
    assert "The goal of week is" in sums().stdout
    assert row_of("Ann", sums("--since", date.fromtimestamp(later.now)))[-1] == "30%"
    assert row_of("Ann", sums("--course", "next"))[-1] == "30%"


def test_a_student_is_told_once_that_the_goal_is_reached(sums, tmp_path):
    events = practise(tutor.load_bank(tmp_path / "bank"), always_right, 6, course="week")
    told = [x.question for x in of(Said, events) if "reached your goal" in str(x.text)]
    assert told == [4]


def test_a_long_pause_is_not_time_spent(tmp_path):
    clock = Clock()

    def after_lunch(part):
        clock.now += 3600
        return part.answer

    bank = bank_of(tmp_path / "bank", chain=chain())
    practise(bank, after_lunch, 3, tmp_path / "class" / "Ann", clock, skills=("sums",))
    assert (
        row_of("Ann", run("report", tmp_path / "class", "--bank", tmp_path / "bank"))[5] == "0:30"
    )


def test_a_roster_shows_who_is_missing_and_a_shared_session_is_named(sums, tmp_path):
    shutil.copytree(tmp_path / "class" / "Ann", tmp_path / "class" / "Eve")
    (tmp_path / "roster.txt").write_text("Ann Lee\nBob Wu\nCy\nDi\nFay Ng\n")
    said = prose(sums("--roster", tmp_path / "roster.txt", "--csv", tmp_path / "out.csv"))
    assert "Nothing handed in: Fay Ng." in said and "Not on the roster: Eve." in said
    assert "The same session came from: Ann Lee, Eve." in said
    assert [row["handed in"] for row in sheet(tmp_path / "out.csv")] == ["yes"] * 5 + ["no"]


def test_a_forgotten_bank_is_named(sums, tmp_path):
    assert "lacks the template chain. Add your folder" in run("report", tmp_path / "class").stderr


def test_the_page_stands_alone_and_keeps_a_name_as_text(sums, tmp_path):
    (tmp_path / "class" / "Ann").rename(tmp_path / "class" / "<img src=x>")
    sums("--html", tmp_path / "out.html")
    page = (tmp_path / "out.html").read_text("utf-8")
    assert "&lt;img src=x&gt;" in page and not re.search(
        r"<(?:img|script|link)|url\(|https?:", page
    )
    cells = re.findall(r'aria-label="([a-z ]+)">(.)</span> (\d/\d)', page)
    assert [(level, score) for level, _, score in cells] == [
        ("getting there", "0/2"),
        ("needs work", "0/2"),
        ("needs work", "0/1"),
        ("strong", "2/2"),
    ]
    assert len({sign for _, sign, _ in cells}) == 3


def test_files_are_written_though_nobody_reads_the_output(course, tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    files = ["--csv", tmp_path / "out.csv", "--html", course / "out.html"]
    done = subprocess.run(
        [*TUTOR, "report", course, *files], stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert done.stderr == b"" and len(sheet(files[1])) == 3 and b"Ann" in files[3].read_bytes()


@pytest.mark.parametrize(("mark", "separator"), [(".", ","), (",", ";")])
def test_the_spreadsheet_suits_the_computers_decimal_mark(course, monkeypatch, mark, separator):
    (course / "Ann").rename(course / "Ann;=1+1")
    monkeypatch.setattr(locale, "setlocale", lambda *_: "")
    monkeypatch.setattr(locale, "localeconv", lambda: {"decimal_point": mark})
    with pytest.raises(SystemExit):
        carry_out(["report", str(course), "--csv", str(course / "out.csv")])
    rows = sheet(course / "out.csv", separator)
    assert [(row["student"], row["unaided"]) for row in rows[:2]] == [
        ("'=2+3", "1"),
        ("Ann;'=1+1", "3"),
    ]


def test_only_what_may_have_changed_is_marked_again(tmp_path):
    """A verdict that has been edited shows whether its answer was looked at."""
    bank, methods = tmp_path / "bank", "twice_of: {given: [x], steps: {y: {is: by * x}}}\n"
    bank.mkdir()
    (bank / "methods.yaml").write_text(methods)
    (bank / "data.yaml").write_text("by: 2\n")
    events = practise(teachers_bank(bank, "twice_of(n)"), always_right, 1, skills=("doubling",))
    of(Marked, events)[0].verdict = "wrong"
    store(events, tmp_path / "class" / "Ann")

    def is_marked_again(file, text):
        before = (bank / file).read_bytes()
        (bank / file).write_bytes(text.encode())
        said = run("report", tmp_path / "class", "--bank", bank).stdout
        (bank / file).write_bytes(before)
        return "marked wrong, now right" in said

    template = (bank / "doubling.yaml").read_text()
    assert not is_marked_again("doubling.yaml", template.replace("\n", "\r\n"))
    assert not is_marked_again("data.yaml", "by: 2\nunused: 7\n")
    assert is_marked_again("doubling.yaml", template.replace("Double it", "Take two"))
    assert is_marked_again("methods.yaml", methods.replace("by * x", "x * by"))
    assert is_marked_again("data.yaml", "by: 2.0\n")


def test_a_change_to_the_tutor_changes_every_edition(monkeypatch):
    before = BANK["gini-gain"].edition
    assert tutor.load_bank()["gini-gain"].edition == before != BANK["leaf-vote"].edition
    monkeypatch.setattr("tutor.bank.template.tutors_edition", lambda: "another")
    assert tutor.load_bank()["gini-gain"].edition != before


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
    assert done.returncode == 0 and row_of("Ann", done)[:3] == ["3", "0", "0"]
    assert "torn.jsonl" in done.stderr and "Bob.zip is damaged" in done.stderr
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


def test_released_transcripts_are_reported(tmp_path):
    for folder in (ROOT / "tests" / "frozen").glob("transcripts-*"):
        shutil.copytree(folder, tmp_path / "class" / folder.name)
    done = run("report", tmp_path / "class")
    assert (
        "damaged" not in done.stderr
        and "now wrong" not in done.stdout
        and "now right" not in done.stdout
    )
    assert int(row_of("transcripts-format-1", done)[0]) > 5


def test_a_folder_with_no_work_says_what_to_give():
    done = run("report", ROOT / "docs")
    assert done.returncode == 2 and "holds no work" in done.stderr


def test_a_question_left_on_a_miss_that_is_now_right_counts_neither_way(tmp_path):
    two_parts = DOUBLING + '  - {prompt: "And one more?", key: twice + 1}\n'
    faulty = teachers_bank(tmp_path / "bank", "3 * n", two_parts)
    session = Session("doubling", 1, asks_back=False, bank=faulty)
    session.type(str(session.part.key * 2 / 3), "quit")
    store(session.events, tmp_path / "class" / "Ann")
    teachers_bank(tmp_path / "bank", "2 * n", two_parts)
    done = run("report", tmp_path / "class", "--bank", tmp_path / "bank")
    assert row_of("Ann", done)[:3] == ["0", "0", "0"] and "now right" in done.stdout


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
    assert "1 student," in done.stdout and row_of("Annie", done)[0] == "3"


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
    assert row_of("Ann", done)[:5] == ["0", "1", "0", "1", "1"]
    (row,) = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    figures = [row[name] for name in ("right", "with help", "skipped", "withdrawn", "close")]
    assert figures == ["1", "1", "1", "1", "0"]
