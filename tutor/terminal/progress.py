"""Draws a learner's progress."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from tutor.export.lines import one_line
from tutor.learner.progress import Progress, Standing
from tutor.learner.reviews import DAY
from tutor.learner.summary import evidence

_BAR = 10


def _review(skill: Standing, now: float) -> str:
    if skill.due is None:
        return ""
    days = max(1, round((skill.due - now) / DAY))
    return "due" if skill.due <= now else f"in {days} day{'s' * (days > 1)}"


def show_progress(progress: Progress, now: float) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    table = Table("Skill", "Mastery", "Right", "Review", box=None, pad_edge=False)
    for skill in progress.skills:
        filled = int(skill.mastery * _BAR)
        bar = Text.assemble(
            ("█" * filled, "green"), "░" * (_BAR - filled), f" {skill.mastery:4.0%}"
        )
        table.add_row(
            Text(skill.title),
            bar,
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
