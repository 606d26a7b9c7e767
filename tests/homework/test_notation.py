"""`solve` reads the course's symbols and the calculator's sums. Keys are worked separately."""

import math
import random
from fractions import Fraction
from itertools import permutations

import pytest
from sklearn.tree import DecisionTreeClassifier

import tutor
from support.learners import study
from support.product import BANK
from tutor.engine.marking.marker import calculate
from tutor.homework.solve.problems import problems_in
from tutor.homework.solve.symbols import BY_CLASS

NODE = ["n1=8", "n0=12", "w1=9", "w0=1"]
SPLIT = "(n0=12, n1=8), (n1=2, n0=78)"


def key(formula, bank=BANK):
    return float(bank.solve(formula).parts[-1].key)


def all_words(question):
    asks = [part.ask for part in question.parts]
    return " ".join(" ".join([question.text, *asks, question.working, question.conclusion]).split())


@pytest.mark.parametrize(
    ("method", "arguments", "value"),
    [
        ("threshold", ["w0=1", "w1=5"], 1 / 6),
        ("threshold", ["w0=2", "w1=5", "w2=2"], 2 / 7),
        ("weighted_proportion", ["n1=15", "n0=45", "w1=3", "w0=1"], 1 / 2),
        ("weighted_proportion", ["p=0.2", "w1=3", "w0=2"], 0.6 / 2.2),
        ("weighted_proportion", ["p0=0.8", "w1=3"], 0.6 / 1.4),
        ("weighted_proportion", ["(n0=45, n1=10)", "(w0=1, w1=3)"], 30 / 75),
        ("weighted_proportion", ["[10, 45]", "w1=3, w0=1"], 30 / 75),
        ("gini", NODE, 2 * 72 * 12 / 84**2),
        ("gini", ["fraud=8", "honest=12", "w_fraud=9", "honest weight=1"], 2 * 72 * 12 / 84**2),
        ("gini", ["p1=0.2", "p2=0.3", "p3=0.5"], 0.62),
        ("error_rate", NODE, 12 / 84),
        ("entropy", ["n1=1", "n0=9", "w1=9"], math.log(2)),
        ("deviance", ["n1=1", "n0=9"], -2 * (math.log(0.1) + 9 * math.log(0.9))),
        ("balanced_weights", ["n1=10", "n0=90", "child=(n0=12, n1=8)"], 72 / 84),
        ("weight_for_threshold", ["t=0.2", "w0=2"], 8),
        ("cost_complexity", ["RSS=[90, 60, 52]", "|T|=[1, 2, 3]", "α=10"], 2),
        ("confusion", ["TP=8", "FN=2", "FP=12", "TN=78"], 0.86),
    ],
)
def test_a_symbol_means_the_same_in_any_order(method, arguments, value):
    for order in permutations(arguments):
        assert key(f"{method}({', '.join(order)})") == pytest.approx(value)


@pytest.mark.parametrize(
    "arguments",
    [
        *("W0=1, W1=5", "w_0=1, w_1=5", "w₀=1, w₁=5", "w_{0}=1, w_{1}=5", "$w_0$=1, $w_1$=5"),
        *("w0: 1, w1: 5", "w 0 = 1, w 1 = 5", "weight0=1, weight1=5", "w0:w1 = 1:5", "w1=5"),
        *('{"w0": 1, "w1": 5}', "{0: 1, 1: 5}", "class 0=1, class 1=5", "weights=(w0=1, w1=5)"),
    ],
)
def test_each_spelling_of_the_weights(arguments):
    assert key(f"threshold({arguments})") == pytest.approx(1 / 6)


@pytest.mark.parametrize("alpha", ["α", "alpha", "Alpha", r"\alpha", "𝛼"])
def test_each_spelling_of_alpha(alpha):
    assert key(f"prune({alpha}=35, R(T)=[90, 60], T=[1, 2])") == 1


