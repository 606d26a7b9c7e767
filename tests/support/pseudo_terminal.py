"""The real program on a real pseudo-terminal, seen through a terminal emulator."""

import os
import re
import sys
import time

import pexpect
import pyte

import tutor


class Terminal:
    def __init__(self, *arguments, code=None, rows=24, reports=True, **environment):
        self.screen = pyte.Screen(80, rows)
        self._stream = pyte.ByteStream(self.screen)
        variables = {
            k: v for k, v in os.environ.items() if k not in ("LINES", "COLUMNS", "NO_COLOR")
        }
        start = ["-c", f"{code}\nimport tutor.cli; tutor.cli.main()"] if code else ["-m", "tutor"]
        self.child = pexpect.spawn(
            sys.executable,
            [*start, *map(str, arguments)],
            dimensions=(rows, 80),
            env={**variables, "TERM": "xterm-256color", **environment},
        )
        if reports:
            self.screen.write_process_input = self.child.send

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def see(self, words):
        """Waits until the words are on the screen and the program has gone quiet."""
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            try:
                self._stream.feed(self.child.read_nonblocking(65_536, timeout=0.25))
            except (pexpect.TIMEOUT, pexpect.EOF) as pause:
                if words in self.text:
                    return
                if isinstance(pause, pexpect.EOF):
                    break
        raise AssertionError(f"{words!r} is not on the screen:\n{self.text}")

    def press(self, keys, then):
        self.child.send(keys)
        self.see(then)

    def question(self):
        name, seed = re.findall(r"([\w-]+)#(\d+)", self.text)[-1]
        return tutor.load_bank()[name].draw(int(seed))

    def status(self):
        self.child.expect(pexpect.EOF)
        self.child.close()
        return self.child.exitstatus
