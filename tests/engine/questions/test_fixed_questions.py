"""Questions with options and no draw: their order, their spellings, their key and its feedback."""

import pytest

import tutor
from support.learners import Session
from support.product import teacher_bank

HEAD = "title: T\nskill: s\nlevel: 1\nquestion: Q\nask:\n"


def asking(options, key, more=""):
    return f"{HEAD}  - {{prompt: P, options: {options}, key: '{key}'{more}}}\n"


@pytest.mark.parametrize(
    ("options", "more", "order"),
    [
        ("[True, False]", "", ("True", "False")),
        ("[False, True]", "", ("True", "False")),
        ("[Can't tell, No, Yes]", "", ("Yes", "No", "Can't tell")),
        ("[No, Yes]", ", shuffle: false", ("No", "Yes")),
    ],
)
def test_yes_comes_before_no(options, more, order):
    template = teacher_bank(asking(options, order[0], more))["t"]
    assert {template.draw(seed).parts[0].options for seed in range(8)} == {order}


@pytest.mark.parametrize("options", [["True", "False"], ["Yes", "No"]])
def test_yes_and_no_take_their_everyday_spellings(options):
    for lines, verdict in (("no n nope false F", "correct"), ("yes y yeah TRUE t", "wrong")):
        marks = {tutor.mark(x, options[1], "choice", options).verdict for x in lines.split()}
        assert marks == {verdict}


def test_no_is_not_false_where_it_may_be_another_option():
    options = ["True", "False", "No one knows"]
    assert tutor.mark("no", "False", "choice", options).verdict == "again"


def test_no_is_an_answer_in_a_session(folder):
    (folder / "t.yaml").write_text(asking("[True, False]", "False"))
    assert "Correct" in Session("t", 1, bank=tutor.load_bank(folder)).type("no")


@pytest.mark.parametrize(
    ("options", "key", "mend"),
    [
        (
            "[Ridge, Lasso]",
            "A",
            "not its letter, as the options may be shuffled; write `key: Ridge`",
        ),
        ("[Ridge, Lasso]", "b)", "write `key: Lasso`"),
        ("'numbers(1, 3)'", "A", "the option's text, not its letter"),
        ("[Ridge, The lasso]", "the lasso", "as written; did you mean `The lasso`?"),
    ],
)
def test_a_key_that_is_not_the_options_text_is_told_so(options, key, mend):
    (fault,) = teacher_bank(asking(options, key)).faults
    assert mend in fault.cause


def test_each_keys_feedback_names_its_part():
    parts = (
        "  - {prompt: 'Is 9 prime?', key: 'No', options: {Yes: '', No: It is 3 × 3.}}\n"
        "  - {prompt: 'Is 9 odd?', key: 'Yes', options: [Yes, No]}\n"
        "  - {prompt: 'Is 7 prime?', key: 'Yes', options: {Yes: It has no factor., No: ''}}\n"
    )
    working = teacher_bank(HEAD + parts)["t"].draw().working
    assert "Part 1, “No”: It is 3 × 3." in working
    assert "Part 3, “Yes”: It has no factor." in working and "Part 2" not in working