@pytest.mark.parametrize("seed", range(10))
def test_a_gain_by_symbols_is_scikit_learns(seed):
    dice = random.Random(seed)
    counts = [[dice.randint(1, 30) for _ in "01"] for _ in "lr"]
    weights = [dice.randint(1, 9) for _ in "01"]
    cases = [(side, kind) for side in (0, 1) for kind in (0, 1) for _ in range(counts[side][kind])]
    stump = DecisionTreeClassifier(max_depth=1, class_weight=dict(enumerate(weights)))
    tree = stump.fit([[side] for side, _ in cases], [kind for _, kind in cases]).tree_
    shares = tree.weighted_n_node_samples / tree.weighted_n_node_samples[0]

    def named(letter, pair):
        return ", ".join(dice.sample([f"{letter}{kind}={x}" for kind, x in enumerate(pair)], 2))

    call = f"gain({named('w', weights)}, ({named('n', counts[0])}), ({named('n', counts[1])}))"
    assert key(call) == pytest.approx(tree.impurity[0] - shares[1:] @ tree.impurity[1:])


@pytest.mark.parametrize(
    "formula",
    [
        *(f"{name}({', '.join(NODE)})" for name in ("vote", "masses", "gini", "entropy")),
        *(f"{name}(n0=12, n1=8)" for name in ("vote", "majority", "balanced_weights")),
        *(f"{name}({SPLIT}, w1=9, w0=1)" for name in ("gain", "compare_gains", "impurity_after")),
        f"compare_leaves({SPLIT})",
        "weighted_vote([8, 12], w1=9, w0=1)",
        "vote(p=0.3)",
        "best_split([[0, 4], [4, 2]], [[1, 5], [3, 1]], w1=2, w0=1)",
    ],
)
def test_class_0_keeps_its_name(formula):
    words = all_words(BANK.solve(formula))
    assert "class 0" in words and "class 2" not in words


@pytest.mark.parametrize("typed", ["0", "class 0"])
def test_class_0_is_an_answer(typed):
    assert BANK.solve("vote(n0=12, n1=8)").parts[0].mark(typed).verdict == "correct"


@pytest.mark.parametrize("symbol", ["n", "n1", "N_0", "p", "p1", "w", "w0", "w₁", "w_a", "total"])
def test_no_method_takes_a_symbol_for_a_class_or_a_child(symbol):
    others = {1: f"a=3, b=4, {symbol}=1", 2: f"a=[3, 4], b=[5, 1], {symbol}=[1, 1]"}
    tried = 0
    for name, keys in problems_in(BANK.library).items():
        shape = next(iter(keys.takes.values())).shape
        if shape not in BY_CLASS or shape == "splits" or (name, symbol) == ("threshold", "total"):
            continue
        tried += 1
        try:
            question = BANK.solve(f"{name}({others[2 if shape in ('nodes', 'children') else 1]})")
        except tutor.BankError:
            continue
        assert symbol not in question.stem.replace("(", " ").replace(")", " ").split(), name
    assert tried > 15


