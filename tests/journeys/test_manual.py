"""The manual's commands and examples run as printed, and its tables match the product."""

import re
import shlex
import shutil

import pytest

import tutor
from support.product import BANK, ROOT, run
from tutor.templates import schema

PAGES = {
    path.name: path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
}


def fenced(language, text):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", text)


COMMANDS = sorted(
    {
        line
        for page in PAGES.values()
        for block in fenced("sh", page)
        for line in block.splitlines()
        if line.startswith("tutor")
    }
)


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A folder with the guide's files in `my-bank`, and the sample transcripts."""
    (tmp_path / "my-bank").mkdir()
    for block in fenced("yaml", PAGES["templates.md"]):
        (tmp_path / "my-bank" / block.split()[1]).write_text(block, encoding="utf-8")
    shutil.copytree(ROOT / "transcripts", tmp_path / "transcripts")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_runs(desk, command):
    done = run(*shlex.split(command)[1:])
    assert (done.returncode, done.stderr) == (0, "") and done.stdout


def test_a_teachers_folder_brings_its_methods_terms_and_course(desk):
    shown = run("--bank", "my-bank", "--course", "shopping", typed="skip\n" * 6).stdout
    assert "Everyday arithmetic" in shown and "Discount: An amount" in shown
    assert "Compare the change with the old value." in shown


def test_the_python_example_runs(capsys):
    (example,) = fenced("python", PAGES["practising.md"])
    exec(example)
    assert "Gini = 1 − Σ p²" in capsys.readouterr().out


def test_the_readmes_exchange_is_real():
    (exchange,) = fenced("text", PAGES["README.md"])
    typed = re.search(r"(?m)^> (.*)", exchange)[1]
    lines = iter(run("--skill", "gini", "--seed", 2, typed=f"{typed}\n").stdout.splitlines())
    assert all(line in lines for line in exchange.splitlines())


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"(?m)^python3 .*pytest.*", PAGES["README.md"])
    assert command in (ROOT / ".ci" / "run").read_text()


def test_the_answers_listed_as_correct_are():
    rows = re.findall(r"(?m)^\| ([a-z]+) \| `(.+?)` \| (.+) \|$", PAGES["marking.md"])
    verdicts = {
        tutor.mark(typed, key, kind).verdict
        for kind, key, forms in rows
        for typed in re.findall("`(.+?)`", forms)
    }
    assert len(rows) == 8 and verdicts == {"correct"}


def test_the_guide_names_every_function_and_key():
    guide = PAGES["templates.md"]
    shapes = [shape for name, shape in vars(schema).items() if name.endswith("Keys")]
    keys = {key for shape in shapes for key in shape.__struct_encode_fields__}
    assert [
        name
        for name in (*BANK.library.functions, *BANK.library.chances)
        if f"`{name}(" not in guide
    ] == []
    assert [key for key in keys if f"`{key}`" not in guide and f"{key}:" not in guide] == []


def test_the_courses_page_matches_the_bank():
    for skill in BANK.skills.values():
        courses = [
            course for course in ("islp", "trees", "srm") if skill.id in BANK.skills_of(course)
        ]
        row = f"| `{skill.id}` | {skill.title} | {', '.join(skill.needs)} | {', '.join(courses)} |"
        assert row in PAGES["courses.md"]


def test_links_lead_somewhere():
    for name, page in PAGES.items():
        folder = ROOT if name == "README.md" else ROOT / "docs"
        assert [
            link for link in re.findall(r"\]\(([^)#]+)", page) if not (folder / link).exists()
        ] == []
