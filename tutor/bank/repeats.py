"""Finds answers that come up so often that a learner could give them from memory."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tutor.engine.formulas.values import whole
from tutor.engine.questions.question import Part, Question

JUDGED = 100  # The draws that the limits below are for.
FEWEST_ANSWERS = 25
FEWEST_AT_LEVEL_1 = 12
MOST_OF_AN_ANSWER = 20
MOST_OF_A_SMALL_COUNT = 35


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
