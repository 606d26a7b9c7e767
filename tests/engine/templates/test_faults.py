"""A teacher's files: what works, and what each fault is told."""

import json
import re

import jsonschema
import pytest
import yaml

import tutor
from support.product import BANK, CASES, ROOT, loaded, run
from tutor.bank.checks import check_template
from tutor.engine.templates.schema import json_schema

ODDS = (CASES / "odds.yaml").read_text()
HEAD = "title: T\nskill: s\nlevel: 1\nquestion: Q\n"
ASK = "ask:\n  - prompt: P\n    key: x\n"
LAUGHS = "data:\n  a0: &a0 [1, 1, 1, 1]\n" + "".join(
    f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


def faults(folder, text):
    bank = loaded(folder, text)
    return [str(fault) for fault in bank.faults or check_template(bank["t"], 30).faults]


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("t.yml", ODDS.encode()),
        ("t.yaml", ODDS.replace("\n", "\r\n").encode()),
        ("t.yaml", ODDS.encode("utf-8-sig")),
        ("t.YAML", ODDS.replace("\n", "\r\n").encode("utf-16")),
        ("t.yaml", f"---\n# Équipe\n{ODDS}\n\n".encode()),
    ],
)
def test_any_usual_way_of_saving_gives_the_same_question(folder, name, saved):
    ours, clean = loaded(folder, saved, name)["t"].draw(3), tutor.load_bank(CASES)["odds"].draw(3)
    assert (ours.text, ours.working) == (clean.text, clean.working)


@pytest.mark.parametrize(
    ("draw", "ask", "shown", "right"),
    [
        ("9:1", "kind: ratio", "9:1", "90:10"),
        ("pick(9:1, 9:1)", "kind: ratio", "9:1", "9"),
        ("010", "kind: count", "10", "ten"),
        ("0.1 + 0.2", "kind: number", "0.3", "3/10"),
        ("Yes", "options: [Yes, No]", "Yes", "yes"),
        ("[between(4, 4), 2]", "kind: list", "4 and 2", "4, 2"),
        ("[n * n for n in numbers(1, 2)]", "kind: list", "1 and 4", "1, 4"),
        ("'\"café\"'", "options: [café, thé]", "café", "CAFÉ"),
    ],
)
def test_yaml_changes_nothing_that_was_written(folder, draw, ask, shown, right):
    text = HEAD.replace("Q", "It is {x}") + f"draw:\n  x: {draw}\n{ASK}    {ask}\n"
    question = loaded(folder, text)["t"].draw(0)
    assert question.stem == f"It is {shown}" and question.parts[0].mark(right).verdict == "correct"


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("is: wins / games", "is: wnis / games", 11, "unknown name `wnis`; did you mean `wins`?"),
        ("won {wins}", "won {wnis}", 8, "did you mean `wins`?"),
        ("require:", "requires:", 16, "unknown key `requires`; did you mean `require`?"),
        ("    say: The chance", "    sya: The chance", 12, "did you mean `say`?"),
        ("level: 1", "level: 1\nlevel: 2", 4, "repeated from line 3"),
        ("level: 1", "level: 9", 3, "from 1 to 5"),
        ("skill: odds\n", "", 1, "missing the key `skill`"),
        ("kind: proportion", "kind: proportoin", 21, "did you mean `proportion`?"),
        ("    key: p\n", "    key: q\n", 20, "unknown name `q`"),
        ("      odds: (1", "      odd: (1", 27, "did you mean `odds`?"),
        ("examples:", "traps: [nonesuch]\nexamples:", 29, "unknown mistake `nonesuch`"),
        ("  wins: between", "\twins: between", 6, "a tab"),
        (
            "prompt: What is the chance of a win?",
            "prompt: {wins} of how many?",
            19,
            "single quotes",
        ),
        ("prompt: What is the chance of a win?", "prompt: {wins}", 19, "single quotes"),
        ("say: The chance", "say: Note: the chance", 12, "`: ` inside a text"),
        ("of a win?\n    key: p", "of win #1?\n    key: p", 19, "as a comment"),
        ("{games: 10,", "{games: max(9, 10),", 30, "at its comma"),
        ("is: wins / games", "is: p = wins / games", 11, "drop the ="),
        ("is: wins / games", "is:wins / games", 11, "a space after"),
        ("won {wins}", "won {wins", 8, "`{wins` has no partner"),
        ("pick(10, 12,", "pick(1,500, 12,", 5, "write 1500"),
        ("  - prompt: What are", "    prompt: What are", 22, "start each item with `- `"),
        ("is: p / (1 - p)", "is: 2p", 14, "write * to multiply"),
        ("is: wins / games", "is: odds / games", 11, "before it has a value"),
        ("is: wins / games", "is: between(1, 2)", 11, "belongs under `draw`"),
        ("between(1, games - 1)", "games", 14, "divides by zero (with games = "),
        ("- friendly(odds)", "- wins > 2\n  - wins > games", 18, "`wins > games` failed"),
        (
            "odds: (1 - p) / p",
            "odds: p / (1 - p) + 0.00001",
            25,
            "`odds-of-losing` is marked right",
        ),
        ("2/3]", "3/2]", 30, "the steps give 2/3"),
        (
            "key: p\n    kind: proportion",
            "key: p\n    kind: count",
            20,
            "doesn't suit `kind: count`",
        ),
        ("key: p\n    kind: proportion", "key: Yes\n    options: [Yes, yes., No]", 20, "are alike"),
        (
            "key: p\n    kind: proportion",
            "key: No\n    options: [B, No, Maybe]",
            20,
            "another option's letter",
        ),
    ],
)
def test_a_fault_gives_its_file_line_cause_and_mend(folder, old, new, line, words):
    assert old in ODDS
    fault = faults(folder, ODDS.replace(old, new))[0]
    assert fault.startswith(f"{folder / 't.yaml'}:{line}: ") and words in fault


