"""The formula language: text to a tree of nodes. Nothing here ever runs the text."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from tutor.formulas.arithmetic import NUMERAL, numeral
from tutor.formulas.commas import check_commas
from tutor.formulas.errors import FormulaError, LimitError
from tutor.formulas.values import Value

MAX_FORMULA = 2000
MAX_DEPTH = 100


@dataclass(frozen=True)
class Literal:
    value: Value


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Items:
    items: tuple["Node", ...]
    labels: tuple[str, ...] = ()


@dataclass(frozen=True)
class Operation:
    """An operator and its operands: arithmetic, a comparison, `neg`, `not`, `if` or `item`."""

    operator: str
    operands: tuple["Node", ...]


@dataclass(frozen=True)
class Call:
    name: str
    arguments: tuple["Node", ...]
    named: tuple[tuple[str, "Node"], ...] = ()


@dataclass(frozen=True)
class ForEach:
    item: "Node"
    name: str
    source: "Node"
    condition: "Node"


Node: TypeAlias = Literal | Name | Items | Operation | Call | ForEach

_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^", ast.Mod: "%",
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
    ast.In: "in", ast.NotIn: "not in", ast.And: "and", ast.Or: "or",
    ast.USub: "neg", ast.Not: "not",
}  # fmt: skip
_SIGNS = {"^": "**", "−": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">="}
_PIECE = re.compile(
    rf"""(?P<text>"[^"]*"|'[^']*')|(?P<ratio>[\w.]+(?:\s*:\s*[\w.]+)+)|(?P<word>[^\W\d]\w*)"""
    rf"|(?P<number>{NUMERAL})|(?P<other>\S)"
)
_TEXT = re.compile(r"\"[^\"]*\"|'[^']*'")
_PERCENTAGE = re.compile(
    r"([\w.]*\s*%(?=\s*[-+−])|(?<![\w.])[0-9.]+%(?=[\s(]))"
)  # 5% + 8, 5% (a + b)
_CAUSES = (
    (r"^\s*$", "it is empty"),
    (r"[“”‘’]", 'use straight quotes, "like these"'),
    (r"=[<>]", "write <= or >="),
    (r"^\s*\w*\s*=(?!=)", "drop the = and any name before it or, to compare, write =="),
    (r"^[^(]*[^=<>!]=[^=]", "write == to compare"),
    (r"[0-9]\s*%\s*($|[-+*/),])", "write a percentage as a decimal, 0.5 for 50%"),
    (r"^[^(\[]*[0-9],[0-9]", "write a number with a point and no comma, as in 1500.5"),
    (r"\w x \w|(?<![\w.])[0-9.]+[(a-df-z]|\)\s*\(", "write * to multiply, as in 2 * p"),
    (r"[\w)] +\w", "write * to multiply, leave out units, and put words in quotes"),
)
KEYWORDS = {"if", "else", "for", "in", "and", "or", "not"}


@lru_cache(maxsize=4096)
def parse(source: str) -> Node:
    """Read a formula. Python's parser finds the structure; only listed structures are kept."""
    if len(source) > MAX_FORMULA:
        raise LimitError(f"a formula may have {MAX_FORMULA} characters")
    check_commas(source)
    if percentage := _PERCENTAGE.search(_TEXT.sub("_", source)):
        raise FormulaError(
            f"`%` gives a remainder, so `{percentage[1]}` is no percentage; write 0.05 for 5%, "
            "or n % (-2) for a remainder"
        )
    atoms: dict[str, Node] = {}

    def stand_in(piece: re.Match[str]) -> str:
        # Words, numbers and texts go round Python's parser, so that its keywords, floats and
        # escapes mean nothing here.
        text = piece[0]
        if piece.lastgroup == "other" and text in "#\\\0'\"":
            raise FormulaError(f"can't read `{source}`: it has a stray {text}")
        if piece.lastgroup == "other" or text in KEYWORDS:
            return _SIGNS.get(text, text)
        atoms[key := f"_{len(atoms)}"] = _atom(str(piece.lastgroup), text)
        return f" {key} "

    try:
        python = _PIECE.sub(stand_in, " ".join(source.splitlines())).strip()
        node = _convert(ast.parse(python, mode="eval").body, atoms)
    except (RecursionError, MemoryError):
        raise LimitError(f"a formula may nest {MAX_DEPTH} deep") from None
    except (SyntaxError, KeyError, UnicodeError):
        raise FormulaError(f"can't read `{source[:200]}`: {_likely_cause(source)}") from None
    check_depth(node)
    return node


