"""The guessers, and the warnings that a teacher gets from them."""

import pytest

from support.product import teacher_bank
from tutor.bank.checks import check_template
from tutor.engine.questions import guessers
from tutor.engine.questions.guessers import OptionSet

HEDGED, ABSOLUTE, PLAIN = "It can rise.", "It always rises.", "It rises with age."


@pytest.mark.parametrize(
    ("guesser", "choice", "picked"),
    [
        (guessers.by_tone, OptionSet([HEDGED, ABSOLUTE, PLAIN]), [HEDGED]),
        (guessers.by_tone, OptionSet([HEDGED, ABSOLUTE, PLAIN], wants_false=True), [ABSOLUTE]),
        (
            guessers.by_tone,
            OptionSet(["I only", "II only"], [ABSOLUTE, HEDGED, PLAIN]),
            ["II only"],
        ),
        (guessers.longest, OptionSet([HEDGED, ABSOLUTE, PLAIN]), [PLAIN]),
        (guessers.middle_value, OptionSet(["10", "−1", "9", "2", "3"]), ["3"]),
        (guessers.closest_pair, OptionSet(["1", "5", "6", "9"]), ["5", "6"]),
        (guessers.twins, OptionSet(["−0.3", "0.1", "0.3"]), ["−0.3", "0.3"]),
        (guessers.twins, OptionSet(["0.167", "0.333", "0.400"]), ["0.167", "0.333"]),
        (guessers.twins, OptionSet(["0.15", "0.20", "0.85"]), ["0.15", "0.85"]),
    ],
)
def test_what_each_picks(guesser, choice, picked):
    assert guesser(choice) == picked


def warnings_for(true, false):
    rows = "".join(
        f"  - {{{truth}: {text.format(letter)}, because: So.}}\n"
        for truth, text in (("true", true), ("false", false))
        for letter in "PQRSTUVW"
    )
    head = "title: T\nskill: s\nlevel: 1\nquestion: Q\n"
    bank = teacher_bank(
        f"{head}ask:\n  - prompt: Which is true?\n    choose: the-true-one\nstatements:\n{rows}"
    )
    assert not bank.faults, bank.faults
    return " ".join(check_template(bank["t"]).guessable)


def test_check_warns_of_each_tell_and_of_no_other():
    assert "hedged" in warnings_for("Plant {} often grows.", "Plant {} never grows.")
    assert "longest" in warnings_for("Plant {} grows tall.", "Plant {} dies.")
    assert "ends “in the shade”" in warnings_for(
        "The young plant {} grows well in the shade.", "Plant {} withers and dies in the full heat."
    )
    assert not warnings_for("Plant {} grows.", "Plant {} wilts.")
