"""The statistical functions, slices and loops, against SciPy and figures worked by hand."""

import pickle
import statistics

import pytest
from scipy import stats
from scipy.cluster import hierarchy

import tutor
from support.formulas import value, value_of
from support.product import CASES, teacher_bank, teacher_question
from tutor.engine.formulas.display import typed
from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.values import approximate

MEMBERS = [
    ("normal", stats.norm, ()),
    *(("t", stats.t, (df,)) for df in (1, 10, 17.3, 200)),
    *(("chi2", stats.chi2, (df,)) for df in (1, 4, 10000)),
    *(("f", stats.f, dfs) for dfs in ((1, 1), (3, 20), (2, 10000), (9999, 300))),
]


def number(name, *arguments):
    return float(approximate(value(f"{name}({', '.join(map(str, arguments))})")))


@pytest.mark.parametrize(("name", "oracle", "dfs"), MEMBERS)
def test_probabilities_and_quantiles_are_scipys(name, oracle, dfs):
    for x in (-3, 0, 0.001, 1, 2.5, 40, 10100, 1e30):
        assert number(f"{name}_cdf", x, *dfs) == pytest.approx(oracle.cdf(x, *dfs), 1e-8, 1e-40)
    for p in (1e-6, 0.025, 0.5, 0.975, 0.999999):
        found = number(f"{name}_quantile", p, *dfs)
        assert found == pytest.approx(oracle.ppf(p, *dfs), 1e-8, 1e-15)


def test_sd_divides_by_one_less_than_the_count():
    assert number("sd", [2, 4, 4, 9]) == pytest.approx(statistics.stdev([2, 4, 4, 9]))


@pytest.mark.parametrize(
    ("formula", "shown"),
    [
        ("t_cdf(t_quantile(0.975, 7), 7)", "0.975"),
        ("t_quantile(0.75, 1)", "1"),
        ("normal_cdf([0, 0])", "0.5 and 0.5"),
        ("median([7, 1, 4])", "4"),
        ("median(7, 1, 4, 2)", "3"),
        ("cumsum(a)", "1, 3 and 6"),
        ("cumsum(uv).v", "3"),
        ("factorial([0, 5])", "1 and 120"),
        ("b[1:3]", "5 and 3"),
        ("b[:2]", "1 and 5"),
        ("b[-2:]", "5 and 3"),
        ("b[len(a) - 2:len(a) - 1]", "5"),
        ("b[a[0]:a[1]]", "5"),
        ("uv[1:].v", "2"),
        ("[2:4, 1:3][0:1]", "2:4"),
        ("[r for r in [2:4]]", "2:4"),
        ("[i * j for i in a for j in [1, 10]]", "1, 10, 2, 20, 3 and 30"),
        ("[j - i for i in a if i < 3 for j in a[i:] if j > 2]", "2 and 1"),
    ],
)
def test_values(formula, shown):
    assert value_of(formula) == shown


@pytest.mark.parametrize(
    ("formula", "mend"),
    [
        ("t_quantile(10, 0.975)", "degrees of freedom run from 1"),
        ("normal_quantile(95)", "between 0 and 1"),
        ("normal_quantile(1e-20)", "10^-15"),
        ("chi2_cdf(3, 1e9)", "10,000"),
        ("f_cdf(3, 2)", "write f_cdf(x, df1, df2)"),
        ("normal_cdf(x)", "a number is needed"),
        ("sd([1])", "two or more"),
        ("factorial(-1)", "from 0 up"),
        ("factorial(167)", "factorial(166)"),
        ("a[0:3:2]", "no step"),
        ("a[0.5:2]", "a whole number"),
        ("√(2)", "`√` is not read; write sqrt(x)"),
        ("1 ≠ 2", "write !="),
        ("3 – 2", "(en dash) is not read; write -"),
        ("3\u00a0+ 2", "no-break space"),
        ("3 +\u200b 2", "zero width space"),
        ("10⁻³", "^-3"),
        ("5!", "factorial(n)"),
        ("3 ＋ 2", "write +"),
    ],
)
def test_refusals(formula, mend):
    with pytest.raises(FormulaError) as refusal:
        value(formula)
    assert mend in str(refusal.value)


def test_a_quantile_can_be_stored_and_read_again():
    found = value("1 + 2 * t_quantile(0.975, 10)")
    assert value(typed(found)) == found == pickle.loads(pickle.dumps(found))


