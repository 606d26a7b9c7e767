"""YAML means what its writer meant, or is refused with the line and the mend."""

import pytest

import tutor
from support.product import teacher_bank, teacher_part
from tutor.bank.checks import check_template

HEAD = "title: T\nskill: s\nlevel: 1\n"


ASK_ONE = "ask:\n  - {prompt: P, key: 1}\n"


def fault_of(body):
    bank = teacher_bank(HEAD + body)
    return str((bank.faults or check_template(bank["t"], 3).faults)[0])


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("draw: {a: 3, b: 8}\nquestion: Find \\frac{a}{b}.\n", 5, "`\\frac` is LaTeX"),
        ('question: "The slope is \\beta."\n', 4, "use single quotes"),
        ('question: "Is 2 \\times 3 six?"\n', 4, "use single quotes"),
        ('question: "It is \\tanh x."\n', 4, "use single quotes"),
        ("draw: {a: 3}\nquestion: Find \\sqrt[3] {a}.\n", 5, "`\\sqrt` is LaTeX"),
        ("question: Q\ndata:\n  m: [Ridge, «Lasso, then OLS», PCR]\n", 6, "straight quotes"),
        ('question: "The spread is \\sigma."\n', 4, "use single quotes"),
        ("question: Q\ndata:\n  prices: [500, 1,500, 2,000]\n", 6, "write 1500"),
        ("question: Q\ndraw:\n  x: [pick(500, 1,500), 2]\n", 6, "write 1500"),
        ("question: Q\ndata:\n  coat: {price: 1,500}\n", 6, "splits `1` at its comma"),
        ("question: Q\ndata:\n  m: [Ridge, “Lasso, then OLS”, PCR]\n", 6, "straight quotes"),
        ("question: Q\ndata:\n  m: [Ridge, ‘Lasso, then OLS’, PCR]\n", 6, "straight quotes"),
        (f"# {'é' * 60}\nquestion: Q\ntakeaway: a\x07\n", 6, "control character '\\x07'"),
        ("question: Q\ndata:\n  <<: 3\n", 6, "`<<` takes"),
    ],
)
def test_yaml_that_would_garble_a_question_is_refused(body, line, words):
    fault = fault_of(body + ASK_ONE)
    assert f"t.yaml:{line}: " in fault and words in fault


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("'é \\beta'", "é \\beta"),
        ('"é \\\\beta\\n\\nnext"', "é \\beta\n\nnext"),
        ("'\\frac{{a}}{{b}}'", "\\frac{a}{b}"),
    ],
)
def test_a_backslash_that_is_safe_is_kept(written, shown):
    assert teacher_bank(f"{HEAD}question: {written}\n{ASK_ONE}")["t"].draw().stem == shown


def test_a_merge_key_and_an_alias_after_a_deep_value_work():
    deep = "[" * 11 + "1" + "]" * 11
    body = (
        f"question: Q\ndata:\n  deep: {deep}\n  one: &one 7\n  same: {deep.replace('1', '*one')}\n"
        "ask:\n  - &first {prompt: P, key: one, kind: count}\n  - {<<: *first, key: one + 1}\n"
    )
    parts = teacher_bank(HEAD + body)["t"].draw().parts
    assert [(part.prompt, part.answer) for part in parts] == [
        ("P (a whole number)", "7"),
        ("P (a whole number)", "8"),
    ]


def test_a_symbol_named_E_is_not_eulers_number():
    body = "symbols: [E]\nquestion: Q\nask:\n  - {prompt: P, key: 2 * E, kind: formula}\n"
    part = teacher_bank(HEAD + body)["t"].draw().parts[0]
    assert (part.shown_answer, part.mark("2E").verdict) == ("2·E", "correct")


def test_a_wrong_shape_is_named_with_its_line_in_a_template():
    with pytest.raises(tutor.BankError, match=r"t\.yaml:7: .*different lengths"):
        teacher_part("sum(sort([1, 2], [1, 2, 3]))")
