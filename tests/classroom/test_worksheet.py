"""Printed papers, read back from their PDFs."""

import io
import re
import sys
from fractions import Fraction
from pathlib import Path

import pytest
from pypdf import PdfReader
from typer.testing import CliRunner

from support.product import BANK, ROOT, run, teacher_bank
from tutor.classroom.worksheets.booklets import Chapter, Copy, Exercise, Passage, Prompt, room_for
from tutor.classroom.worksheets.copies import exercise
from tutor.cli import app
from tutor.engine.content import blocks
from tutor.engine.content.maths import (
    Applied,
    Negative,
    Number,
    Power,
    Product,
    Quotient,
    Sum,
    Word,
)
from tutor.render.pdf import documents, typesetter
from tutor.render.pdf.formulas import formula_tokens
from tutor.render.pdf.nodes import nodes, working
from tutor.render.pdf.notation import tokens
from tutor.render.pdf.typesetter import typeset
from tutor.render.text import plain
from tutor.study.records.events import StepShown
from tutor.terminal.commands.complaints import WrongCall
from tutor.terminal.files import write_all

COVER = documents.Cover("Title", "Subject", "a4", 0)
TEMPLATE = """\
title: Boxes of eggs
skill: eggs
level: 1
draw:
  boxes: {boxes}
question: |
  You have {{boxes}} boxes of 12 eggs. {remark}
steps:
  eggs:
    is: boxes * 12
    say: Multiply.
ask:
  - prompt: How many eggs is that?
    key: eggs
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "out").mkdir()
    monkeypatch.chdir(tmp_path / "out")


def worksheet(options):
    return CliRunner().invoke(app, ["worksheet", *options.split()], catch_exceptions=False)


def eggs(options, remark="", boxes="between(2, 900)"):
    Path("../bank").mkdir(exist_ok=True)
    text = TEMPLATE.format(remark=remark, boxes=boxes)
    Path("../bank/egg-boxes.yaml").write_text(text, encoding="utf-8")
    return worksheet(f"--bank ../bank --skill eggs --seed 1 -o w.pdf {options}")


def pages(pdf):
    reader = PdfReader(io.BytesIO(pdf) if isinstance(pdf, bytes) else pdf)
    return [" ".join(page.extract_text().split()) for page in reader.pages]


def by_code(pdf):
    found = {}
    for page in pages(pdf):
        (code,) = set(re.findall(r"Copy (\d+-[0-9A-F]{4})", page))
        found[code] = found.get(code, "") + page
    return found


def written():
    return sorted(path.name for path in Path().iterdir())


def test_each_copy_has_its_own_numbers_and_a_code_that_finds_their_key():
    eggs("--questions 2 --copies 4")
    papers, keys = by_code("w.pdf"), by_code("w-key.pdf")
    boxes = {code: re.findall(r"You have (\d+)", text) for code, text in papers.items()}
    assert len(papers) == 4 and len({n for pair in boxes.values() for n in pair}) == 8
    for code, counts in boxes.items():
        answers = re.findall(r"egg-boxes#\d+ (\d+)", keys[code])
        assert answers == [str(12 * int(count)) for count in counts]
        assert "Name:" in papers[code] and "Multiply" not in papers[code]
        assert keys[code].count("Multiply.") == 2


@pytest.mark.parametrize("kind", ["", "--exam"])
def test_copies_are_on_the_same_templates(kind):
    worksheet(f"{kind} --course srm --questions 4 --copies 3 --seed 2 -o w.pdf")
    draws = [re.findall(r"([a-z0-9-]+)#(\d+)", text) for text in by_code("w-key.pdf").values()]
    assert len({tuple(name for name, _ in copy) for copy in draws}) == 1
    assert len({draw for copy in draws for draw in copy}) == 12


def test_a_mock_names_no_template_and_its_key_gives_the_right_letter():
    worksheet("--exam --skill gini --questions 6 --seed 3 -o w.pdf")
    paper, key = " ".join(pages("w.pdf")), " ".join(pages("w-key.pdf"))
    assert [t.id for t in BANK.values() if t.title in paper or t.id in paper] == []
    answers = re.findall(r"([a-z-]+)#\d+ ([A-E]\)) (\S+)", key)
    checked = 0
    for text, (name, letter, option) in zip(paper.split("Question ")[1:], answers, strict=True):
        assert f"{letter} {option}" in text and "E)" in text
        if name in ("gini-two-classes", "gini-three-classes") and "." in option:
            counts = [int(n) for n in re.findall(r"\d+", text.split("What")[0])[1:]]
            gini = 1 - sum(Fraction(n, sum(counts)) ** 2 for n in counts)
            assert float(option) == pytest.approx(float(gini), abs=0.005)
            checked += 1
    assert checked


def test_a_seed_gives_the_same_bytes_in_another_process():
    worksheet("--questions 3 --seed 5 -o a.pdf")
    worksheet("--questions 3 --seed 6 -o other.pdf")
    run("worksheet", "--questions", 3, "--seed", 5, "-o", "b.pdf", TZ="Asia/Tokyo")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    assert Path("a-key.pdf").read_bytes() == Path("b-key.pdf").read_bytes()
    assert by_code("a.pdf").keys() != by_code("other.pdf").keys()
    assert "/CreationDate" not in PdfReader("a.pdf").metadata


@pytest.mark.parametrize(("paper", "size"), [("a4", [595, 842]), ("Letter", [612, 792])])
def test_paper_sizes(paper, size):
    eggs(f"--questions 1 --paper {paper}")
    reader = PdfReader("w.pdf")
    assert [round(side) for side in reader.pages[0].mediabox.upper_right] == size
    assert "/StructTreeRoot" in reader.root_object


def test_markup_prints_as_typed():
    typed = '#read("w.pdf") costs $5 or $6, *not* _7_ @ref <a> // -- \\'
    eggs("--questions 1", remark=typed)
    assert typed in pages("w.pdf")[0]


def test_a_missing_glyph_is_named_with_its_template():
    done = eggs("--questions 1", remark="卵")
    assert done.exit_code == 1 and written() == []
    assert "“卵” (U+5375)" in done.stderr and "`egg-boxes`" in done.stderr


def test_a_template_with_one_draw_is_asked_once_and_said_to_be_shared():
    done = eggs("--questions 3 --copies 2", boxes="pick(4, 4)")
    assert [page.count("You have 4") for page in pages("w.pdf")] == [1, 1]
    assert "only 1 of 3" in done.stderr and "few draws: egg-boxes" in done.stderr


@pytest.mark.parametrize("name", ["w.pdf", "w-key.pdf"])
def test_neither_file_is_overwritten_unasked(name):
    Path(name).write_text("mine")
    done = eggs("--questions 1")
    assert done.exit_code == 1 and f"{name} is already there" in done.stderr
    assert written() == [name] and Path(name).read_text() == "mine"
    assert eggs("--questions 1 --force").exit_code == 0
    assert written() == ["w-key.pdf", "w.pdf"] and pages(name)


def test_if_the_key_cannot_be_replaced_the_old_paper_stays(monkeypatch):
    def replace(path, target, real=Path.replace):
        if path.name == "key":
            raise PermissionError("it is open in a viewer")
        return real(path, target)

    for name in ("paper", "key"):
        Path(name).write_text("old")
    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(PermissionError):
        write_all({Path("paper"): b"new", Path("key"): b"new"}, force=True)
    assert [Path(name).read_text() for name in written()] == ["old", "old"]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--copies 200 --questions 11 -o w.pdf", "make 2200, and the limit is 2000"),
        ("--exam --lessons -o w.pdf", "choose one of"),
        ("--formulas --copies 2 -o w.pdf", "leave out"),
        ("--skill ginny -o w.pdf", "did you mean `gini`"),
        ("-o w.docx", "must end in .pdf"),
    ],
)
def test_wrong_calls(options, complaint):
    with pytest.raises(WrongCall, match=complaint):
        worksheet(options)
    assert written() == []


def test_without_typst_the_message_installs_the_project_by_its_path(monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    done = worksheet("-o w.pdf")
    assert done.exit_code == 1 and f'"{ROOT.resolve()}[pdf]"' in done.stderr


def test_lessons_and_formulas_have_no_key():
    worksheet("--lessons --skill gini -o notes.pdf")
    worksheet("--formulas --skill gini -o sheet.pdf")
    assert written() == ["notes.pdf", "sheet.pdf"]
    (notes,), (sheet,) = pages("notes.pdf"), pages("sheet.pdf")
    assert all(text in notes for text in ("Gini impurity", "Worked example", "The usual trap"))
    assert "𝐺=2𝑝(1−𝑝)" in sheet.replace(" ", "") and "Worked example" not in sheet


def test_every_template_can_be_printed():
    copies = [Copy(1, tuple(exercise(t, 0, t.draw(0)) for t in BANK.values()))]
    for document in (documents.question_paper(COVER, copies), documents.key(COVER, copies)):
        assert b"/Subtype/Image" not in typeset(document).replace(b" ", b"")


def leaves(count):
    return tuple((f"tag{i}", blocks.Tree((f"leaf{i}",))) for i in range(count))


def odd_blocks():
    """Those that no built-in template makes."""
    terms = tuple(Quotient(Number(str(n)), Number("7")) for n in range(1000, 1040))
    root = Applied("sqrt", (Applied("abs", (Negative(Power(Word("x"), Number("-1/2"))),)),))
    return (
        blocks.Table((("row", *(f"c{i}" for i in range(40))),), "l" + "r" * 40, False, True),
        blocks.Tree(("three",), leaves(3)),
        blocks.Tree(("many",), leaves(24)),
        blocks.Display((blocks.Equation(Sum(terms), "long"),)),
        blocks.Display((blocks.Equation(root, remark="is real"),), "lead"),
        "Columns:\n  a   b\n  cc  d",
        blocks.PointPlot("size", ("one",), (-2,), 1, (0,)),
        blocks.MarkPlot(("n", ""), ("A·B", "·*·", "B·A"), ("1", "2", "3"), -1),
        blocks.Beside((("words", "text"), ("", blocks.Partition((("a", "a"), ("a", "b")))))),
    )


def test_what_is_too_wide_for_the_page_loses_nothing():
    pdf = typeset(documents.notes(COVER, [Chapter("s", "Odd", (Passage("", odd_blocks()),))]))
    text = " ".join(pages(pdf))
    assert re.findall(r"\bc(\d+)", text) == [str(i) for i in range(40)]
    assert text.count("row") > 1 and "tag23: leaf23" in text and "1039" in text
    lefts = []
    for page in PdfReader(io.BytesIO(pdf)).pages:
        page.extract_text(visitor_text=lambda _, cm, tm, *font: lefts.append(cm[4] + tm[4]))
    assert 400 < max(lefts) < 545  # The right margin is at 539 points.


def spelled(row):
    forms = {"over": "[{}|{}]", "brackets": "({})", "power": "{}^{}", "log": "log_{}"}
    forms |= {"index": "{}_{}", "sqrt": "√({})", "accent": "{}{}"}
    return "".join(
        forms.get(kind, "{}").format(*(x if isinstance(x, str) else spelled(x) for x in parts))
        for kind, *parts in row
    )


A, B = Word("a"), Word("b")


@pytest.mark.parametrize(
    ("maths", "expected"),
    [
        (Sum((A, Negative(Sum((A, B))))), "a−(a+b)"),
        (Sum((A, Negative(Number("-2")), Number("-3"))), "a−(−2)−3"),
        (Product((Number("-2"), Number("-3"), Sum((A, B)))), "−2×(−3)×(a+b)"),
        (Quotient(Sum((A, B)), Product((A, B))), "[a+b|a×b]"),
        (Quotient(Sum((A, B)), Product((A, Number("1/2")))), "(a+b)÷(a×[1|2])"),
        (Power(Number("3/4"), Number("2")), "([3|4])^2"),
        (Power(Number("-3"), Sum((A, B))), "(−3)^a+b"),
        (Applied("log2", (Number("0.5"),)), "log_2(0.5)"),
        (Power(A, Quotient(Sum((A, B)), Number("2"))), "a^(a+b)/2"),
        (Power(A, Number("1/3")), "a^1/3"),
        (Power(Word("R²"), Number("2")), "(R²)^2"),
        (Power(Word("w1"), Number("2")), "w_1^2"),
    ],
)
def test_brackets(maths, expected):
    assert spelled(tokens(maths)) == expected


def places(block):
    """Where each label and mark is, measured from the top left."""
    shapes = nodes((block,))[0]["shapes"]
    return {shape["text"]: shape["points"][0] for shape in shapes if "text" in shape}


def test_a_partition_is_the_right_way_up():
    at = places(blocks.Partition((("P", "P"), ("Q", "R")), ("x1", "x2"), ("0", "5")))
    assert at["Q"][0] < at["P"][0] < at["R"][0] < at["x1"][0]
    assert at["x2"][1] < at["P"][1] < at["5"][1] < at["Q"][1] == at["R"][1]


def test_marks_stand_at_their_values():
    at = places(blocks.MarkPlot(("n", ""), ("·B", "··", "A·"), ("one", "two"), 7))
    assert at["A"] == (at["one"][0], at["7"][1]) and at["B"] == (at["two"][0], at["9"][1])
    at = places(blocks.PointPlot("n", ("one",), (5,), 1, (2,)))
    assert (at["●"][1], at["o"][1]) == (at["5"][1], at["2"][1])


def test_look_ups_factorials_and_long_roots_read_as_in_a_book():
    quantile = Applied("t_quantile", (Number("0.975"), Number("26")))
    assert spelled(tokens(Sum((Number("1"), quantile)))) == "1+(0.975 quantile of t(26))"
    assert spelled(tokens(Applied("chi2_cdf", (Number("4"), Number("6"))))) == "P(χ²(6)≤4)"
    assert spelled(tokens(Applied("factorial", (Sum((Number("2"), Number("4"))),)))) == "(2+4)!"
    long_root = Applied("sqrt", (Sum((Number("1234"),) * 20),))
    assert tokens(long_root)[0] == ["text", "√"]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("G = Σ p(1 − p) = 1 − Σ p²", "G=Σp(1−p)=1−Σp^2"),
        ("q = w1 × n1 ÷ (w1 × n1 + w0)", "q=[w_1×n_1|w_1×n_1+w_0]"),
        ("rate = cost of a miss ÷ total cost", "rate=[cost of a miss|total cost]"),
        ("x = (−b ± √(b² − 4c)) ÷ (2a)", "x=[−b±√(b^2−4c)|2a]"),
        ("(1 − 1/n)ⁿ", "(1−[1|n])^n"),
        ("log2 p = ln p ÷ ln 2", "log_2p=[lnp|ln2]"),
        ("s_t = w × s_{t-1} - 2^(1/2)", "s_t=w×s_t−1−2^1/2"),
        ("R2 = 1e5 + ŷ", "R2=1e5+y\u0302"),
        # Each of these might be read in two ways, so none is stacked.
        ("X = Σ (O − E)² ÷ E", "X=Σ(O−E)^2÷E"),
        ("p = count ÷ total for each class", "p=count÷total for each class"),
        ("first take count ÷ total", "first take count÷total"),
        ("y = 1/2x + a/b/c + km/h + ln p/2", "y=1/2x+a/b/c+km/h+lnp/2"),
        ("y = a ÷ b × c + a ÷ 2b + a ÷ −b ÷ c", "y=a÷b×c+a÷2b+a÷−b÷c"),
    ],
)
def test_a_written_formula_is_typeset(written, expected):
    assert spelled(formula_tokens(written)) == expected


@pytest.mark.parametrize(
    "written",
    ["just words", "x = $5", '#read("a") = 1', "x = (1", "x = 1)", "x = 2^3^4", "² = x", "x = √"],
)
def test_a_formula_that_is_not_understood_prints_as_typed(written):
    (line,) = working(written)
    assert [run.replace("\xa0", " ") for run in line["runs"]] == [written]


def test_a_sentence_of_the_working_is_no_formula():
    found = working(("So x = 1.5.\nx = 1.5", "  a = 1\n  bb = 2"))
    assert [node["kind"] for node in found] == ["paragraph", "formula", "indented"]


def test_a_fraction_in_a_sentence_touches_no_digit_and_is_bracketed_under_a_power():
    third = blocks.Inline(Number("1/3"))
    (line,) = nodes((blocks.Paragraph(("2", third, " and ", third, "² or ", third, "5")),))
    shown = [run if isinstance(run, str) else spelled(run["tokens"]) for run in line["runs"]]
    assert "".join(shown) == "2\u202f[1|3] and ([1|3])^2 or [1|3]\u202f5"


def test_a_later_part_does_not_give_away_the_root():
    template = BANK["grow-a-tree"]
    question = template.draw(0)
    root, yes, no, _ = exercise(template, 0, question).prompts
    assert root.options and not yes.options and not no.options
    assert yes.text == (
        "The root splits on [your answer to (a)]. Which split is best in its yes child?",
    )
    assert no.text[0].endswith("the rows that fail [your answer to (a)]?")
    assert yes.answer == question.parts[1].answer


@pytest.mark.parametrize("first", ["4", "-2", "sqrt(2)"])
def test_a_quoted_key_is_hidden_and_the_rest_of_its_prompt_stands(first):
    template = teacher_bank(
        f"title: T\nskill: s\nlevel: 1\nquestion: Q\nsteps: {{m: {{is: {first}}}}}\n"
        "ask:\n  - {prompt: P, key: m}\n  - {prompt: 'Of 4 cases, take {m}.', key: m + 1}\n"
    )["t"]
    prompt = exercise(template, 0, template.draw()).prompts[1]
    assert plain(prompt.text).startswith("Of 4 cases, take [your answer to (a)].")


@pytest.mark.parametrize(
    "written",
    ["x-y ÷ 2", "total-mean ÷ n", "a/n-k", "x^n-k", "√Var(X)", "e^f(x)", "e^2x", "(0,1/2)"],
)
def test_a_formula_with_two_readings_prints_as_typed(written):
    assert formula_tokens(f"y = {written}") is None
    assert formula_tokens("z-score = (x − μ) ÷ σ")


def test_a_class_that_happens_to_be_an_earlier_answer_is_still_named():
    template = BANK["leaf-vote"]
    for seed in range(6):
        assert "your answer" not in str(exercise(template, seed, template.draw(seed)).prompts)


def paper_of(*bodies, room=8, parts=1):
    prompts = (Prompt(("Find it.",), (), "1", room),) * parts
    exercises = tuple(Exercise("t", 0, "Topic", "f", body, prompts, (), ()) for body in bodies)
    return pages(typeset(documents.question_paper(COVER, [Copy(1, exercises)])))


def test_questions_fill_their_pages_and_stay_whole():
    found = paper_of(*[("Some words.",)] * 9)
    assert [page.count("Topic") for page in found] == [4, 4, 1]
    assert [page.count("Answer:") for page in found] == [4, 4, 1]


def test_a_tall_narrow_table_stands_beside_its_prompts():
    column = blocks.Table((("7",),) * 14, "r")  # One above the other, two would overfill a page.
    assert len(paper_of((column,), (column,))) == 1


def test_a_question_longer_than_a_page_loses_nothing():
    found = paper_of(("First.",), ("Second.",), parts=9)
    assert "First." in found[0] and " ".join(found).count("Answer:") == 18


def test_only_arithmetic_earns_room_to_write():
    assert room_for([StepShown("Look.", ("It is P.\nSo not Q.",))]) == 2
    assert room_for([StepShown("Add.", ("1 + 1 = 2\n2 + 2 = 4",))]) == 4


def test_long_documents_are_typeset_in_turn_to_the_same_bytes(monkeypatch):
    eggs("--questions 2")
    together = [Path(name).read_bytes() for name in written()]
    monkeypatch.setattr(typesetter, "MOST_SIDE_BY_SIDE", 1)
    monkeypatch.setattr(typesetter, "ThreadPoolExecutor", None)
    assert eggs("--questions 2 --force").exit_code == 0
    assert [Path(name).read_bytes() for name in written()] == together


def test_a_formula_on_an_indented_line_of_a_question_is_typeset():
    _, formula = nodes(("Smooth by\n  s_t = (1 − w) y_t + w s_{t-1}",))
    assert formula["blocks"][0]["runs"][0]["tokens"][0] == [
        "index",
        [["letter", "s"]],
        [["letter", "t"]],
    ]
    for kept in ("  x = 1    y = 2", "  3 7 9", "  cost = $5"):
        assert nodes((kept,)) == [{"kind": "verbatim", "text": kept}]
