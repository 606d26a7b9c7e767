"""Each event as HTML."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from tutor.engine.content.blocks import Block, Indented, blocks_of
from tutor.engine.content.texts import words_of
from tutor.engine.marking.grammar.options import letters
from tutor.engine.marking.grammar.working import NEW_LINE
from tutor.engine.questions.question import option_list
from tutor.render.html import ContentWriter
from tutor.render.html.markup import Child, Html, markup, tag
from tutor.render.html.offers import button, name_of, offer_button, offers_shown
from tutor.study.records import events as e
from tutor.study.records.commands import Command

_VERDICTS = {"correct": "Correct", "wrong": "Not quite", "close": "Close", "again": "Not marked"}
_SHORT_OPTION = 14  # Characters. Options that are all so short share a row.


@dataclass
class EventWriter:
    """Writes events. Only those that are `is_live` have buttons, as an old offer may not hold."""

    content: ContentWriter = field(default_factory=ContentWriter)
    is_live: bool = False
    opens_numbers: bool = False  # Of a question's working.

    def events(self, events: Sequence[e.Event]) -> Html:
        """Meanings that weren't asked for are folded away."""
        written: list[Child] = []
        is_asked_for = False
        for event in events:
            if isinstance(event, e.Explained) and not is_asked_for:
                names = tag("summary", f"New words: {', '.join(event.terms)}")
                written.append(tag("details.new-words", names, meanings(event)))
            else:
                written.append(self.event(event))
            is_asked_for = isinstance(event, e.Typed) or (is_asked_for and type(event) is e.Said)
        return markup(written)

    def event(self, event: e.Event) -> Child:
        match event:
            case e.Asked() | e.Reviewed():
                return self.question(event if isinstance(event, e.Asked) else event.asked)
            case e.Prompted():
                return self.prompt(event)
            case e.Typed(line):
                lines = name_of(line).replace(f" {NEW_LINE} ", "\n")
                return tag("p.typed", tag("span.unseen", "You: "), lines) if line else None
            case e.Marked():
                return _verdict(event)
            case e.Worked():
                return self._working(event)
            case e.Summarised():
                return self._summary(event)
        return self._remark(event)

    def _remark(self, event: e.Event) -> Child:
        blocks = self.content.blocks
        match event:
            case e.Said(text, offers):
                return tag(
                    "div.said", ContentWriter().blocks(text), offers_shown(offers, self.is_live)
                )
            case e.Hinted(text, lines):
                return tag("div.hint", blocks(text), blocks(Indented(lines)))
            case e.Taught(heading, text, steps):
                title = tag("h2", ContentWriter().words(heading))
                return tag("section.taught", title, blocks(text), _steps(steps, self.content))
            case e.Explained():
                return meanings(event)
            case e.Lost(line):
                return tag("p.note", f"Line {line} of the transcript is damaged.")
        return None

    def question(self, asked: e.Asked, heading: str = "h2") -> Html:
        """An exam withholds the title, and the level with it."""
        title = (" · ", ContentWriter().words(asked.title)) if asked.title else None
        level = f"Level {asked.level}" if asked.title else ""
        reference = f"{asked.template}#{asked.seed}" if asked.template else None
        return tag(
            "section.question",
            tag(
                "header",
                tag(heading, f"Question {asked.number}", title),
                tag("span.note", level, title=reference),
            ),
            self.content.blocks(asked.text),
        )

    def prompt(self, prompted: e.Prompted, is_open: bool = False, chosen: str = "") -> Html:
        """While it `is_open`, its options are buttons."""
        options = prompted.options
        listed = (
            _choices(options, chosen) if is_open else ContentWriter().blocks(option_list(options))
        )
        asking = tag("div.asking", ContentWriter().blocks(prompted.text))
        return tag(
            "div.prompt",
            asking,
            listed if options else None,
            offers_shown(prompted.offers, self.is_live),
        )

    def _working(self, worked: e.Worked) -> Html:
        """After a right answer it is folded away."""
        writer = replace(self.content, opens_numbers=self.opens_numbers)
        steps = markup(_steps(worked.steps, writer))
        if self.opens_numbers and any(step.lines for step in worked.steps):
            keys = tag("span.for-keys", " The arrow keys move among them.")
            tip = tag("p.note", "Choose a number to see where it came from.", keys)
            steps = tag("div.workings", tip, steps, tabindex=0)
        folded = tag("details", tag("summary", "The working"), steps, open=not worked.in_brief)
        takeaway = self.content.blocks(worked.takeaway)
        closing = tag("div.takeaway", takeaway) if takeaway else None
        return tag("section.working", folded if worked.steps else None, closing)

    def _summary(self, summary: e.Summarised) -> Html:
        sections = (
            (tag("h3", section.heading), map(self._entry, section.items))
            for section in summary.sections
            if section.items
        )
        return tag("section.summary", tag("h2", f"Summary · {summary.headline}"), sections)

    def _entry(self, item: Block | e.Advice) -> Html:
        if not isinstance(item, e.Advice):
            return ContentWriter().blocks(item)
        may_take = self.is_live or item.offer.command is Command.PRACTISE
        how = offer_button(item.offer, item.offer.does) if may_take else None
        return tag("div.advice", tag("p", item.text), how)


