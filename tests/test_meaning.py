"""A formula means what its writer meant, or is refused with the cause and the mend."""

import json
from itertools import product

import numpy as np
import pytest
from conftest import BANK, teacher_bank, teacher_part
from sklearn.tree import DecisionTreeClassifier
from sympy import Symbol

import tutor
from tutor.bank.checks import check_template
from tutor.formulas.display import show
from tutor.formulas.errors import FormulaError
from tutor.formulas.evaluator import Budget
from tutor.formulas.syntax import parse
from tutor.steps.run import Run

HEAD = "title: T\nskill: s\nlevel: 1\n"
ASK_ONE = "ask:\n  - {prompt: P, key: 1}\n"
GIVEN = {
    "votes": '["Red", "Blue", "Red"]',
    "a": "[1, 2, 3]",
    "b": "[1, 5, 3]",
    "uv": 'labelled([1, 2], ["u", "v"])',
    "vu": 'labelled([10, 20], ["v", "u"])',
    "tree": 'branch("x1", "<", 2, "P", "Q")',
}


def value_of(formula):
    run = Run(BANK.library, Budget())
    names = {name: run.value(parse(source), {}) for name, source in GIVEN.items()}
    return show(run.value(parse(formula), names | {"x": Symbol("x"), "E": Symbol("E")}))


def fault_of(body):
    bank = teacher_bank(HEAD + body)
    return str((bank.faults or check_template(bank["t"], 3).faults)[0])


@pytest.mark.parametrize(
    ("formula", "meant"),
    [
        ('sum(votes == "Red")', "2"),
        ('sum(votes != "Red")', "1"),
        ('mean("Red" == votes)', "2/3"),
        ('where(a, votes == "Red")', "1 and 3"),
        ('sum(votes in ["Blue", "Green"])', "1"),
        ('sum(votes == "Red" and a > 1)', "1"),
        ('sum(not votes == "Red" or a > 2)', "2"),
        ("sum(1 < a < 3)", "1"),
        ("sum(a == b)", "2"),
        ("sum([[1, 2], [3, 4], [1, 2]] == [1, 2])", "2"),
        ("[all(a != b), any(a != b), a != b, a == b, a == a]", "No, Yes, Yes, No and Yes"),
        ("[1 if a != 0 else 2, 1 if a == 1 else 2, 1 if all(a != 1) else 2]", "1, 2 and 2"),
        ("any([[0, 1], [0, 0]] > 0)", "Yes"),
        ("all(len(a) > 5 and a[5] > 0)", "No"),
        ("top(labelled(a, [4, 5, 6])) == 6", "Yes"),
        ('[(2 > 1) == Yes, "true" == true, "yes" == "true"]', "Yes, Yes and No"),
        ("[(x + 1)^2 == x^2 + 2*x + 1, (x + 1)^2 == x^2 + 1]", "Yes and No"),
        ("[7 % 2, 7%2, 7 %2, 7 % (-2)]", "1, 1, 1 and −1"),
        ('"5% + 8, or 1,500, each"', "5% + 8, or 1,500, each"),
        ("[sum([100,200,300]), max(1,500), sum(sum([[8,120], [2,78]]))]", "600, 500 and 208"),
        ("[is_whole(log10(1000)), ln(exp(2)), 32^0.2]", "Yes, 2 and 2"),
        ("uv * reverse(uv)", "2 and 2"),
        ("E * e^2 + abs(E)", "E·exp(2) + abs(E)"),
        ("max(E, e)", "max(e, E)"),
        ('[position([0, "No"], "No"), 2:4 == 1:2, 2:4 == 2:1]', "1, Yes and No"),
        ("gcd(-4)", "4"),
        ('best_test(labelled([numbers(1, 9)], ["x"]), [0, 1, 1, 1, 1, 2, 2, 2, 2])', "x < 5.5"),
        (
            'regions(branch("c", "is", "a", 1, branch("c", "is", "b", 2, 3)))',
            "c is a, c is b and c is not a and c is not b",
        ),
        ('regions(branch("x", "<", 3, branch("x", "<", 5, 1, 2), 3))[0]', "x < 3"),
        ('regions(branch("x", "<", 3, branch("x", "<=", 3, 1, 2), 3))[0]', "x < 3"),
        ('regions(branch("x", "<", 3, 1, branch("x", "<=", 3, 2, 3)))[2]', "x > 3"),
    ],
)
def test_a_formula_means_what_it_says(formula, meant):
    assert value_of(formula) == meant


