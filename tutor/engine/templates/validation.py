"""Checks a document's keys against the schema, and explains the first mismatch with its line."""

from collections.abc import Collection, Iterator
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import inspect as shapes

from tutor.engine.formulas.errors import unknown
from tutor.engine.templates.documents import Document, Trail, Written
from tutor.engine.templates.schema import MistakeKeys, PartKeys, StepKeys, TemplateKeys
from tutor.engine.templates.yaml_faults import QUOTE_IT, pasting_fault

T = TypeVar("T")

_CONTAINERS: dict[type, tuple[type[shapes.Type], ...]] = {
    list: (shapes.ListType,),
    dict: (shapes.DictType, shapes.StructType),
}
_HOMES = {
    "at the top of a template": TemplateKeys.__struct_encode_fields__,
    "in a part, under `ask`": PartKeys.__struct_encode_fields__,
    "in a step, under `steps`": StepKeys.__struct_encode_fields__,
    "in a mistake, under `mistakes`": MistakeKeys.__struct_encode_fields__,
}
_JOBS = {
    ("solution", "working", "explanation"): "the working comes from `steps`, and a closing remark "
    "from `takeaway`",
    ("answer", "correct"): "the answer is a part's `key`, under `ask`",
    ("choices", "distractors"): "a part lists its `options`, under `ask`",
    ("feedback",): "write `options` as `option: feedback` lines, or declare `mistakes`",
    ("hint", "hints"): "a step's `say` is its hint",
    ("variables", "parameters"): "random values go under `draw`, and fixed ones under `data`",
    ("tolerance", "precision", "decimals"): "a part's `places` sets its precision",
    ("repeat", "loop"): "a step repeats with `for` and `start`",
}


class Mismatch(NamedTuple):
    trail: Trail
    cause: str


def shaped(document: Document, shape: type[T]) -> T:
    try:
        return msgspec.convert(document.content, shape, strict=False)
    except msgspec.ValidationError as error:
        # msgspec's own error leaves out the keys of mappings, so it can't be given a line.
        mismatches = _mismatches(document.content, shapes.type_info(shape), ())
        fault = document.fault(*next(mismatches, Mismatch((), str(error))))
        raise pasting_fault(document.file, document.text, fault.place.line + 1) or fault from None


def _mismatches(value: Written, shape: shapes.Type, trail: Trail) -> Iterator[Mismatch]:
    match shape:
        case shapes.Metadata():
            yield from _mismatches(value, shape.type, trail)
        case shapes.UnionType():
            yield from _mismatches(value, _likeliest(shape, value), trail)
        case shapes.StructType():
            yield from _in_keys(value, shape, trail)
        case shapes.ListType():
            yield from _in_list(value, shape, trail)
        case shapes.DictType():
            yield from _in_mapping(value, shape, trail)
        case shapes.AnyType():
            pass
        case _:
            yield from _in_text(value, shape, trail)


def _likeliest(union: shapes.UnionType, value: Written) -> shapes.Type:
    """The member of a union that the writer was aiming for: one of the same form, or text."""
    members = [member for member in union.types if not isinstance(member, shapes.NoneType)]
    for form in (_CONTAINERS.get(type(value), shapes.StrType), shapes.StrType):
        for member in members:
            if isinstance(member, form):
                return member
    return members[0]


def _key_at(trail: Trail) -> str:
    return next((f"`{step}`" for step in reversed(trail) if isinstance(step, str)), "the file")


def _in_keys(value: Written, shape: shapes.StructType, trail: Trail) -> Iterator[Mismatch]:
    fields = {field.encode_name: field for field in shape.fields}
    needed = [name for name, field in fields.items() if field.required]
    if not isinstance(value, dict):
        yield Mismatch(trail, f"{_key_at(trail)} needs keys under it, such as `{needed[0]}:`")
        return
    for name, inner in value.items():
        if name in fields:
            yield from _mismatches(inner, fields[name].type, (*trail, name))
        elif shape.forbid_unknown_fields:
            yield Mismatch((*trail, name), stray_key(name, fields))
    for name in needed:
        if name not in value:
            yield Mismatch(trail, f"{_key_at(trail)} is missing the key `{name}`; add it")


def _in_list(value: Written, shape: shapes.ListType, trail: Trail) -> Iterator[Mismatch]:
    if not isinstance(value, list):
        yield Mismatch(trail, f"{_key_at(trail)} needs a list: start each item with `- `")
        return
    yield from _in_length(len(value), shape, trail)
    for index, inner in enumerate(value):
        yield from _mismatches(inner, shape.item_type, (*trail, index))


def _in_mapping(value: Written, shape: shapes.DictType, trail: Trail) -> Iterator[Mismatch]:
    if not isinstance(value, dict):
        yield Mismatch(trail, f"{_key_at(trail)} needs `name: value` lines under it")
        return
    yield from _in_length(len(value), shape, trail)
    for name, inner in value.items():
        if isinstance(names := shape.key_type, shapes.LiteralType) and name not in names.values:
            yield Mismatch((*trail, name), unknown("key", name, map(str, names.values)))
        yield from _mismatches(inner, shape.value_type, (*trail, name))


def _in_text(value: Written, shape: shapes.Type, trail: Trail) -> Iterator[Mismatch]:
    key = _key_at(trail)
    if isinstance(value, dict) and trail[-2:-1] == ("options",) and isinstance(trail[-1], int):
        cause = (
            "for `option: feedback` lines, remove the dashes before the options; "
            "if the `: ` is part of an option, put that option in single quotes"
        )
        yield Mismatch(trail, cause)
        return
    if not isinstance(value, str):
        sign = "[" if isinstance(value, list) else "{ or holds `: `"
        cause = f"{key} needs text, and YAML takes apart one that starts with {sign}; {QUOTE_IT}"
        yield Mismatch(trail, cause)
        return
    match shape:
        case shapes.LiteralType(values=values) if value not in values:
            yield Mismatch(trail, unknown(key.strip("`"), value, map(str, values)))
        case shapes.BoolType() if value.lower() not in ("true", "false"):
            yield Mismatch(trail, f"{key} must be true or false")
        case shapes.IntType(ge=int(least), le=int(most)):
            if value not in map(str, range(least, most + 1)):
                yield Mismatch(trail, f"{key} must be a whole number from {least} to {most}")
        case shapes.StrType():
            yield from _in_length(len(value), shape, trail)


def _in_length(
    length: int, shape: shapes.StrType | shapes.ListType | shapes.DictType, trail: Trail
) -> Iterator[Mismatch]:
    if length < (shape.min_length or 0):
        yield Mismatch(trail, f"{_key_at(trail)} is empty; fill it in")
    if shape.max_length and length > shape.max_length:
        yield Mismatch(trail, f"{_key_at(trail)} is too long: the limit is {shape.max_length}")


def stray_key(name: str, keys: Collection[str]) -> str:
    """`keys` are those that may stand where this one does."""
    message = unknown("key", name, keys)
    is_in_template = any(set(own) <= set(keys) for own in _HOMES.values())
    if not is_in_template:
        return message
    if homes := [home for home, own in _HOMES.items() if name in own]:
        return f"unknown key `{name}` here; it belongs {' or '.join(homes)}"
    jobs = (job for words, job in _JOBS.items() if name.lower() in words)
    return next((f"unknown key `{name}`; {job}" for job in jobs), message)