def test_a_template_inherits_a_methods_working_and_traps(folder):
    text = HEAD + (
        "draw:\n  left: [8, 12]\n  right: [2, 78]\n"
        "steps:\n  x:\n    is: gain([left, right], gini, [9, 1])\n"
        "require:\n  - friendly(weighted_proportion(left, [9, 1]))\n"
        f"{ASK}traps: [raw-child-shares, ignored-weights]\n"
    )
    question = loaded(folder, text)["t"].draw(0)
    assert "7/15 × 12/49 + 8/15 × 39/128 = 31/112" in question.working
    assert question.parts[0].wrong_answers["raw-child-shares"] == "0.207"
    # A plain average gives 0.2252, which honest rounding of the key, 0.2232, could reach. So
    # those counts are used only when there are no others.
    text = text.replace("ignored-weights", "plain-average")
    assert loaded(folder, text)["t"].draw(0).parts[0].wrong_answers["plain-average"] == "0.225"
    template = loaded(folder, text.replace("right: [2, 78]", "right: pick([2, 78], [1, 199])"))["t"]
    assert {template.draw(seed).values["right"] for seed in range(6)} == {(1, 199)}


def test_another_encoding_is_named(folder):
    assert (
        ":8: the encoding is not UTF-8"
        in faults(folder, ODDS.replace("A team", "Une équipe").encode("cp1252"))[0]
    )


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("draw:\n  x: __import__('os').system('true')\n", "can't read"),
        ("draw:\n  x: open('notes.txt')\n", "unknown name `open`"),
        ("draw:\n  x: (1).__class__\n", "a list is needed"),
        ("draw:\n  x: !!python/object/apply:os.getcwd []\n", "tags"),
        ("draw:\n  x: 9^9^9^9\n", "too large"),
        ("draw:\n  x: 1e999999999\n", "too large"),
        ("draw:\n  x: numbers(1, 10^9)\n", "a list may hold"),
        (
            "draw:\n  x: '[sum(numbers(1, 999)) for a in numbers(1, 999)]'\n",
            "too much work",
        ),
        ("draw:\n  x: " + "(" * 900 + "1" + ")" * 900 + "\n", "can't read"),
        ("draw:\n  x: " + "[" * 300 + "]" * 300 + "\n", "nested too deeply"),
        ("draw:\n  x: round(1/3, 10^9)\n", "decimal places run"),
        (
            "draw:\n  s0: '\"ab\"'\n"
            + "".join(f"  s{n + 1}: s{n} + s{n}\n" for n in range(50))
            + "  x: 1\n",
            "a text may have",
        ),
        (
            "draw:\n  s0: ln(2)\n"
            + "".join(f"  s{n + 1}: s{n} / (1 + s{n})\n" for n in range(50))
            + "  x: 1\n",
            "a value may have",
        ),
        (LAUGHS, "counting aliases"),
        ("data: &loop [*loop]\n", "no earlier anchor"),
        ("#" * 200_000 + "\n", "too large"),
    ],
    ids=range(16),
)
def test_a_strangers_template_is_refused_at_a_limit(folder, body, words):
    assert words in faults(folder, HEAD + body + ASK)[0]


