"""What a teacher reads: students by skill, common mistakes, hard templates and changed marks."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from tutor.bank.catalogue import Bank
from tutor.classroom.report.students import Student, Tally
from tutor.engine.content.blocks import Block, Listing, Table
from tutor.engine.formulas.display import counted, one_line, percentage
from tutor.study.learner.estimate import RECENT, Strength

MOST_ROWS = 10  # Of mistakes, and of templates.
MOST_NAMES = 12
FEWEST_ANSWERS = 3  # A template with fewer ranks below all that have so many.

_SKILLS_ABREAST = 20


def skills_met(students: Sequence[Student], bank: Bank) -> list[str]:
    """In the bank's order, and then any that it lacks."""
    met = {skill for student in students for skill in student.estimates}
    return [skill for skill in bank.skills if skill in met] + sorted(met - bank.skills.keys())


def sections(students: Sequence[Student], bank: Bank) -> dict[str, list[Block]]:
    sessions = sum(student.sessions for student in students)
    size = f"{counted(len(students), 'student')}, {counted(sessions, 'session')}"
    skills = skills_met(students, bank)
    return {
        f"Class report: {size}": [_overview(students), *_besides(students)],
        "Students by skill: right / answered": list(_by_skill(students, skills)),
        "Commonest mistakes": _mistakes(students) or ["None was diagnosed."],
        "Hardest templates": _hardest(students, bank) or ["No question was missed."],
        f"Where each student stands, on their last {RECENT} answers in a skill": [
            *(block for student in students for block in _standings(student, skills))
        ],
        "Marked afresh with today's bank": _changes(students) or ["Every mark stands."],
    }


def _overview(students: Sequence[Student]) -> Table:
    rows: list[tuple[str, ...]] = [("Student", "Sessions", "Answered", "Right", "Most misses in")]
    for student in students:
        answered, right = student.skills.answered, student.skills.right
        share = percentage(right.total(), answered.total()) if answered else ""
        worst = "".join(skill for skill, _ in (answered - right).most_common(1))
        figures = map(str, (student.sessions, answered.total()))
        rows.append((one_line(student.name), *figures, share, one_line(worst)))
    return Table(tuple(rows), "lrrrl", has_headings=True, has_row_names=True)


def _besides(students: Sequence[Student]) -> list[Block]:
    """What a share that is right would hide."""
    items = tuple(
        ("-", f"{one_line(student.name)}: {', '.join(student.counts.besides)}")
        for student in students
        if student.counts.besides
    )
    return [Listing(items)] if items else []


def _standings(student: Student, skills: Sequence[str]) -> list[Block]:
    """A student's skills by their estimates, the weakest first."""
    by_level: dict[Strength, list[str]] = {level: [] for level in Strength}
    for skill in filter(student.estimates.__contains__, skills):
        estimate = student.estimates[skill]
        met = counted(len(estimate.kinds_met), "kind") if estimate.kinds_met else ""
        evidence = ", ".join(filter(None, [estimate.evidence, *estimate.recent.besides, met]))
        by_level[estimate.strength].append(f"{one_line(skill)} ({evidence})")
    name = one_line(student.name)
    lines = [f"{level.capitalize()}: {'; '.join(own)}." for level, own in by_level.items() if own]
    return [" ".join([f"{name}.", *lines])] if lines else []


def _together(tallies: Iterator[Tally]) -> Tally:
    whole = Tally()
    for tally in tallies:
        whole.add(tally)
    return whole


def _by_skill(students: Sequence[Student], skills: Sequence[str]) -> Iterator[Table]:
    tallies = [(one_line(student.name), student.skills) for student in students]
    tallies.append(("(class)", _together(student.skills for student in students)))
    for start in range(0, len(skills), _SKILLS_ABREAST):
        some = skills[start : start + _SKILLS_ABREAST]
        rows = [
            (name, *(f"{t.right[s]}/{t.answered[s]}" if t.answered[s] else "-" for s in some))
            for name, t in tallies
        ]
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


def _hardest(students: Sequence[Student], bank: Bank) -> list[Block]:
    whole = _together(student.templates for student in students)
    missed = [name for name in whole.answered if whole.share(name) < 1]
    missed.sort(
        key=lambda t: (whole.answered[t] < FEWEST_ANSWERS, whole.share(t), -whole.answered[t], t)
    )
    rows = [("Template", "Answered", "Right", "Title")]
    for name in missed[:MOST_ROWS]:
        template = bank.template_once_called(name)
        figures = (str(whole.answered[name]), percentage(whole.right[name], whole.answered[name]))
        rows.append((one_line(name), *figures, template.title if template else ""))
    return [Table(tuple(rows), "lrrl", has_headings=True)] if missed else []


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
