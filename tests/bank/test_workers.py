"""Checking templates in several processes."""

import multiprocessing
import os

import pytest

from support.product import BANK
from tutor.bank.workers import checking

TEMPLATES = [BANK["leaf-vote"], BANK["gini-gain"], BANK["entropy-gain"]]


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)


def test_a_worker_that_is_killed_ends_the_check_with_a_message():
    with pytest.raises(ChildProcessError, match="stopped"), checking(TEMPLATES, []) as reports:
        multiprocessing.active_children()[0].kill()
        list(reports)


def test_ctrl_c_leaves_no_worker_behind():
    with pytest.raises(KeyboardInterrupt), checking(TEMPLATES, []):
        raise KeyboardInterrupt
    assert multiprocessing.active_children() == []
