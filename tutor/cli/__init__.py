"""The commands. Each imports what it needs when it runs, so that `--help` is quick."""

import atexit
import gc
import glob
import io
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from tutor.cli.grow import grow
from tutor.cli.worksheet import worksheet

_OBJECTS_BETWEEN_COLLECTIONS = 500_000

app = typer.Typer(
    help="Practise classification trees by hand. With no command, practice starts.",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _expanded(paths: list[Path] | None) -> list[Path]:
    """Paths with their wildcards expanded, which Windows leaves to the program."""
    found: list[Path] = []
    for path in paths or []:
        matches = [] if path.exists() else sorted(glob.glob(str(path)))  # noqa: PTH207
        found += map(Path, matches) if matches else [path]
    return found


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"tutor {version('tree-tutor')}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    pass


Banks = Annotated[
    list[Path] | None, typer.Option("--bank", metavar="DIR", help="Add a folder of templates.")
]
Course = Annotated[
    str | None, typer.Option(help="trees, islp, srm or a bank's own. By default, your last choice.")
]
Skills = Annotated[
    list[str] | None, typer.Option(help="Keep to this skill; see `tutor list`. Repeat it for more.")
]
Seed = Annotated[
    int | None, typer.Option(min=0, max=10**18, metavar="N", help="Makes the draws repeatable.")
]


@app.command()
def practice(
    course: Course = None,
    skill: Skills = None,
    template: Annotated[
        str | None, typer.Option(metavar="ID[#SEED]", help="Start with this template, or draw.")
    ] = None,
    seed: Seed = None,
    questions: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Stop after this many.")
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Start as a new learner; deletes nothing.")
    ] = False,
    bank: Banks = None,
) -> None:
    """Answer one question at a time."""
    from tutor.terminal.commands import study

    wishes = study.Wishes(course, skill or [], template, seed, questions, fresh)
    study.practise(_expanded(bank), wishes)


@app.command()
def learn(
    skill: Annotated[list[str] | None, typer.Argument(metavar="[SKILL]")] = None,
    course: Annotated[str | None, typer.Option(help="List only this course's skills.")] = None,
    bank: Banks = None,
) -> None:
    """Read a skill's lesson. With no skill, list them."""
    from tutor.terminal.commands import browsing

    browsing.show_lesson(" ".join(skill or []), _expanded(bank), course)


@app.command()
def exam(
    course: Course = None,
    skill: Skills = None,
    seed: Annotated[
        int | None,
        typer.Option(min=0, max=10**18, metavar="N", help="One paper for all who give this seed."),
    ] = None,
    questions: Annotated[int, typer.Option(min=1, max=100, metavar="N", help="How many.")] = 10,
    minutes: Annotated[
        int | None,
        typer.Option(
            min=0, max=6000, metavar="N", help="By default six a question; 0 for no clock."
        ),
    ] = None,
    bank: Banks = None,
) -> None:
    """Sit a timed mock exam."""
    from tutor.terminal.commands import study

    study.sit_exam(_expanded(bank), study.ExamWishes(course, skill or [], seed, questions, minutes))


class _ListsMethods(TyperCommand):
    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        from tutor.bank.catalogue import load_bank
        from tutor.engine.formulas.display import harmless
        from tutor.homework.solve.problems import problems_in

        formatter.write("\nMethods:\n")
        for name, keys in problems_in(load_bank().library).items():
            usage = f"  {name}({', '.join(keys.given)})"
            formatter.write(
                harmless(f'{usage}\n      {keys.about}\n      tutor solve "{keys.example}"\n')
            )


# A sum may start with a minus sign, which is then no option.
@app.command(cls=_ListsMethods, context_settings={"ignore_unknown_options": True})
def solve(
    formula: Annotated[str | None, typer.Argument(metavar="[FORMULA]")] = None,
    answer: Annotated[
        list[str] | None, typer.Option(help="Your own answer, to be marked. One for each part.")
    ] = None,
    bank: Banks = None,
) -> None:
    """Work, and mark, your own numbers. With no formula, it asks for them."""
    from tutor.terminal.commands import solving

    solving.solve(formula, answer or [], _expanded(bank))


