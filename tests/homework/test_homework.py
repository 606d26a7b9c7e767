"""The learner's own numbers."""

import re

import pytest

import tutor
from support.product import BANK, ROOT, teacher_part
from tutor.homework.solve.problems import problems_in


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("gini([-1, 4])", "negative"),
        ("gain([[3, -1], [2, 2]])", "negative"),
        ("gain([[0, 0], [2, 2]])", "a child is empty"),
        ("entropy([0, 0])", "empty"),
        ("gain([[1, 2], [1, 2, 3]])", "different lengths"),
        ("gain([[1, 2], [3, 4]], gini, [0, 1])", "weight must be positive"),
        ("threshold([-4, 1])", "weight must be positive"),
        ("weighted_proportion([1, 2], [1, 2, 3])", "one weight for each class"),
        ("gain([[1, 2], [3, 4]], [9, 1])", "the measure comes second"),
        ("gains([[1, 2], [3, 4]])", "did you mean `gain`"),
        ("gini([3, 7]", "brackets don't pair up"),
    ],
)
def test_solve_names_what_is_wrong_with_the_numbers(formula, cause):
    with pytest.raises(tutor.BankError, match=cause):
        BANK.solve(formula)


@pytest.mark.parametrize(
    ("formula", "key", "said"),
    [
        ("gini((8,12))", "12/25", "counts 8 and 12"),
        ("Gini(8, 12)", "12/25", "counts 8 and 12"),
        ("gini(8 12)", "12/25", "counts 8 and 12"),
        ("gini(0.3)", "21/50", "the other has 0.7"),
        ("gini(30%)", "21/50", "shares 0.3 and 0.7"),
        ("gini(0.2, 0.2)", "1/2", "add up to 0.4, not 1"),
        ("misclassification(0.7)", "3/10", "shares 0.7 and 0.3"),
        ("bits(50%)", "1", "shares 0.5 and 0.5"),
        ("gini(fraud=8, honest=12)", "12/25", "8 (fraud) and 12 (honest)"),
        ("gini({spam: 8, not spam: 12})", "12/25", "12 (not spam)"),
        ("gini(8 fraud, 12 honest)", "12/25", "8 (fraud) and 12 (honest)"),
        ("gini({0: 8, 1: 12})", "12/25", "8 (0) and 12 (1)"),
        ('gini("{e}"=8, "a, (b"=12)', "12/25", "8 ({e}) and 12 (a, (b)"),
        ("gini([8,12],[9,1])", "12/49", "as class weights, not as a second child"),
        ("error_rate([8,12], 9:1)", "1/7", "as class weights"),
        ("gini(a=8, b=12, weights={B: 1, A: 9})", "12/49", "weights are 9 (a) and 1 (b)"),
        ("gain(((8,12),(2,78)))", "9/200", "left 8 12"),
        ("gain((8,12) (2,78))", "9/200", "left 8 12"),
        ("gain([8,12],[2,78])", "9/200", "as 2 children"),
        ("gain((8,12), (2,78), Gini, (9,1))", "25/112", "class weight 9 1"),
        ("gain(yes={a: 8, b: 12}, no={b: 78, a: 2})", "9/200", "a b yes 8 12 no 2 78"),
        ("info_gain([8,12],[2,78], gini)", "9/200", "as 2 children"),
        ("gain(left=(8,12), right=(2,78), class_weights=(9,1))", "25/112", "class weight 9 1"),
        ("gain(left=(8,12), right=(2,78), root=(10,90))", "9/200", "add up to the parent"),
        ("gain([8,12], [2,78], [10,90])", "9/200", "the last list as the parent"),
        ("gain([8,12], [2,78], 9:1)", "25/112", "class weight 9 1"),
        ("gain([[4,4], [1,3], [3,1]])", "1/16", "If it is their parent"),
        ("gini([1,0,0,1,1])", "2/3", "If those are the cases' labels"),
        ("rss(5 -2)", "49/2", "5 and −2"),
        ("gain([4,0],[0,4], measure=bits)", "1", "as 2 children"),
        ("gain(parent=[10,90], [8,12], [2,78])", "9/200", "add up to the parent"),
        ("gain([10,90], [[8,12],[2,78]])", "9/200", "add up to the parent"),
        ("gain([10,90], [8,12], [2,78])", "9/200", "the first list as the parent"),
        ("impurity_after([1,1], [2,0], [0,4])", "1/8", "as 3 children"),
        ("impurity_after([3,0], [0,2], [1,1])", "1/7", "as 3 children"),
        ("gini(8,12) - gini(0.3)", "3/50", "gini(counts=[0.3, 0.7])"),
    ],
)
def test_solve_takes_what_people_type_and_says_how_it_read_it(formula, key, said):
    question = BANK.solve(formula)
    assert str(question.parts[0].key) == key
    assert said in " ".join(question.stem.split())


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("gini(30)", "30 is not"),
        ("gini(2,000)", "write 2000"),
        ("gini([[8,12],[2,78]])", "for a split, use gain"),
        ("gini(8, honest=12)", "not all the counts"),
        ("gini([a=8, 12])", "name all or none"),
        ("gini(a=8, a=12)", "given twice"),
        ("gini([a=8, A=12])", "used twice"),
        ("gini([8,12], {a: 9, b: 1})", "can't match them"),
        ("gini(a=8, b=12, weights={a: 9, c: 1})", "one list names a and c"),
        ("entropy([3,7], base=2)", "no `base` to give"),
        ("gain(left=[8,12], right=[2,78], weigths=[9,1])", "did you mean `weights`"),
        ("gain([8,12], [2,77], parent=[10,90])", "class 2 they hold 89 .* 1 too few"),
        ("gain([9,12], [2,78], parent={a: 10, b: 90, c: 1})", "each child needs 3"),
        ("gain({a: 9, b: 12}, [2,78], parent={b: 90, a: 10})", "for a they .* 1 too many"),
        ("gain([10,90], [8,12], [2,77])", "if the first list, 10 and 90, is the parent"),
        ("gain([1,2], [3,4], rss)", "not a measure"),
        ("best_split([6,4], [[4,0],[2,4]], [[5,1],[1,4]])", "children of split 2"),
        ("best_split([[4,0],[2,4]], [[5,1],[1,4]])", "share one parent"),
        ("deviance(0.3, 0.7)", "counts and not shares"),
        ("confusion([[8,2],[12,78]])", "by its name"),
        ("confusion(0, 0, 0, 0)", "empty"),
        ("cost_complexity([9,6], [1,2,3], 1)", "each of the 2 subtrees"),
        ("bagged_vote(10, 60)", "between 0 and 1"),
        ("balanced_weights(0, 5)", "no cases"),
        ("vote(tie=1, b=2)", "kept for a tie"),
        ("info_gain([2,3],[4,0],[3,2])", "measure=bits"),
        ("entropy(yes=9, no=5, base=2)", "entropy_bits"),
        ("rss(actual=[3,5,7], predicted=[2.5,5,8])", "their own mean"),
        ("gain([9,5],[6,2],[3,6])", "don't add up"),
        ("gini(" * 200 + ")" * 200, "nest"),
    ],
)
def test_what_is_doubtful_is_refused_with_its_cause(formula, cause):
    with pytest.raises(tutor.BankError, match=cause):
        BANK.solve(formula)


@pytest.mark.parametrize("formula", ["gini(8, 12)", "gini((8, 12))", "gini(0.3)", "Gini([8, 12])"])
def test_templates_stay_strict(formula):
    with pytest.raises((tutor.BankError, AssertionError)):
        teacher_part(formula)


def test_every_form_in_the_manual_is_read():
    page = (ROOT / "docs" / "homework.md").read_text(encoding="utf-8")
    formulas = re.findall(r"`(\w+\(.+?\))`", page)
    assert len(formulas) > 15 and all(BANK.solve(formula).working for formula in formulas)
    assert all(f"`{name}`" in page for name in problems_in(BANK.library))
