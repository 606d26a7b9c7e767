"""`tutor grow` on tables that invite a misreading, piped and in a terminal."""

import random
import shlex

import pytest

from support.product import run
from support.pseudo_terminal import Terminal
from support.tables import TABLES


def grow(*arguments, typed=""):
    done = run("grow", *arguments, typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    return " ".join(done.stdout.split())


def doubted(*arguments):
    """The message, and what the command at its end prints."""
    done = run("grow", *arguments)
    assert (done.returncode, done.stdout) == (1, "")
    _, _, *offered = shlex.split(done.stderr.splitlines()[-1])
    return " ".join(done.stderr.split()), grow(*offered)


PURE = ["has 4 rows", "shade is", "0.000 0.500 best"]
SETTLED = {
    "true-numbers.xlsx": ["Length numbers, from 1 to 3", "“0,5” is read as 0.5"],
    "shift-jis.csv": ["classes: Ａ, 低, 高", "read as CP932"],
    "gbk.csv": ["The target is 成熟"],
    "genotype.csv": ["categories: AA, Aa, aa", "labels 0 of the 6 rows wrongly"],
    "first-row.csv": ["has 6 rows. The target is Play"],
    "average.csv": ["has 6 rows"],
    "rownames.csv": ["rownames is left out", "(1,2) (2,1) 0.444"],
    "hidden.xlsx": ["has 6 rows", "sheet “Data”"],
    "othersheet.xlsx": ["has 6 rows"],
    "dates.xlsx": ["dates, from 2024-01-01 to 2024-06-01", "If Joined < 2024-03-17, predict No."],
    "spaces.txt": PURE,
    "pipes.md": PURE,
    "fruit.arff": PURE,
    "float-noise.csv": ["“rate < 0.135”"],
}
# What the message says, and what its command then shows.
DOUBTED = {
    "points.xlsx": (["“1.200” and “2.500”, in rows 4 and 5"], "from 400 to 2500"),
    "comma.csv": (["“1,200”, “2,500” and “3,000”, in rows 2, 3 and 5"], "from 12.5 to 3000"),
    "counts.csv --target late": (["--counts Freq"], "120 cases (no: 66, yes: 54); Gini = 0.495"),
    "counts.csv": (["count of cases"], "route is south (54,6) (12,48) 0.250 0.245 best"),
    "three-line-header.tab": (["more header in rows 2 and 3"], "has 4 rows"),
    "err.xlsx": (["“Age” has the spreadsheet error #DIV/0! in row 3"], "has 5 rows"),
    "two-mixed-columns.csv": (["2 things", "“seats”", "“doors”"], "categories: 2, 3, 4, 5more"),
    "dead-end-advice.csv": (["“K1”", "--ignore code"], "has 60 rows"),
    "target-first.csv": (["“shopcode”, merely recodes “shop”"], "The target is bought"),
}


@pytest.mark.parametrize("name", SETTLED)
def test_what_the_file_settles_is_read(name):
    shown = grow(TABLES / name)
    assert [text for text in SETTLED[name] if text not in shown] == []


@pytest.mark.parametrize("call", DOUBTED)
def test_the_rest_gets_one_message_and_a_command_that_works(call):
    (name, *options), (said, then) = call.split(), DOUBTED[call]
    message, shown = doubted(TABLES / name, *options)
    assert [text for text in said if text not in message] == [] and then in shown


@pytest.mark.parametrize(
    ("name", "cause"),
    [("quote.csv", "row 6 opens a quote"), ("negdate.xlsx", "cell A3 is formatted as a date")],
)
def test_what_has_to_be_mended_is_named_in_one_line(name, cause):
    done = run("grow", TABLES / name)
    assert done.returncode == 1 and cause in done.stderr and done.stderr.count("\n") == 1


@pytest.fixture
def passengers(tmp_path):
    """A made-up table with the columns and the faults of Kaggle's Titanic."""
    dice = random.Random(0)
    lines = ["PassengerId,Survived,Pclass,Name,Sex,Age,SibSp,Ticket,Fare,Cabin,Embarked"]
    for n in range(1, 401):
        ticket = dice.choice(["", "", "", "PC "]) + str(dice.randrange(1000, 1200))
        cells = [n, n % 2, n % 3 + 1, f'"Name, No. {n}"', ["male", "female"][n % 2]]
        cells += ["" if n % 5 == 0 else n % 70, n % 4, ticket, n % 90 + 0.25]
        cells += [f"C{n}" if n % 4 == 0 else "", "" if n == 62 else dice.choice("SCQ")]
        lines.append(",".join(map(str, cells)))
    (path := tmp_path / "the ship's list.csv").write_text("\n".join(lines))
    return path


def test_every_doubt_is_in_one_message_whose_command_keeps_the_other_options(passengers):
    message, shown = doubted(
        passengers, "--depth", 1, "--predict", "Sex=female", "--ignore", "Fare"
    )
    for text in (
        "4 things",
        "--target Survived",
        "“Ticket”",
        "“Cabin”",
        "rows 6, 11, 16",
        "row 63",
    ):
        assert text in message
    assert "has 319 rows" in shown and "limited to 1" in shown and "Fare, Cabin." in shown
    assert shown.endswith("It predicts 1.")


def test_no_command_is_offered_that_would_be_refused():
    done = run("grow", typed="x,y\n1,a\n,b\n2,a\n")
    assert "row 3" in done.stderr and "only one class" in done.stderr
    assert done.returncode == 1 and "tutor grow" not in done.stderr


def test_too_many_categories_for_three_classes_is_one_of_the_doubts(tmp_path):
    rows = "".join(f"k{n % 13},{n % 4 or ''},{'abc'[n % 3]}\n" for n in range(39))
    (path := tmp_path / "t.csv").write_text("k,x,y\n" + rows)
    message, shown = doubted(path)
    assert "2 things" in message and "“k” has 13" in message and "has 29 rows" in shown


def test_a_terminal_asks_and_ends_with_the_command(passengers):
    with Terminal("grow", passengers, "--depth", 1) as terminal:
        terminal.see("1) Survived")
        terminal.press("age\r", then="“Ticket” holds numbers")
        terminal.press("9\r", then="none of these")
        terminal.press("\r", then="“Cabin” has 100 categories")
        terminal.press("1\r", then="leaves 319 of 400")
        terminal.press("\r", then="The target is Age")
        terminal.press("q\r", then="To skip the questions")
        options = "--target Age --ignore Ticket,Cabin --drop-missing --depth 1"
        assert "".join(terminal.text.split()).endswith(options.replace(" ", ""))
        assert terminal.status() == 0


def test_a_learner_can_leave_at_a_question():
    with Terminal("grow", TABLES / "comma.csv") as terminal:
        terminal.see("2) “1,200” is 1.2")
        terminal.child.send("q\r")
        assert terminal.status() == 0


def test_a_large_table_shows_its_progress(tmp_path):
    rows = (
        ",".join(str(n * k % 9973) for k in range(2, 9)) + f",{'ab'[n % 2]}" for n in range(20_000)
    )
    (path := tmp_path / "t.csv").write_text("\n".join(["a,b,c,d,e,f,g,y", *rows]))
    with Terminal("grow", path) as terminal:
        terminal.child.expect("Growing the tree")
        terminal.see("The table has 20000 rows")


def test_a_quiz_on_counts_counts_cases_and_finds_the_slip_of_counting_rows():
    # Row by row each child is half and half, which has a Gini of 0.5.
    lines = ["route is south", "0.5", "0.245", "0.15"]
    options = ["--counts", "Freq", "--quiz", "--depth", 1]
    shown = grow(TABLES / "counts.csv", *options, typed="\n".join(lines) + "\n")
    assert "cases under Freq" in shown and "north wet 30 yes" in shown
    assert "You counted each row once" in shown and "Correct: 0.245" in shown
    assert "of the 120 cases" in shown and "Correct: 0.15" in shown
    assert run("replay", "--check").returncode == 0


def test_a_regression_quiz_on_counts(tmp_path):
    (path := tmp_path / "t.csv").write_text("x,y,n\np,1.5,3\np,5.5,1\nq,10,2\nq,13,4\n")
    # The means are 2.5 and 12, which leave 3 + 9 and 8 + 4. Row by row it would be 8 + 4.5.
    assert "24.000" in grow(path, "--counts", "n")
    assert "Correct: 24" in grow(path, "--counts", "n", "--quiz", typed="x is q\n24\n")
    assert "each row once" in grow(path, "--counts", "n", "--quiz", typed="x is q\n12.5\n")
    assert run("replay", "--check").returncode == 0


def test_logs_of_some_columns_with_a_smallest_leaf():
    table = "x,z,pay\n1,9,10\n2,8,1000\n4,7,100\n5,1,100000\n6,1,1000\n"
    shown = grow("--use", "x", "--log-target", "--min-leaf", 2, typed=table)
    # In tens, the logs are 1, 3, 2, 5 and 3. The means 2 and 4 are 4.605 and 9.210 in natural logs.
    assert "If x < 4.5, predict 4.60517 (pay ≈ 100)." in shown and "(pay ≈ 10000)" in shown
    assert "tried leaves 2 rows in each child" in shown and "as you asked: z." in shown


def test_a_date_can_be_predicted_from():
    assert grow(TABLES / "dates.xlsx", "--predict", "17/3/2024").endswith("It predicts Yes.")


@pytest.mark.parametrize(
    ("table", "record"),
    [("d,y\n2024-01-05,a\n2024-06-01,b", "03/01/2024"), ("d,y\n2 m,a\n7 m,b", "600 cm")],
)
def test_a_record_that_could_be_misread_is_refused(table, record):
    done = run("grow", "--predict", record, typed=table)
    assert done.returncode == 2 and "such as" in done.stderr


def test_a_quiz_does_not_take_one_genotype_for_another(tmp_path):
    (path := tmp_path / "t.csv").write_text("g,y\n" + "AA,a\n" * 3 + "Aa,b\naa,b\n" * 2)
    shown = grow(path, "--quiz", typed="g is aa\nA\n")
    assert "C) g is aa" in shown and shown.index("Not marked") < shown.index("Correct: g is AA")


def test_an_answer_that_settles_nothing_ends_in_a_message():
    # A name that can't be typed is given by its number, which is here another column's name.
    done = run(
        "grow",
        "--header",
        typed="a\u00adb,1,z,y\n"
        + "".join(
            f"{x},{n % 2},{n % 3},{n % 2}\n"
            for n, x in enumerate(["1", "2", "3", "4", "5", "6", "p", "q", "r"])
        ),
    )
    assert done.returncode == 1 and "has to be mended" in done.stderr


def test_a_column_of_counts_for_each_class_can_be_a_quiz(tmp_path):
    (path := tmp_path / "t.csv").write_text("Sky,Yes,No\nsun,1,3\nrain,6,0\n")
    # 4 of the 10 cases are in a child with a Gini of 3/8, and the rest are pure.
    shown = grow(path, "--counts", "Yes,No", "--quiz", typed="A\n0.15\n")
    assert "2 rows, which stand for 10 cases" in shown and "Correct: 0.15" in shown
