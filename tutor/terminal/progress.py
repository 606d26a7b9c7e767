"""Draws a learner's progress."""

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from tutor.export.lines import one_line
from tutor.learner.progress import Progress, Standing
from tutor.learner.reviews import DAY
from tutor.learner.summary import evidence

_BAR = 10
_ROOM_FOR_BARS = 70  # Columns.


def _review(skill: Standing, now: float) -> str:
    if skill.due is None:
        return ""
    days = max(1, round((skill.due - now) / DAY))
    return "due" if skill.due <= now else f"in {days} {'day' if days == 1 else 'days'}"


def _mastery(skill: Standing, with_bar: bool) -> Text:
    filled = int(skill.mastery * _BAR)
    bar = [("█" * filled, "green"), ("░" * (_BAR - filled) + " ", "")] if with_bar else []
    return Text.assemble(*bar, f"{skill.mastery:4.0%}")


def show_progress(progress: Progress, now: float) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    figures = (Column(heading, no_wrap=True) for heading in ("Mastery", "Right", "Review"))
    table = Table(Column("Skill", overflow="fold"), *figures, box=None, pad_edge=False)
    for skill in progress.skills:
        table.add_row(
            Text(skill.title),
            _mastery(skill, with_bar=console.width >= _ROOM_FOR_BARS),
            f"{skill.right} of {skill.answered}" if skill.answered else "",
            _review(skill, now),
        )
    console.print(progress.course, style="bold cyan")
    console.print(table)
    if progress.habits:
        console.print("\nRecurring mistakes", style="bold")
        for habit in progress.habits:
            console.print(f"  {one_line(evidence(habit))}")
    due = [skill.title for skill in progress.skills if _review(skill, now) == "due"]
    console.print(f"\nDue for review: {'; '.join(due) or 'nothing'}.")
    if progress.next_up:
        console.print(f"Next: run tutor for {progress.next_up}.")
