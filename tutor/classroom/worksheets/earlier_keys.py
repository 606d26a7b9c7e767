"""Which of a template's formulas are an earlier part's key, or are worked out from one."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from tutor.bank.template import Template
from tutor.engine.content.prose import Prose
from tutor.engine.formulas.syntax import (
    Call,
    Items,
    Literal,
    Name,
    Node,
    Operation,
    children,
    names_in,
)
from tutor.engine.questions.question import Part
from tutor.engine.templates.definitions import Ask, Formula, Text
from tutor.engine.templates.faults import BankError, Place

RESTATING = ("percent", "decimal", "fraction", "both_ways", "text", "capital", "round")
_PRINTING = (*RESTATING, "table", "join", "plural")
_ONLY_THE_SHAPE = ("len", "labels")
_OTHER_DRAWS = 8


def printed(node: Node, part: Part) -> str | None:
    """A formula's value as a text prints it, or None if it has none by itself."""
    try:
        return part.fill(Text(Prose((node,)), Place()))
    except BankError:
        return None


def _fields_of(ask: Ask) -> list[Node]:
    """The pieces of a part's prompt and options."""
    if isinstance(ask.options, Formula):
        return [*ask.prompt.prose.pieces, ask.options.node]
    return [piece for text in (ask.prompt, *ask.options) for piece in text.prose.pieces]


class EarlierKey:
    """One part's key, as the parts after it may come to print it."""

    def __init__(self, template: Template, parts: Sequence[Part], index: int) -> None:
        design = template.design
        self._template, self._index, self._part = template, index, parts[index]
        self._key = Name(design.asks[index].key)
        self._steps = {step.id: step.value.node for step in design.recipe.steps}
        before = (node for ask in design.asks[: index + 1] for node in _fields_of(ask))
        self._given = set(_shown_by([*design.question.prose.pieces, *before]))
        self._spellings = list(self._as_defined())
        self._list = _list_of(self._spellings[-1])  # That the key is picked from, if any.
        self._following: set[str] = set()  # Steps that are worked out from the key.
        for name, formula in self._steps.items():
            if self.lies_behind(formula):
                self._following.add(name)

    def is_value_of(self, node: Node) -> bool:
        """Whether a formula is the key by any name, and not one that only happens to equal it."""
        if node == self._key and self._key.name in self._steps:
            return True
        if self._is_given(node):
            return False
        if node in self._spellings:
            return True
        if not names_in(node) or printed(node, self._part) != printed(self._key, self._part):
            return False
        return (self._list is not None and _list_of(node) == self._list) or self._always_agrees(
            node
        )

    def lies_behind(self, node: Node) -> bool:
        """Whether a formula's value depends on the key. A drawn value is data, and does not."""
        if self.is_value_of(node):
            return True
        match node:
            case _ if self._is_given(node):
                return False
            case Name(name):
                return name in self._following or (node == self._list and name in self._steps)
            case Operation("item", (row, index)) if row == self._list:
                return self.lies_behind(index)
            case Call(name, (row,)) if name in _ONLY_THE_SHAPE and row == self._list:
                return False
        return any(map(self.lies_behind, children(node)))

    def _as_defined(self) -> Iterator[Node]:
        """The key's name, and what it stands for, as far as that is no fixed value."""
        node: Node = self._key
        yield node
        for name, formula in reversed(self._steps.items()):
            if node == Name(name) and names_in(formula):
                yield (node := formula)

    def _is_given(self, node: Node) -> bool:
        """Whether the question shows this value before the key is asked for."""
        match node:
            case Operation("item", (row, Literal())) if self._is_given(row):
                return True
        return isinstance(node, Literal) or node in self._given

    def _always_agrees(self, node: Node) -> bool:
        """Whether a formula equals the key on other draws too, on which the key is another.

        A template that is drawn backwards has its key among the drawn values.
        """
        parts = [self._part, *(other[self._index] for other in _other_draws(self._template))]
        keys = [printed(self._key, part) for part in parts]
        return len(set(keys)) > 1 and keys == [printed(node, part) for part in parts]


@lru_cache(maxsize=128)
def _other_draws(template: Template) -> list[tuple[Part, ...]]:
    found = []
    for seed in range(_OTHER_DRAWS):
        with suppress(BankError):
            found.append(template.draw(seed).parts)
    return found


def _list_of(node: Node) -> Node | None:
    is_item = isinstance(node, Operation) and node.operator == "item"
    return children(node)[0] if is_item else None


def _shown_by(fields: Iterable[Node]) -> Iterator[Node]:
    """Fields of a text, and the values that they do no more than lay out."""
    for node in fields:
        yield node
        if isinstance(node, Items) or (isinstance(node, Call) and node.name in _PRINTING):
            yield from _shown_by(children(node))
