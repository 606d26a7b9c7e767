"""The options that a question offers, in practice and in an exam."""

import json
import re
from fractions import Fraction

import pytest

from support.product import BANK, drawn, teacher_bank
from tutor.engine.formulas.chance import Dice
from tutor.engine.questions.exam_options import NOT_GIVEN, five_options, ranges_around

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


def part_with(steps, *wrong, offer=""):
    """A part whose key is the step `x`, with a mistake for each wrong value."""
    listed = ", ".join(
        f"m{i}: {{instead: {{x: {value}}}, say: No., offer: '{offer}'}}"
        for i, value in enumerate(wrong)
    )
    bank = teacher_bank(
        f"{HEAD}question: Q\nsteps: {steps}\nask: [{{prompt: P, key: x}}]\nmistakes: {{{listed}}}"
    )
    assert not bank.faults, bank.faults
    return bank["t"].draw().parts[0]


def settings_of(part, tries=60):
    found = ((seed % 5, five_options(part, seed % 5, Dice(seed))) for seed in range(tries))
    return [(rank, options) for rank, options in found if options]


def ends_of(option):
    """Read from its words, as a learner does."""
    least, below = re.fullmatch(r"At least (.+), but less than (.+)", option).groups()
    return Fraction(least), Fraction(below)


def keys_ranges(part):
    found = ((r, list(ranges_around(part, r, Dice(s)))) for r in range(5) for s in range(6))
    return {ends_of(options[rank]) for rank, options in found if options}


def test_the_keys_range_has_two_ends_and_no_plain_slip_in_it():
    assert keys_ranges(part_with("{x: {is: 0.91}}")) == {(Fraction("0.90"), Fraction("0.92"))}
    # Leaving out the one rare case that was caught gives 0.90.
    assert keys_ranges(part_with("{sound: {is: 95 - 5}, x: {is: (1 + sound) / 100}}")) == set()


@pytest.mark.parametrize("offer", ["", "Did you?"])
def test_the_keys_range_is_narrowed_to_leave_a_mistake_out(offer):
    assert (30, 35) in keys_ranges(part_with("{x: {is: 33.3}}", 28, offer=offer))
    narrowed = keys_ranges(part_with("{x: {is: 33.3}}", 31, offer=offer))
    assert narrowed == {(32, 34), (33, 34)}


def test_the_key_is_not_the_lowest_option_if_that_shuts_out_every_mistake():
    settings = settings_of(part_with("{x: {is: 68.3 / 100}}", "68.3 / 105", "68.3 / 101"))
    assert {rank for rank, _ in settings} == {1, 2, 3, 4}
    numeric = [options.texts for _, options in settings if not options.texts[0].startswith("At")]
    assert numeric and all({"0.650", "0.676"} & set(texts) for texts in numeric)


def test_a_high_share_is_not_always_the_last_option():
    settings = settings_of(part_with("{sound: {is: 95 - 5}, x: {is: (1 + sound) / 100}}"))
    assert {rank for rank, _ in settings} == {0, 1, 2, 3, 4}


def test_a_part_whose_mistakes_could_never_be_offered_is_still_set():
    settings = settings_of(part_with("{x: {is: 0.37}}", -0.37))
    assert {rank for rank, _ in settings} == {0, 1, 2, 3, 4}


def test_not_given_is_right_only_with_every_mistake_on_show():
    part = part_with("{x: {is: 37}}", 21, 29, 52)
    withheld = [o.texts for _, o in settings_of(part, 200) if NOT_GIVEN in o.texts]
    is_right = [texts for texts in withheld if "37" not in texts]
    assert is_right and all({"21", "29", "52"} <= set(texts) for texts in is_right)


def chosen_with(value, options, places):
    """The option that someone who reached this value would choose, if there is one."""
    if options.texts[0].startswith("At least"):
        ranges = {text: ends_of(text) for text in options.texts}
        return next((text for text, (a, b) in ranges.items() if float(a) <= value < float(b)), None)
    numbers = {x: float(x.replace("−", "-")) for x in options.texts if x != NOT_GIVEN}
    near = (text for text, x in numbers.items() if abs(x - value) < 0.51 * 10**-places)
    return next(near, NOT_GIVEN if NOT_GIVEN in options.texts else None)


@pytest.mark.parametrize("template_id", [t.id for t in BANK.values() if t.form != "statements"])
def test_no_mistake_leads_to_the_key_and_a_part_that_can_offer_one_always_does(template_id):
    parts = [part for part in drawn(template_id, 0).parts if part.is_single_number]
    for part in parts:
        values = [float(value) for value in part.expected.mistakes.values()]
        offers = set()
        for _, options in settings_of(part, 10):
            chosen = {chosen_with(value, options, part.places) for value in values} - {None}
            assert chosen_with(float(part.key), options, part.places) not in chosen, options.texts
            if not options.texts[0].startswith("At least"):
                offers.add(bool(chosen - {NOT_GIVEN}))
            elif values:
                assert chosen, options.texts
        assert len(offers) < 2, part.ask
