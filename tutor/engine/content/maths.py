"""Mathematics with the numbers put in, as an expression tree."""

from typing import Literal, TypeAlias

from msgspec import Struct

Origin: TypeAlias = Literal["given", "exact", "rounded"]
Sign: TypeAlias = Literal["=", "≈", "<", "≤", ">", "≥"]


class _Node(Struct, frozen=True, array_like=True, tag=str.lower, gc=False):
    pass


class Number(_Node, frozen=True):
    digits: str  # In ASCII: 12, -0.48 or 12/25.
    origin: Origin = "exact"


class Word(_Node, frozen=True):
    """A symbol, a step's name, or a value that is no number."""

    text: str


class Negative(_Node, frozen=True):
    operand: "Maths"


class Sum(_Node, frozen=True):
    terms: tuple["Maths", ...]  # What is subtracted is a Negative.


class Product(_Node, frozen=True):
    factors: tuple["Maths", ...]


class Quotient(_Node, frozen=True):
    top: "Maths"
    bottom: "Maths"


class Power(_Node, frozen=True):
    base: "Maths"
    exponent: "Maths"


class Applied(_Node, frozen=True):
    function: str  # Its name in the formula language.
    arguments: tuple["Maths", ...]


class Chain(_Node, frozen=True):
    """Sides with a sign between each two: a = b ≈ c, or a < b."""

    first: "Maths"
    links: tuple[tuple[Sign, "Maths"], ...]


Maths: TypeAlias = Number | Word | Negative | Sum | Product | Quotient | Power | Applied | Chain
