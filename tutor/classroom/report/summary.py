"""What a teacher reads, section by section."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date

from tutor.classroom.report.advice import to_reteach, to_talk_to
from tutor.classroom.report.results import Results, together
from tutor.classroom.report.students import Student
from tutor.engine.content.blocks import Block, Listing, Table
from tutor.engine.formulas.display import counted, listing, one_line, percentage
from tutor.study.learner.estimate import RECENT, Counts, Strength
from tutor.study.learner.goals import course_goal
from tutor.study.records.transcripts import local_time

MOST_ROWS = 10  # Of mistakes, and of templates.
MOST_NAMES = 12
FEWEST_ANSWERS = 3  # A template with fewer ranks below all that have so many.

_SKILLS_ABREAST = 20

Sections = dict[str, list[Block]]  # By heading.


def headline(results: Results) -> str:
    sessions = counted(sum(student.sessions for student in results.students), "session")
    since = f" since {results.since:%A} {_day(results.since, results)}" if results.since else ""
    return f"Class report: {counted(len(results.students), 'student')}, {sessions}{since}"


def opening(results: Results) -> Sections:
    """What to do, and a row for each student."""
    return {
        "To teach again": to_reteach(results) or ["No answer was wrong."],
        "To talk to": to_talk_to(results) or ["Nobody stands out."],
        "Each student": [_overview(results), *_notes(results)],
    }


def by_skill(results: Results) -> Sections:
    """Each student on each skill, in words and figures, for where there is no heat map."""
    standings = (_standing(student, results.skills) for student in results.students)
    items = tuple(("-", standing) for standing in standings if standing)
    found: Sections = {
        "Students by skill: unaided / answered": list(_skill_tables(results)),
        f"Where each stands, on their last {RECENT} answers in a skill": [Listing(items)],
    }
    return found if results.skills else {}


def closing(results: Results) -> Sections:
    return {
        "Commonest mistakes": _mistakes(results.students) or ["None was diagnosed."],
        "Hardest templates": _hardest(results) or ["Every answer was right unaided."],
        "Marks that today's bank changes": _changes(results.students) or ["Every mark stands."],
    }


def _day(day: date, results: Results) -> str:
    """As in “4 Jan”, with the year if that is far from today."""
    is_recent = 0 <= (results.today - day).days < 300
    return f"{day.day} {day:%b}" + ("" if is_recent else f" {day.year}")


def _overview(results: Results) -> Table:
    headings = ["Student", "Unaided", "Helped", "Missed", "Skipped", "Withdrawn", "Time"]
    rows = [[*headings, "Last active", *(["Goal"] if results.course else [])]]
    for student in results.students:
        own, minutes = student.counts, round(student.seconds / 60)
        counts = (own.unaided, own.helped, own.missed, own.skipped, own.withdrawn)
        at = student.last_active
        last = "never" if at is None else _day(local_time(at).date(), results)
        goal = [f"{results.goal_reached(student)}%"] if results.course else []
        time = f"{minutes // 60}:{minutes % 60:02}"
        rows.append([one_line(student.name), *map(str, counts), time, last, *goal])
    aligns = "l".ljust(len(rows[0]), "r")
    return Table(tuple(map(tuple, rows)), aligns, has_headings=True, has_row_names=True)


def _notes(results: Results) -> Iterator[str]:
    """What the table's columns mean, and what it has no column for."""
    notes = ["Time is in hours and minutes."]
    if results.course and (goal := course_goal(results.bank, results.course)):
        needs = counted(goal.right, "unaided right answer")
        each = f" on each of {len(goal.targets)} topics" if goal.targets[1:] else ""
        due = f", by {goal.by.day} {goal.by:%B}" if goal.by else ""
        all_work = " It counts earlier work too." if results.since else ""
        notes.append(f"The goal of {results.course} is {needs}{each}{due}.{all_work}")
    yield one_line(" ".join(notes))
    uncounted = (
        f"{student.name}: {listing(own)}"
        for student in results.students
        if (own := [x for x in student.counts.uncounted if not x.endswith("withdrawn")])
    )
    if neither := "; ".join(uncounted):
        yield one_line(f"Counted neither way. {neither}.")
    if results.not_enrolled:
        yield one_line(f"Not on the roster: {'; '.join(results.not_enrolled)}.")


