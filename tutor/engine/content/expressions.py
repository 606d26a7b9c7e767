"""Mathematics for a value, for a recorded calculation, or for a formula as it is written."""

from collections.abc import Callable
from functools import reduce
from typing import TypeAlias

import sympy
from sympy import Expr, Pow, Rational

from tutor.engine.content.maths import (
    Applied,
    Chain,
    Digits,
    Maths,
    Negative,
    Power,
    Product,
    Quotient,
    Sign,
    Sum,
    Word,
)
from tutor.engine.content.notation import maths_text
from tutor.engine.formulas.arithmetic import ZERO_LOG_ZERO
from tutor.engine.formulas.cells import FIXED, KEPT, STEP, Cell
from tutor.engine.formulas.display import exactly, show, typed
from tutor.engine.formulas.distributions import LOOK_UPS
from tutor.engine.formulas.evaluator import LOGS
from tutor.engine.formulas.functions import CONSTANTS
from tutor.engine.formulas.syntax import Call, Literal, Name, Node, Operation, children
from tutor.engine.formulas.values import Carried, HeldPower, Inequality, Value, is_number, same

Writer: TypeAlias = Callable[[Expr], Maths]  # Chooses how a number is written.

_SIGNS: dict[str, Sign] = {"<": "<", "<=": "≤", ">": ">", ">=": "≥"}
_ARITHMETIC = ("+", "-", "*", "/", "^", "neg", "sqrt", "exp", "abs", *LOGS)
_WITH_NOTATION = {*_ARITHMETIC, *_SIGNS, *LOOK_UPS, "sum", "product", "factorial", "sign"}


def applied(operator: str, *operands: Maths) -> Maths:
    """One operation of the formula language, on operands that are already written.

    >>> maths_text(applied("*", applied("sum", Word("a"), Word("b")), Digits("2")))
    '(a + b) × 2'
    """
    match operator, operands:
        case "+" | "sum", _:
            return reduce(lambda left, right: Sum((*_terms(left), *_terms(right))), operands)
        case "*" | "product", _:
            return reduce(lambda left, right: Product((*_factors(left), right)), operands)
        case "-", (left, right):
            return Sum((*_terms(left), Negative(right)))
        case "neg", (operand,):
            return Negative(operand)
        case "/", (top, bottom):
            is_one = isinstance(bottom, Digits) and bottom.digits == "1"
            return top if is_one else Quotient(top, bottom)
        case "^", (base, exponent):
            return Power(base, exponent)
        case "log", (number, base):
            return Quotient(Applied("ln", (number,)), Applied("ln", (base,)))
        case _, (left, right) if operator in _SIGNS:
            return Chain(left, ((_SIGNS[operator], right),))
    return Applied(operator, operands)


def _terms(maths: Maths) -> tuple[Maths, ...]:
    return maths.terms if isinstance(maths, Sum) else (maths,)


def _factors(maths: Maths) -> tuple[Maths, ...]:
    return maths.factors if isinstance(maths, Product) else (maths,)


def arithmetic_of(
    cell: Cell, write: Writer, is_opened: Callable[[Cell], bool] = lambda step: False
) -> Maths:
    """The arithmetic that made a cell, as far back as the results of steps that aren't opened.

    What has no usual notation, such as a count or a rounding, is just its value.
    """
    operator, inputs = cell.operator, cell.inputs
    if operator == KEPT or (operator == STEP and is_opened(cell)):
        return arithmetic_of(inputs[0], write, is_opened)
    if operator in ("max", "min") and is_number(cell.value):
        chosen = next(x for x in inputs if same(x.value, cell.value))
        if chosen.operator == FIXED and len(inputs) == 2:  # It was held at a limit, so show why.
            return Applied(operator, tuple(arithmetic_of(x, write, is_opened) for x in inputs))
        return arithmetic_of(chosen, write, is_opened)
    if operator == ZERO_LOG_ZERO:
        zero = write(sympy.S.Zero)
        return applied("*", zero, Applied(str(inputs[1].value), (zero,)))
    if operator in _WITH_NOTATION and all(isinstance(x.value, Expr) for x in inputs):
        return applied(operator, *(arithmetic_of(x, write, is_opened) for x in inputs))
    return maths_of(cell.value, write)


def unrounded(number: Expr) -> Maths:
    """A number with nothing rounded, or a formula in symbols."""
    return (
        Digits(exactly(number)) if isinstance(number, Rational) else _expression(number, unrounded)
    )


def maths_of(value: Value, write: Writer = unrounded) -> Maths:
    if is_number(value):
        return write(value)
    if isinstance(value, Expr):
        return _expression(value, write)
    if isinstance(value, Inequality):
        return applied(value.relation, maths_of(value.left, write), maths_of(value.right, write))
    return Word(show(value))


def _expression(formula: Expr, write: Writer) -> Maths:
    def parts(formulas: list[Expr] | tuple[Expr, ...]) -> tuple[Maths, ...]:
        return tuple(maths_of(part, write) for part in formulas)

    if not formula.args or isinstance(formula, Carried):
        return Word("π" if formula == sympy.pi else typed(formula))
    if formula.is_Add:
        return Sum(parts(formula.as_ordered_terms()))
    if formula.is_Mul and formula.could_extract_minus_sign():
        return Negative(maths_of(-formula, write))
    top, bottom = sympy.fraction(formula)
    if bottom != 1:
        return Quotient(*parts([top, bottom]))
    if formula.is_Mul:
        return Product(parts(formula.as_ordered_factors()))
    if isinstance(formula, Pow | HeldPower):
        return Power(*parts(formula.args))
    name = "ln" if isinstance(formula, sympy.log) else type(formula).__name__.lower()
    return Applied(name, parts(formula.args))


def formula_maths(node: Node, name_of: Callable[[str], Maths], write: Writer = unrounded) -> Maths:
    """A formula of operators and functions, as it is written. Nothing is worked out."""
    match node:
        case Name(name):
            return name_of(name)
        case Literal(value):
            return maths_of(value, write)
        case Operation(operator) | Call(operator):
            return applied(operator, *(formula_maths(x, name_of, write) for x in children(node)))
    raise ValueError("a list or a loop has no notation")


def is_plain_arithmetic(node: Node) -> bool:
    match node:
        case Operation(operator) | Call(operator):
            return operator in _ARITHMETIC and all(map(is_plain_arithmetic, children(node)))
    return isinstance(node, Name | Literal)


def written_maths(node: Node) -> Maths:
    """Typed arithmetic, as the tutor would set it out."""
    return formula_maths(node, lambda name: maths_of(CONSTANTS.get(name, name)))


def as_written(node: Node) -> str:
    """The same, on one line.

    >>> from tutor.engine.formulas.parser import parse
    >>> as_written(parse("2*p*(1-p)^2"))
    '2 × p × (1 − p)²'
    """
    return maths_text(written_maths(node))
