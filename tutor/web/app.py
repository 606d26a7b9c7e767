"""Takes a message from the page, and gives the view that follows. A server or a worker runs it.

A screen is a module of `screens/`. Its `show` gives its view, and `do_<action>` carries out a
button's action. Home's actions work on every screen.
"""

import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

import msgspec

from tutor.bank.catalogue import Bank, UnknownName
from tutor.bank.courses import DEFAULT_COURSE
from tutor.engine.formulas.display import one_line
from tutor.engine.templates.faults import BankError
from tutor.study.records.stores import StoreError
from tutor.web.carried import report_on
from tutor.web.messages import Message, Refusal, View
from tutor.web.screens import home as home_screen
from tutor.web.state import State

_SCREENS = ("exam", "goal", "lessons", "progress", "replay", "session", "solve", "table", "work")


class App:
    def __init__(
        self,
        bank: Bank,
        home: Path,
        course: str | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        """`home` is the learner's folder. With a `course`, there is no other to choose."""
        self.state = State(bank, home, clock, course)

    def call(self, message: bytes | str) -> bytes:
        """As `view_for`, in JSON. Whatever the message holds, this returns a view."""
        try:
            view = self.view_for(msgspec.json.decode(message, type=Message))
        except (Refusal, UnknownName, BankError, StoreError, msgspec.DecodeError) as error:
            view = View(notice=one_line(str(error)))
        except Exception as error:
            self.state.sittings.forget_all()
            view = View(notice=f"The tutor has a bug, which is worth reporting: {error!r}")
        return msgspec.json.encode(view, enc_hook=str)

    def view_for(self, message: Message) -> View:
        self.state.store.carried = message.carried or ""
        name = message.path.partition("/")[0]
        screen = import_module(f"tutor.web.screens.{name}") if name in _SCREENS else home_screen
        action = f"do_{message.action}" if message.action else "show"
        if not (handle := getattr(screen, action, None) or getattr(home_screen, action, None)):
            raise Refusal("That can't be done here.")
        view: View = handle(self.state, message)
        if message.carried is not None and (view.title or message.action == "import"):
            sessions, course = self.state.store.sessions(lambda _: None), self.state.course
            view.report = report_on(sessions, self.state.bank, course or DEFAULT_COURSE)
        return view
