"""Content as HTML: well formed, whole, and with text that stays text."""

import re
from xml.etree import ElementTree

import pytest

from support.product import BANK, drawn
from support.visitor import text_of
from tutor.engine.content.blocks import Inline, Paragraph, Table, Tree
from tutor.engine.content.maths import Applied, Digits, Quotient, Sum, Word, Written
from tutor.engine.content.texts import words_of
from tutor.engine.content.written import read_notation
from tutor.render.html import ContentWriter
from tutor.render.html.events import EventWriter, spoken
from tutor.render.html.maths import mathml
from tutor.render.html.offers import offer_buttons
from tutor.study.records.commands import Command, Offer
from tutor.study.records.events import Marked
from tutor.study.sessions import messages

NASTY = '<img src=x onerror="alert(1)">'


def parsed(html):
    return ElementTree.fromstring(f"<root>{html}</root>")


def shape(element):
    """As in `mfrac(q 3)`. A row of one thing is that thing."""
    inside = [shape(child) for child in element]
    if element.tag in ("root", "math", "mrow"):
        return " ".join(inside)
    return f"{element.tag}({', '.join(inside)})" if inside else element.text


@pytest.mark.parametrize(
    ("notation", "expected"),
    [
        ("√(q/3)", "msqrt(mfrac(q, 3))"),
        ("t = β̂_1 ÷ s", "t = mfrac(msub(mover(β, ˆ), 1), s)"),
        ("x_i^2", "msubsup(x, i, 2)"),
        ("Σp²", "∑ msup(p, 2)"),
        ("2(1 − p)", "2 ( 1 − p )"),
    ],
)
def test_notation_becomes_mathml(notation, expected):
    assert shape(parsed("".join(mathml(Written(notation, read_notation(notation)))))) == expected


def test_a_long_line_can_break_before_each_sign():
    rows = mathml(Sum(tuple(Digits(f"0.{n}25") for n in range(1, 6))))
    assert [shape(parsed(row)) for row in rows[:3]] == ["0.125", "+ 0.225", "+ 0.325"]


def test_a_fraction_of_numbers_opens_as_one_number_and_a_power_not_at_all():
    maths = Applied("sqrt", (Quotient(Digits("3"), Digits("8")),))
    assert re.findall('data-number="(.*?)"', mathml(maths, opens_numbers=True)[0]) == ["3/8"]


@pytest.mark.parametrize("template_id", sorted(BANK))
def test_a_draw_loses_no_number_and_describes_each_figure(template_id):
    question = drawn(template_id, 0)
    worked = messages.worked(question)
    root = parsed(
        ContentWriter().blocks(question.body) + EventWriter(opens_numbers=True).event(worked)
    )
    shown = set(re.findall(r"\d+(?:\.\d+)?", " ".join(root.itertext())))
    steps = (words_of((step.say, *step.lines)) for step in worked.steps)
    assert set(re.findall(r"\d+(?:\.\d+)?", " ".join([words_of(question.body), *steps]))) <= shown
    assert all(len(figure.get("aria-label")) > 15 for figure in root.iter("svg"))
    assert not any("style" in element.attrib for element in root.iter())


@pytest.mark.parametrize(
    "block",
    [
        NASTY,
        f"  {NASTY}",
        Paragraph((Inline(Word(NASTY)),)),
        Paragraph((Inline(Sum((Word(NASTY), Digits("1")))),)),
        Table(((NASTY,), (NASTY,)), "l", has_headings=True),
        Tree((NASTY,), ((NASTY, Tree(("a",))), ("b", Tree(("c",))))),
    ],
)
def test_text_stays_text(block):
    html = ContentWriter(lambda text: [(NASTY, 0, 4)], opens_numbers=True).blocks(block)
    assert not list(parsed(html).iter("img")) and 'onerror="alert(' in text_of(html)


def test_offers_for_one_purpose_are_told_apart_by_name():
    offers = [Offer(x, gives="help") for x in (Command.LEARN, Command.STEPS)]
    offers.append(Offer(Command.WHY, "find your slip"))
    labels = [button.text for button in parsed(offer_buttons(offers)).iter("button")]
    assert labels == ["Lesson", "Step by step", "Find your slip"]


def test_an_example_is_put_in_the_box_and_not_sent():
    offer = Offer(Command.GOAL, "set one", about="gini by friday", is_an_example=True)
    (button,) = parsed(offer_buttons([offer])).iter("button")
    assert button.attrib == {"data-fill": "goal gini by friday"}


def test_a_verdict_is_spoken_with_its_key():
    mark = Marked(0, "3", "wrong", "Too large.", reveal="The answer is 2.")
    assert spoken([mark]) == "Not quite. Too large. The answer is 2."
