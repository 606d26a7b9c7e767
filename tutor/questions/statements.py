"""Questions drawn from a pool of true and false statements."""

from collections.abc import Mapping
from itertools import combinations

from tutor.formulas.chance import Dice
from tutor.formulas.display import listing
from tutor.formulas.values import Row, Value, leaves
from tutor.marking.grammar.options import alike
from tutor.marking.verdicts import Expected
from tutor.questions.five_options import OPTIONS
from tutor.questions.layout import WIDTH, wrapped
from tutor.questions.question import Diagnosis, Part, Question
from tutor.steps.run import Run
from tutor.steps.working import WorkedStep
from tutor.templates.definitions import Blueprint, Pool, Statement
from tutor.templates.faults import BankError

_NUMERALS = ("I", "II", "III")
_SUBSETS = [frozenset(c) for size in range(4) for c in combinations(range(3), size)]


def draw_statements(pool: Pool, dice: Dice) -> dict[str, Value] | None:
    """Statements on different matters, in the order shown; None if this try ran out of them."""
    if pool.choose == "all-true-ones":
        wanted = [bool(dice.below(2)) for _ in _NUMERALS]
    else:
        odd = pool.choose == "the-true-one"
        wanted = [odd, *[not odd] * (OPTIONS - 1)]
    chosen: dict[str, Statement] = {}
    for truth in wanted:
        free = [s for s in pool.statements if s.true == truth and s.about not in chosen]
        if not free:
            return None
        statement = dice.pick(free)
        chosen[statement.about] = statement
    return {"statements": Row(dice.shuffled([s.text for s in chosen.values()]))}


def statement_question(
    blueprint: Blueprint, values: Mapping[str, Value], run: Run, dice: Dice
) -> Question:
    pool, ask = blueprint.pool, blueprint.asks[0]
    assert pool
    by_text = {statement.text: statement for statement in pool.statements}
    texts = list(leaves(values.get("statements")))
    if not by_text.keys() >= set(texts):
        raise BankError(ask.place, "a statement that was drawn is no longer in the pool")
    drawn = [by_text[text] for text in texts]
    stem = run.fill(blueprint.question, blueprint.constants)
    if pool.choose == "all-true-ones":
        numbered = zip(_NUMERALS, drawn, strict=False)
        rows = [row for n, s in numbered for row in wrapped(s.text, WIDTH, f"{n + '.':>6} ")]
        stem = "\n".join([stem, "", *rows])
        options, key, misjudging = _subsets(drawn, dice)
    else:
        options = tuple(texts)
        odd = [s.text for s in drawn if s.true == (pool.choose == "the-true-one")]
        if len(odd) != 1 or alike(options):
            raise BankError(ask.place, "the statements drawn are alike, or not exactly one fits")
        key = odd[0]
        misjudging = [[] if text == key else [text] for text in texts]
    mistakes: dict[str, Row] = {}
    slips: dict[str, Diagnosis] = {}
    for index, (statement, led_to) in enumerate(zip(drawn, misjudging, strict=True)):
        if led_to and statement.mistake not in slips:
            subject = f"Statement {_NUMERALS[index]}" if len(drawn) < OPTIONS else "That statement"
            message = f"{subject} is {str(statement.true).lower()}. {statement.because}"
            mistakes[statement.mistake] = Row(led_to)
            slips[statement.mistake] = Diagnosis(
                statement.mistake_name, message, index, changed={index: not statement.true}
            )
    steps = tuple(WorkedStep(s.text, "", (f"{s.true}. {s.because}",), s.true) for s in drawn)
    part = Part(
        run.fill(ask.prompt, blueprint.constants),
        Expected("choice", key, options, mistakes),
        slips,
        tuple(range(len(steps))),
        exam=ask.exam,
        statements=True,
    )
    return Question(
        stem, (part,), steps, run.fill(blueprint.recipe.takeaway, blueprint.constants), values
    )


def _subsets(drawn: list[Statement], dice: Dice) -> tuple[tuple[str, ...], str, list[list[str]]]:
    """The options, the key, and for each statement the options that misjudge it."""
    true = frozenset(index for index, statement in enumerate(drawn) if statement.true)
    # Each statement is in two or three of the options, so judging one alone never settles it.
    others = dice.pick(
        [
            rest
            for rest in combinations([subset for subset in _SUBSETS if subset != true], OPTIONS - 1)
            if all(sum(index in subset for subset in (true, *rest)) in (2, 3) for index in range(3))
        ]
    )
    nearest = sorted(others, key=lambda subset: len(subset ^ true))
    misjudging = [[_named(s) for s in nearest if index in s ^ true] for index in range(len(drawn))]
    return tuple(_named(s) for s in _SUBSETS if s in (true, *others)), _named(true), misjudging


def _named(subset: frozenset[int]) -> str:
    names = listing([_NUMERALS[index] for index in sorted(subset)])
    return names + " only" * (len(subset) < len(_NUMERALS)) if subset else "None"
