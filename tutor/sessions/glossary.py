"""Explains each technical term once, the first time that it appears."""

import re
from collections.abc import Iterable, Iterator, Mapping

from tutor.content.text import plain
from tutor.formulas.errors import unknown
from tutor.records.events import Asked, Event, Explained, Hinted, Marked, Prompted, Said, Worked
from tutor.templates.library import Term

_LONGEST_TERM = 4  # In words.


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def _texts_of(event: Event) -> list[str]:
    match event:
        case Asked():
            return [event.title, plain(event.text)]
        case Prompted():
            return [plain(event.text), *event.options]
        case Hinted():
            return [plain(event.text), plain(event.lines)]
        case Marked(verdict="wrong"):
            return [event.message]
        case Worked():
            steps = (text for step in event.steps for text in (step.say, plain(step.lines)))
            return [*steps, plain(event.takeaway)]
    return []


class Glossary:
    def __init__(self, terms: Mapping[str, Term], explained: set[str]) -> None:
        self._terms = terms
        self._explained = explained
        self._forms = {
            " ".join(_words(form)) + ending: term
            for ending in ("s", "")
            for term in terms.values()
            for form in (*term.also, term.term)
        }

    def explain(self, events: Iterable[Event], on_trees: bool) -> list[Event]:
        """The new terms in these events. Built-in senses, as of `class`, suit only trees."""
        found: dict[str, str] = {}
        waiting = [text for event in events for text in _texts_of(event)]
        while waiting:
            for term in self._terms_in(waiting.pop(0)):
                if term.term not in self._explained and (on_trees or not term.built_in):
                    self._explained.add(term.term)
                    found[term.term] = term.means
                    waiting.append(term.means)
        return [Explained(found)] if found else []

    def _terms_in(self, text: str) -> Iterator[Term]:
        """The longest term wins, so `class weight` hides `class`."""
        words, start = _words(text), 0
        while start < len(words):
            phrases = (words[start : start + length] for length in range(_LONGEST_TERM, 0, -1))
            phrase = next((p for p in phrases if " ".join(p) in self._forms), None)
            if phrase:
                yield self._forms[" ".join(phrase)]
            start += len(phrase) if phrase else 1

    def define(self, asked: str) -> Event:
        if term := self._forms.get(" ".join(_words(asked))):
            self._explained.add(term.term)
            return Explained({term.term: term.means})
        if not asked:
            return Said("Type define and a term, as in: define entropy.")
        message = unknown("term", asked, self._terms).replace("`", '"')
        return Said(f"That is an {message}{'' if message.endswith('?') else '.'}")

    @property
    def terms(self) -> list[str]:
        return sorted(self._terms)
