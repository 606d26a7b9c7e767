"""Tells whose work each file of a download is."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePath

from tutor.classroom.report.downloads import Entry, File
from tutor.classroom.report.names import are_related, platform_name, spellings, tidy, words_in
from tutor.engine.formulas.display import listing
from tutor.study.records.stores import OWN_FOLDER, Complain

NO_NAME = "(no name)"

_LONGEST_NAME = 80
_AS_THE_TUTOR_NAMES_IT = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-")  # A transcript.


@dataclass
class Submission:
    """All that one student has handed in."""

    name: str
    key: str  # What all their work has in common, from week to week.
    id: str = ""  # Their number on the platform.
    files: list[File] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)  # The folders or files that it came in.


def submissions_in(download: Entry, complain: Complain) -> list[Submission]:
    """One for each student, in the order of their names."""
    students: dict[str, Submission] = {}
    for found in _of_a_class(download, is_zipped=False):
        if (own := students.setdefault(found.key, found)) is not found:
            own.files += found.files
            own.sources += found.sources
    in_order = sorted(students.values(), key=lambda own: (words_in(own.name), own.key))
    submissions = _with_namesakes_apart(in_order)
    for own in submissions:
        strangers = [source for source in own.sources if not are_related(source, own.name)]
        if strangers and len(own.sources) > 1:
            complain(f"{listing(own.sources)} have the name {own.name}, and count as one student.")
    return submissions


def _of_a_class(entry: Entry, is_zipped: bool) -> Iterator[Submission]:
    """Each thing in a class's folder is a student's, unless it is a download in itself."""
    if _is_one_students(entry):
        yield _submission(entry)
        return
    is_zipped = is_zipped or entry.is_a_zip
    inside = [x for x in entry.inside.values() if _may_be_work(x)]
    own = []
    for child in inside:
        is_a_wrapper = len(inside) == 1 and (is_zipped or child.is_a_zip)
        if not platform_name(child.name) and (is_a_wrapper or _is_a_download(child)):
            yield from _of_a_class(child, is_zipped)
        else:
            own.append(child)
    yield from _of_one_download(own)


def _may_be_work(entry: Entry) -> bool:
    is_work = entry.is_a_folder or entry.transcript or platform_name(entry.name)
    return bool(is_work) and not entry.name.startswith(".")


def _is_one_students(entry: Entry) -> bool:
    """Whether it is a hand-in, a transcript, or a folder just as the tutor keeps it."""
    if entry.label or entry.transcript:
        return True
    held = [child.name for child in entry.inside.values() if _transcripts_in(child)]
    are_own = (name == OWN_FOLDER or _AS_THE_TUTOR_NAMES_IT.match(name) for name in held)
    return bool(held) and all(are_own)


def _is_a_download(entry: Entry) -> bool:
    """Whether it holds the work of several students, as one week's zip among others does."""
    inside = list(entry.and_all_inside())
    if any(platform_name(other.name) for other in inside):
        return True
    if signed := _signatures(entry):
        is_named_for_one = any(are_related(name, _stem(entry)) for name in signed)
        return not is_named_for_one and not all(are_related(signed[0], name) for name in signed)
    return entry.is_a_zip and sum(other.is_a_zip for other in inside[1:]) > 1


def _of_one_download(entries: list[Entry]) -> Iterator[Submission]:
    """Moodle numbers a student anew each week, so its number only tells namesakes apart."""
    numbers: dict[str, set[str]] = defaultdict(set)
    named = [(entry, platform_name(entry.name)) for entry in entries]
    for _, given in named:
        if given:
            numbers[given.name].add(given.id)
    for entry, given in named:
        submission = _submission(entry)
        if given and (given.is_from_canvas or len(numbers[given.name]) > 1):
            submission.key = f"{given.name}/{given.id}"
        yield submission


def _submission(entry: Entry) -> Submission:
    """A platform's name for it comes first, then a folder's, then the one that a student typed."""
    files, signed = _transcripts_in(entry), _signatures(entry)
    name, number, sources = _stem(entry), "", []
    if given := platform_name(entry.name):
        in_full = (x for x in signed if spellings(x) & spellings(given.name))
        name, number = next(in_full, given.name) if given.is_from_canvas else given.name, given.id
    elif entry.is_a_zip and signed:
        name, sources = signed[0], [entry.name]
    elif entry.name == OWN_FOLDER or _AS_THE_TUTOR_NAMES_IT.match(entry.name):
        name = NO_NAME
    name = tidy(name[:_LONGEST_NAME]) or NO_NAME
    return Submission(name, name.casefold(), number, files, sources)


def _with_namesakes_apart(submissions: list[Submission]) -> list[Submission]:
    """Where two students have one name, each one's number is added to it."""
    names = [submission.name.casefold() for submission in submissions]
    for submission, name in zip(submissions, names, strict=True):
        if submission.id and names.count(name) > 1:
            submission.name = f"{submission.name} ({submission.id})"
    return submissions


def _transcripts_in(entry: Entry) -> list[File]:
    return [other.transcript for other in entry.and_all_inside() if other.transcript]


def _signatures(entry: Entry) -> list[str]:
    """The names that were typed on the hand-ins in it."""
    return [
        x.label.name[:_LONGEST_NAME]
        for x in entry.and_all_inside()
        if x.label and x.label.name.strip()
    ]


def _stem(entry: Entry) -> str:
    return PurePath(entry.name).stem if entry.is_a_zip or entry.transcript else entry.name