def _standing(student: Student, skills: Sequence[str]) -> str:
    """A student's skills by their estimates, the weakest first."""
    by_level: dict[Strength, list[str]] = {level: [] for level in Strength}
    for skill in filter(student.estimates.__contains__, skills):
        estimate = student.estimates[skill]
        met = counted(len(estimate.kinds_met), "kind") if estimate.kinds_met else ""
        evidence = ", ".join(filter(None, [estimate.evidence, *estimate.recent.besides, met]))
        by_level[estimate.strength].append(f"{skill} ({evidence})")
    lines = [f"{level.capitalize()}: {'; '.join(own)}." for level, own in by_level.items() if own]
    return one_line(" ".join([f"{student.name}.", *lines])) if lines else ""


def _skill_tables(results: Results) -> Iterator[Table]:
    def cell(counts: Counts | None) -> str:
        return f"{counts.unaided}/{counts.answered}" if counts and counts.answered else "-"

    students, skills = results.students, results.skills
    named = [*((x.name, x.by_skill) for x in students if x.by_skill), ("(class)", results.by_skill)]
    for start in range(0, len(skills), _SKILLS_ABREAST):
        some = skills[start : start + _SKILLS_ABREAST]
        rows = [(one_line(name), *(cell(own.get(x)) for x in some)) for name, own in named]
        headings = ("Student", *map(one_line, some))
        yield Table((headings, *rows), "l" + "r" * len(some), has_headings=True, has_row_names=True)


def _who(times: Counter[str]) -> str:
    names = [f"{one_line(name)} ({count})" for name, count in times.most_common(MOST_NAMES)]
    others = len(times) - len(names)
    return ", ".join(names) + (f", and {others} more" if others else "")


def _mistakes(students: Sequence[Student]) -> list[Block]:
    """Those that most students make come first."""
    makers: dict[str, Counter[str]] = defaultdict(Counter)
    for student in students:
        for mistake, times in student.mistakes.items():
            makers[mistake][student.name] = times
    ranked = sorted(makers.items(), key=lambda entry: (-len(entry[1]), -entry[1].total(), entry[0]))
    items = tuple(
        (f"{rank}.", f"{one_line(mistake)}: {counted(len(who), 'student')}. {_who(who)}")
        for rank, (mistake, who) in enumerate(ranked[:MOST_ROWS], 1)
    )
    return [Listing(items)] if items else []


def _hardest(results: Results) -> list[Block]:
    """By the share of their answers that were right unaided."""
    names = {name for student in results.students for name in student.by_template}
    whole = {x: together(own.by_template.get(x) for own in results.students) for x in sorted(names)}
    hard = {name: own for name, own in whole.items() if own.unaided < own.answered}

    def ease(name: str) -> tuple[bool, float, int]:
        own = hard[name]
        return own.answered < FEWEST_ANSWERS, own.unaided / own.answered, -own.answered

    rows = [("Template", "Answered", "Unaided", "Title")]
    for name in sorted(hard, key=ease)[:MOST_ROWS]:
        template, own = results.bank.template_once_called(name), hard[name]
        figures = (str(own.answered), percentage(own.unaided, own.answered))
        rows.append((one_line(name), *figures, template.title if template else ""))
    return [Table(tuple(rows), "lrrl", has_headings=True)] if hard else []


def _changes(students: Sequence[Student]) -> list[Block]:
    affected: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for student in students:
        for (name, change), times in student.changes.items():
            affected[name, change][student.name] = times
    items = []
    for (name, change), who in sorted(affected.items()):
        what = f"{counted(who.total(), 'question')} {change}"
        items.append(("-", f"{one_line(name)}: {what}. {_who(who)}"))
    return [Listing(tuple(items))] if items else []
