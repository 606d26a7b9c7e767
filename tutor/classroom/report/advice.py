"""What a teacher should do next: what to teach again, and who to talk to."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tutor.classroom.report.misses import WrongAnswer
from tutor.classroom.report.results import Results
from tutor.classroom.report.students import Student
from tutor.engine.content.blocks import Block, Indented, Listing
from tutor.engine.formulas.display import counted, listing, one_line
from tutor.study.learner.estimate import Counts, Strength

MOST_LESSONS = 3
MOST_TO_TALK_TO = 10
FEWEST_QUESTIONS = 2  # One question says too little of a student.
MANY_WITHDRAWN = 3

_LONGEST_ANSWER = 60
_MOST_TEMPLATES = 3  # On a worksheet.
_MOST_SKILLS = 3


@dataclass
class _Trouble:
    """The misses that have one mistake or, where none was found, are at one part."""

    misses: list[WrongAnswer] = field(default_factory=list)
    students: set[int] = field(default_factory=set)

    @property
    def weight(self) -> float:
        """Its students. With no known mistake they may each have slipped, so they count half."""
        return len(self.students) * (1 if self.misses[0].mistake else 0.5)

    @property
    def sample(self) -> WrongAnswer:
        """A miss at the part where most were: the commonest answer there, or else the shortest."""
        parts = Counter((miss.template, miss.part) for miss in self.misses)
        answers = Counter((miss.template, miss.seed, miss.typed) for miss in self.misses)
        return max(
            self.misses,
            key=lambda miss: (
                parts[miss.template, miss.part],
                bool(miss.told),
                answers[miss.template, miss.seed, miss.typed],
                -len(miss.typed),
            ),
        )


def to_reteach(results: Results) -> list[Block]:
    """What tripped most students comes first."""
    troubles: dict[str | tuple[str, int], _Trouble] = defaultdict(_Trouble)
    for place, student in enumerate(results.students):
        for miss in student.misses:
            trouble = troubles[miss.mistake or (miss.template, miss.part)]
            trouble.misses.append(miss)
            trouble.students.add(place)
    ranked = sorted(troubles.values(), key=lambda x: (-x.weight, -len(x.misses)))
    lessons = enumerate(ranked[:MOST_LESSONS], 1)
    return [block for rank, x in lessons for block in _lesson(rank, x, results)]


def _lesson(rank: int, trouble: _Trouble, results: Results) -> Iterator[Block]:
    miss = trouble.sample
    template = results.bank.template_once_called(miss.template)
    what = miss.mistake or "wrong answers with no known cause"
    how_many = (
        f"{counted(len(trouble.students), 'student')}, {counted(len(trouble.misses), 'time')}"
    )
    typed = miss.typed[:_LONGEST_ANSWER] + ("…" if miss.typed[_LONGEST_ANSWER:] else "")
    key = miss.answer.rstrip(".")
    lines = [
        f"{template.title if template else miss.template}, part {miss.part + 1}: {miss.prompt}",
        f"One answer to {miss.template}#{miss.seed} was “{typed}”. The key is {key}.",
        *([f"The tutor said: {miss.told}"] if miss.told else []),
    ]
    yield Listing(((f"{rank}.", one_line(f"{how_many}: {what}.")),))
    yield Indented((*map(one_line, lines), *_worksheet_on(trouble, results)))


def _worksheet_on(trouble: _Trouble, results: Results) -> Iterator[str]:
    """The command, set in so that it is never wrapped. A template that has gone has none."""
    missed = Counter(miss.template for miss in trouble.misses if miss.template in results.bank)
    if templates := [name for name, _ in missed.most_common(_MOST_TEMPLATES)]:
        yield from ("For a worksheet on it:", " " + one_line(results.worksheet_on(templates)))


def to_talk_to(results: Results) -> list[Block]:
    """Those with no work, those who can't do it alone, and those who share work."""
    students = results.students
    with_work = [x for x in students if x.last_active is not None]
    struggling = sorted(filter(_is_struggling, with_work), key=_need)
    groups = {
        "Also struggling": struggling[MOST_TO_TALK_TO:],
        "Nothing handed in": [x for x in students if not x.has_handed_in],
        "No work found in what they handed in": [
            x for x in students if x.has_handed_in and x.last_active is None
        ],
        "No question tried" + (" in these dates" if results.since else ""): [
            x for x in with_work if not x.by_skill
        ],
    }
    items = [_struggle(student) for student in struggling[:MOST_TO_TALK_TO]]
    items += (f"{what}: {_names(who)}." for what, who in groups.items() if who)
    items += _shared_sessions(students)
    return [Listing(tuple(("-", one_line(item)) for item in items))] if items else []


def _tried(counts: Counts) -> int:
    return counts.answered + counts.skipped


def _is_struggling(student: Student) -> bool:
    """Whether under half of their questions were right unaided, or many answers were withdrawn."""
    counts = student.counts
    is_mostly_aided = _tried(counts) >= FEWEST_QUESTIONS and 2 * counts.unaided < _tried(counts)
    return is_mostly_aided or counts.withdrawn >= max(MANY_WITHDRAWN, _tried(counts) / 3)


def _need(student: Student) -> tuple[float, int]:
    """A key to sort by, with the lowest share unaided first."""
    tried = _tried(student.counts)
    return student.counts.unaided / max(tried, 1), -tried


def _struggle(student: Student) -> str:
    counts = student.counts
    others = {
        "helped": counts.helped,
        "missed": counts.missed,
        "skipped": counts.skipped,
        "withdrawn": counts.withdrawn,
    }
    besides = ", ".join(f"{count} {words}" for words, count in others.items() if count)
    weak = [x for x, own in student.estimates.items() if own.strength is Strength.NEEDS_WORK]
    weak.sort(key=lambda skill: -student.by_skill[skill].missed)
    where = f" Needs work on {listing(weak[:_MOST_SKILLS])}." if weak else ""
    return f"{student.name}: {counts.unaided} unaided, {besides}.{where}"


def _shared_sessions(students: Sequence[Student]) -> Iterator[str]:
    """A session is known by the moment that it began, and its seed."""
    holders: dict[tuple[float, int], list[int]] = defaultdict(list)
    for place, student in enumerate(students):
        for opening in student.openings:
            holders[opening].append(place)
    shared = Counter(tuple(places) for places in holders.values() if len(places) > 1)
    for places, count in sorted(shared.items()):
        same = "session" if count == 1 else f"{count} sessions"
        yield f"The same {same} came from: {_names([students[x] for x in places])}."


def _names(students: Sequence[Student]) -> str:
    """A name may hold a comma, as in “Lee, Ann”."""
    names = [student.name for student in students]
    return ("; " if any("," in name for name in names) else ", ").join(names)
