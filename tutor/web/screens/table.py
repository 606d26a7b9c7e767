"""A learner's own table: its doubts, its tree with all the working, and the quiz."""

import zlib
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeVar, get_origin

import msgspec

from tutor.homework.grow.assumptions import assumptions
from tutor.homework.grow.nodes import node_section
from tutor.homework.grow.questions import quiz_on
from tutor.homework.grow.results import predicted, results
from tutor.homework.grow.settling import settled_tree
from tutor.homework.grow.tree import Growth, OwnTree, grown
from tutor.homework.tables.datasets import read_dataset
from tutor.homework.tables.doubts import Doubt, OptionError, TableError
from tutor.homework.tables.files import read_sheet
from tutor.homework.tables.options import TableOptions
from tutor.homework.tables.sheets import MAX_BYTES
from tutor.render.html import ContentWriter
from tutor.render.html.events import EventWriter
from tutor.render.html.markup import Child, Html, tag
from tutor.render.html.offers import button
from tutor.study.sessions.agenda import Quiz
from tutor.study.sessions.messages import as_a_sentence, taught
from tutor.web.controls import changes, field, menu, problem, screen, tick
from tutor.web.messages import Message, Refusal, View
from tutor.web.screens import session
from tutor.web.state import State

Options = TypeVar("Options", Growth, TableOptions)

_MOST_DEPTH = 30
_SAMPLE = "Hours, Attended, Passed\n2, no, No\n9, yes, Yes\n5, yes, Yes"
_MEASURES = {"": "Gini or RSS", "gini": "Gini", "entropy": "Entropy"}
_MEASURES |= {"bits": "Entropy in bits", "error": "Error rate", "rss": "RSS"}
_BOXES = {  # Each is labelled with its name, as messages call it by that.
    "weights": "Such as Yes=9, No=1; or balanced",
    "predict": "A record, such as Amount=1300, Reported=late",
    "min_leaf": "The fewest cases in a leaf",
    "use": "Split on only these columns",
    "ignore": "Leave these columns out",
    "keep": "Split on these, though they look like ids",
    "categorical": "Read these columns as categories",
    "as_written": "Keep every spelling apart in these",
    "any_case": "Take A and a as one in these",
    "counts": "The column of how many cases a row stands for",
    "skip_rows": "Such as 2, 5",
    "keep_rows": "Rows that are no title or total",
    "decimal": "point or comma",
    "dates": "dmy, mdy or ymd",
    "sheet": "Of a workbook",
    "encoding": "Such as windows-1252",
}
_TICKS = {
    "multiway": "Multiway: a branch for each category",
    "log_target": "Log target: predict its natural log",
    "drop_missing": "Drop missing: leave out rows with a gap",
}


class _Unsettled(Exception):
    """A doubt has been asked, and has no answer yet."""


def show(state: State, message: Message) -> View:
    pasted = tag(
        "textarea",
        name="pasted",
        rows=6,
        wrap="off",
        placeholder=_SAMPLE,
        spellcheck="false",
        data_or="file",
    )
    headers = {"": "As it seems", "true": "The first row is names", "false": "It is data"}
    more = (
        (field(_label(name), name, note) for name, note in _BOXES.items()),
        menu("Header", "header", headers),
        (tick(words, name, value="true") for name, words in _TICKS.items()),
    )
    form = (
        tag("label.field", tag("span", "Paste it, with its headings"), pasted, data_live="grow"),
        field(
            "Or drop in a CSV or .xlsx file",
            "file",
            type="file",
            data_most=MAX_BYTES,
            data_or="pasted",
        ),
        tag(
            "div.columns",
            field("Target", "target", placeholder="The last column"),
            menu("Measure", "measure", _MEASURES),
            field("Depth", "depth", type="number", min=1, max=_MOST_DEPTH),
        ),
        tag(
            "details",
            tag("summary", "More settings, such as “multiway” and “keep”"),
            tag("div.columns", more),
        ),
        tick("Hide the tree, as I want to grow it myself", "hidden"),
    )
    return screen("Your own table", tag("div", form, data_changed="grow"), doubts=None, tree=None)


