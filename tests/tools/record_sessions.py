"""Writes the random sessions in full, as events and as screens, to compare two commits with diff.

Run from the checkout: python tests/tools/record_sessions.py FOLDER [EVERY]
"""

import sys
from pathlib import Path

import msgspec

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.learners import lines_of
from support.random_sessions import SESSIONS, events_of

folder = Path(sys.argv[1])
folder.mkdir(parents=True, exist_ok=True)
for seed in range(0, SESSIONS, int(sys.argv[2]) if sys.argv[2:] else 1):
    events = events_of(seed)
    (folder / f"{seed:03}.jsonl").write_bytes(
        msgspec.json.Encoder(enc_hook=str).encode_lines(events)
    )
    (folder / f"{seed:03}.txt").write_text("\n".join(lines_of(events)) + "\n", encoding="utf-8")
