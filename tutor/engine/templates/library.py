"""What templates share: methods and data, and the skills, courses and terms around them."""

import re
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tutor.engine.formulas.display import escape_controls
from tutor.engine.formulas.functions import CONSTANTS, Functions
from tutor.engine.formulas.statistics import STATISTICS
from tutor.engine.formulas.values import Value
from tutor.engine.templates.compiler import Compiler
from tutor.engine.templates.definitions import LessonPlan, Method
from tutor.engine.templates.documents import Document, read_document
from tutor.engine.templates.faults import BankError, Place
from tutor.engine.templates.misfits import shaped
from tutor.engine.templates.parts import read_method_parts
from tutor.engine.templates.schema import (
    BlueprintKeys,
    CourseKeys,
    LessonKeys,
    MethodKeys,
    SkillKeys,
)
from tutor.engine.templates.terms import Terms

SECTIONS = ("methods", "data", "skills", "courses", "glossary")
# Built-in files of methods that only `solve` reads. They cost launch nothing, and take no name.
_FOR_SOLVE = "solve-"


@dataclass(frozen=True)
class Skill:
    id: str
    title: str
    needs: tuple[str, ...] = ()
    place: Place | None = None  # None for a skill that only a template names.
    formerly: tuple[str, ...] = ()
    lesson: LessonKeys | None = None


@dataclass(frozen=True)
class Course:
    id: str
    title: str
    skills: tuple[str, ...]
    templates: tuple[str, ...]  # Besides all those of its skills.
    place: Place
    rungs: int
    path: tuple[str, ...] = ()  # Templates that a new learner meets first, in order.
    blueprint: BlueprintKeys | None = None


