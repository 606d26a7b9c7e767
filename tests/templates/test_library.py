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
