"""A template file to its blueprint."""

import re
from dataclasses import replace

import sympy

from tutor.content.prose import Prose
from tutor.formulas.display import harmless
from tutor.formulas.errors import unknown
from tutor.formulas.syntax import Call, Items, Literal, Name, Node, Operation, walk
from tutor.marking.verdicts import Kind
from tutor.templates.compiler import Compiler
from tutor.templates.definitions import (
    Ask,
    Blueprint,
    Example,
    Formula,
    Pool,
    Statement,
    Step,
    Text,
)
from tutor.templates.documents import Document, Trail
from tutor.templates.library import Library
from tutor.templates.misfits import shaped
from tutor.templates.schema import ExampleKeys, PartKeys, StatementKeys, TemplateKeys

POOL_NEEDS = {"the-true-one": (1, 4), "the-false-one": (4, 1), "all-true-ones": (3, 3)}


def read_blueprint(document: Document, library: Library) -> Blueprint:
    keys = shaped(document, TemplateKeys)
    compiler = Compiler(document, library.names, library.chances)
    constants = compiler.data(keys.data, ("data",))
    for index, name in enumerate(keys.symbols):
        compiler.new_name(name.lower(), ("symbols", index), [taken.lower() for taken in constants])
        constants[name] = sympy.Symbol(name)
    draw: dict[str, Formula] = {}
    for name, written in keys.draw.items():
        formula = compiler.formula(written, ("draw", name), [*constants, *draw, *library.chances])
        draw[compiler.new_name(name, ("draw", name), constants)] = formula
    given = [*constants, *draw]
    names = [*given, *keys.steps]
    recipe = compiler.recipe(keys.steps, keys.mistakes, keys.takeaway, (), given)
    parts = [_part(compiler, part, index, names) for index, part in enumerate(keys.ask)]
    blueprint = Blueprint(
        question=compiler.text(keys.question, ("question",), names),
        recipe=replace(recipe, steps=(*recipe.steps, *(step for _, step in parts if step))),
        asks=tuple(ask for ask, _ in parts),
        constants=constants,
        symbols=tuple(keys.symbols),
        draw=draw,
        require=tuple(
            compiler.formula(x, ("require", i), names) for i, x in enumerate(keys.require)
        ),
        traps={
            **{name: m.place for name, m in recipe.mistakes.items() if not m.offer},
            **{name: document.place(("traps", i)) for i, name in enumerate(keys.traps)},
        },
        pool=_pool(document, keys),
        examples=tuple(_example(compiler, x, i, keys) for i, x in enumerate(keys.examples)),
    )
    reads = frozenset[str]().union(*(step.value.reads for step in blueprint.recipe.steps))
    passed = frozenset[str]().union(*(formula.reads for formula in draw.values()))
    known = {*recipe.mistakes, *library.mistakes_within(reads | passed)}
    for index, trap in enumerate(keys.traps):
        if trap not in known:
            raise document.fault(("traps", index), unknown("mistake", trap, known))
    return blueprint


def _part(
    compiler: Compiler, keys: PartKeys, index: int, names: list[str]
) -> tuple[Ask, Step | None]:
    """A part and, where its key is not simply a name, the step that works the key out."""
    trail: Trail = ("ask", index)
    prompt = compiler.text(keys.prompt, (*trail, "prompt"), names)
    place = compiler.document.place((*trail, "key"))
    if keys.choose:
        return Ask(prompt, "", "choice", place, exam=keys.exam), None
    ask = Ask(
        prompt,
        key=f"answer {index + 1}",
        kind=_kind(compiler.document, keys, trail),
        place=place,
        options=_options(compiler, keys, (*trail, "options"), names),
        shuffle=keys.shuffle,
        exam=keys.exam,
        decoys=compiler.formula(keys.decoys, (*trail, "decoys"), names) if keys.decoys else None,
        log=keys.log,
        places=keys.places,
        units=compiler.texts(keys.unit, (*trail, "unit"), names),
        labels=tuple(
            compiler.texts(label, (*trail, "labels", i), names)
            for i, label in enumerate(keys.labels)
        ),
        bound=keys.bound,
    )
    key = _key(compiler, keys, (*trail, "key"), names)
    if isinstance(key.node, Name) and key.node.name in names:
        return replace(ask, key=key.node.name), None
    is_shown = ask.kind != "choice" and _computes(key.node)
    hide = Formula(Literal(not is_shown), place, frozenset())
    return ask, Step(ask.key, key, hide, name=Text(Prose((Literal("answer"),)), place))


