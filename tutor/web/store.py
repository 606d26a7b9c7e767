"""The learner's transcripts, as the page sees them."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from tutor.bank.catalogue import Bank
from tutor.study.records.past import PastSession
from tutor.study.records.stores import INDEX_FILE, OWN_FOLDER, Complain, FileStore
from tutor.web.carried import carried_session

# Ends the name of a session that the page began. No other is ever added to: a terminal may still be
# writing to it or, if it was imported, it may go on where it came from.
OWN = "-page"


class PageStore(FileStore):
    def __init__(self, home: Path, bank: Bank, clock: Callable[[], float]) -> None:
        super().__init__(home / OWN_FOLDER, home / INDEX_FILE)
        self.carried = ""  # By a learning platform, from other devices.
        self._bank = bank
        self._clock = clock

    def sessions(self, complain: Complain) -> list[PastSession]:
        """An exam's answers don't count while they can be changed, as that would mark them."""
        sessions = [
            replace(past, attempts=[], mock=None) if self.is_an_open_exam(file, past) else past
            for file, past in self.by_file(complain).items()
        ]
        carried = [carried_session(self.carried, sessions, self._bank)] if self.carried else []
        return sessions + carried

    def newest_first(self) -> list[tuple[str, PastSession]]:
        """Each session, after the path of its file."""
        return sorted(self.by_file(lambda _: None).items(), key=lambda x: -x[1].started.at)

    def is_an_open_exam(self, file: str, past: PastSession) -> bool:
        deadline = past.started.deadline
        return bool(past.mock) and may_go_on(file, past) and not 0 < deadline <= self._clock()


def may_go_on(file: str, past: PastSession) -> bool:
    return not past.is_over and Path(file).stem.endswith(OWN)
