"""A class's report as one page, which needs no other file and runs no script."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from tutor.classroom.report import summary
from tutor.classroom.report.results import Results
from tutor.engine.content.blocks import Listing
from tutor.engine.formulas.display import percentage
from tutor.render.html import ContentWriter
from tutor.render.html.markup import Child, Html, markup, tag
from tutor.study.learner.estimate import RECENT, Counts, Estimate, Strength

_STYLE = Path(__file__).with_name("report.css")
_NOTHING_FROM_OUTSIDE = "default-src 'none'; style-src 'unsafe-inline'"
# Shading says the same again, darkest where most work is needed.
_SIGNS = {
    Strength.NEEDS_WORK: "✗",
    Strength.GETTING_THERE: "◐",
    Strength.GOOD_START: "○",
    Strength.STRONG: "✓",
    Strength.NO_SCORE: "–",
}


def report_page(results: Results, complaints: Sequence[str]) -> bytes:
    title = summary.headline(results)
    head = markup(
        Html('<meta charset="utf-8">'),
        Html('<meta name="viewport" content="width=device-width, initial-scale=1">'),
        Html(f'<meta http-equiv="Content-Security-Policy" content="{_NOTHING_FROM_OUTSIDE}">'),
        tag("title", title),
        tag("style", Html(_STYLE.read_text(encoding="utf-8"))),
    )
    files = Listing(tuple(("-", complaint) for complaint in complaints))
    main = tag(
        "main",
        tag("h1", title),
        tag("p.note", f"Made on {results.today.day} {results.today:%B %Y}."),
        _sections(summary.opening(results)),
        _heat_map(results) if results.skills else None,
        _sections(summary.closing(results)),
        _sections({"About the files": [files]} if complaints else {}),
    )
    page = tag("html", tag("head", head), tag("body", main), lang="en")
    return f"<!doctype html>\n{page}\n".encode(errors="replace")


def _sections(sections: summary.Sections) -> Iterator[Html]:
    for heading, blocks in sections.items():
        yield _section(heading, ContentWriter().blocks(tuple(blocks)))


def _section(heading: str, *content: Child) -> Html:
    """One that is too wide scrolls, so the keyboard has to be able to reach it."""
    return tag("section", tag("h2", heading), content, tabindex="0", aria_label=heading)


def _heat_map(results: Results) -> Html:
    skills, bank = results.skills, results.bank
    titles = (bank.skills[skill].title if skill in bank.skills else skill for skill in skills)
    headings = tag("tr", (tag("th", text, scope="col") for text in ("Student", *titles)))
    rows = (
        tag(
            "tr",
            tag("th", student.name, scope="row"),
            (_cell(student.estimates.get(skill), student.by_skill.get(skill)) for skill in skills),
        )
        for student in results.students
    )
    whole = results.by_skill.values()
    shares = (f"{percentage(x.unaided, x.answered)} unaided" if x.answered else "" for x in whole)
    last = tag("tr", tag("th", "The class", scope="row"), (tag("td", share) for share in shares))
    key = (tag(f"span.{_class(level)}", f"{sign} {level}") for level, sign in _SIGNS.items())
    return _section(
        "Students by skill",
        tag("p.key", key),
        tag(
            "p.note",
            f"A sign is from the last {RECENT} answers in a skill. Beside it are the answers that "
            "were right unaided, out of all. A skill that a student hasn't met is blank.",
        ),
        tag("table.map", tag("thead", headings), tag("tbody", rows), tag("tfoot", last)),
    )


def _cell(estimate: Estimate | None, counts: Counts | None) -> Html:
    if not (estimate and counts):
        return tag("td")
    level = estimate.strength
    return tag(
        f"td.{_class(level)}",
        tag("span", _SIGNS[level], role="img", aria_label=level.value),
        f" {counts.unaided}/{counts.answered}" if counts.answered else None,
        (tag("small", words) for words in counts.besides),
    )


def _class(level: Strength) -> str:
    return level.value.replace(" ", "-")