def _kind(document: Document, keys: PartKeys, trail: Trail) -> Kind:
    if not keys.key:
        cause = "this part is missing the key `key`; name the step that answers it"
        raise document.fault(trail, cause)
    kind = keys.kind or ("choice" if keys.options else "number")
    if (kind == "choice") != bool(keys.options):
        raise document.fault(
            trail, "`kind: choice` and `options` go together; give both or neither"
        )
    return kind


def _options(
    compiler: Compiler, keys: PartKeys, trail: Trail, names: list[str]
) -> tuple[Text, ...] | Formula:
    if keys.options and isinstance(keys.options, str):
        return compiler.formula(keys.options, trail, names)
    return compiler.texts(keys.options, trail, names)


def _key(compiler: Compiler, keys: PartKeys, trail: Trail, names: list[str]) -> Formula:
    """A key is a formula, unless it is one option's own text."""
    if keys.key in names or isinstance(keys.options, str) or keys.key not in keys.options:
        return compiler.formula(keys.key, trail, names)
    wording = compiler.text(str(keys.key), trail, names)
    node = Call("join", (Items(wording.prose.pieces), Literal("")))
    return Formula(node, wording.place, frozenset(names))


def _computes(key: Node) -> bool:
    """Whether a key does more than pick out values that the steps have found."""
    return any(
        isinstance(node, Call) or (isinstance(node, Operation) and node.operator != "item")
        for node in walk(key)
    )


def _pool(document: Document, keys: TemplateKeys) -> Pool | None:
    choose = next((part.choose for part in keys.ask if part.choose), None)
    if not choose and not keys.statements:
        return None
    if not choose or len(keys.ask) > 1 or keys.draw or keys.steps or keys.examples:
        cause = "`statements` go with one part that has `choose`, and no draw, steps or examples"
        raise document.fault(("ask",), cause)
    statements = tuple(_statement(document, x, i) for i, x in enumerate(keys.statements))
    for truth, needed in zip((True, False), POOL_NEEDS[choose], strict=True):
        if len({s.about for s in statements if s.true == truth}) < needed:
            cause = (
                f"`{choose}` needs {needed} {str(truth).lower()} statements on different matters"
            )
            raise document.fault(("statements",), cause)
    return Pool(statements, choose)


def _statement(document: Document, keys: StatementKeys, index: int) -> Statement:
    if bool(keys.true) == bool(keys.false):
        raise document.fault(
            ("statements", index), "give the statement under either `true` or `false`"
        )
    text, because = (harmless(" ".join(x.split())) for x in (keys.true or keys.false, keys.because))
    name = (
        harmless(keys.belief) or f"{'doubting' if keys.true else 'believing'} “{text.rstrip('.')}”"
    )
    mistake = "-".join(re.findall(r"\w+", name.lower()))
    return Statement(text, bool(keys.true), because, keys.about or text, mistake, name)


def _example(compiler: Compiler, example: ExampleKeys, index: int, keys: TemplateKeys) -> Example:
    trail: Trail = ("examples", index)
    document = compiler.document
    for name in example.given:
        if name not in keys.draw:
            raise document.fault((*trail, "given", name), unknown("drawn value", name, keys.draw))
    if len(example.answers) != len(keys.ask):
        cause = f"give one answer for each part, {len(keys.ask)} in all; put a list in [brackets]"
        raise document.fault((*trail, "answers"), cause)
    known = [*keys.data, *keys.symbols]
    return Example(
        {
            name: compiler.formula(x, (*trail, "given", name), known)
            for name, x in example.given.items()
        },
        tuple(x if isinstance(x, str) else ", ".join(x) for x in example.answers),
        document.place(trail),
    )