def test_methods_that_call_themselves_are_refused(folder):
    (folder / "methods.yaml").write_text(
        "spin:\n  given: [n]\n  steps:\n    again:\n      is: spin(n) + spin(n)\n"
    )
    assert "may call each other 12 deep" in faults(folder, HEAD + "draw:\n  x: spin(1)\n" + ASK)[0]


def test_control_codes_in_a_template_stay_text(folder):
    text = 'title: "\\e[2J"\nskill: s\nlevel: 1\nquestion: "[red]\\e[31m"\ndraw:\n  x: 1\n' + ASK
    loaded(folder, text)
    shown = run("--bank", folder, "--skill", "s", typed="1\n").stdout
    assert "\x1b" not in shown and "[red]\\x1b[31m" in shown


def test_the_published_schema_is_current_and_fits_real_templates():
    schema = json.loads((ROOT / "docs" / "template.schema.json").read_text())
    assert schema == json.loads(json_schema())
    validator = jsonschema.Draft202012Validator(schema)
    for path in (CASES / "odds.yaml", *(t.path for t in BANK.values() if not t.design.pool)):
        validator.validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    assert not validator.is_valid({**yaml.safe_load(ODDS), "requires": []})


STEP = "steps:\n  x:\n    is: 2\n"


@pytest.mark.parametrize(
    ("text", "line", "mend"),
    [
        (HEAD.replace("Q", "'{table({A: 1})}'") + STEP + ASK, 4, "a formula has no mappings"),
        (
            f"{HEAD}{STEP}{ASK}mistakes:\n  m:\n    instead: {{x: ev[1] / 4}}\n",
            13,
            "x: 'ev[1] / 4'",
        ),
        (
            HEAD + STEP.replace("2", "[[1, 2], [3, 4]]") + ASK + "    kind: list",
            10,
            "list of lists",
        ),
        (f"```yaml\n{HEAD}{STEP}{ASK}```\n", 1, "Markdown fence"),
        (f"{HEAD}{STEP}{ASK}```\n", 11, "Markdown fence"),
    ],
)
def test_what_a_lecturer_tripped_on_is_named(folder, text, line, mend):
    (fault,) = faults(folder, text)
    assert f"t.yaml:{line}:" in fault and mend in fault


def test_a_no_break_space_after_any_key_is_named_and_before_its_colon_is_harmless(folder):
    for found in re.finditer(r"(?m)^[ -]*\w+(: ?)", ODDS):
        before, after = ODDS[: found.start(1)], ODDS[found.end() :]
        (fault,) = faults(folder, f"{before}:\xa0{after}")
        assert f"t.yaml:{len(before.splitlines())}: a no-break space" in fault
    assert faults(folder, re.sub(r"(?m)^([ -]*\w+):", "\\1\xa0:", ODDS)) == []
