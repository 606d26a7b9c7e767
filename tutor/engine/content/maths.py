"""Mathematics as data.

An expression says what is calculated: a `Sum`, a `Quotient`. Its pieces say how it looks: symbols
in a row, brackets, scripts. `notation.py` turns the first into the second, and `written.py` reads
what a teacher wrote straight into pieces.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

Origin: TypeAlias = Literal["given", "exact", "rounded"]
Sign: TypeAlias = Literal["=", "≈", "<", "≤", ">", "≥"]
Role: TypeAlias = Literal[
    "number", "word", "space", "letter", "function", "operator", "relation", "comma",
    "sign",  # The minus of −2.
    "large",  # Σ or Π.
    "mark",  # Any other sign, such as / or !, which has no space round it.
    "field",  # Where a template's {formula} goes, by its number. A question has none left.
]  # fmt: skip


class _Node(Struct, frozen=True, array_like=True, tag=str.lower, gc=False):
    pass


class Symbol(_Node, frozen=True):
    role: Role
    text: str


class Brackets(_Node, frozen=True):
    inside: "Pieces"
    pair: Literal["()", "[]", "||"] = "()"


class Division(_Node, frozen=True):
    """Its top and bottom have the brackets that they need on one line."""

    top: "Pieces"
    bottom: "Pieces"
    sign: Literal["÷", "/"] = "÷"


class Scripts(_Node, frozen=True):
    """Something with a subscript, a superscript or both."""

    base: "Piece"
    below: "Pieces" = ()
    above: "Pieces" = ()


class Accent(_Node, frozen=True):
    letter: str
    mark: str  # A combining hat, bar or tilde.


class Root(_Node, frozen=True):
    inside: "Pieces"


class Written(_Node, frozen=True):
    """Notation that plain text shows just as it was written, with the pieces that it stands for."""

    text: str
    pieces: "Pieces"


Piece: TypeAlias = Symbol | Brackets | Division | Scripts | Accent | Root | Written
Pieces: TypeAlias = tuple[Piece, ...]


class Digits(_Node, frozen=True, tag="number"):
    """A number as it is printed."""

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


Maths: TypeAlias = (
    Digits | Word | Written | Negative | Sum | Product | Quotient | Power | Applied | Chain
)
