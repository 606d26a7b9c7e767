"""No built-in template's answers can be learned by heart. The counting here is the test's own."""

import re
from collections import Counter

import pytest

from support.product import BANK, draws, teacher_bank
from tutor.bank.checks import repeats
from tutor.bank.folders import BUILT_IN
from tutor.engine.formulas.syntax import Call, Items, Literal, children
from tutor.engine.formulas.values import Row, is_number, leaves

DRAWN = [name for name, template in BANK.items() if not template.design.pool]
COMPUTED = [name for name in DRAWN if any(a.kind != "choice" for a in BANK[name].design.asks)]


@pytest.mark.parametrize("template_id", COMPUTED)
def test_a_hundred_draws_have_many_answers_and_none_too_often(template_id):
    level, questions = BANK[template_id].level, draws(template_id, 100)
    computed = [[part for part in q.parts if part.kind != "choice"] for q in questions]
    small_counts = [
        Counter(part.key for part in parts)
        for parts in zip(*computed, strict=True)
        if all(part.kind == "count" and part.key < 25 for part in parts)
    ]
    for counts in small_counts:
        assert max(counts.values()) <= 35
    if len(small_counts) < len(computed[0]):
        answers = Counter(tuple(part.answer for part in parts) for parts in computed)
        assert len(answers) >= (12 if level == 1 else 25)
        assert max(answers.values()) <= 20
    assert list(repeats(questions, level)) == []  # So `tutor check` is quiet about it.


def test_nothing_built_in_reads_a_shared_table_of_cases():
    tables = "|".join(name for name in BANK.library.data if name.endswith("_cases"))
    files = (path for path in BUILT_IN.rglob("*.yaml") if path.name != "data.yaml")
    assert [path.name for path in files if re.search(tables, path.read_text("utf-8"))] == []


def as_written(node):
    """A formula's lists and numbers, with nothing for what it works out. A `pick` is a list."""
    if isinstance(node, Literal):
        return node.value
    is_list = isinstance(node, Items) or (isinstance(node, Call) and node.name == "pick")
    return Row(map(as_written, children(node))) if is_list else ""


def written_in(node):
    yield as_written(node)
    for child in children(node):
        yield from written_in(child)


def is_case(value):
    """Whether it is lists of four or more numbers in all, such as the counts of two children."""
    return isinstance(value, Row) and value.depth > 1 and sum(map(is_number, leaves(value))) >= 4


def has_a_table(design):
    written = [x for formula in design.draw.values() for x in written_in(formula.node)]
    rows = [x for x in (*written, *design.constants.values()) if isinstance(x, Row)]
    return any(sum(map(is_case, row)) >= 4 for row in rows)


def test_no_built_in_template_has_a_table_of_its_own():
    layouts = {"id-column"}  # It lists ways to lay out options, which are no cases to work.
    assert {name for name in DRAWN if has_a_table(BANK[name].design)} <= layouts


CASES = "[[1, 4], [3, 2]], [[2, 3], [5, 0]], [[0, 5], [1, 4]], [[4, 1], [2, 3]]"


@pytest.mark.parametrize(
    ("lines", "is_table"),
    [
        (f"draw: {{x: 'pick({CASES})'}}", True),
        (f"data: {{cases: [{CASES}]}}\ndraw: {{x: pick(cases)}}", True),
        ("draw: {x: 'pick([10, 40], [5, 15], [20, 30], [4, 16])'}", False),
    ],
)
def test_a_table_is_told_from_a_list_of_sizes(lines, is_table):
    text = f"title: T\nskill: s\nlevel: 1\nquestion: Q\n{lines}\nask: [{{prompt: P, key: 1}}]"
    assert has_a_table(teacher_bank(text)["t"].design) == is_table