@pytest.mark.parametrize(
    ("formula", "mend"),
    [
        ("gini(y=9, n=5)", "n1=…, n0=…. If `n` is a name of your own, use another"),
        ("gini(n1=8, n=20)", "n1=…, n0=…"),
        ("gini(n1=8)", "n1=…, n0=…"),
        ("gini(p=0.3, q=0.7)", "p1=…, p0=…"),
        ("gini(p=30)", "30%"),
        ("gini(p1=0.2, p2=0.3)", "one for every class"),
        ("gini(fraud=8, n_total=20, n_honest=12)", "no total"),
        ("gini({n1: 8, n0: 12, w1: 9, w0: 1})", "outside that list"),
        ("gini(yes=8, no=12, wyes=9, wno=1)", "write w_yes"),
        ("gini(fraud=8, honest=12, w1=9, w0=1)", "weights={fraud: …, honest: …}"),
        ("threshold(w0=5)", "w1=…, w0=…"),
        ("threshold(w0=1, w_0=5)", "twice"),
        ("threshold(w0=1, w1=5, t=0.5)", "weight_for_threshold"),
        ("threshold(w0 is 1, w1 is 5)", "= after a name"),
        ("weighted_proportion(q=0.5, w1=3)", "leave it out"),
        ("weighted_proportion([45, 15], w1=3, w0=1)", "name the counts"),
        ("weighted_proportion(n0=45, n1=15, weights=[3, 1])", "give class 1 first"),
        ("weighted_proportion(n1=15, n2=45, w1=3, w0=1)", "the same classes"),
        ("gain(n1=[8, 2], n0=[12, 78])", "for each node"),
        ("gain(class0=[12, 78], class1=[8, 2])", "for each node"),
        ("gain((p1=0.4, p0=0.6), (p1=0.1, p0=0.9))", "each child's class counts"),
        ("rss(y=[4, 7], ŷ=[5, 5])", "their own mean"),
        ("bagged_vote(a=0.1, b=0.6, cutof=0.3)", "did you mean `cutoff`"),
        ("gini(8, 12) = 0.5", "just the formula"),
        ("gni(8, 12) = 0.5", "just the formula"),
        ("gini(8, 12)(9, 1)", "a comma or a sign"),
        ("gini(ln 1/2)", "put brackets"),
        ("gini(8,,12)", "missing"),
        ("weighted_proportion([30, 70], w0=1, w1=3)", "name the counts"),
        ("gain([12, 8], [8, 42], w0=1, w1=9)", "name the counts"),
        ("gini([1, 2, 3], w2=1, w1=9, w3=4)", "name the counts"),
        ("threshold(wO=1, w1=5)", "`wO` uses letters; number every class"),
        ("gini(n_fraud=1, n0=5)", "`n_fraud` uses letters"),
        *(
            (x, "factorial(n)")
            for x in ("5!", "5 !", "(2+3)!", "5！", "gini(3!, 2)", "gini(3, 7)!")
        ),
        *((x, "write a fraction") for x in ("0.3...", "0.3…", "1 + 2 + 3 ...", "gini(0.3...)")),
        ("gain(P=(10, 90), L=(8, 12), R=(2, 77))", "parent=[…]"),
        ("gain(N=(10, 90), L=(8, 12))", "parent=[…]"),
        ("gain(P=(8, 2), N=(12, 78))", "use another"),
        ("gain(L=(8, 12), R=(2, 78), N=(20, 80))", "use another"),
        ("gain(L=(8, 12), R=(2, 78), p=(40, 60))", "use another"),
        ("gain((8, 12), (2, 78), P=(1, 4), Q=(4, 1))", "use another"),
        ("compare_leaves(p=(0.4, 0.1), q=(0.6, 0.9))", "use another"),
        ("compare_leaves(A=(8, 12), B=(2, 78), W=(9, 1))", "no class weights"),
        ("each(threshold, [{w0: 1, w1: 5}])", "write out each call"),
        ("each(gini, [{a: 1, b: 5, w_a: 3, w_b: 1}])", "write out each call"),
        ("each(threshold, [labelled([1, 5], ['w0', 'w1'])])", "write out each call"),
        ("[threshold(x) for x in [{0: 1, 1: 5}]]", "write out each call"),
        ("[threshold({w0: 1, w1: x}) for x in [5, 3]]", "write out each call"),
    ],
)
def test_what_might_be_either_is_refused_with_the_mend(formula, mend):
    with pytest.raises(tutor.BankError) as refusal:
        BANK.solve(formula)
    assert mend in str(refusal.value)


@pytest.mark.parametrize("names", ["Y N", "y n", "N Y", "P Q", "p q", "M N", "Yes N", "N S"])
def test_a_letter_may_name_a_child_or_a_leaf(names):
    first, second = names.split()
    nodes = f"{first}=(8, 12), {second}=(2, 78)"
    assert key(f"gain({nodes})") == pytest.approx(0.18 - 0.2 * 0.48 - 0.8 * 0.04875)
    weighted = 0.5 - 84 / 180 * (2 * 72 * 12 / 84**2) - 96 / 180 * (2 * 18 * 78 / 96**2)
    assert key(f"gain({nodes}, w1=9, w0=1, parent=(10, 90))") == pytest.approx(weighted)
    assert BANK.solve(f"compare_leaves({nodes})").parts[0].key == second
    assert BANK.solve(f"best_split(A=((5, 45), (5, 45)), B=({nodes}))").parts[0].key == "B"


