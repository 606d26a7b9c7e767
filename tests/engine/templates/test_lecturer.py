"""Templates from a statistics course: rounds, fixed questions, and names of the teacher's own."""

import pytest

import tutor
from support.product import CASES, loaded, run, teacher_bank
from tutor.bank.checks import check_template
from tutor.engine.formulas.evaluator import Evaluator
from tutor.engine.formulas.parser import parse

FOLDER = CASES / "lecturer"
COURSE = tutor.load_bank(FOLDER)
SMOOTHING = (FOLDER / "smoothed-sales.yaml").read_text(encoding="utf-8")
HEAD = "title: T\nskill: s\nlevel: 1\nquestion: Q\nask: [{prompt: P, key: x}]\n"
SALES = {"sales": "[100, 110, 90, 105, 95]", "w": "0.8"}
SLOPE = {"n": "12", "estimate": "3", "error": "1.4"}


def built(template, given):
    return template.build({name: Evaluator().value(parse(x), {}) for name, x in given.items()})


@pytest.mark.parametrize("name", sorted(path.stem for path in FOLDER.iterdir()))
def test_each_passes_its_checks_and_its_examples(name):
    assert check_template(COURSE[name], 10).faults == []


def test_each_round_is_a_step_and_a_mistake_is_made_in_all_of_them():
    question = built(COURSE["smoothed-sales"], SALES)
    assert [float(step.value) for step in question.steps] == [102, 99.6, 100.68, 99.544]
    assert "(1 − 0.8) × 90 + 0.8 × 102 = 99.6" in question.working
    # With the weights swapped: 108, 93.6, 102.72, 96.544.
    assert question.parts[0].mark("96.544").mistakes == ("swapped-weights",)


def test_a_slip_in_one_round_is_traced_through_the_later_ones():
    # 90 read as 9 takes 0.2 × 81 × 0.8² = 10.368 off.
    (part,) = built(COURSE["smoothed-sales"], SALES).parts
    assert "decimal point in the smoothed value in week 3" in part.mark("89.176").message


def test_a_steps_name_in_a_mistake_is_that_round_done_rightly(folder):
    text = SMOOTHING.replace(
        "w * sales[week - 1] + (1 - w) * previous", "previous if week == 3 else smoothed"
    )
    (part,) = built(loaded(folder, text)["t"], SALES).parts
    assert part.wrong_answers["swapped-weights"] == "101.08"  # 102, 102, 102.6, 101.08


def test_a_method_may_repeat(folder):
    (folder / "methods.yaml").write_text(
        "doubled:\n  given: [n]\n  steps:\n"
        "    all: {for: 'i in [1, 2]', start: n, is: 2 * previous}\n    last: {is: 'all[-1]'}\n"
    )
    question = loaded(folder, HEAD + "steps: {x: {is: doubled(3)}}")["t"].draw()
    assert question.parts[0].key == 12
    assert "Round 2" in question.working and "2 × 6 = 12" in question.working


def test_a_quantile_is_marked_with_honest_rounding_and_its_slips_are_found():
    p_value, margin = built(COURSE["slope-test"], SLOPE).parts
    assert margin.mark("2.228 * 1.4").verdict == margin.mark("3.119").verdict == "correct"
    assert margin.mark("2.744").mistakes == ("normal-for-t",)
    assert p_value.mark("0.029").mistakes == ("one-tail",)


def test_a_wrong_option_gets_its_feedback_and_the_key_its_reason():
    question = COURSE["adjusted-r-squared"].draw()
    assert "plain R²" in question.parts[0].mark("E").message
    assert question.parts[0].mark("0.714").verdict == "correct"
    assert "120/21" in question.working


@pytest.mark.parametrize("skill", ["time-series", "linear-regression", "inference"])
def test_a_session_with_hints_and_misses_replays(skill):
    run("--bank", FOLDER, "--skill", skill, typed="hint\n0.750\n1\n2\n3\n\n\nquit\n")
    assert run("replay", "--check", "--bank", FOLDER).returncode == 0


