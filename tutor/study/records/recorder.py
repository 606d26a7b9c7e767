"""Writes a session to its own append-only JSON Lines file."""

import os
import secrets
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from tutor.study.records.events import Event


class Recorder:
    """Appends events to a new file. After one failure it stops, so only a last line can tear."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path: Path | None = None
        self._failed = False

    def write(self, events: Sequence[Event]) -> str:
        """Put events on the disk. Returns what to tell the learner, the first time that fails."""
        if self._failed or not events:
            return ""
        try:
            mode = "ab" if self._path else "xb"
            if not self._path:
                self._folder.mkdir(parents=True, exist_ok=True)
                moment = datetime.fromtimestamp(events[0].at, UTC)
                self._path = self._folder / f"{moment:%Y-%m-%d-%H%M%S}-{secrets.token_hex(4)}.jsonl"
            with self._path.open(mode) as file:
                file.write(msgspec.json.Encoder().encode_lines(events))
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            self._failed = True
            return (
                f"I can't write to {self._folder} ({error.strerror}). You can go on, "
                "but the rest of this session won't be saved."
            )
        return ""
