"""Runs the command in a process of its own, forked from one that has done the slow imports.

Those take most of a short run. Tests on a pseudo-terminal, and CI's installs, launch it from cold.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

_SERVER = multiprocessing.get_context("forkserver")
_SERVER.set_forkserver_preload(["tutor.cli", "tutor.cli.studying", "rich.console"])


def launched(arguments, typed, timeout):
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        files[0].write_text(typed, encoding="utf-8")
        child = _SERVER.Process(target=_as_the_command, args=(arguments, dict(os.environ), files))
        child.start()
        child.join(timeout)
        if child.exitcode is None:
            child.kill()
            raise subprocess.TimeoutExpired(arguments, timeout)
        printed = (file.read_text(encoding="utf-8") for file in files[1:])
        return subprocess.CompletedProcess(arguments, child.exitcode, *printed)


def _as_the_command(arguments, environment, files):
    import tutor.cli  # Not in the tests' own process, where an old Typer's warnings are errors.

    os.environ.clear()
    os.environ.update(environment)
    multiprocessing.set_start_method(None, force=True)  # For its own workers, the usual way.
    for number, (file, mode) in enumerate(zip(files, "rww", strict=True)):
        with file.open(mode) as stream:
            os.dup2(stream.fileno(), number)
    sys.stdin = os.fdopen(0, closefd=False)
    sys.argv = ["tutor", *arguments]
    tutor.cli.main()
