"""Checking templates in several processes."""

import multiprocessing
import os

import pytest

from support.product import BANK
from tutor.bank.workers import shared_out
from tutor.cli.authoring import _checked


def checking():
    return shared_out(_checked, ["leaf-vote", "gini-gain", "entropy-gain"], BANK, [])


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)


def test_a_worker_that_is_killed_ends_the_check_with_a_message():
    with pytest.raises(ChildProcessError, match="stopped"), checking() as reports:
        multiprocessing.active_children()[0].kill()
        list(reports)


def test_ctrl_c_leaves_no_worker_behind():
    with pytest.raises(KeyboardInterrupt), checking():
        raise KeyboardInterrupt
    assert multiprocessing.active_children() == []
