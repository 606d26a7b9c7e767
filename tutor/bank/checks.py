"""Tries a template on many draws and reports what a learner would run into."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from string import ascii_lowercase

from tutor.bank.template import Rejection, Template
from tutor.engine.formulas.display import percentage, rounded, typed
from tutor.engine.formulas.values import whole
from tutor.engine.marking.fairness import passes
from tutor.engine.marking.kinds import answer_to
from tutor.engine.marking.marker import judge
from tutor.engine.questions.guessers import GUESSERS, chance_of, ending_of
from tutor.engine.questions.precisions import precision_clash
from tutor.engine.questions.question import Part, Question
from tutor.engine.templates.definitions import Design, Example
from tutor.engine.templates.faults import BankError, Place

DRAWS = 200
GUESSABLE = 0.7
TELLING = 1.75  # A guesser that beats chance by this factor has found a tell: 35%, of five options.
_FEWEST_TO_TELL = 20  # Variants. With fewer, a guesser may just be lucky.
_DRAWS_FOR_EVIDENCE = 10
_BLIND = "a blind guess"

JUDGED = 100  # The draws that the limits below are for.
FEWEST_ANSWERS = 25
FEWEST_AT_LEVEL_1 = 12
MOST_OF_AN_ANSWER = 20
MOST_OF_A_SMALL_COUNT = 35


@dataclass
class Report:
    faults: list[BankError] = field(default_factory=list)
    variants: int = 0
    kept: float = 0.0  # The share of tries that became questions.
    guessable: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)
    repetitive: list[str] = field(default_factory=list)


def check_template(template: Template, draws: int = DRAWS) -> Report:
    try:
        return _report(template, draws)
    except BankError as fault:
        return Report([fault])


def _report(template: Template, draws: int) -> Report:
    rejections = Counter[Rejection]()
    design = template.design
    variants: set[tuple[str, ...]] = set()
    exposed: set[str] = set()
    guesses = [Counter[str]() for _ in design.asks]
    tells = [defaultdict[str, float](float) for _ in design.asks]
    found: dict[tuple[Place, str], BankError] = {}
    tiny: dict[int, str] = {}
    first_draws: list[Question] = []
    for seed in range(draws):
        question = template.draw(seed, rejections)
        if seed < JUDGED:
            first_draws.append(question)
        for part, lucky, telling in zip(question.parts, guesses, tells, strict=True):
            lucky.update(_lucky_guesses(part))
            for guess, chance in _edges(part).items():
                telling[guess] += chance
        if (
            variant := (question.fingerprint, *(part.answer for part in question.parts))
        ) in variants:
            continue
        variants.add(variant)
        exposed |= question.exposes
        tiny = _tiny_keys(question, f"{template.id}#{seed}") | tiny
        for place, sort, cause in _draw_faults(question, design, seed < _DRAWS_FOR_EVIDENCE):
            found.setdefault((place, sort), BankError(place, f"{cause} (see {template.id}#{seed})"))
    faults = [
        *found.values(),
        *(f for example in design.examples for f in _example_faults(template, example)),
    ]
    faults += (
        BankError(place, f"the trap `{trap}` is marked right, or changes no answer, on every draw")
        for trap, place in design.traps.items()
        if trap not in exposed
    )
    kept = draws / (draws + rejections.total())
    is_fixed = not design.draw and len(variants) == 1
    warnings = [] if is_fixed else [*_guessable(guesses, draws)]
    warnings += _tells(tells, draws) if len(variants) >= _FEWEST_TO_TELL else ()
    advice = [*(tiny[number] for number in sorted(tiny)), *map(str, design.advice)]
    repetitive = [] if is_fixed or draws < JUDGED else [*repeats(first_draws, template.level)]
    return Report(faults, len(variants), kept, warnings, advice, repetitive)


def _tiny_keys(question: Question, draw: str) -> dict[int, str]:
    """Advice for each part whose key is tiny, by the part's number."""
    advice = {}
    for number, part in enumerate(question.parts, 1):
        if answer_to(part.expected).is_tiny:
            fault = f"a tiny key is marked to {part.places} decimal places"
            mend = "if that is too fine, set `places`, or `require` a larger key"
        elif part.is_single_number and part.key != 0 and rounded(part.key, part.places) == 0:
            fault, mend = "the key rounds to 0", "`require` a larger one, or ask for more places"
        else:
            continue
        advice[number] = f"part {number}: {fault} (see {draw}); {mend}"
    return advice


def _draw_faults(
    question: Question, design: Design, with_evidence: bool
) -> Iterator[tuple[Place, str, str]]:
    """Each fault's place, its sort, which is reported once there, and its cause."""
    for ask, part in zip(design.asks, question.parts, strict=True):
        yield from ((ask.place, sort, cause) for sort, cause in _marking_faults(part))
        if with_evidence and (cause := _misshapen_way(part)):
            yield ask.place, "way", cause
        if clash := precision_clash(part, question):
            yield ask.prompt.place, "precision", clash
    if with_evidence and (evidence := question.parts[0].evidence):
        yield from ((fault.place, "evidence", fault.cause) for fault in evidence.faults())


def _misshapen_way(part: Part) -> str:
    """The fault, if a way under `also_right` gives what no answer to this part could be."""
    answer = answer_to(part.expected)
    for way in part.expected.other_ways():
        if not answer.can_stand_for_key(way.key):
            return (
                f"a way under `also_right` gives `{typed(way.key)}`, which isn't of this key's form"
            )
    return ""


