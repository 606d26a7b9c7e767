"""Reads a formula's text into a tree of nodes. Nothing here ever runs the text."""

import ast
import re
from functools import lru_cache
from itertools import pairwise

from tutor.engine.formulas.arithmetic import NUMERAL, numeral
from tutor.engine.formulas.errors import FormulaError, LimitError
from tutor.engine.formulas.misprints import SPELLINGS, check_commas, foreign_sign
from tutor.engine.formulas.syntax import (
    MAX_DEPTH,
    Call,
    ForEach,
    Items,
    Literal,
    Name,
    Node,
    Operation,
    check_depth,
)

MAX_FORMULA = 2000

_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^", ast.Mod: "%",
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
    ast.In: "in", ast.NotIn: "not in", ast.And: "and", ast.Or: "or",
    ast.USub: "neg", ast.Not: "not",
}  # fmt: skip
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
    (r"\w\[[^\[\]]*:[^\[\]]*:", "a slice has a start and an end, as in row[1:3], and no step"),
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
    """Read a formula. Python's parser finds the structure; only listed structures are kept.

    >>> parse("-p")
    Operation(operator='neg', operands=(Name(name='p'),))
    """
    if len(source) > MAX_FORMULA:
        raise LimitError(f"a formula may have {MAX_FORMULA} characters")
    check_commas(source)
    if percentage := _PERCENTAGE.search(_TEXT.sub("_", source)):
        raise FormulaError(
            f"`%` gives a remainder, so `{percentage[1]}` is no percentage; write 0.05 for 5%, "
            "or n % (-2) for a remainder"
        )
    stand_ins = _StandIns(source)
    try:
        python = stand_ins.python(" ".join(source.splitlines())).strip()
        node = _Converter(stand_ins.atoms).node(ast.parse(python, mode="eval").body)
    except (RecursionError, MemoryError):
        raise LimitError(f"a formula may nest {MAX_DEPTH} deep") from None
    except (SyntaxError, KeyError, UnicodeError):
        raise FormulaError(f"can't read `{source[:200]}`: {_likely_cause(source)}") from None
    check_depth(node)
    return node


class _StandIns:
    """Swaps each word, number and text for a plain name before Python's parser sees it.

    Python's keywords, floats and escapes then mean nothing here.
    """

    def __init__(self, source: str) -> None:
        self.atoms: dict[str, Node] = {}
        self._source = source
        self._is_index = [False]  # For each open bracket: in an index, 2:4 is no ratio.
        self._follows_a_value = False

    def python(self, text: str) -> str:
        return _PIECE.sub(self._stand_in, text)

    def _stand_in(self, piece: re.Match[str]) -> str:
        text = piece[0]
        if piece.lastgroup == "other" or text in KEYWORDS:
            return self._sign(text)
        if piece.lastgroup == "ratio" and self._is_index[-1]:
            return ":".join(map(self.python, text.split(":")))
        self.atoms[key := f"_{len(self.atoms)}"] = _atom(str(piece.lastgroup), text)
        self._follows_a_value = True
        return f" {key} "

    def _sign(self, text: str) -> str:
        if text in "#\\\0'\"":
            raise FormulaError(f"can't read `{self._source}`: it has a stray {text}")
        if text in "([":
            self._is_index.append(text == "[" and self._follows_a_value)
        elif text in ")]" and len(self._is_index) > 1:
            self._is_index.pop()
        self._follows_a_value = text in ")]"
        return SPELLINGS.get(text, text)


def _likely_cause(source: str) -> str:
    if sign := foreign_sign(_TEXT.sub("_", source)):
        return sign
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


class _Converter:
    """Turns Python's tree into ours. Anything not listed here is a SyntaxError or a KeyError."""

    def __init__(self, atoms: dict[str, Node]) -> None:
        self._atoms = atoms

    def node(self, tree: ast.expr) -> Node:
        match tree:
            case ast.Name(key):
                return self._atoms[key]
            case ast.List(items):
                return Items(self._nodes(*items))
            case ast.Call(ast.Name(key), arguments, keywords):
                return self._call(self._word(key), arguments, keywords)
            case ast.ListComp(item, loops):
                return self._for_each(item, loops)
            case ast.Subscript(row, ast.Slice(start, end, None)):
                first = self.node(start) if start else Literal(numeral("0")[0])
                return Operation(
                    "slice", (self.node(row), first, *([self.node(end)] if end else []))
                )
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.node(operand)
        return self._operation(tree)

    def _for_each(self, item: ast.expr, loops: list[ast.comprehension]) -> Node:
        loop, *inner = loops
        if not isinstance(loop.target, ast.Name):
            raise SyntaxError
        each = self._for_each(item, inner) if inner else self.node(item)
        keep = Operation("and", self._nodes(*loop.ifs))
        found = ForEach(each, self._word(loop.target.id), self.node(loop.iter), keep)
        return Operation("flat", (found,)) if inner else found

    def _operation(self, tree: ast.expr) -> Operation:
        match tree:
            case ast.UnaryOp(operator, operand):
                return Operation(_OPERATORS[type(operator)], self._nodes(operand))
            case ast.BinOp(left, binary, right):
                return Operation(_OPERATORS[type(binary)], self._nodes(left, right))
            case ast.BoolOp(connective, conditions):
                return Operation(_OPERATORS[type(connective)], self._nodes(*conditions))
            case ast.Compare(first, relations, rest):
                pairs = zip(relations, pairwise(self._nodes(first, *rest)), strict=True)
                links = tuple(Operation(_OPERATORS[type(sign)], sides) for sign, sides in pairs)
                return links[0] if len(links) == 1 else Operation("and", links)
            case ast.IfExp(condition, then, otherwise):
                return Operation("if", self._nodes(condition, then, otherwise))
            case ast.Subscript(row, index):
                return Operation("item", self._nodes(row, index))
            case ast.Attribute(row, key):
                return Operation("item", (self.node(row), Literal(self._word(key))))
        raise SyntaxError

    def _call(self, name: str, arguments: list[ast.expr], keywords: list[ast.keyword]) -> Call:
        named: dict[str, Node] = {}
        for keyword in keywords:
            if (parameter := self._word(keyword.arg)) in named:
                raise FormulaError(f"`{name}` got `{parameter}` twice; keep one")
            named[parameter] = self.node(keyword.value)
        if name == "len" and any(isinstance(argument, ast.Compare) for argument in arguments):
            raise FormulaError("`len` counts every item; to count where that holds, use `sum`")
        return Call(name, self._nodes(*arguments), tuple(named.items()))

    def _nodes(self, *trees: ast.expr) -> tuple[Node, ...]:
        return tuple(map(self.node, trees))

    def _word(self, key: str | None) -> str:
        if not isinstance(atom := self._atoms[key or ""], Name):
            raise SyntaxError
        return atom.name