@pytest.mark.parametrize(
    ("formula", "line"),
    [
        ("sd([1, 2, 6])", "√(((1 − 3)² + (2 − 3)² + (6 − 3)²) ÷ 2) ≈ 2.646"),
        ("median([7, 1, 4, 2])", "(2 + 4) ÷ 2 = 3"),
        ("cumsum([1, 2, 6])[-1]", "9"),
        ("factorial(5) / factorial(3)", "5! ÷ 3! = 20"),
        ("1 - f_cdf(4, 2, 10)", "1 − P(F(2, 10) ≤ 4) ≈ 0.053"),
        ("3 * normal_quantile(0.975)", "3 × (0.975 quantile of Z) ≈ 5.880"),
        ("sum([i * j for i in [2, 3] for j in [4, 5]])", "2 × 4 + 2 × 5 + 3 × 4 + 3 × 5 = 45"),
    ],
)
def test_the_working_shows_the_numbers_put_in(formula, line):
    head = "title: T\nskill: s\nlevel: 1\nquestion: Q\nask: [{prompt: P, key: x}]\n"
    question = teacher_bank(f"{head}steps:\n  x:\n    is: {formula}\n")["t"].draw()
    assert line in question.working
    (part,) = question.parts
    assert part.mark(part.answer).verdict == "correct"
    assert part.mark("77.7").verdict == "wrong"


def test_var_and_cor_are_the_samples():
    xs, ys = [2, 4, 4, 9, -1], [1, 0, 3, 7, 2]
    assert number("var", xs) == pytest.approx(statistics.variance(xs))
    assert number("cor", xs, ys) == pytest.approx(statistics.correlation(xs, ys))


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("sign([-2, 0, ln(2)])", "-1, 0, 1"),
        ("sign([3, -2, 0.4]) * max(abs([3, -2, 0.4]) - 0.5, 0)", "2.5, -1.5, 0"),
        ("min(a, [3, 2, 1], 2)", "1, 2, 1"),
        ("max([[1, 8], [3, 4]])", "8"),
        ("argmax([4, 9, 9])", "1"),
        ("argmin([[5, 8], [3, 4]])", "1, 0"),
        ("argmin([[0, 8, 2], [8, 0, 5]], [[0, 8, 2], [8, 0, 5]] > 0)", "0, 2"),
        ("labels(without(uv, 0))", "v"),
        ("without([5, 6, 7, 8], [0, -1])", "6, 7"),
        ("point(4, 3)", "(4, 3)"),
        ("point([[4, 3], [0.5, -1]])", "(4, 3), (0.5, −1)"),
        ('labelled([[1, 2], [3, 4]], ["A", "B"], ["u", "v"]).B.u', "3"),
    ],
)
def test_what_clustering_and_shrinkage_need(formula, expected):
    assert typed(value(formula)) == expected


@pytest.mark.parametrize(
    ("formula", "why"),
    [
        ("cor(a, [1, 2])", "different lengths"),
        ("cor(a, [4, 4, 4])", "no correlation"),
        ("var([1])", "two or more"),
        ("argmin(a, a > 9)", "no item"),
        ("without(a, 3)", "none is at 3"),
    ],
)
def test_what_they_refuse(formula, why):
    with pytest.raises(FormulaError, match=why):
        value(formula)


def test_linkage_in_a_few_lines_is_scipys():
    template = tutor.load_bank(CASES / "clustering")["complete-linkage"]
    for seed in range(8):
        question = template.draw(seed)
        merges = hierarchy.linkage([[float(x)] for x in question.values["xs"]], "complete")
        labels = hierarchy.fcluster(merges, 2, "maxclust")
        assert set(question.parts[0].key) == {i + 1 for i in range(5) if labels[i] == labels[0]}
        assert question.working.count("Fuse the two closest") == 3


def test_a_teacher_keeps_their_own_use_of_the_new_names():
    draw = "draw: {var: 4, sign: -1, point: 3, cor: 2, without: 1, argmin: 0}"
    ask = "ask: [{prompt: P, key: var + sign + point + cor + without + argmin}]"
    bank = teacher_bank(f"title: T\nskill: s\nlevel: 1\n{draw}\nquestion: Q\n{ask}")
    assert bank["t"].draw().parts[0].key == 9


def test_the_working_shows_why_a_value_is_held_at_a_limit_and_the_sums_of_a_correlation():
    assert "max(|0.4| − 0.5, 0) = 0" in teacher_question("max(abs(0.4) - 0.5, 0)").working
    assert "1 ÷ √(2 × 2) = 0.5" in teacher_question("cor([1, 2, 3], [1, 3, 2])").working
