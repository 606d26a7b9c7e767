"""Content as plain text at any width."""

import unicodedata

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.formulas import value
from support.product import BANK, drawn, teacher_bank
from tutor.engine.content.blocks import (
    Content,
    Display,
    Equation,
    Listing,
    Paragraph,
    Table,
    Unbroken,
)
from tutor.engine.content.maths import (
    Applied,
    Digits,
    Negative,
    Power,
    Product,
    Quotient,
    Sum,
    Word,
)
from tutor.engine.content.notation import maths_text
from tutor.render.text import render


def cells(text):
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def figure(formula, width=79):
    return render((value(formula).block,), width)


def test_a_table_with_japanese_names_lines_up():
    lines = figure('table(labelled([[1, 20], [300, 4]], ["東京", "Osaka"]), ["件数", "n"])')
    assert lines == ["            件数    n", "    東京       1   20", "    Osaka    300    4"]
    assert len(set(map(cells, lines))) == 1


def test_a_wide_table_is_cut_into_several_with_no_number_broken():
    lines = figure('table(labelled([numbers(1001, 1012)], ["year"]))', 49)
    assert [word for line in lines for word in line.split() if word != "year"] == [
        str(year) for year in range(1001, 1013)
    ]
    assert max(map(cells, lines)) <= 49 and all("year" in line for line in lines if line)


TREE = 'tree_picture(branch("年齢", "<", 35, "low", branch("income", "<=", 9, "mid", "high")))'


def test_a_tree_is_drawn_from_the_top_or_else_as_an_outline():
    drawn = figure(TREE)
    assert cells(drawn[1].partition("┴")[0]) == cells(drawn[0].partition("<")[0])
    assert figure(TREE, 22) == [
        "  年齢 < 35?",
        "  ├─ yes: low",
        "  └─ no: income ≤ 9?",
        "     ├─ yes: mid",
        "     └─ no: high",
    ]


@pytest.mark.parametrize(("width", "rows"), [(79, 1), (59, 2), (40, 3)])
def test_pictures_side_by_side_stack(width, rows):
    lines = render(drawn("decision-regions", 0).body, width)
    assert sum(line.lstrip().startswith("┌") for line in lines) == rows


def test_a_statement_wraps_at_words_under_its_own_start():
    listing = Listing((("I.", "Short."), ("III.", "Pruning never lowers the training RSS.")))
    assert render((listing,), 30) == [
        "    I. Short.",
        "  III. Pruning never lowers",
        "       the training RSS.",
    ]


def test_a_sign_keeps_its_number_and_a_phrase_stays_whole():
    assert render("It is true when x ≤ 30.", 20) == ["It is true when", "x ≤ 30."]
    prompt = Paragraph(("What is it? ", Unbroken("(a whole number)")))
    assert render((prompt,), 20) == ["What is it?", "(a whole number)"]


@pytest.mark.parametrize("whole", ["0 × log 0", "ln 2 ≈ 0.693", "log2 3 ≈ 1.585", "1 − p"])
def test_a_short_piece_of_mathematics_is_not_broken(whole):
    for width in range(16, 40):
        assert any(whole in line for line in render(f"The line comes to {whole} here.", width))


@given(st.text("ab 語=≈<\n", max_size=200), st.integers(10, 80))
def test_wrapping_loses_nothing_and_overflows_nowhere(text, width):
    text = "\n".join(line.strip() for line in text.splitlines())
    lines = render(text, width)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert max(map(cells, lines), default=0) <= width


def test_equations_share_a_line_or_stack():
    halves = tuple(Equation(Quotient(Digits("1"), Digits("2")), name) for name in ("left", "right"))
    assert render((Display(halves, "share"),), 40) == ["share: left 1/2;  right 1/2"]
    assert render((Display(halves, "share"),), 20) == ["share: left 1/2", "       right 1/2"]


A, B, THIRD, MINUS = Word("a"), Word("b"), Digits("1/3"), Digits("-2")


@pytest.mark.parametrize(
    ("maths", "text"),
    [
        (Sum((A, Negative(Sum((A, B))))), "a − (a + b)"),
        (Sum((A, MINUS, Negative(MINUS))), "a − 2 − (−2)"),
        (Product((MINUS, MINUS, THIRD)), "−2 × (−2) × 1/3"),
        (Quotient(THIRD, Product((A, B))), "(1/3) ÷ (a × b)"),
        (Power(THIRD, Digits("2")), "(1/3)²"),
        (Negative(Power(A, MINUS)), "−a^(−2)"),
        (Applied("sqrt", (Applied("abs", (A,)),)), "√(|a|)"),
    ],
)
def test_brackets_go_where_they_are_needed(maths, text):
    assert maths_text(maths) == text


@pytest.mark.parametrize("template_id", BANK)
def test_content_is_stored_whole(template_id):
    question = drawn(template_id, 0)
    content = (
        *question.body,
        *(x for step in question.steps for x in step.body),
        *question.takeaway,
    )
    assert msgspec.json.decode(msgspec.json.encode(content, enc_hook=str), type=Content) == content


@pytest.mark.parametrize(
    "stored",
    [
        '{"kind": "table", "rows": [["a"], ["b", "c"]], "aligns": "l"}',
        '{"kind": "shaded", "across": {"low": 0, "high": 2}, "up": {"low": 0, "high": 2},'
        ' "rectangles": [[0, 0, 3, 1]]}',
        '{"kind": "plot", "across": {"low": 0, "high": 1}, "up": {"low": 0, "high": 1e9},'
        ' "series": []}',
    ],
)
def test_a_figure_that_could_not_be_drawn_is_not_read(stored):
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(f"[{stored}]", type=Content)


def test_a_question_keeps_its_table_as_a_table_and_its_indented_lines_whole():
    question = f"question: |\n  Look.\n\n  {{table([[1, 2]])}}\n\n  Then:\n      {'x ' * 40}y\n"
    head = "title: T\nskill: s\nlevel: 1\nask: [{prompt: P, key: 1}]\n"
    body = teacher_bank(head + question)["t"].draw().body
    assert body[:2] == ("Look.", Table((("1", "2"),), "rr"))
    assert render(body, 50)[-1] == f"    {'x ' * 40}y"


def test_a_figure_joined_to_words_is_its_text():
    assert value('"See:" + table([[1, 2]])') == "See:    1   2"


def test_a_count_stays_with_its_class_in_a_narrow_table():
    table = Table((("premium", "10 lapsed, 2 renewed", "0 lapsed, 8 renewed"),), "lrr")
    assert [line.split() for line in render((table,), 49)][1] == ["2", "renewed", "8", "renewed"]


def test_a_long_sum_breaks_between_its_terms():
    assert render("−(0.7 × 0.3567 + 0.3 × 1.2040)", 24) == ["−(0.7 × 0.3567 +", "0.3 × 1.2040)"]
