"""Checks a document's keys against the schema, and explains the first misfit with its line."""

from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec

from tutor.formulas.errors import unknown
from tutor.templates.documents import QUOTE_IT, Document, Trail

T = TypeVar("T")


def shaped(document: Document, shape: type[T]) -> T:
    try:
        return msgspec.convert(document.content, shape, strict=False)
    except msgspec.ValidationError as error:
        # msgspec's own error leaves out the keys of mappings, so it can't be given a line.
        misfits = _misfits(document.content, msgspec.inspect.type_info(shape), ())
        raise document.fault(*next(misfits, ((), str(error)))) from None


def _misfits(value: Any, shape: Any, trail: Trail) -> Iterator[tuple[Trail, str]]:
    types = msgspec.inspect
    key = next((f"`{step}`" for step in reversed(trail) if isinstance(step, str)), "the file")
    while isinstance(shape, types.Metadata):
        shape = shape.type
    if isinstance(shape, types.UnionType):
        forms: dict[type, Any] = {list: types.ListType, dict: types.DictType}
        form = forms.get(type(value), ())
        members = [member for member in shape.types if not isinstance(member, types.NoneType)]
        texts = [member for member in members if isinstance(member, types.StrType)]
        fitting = [member for member in members if isinstance(member, form)]
        yield from _misfits(value, (fitting or texts or members)[0], trail)
    elif isinstance(shape, types.StructType):
        yield from _misfit_keys(value, shape, trail, key)
    elif isinstance(shape, types.DictType | types.ListType):
        yield from _misfit_items(value, shape, trail, key)
    elif isinstance(shape, types.AnyType):
        return
    elif not isinstance(value, str):
        sign = "[" if isinstance(value, list) else "{ or holds `: `"
        yield (
            trail,
            f"{key} needs text, and YAML takes apart one that starts with {sign}; {QUOTE_IT}",
        )
    elif isinstance(shape, types.LiteralType) and value not in shape.values:
        yield trail, unknown(key.strip("`"), value, map(str, shape.values))
    elif isinstance(shape, types.BoolType) and value.lower() not in ("true", "false"):
        yield trail, f"{key} must be true or false"
    elif isinstance(shape, types.IntType):
        if value not in map(str, range(shape.ge or 0, (shape.le or 0) + 1)):
            yield trail, f"{key} must be a whole number from {shape.ge} to {shape.le}"
    elif isinstance(shape, types.StrType):
        yield from _misfit_length(value, shape, trail, key)


def _misfit_keys(value: Any, shape: Any, trail: Trail, key: str) -> Iterator[tuple[Trail, str]]:
    fields = {field.encode_name: field for field in shape.fields}
    needed = [name for name, field in fields.items() if field.required]
    if not isinstance(value, dict):
        yield trail, f"{key} needs keys under it, such as `{needed[0]}:`"
        return
    for name, inner in value.items():
        if name in fields:
            yield from _misfits(inner, fields[name].type, (*trail, name))
        elif shape.forbid_unknown_fields:
            yield (*trail, name), unknown("key", name, fields)
    for name in needed:
        if name not in value:
            yield trail, f"{key} is missing the key `{name}`; add it"


def _misfit_items(value: Any, shape: Any, trail: Trail, key: str) -> Iterator[tuple[Trail, str]]:
    is_list = isinstance(shape, msgspec.inspect.ListType)
    if not isinstance(value, list if is_list else dict):
        form = "a list: start each item with `- `" if is_list else "`name: value` lines under it"
        yield trail, f"{key} needs {form}"
        return
    yield from _misfit_length(value, shape, trail, key)
    for step, inner in enumerate(value) if isinstance(value, list) else value.items():
        yield from _misfits(inner, shape.item_type if is_list else shape.value_type, (*trail, step))


def _misfit_length(value: Any, shape: Any, trail: Trail, key: str) -> Iterator[tuple[Trail, str]]:
    if len(value) < (shape.min_length or 0):
        yield trail, f"{key} is empty; fill it in"
    if len(value) > (shape.max_length or len(value)):
        yield trail, f"{key} is too long: the limit is {shape.max_length}"
