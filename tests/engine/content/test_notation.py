"""The one notation: how it is read, bracketed and stacked, and where a template may use it."""

import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.product import teacher_bank
from tutor.engine.content.blocks import Inline, Paragraph
from tutor.engine.content.maths import (
    Accent,
    Applied,
    Brackets,
    Digits,
    Division,
    Negative,
    Power,
    Product,
    Quotient,
    Root,
    Scripts,
    Sum,
    Symbol,
    Word,
    Written,
)
from tutor.engine.content.notation import maths_text, stacked
from tutor.engine.content.prose_reader import notated
from tutor.engine.content.texts import runs_of, words_of
from tutor.engine.content.written import NotationError, read_notation


def spelled(pieces):
    """Typeset pieces on one line: [top|bottom] has a bar, and scripts are in braces."""
    return "".join(map(spelled_piece, pieces))


def spelled_piece(piece):
    match piece:
        case Brackets(inside, pair):
            return pair[0] + spelled(inside) + pair[1]
        case Division(top, bottom):
            return f"[{spelled(top)}|{spelled(bottom)}]"
        case Scripts(base, below, above):
            scripts = (f"{sign}{{{spelled(x)}}}" for sign, x in (("_", below), ("^", above)) if x)
            return spelled_piece(base) + "".join(scripts)
        case Root(inside):
            return f"√{{{spelled(inside)}}}"
        case Accent(letter, mark):
            return letter + mark
    return piece.text


def typeset(text):
    """A text with its mathematics spelled out between ‹ and ›."""
    runs = runs_of(text)
    return "".join(f"‹{spelled(stacked(x.maths))}›" if isinstance(x, Inline) else x for x in runs)


A, B = Word("a"), Word("b")


@pytest.mark.parametrize(
    ("maths", "expected"),
    [
        (Sum((A, Negative(Sum((A, B))))), "a−(a+b)"),
        (Sum((A, Negative(Digits("-2")), Digits("-3"))), "a−(−2)−3"),
        (Product((Digits("-2"), Digits("-3"), Sum((A, B)))), "−2×(−3)×(a+b)"),
        (Quotient(Sum((A, B)), Product((A, B))), "[a+b|a×b]"),
        (Quotient(Sum((A, B)), Product((A, Digits("1/2")))), "(a+b)÷(a×[1|2])"),
        (Quotient(Digits("1/3"), Digits("2/5")), "[1|3]÷[2|5]"),
        (Sum((A, Quotient(Digits("-3"), B))), "a−[3|b]"),
        (Power(Digits("3/4"), Digits("2")), "([3|4])^{2}"),
        (Power(Digits("-3"), Sum((A, B))), "(−3)^{a+b}"),
        (Applied("log2", (Digits("0.5"),)), "log_{2}(0.5)"),
        (Power(A, Quotient(Sum((A, B)), Digits("2"))), "a^{(a+b)÷2}"),
        (Power(A, Digits("1/3")), "a^{1/3}"),
        (Power(Word("R²"), Digits("2")), "(R²)^{2}"),
        (Power(Word("w1"), Digits("2")), "w_{1}^{2}"),
        (Power(Word("sum y"), Digits("2")), "(sum y)^{2}"),
    ],
)
def test_brackets_and_bars(maths, expected):
    assert spelled(stacked(maths)) == expected


def test_look_ups_factorials_and_long_roots_read_as_in_a_book():
    quantile = Applied("t_quantile", (Digits("0.975"), Digits("26")))
    assert spelled(stacked(Sum((Digits("1"), quantile)))) == "1+(0.975 quantile of t(26))"
    assert spelled(stacked(Applied("chi2_cdf", (Digits("4"), Digits("6"))))) == "P(χ²(6)≤4)"
    assert spelled(stacked(Applied("factorial", (Sum((Digits("2"), Digits("4"))),)))) == "(2+4)!"
    assert stacked(Applied("sqrt", (Sum((Digits("1234"),) * 20),)))[0] == Symbol("mark", "√")


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("G = Σ p(1 − p) = 1 − Σ p²", "G=Σp(1−p)=1−Σp^{2}"),
        ("q = w1 × n1 ÷ (w1 × n1 + w0)", "q=[w_{1}×n_{1}|w_{1}×n_{1}+w_{0}]"),
        ("rate = cost of a miss ÷ total cost", "rate=[cost of a miss|total cost]"),
        ("x = (−b ± √(b² − 4c)) ÷ (2a)", "x=[−b±√{b^{2}−4c}|2a]"),
        ("(1 − 1/n)ⁿ", "(1−[1|n])^{n}"),
        ("log2 p = ln p ÷ ln 2", "log_{2}p=[lnp|ln2]"),
        ("s_t = w × s_{t-1} - 2^(1/2)", "s_{t}=w×s_{t−1}−2^{1/2}"),
        ("R2 = 1e5 + ŷ", "R2=1e5+y\u0302"),
        ("z-score = (x − μ) ÷ σ", "z-score=[x−μ|σ]"),
        ("Σ_{i=1}^n (x_i − x̄)²", "Σ_{i=1}^{n}(x_{i}−x̄)^{2}"),
        ("(XᵀX)⁻¹", "(X^{T}X)^{−1}"),
        ("t = β̂1 ÷ SE(β̂1)", "t=[β̂_{1}|SE(β̂_{1})]"),
        ("SS_res + x_ij^2 + β₀ + e^{-x}", "SS_{res}+x_{ij}^{2}+β_{0}+e^{−x}"),
        # Each of these might be read in two ways, so none is stacked.
        ("X = Σ (O − E)² ÷ E", "X=Σ(O−E)^{2}÷E"),
        ("p = count ÷ total for each class", "p=count÷total for each class"),
        ("first take count ÷ total", "first take count÷total"),
        ("y = 1/2x + a/b/c + km/h + ln p/2", "y=1/2x+a/b/c+km/h+lnp/2"),
        ("y = a ÷ b × c + a ÷ 2b + a ÷ −b ÷ c", "y=a÷b×c+a÷2b+a÷−b÷c"),
        ("y = 1 ÷ p(1 − p)", "y=1÷p(1−p)"),
    ],
)
def test_a_written_formula_is_typeset(written, expected):
    assert typeset(notated(written, is_formula=True)) == f"‹{expected}›"


