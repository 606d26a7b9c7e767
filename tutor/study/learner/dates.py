"""Which of a learner's records are dated too late, as a clock that was wrong leaves them."""

from collections.abc import Sequence

from tutor.study.records.events import Started

CLOCKS_DIFFER = 600  # Seconds by which one machine may be ahead of another that shares its folder.
_FEW_SESSIONS = 5


class Dates:
    """A date in the future is known to be false only until it comes.

    So a session names, on its opening line, the earlier ones that it found to be ahead of it.
    """

    def __init__(self, sessions: Sequence[Started], now: float, ends: Sequence[float] = ()) -> None:
        """`ends` holds the last date in each session, if more than its opening line was read."""
        self._now = now
        self._over_by: dict[float, float] = {}  # For each that was named, by its start.
        for witness in sessions:
            for start in witness.misdated:
                self._over_by[start] = min(witness.at, self._over_by.get(start, now))
        spans = zip(sessions, ends or [started.at for started in sessions], strict=True)
        ahead = {started.at for started, end in spans if end > now + CLOCKS_DIFFER}
        # A clock that has been reset must not discredit a whole history for good.
        is_our_clock_wrong = len(ahead) > max(_FEW_SESSIONS, len(sessions) / 2)
        self.to_name = () if is_our_clock_wrong else tuple(sorted(ahead - self._over_by.keys()))

    def latest_for(self, session: Started) -> float:
        """The latest date that anything in this session can truly have."""
        return self._over_by.get(session.at, self._now) + CLOCKS_DIFFER

    def place_of(self, session: Started) -> tuple[bool, float]:
        """A key to sort sessions by. One that is misdated can't be the latest, so it goes first."""
        return session.at <= self.latest_for(session), session.at
