"""A whole class's results, for the screen, the spreadsheet and the page alike."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from tutor.bank.catalogue import Bank
from tutor.classroom.report.names import words_in
from tutor.classroom.report.rosters import Roster
from tutor.classroom.report.students import Student
from tutor.classroom.report.submissions import Submission
from tutor.study.learner.estimate import Counts, counts_of


@dataclass
class Results:
    students: list[Student]
    bank: Bank
    today: date
    worksheet_on: Callable[[Sequence[str]], str]  # How to print one on some templates.
    since: date | None = None
    not_enrolled: list[str] = field(default_factory=list)  # Names that the roster lacks.

    @cached_property
    def skills(self) -> list[str]:
        """Those that were met: in the bank's order, and then any that it lacks."""
        met = {skill for student in self.students for skill in student.by_skill}
        return [x for x in self.bank.skills if x in met] + sorted(met - self.bank.skills.keys())

    @cached_property
    def by_skill(self) -> dict[str, Counts]:
        """The whole class's counts."""
        return {x: together(own.by_skill.get(x) for own in self.students) for x in self.skills}

    @cached_property
    def course(self) -> str:
        """The course whose goal is shown: the only one on offer, or the one that most took last."""
        offered = {course for student in self.students for course in student.goals}
        if len(offered) == 1:
            return offered.pop()
        latest = Counter(filter(None, (student.latest_course for student in self.students)))
        return max(latest, key=latest.__getitem__, default="")

    @property
    def unknown_templates(self) -> list[str]:
        met = {template for student in self.students for template in student.by_template}
        return sorted(name for name in met if not self.bank.template_once_called(name))

    def goal_reached(self, student: Student) -> int | None:
        """As a whole percentage, which is 100 only for all of it. None if there is no goal."""
        if not self.course:
            return None
        return int(round(100 * student.goals.get(self.course, 0), 6))

    def check_against(self, roster: Roster, submissions: Sequence[Submission]) -> None:
        """Add those who handed in nothing. `submissions` are the students', in their order."""
        places = roster.places_of([(own.name, own.id) for own in submissions])
        for index, student in enumerate(self.students):
            if index not in places:
                self.not_enrolled.append(student.name)
            elif not submissions[index].has_a_namesake:
                student.name = roster.names[places[index]]
        found = set(places.values())
        absent = (name for place, name in enumerate(roster.names) if place not in found)
        self.students += (Student(name, has_handed_in=False) for name in absent)
        self.students.sort(key=lambda student: words_in(student.name))


def together(counts: Iterable[Counts | None]) -> Counts:
    """The sum of some counts."""
    rows = [vars(own).values() for own in (counts_of(()), *counts) if own]
    return Counts(*map(sum, zip(*rows, strict=True)))
