"""The skills that the `topic` command can keep a session to."""

from collections.abc import Sequence

from tutor.bank.catalogue import Bank
from tutor.records.events import Said
from tutor.sessions.messages import in_columns

_HOW = "Type topic and a name to keep to it, or topic all."


def skills_called(wanted: str, bank: Bank, course: Sequence[str]) -> list[str]:
    """Any skill with just this id or title, or else those of the course that hold it."""
    names = {skill.id: (skill.id.lower(), skill.title.lower()) for skill in bank.skills.values()}
    exactly = [skill for skill, own in names.items() if wanted in own]
    return exactly or [skill for skill in course if wanted in " ".join(names[skill])]


def topic_list(skills: Sequence[str], bank: Bank, remark: str) -> Said:
    rows = ((skill, bank.skills[skill].title) for skill in skills)
    return Said((in_columns(rows, "ll"), f"{remark} {_HOW}"))