def test_letters_name_three_leaves_and_a_regression_split():
    assert BANK.solve("compare_leaves(P=(9, 9), Q=(0, 3), R=(1, 2))").parts[0].key == "Q"
    assert key("rss(Y=(1, 2), N=(3, 5))") == 0.5 + 2


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("sum(each(threshold, [[5, 1], {1: 2, 0: 1}]))", 1 / 6 + 1 / 3),
        ("sum(each(gini, {P: {a: 3, b: 7}, N: {a: 1, b: 1}}))", 0.92),
        ("sum([threshold(w0=1, w1=5), threshold(w0=1, w1=2)])", 1 / 6 + 1 / 3),
        ("factorial(5)", 120),
    ],
)
def test_the_mends_for_loops_and_factorials_work(formula, value):
    assert key(formula) == pytest.approx(value)


SUMS = {
    "1 - 0.3²": 0.91, "√2": 2**0.5, "2(0.3)(0.7)": 0.42, "½": 0.5, "1½": 1.5, "two thirds": 2 / 3,
    "3 × 4 ÷ 5": 2.4, "3 x 4": 12, "21 out of 50": 0.42, "30%": 0.3, "4.8 × 10⁻¹": 0.48,
    "−0.3 ln 0.3": -0.3 * math.log(0.3), "log₂(8)": 3, "log_2 8": 3, "log(2)": math.log(2),
    "|1 − 3|": 2, r"\frac{1}{2}": 0.5, "0.4[1 - (0.3² + 0.7²)]": 0.168, "2π": 2 * math.pi,
    "max(1, 2)²": 4, "0.3 squared": 0.09, "12/25 = 0.48": 0.48, "about 3": 3, "2^-1": 0.5,
}  # fmt: skip


@pytest.mark.parametrize(("typed", "value"), SUMS.items())
def test_what_the_calculator_takes_is_read_alone_and_as_an_argument(typed, value):
    assert calculate(typed)
    assert key(typed) == pytest.approx(value)
    assert key(f"weight_for_threshold(t=0.2, w0={typed})") == pytest.approx(4 * value)
    assert key(f"gini(n1={typed}, n0=1)") == pytest.approx(2 * value / (value + 1) ** 2)


@pytest.mark.parametrize(
    ("formula", "value", "said"),
    [
        ("0.2 gini(8, 12) + 0.8gini(2, 78)", 0.135, ""),
        ("√gini(1, 1)", 0.5**0.5, ""),
        ("gini(3, 7)²", 0.42**2, ""),
        ("G = 2(0,3)(0,7)", 0.42, "as 2 × 0.3 × 0.7"),
        ("1/2gini(3, 7)", 0.21, "I read 1/2gini(3, 7) as"),
        ("log(8,2)", 3, "I read log(8,2) as"),
        ("gini(1 third, 2 thirds)", 4 / 9, "shares 1/3 and 2/3"),
        ("gini(8 fraud, 12 honest, weights=9:1)", 12 / 49, "9 (fraud)"),
        ("sum([gini(x) for x in [[1, 1], [3, 7]]])", 0.92, ""),
        ("sort([3, 1, 2])[0] + 7 % 3", 2, ""),
    ],
)
def test_sums_and_calls_mix(formula, value, said):
    assert key(formula) == pytest.approx(value) and said in BANK.solve(formula).stem


@pytest.mark.parametrize("seed", range(20))
def test_the_subtree_chosen_among_rivals_is_named(seed):
    dice = random.Random(seed)
    leaves = [dice.randint(1, 3) for _ in range(4)]
    losses, alpha = [5 * dice.randint(1, 5) for _ in leaves], 5 * dice.randint(0, 2)
    ranks = [(loss + alpha * size, size) for loss, size in zip(losses, leaves, strict=True)]
    best = " or ".join(f"subtree {n}" for n, rank in enumerate(ranks, 1) if rank == min(ranks))
    question = BANK.solve(f"cost_complexity({losses}, {leaves}, {alpha})")
    assert [part.key for part in question.parts] == [tuple(x for x, _ in ranks), min(ranks)[1]]
    assert f"The choice is {best}, with {min(ranks)[1]} lea" in question.conclusion


def test_rival_subtrees_keep_their_own_names():
    assert "is T2, with 2 leaves" in BANK.solve("prune(T1=60, T2=55, T=[2, 2], α=1)").conclusion