class Library:
    def __init__(
        self, functions: Functions, chances: Functions, giving_way: Iterable[str] = ()
    ) -> None:
        self.functions = {**STATISTICS, **functions}
        self._giving_way = {*STATISTICS, *giving_way}  # Functions whose names a teacher may take.
        self.chances = chances  # Each takes the dice first. Only a template's `draw` may call them.
        self.method_keys: dict[str, MethodKeys] = {}
        self.data: dict[str, Value] = {}
        self.skills: dict[str, Skill] = {}
        self.courses: dict[str, Course] = {}
        self.terms = Terms()
        self.names = {*self.functions, *CONSTANTS, "each"}
        self._documents: dict[tuple[str, str], Document] = {}
        self._methods: dict[str, Method] = {}
        self._base: Library | None = None
        self._solve_files: list[Path] = []
        self._for_solve: Library | None = None

    def extended(self) -> "Library":
        """A library to add teachers' files to, which leaves this one as it is."""
        extension = Library(self.functions, self.chances)
        vars(extension).update({name: copy(held) for name, held in vars(self).items()})
        extension._base = self
        return extension

    def for_solve(self) -> "Library":
        """The built-in library with the methods that only `solve` has, and no teacher's names."""
        if self._base is None:
            return self
        if self._for_solve is None:
            library = self._base.extended()
            for document in map(read_document, self._solve_files):
                entries = shaped(document, dict[str, MethodKeys])
                library._forget(entries)
                library._add_methods(document, entries)
                library._documents.update({("names", name): document for name in entries})
            self._for_solve = library
        return self._for_solve

    @property
    def firm_names(self) -> set[str]:
        """All names but those of the functions that give way to a teacher's."""
        return self.names - (self._giving_way - self.method_keys.keys() - self.data.keys())

    def is_teachers(self, name: str) -> bool:
        """Whether a teacher's file defines this method or data."""
        entry = ("names", name)
        own = self._documents.get(entry)
        return own is not None and own is not self.for_solve()._documents.get(entry)

    def add(self, section: str, path: Path, built_in: bool) -> None:
        """Take in one file of a section, whole or not at all."""
        if built_in and section == "methods" and path.name.startswith(_FOR_SOLVE):
            self._solve_files.append(path)
            return
        document = read_document(path)
        if section == "glossary":
            self.terms = self.terms.with_file(document, built_in)
            return
        readers: dict[str, tuple[Any, Callable[[Document, Any], None]]] = {
            "methods": (dict[str, MethodKeys], self._add_methods),
            "data": (dict[str, Any], self._add_data),
            "skills": (dict[str, SkillKeys], self._add_skills),
            "courses": (dict[str, CourseKeys], self._add_courses),
        }
        shape, reader = readers[section]
        entries = shaped(document, shape)
        space = "names" if section in ("methods", "data") else section
        replacing = [name for name in entries if space == "names" and self._is_free(name)]
        for name in [name for name in entries if name not in replacing]:
            if other := self._documents.get((space, name)):
                cause = f"`{name}` is already defined at {other.place((name,))}; rename one"
                raise document.fault((name,), cause)
            if space == "names":
                kept = {*self.firm_names, *self.chances}
                Compiler(document).new_name(name, (name,), kept)
        self._forget(replacing)
        reader(document, entries)
        self._documents.update({(space, name): document for name in entries})

    def _forget(self, names: Iterable[str]) -> None:
        for name in names:
            for held in (self.method_keys, self.data, self._methods):
                held.pop(name, None)

    def _is_free(self, name: str) -> bool:
        """Whether this is a name of the base that no method for general use depends on."""
        base, entry = self._base, ("names", name)
        if base is None or entry not in base._documents:
            return False
        if self._documents[entry] is not base._documents[entry]:
            return False  # Another teacher's file has taken it.
        general = (method for method, keys in base.method_keys.items() if keys.example)
        return name not in base._reached(general, base._words_of)

    def _add_methods(self, _: Document, entries: dict[str, MethodKeys]) -> None:
        self.method_keys.update(entries)
        self.names.update(entries)

    def _add_data(self, document: Document, entries: dict[str, Any]) -> None:
        self.data.update(Compiler(document).data(entries, ()))
        self.names.update(entries)

    def _add_skills(self, document: Document, entries: dict[str, SkillKeys]) -> None:
        for name, keys in entries.items():
            self.skills[name] = Skill(
                name,
                escape_controls(keys.title),
                tuple(keys.needs),
                document.place((name,)),
                tuple(keys.formerly),
                keys.lesson,
            )

    def _add_courses(self, document: Document, entries: dict[str, CourseKeys]) -> None:
        for name, keys in entries.items():
            title, place = escape_controls(keys.title), document.place((name,))
            skills, templates = tuple(keys.skills), tuple(keys.templates)
            self.courses[name] = Course(
                name, title, skills, templates, place, keys.rungs, tuple(keys.path), keys.blueprint
            )

    def lesson_plan(self, skill: Skill) -> LessonPlan:
        """A skill's lesson, whose texts are read when it is wanted. One with none has a blank."""
        if not (keys := skill.lesson):
            return LessonPlan()
        compiler = Compiler(self._documents["skills", skill.id], self.names, self.chances)
        return LessonPlan(
            compiler.text(keys.idea, (skill.id, "lesson", "idea"), ()),
            compiler.texts(keys.formulas, (skill.id, "lesson", "formulas"), ()),
            keys.example,
            compiler.text(keys.trap, (skill.id, "lesson", "trap"), ()),
        )

    def method(self, name: str) -> Method:
        """A method, whose formulas are read the first time that it is needed."""
        if name not in self._methods:
            compiler = Compiler(self._documents["names", name], self.names, self.chances)
            keys = self.method_keys[name]
            method = compiler.method(name, keys)
            self._methods[name] = replace(method, parts=read_method_parts(compiler, name, keys))
        return self._methods[name]

    def mistakes_within(self, names: Iterable[str]) -> set[str]:
        """The mistakes of the methods among these names, and of every method those may call."""
        methods = self._reached(names, self._reads) & self.method_keys.keys()
        mistakes = (entry for name in methods for entry in self.method_keys[name].mistakes.items())
        return {mistake for mistake, keys in mistakes if not keys.offer}

    def _reached(self, names: Iterable[str], uses: Callable[[str], Iterable[str]]) -> set[str]:
        """These names, and all that their methods use, however deep."""
        waiting, seen = set(names), set[str]()
        while waiting := waiting - seen:
            seen |= waiting
            methods = waiting & self.method_keys.keys()
            waiting = {name for method in methods for name in uses(method)}
        return seen

    def _reads(self, name: str) -> Iterator[str]:
        """The names that a method's value depends on."""
        method = self.method(name)
        for formula in (*method.given.values(), *(step.value for step in method.recipe.steps)):
            yield from formula.reads if formula else ()

    def _words_of(self, name: str) -> list[str]:
        """Every word of a method, so every name in its formulas and its texts."""
        return re.findall(r"\w+", repr(self.method_keys[name]).replace(r"\n", " "))

    def method_faults(self) -> Iterator[BankError]:
        for name in self.method_keys:
            try:
                self.method(name)
            except BankError as fault:
                yield fault
