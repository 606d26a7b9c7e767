"""Writes tests/snapshots/ and the digests of the random sessions afresh.

Run from the checkout: python tests/tools/record_snapshots.py
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import tutor
from support.random_sessions import PINS, SESSIONS, digest_of
from support.snapshots import snapshot
from tutor.bank.folders import BUILT_IN

folder = Path(__file__).parents[1] / "snapshots"
for old in folder.glob("*.txt"):
    old.unlink()
for name, template in tutor.Bank([BUILT_IN]).items():
    (folder / f"{name}.txt").write_text(snapshot(template), encoding="utf-8")


PINS.write_text("".join(f"{digest_of(seed)}\n" for seed in range(SESSIONS)), encoding="utf-8")