TEACHERS = """
expected_cost:
  about: the cost of some errors
  example: expected_cost([1, 2], [3, 4])
  given: [errors, costs]
  takes:
    errors: {shape: counts, prompt: Errors, example: '1, 2', also: [m], refuses: {z: z is found}}
    costs: {shape: weights, prompt: Costs, example: '3, 4', also: [c]}
  steps: {z: {is: 'errors[0] * costs[0] - errors[1] * costs[1]'}}
shrunk:
  given: [b0, lambda]
  steps: {z: {is: b0 / (1 + lambda)}}
"""


def test_a_teachers_method_has_symbols_too(tmp_path):
    (tmp_path / "methods.yaml").write_text(TEACHERS, encoding="utf-8")
    bank = tutor.load_bank(tmp_path)
    assert key("expected_cost(c₀=2, m_0=3, C1=5, m1=7)", bank) == 7 * 5 - 3 * 2
    assert bank.solve("shrunk(λ=2, b₀=1)").parts[0].key == Fraction(1, 3)
    with pytest.raises(tutor.BankError, match="z is found"):
        bank.solve("expected_cost(a=1, z=2, costs=[1, 1])")


def verdicts(formula, *answers):
    session = study().solve(BANK.solve(formula), answers)
    session.start()
    return [result.verdict for result in session.answered.results.values()]


def test_an_answer_on_the_command_line_in_the_order_typed_is_not_blamed():
    assert verdicts("vote(n0=12, n1=8)", "0", "0.6, 0.4") == ["correct", "again"]
    assert verdicts("vote(n0=12, n1=8)", "0", "0.4, 0.6") == ["correct", "correct"]
    assert verdicts("vote(n1=8, n0=12)", "0", "0.6, 0.4") == ["correct", "wrong"]
    assert verdicts("balanced_weights(n0=90, n1=10)", "1:9") == ["again"]


LABELLED = [
    *("w1={one}, w0={nought}", "w0={nought}, w1={one}", "class 0={nought}, class 1={one}"),
    *("p_0 = {nought}, p_1 = {one}", "p₀: {nought}, p₁: {one}", "π_{{0}}={nought}, π_{{1}}={one}"),
    *("P(0)={nought}, P(1)={one}", "P(Y = 0) = {nought} and P(Y = 1) = {one}"),
]


@pytest.mark.parametrize("counts", ["n1=10, n0=90", "n0=90, n1=10"])
@pytest.mark.parametrize("form", [*LABELLED, "w1:w0 = {one}:{nought}", "w0:w1 = {nought}:{one}"])
def test_a_ratio_goes_by_its_symbols(counts, form):
    assert verdicts(f"balanced_weights({counts})", form.format(one=9, nought=1)) == ["correct"]
    assert verdicts(f"balanced_weights({counts})", form.format(one=1, nought=9)) == ["wrong"]


@pytest.mark.parametrize("counts", ["n1=8, n0=12", "n0=12, n1=8"])
@pytest.mark.parametrize("form", LABELLED)
def test_a_list_goes_by_its_symbols(counts, form):
    assert verdicts(f"vote({counts})", "", form.format(one=0.4, nought=0.6)) == ["correct"]
    assert verdicts(f"vote({counts})", "", form.format(one=0.6, nought=0.4)) == ["wrong"]


@pytest.mark.parametrize(
    ("counts", "answer", "verdict"),
    [
        ("fraud=10, honest=90", "w_honest=1, w_fraud=9", "correct"),
        ("fraud=10, honest=90", "honest:fraud = 9:1", "wrong"),
        ("n0=60, n1=10, n2=30", "w2=2, w0=1, w1=6", "correct"),
        ("n1=10, n0=90", "w1=9, w10=1", "again"),
        ("[90, 10]", "w1=9, w0=1", "again"),
    ],
)
def test_a_ratio_has_the_labels_of_its_own_classes(counts, answer, verdict):
    assert verdicts(f"balanced_weights({counts})", answer) == [verdict]


def test_a_near_answer_on_the_command_line_is_close():
    assert verdicts("entropy(3, 7)", "0.615") == ["close"]