NOT_UNDERSTOOD = ["x = $5", '#read("a") = 1', "x = (1", "x = 1)", "x = 2^3^4", "² = x", "x = √"]
TWO_READINGS = [
    *("x-y ÷ 2", "total-mean ÷ n", "a/n-k", "x^n-k", "√Var(X)", "e^f(x)", "e^2x", "(0,1/2)"),
    *("e^x_i", "x_iy_i"),
]


@pytest.mark.parametrize(
    "written", ["just words", "So x = 1.5.", *NOT_UNDERSTOOD, *(f"y = {x}" for x in TWO_READINGS)]
)
def test_a_formula_that_might_be_misread_prints_as_typed(written):
    assert typeset(notated(written, is_formula=True)) == written


@pytest.mark.parametrize(
    "written",
    [
        *("`lm(y ~ x)`", "`x <- 1`", "`my_var`", "`df$x`", "`read.csv`", "`--help`", "`a*b`"),
        *("`mean`", "`summary(fit)`", "`f()`", "`x == 1`", "`a' or `b'", "``x``", "a ` alone"),
    ],
)
def test_backticks_round_anything_else_are_kept(written):
    assert typeset(notated(f"See {written} here.")) == f"See {written} here."


@given(st.text("xβ̂Σ_^{}()[]√/÷×−-+= 12²ᵀ,ln`", max_size=24))
def test_any_notation_is_read_or_refused_and_keeps_its_plain_text(text):
    try:
        stacked(Written(text, read_notation(text)))
    except NotationError as error:
        assert str(error)
    assert notated(text, is_formula=True).replace("`", "") == text.replace("`", "")


def bank(**keys):
    written = {"question": "Q", "ask": "[{prompt: P, key: 1}]", **keys}
    lines = "".join(f"{key}: {text}\n" for key, text in written.items())
    return teacher_bank(f"title: T\nskill: s\nlevel: 1\n{lines}")


def template(**keys):
    return bank(**keys)["t"]


@pytest.mark.parametrize(
    ("written", "text", "expected"),
    [
        ("`x_{n} = {n}/{d}`", "x_3 = 3/4", "‹x_{3}=[3|4]›"),
        ("`x_{i+1}` and `s_{{n}}`", "x_{i+1} and s_{n}", "‹x_{i+1}› and ‹s_{n}›"),
        ("`1 + {low} + {low}²`", "1 − 2 + (−2)²", "‹1−2+(−2)^{2}›"),
        ("`y = {n / 7}^2`", "y = (3/7)^2", "‹y=([3|7])^{2}›"),
        ("`y = {sqrt(2)}`", "y ≈ 1.4142", "‹y≈1.4142›"),
        ("`p = {word} cases ÷ all {word}`", "p = a_b cases ÷ all a_b", "‹p=[a_b cases|all a_b]›"),
        ("`p = {n} ÷ {d} {word}`", "p = 3 ÷ 4 a_b", "‹p=3÷4 a_b›"),
        ("`y = {two} ÷ 2`", "y = 1 + x ÷ 2", "y = 1 + x ÷ 2"),
        ("So {mean} is {n / 7}².", "So μ_A is (3/7)².", "So ‹μ_{A}› is ‹([3|7])›²."),
    ],
)
def test_values_go_into_notation(written, text, expected):
    data = "{n: 3, d: 4, low: -2, word: a_b, two: 1 + x, mean: '`μ_A`'}"
    question = template(data=data, question=f"'{written}'").draw()
    assert (question.text, typeset(question.body[0])) == (text, expected)


