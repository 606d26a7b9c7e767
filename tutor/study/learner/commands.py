"""The shell command that a learner is told to run."""

import os
import shlex
import subprocess
from collections.abc import Sequence
from pathlib import Path

from tutor.engine.formulas.display import harmless


def practice_command(skill: str, banks: Sequence[Path] = ()) -> str:
    """`banks` are those given with `--bank`, without which a teacher's skill is unknown."""
    words = ["tutor"]
    for bank in banks:
        words += ["--bank", harmless(str(bank))]
    words += ["--skill", skill]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