def test_a_teachers_own_names_come_before_the_statistical_functions(folder):
    (folder / "data.yaml").write_text("median: 4\n")
    (folder / "methods.yaml").write_text("sd: {given: [n], steps: {y: {is: n + 1}}}\n")
    bank = loaded(folder, HEAD + "draw: {cumsum: 3}\nsteps: {x: {is: sd(2) * median + cumsum}}")
    assert bank.faults == [] and "3 × 4 + 3 = 15" in bank["t"].draw().working
    assert bank.solve("sd(9)").parts[0].key == 10


def test_so_does_another_name_for_a_teachers_method(folder):
    method = "spread: {also: [sd], given: [n], steps: {y: {is: n + 1}}}"
    bank = loaded(folder, method, "methods.yaml")
    assert bank.solve("sd(9)").parts[0].key == 10
    assert bank.solve("median([1, 2, 9])").parts[0].key == 2


def test_a_teachers_own_names_come_before_the_searches_for_splits(folder):
    (folder / "data.yaml").write_text("rivals_under_weights: 4\n")
    method = "splits_easy_both_ways: {given: [n], steps: {y: {is: n + 1}}}\n"
    (folder / "methods.yaml").write_text(method)
    formula = "splits_easy_both_ways(2) * rivals_under_weights + classes_where_pure_loses"
    draw = "draw: {classes_where_pure_loses: 3}\n"
    bank = loaded(folder, HEAD + draw + f"steps: {{x: {{is: {formula}}}}}")
    assert bank.faults == [] and "3 × 4 + 3 = 15" in bank["t"].draw().working
    bank = tutor.load_bank(folder)
    assert bank.faults == [] and bank["best-split-changes"].draw().parts  # It keeps the search.


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("    start: sales[0]\n", "", "needs both `for`"),
        ("for: week in", "for: w in", "`w` is already used"),
        ("key: smoothed[-1]", "key: previous", "only in a step that repeats"),
        ("key: smoothed[-1]", "key: qt(0.975, 8)", "write t_quantile(p, df)"),
        ("key: smoothed[-1]", "key: pnorm(1)", "write normal_cdf(x)"),
        ("key: smoothed[-1]", "key: w(1 + w)^2", "write w * (…)"),
        ("in numbers(2, 5)", "in 2:5", ":12: `for` needs a list; write numbers(2, 5)"),
        ("in numbers(2, 5)", "in 2 to 5", "write numbers(2, 5)"),
        ("+ w * previous", "+ w * smoothed", "write `previous`"),
        ("key: smoothed[-1]", "key: A\n    options:\n      - A: B", "remove the dashes"),
        ("key: smoothed[-1]", "key: where(sales > 2)", "write where(row, conditions) or"),
        ("key: smoothed[-1]", "key: where(sales > 2)", "where(numbers(1, len(xs)), xs > 2)"),
        ("key: smoothed[-1]", "key: take(sales)", "write take(row, count)"),
        ("key: smoothed[-1]", "key: w²", "write w^2"),
        ("level: 3", "level: 3\nsolution: S", "the working comes from `steps`"),
        ("level: 3", "level: 3\ndescription: S", "use one of: "),
        ("level: 3", "level: 3\nplaces: 2", "belongs in a part"),
        ("Sales in", "s_{t-1} in", "double them: {{t-1}}"),
        ("Sales in", "{1, 2} in", "double them: {{1, 2}}"),
    ],
)
def test_a_fault_names_its_real_cause(folder, old, new, words):
    assert old in SMOOTHING
    bank = loaded(folder, SMOOTHING.replace(old, new))
    assert words in str((bank.faults or check_template(bank["t"], 1).faults)[0])


def test_every_reason_for_keeping_no_draw_is_given(folder):
    text = HEAD + "draw:\n  x: between(1, 10)\nrequire:\n  - x > 7\n  - x < 5\n"
    (fault,) = check_template(loaded(folder, text)["t"], 1).faults
    assert "`x > 7` failed on" in fault.cause and "`x < 5` failed on" in fault.cause
    assert "(line 10)" in fault.cause


@pytest.mark.parametrize(
    ("formula", "last"),
    [
        ("previous + 0.5 * (1 - 1 / (1 + exp(-previous)))", 1.7202),
        ("sqrt(2 + previous)", 2),
        ("ln(2 + previous)", 1.1462),
    ],
)
def test_irrational_rounds_do_not_outgrow_the_limits(folder, formula, last):
    steps = f"steps:\n  r:\n    for: i in numbers(1, 12)\n    start: 0\n    is: {formula}\n"
    template = loaded(folder, HEAD + steps + "  x: {is: 'r[-1]'}")["t"]
    question = template.draw()
    assert float(question.parts[0].key) == pytest.approx(last, abs=1e-4)
    assert "Round 12" in question.working and "carried" not in question.working.lower()
    assert check_template(template, 1).faults == []


