"""What sort of line something is, for a part, whatever its numbers come to."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tutor.engine.checking.chains import is_a_number
from tutor.engine.checking.names import Names
from tutor.engine.checking.remarks import answer_among_remarks, option_mentioned
from tutor.engine.content.blocks import Equation
from tutor.engine.content.expressions import written_maths
from tutor.engine.content.maths import Chain
from tutor.engine.marking.grammar.cursor import Cursor
from tutor.engine.marking.grammar.spelling import MAX_WORKING
from tutor.engine.marking.grammar.working import Statement, clauses_in, one_text, statements_in
from tutor.engine.marking.kinds import answer_to
from tutor.engine.marking.kinds.number import NumberAnswer
from tutor.engine.marking.marker import is_readable
from tutor.engine.questions.question import Part

_BEFORE_A_FIGURE = re.compile(r"(?<!\w)[0-9]")


def statements_of(line: str, part: Part) -> tuple[Statement, ...]:
    """The statements of working in a line. There are none where the part has no sums to check."""
    if not part.evidence:
        return ()
    statements = statements_in(line, replace(answer_to(part.expected).notation, symbols=()))
    is_algebra = part.expected.symbols and all(len(x.sides) == 1 for x in statements)
    return () if is_algebra else statements


def can_be_read(line: str, part: Part) -> bool:
    """Whether a line is working or an answer, or may be."""
    if statements_of(line, part) or answer_among_remarks(line, part.expected):
        return True
    return bool(option_mentioned(line, part.expected))


def working_in(line: str, part: Part) -> Iterator[Equation]:
    """Each statement of a line as it is read, to typeset."""
    for statement in statements_of(line, part):
        first, *others = (written_maths(side.readings[0].node) for side in statement.sides)
        yield Equation(Chain(first, tuple(("=", side) for side in others)), statement.name)


def names_nothing(line: str, part: Part) -> bool:
    """Whether a line has no sums, and its numbers come with words that fit no quantity."""
    statements = statements_of(line, part)
    if not statements or any(len(statement.sides) > 1 for statement in statements):
        return False
    said = (_BEFORE_A_FIGURE.split(line)[0], *(statement.name for statement in statements))
    return any(meaning.is_unknown for meaning in map(Names(part).meaning_of, said))


def names_another(line: str, part: Part) -> bool:
    """Whether a line opens with the name of some quantity that is no part of the key."""
    first = next(iter(statements_of(line, part)), None)
    names = Names(part) if first and first.name and not part.options else None
    return bool(
        first and names and names.keys and not names.may_be_the_key(names.meaning_of(first.name))
    )


def is_one_number(line: str, part: Part, may_be_a_sum: bool) -> bool:
    """Whether a line is a number with no name and no steps, as the marker takes it."""
    if not is_readable(line, part.expected):
        return False
    if not (statements := statements_of(line, part)):
        return True
    first, *others = statements
    if others or first.name or first.has_a_formula:
        return False
    terms = [side.readings[0] for side in first.sides]
    if len(terms) > 1:
        return all(term.bare for term in terms)
    return may_be_a_sum or is_a_number(terms[0])


def limit_in(line: str, part: Part) -> str:
    """The last clause of a line, if it answers with a limit, as `F = 24.5, so p < 0.001` does."""
    answer = answer_to(part.expected)
    if not (part.expected.is_a_tail and isinstance(answer, NumberAnswer)):
        return ""
    text = one_text(line[:MAX_WORKING])
    last = "".join(text[start:end].strip() for _, start, end in clauses_in(text)[-1:])
    return last if is_readable(last, part.expected) and answer.opens_a_limit(Cursor(last)) else ""
