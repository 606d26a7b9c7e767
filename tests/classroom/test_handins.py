"""`tutor handin` and `tutor import`."""

import io
import json
import shutil
import zipfile

import pytest

from support.product import ROOT, run
from tutor.classroom import handins
from tutor.classroom.handins import HandinError, handin_of, import_into
from tutor.study.records.stores import FileStore

SAMPLES = sorted((ROOT / "transcripts").glob("*.jsonl"))
RUN = (ROOT / "transcripts" / "strong-run.jsonl").read_bytes()  # Ten right answers.


@pytest.fixture
def store(home):
    return FileStore(home / "transcripts")


def zip_of(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def answers_in(store):
    return sum(len(session.attempts) for session in store.sessions(lambda complaint: None))


def test_work_goes_whole_to_another_machine_and_counts_once(home, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "transcripts", home / "transcripts")
    file, progress = tmp_path / "work.zip", run("progress").stdout
    assert run("handin", "-o", file, "--name", "Zoë").returncode == 0
    with zipfile.ZipFile(file) as archive:
        assert json.loads(archive.read("handin.json")) == {"format": 1, "name": "Zoë"}
        assert all(archive.read(f"transcripts/{x.name}") == x.read_bytes() for x in SAMPLES)
    monkeypatch.setenv("TUTOR_HOME", str(tmp_path / "other"))
    assert run("import", file).stdout == "Imported 5 sessions.\n"
    assert run("import", file).stdout == "Imported 0 sessions. You already had 5.\n"
    assert run("progress").stdout == progress


def test_a_hand_in_overwrites_nothing_unasked_and_needs_some_work(home, tmp_path):
    file = tmp_path / "work.zip"
    assert "no work" in run("handin", "-o", file).stderr and not file.exists()
    shutil.copytree(ROOT / "transcripts", home / "transcripts")
    file.write_text("mine")
    assert "--force" in run("handin", "-o", file).stderr and file.read_text() == "mine"


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_the_fuller_copy_of_a_session_counts_in_either_order(store, order):
    copies = b"".join(RUN.splitlines(keepends=True)[:20]), RUN
    for which in order:
        import_into(store, zip_of({"transcripts/a.jsonl": copies[which]}))
    assert answers_in(store) == 10


@pytest.mark.parametrize(
    "data",
    [
        RUN,
        zip_of({"work/transcripts/a.jsonl": RUN, "__MACOSX/work/._a.jsonl": b"\0\5"}),
        zip_of({"transcripts\\a.JSONL": b"\xef\xbb\xbf" + RUN.replace(b"\n", b"\r\n")}),
        zip_of({"../../a.jsonl": RUN, "/a.jsonl": RUN}),
    ],
    ids=["unzipped", "zipped again on a Mac", "from Windows", "with stray paths"],
)
def test_a_file_as_it_really_comes(store, tmp_path, data):
    assert import_into(store, data).complaints == []
    assert answers_in(store) == 10
    assert [file.parent for file in tmp_path.rglob("*.jsonl")] == [store.folder]


@pytest.mark.parametrize(
    "file", sorted(ROOT.glob("tests/frozen/*/**/*.jsonl")), ids=lambda x: x.name
)
def test_a_released_transcript_is_imported_unchanged(store, file):
    import_into(store, file.read_bytes())
    assert import_into(store, handin_of(store)).added == 0
    assert [own.read_bytes() for own in store.folder.iterdir()] == [file.read_bytes()]


def test_a_damaged_transcript_is_named_and_the_rest_come_in(store):
    imported = import_into(store, zip_of({"a.jsonl": b"no\nsense\n", "b.jsonl": RUN}))
    assert imported.added == 1 and imported.complaints[0].startswith("a.jsonl:1 is damaged")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "holds no session"),
        (b"%PDF-1.7\nand so on\n", "holds no session"),
        (zip_of({"notes.txt": b"x"}), "holds no session"),
        (zip_of({"a.jsonl": RUN})[:-40], "damaged"),
        ((whole := zip_of({"a.jsonl": RUN}))[:200] + whole[300:], "damaged"),
        (zip_of({f"{n}.jsonl": RUN for n in range(4)}), "too much"),
    ],
    ids=range(6),
)
def test_what_is_no_hand_in_is_refused_and_nothing_is_written(store, monkeypatch, data, words):
    monkeypatch.setattr(handins, "MAX_FILES", 3)
    with pytest.raises(HandinError, match=words):
        import_into(store, data)
    assert store.files() == []
