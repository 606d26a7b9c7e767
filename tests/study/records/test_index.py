"""The index only ever saves time: with it, without it or with it spoilt, the past is the same."""

import os
import shutil

import pytest

from support.learners import always_right, practise, wrong_for_no_reason
from support.product import BANK
from tutor.study.records import index, stores
from tutor.study.records.stores import FileStore


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setattr(index, "SETTLING_TIME", 0)
    practise(BANK, always_right, 2, tmp_path / "sessions")
    store = FileStore(tmp_path / "sessions", tmp_path / "index")
    assert outcomes(store) == ["right", "right"]
    return store


def outcomes(store, complain=pytest.fail):
    return sorted(a.outcome for session in store.sessions(complain) for a in session.attempts)


def test_a_transcript_that_is_in_the_index_is_not_read_again(store, monkeypatch):
    expected = FileStore(store.folder).sessions(pytest.fail)
    monkeypatch.setattr(stores, "read_transcript", pytest.fail)
    assert store.sessions(pytest.fail) == expected


def test_a_transcript_that_is_added_changed_or_removed_is_noticed(store):
    (first,) = store.folder.iterdir()
    practise(BANK, wrong_for_no_reason, 1, store.folder, seed=2)
    assert outcomes(store) == ["missed", "right", "right"]
    first.write_bytes(first.read_bytes().replace(b'"verdict":"correct"', b'"verdict":"wrong"  '))
    assert outcomes(store) == ["missed"] * 3
    first.unlink()
    assert outcomes(store) == ["missed"]


@pytest.mark.parametrize(
    "spoil", [lambda x: b"", lambda x: x[:-9], lambda x: x.replace(b"\xa5right", b"\xa5close")]
)
def test_a_spoilt_index_is_passed_over(store, tmp_path, spoil):
    data = (tmp_path / "index").read_bytes()
    assert spoil(data) != data
    (tmp_path / "index").write_bytes(spoil(data))
    assert outcomes(store) == ["right", "right"]


def test_an_index_from_other_code_is_passed_over(store, monkeypatch):
    monkeypatch.setattr(index, "code_stamp", lambda: 1)
    monkeypatch.setattr(stores, "read_transcript", lambda path: None)
    assert outcomes(store) == []


def test_an_index_that_cannot_be_written_loses_nothing(store, tmp_path):
    assert outcomes(FileStore(store.folder, tmp_path / "nowhere" / "index")) == ["right", "right"]


def test_copies_count_once_and_damage_is_named_at_every_launch(store):
    (path,) = store.folder.iterdir()
    path.write_bytes(path.read_bytes() + b"{damaged\n")
    shutil.copy(path, path.with_name("copy.jsonl"))
    for _ in range(2):
        complaints = []
        assert outcomes(store, complaints.append) == ["right", "right"] and len(complaints) == 1


def test_an_odd_name_or_number_does_not_stop_a_launch(store):
    (path,) = store.folder.iterdir()
    path = path.rename(path.with_name(os.fsdecode(b"s\xe9ance.jsonl")))
    assert outcomes(store) == ["right", "right"]
    path.write_bytes(path.read_bytes().replace(b'"seed":1,', b'"seed":' + b"9" * 23 + b",", 1))
    assert outcomes(store) == ["right", "right"]
