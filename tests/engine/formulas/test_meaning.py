"""A formula means what its writer meant, or is refused with the cause and the mend."""

from itertools import product

import pytest
from sympy import Symbol

from support.formulas import GIVEN, value_of
from support.product import BANK
from tutor.engine.formulas.display import show
from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.evaluator import Budget
from tutor.engine.formulas.parser import parse
from tutor.engine.steps.run import Run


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
