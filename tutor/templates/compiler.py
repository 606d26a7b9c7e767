"""Reads the formulas and texts of one file, and checks every name that they use."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any

from tutor.content.prose import parse_prose
from tutor.formulas.arithmetic import written_number
from tutor.formulas.display import harmless
from tutor.formulas.errors import FormulaError, unknown
from tutor.formulas.syntax import KEYWORDS, Items, Node, names_in, parse
from tutor.formulas.values import Row, Value
from tutor.templates.definitions import Formula, Method, Mistake, Range, Recipe, Step, Text
from tutor.templates.documents import Document, Trail
from tutor.templates.schema import MethodKeys, MistakeKeys, RangeKeys, StepKeys


def literal(written: Any) -> Value:
    """Data as it stands: numbers are exact, mappings are labelled lists, the rest is text."""
    if isinstance(written, dict):
        return Row(map(literal, written.values()), written)
    if isinstance(written, list):
        return Row(map(literal, written))
    number = written_number(written)
    return written if number is None else number


class Compiler:
    def __init__(
        self, document: Document, everywhere: Collection[str] = (), chances: Collection[str] = ()
    ) -> None:
        self.document = document
        self._everywhere = everywhere
        self._chances = chances

    def data(self, written: Mapping[str, Any], trail: Trail) -> dict[str, Value]:
        values = {}
        for name, item in written.items():
            try:
                values[self.new_name(name, (*trail, name), ())] = literal(item)
            except FormulaError as error:
                raise self.document.fault((*trail, name), str(error)) from None
        return values

    def new_name(self, name: str, trail: Trail, taken: Collection[str]) -> str:
        if not re.fullmatch(r"[^\W\d]\w*", name) or name in KEYWORDS:
            cause = f"`{name}` can't be a name; use letters, digits and _, starting with a letter"
            raise self.document.fault(trail, cause)
        if name in taken:
            raise self.document.fault(trail, f"the name `{name}` is already used; choose another")
        return name

    def formula(self, written: Any, trail: Trail, known: Collection[str]) -> Formula:
        node = self._node(written, trail, known)
        source = " ".join(written.split()) if isinstance(written, str) else ""
        return Formula(node, self.document.place(trail), names_in(node), source)

    def _node(self, written: Any, trail: Trail, known: Collection[str]) -> Node:
        if isinstance(written, dict):
            if "" in written.values():
                raise self.document.fault(trail, "a formula needs no {braces}; take them away")
            items = (self._node(item, (*trail, label), known) for label, item in written.items())
            return Items(tuple(items), tuple(written))
        if isinstance(written, list):
            if len(written) != 1 or not re.search(r"^[^\[]* for \w+ in ", str(written[0])):
                return Items(
                    tuple(self._node(x, (*trail, i), known) for i, x in enumerate(written))
                )
            written = f"[{written[0]}]"  # YAML took the brackets of `[x for x in row]` as its own.
        try:
            node = parse(written)
        except FormulaError as error:
            raise self.document.fault(trail, str(error)) from None
        self._check_names(names_in(node), trail, known)
        return node

    def _check_names(self, names: frozenset[str], trail: Trail, known: Collection[str]) -> None:
        for name in sorted(names):
            if name in known or name in self._everywhere:
                continue
            if name in self._chances:
                cause = f"`{name}` is chance, which belongs under `draw`; draw the value there"
            elif ("draw", name) in self.document.lines or ("steps", name) in self.document.lines:
                cause = (
                    f"`{name}` is used before it has a value; a line may use only those above it"
                )
            else:
                cause = unknown(
                    "name", name, [*known, *get_close_matches(name, self._everywhere, 1, 0.75)]
                )
                if "did you mean" not in cause:
                    cause = (
                        f"unknown name `{name}`; define it under `draw` or `steps`, list a letter "
                        f'for algebra under `symbols`, or write a word in quotes: "{name}"'
                    )
            raise self.document.fault(trail, cause, near=name)

    def text(self, written: str, trail: Trail, known: Collection[str], reflow: bool = True) -> Text:
        try:
            prose = parse_prose(written, reflow)
        except FormulaError as error:
            quoted = re.search("`(.+?)`", str(error))
            raise self.document.fault(trail, str(error), quoted[1] if quoted else "") from None
        reads = frozenset[str]().union(*map(names_in, prose.pieces))
        self._check_names(reads, trail, known)
        return Text(prose, self.document.place(trail), reads)

    def texts(
        self, written: str | list[str], trail: Trail, known: Collection[str]
    ) -> tuple[Text, ...]:
        """One text or a list of them."""
        if isinstance(written, str):
            return (self.text(written, trail, known),) if written else ()
        return tuple(self.text(text, (*trail, i), known) for i, text in enumerate(written))

    def recipe(
        self,
        steps: Mapping[str, StepKeys],
        mistakes: Mapping[str, MistakeKeys],
        takeaway: str,
        trail: Trail,
        given: list[str],
    ) -> Recipe:
        names = [*given]
        for name in steps:
            names.append(self.new_name(name, (*trail, "steps", name), names))
        return Recipe(
            tuple(
                self._step(name, keys, (*trail, "steps", name), names)
                for name, keys in steps.items()
            ),
            {
                name: self._mistake(name, keys, (*trail, "mistakes", name), names, len(given))
                for name, keys in mistakes.items()
            },
            self.text(takeaway, (*trail, "takeaway"), names),
        )

    def _step(self, name: str, keys: StepKeys, trail: Trail, names: list[str]) -> Step:
        per_item = [*names, "label", "item"]
        return Step(
            name,
            self.formula(keys.is_, (*trail, "is"), names[: names.index(name)]),
            self.formula(keys.hide, (*trail, "hide"), names),
            self.text(keys.say, (*trail, "say"), per_item),
            self.text(keys.name, (*trail, "name"), names),
            self.text(keys.formula, (*trail, "formula"), names, reflow=False),
            self.text(keys.show, (*trail, "show"), per_item, reflow=False),
            self.text(keys.called, (*trail, "called"), per_item),
            self._range(keys.range, (*trail, "range"), names) if keys.range else None,
        )

    def _range(self, keys: RangeKeys, trail: Trail, names: list[str]) -> Range:
        if not (keys.least or keys.most):
            raise self.document.fault(trail, "a `range` needs `least`, `most` or both")
        return Range(
            self.formula(keys.least, (*trail, "least"), names) if keys.least else None,
            self.formula(keys.most, (*trail, "most"), names) if keys.most else None,
            self.text(keys.because, (*trail, "because"), names),
        )

    def _mistake(
        self, name: str, keys: MistakeKeys, trail: Trail, names: list[str], given: int
    ) -> Mistake:
        def seen_from(step: str) -> list[str]:
            return names[: max(names.index(step) + 1, given)]

        for step in keys.instead:
            if step not in names:
                raise self.document.fault((*trail, "instead", step), unknown("step", step, names))
        instead = {
            step: self.formula(written, (*trail, "instead", step), seen_from(step))
            for step, written in keys.instead.items()
        }
        return Mistake(
            harmless(name),
            harmless(keys.name or name.replace("-", " ")),
            instead,
            self.formula(keys.when, (*trail, "when"), seen_from(min(instead, key=names.index))),
            self.text(keys.say, (*trail, "say"), names),
            self.document.place(trail),
            self.text(keys.offer, (*trail, "offer"), names),
        )

    def method(self, name: str, keys: MethodKeys) -> Method:
        given: dict[str, Formula | None] = {}
        for index, written in enumerate(keys.given):
            trail = (name, "given", index)
            parameter, _, default = (piece.strip() for piece in written.partition("="))
            value = self.formula(default, trail, given) if default else None
            given[self.new_name(parameter, trail, given)] = value
        checks = tuple(
            (
                self.formula(check.that, (name, "checks", index, "that"), given),
                self.text(check.else_, (name, "checks", index, "else"), given),
            )
            for index, check in enumerate(keys.checks)
        )
        names = [*given, *keys.steps]
        return Method(
            given,
            checks,
            self.recipe(keys.steps, keys.mistakes, keys.takeaway, (name,), list(given)),
            self.text(keys.question, (name, "question"), names),
            self.text(keys.prompt, (name, "prompt"), names),
            keys.kind,
            keys.bound,
        )
