"""A session as revision notes in Markdown. No recorded text becomes markup."""

import html
import re
from collections.abc import Iterator

from tutor.engine.formulas.display import one_line
from tutor.engine.marking.grammar.options import letters
from tutor.render.text import plain
from tutor.render.text.events import passages
from tutor.render.text.offers import with_offers
from tutor.study.records import events as e
from tutor.study.records.transcripts import Transcript
from tutor.study.sessions.exam_report import whole_session

_WIDTH = 76
_MARKUP = re.compile(
    r"""
    [\\`*_\[\]|~\#$!@]      # Signs that mean something anywhere
    | :(?=/) | (?<=www)\.   # What would make a link of http://x or www.x
    | ^[-+=]                # What would start a list or a heading
    | (?<=^\d)[.)](?=\ )
    """,
    re.VERBOSE,
)


def _escaped(text: str) -> str:
    return html.escape(_MARKUP.sub(r"\\\g<0>", one_line(text).strip()), quote=False)


def _verbatim(event: e.Event) -> str:
    """An event as it was drawn, fenced by more backticks than it holds."""
    text = "\n".join(line.text for passage in passages(event, _WIDTH) for line in passage).strip(
        "\n"
    )
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}text\n{text}\n{fence}"


def _paragraphs(event: e.Event) -> Iterator[str]:
    match event:
        case e.Asked() | e.Reviewed():
            asked = event if isinstance(event, e.Asked) else event.asked
            lead = "Question" if asked is event else "Review of question"
            yield f"## {lead} {asked.number}: {_escaped(asked.title)}"
            yield _verbatim(e.Said(asked.text))
        case e.Explained(terms):
            yield "\n".join(
                f"- **{_escaped(term)}**: {_escaped(means)}" for term, means in terms.items()
            )
        case e.Prompted(text, options, offers):
            yield f"**{_escaped(' '.join(plain(with_offers(text, offers)).split()))}**"
            names = [f"{letter}) " for letter in letters(options)] or [""] * len(options)
            yield "\n".join(f"- {n}{_escaped(x)}" for n, x in zip(names, options, strict=True))
        case e.Marked(verdict="correct" | "wrong" | "close"):
            verdict = f"({event.verdict}). {_escaped(event.message)}".strip()
            yield f"Your answer: {_escaped(event.typed)} {verdict}"
            if event.verdict != "correct":
                yield f"Right answer: {_escaped(event.answer)}"
        case e.Hinted() | e.Worked() | e.Taught() | e.Summarised() | e.Said():
            yield _verbatim(event)


def notes(transcript: Transcript) -> str:
    title = [f"# Revision notes, {transcript.when}", _escaped(transcript.started.label)]
    body = (text for event in whole_session(transcript) for text in _paragraphs(event))
    return "\n\n".join(filter(None, [*title, *body]))
