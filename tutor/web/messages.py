"""What the page's script sends, and what it gets back. page/messages.js has the same types."""

from base64 import b64decode

from msgspec import Struct


class Message(Struct):
    path: str = ""  # Of the screen, as it stands after the # of the address.
    action: str = ""  # With none, the screen is only shown.
    fields: dict[str, str] = {}  # The screen's inputs, and the button's own. A file is in base 64.
    turn: str = ""  # That of the view that it was sent from.
    carried: str | None = None  # What a learning platform holds; None outside one.

    @property
    def about(self) -> str:
        """What follows the screen's name in the path."""
        return self.path.partition("/")[2]

    def text(self, name: str) -> str:
        return self.fields.get(name, "").strip()

    def file(self, name: str) -> bytes:
        return b64decode(self.fields.get(name, ""))


class Download(Struct):
    name: str
    data: bytes


class PlatformReport(Struct):
    """What a learning platform is told."""

    score: int  # Out of 100.
    carried: str


class View(Struct, omit_defaults=True):
    """A screen or, with no `title`, the changes to the one that is showing."""

    regions: dict[str, str] = {}  # The HTML of each, by its id.
    title: str = ""
    path: str | None = None  # If it isn't the one that was asked for.
    turn: str = ""  # Where a session stands, so that a line is never sent to the wrong prompt.
    spoken: str = ""  # For a screen reader.
    notice: str = ""  # Why the message wasn't carried out.
    is_taken: bool = False  # The session has had what was sent, so its box can be emptied.
    aside: str = ""  # HTML that opens beside what was chosen.
    seconds_left: float | None = None
    download: Download | None = None
    report: PlatformReport | None = None


class Refusal(Exception):
    """A message can't be carried out. The cause is a sentence for the learner."""
