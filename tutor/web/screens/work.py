"""Downloading all of one's work, and importing it."""

import re

from tutor.classroom.handins import HandinError, handin_of, import_into
from tutor.render.html.markup import Html, tag
from tutor.render.html.offers import button
from tutor.study.records.transcripts import MAX_BYTES
from tutor.web.controls import changes, field, screen
from tutor.web.messages import Download, Message, Refusal, View
from tutor.web.state import State

_LONGEST_NAME = 60


def show(state: State, message: Message) -> View:
    return screen(
        "Your work",
        tag("h2", "Download it"),
        tag("p", "One zip holds every session, with all that you typed. Keep it, or hand it in."),
        field(
            "Your name, if it is for a teacher",
            "name",
            maxlength=_LONGEST_NAME,
            data_enter="download",
        ),
        tag("div.offers", button("Download my work", "download", "main")),
        tag("h2", "Import it"),
        tag("p", "This adds work from another browser or a terminal. Nothing counts twice."),
        importing=_chooser(),
    )


def _chooser() -> Html:
    chooser = field("A zip from this tutor", "file", type="file", data_most=MAX_BYTES)
    return tag("div", chooser, data_changed="import")


def do_download(state: State, message: Message) -> View:
    """The file is named for its learner, so that a class's can share a folder."""
    name = message.text("name")
    file = "-".join(["tutor-work", *re.findall(r"\w+", name[:_LONGEST_NAME])])
    try:
        return View(download=Download(f"{file}.zip", handin_of(state.store, name)))
    except HandinError as error:
        raise Refusal(str(error)) from None


def do_import(state: State, message: Message) -> View:
    try:
        imported = import_into(state.store, message.file("file"))
    except HandinError as error:
        raise Refusal(str(error)) from None
    state.sittings.note_new_history()
    sentences = [imported.in_words, *imported.complaints]
    view = changes(importing=(_chooser(), (tag("p", sentence) for sentence in sentences)))
    view.spoken = " ".join(sentences)
    return view
