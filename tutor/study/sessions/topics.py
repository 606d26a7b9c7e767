"""Skills by the names that a learner gives them."""

import re
from collections.abc import Sequence

from tutor.bank.catalogue import Bank
from tutor.engine.content.blocks import Table
from tutor.engine.formulas.words import stands_for
from tutor.study.sessions.messages import in_columns

_ARTICLES = ("a", "an", "the")


def _words(name: str) -> list[str]:
    words = re.findall(r"\w+", name.lower().replace("'", "").replace("’", ""))
    return [word for word in words if word not in _ARTICLES]


def skills_called(wanted: str, bank: Bank, course: Sequence[str]) -> list[str]:
    """Any skill with just this id or title, or else the course's that have all of these words."""
    words = _words(wanted)
    names = {skill.id: (_words(skill.id), _words(skill.title)) for skill in bank.skills.values()}

    def is_close(skill: str) -> bool:
        own = [word for name in names[skill] for word in name]
        return all(any(stands_for(word, other) for other in own) for word in words)

    exactly = [skill for skill, own in names.items() if skill.lower() == wanted or words in own]
    if exactly or not words:
        return exactly
    return [*filter(is_close, course)] or [*filter(is_close, names)]


def topic_table(skills: Sequence[str], bank: Bank) -> Table:
    return in_columns(((skill, bank.skills[skill].title) for skill in skills), "ll")
