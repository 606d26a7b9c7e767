"""A formula printed with its numbers put in: `sum(shares * ginis)` as `0.2 × 0.48 + 0.8 × 0.05`."""

import re
from dataclasses import dataclass
from functools import reduce

from sympy import Expr

from tutor.formulas.arithmetic import elementwise, throughout
from tutor.formulas.display import show, typeset
from tutor.formulas.evaluator import Evaluator, Names
from tutor.formulas.functions import gathered
from tutor.formulas.syntax import Call, ForEach, Items, Name, Node, Operation
from tutor.formulas.values import Row, Value, is_number, truth

_RELATION, _SUM, _PRODUCT, _FRACTION, _POWER, _ATOM = range(6)
_SIGNS = {"+": ("+", _SUM), "-": ("−", _SUM), "*": ("×", _PRODUCT), "/": ("÷", _PRODUCT)}
_RELATIONS = {"<": "<", "<=": "≤", ">": ">", ">=": "≥"}
_FUNCTIONS = {"ln": "ln", "log2": "log₂", "log10": "log₁₀", "sqrt": "√", "exp": "exp"}


@dataclass(frozen=True)
class Piece:
    """Printed mathematics, how tightly it binds, and whether a number in it was rounded."""

    text: str
    binding: int = _ATOM
    rounded: bool = False

    def within(self, binding: int, leading: bool = False) -> str:
        negative = self.text.startswith("−") and not leading
        return f"({self.text})" if self.binding < binding or negative else self.text


def _joined(operator: str, left: Piece, right: Piece) -> Piece:
    rounded = left.rounded or right.rounded
    if operator == "^":
        raised = "²" if right.text == "2" else f"^{right.within(_ATOM)}"
        return Piece(left.within(_ATOM) + raised, _POWER, rounded)
    if operator in _RELATIONS:
        return Piece(f"{left.text} {_RELATIONS[operator]} {right.text}", _RELATION, rounded)
    if operator == "/" and left.text.isdigit() and right.text.isdigit():
        return Piece(f"{left.text}/{right.text}", _FRACTION)
    sign, binding = _SIGNS[operator]
    first = left.within(_POWER if operator == "/" and left.binding == _FRACTION else binding, True)
    second = right.within({"/": _POWER, "-": _PRODUCT}.get(operator, binding))
    return Piece(f"{first} {sign} {second}", binding, rounded)


def _wrapped(name: str, piece: Piece) -> Piece:
    text = f"|{piece.text}|" if name == "abs" else f"{_FUNCTIONS[name]}({piece.text})"
    return Piece(text, _ATOM, piece.rounded)


def _summed(pieces: Row) -> Value:
    return reduce(lambda a, b: elementwise(lambda x, y: _joined("+", x, y), a, b), pieces)


class Substitution:
    """Prints formulas. What has no usual notation is replaced by its value."""

    def __init__(self, evaluator: Evaluator, fractions: bool = False) -> None:
        self._evaluator = evaluator
        self._fractions = fractions

    def pieces(self, node: Node, names: Names) -> Value:
        """A Piece, or for a list a Row of them."""
        match node:
            case Operation("if", (condition, then, otherwise)):
                holds = truth(self._evaluator.value(condition, names))
                return self.pieces(then if holds else otherwise, names)
            case Operation("neg", (operand,)):
                return throughout(
                    lambda p: Piece(f"−{p.within(_PRODUCT)}", _PRODUCT, p.rounded),
                    self.pieces(operand, names),
                )
            case Operation(operator, (left, right)) if operator in (*_SIGNS, *_RELATIONS, "^"):
                sides = self.pieces(left, names), self.pieces(right, names)
                return elementwise(lambda a, b: _joined(operator, a, b), *sides)
            case Items(items, labels):
                return Row((self.pieces(item, names) for item in items), labels)
            case ForEach():
                return self._evaluator.for_each(node, names, self.pieces)
            case Call(name, arguments, ()) if printed := self._call(name, arguments, names):
                return printed
        return throughout(self._piece, self._evaluator.value(node, names))

    def _call(self, name: str, arguments: tuple[Node, ...], names: Names) -> Value:
        if name in (*_FUNCTIONS, "abs"):
            return throughout(lambda p: _wrapped(name, p), self.pieces(arguments[0], names))
        if name == "labelled":
            labelled = self._evaluator.value(Call(name, arguments), names)
            return Row(self.pieces(arguments[0], names), labelled.labels)
        if name == "each" and arguments[0] == Name("sum"):
            rows = self.pieces(arguments[1], names)
            return Row(map(_summed, rows), rows.labels) if rows.depth > 1 and all(rows) else None
        if name not in ("sum", "mean", "product", "max", "min"):
            return None
        given = tuple(self.pieces(argument, names) for argument in arguments)
        if given == ((),):
            return None
        row = gathered(given)
        if name == "sum":
            return _summed(row)
        if name == "mean":
            return throughout(lambda p: _joined("/", p, Piece(str(len(row)))), _summed(row))
        if name == "product":
            return reduce(lambda a, b: _joined("*", a, b), row)
        inside = ", ".join(piece.text for piece in row)
        return Piece(f"{name}({inside})", _ATOM, any(piece.rounded for piece in row))

    def _piece(self, value: Value) -> Piece:
        if isinstance(value, bool):
            return Piece(str(int(value)))
        text = show(value, self._fractions)
        if is_number(value):
            binding = _FRACTION if "/" in text else _ATOM
            return Piece(text.removeprefix("≈ "), binding, text.startswith("≈"))
        if isinstance(value, Expr) and not value.is_Symbol:
            return Piece(text, _SUM if value.is_Add else _PRODUCT)
        return Piece(text)


class _Worded(Substitution):
    def pieces(self, node: Node, names: Names) -> Value:
        if isinstance(node, Name):
            return Piece(node.name.replace("_", " "))
        return super().pieces(node, names)


def in_words(node: Node) -> str:
    """Arithmetic on plain names, with the names left in: `wins ÷ games`."""
    return str(_Worded(Evaluator()).pieces(node, {}).text)


def is_plain_arithmetic(node: Node) -> bool:
    """Whether a formula would make sense to a learner with its names left in."""
    match node:
        case Operation(operator, operands):
            return operator in (*_SIGNS, "^", "neg") and all(map(is_plain_arithmetic, operands))
        case Call(name, (argument,), ()):
            return name in (*_FUNCTIONS, "abs") and is_plain_arithmetic(argument)
    return not isinstance(node, Call | Items | ForEach)


def squeezed(text: str) -> str:
    """Printed mathematics without its spacing and brackets, to tell when two say the same."""
    return re.sub(r"[\s()·×]", "", typeset(text)).replace("÷", "/")
