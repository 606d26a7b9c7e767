"""What a typed name means to a method: a parameter, one class's item of it, or a node."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tutor.engine.formulas.arithmetic import total
from tutor.engine.formulas.comparisons import compare
from tutor.engine.formulas.display import show
from tutor.engine.formulas.errors import FormulaError
from tutor.engine.formulas.values import (
    Integer,
    Rational,
    Row,
    Value,
    approximate,
    depth_of,
    same,
    truth,
)
from tutor.engine.marking.grammar.spelling import full_size, greek_spelt_out, keyboard_text
from tutor.engine.templates.schema import MethodKeys, Shape

ONE_LIST_BY_CLASS: tuple[Shape, ...] = ("counts", "shares", "weights")
BY_CLASS: tuple[Shape, ...] = (*ONE_LIST_BY_CLASS, "nodes", "children", "splits")
CLASS_0, CLASS_1 = "class 0", "class 1"

_GAP = re.compile(r"[\s_(){}\[\]$\\]+|(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=[0-9])")  # w_1, wA, w1
_NUMBERED_CLASS = re.compile(r"(?:class)?([0-9]{1,9})")
_MOST_WORDS = 6  # In a symbol, or in a class's name before one.
_ROUNDING = Rational(2, 100)  # How far from 1 rounded shares may add up to.

# Symbols that may also name nodes, and pairs of names that tell whether they do.
_LETTERS = {"n", "p", "q"}  # Not w: class weights look just like a node's counts.
_YES_AND_NO = {"y", "n"}
_NEIGHBOURS = ({"m", "n"}, {"p", "q"})
_POSITIVE_AND_NEGATIVE = {"p", "n"}


class CourseSymbol(NamedTuple):
    parameter: str
    of_class: str = ""  # Empty where it stands for the whole parameter.
    is_share: bool = False


def spelling_of(name: str) -> str:
    r"""One spelling for all the ways to type a name: `w_0` and `W₀`, or `α` and `\alpha`."""
    return greek_spelt_out(re.sub(r"[\s_()-]", "", full_size(keyboard_text(name))))


def class_number(label: str) -> int | None:
    """The number of a class called `0` or `class 0`."""
    found = _NUMBERED_CLASS.fullmatch(spelling_of(label))
    return int(found[1]) if found else None


def _stems_and_classes(name: str) -> Iterator[tuple[str, str]]:
    """Each way to read a name as a symbol and a class: `w1`, `w_fraud` or `fraud weight`."""
    words = list(filter(None, _GAP.split(full_size(name))))
    for cut in reversed(range(1, min(len(words), _MOST_WORDS))):
        start, end = " ".join(words[:cut]), " ".join(words[cut:])
        yield spelling_of(start), _as_class(end)
        if len(end) > 1:
            yield spelling_of(end), _as_class(start)


def _as_class(label: str) -> str:
    number = class_number(label)
    return label if number is None else f"class {number}"


def _might_be_either(name: str, cause: str) -> FormulaError:
    return FormulaError(f"{cause}. If `{name}` is a name of your own, use another")


class Symbols:
    """The names that a method's `takes` gives to its parameters, and those that it refuses."""

    def __init__(self, keys: MethodKeys) -> None:
        self._takes = keys.takes
        self._parameters = list(keys.parameters)
        self._refused = {
            spelling_of(name): cause
            for taken in keys.takes.values()
            for name, cause in taken.refuses.items()
        }
        self._names = {parameter: self._names_of(parameter) for parameter in self._parameters}

    def _names_of(self, parameter: str) -> dict[str, CourseSymbol]:
        taken = self._takes.get(parameter)
        also, share = (taken.also, taken.share) if taken else ([], [])
        is_share = self.shape_of(parameter) in BY_CLASS
        return {
            **{spelling_of(name): CourseSymbol(parameter, is_share=is_share) for name in share},
            **{spelling_of(name): CourseSymbol(parameter) for name in (parameter, *also)},
        }

    def shape_of(self, parameter: str) -> Shape | None:
        return self._takes[parameter].shape if parameter in self._takes else None

    @property
    def takes_weights(self) -> bool:
        return "weights" in map(self.shape_of, self._parameters)

    @property
    def spellings(self) -> dict[str, str]:
        """Every name for a whole parameter, with that parameter."""
        return {name: parameter for parameter, names in self._names.items() for name in names}

    def meaning(self, name: str, within: str = "") -> CourseSymbol | None:
        """What a name stands for. Of two parameters that share it, the one it is `within` wins."""
        if name in self._parameters:
            return CourseSymbol(name)
        parameters = sorted(self._parameters, key=lambda parameter: parameter != within)
        for parameter in parameters:
            if symbol := self._names[parameter].get(spelling_of(name)):
                return symbol
        by_class = [x for x in parameters if self.shape_of(x) in BY_CLASS]
        for stem, of_class in _stems_and_classes(name):
            for parameter in by_class:
                if symbol := self._names[parameter].get(stem):
                    return symbol._replace(of_class=of_class)
        return None

    def check_not_refused(self, name: str) -> None:
        """A refused letter is refused for any class too, and `n_total` is as `total` is."""
        symbol = self.meaning(name)
        if symbol:
            spellings = [spelling_of(symbol.of_class)] if len(symbol.of_class) > 1 else []
        else:
            readings = _stems_and_classes(name)
            stems = (x for x, of in readings if len(x) == 1 or class_number(of) is not None)
            spellings = [spelling_of(name), *stems]
        if cause := next(filter(None, map(self._refused.get, spellings)), ""):
            raise _might_be_either(name, f"there is no `{name}` to give: {cause}")

    def in_a_list(self, name: str, within: str = "") -> CourseSymbol | None:
        """What the name of an item stands for. A parameter's own word, such as `child`, is free."""
        symbol = self.meaning(name, within)
        is_letter = len(spelling_of(name)) == 1
        return symbol if symbol and (symbol.of_class or symbol.is_share or is_letter) else None

    def check_names(self, value: Value, parameter: str) -> None:
        """Raise if a symbol names a leaf or a child: `n1=[8, 2]` could be class 1 in each."""
        if not isinstance(value, Row):
            return
        items = dict(zip(value.labels, value, strict=False))
        nodes = letters_for_nodes(items, self.shape_of(parameter))
        for name, item in items.items():
            if depth_of(item) > 1 or name in nodes:
                continue
            self.check_not_refused(name)
            is_a_class = class_number(name) is not None and not name.isdigit()
            is_a_node = isinstance(item, Row) and self.shape_of(parameter) in BY_CLASS
            if is_a_node and (is_a_class or self.in_a_list(name, parameter)):
                raise self.not_a_node(name, parameter)
        for item in value:
            self.check_names(item, parameter)

    def not_a_node(self, name: str, parameter: str) -> FormulaError:
        cause = f"`{name}` is about classes, so it can't name a node or stand outside one"
        return _might_be_either(name, f"{cause}; write {self._example_of(parameter)}")

    def by_class(self, row: Row, parameter: str) -> Row | None:
        """One list with classes for its symbols: `n1` gives `class 1`. None if it has no symbol."""
        found = {name: x for name in row.labels if (x := self.in_a_list(name, parameter))}
        if not found:
            self._check_not_run_together(row.labels, parameter)
            return None
        for name, symbol in found.items():
            self._check_place(name, symbol, parameter)
        name, first = next(iter(found.items()))
        for other in row.labels:
            if other not in found or found[other].is_share != first.is_share:
                what = "a class's share" if first.is_share else f"one of the {parameter}"
                cause = f"`{name}` stands for {what}, so `{other}` can't go with it"
                example = self._example_of(parameter, first.is_share)
                raise _might_be_either(name, f"{cause}; write {example}")
        classes = Row(row, (found[name].of_class or CLASS_1 for name in row.labels))
        self._check_one_naming(row.labels, classes.labels, parameter)
        if first.is_share:
            check_shares(classes, name)
        elif len(row) == 1 and not (self.shape_of(parameter) == "weights" and _is_class_1(classes)):
            cause = f"`{name}` is for one class, and each needs its own"
            raise FormulaError(f"{cause}; write {self._example_of(parameter)}")
        return classes

    def _check_one_naming(
        self, names: tuple[str, ...], classes: tuple[str, ...], parameter: str
    ) -> None:
        """Classes are all numbered or all named: `wO` beside `w1` is likely a slip for `w0`."""
        numbered = [x for x, of in zip(names, classes, strict=True) if class_number(of) is not None]
        if numbered and (named := [name for name in names if name not in numbered]):
            raise FormulaError(
                f"`{numbered[0]}` gives its class a number, but `{named[0]}` uses letters; number "
                f"every class, as in {self._example_of(parameter)}, or name every class"
            )

    def _check_not_run_together(self, labels: tuple[str, ...], parameter: str) -> None:
        """`wyes` beside `yes` or `nyes` may be a class, and is more likely that class's weight."""
        own = {name for name in self._names[parameter] if len(name) == 1}
        others = {name for name in (*self.spellings, *self._refused) if len(name) == 1} - own
        names = dict(zip(map(spelling_of, labels), labels, strict=True))
        for name, label in names.items():
            letter, rest = name[:1], name[1:]
            if rest and letter in others and any(x + rest in names for x in ("", *own)):
                cause = f"`{label}` may be the {letter} of {rest}; if so, write {letter}_{rest}"
                raise _might_be_either(label, cause)

    def _check_place(self, name: str, symbol: CourseSymbol, parameter: str) -> None:
        if not (symbol.of_class or symbol.is_share) and symbol.parameter == parameter:
            cause = f"`{name}` alone doesn't say which class it is for"
            raise _might_be_either(name, f"{cause}; write {self._example_of(parameter)}")
        if symbol.parameter != parameter:
            cause = f"`{name}` belongs to the {symbol.parameter}, not the {parameter}"
            raise _might_be_either(name, f"{cause}; give it outside that list")

    def _example_of(self, parameter: str, is_share: bool = False) -> str:
        """How to give two classes by symbol: `w1=…, w0=…`."""
        taken = self._takes[parameter]
        letter = min(taken.share if is_share else taken.also or [parameter], key=len)
        pair = f"{letter}1=…, {letter}0=…"
        is_one_list = self.shape_of(parameter) in ONE_LIST_BY_CLASS
        return pair if is_one_list else f"({pair}) for each node"