def _marking_faults(part: Part) -> Iterator[tuple[str, str]]:
    for answer in dict.fromkeys([part.answer, part.shown_answer]):
        if (result := part.mark(answer)).verdict != "correct":
            yield "answer", f"the shown answer `{answer}` is refused: {result.message}"
    for mistake, answer in part.wrong_answers.items():
        if mistake not in part.mark(answer).mistakes:
            yield (
                mistake,
                f"`{answer}`, from the mistake `{mistake}`, is not marked wrong and named",
            )
    if not answer_to(part.expected).is_rounded:  # Otherwise the draw has seen to this.
        for mistake, value in part.expected.mistakes.items():
            if passes(value, part.expected):
                yield mistake, f"the mistake `{mistake}` gives another value, and is marked right"
    letters = ascii_lowercase[: len(part.options)]
    named = [option for option in part.options if option.lower().strip(".() ") in set(letters)]
    if named and len(named) < len(part.options):
        yield "letters", f"the option `{named[0]}` reads as another option's letter; reword it"


def _example_faults(template: Template, example: Example) -> Iterator[BankError]:
    try:
        question = template.build({n: template.evaluate(f) for n, f in example.given.items()})
    except BankError as fault:
        yield BankError(example.place, f"this example fails at {fault}")
        return
    answered = zip(template.design.asks, question.parts, example.answers, strict=True)
    for number, (ask, part, answer) in enumerate(answered, 1):
        # An example's writer can't know where a draw will ask for more places than usual.
        result = judge(answer, replace(part.expected, places=ask.places))
        given = f"this example gives {answer} for part {number}"
        if result.verdict == "again" and not result.is_near:
            mend = "give just the answer, or give the part a `unit` or `labels`"
            yield BankError(example.place, f"{given}, which can't be marked; {mend}")
        elif result.verdict != "correct":
            cause = f"{given}, but the steps give {part.answer}; mend whichever is wrong"
            yield BankError(example.place, cause)


def _guessable(guesses: list[Counter[str]], draws: int) -> Iterator[str]:
    for number, lucky in enumerate(guesses, 1):
        guess, times = lucky.most_common(1)[0]
        if times > GUESSABLE * draws:
            yield f"part {number}: {guess} is right on {percentage(times, draws)} of draws"


def _lucky_guesses(part: Part) -> Iterator[str]:
    yield f"`{part.answer}`"
    if part.options:
        yield f"option number {part.options.index(part.answer) + 1}"


def _edges(part: Part) -> dict[str, float]:
    """Each guesser's chance here."""
    if not part.options:
        return {}
    chances = {name: chance_of(g, part.as_choice, part.answer) for name, g in GUESSERS.items()}
    if ending := ending_of(part.answer):
        sharing = [option for option in part.options if ending_of(option) == ending]
        chances[f"an option that ends “{ending}”"] = 1 / len(sharing)
    return {_BLIND: 1 / len(part.options), **chances}


def _tells(tells: Sequence[Mapping[str, float]], draws: int) -> Iterator[str]:
    for number, scores in enumerate(tells, 1):
        for guess, score in scores.items():
            if score > min(TELLING * scores[_BLIND], GUESSABLE * draws):
                yield f"part {number}: {guess} is right on {percentage(score, draws)} of draws"


def repeats(questions: Sequence[Question], level: int) -> Iterator[str]:
    """A warning, with its mend, for each limit that a template's first `JUDGED` draws miss.

    A draw's answer is that of all its parts together, leaving out the choices.
    """
    by_part = enumerate(zip(*(question.parts for question in questions), strict=True), 1)
    computed = {number: parts for number, parts in by_part if parts[0].kind != "choice"}
    small_counts = [number for number, parts in computed.items() if _is_small_count(parts)]
    if len(small_counts) < len(computed):
        draws = zip(*computed.values(), strict=True)
        yield from _repeated_answers(Counter("; ".join(p.answer for p in d) for d in draws), level)
    for number in small_counts:
        count, times = Counter(part.answer for part in computed[number]).most_common(1)[0]
        if times > MOST_OF_A_SMALL_COUNT:
            yield (
                f"part {number}: {_how_often(count, times, MOST_OF_A_SMALL_COUNT)}; "
                "spread the count more evenly, or give the part `options`"
            )


def _is_small_count(parts: Sequence[Part]) -> bool:
    """Whether a part asks for a count, such as a tree's leaves, too small to vary widely."""
    return all(part.kind == "count" and abs(whole(part.key)) < FEWEST_ANSWERS for part in parts)


def _repeated_answers(answers: Counter[str], level: int) -> Iterator[str]:
    fewest = FEWEST_AT_LEVEL_1 if level == 1 else FEWEST_ANSWERS
    if len(answers) < fewest:
        found = "1 answer" if len(answers) == 1 else f"{len(answers)} different answers"
        yield (
            f"the first {JUDGED} draws have {found}, and level {level} needs {fewest}; "
            "widen the `draw` of the values that the answer depends on"
        )
    answer, times = answers.most_common(1)[0]
    if times > MOST_OF_AN_ANSWER:
        yield f"{_how_often(answer, times, MOST_OF_AN_ANSWER)}; draw its values less often"


def _how_often(answer: str, times: int, most: int) -> str:
    return (
        f"`{answer}` is the answer on {times} of the first {JUDGED} draws, and the limit is {most}"
    )
