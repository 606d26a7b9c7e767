"""Recording, reading, replaying and re-marking."""

import json
import subprocess

import msgspec
import pytest
import sympy

import tutor
from support.learners import Clock, always_right, asked, believing, practise, say
from support.product import BANK, CASES, ROOT, TUTOR, drawn, run
from tutor.study.learner.history import Learner
from tutor.study.records.attempts import attempts_in
from tutor.study.records.differences import differences
from tutor.study.records.stored_values import restored, stored
from tutor.study.records.stores import FileStore
from tutor.study.records.transcripts import TranscriptError, read_transcript
from tutor.study.sessions.practice import Practice, Settings

SAMPLES = sorted((ROOT / "transcripts").glob("*.jsonl"))


@pytest.fixture
def recorded(tmp_path):
    events = practise(BANK, believing("half-gini"), 4, tmp_path / "past", skills=("gini",))
    return next((tmp_path / "past").iterdir()), events


def test_the_samples_are_labelled_and_still_marked_alike():
    assert len(SAMPLES) == 5
    assert all("scripted learner" in read_transcript(path).started.label for path in SAMPLES)
    assert run("replay", "--check", *SAMPLES).returncode == 0


@pytest.mark.parametrize("template_id", BANK)
def test_drawn_values_are_stored_exactly(template_id):
    question = drawn(template_id, 0)
    written = json.loads(
        json.dumps({name: stored(value) for name, value in question.values.items()})
    )
    rebuilt = BANK[template_id].build({name: restored(x, {}) for name, x in written.items()}, 0)
    assert (rebuilt.text, rebuilt.working) == (question.text, question.working)


def test_an_irrational_value_is_stored_exactly():
    value = sympy.log(3) / 2 + sympy.sqrt(2)
    assert restored(stored(value), {}) == value


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.rstrip(),
        lambda data: data + b"\n\n",
        lambda data: data + b'{"event":"typed","line":"\xe2\x88',
        lambda data: data + b"\0" * 50,
    ],
)
def test_a_resaved_or_torn_file_reads_the_same(recorded, resave):
    path, events = recorded
    path.write_bytes(resave(path.read_bytes()))
    assert read_transcript(path).events == events


def test_a_cut_anywhere_costs_only_its_own_line(recorded):
    path, events = recorded
    data = path.read_bytes()
    for size in range(0, len(data), 97):
        path.write_bytes(data[:size])
        transcript = read_transcript(path)
        assert (transcript.events if transcript else []) == events[: data[: size + 1].count(b"\n")]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data.replace(b'"format":3', b'"format":4'), "newer format"),
        (
            lambda data: data.replace(b'"format":3', b'"format":4').replace(b"asked", b"new"),
            "newer format",
        ),
        (lambda data: b"shopping list", ":1 is damaged"),
        (lambda data: b"[" * 100_000 + b"\n{}", ":1 is damaged"),
    ],
)
def test_a_foreign_or_newer_file_is_named_skipped_and_untouched(recorded, damage, cause):
    path, _ = recorded
    path.write_bytes(data := damage(path.read_bytes()))
    with pytest.raises(TranscriptError, match=cause):
        read_transcript(path)
    complaints = []
    assert list(FileStore(path.parent).transcripts(complaints.append)) == []
    assert path.name in complaints[0] and path.read_bytes() == data


def history(folder):
    complaints = []
    sessions = list(FileStore(folder).transcripts(complaints.append))
    found = [(a.fingerprint, a.outcome) for s in sessions for a in attempts_in(s.events)]
    return found, complaints


@pytest.mark.parametrize("name", ["0 backup.jsonl", "z (conflicted copy).jsonl"])
@pytest.mark.parametrize("share", [0.3, 0.7, 1])
def test_a_copy_of_all_or_part_of_a_file_counts_once(recorded, name, share):
    path, _ = recorded
    whole, data = history(path.parent), path.read_bytes()
    path.with_name(name).write_bytes(data[: int(share * len(data))].replace(b"\n", b"\r\n"))
    assert history(path.parent) == whole and len(whole[0]) == 4


@pytest.mark.parametrize("line", [0, 3])
def test_a_damaged_copy_gives_way_to_a_sound_one(recorded, line):
    path, _ = recorded
    whole, lines = history(path.parent), path.read_bytes().splitlines(keepends=True)
    path.with_name("0.jsonl").write_bytes(b"".join([*lines[:line], b"oops\n", *lines[line + 1 :]]))
    assert history(path.parent) == whole


@pytest.mark.parametrize("start", [40, 900, 3000])
def test_a_copy_that_lacks_its_start_counts_once(recorded, start):
    path, _ = recorded
    whole = history(path.parent)
    path.with_name("0.jsonl").write_bytes(path.read_bytes()[start:])
    assert history(path.parent) == whole


def test_two_sessions_that_start_at_one_moment_both_count(tmp_path):
    for seed in (1, 2):
        practise(BANK, always_right, 1, tmp_path, seed=seed)
    assert len(history(tmp_path)[0]) == 2


