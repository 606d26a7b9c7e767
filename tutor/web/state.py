"""What every screen works with."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from tutor.bank.catalogue import Bank
from tutor.study.sessions.reference import Reference
from tutor.study.study import Study
from tutor.web.sittings import Sittings
from tutor.web.store import PageStore


class State:
    def __init__(
        self, bank: Bank, home: Path, clock: Callable[[], float], course: str | None
    ) -> None:
        self.bank = bank
        self.store = store = PageStore(home, bank, clock)
        self.clock = clock
        self.study = Study(bank, store, clock)
        self.sittings = Sittings(self.study, store, clock)
        self.course = course  # None for the learner's last choice.
        self.has_one_course = course is not None

    @cached_property
    def reference(self) -> Reference:
        """For looking things up outside a session. It is kept, as its index takes time to make."""
        return self.study.reference()
