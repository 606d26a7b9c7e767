"""The formula language against Python's own exact arithmetic, and its limits."""

import math
import random
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sympy import Rational

from support.formulas import value, value_of
from tutor.engine.formulas.chance import Dice
from tutor.engine.formulas.display import fixed, places_for, typed
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.parser import parse
from tutor.engine.formulas.syntax import names_in

NUMERALS = st.integers(0, 999).map(lambda n: (f"{n // 10}.{n % 10}", f"Fraction({n}, 10)"))


def joined(parts):
    """Arithmetic in the formula language and in Python, with no brackets but those drawn."""
    pairs = st.tuples(parts, st.sampled_from("+-*/"), parts)
    return st.one_of(
        pairs.map(lambda p: tuple(f"{a} {p[1]} {b}" for a, b in zip(p[0], p[2], strict=True))),
        parts.map(lambda p: (f"-({p[0]})^2", f"-({p[1]})**2")),
        parts.map(lambda p: (f"({p[0]})", f"({p[1]})")),
    )


@given(st.recursive(NUMERALS, joined, max_leaves=6))
def test_arithmetic_is_exact_and_binds_as_usual(written):
    ours, pythons = written
    try:
        expected = eval(pythons, {"Fraction": Fraction})
    except ZeroDivisionError:
        with pytest.raises(FormulaError, match="divides by zero"):
            value(ours)
    else:
        assert Fraction(str(value(ours))) == expected


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("ln(7) + log2(5) - log10(3)", math.log(7) + math.log2(5) - math.log10(3)),
        ("log(9, 5) * exp(1.5) / sqrt(7)", math.log(9, 5) * math.exp(1.5) / math.sqrt(7)),
        ("12 ^ 0.99999 + pi", 12**0.99999 + math.pi),
        ("0 * ln(0) + choose(10, 3) + gcd(12, 18)", 126),
        ("floor(-2.5) + ceil(sqrt(2)) + round(-2.5) + -7 % 3", -3 + 2 - 3 + 2),
    ],
)
def test_a_function_agrees_with_the_math_module(formula, expected):
    assert float(value(formula).evalf()) == pytest.approx(expected, rel=1e-12)


@pytest.mark.parametrize(
    ("formula", "shown"),
    [
        ("[[1, 2], [3, 4]] * [10, 1]", "(10 and 2) and (30 and 4)"),
        ("sum([[1, 2], [3, 4]])", "4 and 6"),
        ("labels(sort(uv * -1))", "v and u"),
        ("[top(uv), top(filled(uv, 3)), uv.v, a[-1]]", "v, tie, 2 and 3"),
        ('labels(numbered(take(a, 2), "leaf"))', "leaf 1 and leaf 2"),
        ("[n for n in distinct(concat(a, b)) if n > 2]", "3 and 5"),
        ('[plural(1, "leaf", "leaves"), plural(2, "root")]', "1 leaf and 2 roots"),
        ("[percent(1/8), decimal(2/3, 2), fraction(0.25)]", "12.5%, ≈ 0.67 and 1/4"),
        ("[friendly(7/20), friendly(1/16), friendly(1/21)]", "Yes, Yes and No"),
    ],
)
def test_lists_and_words(formula, shown):
    assert value_of(formula) == shown


@given(st.fractions(-100, 100, max_denominator=4000), st.integers(0, 6))
def test_rounding_goes_half_away_from_zero(number, places):
    exact = Decimal(number.numerator) / number.denominator
    expected = exact.quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    assert Decimal(fixed(Rational(number), places)) == expected


def test_a_small_number_keeps_two_significant_figures():
    assert [places_for(Rational(x)) for x in ("5", "0.01", "0.0099", "0", "-0.0004")] == [
        3,
        3,
        4,
        3,
        5,
    ]


@pytest.mark.parametrize("formula", ["ln(6) / ln(2)", "sqrt(8) - e", "max(x, 2) / (1 - x)", "3:4"])
def test_a_value_as_typed_reads_back_the_same(formula):
    assert value(f"({typed(value(formula))}) == ({formula})") is True


def test_a_formula_reads_its_names_but_not_its_own_loop_variable():
    assert names_in(parse("[f(n) + k for n in row if n > least]")) == {"f", "k", "row", "least"}


@pytest.mark.parametrize("formula", ["9^9^9", "numbers(1, 2001)", "1" + "+1" * 101, "x" * 2001])
def test_a_limit_is_named(formula):
    with pytest.raises(LimitError):
        value(formula)


def test_dice_use_only_the_sequence_that_python_keeps_fixed():
    source, dice = random.Random(5), Dice(5)
    assert [dice.between(1, 6) for _ in range(20)] == [
        int(source.random() * 6) + 1 for _ in range(20)
    ]
