"""Typed arithmetic, read into the same nodes that a template's formulas use."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tutor.engine.formulas.arithmetic import numeral
from tutor.engine.formulas.distributions import LOOK_UPS, OTHER_NAMES, usage
from tutor.engine.formulas.functions import LOG_BASES
from tutor.engine.formulas.syntax import (
    MAX_DEPTH,
    Call,
    Literal,
    Name,
    Node,
    Operation,
    check_depth,
)
from tutor.engine.formulas.values import (
    PI,
    E,
    Integer,
    Number,
    approximate,
)
from tutor.engine.marking.grammar.cursor import Cursor, OtherReading
from tutor.engine.marking.grammar.numerals import (
    RAISED,
    STARTS_NUMERAL,
    Commas,
    Numeral,
    read_numeral,
)
from tutor.engine.marking.grammar.phrases import PLUS_OR_MINUS, TRAIL, WORD_ENDS, any_of
from tutor.engine.marking.grammar.spelling import full_size, name_pattern
from tutor.engine.marking.verdicts import Unclear, Unreadable

MAX_BRACKETS = 20

_PLAIN_FIGURE = re.compile(r"(?P<minus>[-−])?(?P<digits>[0-9]+(?:\.[0-9]+)?)")
_PLUS = rf"\+|plus{WORD_ENDS}"
_MINUS = rf"-|{any_of(('minus', 'negative'))}"
_TIMES = rf"\*(?!\*)|·|{any_of(('times', 'multiplied by'))}"
_OVER = rf"/|{any_of(('over', 'divided by', 'out of'))}|in(?= (?:{STARTS_NUMERAL}))"
_OUT_OF_TOTAL = r"(?:out of|in) [0-9]+(?![0-9]|[.,][0-9])"  # 21 out of 50
_OVER_TOTAL = r"/ ?[0-9]+$"  # 21/50, for a count
_LAST_BRACKET = r"\([^()]*\)[.?! ]*$"
_PERCENT = rf"%|{any_of(('percent', 'per cent', 'pct'))}"
_CONSTANT = rf"(?:e|pi|π){WORD_ENDS}"
_JOINING_WORD = any_of(("to", "or", "and", "is", "for", "plus", "minus"))
# log_2, log₂, log2(…), log base 2 of
_LOG_WITH_BASE = (
    r"log(?: ?base ?([0-9]+|e)(?: of)?|_ ?\(([0-9]+|e)\)|_ ?([0-9]+|e)|([₀-₉ₑ]+)"
    r"|(10|2|e)(?= ?\(| [0-9.a-z]))"
)
_LOOK_UPS = {name: name for name in LOOK_UPS} | OTHER_NAMES
_SHORT_LOOK_UPS = "|".join(name for name in _LOOK_UPS if len(name) == 2)
_LONG_LOOK_UPS = "|".join(re.escape(name) for name in _LOOK_UPS if len(name) > 2)
# With no comma to follow, pt(1 − p) is a product.
LOOK_UP = rf"(?:{_LONG_LOOK_UPS})(?= ?\()|(?:{_SHORT_LOOK_UPS})(?=\(.*[,;])"
FUNCTION = rf"ln|log|sqrt|√|exp|abs|(?:max|min)(?= ?\()|{LOOK_UP}"
_OTHER_LOGS = {
    OtherReading.NATURAL_LOG: LOG_BASES["ln"],
    OtherReading.BASE_TWO_LOG: LOG_BASES["log2"],
    OtherReading.BASE_TEN_LOG: LOG_BASES["log10"],
}
_BASE_AFTER_COMMA = r"[1-9][0-9]*,[1-9][0-9]*\)"  # The inside of log(8,2).


@dataclass(frozen=True)
class Term:
    """A piece of typed arithmetic."""

    node: Node
    places: int | None  # The most decimal places typed; None when there are no decimals at all.
    bare: bool  # One numeral, perhaps signed or a percentage, and no arithmetic.
    percent: bool
    unit: str = ""  # As typed.
    goes_on: bool = False  # It is bare, and dots follow its digits.


@dataclass(frozen=True)
class Notation:
    """What a question makes of letters, of a bare `log`, and of a comma between digits."""

    symbols: tuple[str, ...] = ()
    log_base: Number = E
    commas: Commas = Commas.DECIMAL
    in_percent: bool = False  # The answer is a number of percent, so 25% is 25.
    plus_or_minus: bool = False  # `+-` is one sign, and ends a term.


def plain_figure(line: str) -> Term | None:
    """Return the term for a line that is just digits, as most are. It needs no grammar."""
    if not (found := _PLAIN_FIGURE.fullmatch(line)):
        return None
    value, places = numeral(found["digits"])
    node = Operation("neg", (Literal(value),)) if found["minus"] else Literal(value)
    return Term(node, places or None, bare=True, percent=False)


def read_term(cursor: Cursor, notation: Notation) -> Term:
    """Read as much arithmetic as stands at the cursor."""
    return _Arithmetic(cursor, notation).term()


class _Arithmetic:
    """One method for each level of precedence, the loosest first."""

    def __init__(self, cursor: Cursor, notation: Notation) -> None:
        self._cursor = cursor
        self._notation = notation
        self._commas = notation.commas
        longest_first = sorted(notation.symbols, key=len, reverse=True)
        self._symbols = {name: name_pattern(name) for name in longest_first}
        self._letter = "|".join([*self._symbols.values(), _CONSTANT])
        self._numerals: list[Numeral] = []
        self._percent = False
        self._brackets = 0
        self._depth = 0

    def term(self) -> Term:
        node = self._sum()
        check_depth(node)
        places = max((number.places or 0 for number in self._numerals), default=0)
        one_decimal = len(self._numerals) == 1 and self._numerals[0].places is not None
        bare = one_decimal and self._is_figure(node)
        goes_on = bare and self._numerals[0].goes_on
        return Term(node, places or None, bare, self._percent, goes_on=goes_on)

    def _is_figure(self, node: Node) -> bool:
        match node:
            case Operation("neg", (operand,)):
                return self._is_figure(operand)
            case Operation("/", (operand, Literal(100))) if self._percent:
                return self._is_figure(operand)
        return isinstance(node, Literal)

    def _sum(self) -> Node:
        node = self._product()
        while not (self._cursor.peek(TRAIL) or self._is_next_item(r"-[0-9.]")):
            if self._notation.plus_or_minus and self._cursor.peek(PLUS_OR_MINUS):
                break
            if self._cursor.take(_PLUS):
                node = Operation("+", (node, self._product()))
            elif self._cursor.take(_MINUS):
                node = Operation("-", (node, self._product()))
            else:
                break
        return node

    def _product(self) -> Node:
        cursor, node = self._cursor, self._signed()
        while True:
            if self._take_total():
                return node
            if cursor.take(_OVER):
                node = Operation("/", (node, self._divisor()))
            elif cursor.take(_TIMES) or self._take_x_for_times() or self._multiplies():
                node = Operation("*", (node, self._signed()))
            else:
                return node

    def _take_total(self) -> bool:
        """The 50 in `21 out of 50`, where that is read as the count 21."""
        is_count = self._commas is Commas.THOUSANDS
        total = f"{_OUT_OF_TOTAL}|{_OVER_TOTAL}" if is_count else _OUT_OF_TOTAL
        if self._brackets or not self._cursor.peek(total):
            return False
        return self._cursor.prefers(OtherReading.OUT_OF_TOTAL) and bool(self._cursor.take(total))

    def _divisor(self) -> Node:
        node = self._signed(attached=True)
        while self._multiplies() and self._cursor.prefers(OtherReading.LONG_DIVISOR):
            node = Operation("*", (node, self._signed()))
        return node

    def _take_x_for_times(self) -> bool:
        if not self._cursor.peek("x") or self._cursor.peek(self._letter):
            return False
        return bool(self._cursor.take(rf"x(?= ?-?(?:{self._operand}|{STARTS_NUMERAL}))"))

    @property
    def _operand(self) -> str:
        """A pattern for how any operand but a numeral starts. The `min` in `minutes` is none."""
        inside = rf"{STARTS_NUMERAL}|\\frac|{self._letter}"
        call = rf"(?:{_LOG_WITH_BASE}|{FUNCTION}) ?(?:\(|{inside}|{FUNCTION})"
        return rf"\([-+( ]*(?:{inside}|{FUNCTION})|\\frac|{call}|{self._letter}"

    def _multiplies(self) -> bool:
        """Whether an operand follows with no sign between, as in `2p(1 − p)`."""
        cursor = self._cursor
        if cursor.peek(TRAIL) or cursor.peek(_JOINING_WORD):
            return False
        if cursor.peek(STARTS_NUMERAL):  # Two numerals side by side are two guesses, or two items.
            follows = cursor.text[cursor.at - 1] == ")" or bool(cursor.peek("[¼-¾⅐-⅞]"))
        else:
            follows = bool(cursor.peek(self._operand))
        if not follows or self._is_next_item(""):
            return False
        stands_apart = cursor.after_space or not self._symbols
        restates = stands_apart and not self._brackets and cursor.peek(_LAST_BRACKET)
        return not (restates and cursor.prefers(OtherReading.RESTATED))

    def _is_next_item(self, opening: str) -> bool:
        """Whether, in a list with no commas, the space here ends an item."""
        cursor = self._cursor
        between_items = self._commas is Commas.SEPARATE and not self._brackets
        if not (between_items and cursor.after_space and cursor.peek(opening)):
            return False
        return cursor.prefers(OtherReading.SPACED_ITEMS)

    def _signed(self, attached: bool = False) -> Node:
        with self._deeper():
            if self._cursor.take(_MINUS):
                return Operation("neg", (self._signed(attached),))
            if self._cursor.take(_PLUS):
                return self._signed(attached)
            return self._power(attached)

    def _power(self, attached: bool) -> Node:
        cursor, node = self._cursor, self._atom(attached)
        if cursor.take(_PERCENT) and not self._is_percent_a_unit(node):
            if attached and cursor.prefers(OtherReading.PERCENT_OF_ALL):
                return Operation("*", (node, Literal(Integer(100))))  # a/b% as a/(100b)
            node = self._hundredths(node)
        if cursor.take(r"\^|\*\*"):
            return Operation("^", (node, self._exponent()))
        if raised := cursor.take(RAISED):
            return Operation("^", (node, Literal(Integer(int(full_size(raised[0]))))))
        if cursor.take(f"squared{WORD_ENDS}"):
            return Operation("^", (node, Literal(Integer(2))))
        return node

    def _exponent(self) -> Node:
        cursor, node = self._cursor, self._signed(attached=True)
        runs_on = not cursor.after_space and (cursor.peek("/[0-9]") or self._multiplies())
        if runs_on and cursor.prefers(OtherReading.LONG_POWER):
            operator = "/" if cursor.take("/") else "*"
            return Operation(operator, (node, self._signed(attached=True)))
        return node

    def _is_percent_a_unit(self, node: Node) -> bool:
        if self._notation.in_percent:
            return True
        at_least_one = isinstance(node, Literal) and approximate(node.value) >= 1
        return at_least_one and self._cursor.prefers(OtherReading.PERCENT_AS_UNIT)

    def _hundredths(self, node: Node) -> Node:
        self._percent = True
        if self._numerals and isinstance(node, Literal):
            last = self._numerals.pop()
            self._numerals.append(last._replace(places=(last.places or 0) + 2))
        return Operation("/", (node, Literal(Integer(100))))

    def _atom(self, attached: bool) -> Node:
        cursor = self._cursor
        if number := read_numeral(cursor, self._commas, attached):
            self._numerals.append(number)
            return Literal(number.value)
        if cursor.peek(r"\("):
            plain = Commas.DECIMAL if self._commas is Commas.SEPARATE else self._commas
            return self._bracketed(plain, several=False)[0]
        if cursor.take(r"\|"):
            inside = self._sum()
            if not cursor.take(r"\|"):
                raise cursor.stuck()
            return Call("abs", (inside,))
        if cursor.take(r"\\frac"):
            return Operation("/", (self._atom(attached=True), self._atom(attached=True)))
        function, letter = cursor.peek(FUNCTION), cursor.peek(self._letter)
        if function and not (letter and letter.end() >= function.end()):
            return self._call()
        for name, pattern in self._symbols.items():
            if cursor.take(pattern):
                return Name(name)
        if constant := cursor.take(_CONSTANT):
            return Literal(E if constant[0] == "e" else PI)
        raise cursor.stuck()

    def _bracketed(self, commas: Commas, several: bool) -> tuple[Node, ...]:
        cursor, outer = self._cursor, self._commas
        cursor.take(r"\(")
        self._brackets, self._commas = self._brackets + 1, commas
        if self._brackets > MAX_BRACKETS:
            raise Unclear(f"That has too many brackets: they may nest {MAX_BRACKETS} deep.")
        nodes = [self._sum()]
        while several and cursor.take("[,;](?: ?df[12]? ?=)?"):
            nodes.append(self._sum())
        if not cursor.take(r"\)"):
            raise cursor.stuck()
        self._brackets, self._commas = self._brackets - 1, outer
        return tuple(nodes)

    def _call(self) -> Node:
        cursor = self._cursor
        if found := cursor.take(_LOG_WITH_BASE):
            base = full_size(next(filter(None, found.groups())))
            return _logarithm(self._argument(), E if base == "e" else numeral(base)[0])
        found = cursor.take(FUNCTION)
        assert found
        if found[0] in ("max", "min"):
            return self._extreme(found[0])
        if found[0] in _LOOK_UPS:
            return self._look_up(_LOOK_UPS[found[0]])
        if found[0] == "log":
            return self._plain_log()
        return Call("sqrt" if found[0] == "√" else found[0], (self._argument(),))

    def _extreme(self, name: str) -> Node:
        values = self._bracketed(Commas.SEPARATE, several=True)
        if len(values) < 2:
            raise Unreadable(f"I can't read that: {name} needs two or more values, in brackets.")
        return Call(name, values)

    def _look_up(self, name: str) -> Node:
        """Commas part its numbers, unless semicolons do, or it has only one."""
        wanted = 1 + len(LOOK_UPS[name].family.freedoms)
        has_decimal_commas = wanted == 1 or self._cursor.peek(r"\([^)]*;")
        values = self._bracketed(
            Commas.DECIMAL if has_decimal_commas else Commas.SEPARATE, several=True
        )
        if len(values) != wanted:
            raise Unclear(f"I can't work that out: write {usage(name)}.")
        return Call(name, values)

    def _plain_log(self) -> Node:
        cursor = self._cursor
        if not cursor.peek(r"\("):
            return _logarithm(self._argument(), self._log_base())
        has_base = cursor.peek(rf"\({_BASE_AFTER_COMMA}") and (
            cursor.prefers(OtherReading.TWO_ARGUMENTS) or cursor.prefers(OtherReading.BASE_FIRST)
        )
        values = self._bracketed(Commas.SEPARATE if has_base else Commas.DECIMAL, several=True)
        if len(values) > 2:
            raise Unclear("A log takes one number, and perhaps a base.")
        if len(values) == 1:
            return _logarithm(values[0], self._log_base())
        return Call("log", values[::-1] if cursor.prefers(OtherReading.BASE_FIRST) else values)

    def _log_base(self) -> Number:
        chosen = [base for other, base in _OTHER_LOGS.items() if self._cursor.prefers(other)]
        return chosen[0] if chosen else self._notation.log_base

    def _argument(self) -> Node:
        """What a function of one number applies to, in brackets or not."""
        with self._deeper():
            bracketed = self._cursor.peek(r"\(")
            node = self._atom(attached=True)
        if not bracketed and self._cursor.peek(rf"/ ?(?:{STARTS_NUMERAL}|{self._letter})"):
            raise Unclear("Put brackets round what the function applies to: ln(1/2) or ln(1)/2.")
        return node

    @contextmanager
    def _deeper(self) -> Iterator[None]:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise Unclear(f"That is too involved: operations may nest {MAX_DEPTH} deep.")
        yield
        self._depth -= 1


def _logarithm(argument: Node, base: Number) -> Node:
    for name, own_base in LOG_BASES.items():
        if base == own_base:
            return Call(name, (argument,))
    return Call("log", (argument, Literal(base)))
