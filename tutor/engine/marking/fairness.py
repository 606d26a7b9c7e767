"""Whether marking can tell each known mistake from the key, and the places that it takes."""

from dataclasses import replace

from tutor.engine.formulas.values import Value, approximate
from tutor.engine.marking.kinds import answer_to
from tutor.engine.marking.marker import judge
from tutor.engine.marking.verdicts import Expected

SPARE_PLACES = 3  # The most that are added to tell a mistake from the key.


def caught_as(value: Value, expected: Expected) -> str | None:
    """What someone who reached this value would type, if that is marked wrong."""
    texts = answer_to(expected).as_rounded(value)
    return next((text for text in texts if judge(text, expected).verdict == "wrong"), None)


def passes(value: Value, expected: Expected) -> bool:
    """Whether this value would be marked right, typed exactly or rounded."""
    answer = answer_to(expected)
    texts = {answer.as_typed(value), *answer.as_rounded(value)}
    return any(judge(text, expected).verdict == "correct" for text in texts)


def is_close_call(value: Value, expected: Expected) -> bool:
    """Whether honest rounding of a single number could land within one unit of this value."""
    if expected.kind not in ("number", "proportion"):
        return False
    places = answer_to(expected).places
    gap = abs(approximate(value) - approximate(expected.key))
    return bool(gap * 10**places < 3) and expected.rounds_on_the_way(places)


def with_enough_places(expected: Expected) -> Expected:
    """The same, asking for more places if that sets every mistake clear of the key."""
    answer = answer_to(expected)
    is_fixed = expected.places is not None
    if is_fixed or not answer.is_rounded or not answer.rounding.crowding():
        return expected
    for more in range(1, SPARE_PLACES + 1):
        finer = replace(expected, places=answer.places + more, places_were_added=True)
        if not answer_to(finer).rounding.crowding():
            return finer
    return expected


def passing_mistakes(expected: Expected) -> list[str]:
    """The mistakes that differ from the key and would be marked right all the same."""
    answer = answer_to(expected)
    crowding = answer.rounding.crowding() if answer.is_rounded else []
    return [name for name in crowding if passes(expected.mistakes[name], expected)]
