"""Nothing typed is dropped unread, and no verdict depends on a prompt's words."""

import pytest

import tutor
from support.product import BANK, built, teacher_bank, teacher_part
from tutor.engine.marking.grammar.cursor import Cursor
from tutor.engine.marking.grammar.sums import Notation, plain_figure, read_term


def verdicts(part, lines):
    return {line: part.mark(line).verdict for line in lines}


def expect(correct=(), again=(), wrong=()):
    return {
        **dict.fromkeys(correct, "correct"),
        **dict.fromkeys(again, "again"),
        **dict.fromkeys(wrong, "wrong"),
    }


DRAWN = {
    # 4 fraudulent and 44 honest claims, so w1:w0 is 11:1.
    ("inverse-frequency-ratio", 1, 0): expect(
        correct=[
            *("honest:fraudulent = 1:11", "fraudulent to honest is 11 to 1", "w0/w1 = 1/11"),
            *("w1=11, w0=1", "w0 = 1 and w1 = 11", "w₀:w₁ = 1:11", "fraud:honest = 11:1"),
            *(
                "ratio = 11:1",
                "w1 = 480/40 = 12, w0 = 480/440",
                "11:1 or 11",
                "the ratio of w1 to w0 is 11",
            ),
        ],
        again=[
            "11:1 fraud",
            "1:11 fraud",
            "11-1",
            "cats:dogs = 11:1",
            "cats:dogs = 1:11",
            "w1:w1 = 11:1",
            "w1 = 11",
            "w1:dogs = 11:1",
        ],
        wrong=["honest:fraudulent = 11:1", "w0=11, w1=1", "w0/w1 = 11"],
    ),
    # The key is 16, in thousands; the mirrored tree gives another leaf.
    ("trace-a-record", 1, 0): expect(
        correct=["16", "16,000", "16000", "16 000", "16 thousand", "16k", "$16,000"],
        again=["16 hours", "16 million"],
        wrong=["16000k", "17,000", "160", "1600"],
    ),
    # The entropies are 0.802 and 0.802 / ln 2 = 1.157.
    ("entropy-both-bases", 1, 1): expect(
        correct=["0.802/ln(2)", "0.802/log(2) = 1.157", "1.157 bits"],
        again=["0.802/log(2)", "1.157 nats"],
        wrong=["0.802*log(2)", "0.802"],
    ),
    # The key is 3/8.
    ("gini-two-classes", 1, 0): expect(
        correct=[
            *("Gini 0.375", "G = 2p(1-p) = 0.375", "3/8 -> 0.375", "∆G = 3/8", "p* = 3/8"),
            *(r"\text{Gini} = \boxed{0.375}", "3/8 (≈0.375)"),
        ],
        again=[
            *("Answer - 0.375", "Ans:- 3/8", "3/8(0.375)", "one minus gini is 0.375"),
            *("G = 2 hours = 0.375", "G = 1 - 0.5 = 0.375"),
        ],
        wrong=["G = -0.375", "I get -0.375"],
    ),
    ("threshold-value", 1, 0): expect(
        correct=["p > 0.25", "more than 25%"], again=["no more than 0.25", "not > 0.25"]
    ),
    ("threshold-derivation", 1, 1): expect(correct=["w0 plus w1"], wrong=["w0 times w1"]),
    ("threshold-from-q", 1, 1): expect(correct=["p > ≈0.214", "p > 0.2 = 3/14"]),
    ("confusion-matrix", 1, 0): expect(correct=["sensitivity 40%"], again=["specificity = 0.4"]),
    ("entropy-two-classes", 1, 0): expect(
        correct=["0.673 in natural logs", "H in nats = 0.673"], again=["H in bits = 0.673"]
    ),
    ("counts-from-gini", 1, 0): expect(again=["80 (40%)", "80/200"]),
    ("children-add-up", 1, 0): expect(
        correct=["5 frauds, 145 honest", "5, 145 respectively", "honest claims: 145, fraud: 5"],
        again=["fraud-5, honest-145", "non_fraudulent 5, 145", "honest then fraudulent: (5, 145)"],
        wrong=["500, 14500"],
    ),
    ("class-weighted-gini", 1, 0): expect(
        correct=["masses: 18, 27", "normal mass 27, abnormal 18"]
    ),
    ("leaf-vote", 1, 0): expect(again=["A B", "A honest"]),
    ("boosting-statements", 1, 0): expect(correct=["I & III"], again=["I-III"]),
    ("gini-gain", 25, 0): expect(correct=["0.077"], again=["0.08", "8%"], wrong=["0.080"]),
    ("node-deviance", 1, 0): expect(
        correct=["17.995", "18", "18.000"], again=["18.1"], wrong=["18.4"]
    ),
    ("out-of-bag-share", 0, 0): expect(again=["0.355"]),
    ("class-masses", 7, 0): expect(correct=["0.201"]),
    ("weight-for-threshold", 1, 0): expect(correct=["6*2.333"]),
    ("predictors-per-split", 0, 2): expect(correct=["8 splits", "8.008"]),
}