app.command()(grow)
app.command()(worksheet)


@app.command()
def progress(course: Course = None, bank: Banks = None) -> None:
    """Show your skills, recurring mistakes and what is due."""
    from tutor.terminal.commands import study

    study.show_progress(_expanded(bank), course)


@app.command()
def replay(
    files: Annotated[list[Path] | None, typer.Argument(metavar="FILE", help="Transcripts.")] = None,
    list_: Annotated[bool, typer.Option("--list", help="List past sessions.")] = False,
    check: Annotated[bool, typer.Option("--check", help="Mark the answers afresh.")] = False,
    retry: Annotated[bool, typer.Option("--retry", help="Practise the missed questions.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print revision notes.")] = False,
    seed: Seed = None,
    bank: Banks = None,
) -> None:
    """Show a past session, by default the latest."""
    from tutor.terminal.commands import past_sessions
    from tutor.terminal.commands.complaints import WrongCall

    flags = {"list": list_, "check": check, "retry": retry, "markdown": markdown}
    way, *others = [name for name, given in flags.items() if given] or ["show"]
    if others:
        raise WrongCall("choose one of --list, --check, --retry and --markdown")
    sound = past_sessions.replay(_expanded(files), _expanded(bank), way, seed)
    raise typer.Exit(0 if sound else 1)


@app.command()
def report(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A subfolder for each student.")],
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write it for a spreadsheet.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace that file if it exists.")] = False,
    bank: Banks = None,
) -> None:
    """Show a class's results, from their transcripts."""
    from tutor.terminal.commands import reporting

    reporting.report(folder, _expanded(bank), csv, force)


@app.command("list")
def list_bank(course: Course = None, bank: Banks = None) -> None:
    """List the courses, skills and templates."""
    from tutor.terminal.commands import browsing

    browsing.show_bank(_expanded(bank), course)


@app.command()
def show(
    reference: Annotated[str, typer.Argument(metavar="ID[#SEED]")], bank: Banks = None
) -> None:
    """Print a draw with its key and working. ID may be a file."""
    from tutor.terminal.commands import browsing

    browsing.show_with_path(*browsing.find_draw(reference, _expanded(bank)))


@app.command()
def new(
    template_id: Annotated[str, typer.Argument(metavar="ID")],
    bank: Annotated[Path | None, typer.Option(metavar="DIR", help="Write it here.")] = None,
    original: Annotated[
        str | None, typer.Option("--from", metavar="TEMPLATE", help="Copy this template.")
    ] = None,
) -> None:
    """Write a template to start from, in your own bank."""
    from tutor.terminal.commands import authoring

    authoring.new_template(template_id, bank, original)


@app.command()
def check(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="PATH", help="Templates, or folders of them.")
    ] = None,
    bank: Banks = None,
) -> None:
    """Try 200 draws of each template, by default all of them."""
    from tutor.terminal.commands import authoring

    sound = authoring.check_bank(_expanded(paths), _expanded(bank))
    raise typer.Exit(0 if sound else 1)


@app.command()
def schema() -> None:
    """Print the JSON Schema of a template, for editors."""
    from tutor.engine.templates.schema import json_schema

    print(json_schema())


def main() -> None:
    # A launch makes a great many objects that last, and looking for garbage among them is wasted.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    for stream, encoding in (
        (sys.stdin, "utf-8-sig"),
        (sys.stdout, "utf-8"),
        (sys.stderr, "utf-8"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if stream.isatty() else encoding, errors="replace")
    arguments = sys.argv[1:]
    own_options = ("-h", "--help", "--version", "--install-completion", "--show-completion")
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in own_options):
        arguments = ["practice", *arguments]
    try:
        app(arguments, prog_name="tutor")
    except Exception as error:
        from tutor.engine.templates.faults import BankError
        from tutor.homework.tables.faults import TableError
        from tutor.terminal.commands.complaints import WrongCall, complain

        expected = isinstance(error, BankError | TableError | WrongCall | OSError)
        complain(error if expected else f"The tutor has a bug, which is worth reporting: {error!r}")
        sys.exit(2 if isinstance(error, WrongCall) else 1)
