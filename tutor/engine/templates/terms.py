"""The glossary's files: each word's meanings, and the subject that each belongs to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import inf

from tutor.engine.formulas.display import escape_controls
from tutor.engine.templates.documents import Document
from tutor.engine.templates.faults import BankError, Place
from tutor.engine.templates.schema import SubjectKeys, TermKeys
from tutor.engine.templates.validation import shaped


@dataclass(frozen=True)
class GlossaryTerm:
    """One meaning of a word or sign."""

    term: str
    means: str
    also: tuple[str, ...]
    formula: str
    on_request: bool  # It is explained only to a learner who asks.
    built_in: bool
    subject: str  # Empty if the meaning holds in every subject.

    @property
    def name(self) -> str:
        return self.term.lower()


@dataclass(frozen=True)
class SubjectSkills:
    """Skills that one file puts in a subject."""

    subject: str
    skills: tuple[str, ...]
    place: Place
    built_in: bool


@dataclass(frozen=True)
class Terms:
    by_subject_and_name: Mapping[tuple[str, str], GlossaryTerm] = field(default_factory=dict)
    listings: tuple[SubjectSkills, ...] = ()

    def __iter__(self) -> Iterator[GlossaryTerm]:
        return iter(self.by_subject_and_name.values())

    def with_file(self, document: Document, built_in: bool) -> "Terms":
        """These terms and a file's. A teacher's term with no subject hides all built-in ones."""
        terms, listings = dict(self.by_subject_and_name), list(self.listings)
        for index, group in enumerate(_groups(document)):
            subject = escape_controls(" ".join(group.subject.split()))
            if subject:
                listings.append(
                    SubjectSkills(subject, tuple(group.skills), document.place((index,)), built_in)
                )
            elif group.skills:
                raise document.fault((index, "skills"), "name the `subject` of these `skills`")
            added = [_term(*entry, built_in, subject) for entry in group.terms.items()]
            hidden = set() if subject or built_in else {term.name for term in added}
            terms = {key: t for key, t in terms.items() if not (t.built_in and t.name in hidden)}
            terms |= {(subject, term.name): term for term in added}
        return Terms(terms, tuple(listings))

    def without_built_in_skill(self, skill: str) -> "Terms":
        """Return these terms, with a skill taken out of the subjects that built-in files list."""

        def without(listing: SubjectSkills) -> SubjectSkills:
            return replace(listing, skills=tuple(x for x in listing.skills if x != skill))

        listings = tuple(without(x) if x.built_in else x for x in self.listings)
        return replace(self, listings=listings)

    def faults(self) -> Iterator[BankError]:
        """Subjects whose meanings would never be given."""
        for listing in self.listings:
            if not (listing.built_in or self.skills_of(listing.subject)):
                cause = f"the subject `{listing.subject}` has no skills; list them under `skills`"
                yield BankError(listing.place, cause)

    def skills_of(self, subject: str) -> set[str]:
        return {skill for x in self.listings if x.subject == subject for skill in x.skills}

    def subjects_of(self, skill: str) -> frozenset[str]:
        return frozenset(listing.subject for listing in self.listings if skill in listing.skills)

    def has_built_in(self, subjects: frozenset[str]) -> bool:
        return any(listing.built_in and listing.subject in subjects for listing in self.listings)

    def meant_in(self, subjects: frozenset[str]) -> list[GlossaryTerm]:
        """One meaning for each word that has any in these subjects, the strongest claims first.

        A teacher's comes before a built-in one, and a smaller subject's before a larger one's.
        """
        sizes = {"": inf} | {subject: len(self.skills_of(subject)) for subject in subjects}
        suited = (term for term in self if term.subject in sizes)
        chosen: dict[str, GlossaryTerm] = {}
        for term in sorted(suited, key=lambda term: (term.built_in, sizes[term.subject])):
            chosen.setdefault(term.name, term)
        return list(chosen.values())


def _groups(document: Document) -> Sequence[SubjectKeys]:
    """A file lists subjects, or is just the terms of no subject."""
    if isinstance(document.content, list):
        return shaped(document, list[SubjectKeys])
    return [SubjectKeys(terms=shaped(document, dict[str, str | TermKeys]))]


def _term(term: str, written: str | TermKeys, built_in: bool, subject: str) -> GlossaryTerm:
    keys = TermKeys(written) if isinstance(written, str) else written
    means, formula = (
        escape_controls(" ".join(text.split())) for text in (keys.means, keys.formula)
    )
    also = tuple(keys.also)
    return GlossaryTerm(
        escape_controls(term), means, also, formula, keys.on_request, built_in, subject
    )
