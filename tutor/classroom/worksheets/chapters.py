"""A course's lessons and its formulas, a chapter to a skill."""

from collections.abc import Iterator, Sequence

from tutor.bank.catalogue import Bank
from tutor.classroom.worksheets.booklets import Chapter, ChapterPart
from tutor.engine.content.blocks import Indented, blocks_of
from tutor.study.learner.history import Learner
from tutor.study.records.events import Said, Taught
from tutor.study.sessions.lessons import Lessons


def lesson_chapters(bank: Bank, skills: Sequence[str], seed: int) -> Iterator[Chapter]:
    lessons = Lessons(bank, Learner(), seed)
    for skill in skills:
        title = bank.lesson(skill).title  # A lesson's fault is raised here, and so never printed.
        passages: list[ChapterPart] = []
        for event in lessons.lesson(skill):
            if isinstance(event, Taught):
                heading = event.heading if passages else ""  # The first is the chapter's title.
                passages.append(ChapterPart(heading, blocks_of(event.text), event.steps))
            elif isinstance(event, Said):
                passages.append(ChapterPart("", blocks_of(event.text)))
        yield Chapter(skill, title, tuple(passages))


def formula_chapters(bank: Bank, skills: Sequence[str], seed: int) -> Iterator[Chapter]:
    """A skill with no formula is left out."""
    lessons = Lessons(bank, Learner(), seed)
    for skill in skills:
        title = bank.lesson(skill).title
        formulas = tuple(
            block
            for event in lessons.formulas([skill])
            if isinstance(event, Taught)
            for block in blocks_of(event.text)
            if isinstance(block, Indented)
        )
        if formulas:
            yield Chapter(skill, title, (ChapterPart("", formulas),))