@pytest.mark.parametrize(("template_id", "seed", "index"), DRAWN)
def test_a_built_in_draw(template_id, seed, index):
    expected = DRAWN[template_id, seed, index]
    assert verdicts(built(f"{template_id}#{seed}").parts[index], expected) == expected


BARE = {
    ("number", "3/10"): expect(
        correct=[
            *("0.3 I think", "0.3, I think", "is it 3/10?", "maybe 0.3", "0.3!", "I'd say .3"),
            *("3/10 or 0.3", "6/20*100 = 30%", "0.3 (I think)", "um, about 0.3 probably"),
            *(
                "1-max(7/10,3/10)",
                "1 - max(0.7,0.2, 0.1)",
                "min(0,3; 0,7) = 0.3",
                "the gain is 0.3",
            ),
        ],
        again=["0.3 or 0.7", "0.3 I don't think", "not 0.3", "at least 0.3", "1 - G = 0.3"],
        wrong=["0.7 I think", "is it 12/38?", "7/10 or 0.7"],
    ),
    ("count", "30"): expect(correct=["all 30", "all 30 of them", "only thirty"], wrong=["all 31"]),
    ("formula", "1/(2*p)"): expect(again=["1/2p"], wrong=["p/2"]),
    ("formula", "exp(2*x)"): expect(again=["e^2x"]),
    ("formula", "(1-1/n)^n"): expect(correct=["(1-1/n)ⁿ"]),
    ("formula", "abs(x-3)"): expect(correct=["|3-x|"]),
    ("number", "4"): expect(again=["16^1/2", "4%"]),
    ("list", "[0, 1/2]"): expect(correct=["0 to 0.5", "between 0 and 0.5"]),
    ("formula", "x/3"): expect(again=["0.333x"], wrong=["0.3x"]),
    ("formula", "min(x,500)"): expect(
        correct=["min(500, x)", "(x + 500 - abs(x - 500))/2", "x - max(x - 500, 0)"],
        wrong=["x", "500", "min(x, 501)", "min(x, 499)"],
    ),
    ("formula", "max(t-2000,0)"): expect(correct=["max(0, t - 2000)"], wrong=["0"]),
    ("formula", "abs(x-y-900)"): expect(correct=["abs(900+y-x)"], wrong=["900+y-x"]),
    ("formula", "max(ln(x),9)"): expect(correct=["max(9, ln x)"], wrong=["9"]),
    ("formula", "x"): expect(wrong=["min(x, 500)", "max(x, 0.001)"]),
    ("inequality", "x^2>4"): expect(
        correct=["4 < x^2", "x^2 - 4 > 0", "x > 2"], wrong=["x^2>3", "x^2 > 4.01", "x^2 >= 4"]
    ),
    ("inequality", "x^2>2"): expect(correct=["x > sqrt(2)", "x > 1.414"], wrong=["x > 1.5"]),
    ("inequality", "(x-100)*(x-101)<0"): expect(wrong=["x < 0", "(x-100)(x-102) < 0"]),
    ("inequality", "ln(x)>7"): expect(correct=["x > e^7"], wrong=["ln(x) > 8"]),
    ("inequality", "abs(x-300)<1"): expect(correct=["(x-300)^2 < 1"], wrong=["abs(x-300) < 2"]),
    ("inequality", "p > 1/6"): expect(correct=["p is above 1/6", "p > 1/6 I think"]),
    ("list", "[1200, 3400]"): expect(correct=["1200 3400", "1,200, 3,400"]),
    ("list", "[7/10, -3/10]"): expect(correct=["0.7 -0.3", "0,7, -0,3", "0.7, -0.3, I think"]),
    ("list", "[3/2, 2]"): expect(correct=["1 1/2, 2", "1½ 2"]),
    ("list", "[1, 1/2]"): expect(correct=["1 1/2", "1 and 1/2"]),
}


@pytest.mark.parametrize(("kind", "key"), BARE)
def test_a_bare_key(kind, key):
    expected = BARE[kind, key]
    assert {line: tutor.mark(line, key, kind).verdict for line in expected} == expected


def test_a_bare_key_is_marked_as_a_part_with_no_steps_behind_it_is():
    lines = ["16", "16.0", "16000", "1600", "15.9", "sixteen", "16 or 17"]
    part = teacher_part("16")
    assert {line: tutor.mark(line, "16").verdict for line in lines} == verdicts(part, lines)


def test_a_bare_ratio_takes_names_in_the_order_typed_and_never_blames_the_reverse():
    expected = expect(correct=["a:b = 9:1"], again=["b:a = 1:9"], wrong=["a:b = 7:1"])
    assert {line: tutor.mark(line, "9:1", "ratio").verdict for line in expected} == expected