def meanings(explained: e.Explained) -> Html:
    entries = (
        tag("div", tag("dt", term), tag("dd", ContentWriter().blocks(means)))
        for term, means in explained.terms.items()
    )
    return tag("dl.meanings", entries)


def _choices(options: tuple[str, ...], chosen: str) -> Html:
    def choice(letter: str, option: str) -> Html:
        marker = tag("span.marker", letter) if letter else None
        label = marker, tag("span", ContentWriter().words(option))
        said = tag("span.unseen", " (your answer)") if option == chosen else None
        look = "choice.chosen" if said else "choice"
        return button(
            (label, said), "command", look, command=Command.ANSWER, about=letter or option
        )

    look = "short" if max(map(len, options), default=0) <= _SHORT_OPTION else ""
    return tag(f"div.choices.{look}", map(choice, letters(options) or [""] * len(options), options))


def verdict_in_words(mark: e.Marked) -> tuple[str, str]:
    """A mark's headline, and the rest. A line of working has no headline."""
    if mark.verdict == "correct":
        answer = ", ".join(filter(None, [mark.answer.rstrip("."), mark.besides]))
        return f"Correct: {answer}.", mark.message
    return "" if mark.is_working else f"{_VERDICTS[mark.verdict]}.", mark.message


def _verdict(mark: e.Marked) -> Html:
    headline, message = verdict_in_words(mark)
    if not headline:
        return tag("div.said", ContentWriter().blocks(message))
    reveal = tag("p", ContentWriter().words(mark.reveal)) if mark.reveal else None
    words = tag("p", tag("strong", headline), " ", ContentWriter().words(message))
    return tag(f"div.verdict.{mark.verdict}", words, reveal)


def _steps(steps: Sequence[e.StepShown], writer: ContentWriter) -> Iterator[Html]:
    for number, step in enumerate(steps, 1):
        if step.heading:
            yield tag("p.heading", ContentWriter().words(step.heading))
        slip = tag("p.pointer", step.slip.capitalize()) if step.slip else None
        say = replace(writer, opens_numbers=False).blocks(step.say)
        body = tag("div", slip, say, writer.blocks(Indented(step.lines)))
        yield tag("div.step.slip" if slip else "div.step", tag("span.marker", str(number)), body)


def spoken(events: Sequence[e.Event]) -> str:
    """What a screen reader is told of a reply at once. The working is left to be read."""
    texts: list[str] = []
    for event in events:
        match event:
            case e.Marked():
                texts += (*verdict_in_words(event), event.reveal)
            case e.Asked() | e.Said() | e.Hinted() | e.Prompted() | e.Taught():
                texts += map(words_of, blocks_of(event.text))
            case e.Explained(terms):
                texts += (f"{term}: {means}" for term, means in terms.items())
            case e.Summarised(headline):
                texts.append(f"Summary: {headline}.")
                break  # An exam's whole review follows.
    return " ".join(filter(None, texts))
