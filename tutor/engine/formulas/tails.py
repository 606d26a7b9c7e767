"""Tail areas of χ² and F, and their inverses, to any precision. The normal and t come from them."""

from abc import ABC, abstractmethod
from functools import cache
from typing import Any, TypeAlias

import mpmath

from tutor.engine.formulas.errors import LimitError

Real: TypeAlias = Any  # One of mpmath's numbers.

_SPARE_DIGITS = 10
_MOST_STEPS = 200
_MOST_TERMS = 3000
_LONGEST_STEP = 3  # In the log of the quantile.
_TOO_FAR = "that lies too far out in the distribution's tail to be worked out"


@cache
def working_to(digits: int) -> Any:
    """An mpmath context whose results are good to this many digits."""
    context = mpmath.mp.clone()
    context.dps = digits + _SPARE_DIGITS
    return context


class Positive(ABC):
    """A distribution on the positive numbers."""

    def __init__(self, context: Any, centre: Real) -> None:
        self.mp = context
        self._centre = centre

    @abstractmethod
    def _tail(self, x: Real, upper: bool) -> Real: ...

    @abstractmethod
    def _density_of_log(self, x: Real) -> Real:
        """x times the density at x."""

    def cdf(self, x: Real) -> Real:
        return self.tail(x, upper=False)

    def tail(self, x: Real, upper: bool) -> Real:
        """The area above or below x. The side away from the centre is found, as it is quicker."""
        is_high = x > self._centre
        try:
            area = self._tail(x, is_high) if x > 0 else self.mp.zero
        except (mpmath.libmp.NoConvergence, ValueError):
            raise LimitError(_TOO_FAR) from None
        return area if is_high == upper else 1 - area

    def quantile(self, p: Real) -> Real:
        """Newton's method on the log of the smaller tail, which is concave in log x."""
        mp, upper, x = self.mp, p > 0.5, self._centre
        wanted = mp.log(min(p, 1 - p))
        for _ in range(_MOST_STEPS):
            area = self.tail(x, upper)
            step = (wanted - mp.log(area)) * area / self._density_of_log(x)
            step = max(-_LONGEST_STEP, min(step, _LONGEST_STEP))
            x *= mp.exp(-step if upper else step)
            if step**2 < mp.eps * 10**_SPARE_DIGITS / 1000:  # Each step doubles the digits.
                return x
        raise LimitError(_TOO_FAR)


class ChiSquared(Positive):
    def __init__(self, context: Any, df: Real) -> None:
        super().__init__(context, context.mpf(df))
        self._a = context.mpf(df) / 2

    def _tail(self, x: Real, upper: bool) -> Real:
        ends = (x / 2, self.mp.inf) if upper else (0, x / 2)
        return self.mp.gammainc(self._a, *ends, regularized=True)

    def _density_of_log(self, x: Real) -> Real:
        return self.mp.exp(self._a * self.mp.log(x / 2) - x / 2 - self.mp.loggamma(self._a))


class Fisher(Positive):
    def __init__(self, context: Any, df1: Real, df2: Real) -> None:
        super().__init__(context, context.one)
        self._a, self._b = context.mpf(df1) / 2, context.mpf(df2) / 2

    def _shares(self, x: Real) -> tuple[Real, Real]:
        total = self._a * x + self._b
        return self._a * x / total, self._b / total

    def _tail(self, x: Real, upper: bool) -> Real:
        below, above = self._shares(x)
        a, b, share = (self._b, self._a, above) if upper else (self._a, self._b, below)
        if share < (a + 1) / (a + b + 2):
            return self._density_of_log(x) * self._beta_fraction(a, b, share)
        return 1 - self._density_of_log(x) * self._beta_fraction(b, a, 1 - share)

    def _beta_fraction(self, a: Real, b: Real, x: Real) -> Real:
        """The incomplete beta function's continued fraction, by Lentz's method.

        mpmath's own `betainc` can take seconds when both degrees of freedom are large.
        """
        c, d = self.mp.one, 1 / (1 - (a + b) * x / (a + 1))
        value, enough = d / a, self.mp.eps * 1000
        for m in range(1, _MOST_TERMS):
            n = a + 2 * m
            for term in (m * (b - m) * x / (n - 1) / n, -(a + m) * (a + b + m) * x / n / (n + 1)):
                c, d = 1 + term / c, 1 / (1 + term * d)
                value *= c * d
            if abs(c * d - 1) < enough:
                return value
        raise LimitError(_TOO_FAR)

    def _density_of_log(self, x: Real) -> Real:
        below, above = self._shares(x)
        return below**self._a * above**self._b / self.mp.beta(self._a, self._b)


class Symmetric:
    """A distribution about zero, given that of its square."""

    def __init__(self, square: Positive) -> None:
        self._square = square

    def cdf(self, x: Real) -> Real:
        beyond = self._square.tail(x * x, upper=True) / 2
        return 1 - beyond if x > 0 else beyond

    def quantile(self, p: Real) -> Real:
        mp = self._square.mp
        if p == 0.5:
            return mp.zero
        return mp.sign(p - 0.5) * mp.sqrt(self._square.quantile(abs(2 * p - 1)))