@pytest.mark.parametrize(
    ("formula", "mend"),
    [
        ("200 * 5% + 8", "write 0.05 for 5%"),
        ("200 * 5 % - 8", "write 0.05 for 5%"),
        ("5% (1 + 2)", "write 0.05 for 5%"),
        ("max(500, 1,500, 2,000)", "write 1500 for 1,500"),
        ("[2,000]", "write 2000 for 2,000"),
        ("round(1,234.5, 1)", "write 1234 for 1,234"),
        ("max(0,5, 0,25)", "write 0.5 for 0,5"),
        ("1,5", "a point and no comma"),
        ("gain([[1, 2], [3, 4]], weights=[9, 1], weights=[1, 1])", "`weights` twice"),
        ("each(gini, [[1, 2]], base=2)", "for row in rows"),
        ("1 if a != 1 else 2", "all(row != x) or any(row != x)"),
        ("sum([h for h in [a == b]][0])", "sum(a == b)"),
        ("sum(a == [1, 2])", "different lengths"),
        ("sum(uv == vu)", "different orders"),
        ("where(uv, vu > 1)", "different orders"),
        ('sum(1 if votes == "Red" else 0)', "to test each item"),
        ('[1 for v in votes if votes == "Red"]', "to test each item"),
        ('len(votes == "Red")', "use `sum`"),
        ("1 if [1, 5] not in a else 0", "all(row != x)"),
        ("pick(500,1,500)", "write 1500"),
        ("max(0,5, 1, 1,5)", "write 0.5"),
        ("200 * 5%(2)", "write 0.05"),
        ("uv * vu", "different orders"),
        ("sum([uv, vu])", "different orders"),
        ("table([uv, vu])", "different orders"),
        ("columns([uv, vu])", "different orders"),
        ("mean(4, a)", "`concat`"),
        ("sum(votes)", "not text"),
        ('product(["a"])', "not text"),
        ("sort([1, 2], a)", "different lengths"),
        ("take(a, -1)", "`reverse`"),
        ("numbers(5, 1)", "reverse(numbers(1, 5))"),
        ("where(a, a > 1, 0)", "a condition"),
        ("top(a)", "`labelled`"),
        ("concat(uv, uv).u", "two items have the label"),
        ('plural(a, "leaf")', "a number is needed"),
        ("plural(2, a)", "words in quotes"),
        ("join(a, b)", "words in quotes"),
        ("log(true, 2)", "needs numbers"),
        ("leaf_for(uv, tree)", "the tree, and then a record"),
        ('branch("c", "<", "a", 1, 2)', 'write "is"'),
        ('partition(tree, ["x1", "x2"], 4, 5)', "on no line"),
        ('swapped_axes(tree, ["x1"])', "two different axes"),
        ('class_counts(a > 1, votes, ["Red"])', "`Blue`, which is not one of the classes"),
        ('candidate_splits(labelled([a, [1, 2]], ["u", "v"]))', "different lengths"),
        ("error_chart(a, [1, 2])", "one error for each size"),
        ('table([a], ["u"])', "1 headings for 3 columns"),
        ("regions_picture(votes)", "`decision_regions`"),
    ],
)
def test_or_else_it_is_refused_with_the_mend(formula, mend):
    with pytest.raises(FormulaError) as refusal:
        value_of(formula)
    assert mend in str(refusal.value)


SHAPES = ["2", "-0.5", '"t"', "true", "a", "[[3, 1], [0, 5]]", "votes", "[]", "2:1", "x", "gini"]


@pytest.mark.parametrize("name", BANK.library.functions)
def test_no_argument_of_any_shape_crashes_a_function_or_prints_its_insides(name):
    run = Run(BANK.library, Budget())
    names = {name: run.value(parse(source), {}) for name, source in GIVEN.items()}
    for arguments in (*product(SHAPES), *product(SHAPES, repeat=2)):
        try:
            node = parse(f"{name}({', '.join(arguments)})")
            text = show(Run(BANK.library, Budget()).value(node, names | {"x": Symbol("x")}))
        except FormulaError:
            continue
        assert not any(inside in text for inside in ("Ratio(", "Function(", "True", "('"))


def test_the_best_test_on_any_number_of_classes_is_scikit_learns():
    dice = np.random.default_rng(3)
    for classes in (2, 3, 4, 5) * 5:
        y = dice.integers(classes, size=12).tolist()
        tree = DecisionTreeClassifier(max_depth=1).fit([[x] for x in range(12)], y).tree_
        cut = float(value_of(f'best_test(labelled([numbers(0, 11)], ["x"]), {y})').split()[-1])
        sides = y[: int(cut) + 1], y[int(cut) + 1 :]
        left = sum(len(side) - sum(np.bincount(side) ** 2) / len(side) for side in sides)
        assert left == pytest.approx(tree.impurity[1:] @ tree.n_node_samples[1:])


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


def orders_of(options):
    ask = f"ask:\n  - {{prompt: P, key: Ridge, options: {json.dumps(options)}}}\n"
    template = teacher_bank(f"{HEAD}question: Q\n{ask}")["t"]
    return {template.draw(seed).parts[0].options for seed in range(40)}


def test_an_option_that_points_at_others_keeps_its_meaning():
    last = ("All of the above", "None of these")
    orders = orders_of(["Ridge", "Lasso", "PCR", *last])
    assert len(orders) == 6 and {order[3:] for order in orders} == {last}
    for fixed in (
        ("Ridge", "Lasso", "PCR", "(A) and (B) only"),
        ("Ridge", "PCR", last[0], "Lasso"),
    ):
        assert orders_of(fixed) == {fixed}


def test_a_symbol_named_E_is_not_eulers_number():
    body = "symbols: [E]\nquestion: Q\nask:\n  - {prompt: P, key: 2 * E, kind: formula}\n"
    part = teacher_bank(HEAD + body)["t"].draw().parts[0]
    assert (part.shown_answer, part.mark("2E").verdict) == ("2·E", "correct")


@pytest.mark.parametrize("formula", ["1 - gini([5,5])", "max(gini([5,5]), gini([5,5]))"])
def test_a_value_that_merely_equals_a_methods_is_not_taken_for_it(formula):
    question = BANK.solve(formula)
    assert question.parts[0].ask == "What is the value?" and "Check:" not in question.working


def test_a_method_that_a_condition_chooses_is_the_source():
    assert "Gini" in BANK.solve("gini([5,5]) if gini([1,1]) > 0 else 0").parts[0].ask


def test_a_wrong_shape_is_named_with_its_line_in_a_template():
    with pytest.raises(tutor.BankError, match=r"t\.yaml:7: .*different lengths"):
        teacher_part("sum(sort([1, 2], [1, 2, 3]))")
