"""On paper every part is seen at once, so none may state the answer to an earlier one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.bank.template import Template
from tutor.classroom.worksheets.booklets import part_markers
from tutor.classroom.worksheets.earlier_keys import RESTATING, EarlierKey, printed
from tutor.engine.content.blocks import Block
from tutor.engine.content.prose import Prose
from tutor.engine.formulas.display import listing
from tutor.engine.formulas.syntax import Call, Literal, Name, Node, Operation
from tutor.engine.questions.question import Part
from tutor.engine.templates.definitions import Formula, Text

_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷", "^": "^"}
_DEEPEST = 5  # Steps and operations, in a calculation that is written out in words.


class Wording(NamedTuple):
    text: Block
    options: tuple[str, ...]


def on_paper(template: Template, parts: Sequence[Part]) -> list[Wording]:
    """Each part, with a reference to an earlier answer for any value that depends on its key."""
    markers = part_markers(len(parts))[:-1]
    keys = [(marker, EarlierKey(template, parts, i)) for i, marker in enumerate(markers)]
    return [_Rewording(template, i, part, dict(keys[:i])).wording() for i, part in enumerate(parts)]


class _Rewording:
    def __init__(
        self, template: Template, index: int, part: Part, keys: dict[str, EarlierKey]
    ) -> None:
        self._ask = template.design.asks[index]
        self._steps = {step.id: step.value.node for step in template.design.recipe.steps}
        self._part = part
        self._keys = keys  # By their parts' markers.

    def wording(self) -> Wording:
        prompt = self._reworded(self._ask.prompt) if self._keys else self._part.ask
        text = replace(self._part, ask=prompt).prompt_after("")
        return Wording(text, self._options(is_reworded=prompt != self._part.ask))

    def _options(self, is_reworded: bool) -> tuple[str, ...]:
        """Its options; or none, so that a line takes their place, if they would show a key."""
        written, shown = self._ask.options, self._part.options
        if not self._keys:
            return shown
        if isinstance(written, Formula):
            follow_the_prompt = is_reworded and not written.reads.isdisjoint(self._steps)
            return () if follow_the_prompt or self._sources(written.node) else shown
        reworded = {self._part.fill(option): self._reworded(option) for option in written}
        lone_values = [x.prose.pieces[0] for x in written if len(x.prose.pieces) == 1]
        is_vague = any(self._in_words(value, _DEEPEST) is None for value in lone_values)
        if is_vague or len(set(reworded.values())) < len(shown):
            return ()
        return tuple(reworded[option] for option in shown)

    def _reworded(self, text: Text) -> str:
        pieces = tuple(map(self._reference, text.prose.pieces))
        return self._part.fill(replace(text, prose=Prose(pieces)))

    def _reference(self, field: Node) -> Node:
        if not (sources := self._sources(field)):
            return field
        answers = f"your answer{'s' if len(sources) > 1 else ''} to {listing(sources)}"
        return Literal(f"[{self._in_words(field, _DEEPEST) or f'what follows from {answers}'}]")

    def _sources(self, node: Node) -> list[str]:
        return [marker for marker, key in self._keys.items() if key.lies_behind(node)]

    def _in_words(self, node: Node, depth: int, is_operand: bool = False) -> str | None:
        """Plain arithmetic on earlier answers, as `1 − your answer to (a)`; None for any other."""
        if not self._sources(node):
            value = printed(node, self._part)
            is_compound = value and not value.replace(".", "").isalnum()  # As 1/3 and −2 are.
            return f"({value})" if is_operand and is_compound else value
        for marker, key in self._keys.items():
            if key.is_value_of(node):
                return f"your answer to {marker}"
        match node:
            case Name(name) if depth and name in self._steps:
                return self._in_words(self._steps[name], depth - 1, is_operand)
            case Call(name, (restated, *_)) if name in RESTATING and self._sources(restated):
                return self._in_words(restated, depth, is_operand)
            case Operation(operator, operands) if depth and operator in _SIGNS:
                sides = [self._in_words(x, depth - 1, is_operand=True) for x in operands]
                words = f" {_SIGNS[operator]} ".join(filter(None, sides))
                return None if None in sides else f"({words})" if is_operand else words
        return None
