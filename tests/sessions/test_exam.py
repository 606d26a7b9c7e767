"""The mock exam: its paper, its loop and its report."""

from collections import Counter
from functools import cache

import pytest

from support.learners import Clock, always_right, asked, of, practise
from support.product import BANK, run
from tutor.content.text import plain
from tutor.formulas.chance import Dice
from tutor.learner.history import Learner
from tutor.records.differences import differences
from tutor.records.events import Hinted, Marked, Reviewed, Said, Summarised, Worked
from tutor.records.recorder import Recorder
from tutor.sessions.exam import Exam, ExamSettings
from tutor.sessions.paper import PaperSetter


@cache
def papers():
    skills = BANK.skills_of("srm")
    return [PaperSetter(BANK, Dice(seed), set()).paper(skills, len(skills)) for seed in range(6)]


def key_of(posed):
    (key,) = (option for option, mark in posed.marks.items() if mark.verdict == "correct")
    return key


def sitting(questions=3):
    clock = Clock()
    exam = Exam(BANK, Learner(), ExamSettings("srm", 4, questions=questions), clock)
    return exam, clock, exam.start()


def test_every_skill_is_set_with_five_options_and_one_key():
    for paper in papers():
        assert sorted(posed.asked.skill for posed in paper) == sorted(BANK.skills_of("srm"))
        for posed in paper:
            assert len(set(posed.prompted.options)) == 5
            assert Counter(m.verdict for m in posed.marks.values()) == {"correct": 1, "wrong": 4}


def test_the_keys_letter_and_rank_are_even_and_real_mistakes_are_on_offer():
    everything = [posed for paper in papers() for posed in paper]
    letters = Counter(posed.prompted.options.index(key_of(posed)) for posed in everything)
    assert all(0.14 < letters[place] / len(everything) < 0.26 for place in range(5))
    numeric = [
        p
        for p in everything
        if all(o.lstrip("−").replace(".", "").isdigit() for o in p.prompted.options)
    ]
    for posed in numeric:
        values = [float(option.replace("−", "-")) for option in posed.prompted.options]
        assert values == sorted(set(values))
    assert sum(any(m.mistakes for m in p.marks.values()) for p in numeric) > 0.85 * len(numeric)


def test_ten_questions_cover_ten_skills_in_an_hour():
    exam, _, _ = sitting(10)
    assert len({posed.asked.skill for posed in exam.paper}) == 10
    assert exam.status("").startswith("60:00 left")


def test_skipping_flagging_and_changing_with_no_marks_until_the_end():
    exam, clock, events = sitting()
    keys = [key_of(posed) for posed in exam.paper]
    trap = next(option for option, mark in exam.paper[1].marks.items() if mark.mistakes)
    other = next(option for option in exam.paper[0].marks if option != keys[0])
    for line in (other, "hint", "flag", trap, "skip", "go 1", keys[0], "list"):
        clock.now += 30
        events += exam.reply(line)
    assert not of(Marked | Worked | Hinted | Summarised, events)
    assert "flagged" in plain(of(Said, events)[-1].text).splitlines()[1]
    report = exam.reply("finish")
    (summary,) = of(Summarised, report)
    assert summary.headline.startswith("1 of 3 right")
    assert [list(row[:3]) for row in summary.sections[0].items[0].rows[:2]] == [
        ["1", "right", "1:00"],
        ["2", "wrong", "1:30"],
    ]
    assert [review.asked.number for review in of(Reviewed, report)] == [2, 3]
    assert exam.paper[1].marks[trap].message in of(Said, report)[1].text
    assert len(of(Worked, report)) == 2
    assert list(differences(events + report, BANK)) == []


def test_when_time_runs_out_what_is_answered_is_marked():
    exam, clock, _ = sitting()
    exam.reply(key_of(exam.paper[0]))
    clock.now += 18 * 60
    report = exam.reply(key_of(exam.paper[1]))
    assert exam.finished and of(Said, report)[0].text == "Time is up."
    assert of(Summarised, report)[0].headline == "1 of 3 right, in 18:00"


def test_a_miss_steers_the_next_practice(tmp_path):
    exam, clock, events = sitting(5)
    for index, posed in enumerate(exam.paper):
        clock.now += 30
        events += exam.reply(next(o for o in posed.marks if (o == key_of(posed)) == (index != 2)))
    Recorder(tmp_path).write(events + exam.reply("finish"))
    following = asked(practise(BANK, always_right, 3, tmp_path, clock, course="srm"))
    assert exam.paper[2].asked.template in [question.template for question in following]


@pytest.mark.parametrize("typed", ["A\nnonsense\nskip\nc\n", "A\n"])
def test_piped_it_asks_in_order_and_reports(typed):
    done = run("exam", "--questions", 3, "--seed", 2, typed=typed)
    before, after = done.stdout.split("Summary")
    numbers = [line.split()[1] for line in before.splitlines() if line.startswith("Question ")]
    assert done.returncode == 0 and numbers == ["1", "2", "3"][: max(2, typed.count("\n"))]
    assert "The answer is" in after and "The answer is" not in before


def test_an_exam_with_no_clock_says_so_and_never_runs_out():
    clock = Clock()
    exam = Exam(BANK, Learner(), ExamSettings("srm", 4, questions=2, in_order=True), clock)
    assert "There is no clock" in exam.start()[0].text
    clock.now += 3600
    exam.reply(key_of(exam.paper[0]))
    assert of(Summarised, exam.reply(key_of(exam.paper[1])))[0].headline.startswith("2 of 2 right")
    assert "no clock" not in sitting()[2][0].text