@pytest.mark.parametrize(
    ("formula", "line"),
    [
        ("round(t_quantile(0.975, 9 - 1), 3)", "0.975 quantile of t(8) ≈ 2.306"),
        ("round(normal_cdf(1.5), 4)", "P(Z ≤ 1.5) ≈ 0.9332"),
        ("round(normal_quantile([0.025, 0.975]), 2)", "0.975 quantile of Z ≈ 1.96"),
    ],
)
def test_a_rounded_look_up_is_shown(folder, formula, line):
    text = HEAD + f"steps:\n  cut:\n    is: {formula}\n  x:\n    is: 1 + 1\n"
    assert line in loaded(folder, text)["t"].draw().working


def test_interest_compounds_monthly_for_thirty_years(folder):
    bank = loaded(folder, HEAD + "steps: {x: {is: 900 * (1 + 0.065 / 12) ^ 360 - 900}}")
    assert float(bank["t"].draw().parts[0].key) == pytest.approx(
        900 * (1 + 0.065 / 12) ** 360 - 900
    )


def test_a_loan_is_followed_month_by_month_for_ten_years(folder):
    rounds = "{for: 'm in numbers(1, 120)', start: 5000, is: previous * (1 + 0.065 / 12) - 50}"
    bank = loaded(folder, HEAD + f"steps:\n  left: {rounds}\n  x:\n    is: left[-1]")
    rate, growth = 0.065 / 12, (1 + 0.065 / 12) ** 120
    owed = 5000 * growth - 50 * (growth - 1) / rate
    assert float(bank["t"].draw().parts[0].key) == pytest.approx(owed)


def test_an_annuity_is_summed_payment_by_payment(folder):
    bank = loaded(
        folder, HEAD + "steps:\n  x:\n    is: sum([100 / 1.05^k for k in numbers(1, 360)])"
    )
    assert float(bank["t"].draw().parts[0].key) == pytest.approx(100 * (1 - 1.05**-360) / 0.05)


def test_a_key_that_two_parts_share_is_worked_to_the_finer_precision(folder):
    asks = "[{prompt: P, key: x, places: 2}, {prompt: R, key: x, places: 0}]"
    text = HEAD.replace("[{prompt: P, key: x}]", asks) + "steps: {x: {is: 1000 * 1.05^7}}"
    assert "≈ 1407.10" in loaded(folder, text)["t"].draw().working


def test_one_file_is_checked_with_the_templates_that_its_course_names(folder):
    for name in ("first", "second"):
        (folder / f"{name}.yaml").write_text(HEAD + "steps: {x: {is: 1 + 2}}")
    (folder / "courses.yaml").write_text("c: {title: C, templates: [first, second]}")
    done = run("check", folder / "first.yaml")
    assert done.returncode == 0 and "first: 1 variant in" in done.stdout
    assert "second" not in done.stdout


@pytest.mark.parametrize("indent", ["\xa0\xa0", "  \xa0\xa0"])
def test_a_no_break_space_in_the_indentation_is_named(indent):
    (fault,) = teacher_bank(f"{HEAD}steps:\n  x:\n    is: 1 + 2\n{indent}say: Add.\n").faults
    assert "no-break" in fault.cause


def test_a_key_that_rounds_to_zero_is_noted():
    text = HEAD.replace("key: x", "key: x, places: 3") + "steps: {x: {is: 1/9000}}"
    assert "rounds to 0" in check_template(teacher_bank(text)["t"], 1).advice[0]


def test_a_fixed_question_keeps_its_options_and_feedback_in_a_lesson(folder):
    ask = "ask: [{prompt: P, key: up, options: {up: It rises., down: No.}}]"
    (folder / "t.yaml").write_text(f"title: T\nskill: s\nlevel: 1\nquestion: Q\n{ask}")
    shown = run("learn", "s", "--bank", folder).stdout
    assert ") down" in shown and "It rises." in shown
