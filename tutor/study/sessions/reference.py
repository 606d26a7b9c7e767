"""What can be looked up at any prompt, and changes nothing: meanings, lessons, examples."""

import re
from collections.abc import Container, Sequence
from contextlib import suppress

from tutor.bank.catalogue import Bank
from tutor.bank.template import Template
from tutor.engine.content.blocks import Table
from tutor.engine.formulas.words import stands_for
from tutor.engine.marking.marker import calculate
from tutor.engine.marking.verdicts import Unclear
from tutor.engine.questions.concepts import concept_parts
from tutor.engine.questions.question import Question
from tutor.study.learner.history import Learner
from tutor.study.records.commands import Command, Offer
from tutor.study.records.events import Event, Said
from tutor.study.sessions.glossary import Glossary
from tutor.study.sessions.lessons import Lessons
from tutor.study.sessions.listening import Request
from tutor.study.sessions.messages import in_columns

_ARTICLES = ("a", "an", "the")
_ONLY_A_NAME = "If it names a class or a predictor in a question, the name makes no difference."


class Reference:
    def __init__(
        self, bank: Bank, learner: Learner, skills: Sequence[str] = (), seed: int = 0
    ) -> None:
        """`skills` are those of the course, if there is one."""
        self.glossary = Glossary(bank.library.terms, learner.terms)
        self.lessons = Lessons(bank, learner, seed)
        self._template: Template | None = None  # What a request is about, unless it names a skill.
        self._bank = bank
        self._skills = skills or list(bank.skills)

    def turn_to(self, template: Template, question: Question | None = None) -> None:
        self._template, self.lessons.current = template, question
        self.glossary.turn_to(template.skill)

    def new_terms(self, events: Sequence[Event], answered: Container[int]) -> list[Event]:
        """The terms of these events that need explaining, but for any that could give a key away.

        Those wait until they can't. `answered` holds the parts that are over, by their index.
        """
        template, question = self._template, self.lessons.current
        assert template and question
        waiting = {i: part for i, part in enumerate(question.parts) if i not in answered}
        is_concept = not concept_parts(template.design, template.form).isdisjoint(waiting)
        options = [option for part in waiting.values() for option in part.options]
        return self.glossary.explain(events, is_concept, options)

    def look_up(self, request: Request) -> list[Event]:
        """The lesson, example or formulas of the skill that is named, or else the one in hand."""
        command, about = request.command, request.about
        if command is Command.FORMULAS and about == "all":
            return self.lessons.formulas(self._skills)
        named = self._skills_named(about)
        if len(named) == 1:
            return self._on_skill(command, named[0])
        if self.glossary.knows(about) and command is not Command.EXAMPLE:
            return self.glossary.define(about)
        is_a_choice = bool(named) and request.is_by_name
        if self._template and not is_a_choice:
            return self._on_skill(command, self._template.skill)
        table = topic_table(named or self._skills, self._bank)
        return [Said((table,), (Offer(command, takes="one of those names"),))]

    def meaning(self, about: str) -> list[Event]:
        """What a term means. But `what is 12/25` is a sum, and `what is pruning` may be a skill."""
        if not about:
            offer = Offer(Command.DEFINE, takes="a term, as in: define entropy")
            return [Said("", (offer,))]
        if any(map(str.isdigit, about)) and not self.glossary.knows(about):
            with suppress(Unclear):
                return [Said(calculate(about))]
        if found := self.glossary.define(about):
            return found
        named = self._skills_named(about)
        unknown = f"I have no definition of “{about[:60]}”. {_ONLY_A_NAME}"
        return (self.lessons.idea(named[0]) if len(named) == 1 else []) or [Said(unknown)]

    def _skills_named(self, about: str) -> list[str]:
        first, _, rest = about.partition(" ")
        subject = rest if first in ("about", "for", "of", "on") else about
        return skills_called(subject, self._bank, self._skills) if subject else []

    def _on_skill(self, command: Command, skill: str) -> list[Event]:
        if command is Command.LEARN:
            return self.lessons.lesson(skill)
        if command is Command.EXAMPLE:
            is_current = self._template in self._bank.templates_of([skill])
            return self.lessons.example(skill, self._template if is_current else None)
        needs = (need for need in self._bank.skills[skill].needs if need in self._bank.skills)
        return self.lessons.formulas([skill, *needs])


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
