"""What to say of a key that isn't one: where it belongs, or which key does its job."""

from collections.abc import Collection

from tutor.engine.formulas.errors import unknown
from tutor.engine.templates.schema import MistakeKeys, PartKeys, StepKeys, TemplateKeys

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
