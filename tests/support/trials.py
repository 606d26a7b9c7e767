"""A simulated learner's miss, and whether the tutor found its cause. None if there is no miss."""

from support.slipping import (
    Hand,
    as_typed,
    astray,
    at_step,
    is_numeric,
    one_leaf,
    value_at,
    with_general_slip,
    worked_by,
)
from tutor.engine.formulas.values import approximate, same
from tutor.study.records.events import Prompted
from tutor.study.sessions.dialogue import Dialogue
from tutor.study.sessions.prompts import Runner, Stage

GENERAL_SLIPS = (
    "stopped-short", "missing-term", "lost-sign", "lost-brackets", "square-doubled", "count-off",
    "shifted-point", "swapped-digits", "early-rounding",
)  # fmt: skip


def missed(part, value):
    """The result of typing this value, if that is marked wrong."""
    if value is None or not is_numeric(part.key) or not is_numeric(value):
        return None
    result = part.mark(as_typed(value, part.places), final=True)
    return result if result.verdict == "wrong" else None


def general_slip(slip, template, question, part, rng):
    values = with_general_slip(slip, template, question, part, rng)
    result = missed(part, values and values.get(part.ref.route))
    if not result:
        return None
    on_the_way = [question.steps[index].ref for index in part.steps[:-1]]

    def is_the_same_slip(mistake):
        """Whether a known mistake, such as `lost-minus`, has the learner's values throughout."""
        theirs = worked_by(Hand(mistakes=[mistake]), template, question) or {}
        return all(same(value_at(theirs, ref), value_at(values, ref)) for ref in on_the_way)

    known = [mistake for mistake in result.mistakes if mistake in part.diagnoses]
    if slip in result.mistakes + result.suspects:
        return "by its own id"
    return "as a known mistake" if any(map(is_the_same_slip, known)) else ""


def pair_of_mistakes(template, question, part, rng):
    if len(part.wrong_answers) < 2:
        return None
    pair = rng.sample(sorted(part.wrong_answers), 2)
    values = worked_by(Hand(mistakes=pair), template, question)
    value = values and values.get(part.ref.route)
    result = missed(part, value)
    alone = [as_typed(part.expected.mistakes[name], part.places) for name in pair]
    if not result or as_typed(value, part.places) in alone:  # One of the two hid the other.
        return None
    return set(pair) <= {*result.mistakes, *result.suspects}


def stray_number(part, rng):
    if not part.is_single_number or part.kind == "count":
        return None
    stray = float(approximate(part.key)) + rng.choice([-1, 1]) * rng.uniform(0.005, 0.06)
    result = part.mark(f"{stray:.{part.places}f}", final=True)
    if result.mistakes:
        return "asserted"
    return "offered" if result.suspects else "neither"


def planted_slip(template, question, index, rng):
    """Whether the dialogue ends on the step that went wrong, and the questions that it asks."""
    part = question.parts[index]
    steps = [i for i in part.steps if is_numeric(question.steps[i].value)]
    if not steps:
        return None
    planted = rng.choice(steps)
    hand = at_step(question.steps[planted], lambda v: one_leaf(v, lambda x: astray(x, rng), rng))
    values = worked_by(hand, template, question)
    if not values or part.ref.route not in values:
        return None
    typed = as_typed(values[part.ref.route], part.places)
    if part.mark(typed).verdict != "wrong":
        return None
    dialogue = Dialogue(question, asks_back=True)
    runner = Runner(dialogue.script())
    events = list(runner.start())
    for line in [*(earlier.answer for earlier in question.parts[:index]), typed]:
        events = list(runner.send(line))
    questions = 0
    while runner.prompt.stage is Stage.SEARCH:
        is_asked = any(isinstance(event, Prompted) for event in events)
        asked = runner.prompt.part
        line = "no" if asked is part else as_typed(value_at(values, asked.ref), asked.places + 1)
        questions += is_asked
        events = list(runner.send(line if is_asked else "I didn't work that out"))
    return dialogue.sheet.slips[index] == planted, questions
