"""Teachers' methods and data beside the built-in ones."""

import tutor
from support.product import BANK

TEMPLATE = """
title: T
skill: s
level: 1
question: Q
steps: {y: {is: 'node_deviance(plane_axes)'}}
ask: [{prompt: P, key: y}]
"""


def bank_with(folder, **files):
    for name, text in files.items():
        (folder / f"{name}.yaml").write_text(text)
    return tutor.load_bank(folder)


def method(name):
    return f"{name}: {{given: [x], steps: {{twice: {{is: 2 * x}}}}}}"


def test_a_private_name_means_the_teachers_own_in_their_templates_alone(tmp_path):
    bank = bank_with(tmp_path, methods=method("node_deviance"), data="plane_axes: 21", t=TEMPLATE)
    assert bank.faults == [] and bank["t"].draw().parts[0].key == 42
    assert bank["node-deviance"].draw(1).working == BANK["node-deviance"].draw(1).working


def test_a_method_of_the_guide_keeps_its_name(tmp_path):
    (fault,) = bank_with(tmp_path, methods=method("gini")).faults
    assert "`gini` is already defined" in fault.cause


def test_two_of_a_teachers_files_cannot_share_a_name(tmp_path):
    (fault,) = bank_with(tmp_path, methods=method("plane_axes"), data="plane_axes: 21").faults
    assert "`plane_axes` is already defined" in fault.cause


def test_a_name_that_a_general_method_prints_with_is_not_free(tmp_path):
    bank = bank_with(tmp_path, data="describe_split: 1")
    assert "`describe_split` is already defined" in bank.faults[0].cause
    assert "Gini gain" in bank.solve("gain([[8, 12], [2, 78]])").parts[0].prompt


def test_a_mistake_is_made_in_a_default_argument_too(tmp_path):
    methods = """
spread:
  given: [x]
  steps: {s: {is: x * x}}
  mistakes: {doubled: {instead: {s: 2 * x}, say: You doubled.}}
scaled: {given: [x, by = spread(x)], steps: {r: {is: 100 + by}}}
"""
    template = TEMPLATE.replace("node_deviance(plane_axes)", "spread(5) + scaled(5)")
    (part,) = bank_with(tmp_path, methods=methods, t=template)["t"].draw().parts
    assert (part.key, part.wrong_answers) == (25 + 125, {"doubled": "120"})


def names_that_only_solve_has():
    methods = BANK.library.for_solve().method_keys
    synonyms = {other.partition("(")[0] for keys in methods.values() for other in keys.also}
    return sorted({*methods, *synonyms} - BANK.library.names)


def test_every_name_that_only_solve_has_can_be_a_teachers_method(tmp_path):
    names = names_that_only_solve_has()
    assert {"rss", "deviance", "vote", "with_class_names", "info_gain"} <= set(names)
    calls = " + ".join(f"{name}(1)" for name in names)
    template = TEMPLATE.replace("node_deviance(plane_axes)", calls)
    bank = bank_with(tmp_path, methods="\n".join(map(method, names)), t=template)
    assert bank.faults == [] and bank["t"].draw().parts[0].key == 2 * len(names)
    assert [bank.solve(f"{name}(21)").parts[0].key for name in names] == [42] * len(names)
    assert bank.solve("gini([8, 12], [9, 1])").parts[0].answer == "12/49"


def test_or_their_data(tmp_path):
    data = "\n".join(f"{name}: 3" for name in names_that_only_solve_has())
    template = TEMPLATE.replace("node_deviance(plane_axes)", "rss * vote")
    bank = bank_with(tmp_path, data=data, t=template)
    assert bank.faults == [] and bank["t"].draw().parts[0].key == 9


def test_a_teachers_private_name_leaves_solve_as_it_is(tmp_path):
    bank = bank_with(tmp_path, methods=method("node_deviance"))
    assert "6.502" in bank.solve("deviance([1, 9])").conclusion


def test_no_more_names_are_kept_from_teachers():
    library = BANK.library
    assert {name for name in library.method_keys if not library._is_free(name)} == {
        *("gini", "entropy", "entropy_bits", "error_rate", "impurity_after", "gain", "threshold"),
        *("weighted_proportion", "children_average", "class_shares", "counted", "describe_split"),
        *("entropy_in", "first_class_phrase", "from_masses_phrase", "gini_of_masses"),
        *("log_base_phrase", "measure_for", "named_children"),
    }


def test_a_teachers_method_may_have_parts_and_shapes(tmp_path):
    methods = """
spread:
  about: the ends of some numbers
  example: spread(1, 2)
  given: [values]
  takes: {values: {shape: numbers, prompt: Numbers, example: '1, 2'}}
  question: Take {values}.
  steps: {low: {is: min(values)}}
  ask:
    - {prompt: Lowest, key: low, answer: 'From {shown}.'}
    - {prompt: Highest, key: max(values), answer: 'To {shown}.'}
"""
    assert bank_with(tmp_path, methods=methods).solve("Spread(4, 9, 2)").conclusion == (
        "From 2.\nTo 9."
    )