@pytest.mark.parametrize("sample", ["majority-trap", "mock-exam"])
def test_a_damaged_line_loses_at_most_its_own_answer_and_is_named(sample, tmp_path):
    path = tmp_path / "session.jsonl"
    lines = (ROOT / "transcripts" / f"{sample}.jsonl").read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines))
    whole = history(tmp_path)[0]
    for index, line in enumerate(lines[:-1]):
        path.write_bytes(b"".join([*lines[:index], line[:25] + b"\xff\n", *lines[index + 1 :]]))
        found, complaints = history(tmp_path)
        holds_answer = json.loads(line)["event"] in ("asked", "marked", "posed", "chose")
        assert len(set(whole) - set(found)) <= holds_answer
        assert {outcome for _, outcome in set(found) - set(whole)} <= {"skipped"}
        assert len(complaints) == 1 and f"session.jsonl:{index + 1} is damaged" in complaints[0]
    shown = run("replay", path)
    assert "of the transcript is damaged" in shown.stdout and "is damaged" in shown.stderr


def test_an_answer_whose_question_is_lost_is_not_given_to_the_one_before(tmp_path):
    loop = Practice(BANK, Learner(), Settings("trees", 1, skills=("gini",)), Clock())
    events = loop.start() + say(loop, "topic entropy") + say(loop, "-5")
    lines = [msgspec.json.encode(event, enc_hook=str) for event in events]
    lines[events.index(asked(events)[1])] = b"oops"
    (tmp_path / "session.jsonl").write_bytes(b"\n".join(lines))
    assert history(tmp_path)[0] == []


@pytest.mark.parametrize(
    ("command", "typed", "sign"),
    [(["--skill", "gini"], "-7", "Not quite"), (["exam"], "B", "Question 2")],
)
def test_two_tutors_killed_at_once_each_keep_their_answer(home, command, typed, sign):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    for process in [subprocess.Popen([*TUTOR, *command], **pipes) for _ in range(2)]:
        with process:
            process.stdin.write(f"{typed}\n")
            process.stdin.flush()
            next(line for line in process.stdout if sign in line)
            process.kill()
    sessions = list(FileStore(home / "transcripts").transcripts(pytest.fail))
    assert [attempts_in(s.events)[0].outcome in ("right", "missed") for s in sessions] == [
        True,
        True,
    ]
    assert ("cut short" in run("replay").stdout) == (command == ["exam"])


def test_practice_goes_on_when_nothing_can_be_written(home):
    home.write_text("a file where the folder should be")
    done = run(typed="skip\nskip\n")
    assert (
        done.returncode == 0
        and done.stdout.count("I can't write") == 1
        and "Question 3" in done.stdout
    )


def test_replay_shows_what_was_seen_after_the_template_has_gone(home):
    seen = run("--bank", CASES, "--skill", "odds", typed="hint\n0.3\n2\nquit\n").stdout
    replayed = run("replay").stdout.splitlines()
    remaining = iter(replayed)
    assert all(line in remaining for line in seen.splitlines())
    assert run("replay", "--check", "--bank", CASES).returncode == 0
    checked = run("replay", "--check")
    assert checked.returncode == 1 and "no longer in the bank" in checked.stdout
    assert "practice   0 of 1 right" in run("replay", "--list").stdout


def test_check_uses_the_recorded_values_and_todays_steps(tmp_path):
    source = (CASES / "odds.yaml").read_text()
    events = practise(tutor.load_bank(CASES), always_right, 2, skills=("odds",))
    (tmp_path / "odds.yaml").write_text(
        source.replace("pick(10, 12, 15, 16, 20, 24, 25, 30)", "1000")
    )
    assert list(differences(events, tutor.load_bank(tmp_path))) == []
    (tmp_path / "odds.yaml").write_text(source.replace("is: p / (1 - p)", "is: p / (2 - p)"))
    found = list(differences(events, tutor.load_bank(tmp_path)))
    assert len(found) == 2 and "was marked correct, and is now wrong" in found[0]


def test_retry_asks_the_missed_templates_with_new_numbers(recorded, home):
    path, events = recorded
    run("replay", "--retry", path, typed="skip\n" * 5)
    (session,) = FileStore(home / "transcripts").transcripts(pytest.fail)
    (question,) = asked(session.events)
    assert question.template == "gini-two-classes"
    assert question.fingerprint not in [old.fingerprint for old in asked(events)]


TAGS = [
    *["number", "word", "negative", "sum", "product", "quotient", "power", "applied", "chain"],
    "given",
    "exact",
]
TAGS += ["rounded", "=", "≈"]


def test_a_strangers_transcript_stays_text_and_changes_nothing(recorded, home):
    path, _ = recorded
    nasty = "\x1b]0;x\x07\x9b2J [red]<script>*a*```"

    def poisoned(node, key=""):
        if isinstance(node, dict):
            return {k: poisoned(v, k) for k, v in node.items()}
        if isinstance(node, list):
            return [item if item in TAGS else poisoned(item) for item in node]
        return (
            node + nasty
            if isinstance(node, str) and key not in ("event", "kind", "mode", "verdict", "template")
            else node
        )

    lines = [poisoned(json.loads(line)) for line in path.read_text(encoding="utf-8").splitlines()]
    path.write_bytes(msgspec.json.Encoder().encode_lines(lines))
    for options in ([], ["--markdown"], ["--check"], ["--list"]):
        done = run("replay", *options, path)
        assert done.stdout and not {"\x1b", "\x07", "\x9b"} & set(done.stdout + done.stderr)
        if options == ["--markdown"]:
            answer = next(
                line for line in done.stdout.splitlines() if line.startswith("Your answer")
            )
            assert r"\[red\]&lt;script&gt;\*a\*\`\`\`" in answer
    assert not home.exists()
