"""A command that the tutor tells a learner to run works as it is printed."""

import re
import shlex
from pathlib import Path

import pytest

from support.product import run

TEMPLATE = """
title: T
skill: two words
level: 1
question: Q
ask: [{prompt: P, key: V, options: [V, W, X, Y, Z], shuffle: false}]
"""


@pytest.mark.parametrize("command", ["practice", "exam"])
def test_the_command_for_a_teachers_skill_names_its_bank(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    bank = Path("my bank")
    bank.mkdir()
    (bank / "t.yaml").write_text(TEMPLATE)
    options = ("--bank", bank, "--skill", "two words", "--questions", 1)
    done = run(command, *options, typed="W\n")
    (told,) = re.findall(r"Run: tutor (.*)", done.stdout)
    assert shlex.split(told) == ["--bank", "my bank", "--skill", "two words"]
    assert "Question 1" in run(*shlex.split(told), typed="quit\n").stdout
