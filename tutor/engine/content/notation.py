"""An expression tree in one line of text, with no more brackets than it needs."""

from enum import IntEnum, auto

from tutor.engine.content.look_ups import as_probability, distribution_in, is_quantile
from tutor.engine.content.maths import (
    Applied,
    Chain,
    Maths,
    Negative,
    Number,
    Power,
    Product,
    Quotient,
    Sum,
    Word,
)
from tutor.engine.formulas.distributions import LOOK_UPS


class Binding(IntEnum):
    """How tightly printed mathematics holds together, the loosest first."""

    CHAIN = auto()
    SUM = auto()
    PRODUCT = auto()
    FRACTION = auto()
    POWER = auto()
    ATOM = auto()


def maths_text(maths: Maths) -> str:
    match maths:
        case Number(digits):
            return digits.replace("-", "−")
        case Word(text):
            return text
        case Negative(operand):
            return "−" + _within(operand, Binding.PRODUCT)
        case Sum(terms):
            return " ".join(_term(term, is_first=not i) for i, term in enumerate(terms))
        case Product(factors):
            return " × ".join(_within(x, Binding.PRODUCT, not i) for i, x in enumerate(factors))
        case Quotient():
            return _quotient(maths)
        case Power(base, exponent):
            raised = _within(exponent, Binding.ATOM)
            return _within(base, Binding.ATOM) + ("²" if raised == "2" else f"^{raised}")
        case Applied():
            return _applied(maths)
    return " ".join([maths_text(maths.first), *(f"{s} {maths_text(x)}" for s, x in maths.links)])


def _binding(maths: Maths) -> Binding:
    match maths:
        case Number(digits) if "/" in digits:
            return Binding.FRACTION
        case Quotient() if _is_fraction(maths):
            return Binding.FRACTION
        case Applied() if is_quantile(maths):
            return Binding.CHAIN
        case Sum((only,)) | Product((only,)):
            return _binding(only)
        case Negative() | Product() | Quotient():
            return Binding.PRODUCT
    return {Chain: Binding.CHAIN, Sum: Binding.SUM, Power: Binding.POWER}.get(
        type(maths), Binding.ATOM
    )


def _within(maths: Maths, binding: Binding, is_first: bool = False) -> str:
    """In brackets if it would otherwise come apart, or put two signs side by side."""
    text = maths_text(maths)
    is_loose = _binding(maths) < binding or (text.startswith("−") and not is_first)
    return f"({text})" if is_loose else text


def _term(term: Maths, is_first: bool) -> str:
    text = _within(term, Binding.SUM, is_first=True)
    if is_first:
        return text
    return f"− {text[1:]}" if text.startswith("−") else f"+ {text}"


def _is_fraction(quotient: Quotient) -> bool:
    return all(
        isinstance(x, Number) and x.digits.isdigit() for x in (quotient.top, quotient.bottom)
    )


def _quotient(quotient: Quotient) -> str:
    top, bottom = quotient.top, quotient.bottom
    if _is_fraction(quotient):
        return f"{maths_text(top)}/{maths_text(bottom)}"
    least = Binding.POWER if _binding(top) == Binding.FRACTION else Binding.PRODUCT
    return f"{_within(top, least, is_first=True)} ÷ {_within(bottom, Binding.POWER)}"


def _applied(applied: Applied) -> str:
    if is_quantile(applied):
        level = _within(applied.arguments[0], Binding.FRACTION)
        return f"{level} quantile of {maths_text(distribution_in(applied))}"
    if applied.function in LOOK_UPS:
        return _applied(as_probability(applied))
    if applied.function == "factorial":
        return _within(applied.arguments[0], Binding.ATOM) + "!"
    inside = ", ".join(map(maths_text, applied.arguments))
    if applied.function == "abs":
        return f"|{inside}|"
    if applied.function == "sqrt":
        return f"√{inside}" if inside.isdigit() else f"√({inside})"
    return f"{applied.function}({inside})"