def test_a_text_that_is_put_together_on_a_draw_is_never_markup():
    question = template(data="{tick: '`'}", question="""'{tick + "x_1" + tick}'""").draw()
    assert question.body == ("`x_1`",)


def test_an_option_is_plain_text_and_typing_it_chooses_it():
    ask = "[{prompt: 'Which is `H_0`?', options: ['`μ_A = 0`', '`μ_B = 0`'], key: '`μ_B = 0`'}]"
    question = template(ask=ask).draw()
    (part,) = question.parts
    assert sorted(part.options) == ["μ_A = 0", "μ_B = 0"] and part.answer == "μ_B = 0"
    assert part.prompt == "Which is H_0?" and "`" not in question.text + question.working
    assert [part.mark(x).verdict for x in ("μ_B = 0", "μ_A = 0")] == ["correct", "wrong"]
    assert isinstance(part.prompt_after(""), Paragraph)


def test_mathematics_survives_joining_and_another_process():
    text = pickle.loads(pickle.dumps("Hint: " + notated("use `x_1`") + "."))
    assert (text, typeset(text)) == ("Hint: use x_1.", "Hint: use ‹x_{1}›.")
    assert words_of(text) == text


def test_what_will_not_be_typeset_is_named_with_its_line_and_mend():
    steps = "\n  a: {is: 1, formula: y = a*b}\n  b: {is: 2, formula: y = √Var(X)}"
    noted = template(question="Is μ_A above `x <= 2`, or `x ≤ 2`?", steps=steps)
    assert sorted((note.place.line, note.cause) for note in noted.design.advice) == [
        (4, "`x <= 2` won't be typeset: write ≤ for <="),
        (4, "`μ_A` won't be typeset: put it between backticks"),
        (7, "`y = a*b` won't be typeset: write × for *"),
        (8, "`y = √Var(X)` won't be typeset: put brackets round what √ covers"),
    ]
    assert noted.draw().text == "Is μ_A above `x <= 2`, or x ≤ 2?"


@pytest.mark.parametrize(
    ("name", "squared"),
    [("Σy", "(Σy)²"), ("ȳ", "ȳ²"), ("'`β̂_1`'", "β̂_1²"), ("n − 1", "(n − 1)²"), ("SE(b)", "SE(b)²")],
)
def test_a_name_is_bracketed_as_its_notation_needs(name, squared):
    recipe = template(data="{sum_y: 3}", names=f"{{sum_y: {name}}}").design.recipe
    assert maths_text(Power(recipe.name_of("sum_y"), Digits("2"))) == squared


def test_a_name_must_be_for_a_value():
    (fault,) = bank(data="{sum_y: 3}", names="{sum_yy: Σy}").faults
    assert "did you mean `sum_y`" in str(fault)


@pytest.mark.parametrize(
    ("written", "text", "expected"),
    [
        ("`{c}²`", "(−3)²", "‹(−3)^{2}›"),
        ("5 + `{c}x`", "5 + −3x", "5 + ‹−3x›"),
        ("`5 + {c}x`", "5 − 3x", "‹5−3x›"),
        ("`{decimal(c / 2, 2)}²`", "(−1.50)²", "‹(−1.50)^{2}›"),
        ("`5 + {decimal(c / 2, 2)}x`", "5 − 1.50x", "‹5−1.50x›"),
        ("`5 ± {n + 1}`", "5 ± (n + 1)", "‹5±(n+1)›"),
        ("`{n + 1}(x + 1)`", "(n + 1)(x + 1)", "‹(n+1)(x+1)›"),
        ("`5 − {c}`", "5 − (−3)", "‹5−(−3)›"),
        ("`3 × {n + 1}`", "3 × (n + 1)", "‹3×(n+1)›"),
        ("`{n + 1}x`", "(n + 1)x", "‹(n+1)x›"),
        ("`3 + {n + 1}`", "3 + n + 1", "‹3+n+1›"),
        ("`H_0: μ = {c}`", "H_0: μ = −3", "‹H_{0}:μ=−3›"),
        (
            """{"`μ_A`" + " and " + join(["`x_1`", "y"], ", ")}""",
            "μ_A and x_1, y",
            "‹μ_{A}› and ‹x_{1}›, y",
        ),
    ],
)
def test_a_value_has_the_same_sign_and_brackets_in_text_and_in_print(written, text, expected):
    question = template(question=json.dumps(written), data="{c: -3}", symbols="[n]").draw()
    assert (question.text, typeset(*question.body)) == (text, expected)


@pytest.mark.parametrize(
    ("written", "text"),
    [("3 ÷ {n + 1}", "3 ÷ (n + 1)"), ("√{n + 1}", "√(n + 1)"), ("3/{1/3}", "3/(1/3)")],
)
def test_a_value_is_bracketed_outside_notation_too(written, text):
    assert template(question=json.dumps(written), symbols="[n]").draw().text == text
