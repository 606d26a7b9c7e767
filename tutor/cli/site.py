"""`site`: the page as a folder for any web host, or as a package for a learning platform."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from tutor.bank.catalogue import Bank, check_known
from tutor.bank.courses import DEFAULT_COURSE
from tutor.bank.folders import BUILT_IN, own_bank
from tutor.cli.complaints import Failure, complain
from tutor.cli.files import check_free, check_writable, write_all
from tutor.engine.formulas.display import one_line
from tutor.study.records.scratch import scratch_in
from tutor.web.site.archive import Files
from tutor.web.site.files import parts_of_a_site, site_files
from tutor.web.site.runtime import MissingRuntime
from tutor.web.site.scorm import package_of


def write_site(
    output: Path,
    course: str | None,
    folders: Sequence[Path],
    runtime: Path | None,
    is_scorm: bool,
    force: bool,
) -> None:
    if is_scorm:
        check_free([output], force)
    else:
        _check_folder(output, force)
    bank = _sound_bank(folders, course)
    course = course or (_only_course(bank) if is_scorm else None)
    try:
        files = site_files(bank, course, runtime, is_scorm)
    except MissingRuntime as error:
        raise Failure(error) from None
    if is_scorm and course:
        write_all({output: package_of(files, bank.courses[course])}, force)
        print(one_line(f"Wrote {output}, for the course {course}. Upload it as a SCORM package."))
    else:
        _write_folder(output.resolve(), files)
        print(one_line(f"Wrote {output}. Put all that it holds on any web host."))


def _sound_bank(folders: Sequence[Path], course: str | None) -> Bank:
    """A site is public, so it has only the banks that are named, and no file with a fault."""
    bank = Bank([BUILT_IN], added=folders)
    if own_bank().is_dir() and own_bank().resolve() not in map(Path.resolve, folders):
        complain(f"Your own bank is left out. To publish it, add: --bank {own_bank()}")
    bank.leave_out_broken([x for x in bank.values() if x.id not in bank.built_in_ids])
    for fault in bank.faults:
        complain(fault)
    if bank.faults:
        raise Failure("Nothing was written. Mend the bank first.")
    check_known("course", course, bank.courses)
    return bank


def _only_course(bank: Bank) -> str:
    """A package is for one course: the teacher's if they have one, or else the default."""
    own = [course.id for course in bank.courses.values() if not course.built_in]
    if len(own) > 1:
        raise Failure(f"A package is for one course. Add --course and one of: {', '.join(own)}.")
    return own[0] if own else DEFAULT_COURSE


def _check_folder(folder: Path, force: bool) -> None:
    """Even `force` replaces nothing but an earlier site. Other files stay as they are."""
    if not folder.is_dir():
        check_free([folder], force=False)
        return
    check_writable(folder)
    if parts_of_a_site(folder):
        if not force:
            raise Failure(f"{folder} already holds a site. Choose another folder, or add --force.")
    elif any(not path.name.startswith(".") for path in folder.iterdir()):
        raise Failure(f"{folder} holds other files. Choose a new folder, or an empty one.")


def _write_folder(folder: Path, files: Files) -> None:
    """If the new site can't be put in place, the old one comes back."""
    folder.mkdir(exist_ok=True)
    with scratch_in(folder) as scratch, ExitStack() as undo:
        new, old = scratch / "new", scratch / "old"
        old.mkdir()
        for name, data in files.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(data)
        moves = [(x, old / x.name) for x in parts_of_a_site(folder)]
        for source, target in [*moves, *((x, folder / x.name) for x in new.iterdir())]:
            undo.callback(source.rename(target).rename, source)
        undo.pop_all()
