"""Which parts of a question ask what something is, so that a definition could settle them."""

from tutor.engine.formulas.syntax import Call, Node, Operation, names_in, walk
from tutor.engine.templates.definitions import Design
from tutor.engine.templates.schema import Form

# These choose among values that are given, or put words together. They work nothing out.
_CHOOSING = ("item", "if", "==", "!=", "in", "and", "or", "not", "join", "text", "capital")


def concept_parts(design: Design, form: Form) -> frozenset[int]:
    """Their indexes: all of a pool's or a concept's, and some whose keys take no calculation.

    Those are choices, such as the model that suits a picture, and the parts of a fixed question.
    """
    if design.pool or form in ("concept", "statements"):
        return frozenset(range(len(design.asks)))
    return frozenset(
        index
        for index, ask in enumerate(design.asks)
        if (ask.options or not design.draw) and not _is_calculated(ask.key, design)
    )


def _is_calculated(key: str, design: Design) -> bool:
    needed = {key}
    for step in reversed(design.recipe.steps):
        if step.id in needed:
            if any(map(_calculates, walk(step.value.node))):
                return True
            needed |= names_in(step.value.node)
    return False


def _calculates(node: Node) -> bool:
    match node:
        case Operation(name, _) | Call(name, _, _):
            return name not in _CHOOSING
    return False
