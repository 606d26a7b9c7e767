"""Probabilities and quantiles of the normal, t, χ² and F distributions, as exact values."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, NamedTuple

from sympy import Expr, Rational, S

from tutor.engine.formulas.arithmetic import bounded, throughout
from tutor.engine.formulas.display import show
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.tails import ChiSquared, Fisher, Positive, Real, Symmetric, working_to
from tutor.engine.formulas.values import DIGITS, HeldNumber, Value, approximate, as_number, order

MAX_FREEDOM = 10_000
_LEAST_TAIL = Rational(1, 10**15)
_FLOAT_DIGITS = 15


class Family(NamedTuple):
    letter: str
    freedoms: tuple[str, ...]
    member: Callable[..., Positive | Symmetric]  # From a context and the degrees of freedom.


class LookUp(NamedTuple):
    """What one function finds, as a printed table would give it."""

    family: Family
    is_quantile: bool


_FAMILIES = {
    "normal": Family("Z", (), lambda mp: Symmetric(ChiSquared(mp, 1))),
    "t": Family("t", ("df",), lambda mp, df: Symmetric(Fisher(mp, 1, df))),
    "chi2": Family("χ²", ("df",), ChiSquared),
    "f": Family("F", ("df1", "df2"), Fisher),
}
LOOK_UPS = {
    f"{name}_{ending}": LookUp(family, ending == "quantile")
    for name, family in _FAMILIES.items()
    for ending in ("cdf", "quantile")
}
# What R, spreadsheets and calculators call them, in lower case.
OTHER_NAMES = {
    "pnorm": "normal_cdf", "normsdist": "normal_cdf", "normcdf": "normal_cdf",
    "qnorm": "normal_quantile", "normsinv": "normal_quantile", "invnorm": "normal_quantile",
    "pt": "t_cdf", "tcdf": "t_cdf", "qt": "t_quantile", "invt": "t_quantile",
    "pchisq": "chi2_cdf", "qchisq": "chi2_quantile", "pf": "f_cdf", "qf": "f_quantile",
}  # fmt: skip


def usage(name: str) -> str:
    """How a look-up is called, as in t_quantile(p, df)."""
    family, is_quantile = LOOK_UPS[name]
    return f"{name}({', '.join(('p' if is_quantile else 'x', *family.freedoms))})"


def _digits(name: str, digits: int, first: Real, *freedoms: Real) -> Real:
    family, is_quantile = LOOK_UPS[name]
    context = working_to(digits)
    member = family.member(context, *freedoms)
    return (member.quantile if is_quantile else member.cdf)(context.mpf(first))


class _LookedUp(HeldNumber):
    """Each subclass has the name of its function."""

    def digits(self, *arguments: Any) -> Any:
        return _digits(type(self).__name__, DIGITS, *arguments)


_HELD = {name: type(name, (_LookedUp,), {"__module__": __name__}) for name in LOOK_UPS}


def looked_up_at(value: Value) -> Expr | None:
    """For a probability or a quantile as a look-up gave it, the number that was looked up."""
    return value.args[0] if isinstance(value, _LookedUp) else None


def __getattr__(name: str) -> type:
    """Pickling finds a value's class by its module and name."""
    if name not in _HELD:
        raise AttributeError(name)
    return _HELD[name]


def _check(name: str, first: Expr, *freedoms: Expr) -> None:
    for freedom in freedoms:
        if order(freedom, S.One) < 0 or order(freedom, Rational(MAX_FREEDOM)) > 0:
            raise FormulaError(
                f"degrees of freedom run from 1 to {MAX_FREEDOM:,}, and this is {show(freedom)}"
            )
    if not LOOK_UPS[name].is_quantile:
        return
    if order(first, S.Zero) <= 0 or order(first, S.One) >= 0:
        raise FormulaError(
            f"a probability between 0 and 1 comes first, such as 0.975, and this is {show(first)}"
        )
    if order(first, _LEAST_TAIL) < 0 or order(first, 1 - _LEAST_TAIL) > 0:
        raise LimitError("a quantile's probability must be at least 10^-15 from 0 and from 1")


def _look_up(name: str, *arguments: Value) -> Value:
    if len(arguments) != 1 + len(LOOK_UPS[name].family.freedoms):
        raise FormulaError(f"write {usage(name)}")
    freedoms = [as_number(freedom) for freedom in arguments[1:]]

    def one(first: Value) -> Expr:
        _check(name, as_number(first), *freedoms)
        return _exactly(name, as_number(first), *freedoms)

    return throughout(one, arguments[0])


@lru_cache(maxsize=1024)
def _exactly(name: str, *arguments: Expr) -> Expr:
    held = _HELD[name](*arguments)
    return bounded(held) if approximate(held) else S.Zero


@lru_cache(maxsize=1024)
def _roughly(name: str, *arguments: float) -> float:
    _check(name, *(Rational(*x.as_integer_ratio()) for x in arguments))
    return float(_digits(name, _FLOAT_DIGITS, *arguments))


DISTRIBUTIONS: dict[str, Callable[..., Value]] = {
    name: partial(_look_up, name) for name in LOOK_UPS
}
# The same on floats, for checking a printed line and for trying out slips.
ON_FLOATS: dict[str, Callable[..., float]] = {name: partial(_roughly, name) for name in LOOK_UPS}