def _label(name: str) -> str:
    return name.replace("_", " ").capitalize()


def do_grow(state: State, message: Message) -> View:
    asked: list[Html] = []
    if not (message.text("pasted") or message.text("file")):
        return changes(doubts=None, tree=None)
    try:
        shown = list(_shown(state, message, _tree(message, asked)))
        spoken = "The tree is grown."
    except _Unsettled:
        shown, spoken = [], "Something about the table is in doubt."
    except TableError as error:
        shown = [problem(spoken := as_a_sentence(error.message))]
    view = changes(doubts=tag("div", asked, data_changed="grow"), tree=shown)
    view.spoken = spoken
    return view


def _shown(state: State, message: Message, tree: OwnTree) -> Iterator[Child]:
    yield tag("div.offers", button("Quiz me on it", "quiz", "main"))
    if message.text("hidden"):
        return
    record = [predicted(tree, text)] if (text := message.text("predict")) else []
    nodes = (node_section(tree, node, state.bank.built_in) for node in tree.root.walk())
    picture, *ending = results(tree)
    yield EventWriter().events(
        [*map(taught, [picture, *record, assumptions(tree), *nodes, *ending])]
    )


def do_quiz(state: State, message: Message) -> View:
    try:
        tree = _tree(message, [])
        questions = quiz_on(tree, state.bank)
    except TableError as error:
        raise Refusal(as_a_sentence(error.message)) from None
    except _Unsettled:
        raise Refusal("First settle what is in doubt.") from None
    quiz = Quiz([taught(assumptions(tree))], questions, [*map(taught, results(tree))])
    return session.begin(state, state.study.quiz(quiz))


def _tree(message: Message, asked: list[Html]) -> OwnTree:
    """The form's tree. Each doubt on the way to it is added to `asked`."""
    options, growth = _options(TableOptions, message), _options(Growth, message)
    if growth.depth is not None and not 1 <= growth.depth <= _MOST_DEPTH:
        raise OptionError(f"the depth runs from 1 to {_MOST_DEPTH}")
    if growth.min_leaf < 1:
        raise OptionError("a leaf needs one case at least")
    if (growth.measure or "") not in _MEASURES:
        raise OptionError("choose a measure from the list")
    sheet = read_sheet(message.file("file") or message.fields.get("pasted", "").encode(), options)
    settle = partial(_settled, message, asked)
    return settled_tree(lambda x: grown(read_dataset(sheet, x), growth), options, settle)[0]


def _options(kind: type[Options], message: Message) -> Options:
    given: dict[str, object] = {}
    for name, form in kind.__annotations__.items():
        if text := message.text(name):
            items = text.replace(",", " ").split() if form == tuple[int, ...] else [text]
            try:
                value = items if get_origin(form) is tuple else text
                given[name] = msgspec.convert(value, form, strict=False)
            except msgspec.ValidationError:
                raise OptionError(f"I can't read “{text[:40]}” under “{_label(name)}”") from None
    return msgspec.convert(given, kind)


def _settled(
    message: Message, asked: list[Html], doubts: Sequence[Doubt], options: TableOptions
) -> TableOptions:
    """An answer is known by its doubt's words, so it can't be taken for another table's."""
    for doubt in doubts:
        if doubt.is_settled_by(options):
            continue
        name = f"doubt-{zlib.crc32(doubt.cause.encode(errors='replace'))}"
        chosen = next((x for x in doubt.choices if x.words == message.fields.get(name)), None)
        ticks = (
            tick(x.words, name, type="radio", value=x.words, checked=x is chosen, id=f"{name}-{i}")
            for i, x in enumerate(doubt.choices)
        )
        asked.append(
            tag("fieldset.doubt", tag("legend", ContentWriter().words(doubt.cause)), ticks)
        )
        if not chosen:
            raise _Unsettled
        options += chosen.options
    return options
