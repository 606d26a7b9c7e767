"""A whole document for the typesetter: the questions, their key, or notes.

A document has sections, each of which starts a page. A section has items, and each item names
its `source`, for an error to blame.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.classroom.worksheets.booklets import (
    Chapter,
    ChapterPart,
    Copy,
    Exercise,
    PrintedPart,
    part_markers,
)
from tutor.engine.content.texts import words_of
from tutor.engine.questions.question import option_list
from tutor.render.pdf.nodes import Json, nodes, runs, words
from tutor.study.records.events import StepShown

# A step of no more characters and blocks than this stays on one page.
_KEPT_TOGETHER, _FEW_BLOCKS = 400, 5


@dataclass(frozen=True)
class Cover:
    title: str
    subject: str
    paper: str  # a4 or letter.
    seed: int


def question_paper(cover: Cover, copies: Sequence[Copy], is_exam: bool = False) -> Json:
    """An exam's questions have no titles, as those would say which method to use."""
    sections = [
        {
            "code": copy.code,
            "note": "Circle one letter for each question." if is_exam else "",
            "items": [_question(n, x, is_exam) for n, x in enumerate(copy.exercises, 1)],
        }
        for copy in copies
    ]
    return _document("questions", cover, cover.title, sections)


def key(cover: Cover, copies: Sequence[Copy]) -> Json:
    sections = [
        {
            "code": copy.code,
            "note": f"Made with the seed {cover.seed}.",
            "items": [_solution(n, x) for n, x in enumerate(copy.exercises, 1)],
        }
        for copy in copies
    ]
    return _document("key", cover, f"{cover.title}: key", sections)


def notes(cover: Cover, chapters: Sequence[Chapter], is_formula_sheet: bool = False) -> Json:
    items = [
        {
            "source": f"the lesson `{chapter.skill}`",
            "title": runs(chapter.title),
            "passages": list(map(_passage, chapter.passages)),
        }
        for chapter in chapters
    ]
    kind = "formulas" if is_formula_sheet else "notes"
    return _document(kind, cover, cover.title, [{"code": "", "note": "", "items": items}])


def _document(kind: str, cover: Cover, title: str, sections: Sequence[Json]) -> Json:
    heading = {"title": title, "subject": words(cover.subject), "subtitle": runs(cover.subject)}
    return {"kind": kind, "paper": cover.paper, "sections": sections, **heading}


def _question(number: int, exercise: Exercise, is_exam: bool) -> Json:
    markers = part_markers(len(exercise.prompts))
    return {
        "source": f"the template `{exercise.template}`",
        "number": number,
        "title": runs("" if is_exam else exercise.title),
        "body": nodes(exercise.body),
        "prompts": list(map(_prompt, markers, exercise.prompts)),
    }


def _prompt(marker: str, prompt: PrintedPart) -> Json:
    options = (option_list(prompt.options),) if prompt.options else ()
    blocks = nodes((*prompt.text, *options))
    return {"marker": marker, "blocks": blocks, "room": prompt.room, "has_line": not options}


def _solution(number: int, exercise: Exercise) -> Json:
    answers = [runs(prompt.answer) for prompt in exercise.prompts]
    return {
        "source": f"the template `{exercise.template}`",
        "number": number,
        "title": runs(exercise.title),
        "draw": f"{exercise.template}#{exercise.seed}",
        "answers": list(zip(part_markers(len(answers)), answers, strict=True)),
        "steps": list(map(_step, exercise.steps)),
        "takeaway": nodes(exercise.takeaway),
    }


def _step(step: StepShown) -> Json:
    return {
        "heading": runs(step.heading),
        "say": runs(step.say),
        "blocks": nodes(step.lines),
        "is_short": len(words_of(step.lines)) <= _KEPT_TOGETHER and len(step.lines) <= _FEW_BLOCKS,
    }


def _passage(passage: ChapterPart) -> Json:
    steps = list(map(_step, passage.steps))
    return {"heading": runs(passage.heading), "blocks": nodes(passage.text), "steps": steps}
