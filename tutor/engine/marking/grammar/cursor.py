"""A place in a typed line, which the grammar's rules move along."""

import re
from collections.abc import Callable, Iterator
from enum import Enum
from functools import lru_cache
from typing import TypeVar

from tutor.engine.formulas.errors import FormulaError
from tutor.engine.marking.grammar.spelling import check_length, keyboard_text
from tutor.engine.marking.verdicts import Unclear, Unreadable

T = TypeVar("T")
_compiled = lru_cache(maxsize=1024)(re.compile)


class OtherReading(Enum):
    """A second way to read some sign, with what to tell someone who may have meant it."""

    THOUSANDS = "That comma can be read two ways. Leave it out of a large number."
    DECIMAL_COMMA = "That comma can be read two ways. Use a full stop for a decimal point."
    TWO_ARGUMENTS = "That comma could be a decimal mark or give the base. Write log2(8) or 8.2."
    BASE_FIRST = "I read log(a, b) with b as the base. Put the base on the log, as in log2(8)."
    SPACED_THOUSANDS = "I read that space as a gap between two numbers. Leave it out."
    RECURRING = "I read those brackets as times. Write a recurring decimal as a fraction."
    POWER_OF_TEN = "I read that e as 2.718. For a power of ten, leave out the spaces: 1.5e-3."
    TIMES_E = "I read that e as a power of ten. For 2.718, write *e."
    PERCENT_OF_ALL = "I read a/b% as a ÷ (b%). For a fraction of one percent, write (a/b)%."
    NOUN = "I read your first word as a member. Give just the members."
    RAISED_POINT = "I read · as times. Use a full stop for a decimal point."
    RESTATED = "Brackets after a number multiply it. Give it once."
    OUT_OF_TOTAL = "I read that as a division. Give just the count."
    LONG_DIVISOR = "I read a/bc as (a/b) × c. Put brackets round all that you divide by."
    LONG_POWER = "I read a^bc as (a^b) × c, and a^b/c likewise. Put brackets round the whole power."
    DASH = "I read that dash as a minus sign. Leave it out."
    PERCENT_AS_UNIT = "I read % as dividing by 100. Give the number without it."
    SPACED_ITEMS = "Put a comma after each number but the last."
    NATURAL_LOG = "I can't tell which base that log has. Write ln, log2 or log10."
    BASE_TWO_LOG = "I can't tell which base that log has. Write log2, ln or log10."
    BASE_TEN_LOG = "I can't tell which base that log has. Write log10, ln or log2."


class Cursor:
    """Reads signs the usual way but for `other`, and notes in `forks` where it had a choice."""

    def __init__(self, line: str, other: OtherReading | None = None) -> None:
        check_length(line)
        self.typed = line
        self.text = keyboard_text(line)
        self.at = 0
        self.forks: list[OtherReading] = []
        self._other = other
        self._furthest = 0

    @property
    def after_space(self) -> bool:
        return self.text.startswith(" ", self.at)

    @property
    def rest(self) -> str:
        return self.text[self.at :].strip()

    def peek(self, pattern: str) -> re.Match[str] | None:
        return _compiled(pattern).match(self.text, self.at + 1 if self.after_space else self.at)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := self.peek(pattern):
            self.at = found.end()
            self._furthest = max(self._furthest, self.at)
        return found

    def restart(self, line: str) -> None:
        """Begin again, on another spelling of the line."""
        self.text = keyboard_text(line)
        self.at = self._furthest = 0

    def skip_all(self, pattern: str) -> None:
        while self.take(pattern):
            pass

    def attempt(self, rule: Callable[[], T | None]) -> T | None:
        """What a rule reads here. If it reads nothing, the cursor stays where it was."""
        start = self.at
        try:
            found = rule()
        except Unreadable:
            found = None
        if found is None:
            self.at = start
        return found

    def prefers(self, reading: OtherReading) -> bool:
        """Called where the line can be read two ways: whether to take the less usual one."""
        if reading not in self.forks:
            self.forks.append(reading)
        return reading is self._other

    def stuck(self) -> Unreadable:
        """The error for a line that no rule can read any further."""
        start = self._furthest if self.text[self._furthest :].strip() else self.at
        if not self.text[start:].strip():
            if self.text.count("(") > self.text.count(")"):
                return Unreadable("A bracket isn't closed.")
            return Unreadable("The line stops short." if self.text else "Give an answer.")
        while start and self.text[start - 1 : start + 1].isalpha():
            start -= 1
        rest = self.text[start:].strip()
        advice = " Leave out any words or units." if start and rest[0].isalpha() else ""
        return Unreadable(f"I can't read that from “{rest[:24]}” on.{advice}")


def readings(
    line: str, rule: Callable[[Cursor], T], usually: OtherReading | None = None
) -> Iterator[tuple[OtherReading | None, T]]:
    """Each way that a rule can read a line, the most usual first. Raises if there is none."""
    usual, failure = Cursor(line, usually), None
    try:
        yield None, rule(usual)
    except Unclear as error:
        failure = error
    for other in usual.forks:
        try:
            reading = rule(Cursor(line, other))
        except (Unclear, FormulaError):
            continue
        failure = None
        yield other, reading
    if failure:
        raise failure
