"""Content as HTML."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import TypeAlias

from tutor.engine.content.blocks import (
    Beside,
    Block,
    Content,
    Display,
    Equation,
    Indented,
    Inline,
    Listing,
    Paragraph,
    Phrase,
    Table,
    TextRun,
    blocks_of,
)
from tutor.engine.content.maths import Digits, Maths, Word
from tutor.engine.content.texts import lines_of, runs_of, text_of, words_of
from tutor.engine.questions.origins import places_of_figures
from tutor.render.html.figures import svg
from tutor.render.html.markup import Child, Html, markup, tag
from tutor.render.html.maths import mathml
from tutor.render.spacing import with_counts_joined, with_signs_joined

_PUNCTUATION = ".,;:?)”"
_AS_A_BUTTON = {
    "role": "button",
    "tabindex": "0",
    "aria-expanded": "false",
}  # A real one can't wrap.

TermFinder: TypeAlias = Callable[[str], Iterable[tuple[str, int, int]]]


@dataclass
class ContentWriter:
    """Writes content, marking what can be opened in place: terms, and perhaps numbers.

    >>> ContentWriter().blocks((Listing((("I.", "a<b"),)),))
    '<ul class="listing"><li><span class="marker">I.</span><span>a&lt;b</span></li></ul>'
    """

    terms_in: TermFinder = lambda text: ()
    opens_numbers: bool = False
    met: set[str] = field(default_factory=set)  # A term is marked only where it first comes.

    def blocks(self, content: Content | Block) -> Html:
        return markup(map(self._block, blocks_of(content)))

    def words(self, text: Phrase) -> Html:
        """Punctuation stays with the mathematics that it follows."""
        runs, written = [*runs_of(text), ""], list[Child]()
        for place, run in enumerate(runs):
            if isinstance(run, Inline) and isinstance(after := runs[place + 1], str):
                runs[place + 1] = after.lstrip(_PUNCTUATION)
                ending = after[: len(after) - len(after.lstrip(_PUNCTUATION))]
                written.append(self._maths(run.maths, run.is_displayed, ending))
            else:
                written.append(self._run(run))
        return markup(written)

    def equations(self, display: Display) -> Html:
        lead = tag("span.label", self.words(display.lead), ":") if display.lead else None
        after_label = " " if lead else ": "
        return markup(
            lead, tag("span.equations", (self._equation(x, after_label) for x in display.equations))
        )

    def _block(self, block: Block) -> Child:
        match block:
            case str() | Paragraph():
                return self._paragraphs(block)
            case Display():
                return tag("p.display", self.equations(block))
            case Listing(items):
                rows = ((tag("span.marker", x), tag("span", self.words(y))) for x, y in items)
                return tag("ul.listing", (tag("li", row) for row in rows))
            case Indented(blocks):
                return tag("div.indented", self.blocks(blocks)) if blocks else None
            case Table():
                return tag("div.figure", self._table(block))
            case Beside(figures):
                return tag("div.beside", (self._captioned(*figure) for figure in figures))
        return tag("div.figure", svg(block))

    def _captioned(self, caption: Phrase, figure: Block) -> Html:
        heading = tag("figcaption", ContentWriter().words(caption)) if caption else None
        return tag("figure", heading, self._block(figure))

    def _paragraphs(self, text: Phrase) -> Iterator[Html]:
        """Lines that a template indents keep their columns, unless they are all mathematics."""
        for is_indented, group in groupby(lines_of(text), lambda x: words_of(x)[:1].isspace()):
            lines = list(group)
            if is_indented and not all(isinstance(line, Paragraph) for line in lines):
                yield tag("pre.figure", words_of(tuple(lines)))
            else:
                name = "p.indented" if is_indented else "p"
                yield from (tag(name, self.words(line)) for line in lines if line)

    def _equation(self, equation: Equation, after_label: str) -> Html:
        maths = equation.maths
        return tag(
            "span.equation",
            tag("span.label", self.words(equation.label), after_label) if equation.label else None,
            "≈ " if isinstance(maths, Digits) and maths.origin == "rounded" else None,
            self._maths(maths, is_displayed=True),
            f" {equation.remark}" if equation.remark else None,
        )

    def _table(self, table: Table) -> Html:
        cells = ContentWriter(opens_numbers=self.opens_numbers)

        def cell(row: int, column: int, text: Phrase) -> Html:
            is_a_heading = table.has_headings and row == 0
            is_a_name = table.has_row_names and column == 0
            scope = ("col" if is_a_heading else "row" if is_a_name else None) if text else None
            side = "right" if table.aligns[column] == "r" else ""
            words = (ContentWriter() if scope else cells).words(
                with_counts_joined(text) if isinstance(text, str) else text
            )
            return tag(f"{'th' if scope else 'td'}.{side}", words, scope=scope)

        rows = (
            tag("tr", (cell(row, column, text) for column, text in enumerate(texts)))
            for row, texts in enumerate(table.rows)
        )
        return tag("table", tag("thead", next(rows)) if table.has_headings else None, rows)

    def _run(self, run: TextRun) -> Child:
        if isinstance(run, Inline):
            return self._maths(run.maths, run.is_displayed)
        return self._text(run) if isinstance(run, str) else tag("span.unbroken", text_of(run))

    def _maths(self, maths: Maths, is_displayed: bool, ending: str = "") -> Child:
        if isinstance(maths, Word):  # It may be a whole sentence, which has to wrap.
            return maths.text + ending
        *before, last = mathml(maths, is_displayed, self.opens_numbers)
        return before, tag("span.joined", last, ending) if ending else last

    def _text(self, text: str) -> Iterator[Child]:
        text, done = with_signs_joined(text), 0
        for term, start, end in self.terms_in(text):
            if term not in self.met:
                self.met.add(term)
                yield self._numbers(text[done:start])
                yield tag("span.term", text[start:end], data_term=term, **_AS_A_BUTTON)
                done = end
        yield self._numbers(text[done:])

    def _numbers(self, text: str) -> Iterator[Child]:
        done = 0
        for start, end in places_of_figures(text) if self.opens_numbers else ():
            yield text[done:start], tag("span", text[start:end], data_number=text[start:end])
            done = end
        yield text[done:]
