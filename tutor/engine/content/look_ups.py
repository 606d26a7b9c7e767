"""A probability or a quantile in a textbook's notation."""

from tutor.engine.content.maths import Applied, Chain, Maths, Word
from tutor.engine.formulas.distributions import LOOK_UPS


def distribution_in(look_up: Applied) -> Maths:
    """Z, t(10) or F(2, 17)."""
    letter, freedoms = LOOK_UPS[look_up.function].family.letter, look_up.arguments[1:]
    return Applied(letter, freedoms) if freedoms else Word(letter)


def as_probability(cdf: Applied) -> Applied:
    """P(t(10) ≤ 2.1)."""
    return Applied("P", (Chain(distribution_in(cdf), (("≤", cdf.arguments[0]),)),))


def is_quantile(applied: Applied) -> bool:
    return applied.function in LOOK_UPS and LOOK_UPS[applied.function].is_quantile
