"""Explains each technical term once, the first time that it appears."""

import re
from collections.abc import Iterable, Mapping

from tutor.formulas.errors import unknown
from tutor.records.events import Event, Explained, Said
from tutor.templates.library import Term


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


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

    def explain(self, texts: Iterable[str], on_trees: bool) -> list[Event]:
        """The new terms in these texts. Built-in senses, as of `class`, suit only trees."""
        found: dict[str, str] = {}
        waiting = list(texts)
        while waiting:
            words = _words(waiting.pop(0))
            start = 0
            while start < len(words):
                length = next(
                    (n for n in (4, 3, 2, 1) if " ".join(words[start : start + n]) in self._forms),
                    0,
                )
                term = self._forms[" ".join(words[start : start + length])] if length else None
                if term and term.term not in self._explained and (on_trees or not term.built_in):
                    self._explained.add(term.term)
                    found[term.term] = term.means
                    waiting.append(term.means)
                start += length or 1
        return [Explained(found)] if found else []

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
