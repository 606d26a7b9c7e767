"""A column as a tree sees it: numbers in order, or categories."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction
from functools import cached_property

_ENOUGH_DIGITS = Context(prec=700)


def written(number: Fraction | Decimal) -> str:
    """A number that ends, in plain decimals."""
    exact = _ENOUGH_DIGITS.divide(*number.as_integer_ratio())
    return f"{exact:f}".replace("-", "−")


@dataclass(frozen=True)
class Column:
    name: str
    codes: Sequence[int]  # For each row, the place of its value among the column's, in order.
    categories: Sequence[str] = ()  # Without these, its codes are in order of size.
    numbers: Sequence[Decimal] = ()

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """Its different values, as they are printed."""
        return tuple(self.categories or map(self.written, self.numbers))

    def written(self, number: Fraction | Decimal) -> str:
        return written(number)

    def between(self, below: int, above: int) -> Fraction:
        """The cutpoint between the values with these codes."""
        return (Fraction(self.numbers[below]) + Fraction(self.numbers[above])) / 2