def _is_class_1(row: Row) -> bool:
    return row.labels == (CLASS_1,)


def check_shares(shares: Row, name: str) -> None:
    """Each lies from 0 to 1 and, unless one stands alone, they add up to 1 but for rounding."""
    if stray := [x for x in shares if not 0 <= approximate(x) <= 1]:
        cause = f"`{name}` stands for a share, from 0 to 1, and {show(stray[0])} is not one"
        raise _might_be_either(name, f"{cause}; write a percentage as 30%")
    if len(shares) > 1 and abs(approximate(total(shares)) - 1) > _ROUNDING:
        cause = f"the shares add up to {show(total(shares))}, not 1"
        raise _might_be_either(name, f"{cause}; give one for every class")


def letters_for_nodes(items: Mapping[str, Value], shape: Shape | None) -> set[str]:
    """Which of some named items are nodes, though each name is also a symbol.

    `N` is one in `Y=(8, 12), N=(2, 78)`. It is not where its list may hold shares, a class's counts
    or the other nodes' sizes. Raises FormulaError where it may be their parent.
    """
    lists = {name: x for name, x in items.items() if isinstance(x, Row) and x.depth == 1}
    names = {name.casefold() for name in lists}
    if len(lists) < 2 or shape not in ("groups", "nodes", "children", "splits"):
        return set()
    if names == _YES_AND_NO:
        return set(lists)
    if shape == "groups" or names == _POSITIVE_AND_NEGATIVE or not _are_alike(lists):
        return set()
    letters = {name for name in lists if name.casefold() in _LETTERS}
    if names in _NEIGHBOURS:
        return letters
    for name in sorted(letters):
        others = [row for other, row in lists.items() if other != name]
        if same(lists[name], Row(map(total, others))):
            return set()
        if shape != "nodes" and all(truth(compare(">=", lists[name], x)) for x in others):
            raise FormulaError(
                f"`{name}` may be the parent or a child; write parent=[…] for the parent, or give "
                "the child another name"
            )
    return letters


def _are_alike(lists: Mapping[str, Row]) -> bool:
    """Whether all are whole counts of as many classes.

    Two lists must both be nodes. Among more, one may be an extra, unless all are capital letters.
    """
    is_whole = all(isinstance(x, Integer) for row in lists.values() for x in row)
    has_an_extra = len(lists) > 2 and not all(len(x) == 1 and x.isupper() for x in lists)
    return is_whole and len(set(map(len, lists.values()))) == 1 and not has_an_extra
