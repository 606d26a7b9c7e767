"""A visitor to the page with no browser, who does what its script would."""

import json
import re
from html import unescape

import msgspec

from support.learners import Clock
from support.product import BANK
from tutor.study.records.attempts import attempts_in
from tutor.study.records.stores import FileStore
from tutor.web.app import App
from tutor.web.messages import Message, View

_BUTTON = re.compile(r'<button[^>]* data-action="(\w+)" data-fields="([^"]*)">(.*?)</button>')


def text_of(html):
    spaced = re.sub(r"</(?:p|h\d|li|td|th|dt|button|summary|strong)>", " ", html)
    return " ".join(unescape(re.sub("<[^>]*>", "", spaced)).split())


class Visitor:
    def __init__(self, home, bank=BANK, course=None, clock=None, carried=None):
        self.home, self.bank, self.course, self.carried = home, bank, course, carried
        self.clock = clock or Clock()
        self.app = App(bank, home, course, self.clock)
        self.regions, self.path, self.turn = {}, "", ""

    def act(self, action, **fields):
        self.clock.now += 5
        message = Message(self.path, action, fields, self.turn, self.carried)
        view = msgspec.json.decode(self.app.call(msgspec.json.encode(message)), type=View)
        assert "has a bug" not in view.notice, view.notice
        if view.title:
            self.regions, self.turn = {}, view.turn
            self.path = self.path if view.path is None else view.path
        self.regions |= view.regions
        self.carried = view.report.carried if view.report else self.carried
        return view

    def open(self, path):
        self.path = path
        return self.act("")

    def another_tab(self):
        """The same screen, with an engine that knows only what is stored."""
        other = Visitor(self.home, self.bank, self.course, self.clock, self.carried)
        other.open(self.path)
        return other

    def start(self, template, draw=7):
        self.act("practise", template=template, draw=str(draw), seed="1")
        return self.bank[template].draw(draw)

    def type(self, line):
        return self.act("type", line=line)

    @property
    def buttons(self):
        found = _BUTTON.findall(self.html)
        return [(text_of(label), action, json.loads(unescape(own))) for action, own, label in found]

    def press(self, label, **fields):
        _, action, own = next(x for x in self.buttons if x[0].startswith(label))
        return self.act(action, **fields, **own)

    @property
    def html(self):
        return "".join(self.regions.values())

    @property
    def text(self):
        return text_of(self.html)

    @property
    def session(self):
        return self.app.state.sittings.called(self.path.partition("/")[2]).going

    def answer_rightly(self):
        while part := self.session.prompt.part:
            view = self.type(part.answer)
        return view

    @property
    def transcripts(self):
        return FileStore(self.home / "transcripts").transcripts(_fail)

    @property
    def outcomes(self):
        return [a.outcome for own in self.transcripts for a in attempts_in(own.events)]


def _fail(complaint):
    raise AssertionError(complaint)
