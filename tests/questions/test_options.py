"""The options that a question offers, in practice and in an exam."""

import json

from support.product import teacher_bank

HEAD = "title: T\nskill: s\nlevel: 1\n"


def orders_of(options):
    ask = f"ask:\n  - {{prompt: P, key: Ridge, options: {json.dumps(options)}}}\n"
    template = teacher_bank(f"{HEAD}question: Q\n{ask}")["t"]
    return {template.draw(seed).parts[0].options for seed in range(40)}


def test_an_option_that_points_at_others_keeps_its_meaning():
    last = ("All of the above", "None of these")
    orders = orders_of(["Ridge", "Lasso", "PCR", *last])
    assert len(orders) == 6 and {order[3:] for order in orders} == {last}
    for fixed in (
        ("Ridge", "Lasso", "PCR", "(A) and (B) only"),
        ("Ridge", "PCR", last[0], "Lasso"),
    ):
        assert orders_of(fixed) == {fixed}