def _likely_cause(source: str) -> str:
    if any(source.count(a) != source.count(b) for a, b in ("()", "[]")):
        return "its brackets don't pair up"
    bare = re.sub(r" (if|else|and|or|for|in|not) ", ",", re.sub(r'"[^"]*"', "x", source))
    fallback = "a formula holds numbers, names, + - * / ^, [lists] and calls; put words in quotes"
    return next((cause for pattern, cause in _CAUSES if re.search(pattern, bare)), fallback)


def _atom(kind: str, text: str) -> Node:
    if kind == "text":
        return Literal(text[1:-1])
    if kind == "ratio":
        return Call("ratio", tuple(parse(term) for term in text.split(":")))
    return Name(text) if kind == "word" else Literal(numeral(text)[0])


def _convert(tree: ast.expr, atoms: dict[str, Node]) -> Node:
    def nodes(*trees: ast.expr) -> tuple[Node, ...]:
        return tuple(_convert(inner, atoms) for inner in trees)

    def word(key: str | None) -> str:
        if not isinstance(atom := atoms[key or ""], Name):
            raise SyntaxError
        return atom.name

    match tree:
        case ast.Name(key):
            return atoms[key]
        case ast.List(items):
            return Items(nodes(*items))
        case ast.UnaryOp(ast.UAdd(), operand):
            return _convert(operand, atoms)
        case ast.UnaryOp(operator, operand):
            return Operation(_OPERATORS[type(operator)], nodes(operand))
        case ast.BinOp(left, binary, right):
            return Operation(_OPERATORS[type(binary)], nodes(left, right))
        case ast.BoolOp(connective, conditions):
            return Operation(_OPERATORS[type(connective)], nodes(*conditions))
        case ast.Compare(first, relations, rest):
            sides = nodes(first, *rest)
            links = [
                Operation(_OPERATORS[type(r)], sides[i : i + 2]) for i, r in enumerate(relations)
            ]
            return links[0] if len(links) == 1 else Operation("and", tuple(links))
        case ast.IfExp(condition, then, otherwise):
            return Operation("if", nodes(condition, then, otherwise))
        case ast.Subscript(row, index):
            return Operation("item", nodes(row, index))
        case ast.Attribute(row, key):
            return Operation("item", (*nodes(row), Literal(word(key))))
        case ast.Call(ast.Name(key), arguments, keywords):
            named = tuple((word(k.arg), _convert(k.value, atoms)) for k in keywords)
            if twice := [name for name, times in Counter(n for n, _ in named).items() if times > 1]:
                raise FormulaError(f"`{word(key)}` got `{twice[0]}` twice; keep one")
            if word(key) == "len" and any(isinstance(a, ast.Compare) for a in arguments):
                raise FormulaError("`len` counts every item; to count where that holds, use `sum`")
            return Call(word(key), nodes(*arguments), named)
        case ast.ListComp(item, [ast.comprehension(ast.Name(key), source, conditions)]):
            keep = Operation("and", nodes(*conditions))
            return ForEach(_convert(item, atoms), word(key), _convert(source, atoms), keep)
    raise SyntaxError


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Items(inner) | Operation(_, inner):
            return inner
        case Call(_, arguments, named):
            return (*arguments, *(value for _, value in named))
        case ForEach(item, _, source, condition):
            return item, source, condition
    return ()


def walk(node: Node) -> Iterator[Node]:
    yield node
    for child in children(node):
        yield from walk(child)


def outcomes(node: Node) -> Iterator[Node]:
    """The formula itself or, where it chooses with `if`, each formula that it may choose."""
    if isinstance(node, Operation) and node.operator == "if":
        for branch in node.operands[1:]:
            yield from outcomes(branch)
    else:
        yield node


def check_depth(node: Node) -> None:
    level = [node]
    for _ in range(MAX_DEPTH):
        if not (level := [child for parent in level for child in children(parent)]):
            return
    raise LimitError(f"a formula may nest {MAX_DEPTH} deep")


def names_in(node: Node) -> frozenset[str]:
    """The names that a formula reads or calls, other than its own `for` names."""
    if isinstance(node, ForEach):
        inner = names_in(node.item) | names_in(node.condition)
        return names_in(node.source) | (inner - {node.name})
    own = [node.name] if isinstance(node, Name | Call) else []
    return frozenset(own).union(*map(names_in, children(node)))
