"""Seeded random sessions go as they did.

After a change that is meant, compare the output of tools/record_sessions.py before and after it,
and then run tools/record_snapshots.py.
"""

import pytest

from support.random_sessions import PINS, SESSIONS, digest_of

PINNED = PINS.read_text(encoding="utf-8").split()
_AT_ONCE = 20


@pytest.mark.parametrize("first", range(0, SESSIONS, _AT_ONCE))
def test_a_session_has_the_events_that_it_had(first):
    assert [
        seed for seed in range(first, first + _AT_ONCE) if digest_of(seed) != PINNED[seed]
    ] == []