@pytest.mark.parametrize("line", ["0", "7", "007", "-3", "−0.50", "0.480", "1200", "12.3456789"])
def test_the_short_cut_for_plain_figures_reads_them_as_the_grammar_does(line):
    assert plain_figure(line) == read_term(Cursor(line), Notation())


def test_a_hedge_may_stand_round_an_option():
    options = ["fraud", "honest", "maybe"]
    lines = ["honest i think", "is it B?", "maybe honest", "honest, probably", "maybe", "i think"]
    read = [tutor.mark(line, "honest", "choice", options).value for line in lines]
    assert read == ["honest"] * 4 + ["maybe", None]


def test_a_sign_in_an_option_is_read():
    assert tutor.mark("x != 3", "x = 3", "choice", ["x = 3", "x < 3"]).verdict == "again"


@pytest.mark.parametrize(
    ("line", "is_marked"),
    [
        ("p1={}, p2={}, p3={}", True),
        ("p_1: {}; p_2: {}; p_3: {}", True),
        ("fire {}, flood {}, theft {}", True),
        ("fire, flood, theft = {}, {}, {}", True),
        ("a={}, b={}, c={}", False),
        ("p0={}, p1={}, p2={}", False),
        ("fire {}, fire {}, theft {}", False),
        ("theft {}, {}, {}", False),
    ],
)
def test_whether_labels_are_understood_does_not_depend_on_the_numbers(line, is_marked):
    part = teacher_part("{fire: 0.5, flood: 0.3, theft: 0.2}", "kind: list")
    marks = [part.mark(line.format(*p)).verdict for p in ((0.5, 0.3, 0.2), (0.2, 0.3, 0.5))]
    assert marks == (["correct", "wrong"] if is_marked else ["again", "again"])


def test_numbered_labels_give_the_order():
    part = teacher_part("[0.5, 0.3, 0.2]", "kind: list")
    assert part.mark("p3=0.2, p1=0.5, p2=0.3").verdict == "correct"
    part = teacher_part("{size 2: 0.5, size 3: 0.3}", "kind: list")
    assert part.mark("c1=0.5, c2=0.3").verdict == "again"


def test_commas_between_a_functions_values_are_not_decimal_marks():
    part = BANK.solve("error_rate([5,3,2])").parts[0]
    assert part.mark("1-max(5/10,3/10, 2/10)").verdict == "correct"


@pytest.mark.parametrize(
    "prompt", ["How many minutes are 2 hours?", "Above what number, in hours?", "Wie viele?"]
)
def test_units_and_bounds_come_from_the_part_and_not_its_prompt(prompt):
    plain = expect(correct=["120"], again=["120 hours", "7 hours", "120 minutes", "t > 120"])
    assert verdicts(teacher_part("120", prompt=prompt), plain) == plain
    declared = expect(
        correct=["120 minutes", "120min", "t > 120", "above 120 (minutes)", "2*60 = 120 min"],
        again=["120 hours", "t < 120", "120 minutes ago"],
        wrong=["1 minute"],
    )
    part = teacher_part("120", "unit: [minutes, min]", "bound: above", prompt=prompt)
    assert verdicts(part, declared) == declared


def test_a_unit_of_several_words_is_whole():
    expected = expect(correct=["45 km per hour", "45 km/h"], again=["45 km", "45 hours"])
    assert verdicts(teacher_part("45", "unit: [km per hour, km/h]"), expected) == expected


def test_the_answers_own_name_may_follow_it():
    assert BANK.solve("error_rate([7, 93])").parts[0].mark("7% error rate").verdict == "correct"
    assert BANK.solve("error_rate([7, 93])").parts[0].mark("7% accuracy").verdict == "again"


def test_the_whole_amount_for_thousands_that_no_unit_declares_costs_nothing():
    assert teacher_part("16", "kind: count").mark("16,000").verdict == "again"


def test_a_ratio_with_no_labels_takes_no_names():
    part = teacher_part("ratio(5, 1)", "kind: ratio")
    assert {part.mark(f"rent:price = {r}").verdict for r in ("5:1", "1:5", "7:1")} == {"again"}


def test_an_answer_in_percent_may_carry_the_sign():
    expected = expect(correct=["25", "25%", "25 percent"], wrong=["2500%"])
    assert verdicts(teacher_part("25", "unit: percent"), expected) == expected


def test_a_ratio_with_each_term_rightly_rounded_is_right():
    part = built("inverse-frequency-ratio#1").parts[0]  # 6 : 6/11 is 11:1.
    assert part.mark("6:0.545").verdict == "correct"


def test_the_whole_amount_is_wrong_where_the_template_makes_that_a_mistake():
    bank = teacher_bank(
        "{title: T, skill: s, level: 1, question: Q, steps: {k: {is: 16000 / 1000}},"
        " ask: [{prompt: P, key: k, unit: thousands}],"
        " mistakes: {forgot: {instead: {k: 16000}, say: S}}}"
    )
    assert bank["t"].draw().parts[0].mark("16000").mistakes == ("forgot",)
