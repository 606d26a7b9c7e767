"""Revision notes in Markdown."""

from support.product import ROOT
from tutor.render.markdown import notes
from tutor.study.records.transcripts import read_transcript


def test_notes_hold_each_question_with_its_figure_answer_and_working():
    text = notes(read_transcript(ROOT / "transcripts" / "weighted-gain-slip.jsonl"))
    assert text.count("\n## Question ") == 3 and text.count("```") % 2 == 0
    assert "┌─left──┴─right─┐" in text and "◄ the slip is here" in text
    assert text.count("(wrong).") == text.count("Right answer: ") == 1
