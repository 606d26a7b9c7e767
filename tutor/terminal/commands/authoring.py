"""`new` and `check`: the commands for writing templates."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import track

from tutor.bank.catalogue import Bank, load_bank
from tutor.bank.checks import DRAWS, Report
from tutor.bank.folders import files_at, own_bank
from tutor.bank.starter import is_id, write_starter
from tutor.bank.template import Template
from tutor.bank.workers import checking
from tutor.export.lines import one_line
from tutor.templates.faults import BankError, Place
from tutor.terminal.commands.complaints import WrongCall

SAMPLED = 5  # A check of so few templates shows a question from each, to be read over.


def new_template(template_id: str, folder: Path | None) -> None:
    if not is_id(template_id):
        raise WrongCall(
            f"`{template_id}` can't be an id; use letters, digits and hyphens, as in unit-price"
        )
    bank = load_bank(*([folder] if folder and folder.exists() else []))
    path = write_starter(template_id, folder or own_bank(), bank)
    print(f'Wrote {path}\nEdit it, then run: tutor check "{path}"')


def check_bank(paths: Sequence[Path], folders: Sequence[Path]) -> bool:
    """Print a report on each template, and return whether all is well."""
    for path in paths:
        if not any(files_at(path)):
            raise BankError(Place(str(path)), "holds no .yaml or .yml files")
    bank = load_bank(*folders, *paths)

    def is_wanted(file: Path) -> bool:
        found = file.resolve()
        return not paths or any(path.resolve() in (found, *found.parents) for path in paths)

    templates = [template for template in bank.values() if is_wanted(template.path)]
    others = {str(path) for path in bank.paths.values() if not is_wanted(path)}
    faults = [fault for fault in bank.faults if fault.place.file not in others]
    faults += bank.shared_faults()
    for fault in faults:
        print(fault)
    with checking(templates, [*folders, *paths]) as reports:
        tracked = _with_progress(reports, len(templates))
        for template, report in zip(templates, tracked, strict=True):
            faults += report.faults
            _show_report(template, report, bank, with_sample=len(templates) <= SAMPLED)
    print(f"Templates checked: {len(templates)}. Faults: {len(faults)}.")
    return not faults


def _with_progress(reports: Iterable[Report], total: int) -> Iterable[Report]:
    bar, is_piped = Console(stderr=True), not sys.stdout.isatty()
    return track(reports, "Checking", total, console=bar, transient=True, disable=is_piped)


def _show_report(template: Template, report: Report, bank: Bank, with_sample: bool) -> None:
    if report.faults:
        print(f"FAIL {template.id}", *(f"  {fault}" for fault in report.faults), sep="\n")
        return
    counts = f"{report.variants} variants in {DRAWS} draws, {report.kept:.0%} of tries kept"
    print(f"ok   {template.id}: {counts}")
    if with_sample:
        sample = template.draw(0)
        answers = "; ".join(part.shown_answer for part in sample.parts)
        print(f"       sample: {one_line(sample.stem)[:200]} Key: {answers}")
    for guess in report.guessable:
        print(f"       guessable: {guess}")
    if template.skill not in bank.library.skills:
        print(f"       new skill: {template.skill}, which joins every course")
