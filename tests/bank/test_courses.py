"""What a course holds, and what a copy of a built-in template can rely on."""

import re

import tutor
from support.learners import always_right, asked, practise
from support.product import BANK, ROOT, run
from tutor.bank.starter import copy_of, starter


def bank_with(folder, courses=""):
    for name in ("pca", "kmeans"):
        (folder / f"{name}.yaml").write_text(starter(name))
    if courses:
        (folder / "courses.yaml").write_text(courses)
    return tutor.load_bank(folder)


def test_a_skill_that_no_course_lists_joins_only_the_default_one(tmp_path):
    bank = bank_with(tmp_path)
    assert [course for course in bank.courses if "pca" in bank.skills_of(course)] == ["trees"]
    run("--course", "islp", typed="skip\n")
    assert f"run: tutor --bank {tmp_path} --course trees" in " ".join(
        run("--bank", tmp_path).stdout.split()
    )


def test_a_course_lists_templates_beside_skills(tmp_path):
    bank = bank_with(tmp_path, "week: {title: W, skills: [deviance], templates: [gini-gain, pca]}")
    wanted = {"node-deviance", "residual-mean-deviance", "gini-gain", "pca"}
    assert {q.template for q in asked(practise(bank, always_right, 10, course="week"))} == wanted
    assert bank.skills_of("trees")[-1] == "kmeans" and "pca" not in bank.skills_of("trees")
    paper = run("exam", "--bank", tmp_path, "--course", "week", "--seed", 1).stdout
    assert set(re.findall(r"([\w-]+)#\d+", paper)) == wanted


def test_faults_in_a_courses_lists_are_named(tmp_path):
    bank = bank_with(tmp_path, "a: {title: A, templates: [pcb]}\nb: {title: B}")
    first, second = map(str, bank.shared_faults())
    assert "courses.yaml:1" in first and "did you mean `pca`" in first
    assert "courses.yaml:2: a course needs `skills` or `templates`" in second


def test_a_copy_of_any_built_in_template_asks_the_same_questions(tmp_path):
    for name, template in BANK.items():
        (tmp_path / f"my-{name}.yaml").write_text(copy_of(template), encoding="utf-8")
    bank = tutor.load_bank(tmp_path)
    assert bank.faults == []
    assert [n for n in BANK if bank[f"my-{n}"].draw(3).text != BANK[n].draw(3).text] == []


def test_new_copies_a_template_without_its_history_and_show_finds_the_file(tmp_path):
    (tmp_path / "old.yaml").write_text(
        f"formerly:\n  - older\n{starter('old')}", "utf-16", newline="\r\n"
    )
    assert run("new", "copy", "--from", "old", "--bank", tmp_path).returncode == 0
    assert (tmp_path / "copy.yaml").read_text() == starter("old")
    assert f"File: {tmp_path / 'copy.yaml'}" in run("show", "copy", "--bank", tmp_path).stdout
    assert "did you mean `gini-gain`" in run("new", "x", "--from", "gini-gian").stderr


def test_what_a_copy_may_use_is_documented_as_it_is():
    page = (ROOT / "docs" / "built-ins.md").read_text("utf-8")
    texts = "".join(template.path.read_text("utf-8") for template in BANK.values())
    library = BANK.built_in
    calls = {n: f"{n}({', '.join(keys.given)})" for n, keys in library.method_keys.items()}
    own = [n for n, keys in library.method_keys.items() if not keys.example]
    used = {calls[name] for name in own if re.search(rf"\b{name}\(", texts)}
    used |= {name for name in library.data if re.search(rf"\b{name}\b", texts)}
    documented = {
        name for row in re.findall(r"(?m)^\| (`.*?`) \|", page) for name in row.split("`")[1::2]
    }
    assert used <= documented <= {*calls.values(), *library.data}
