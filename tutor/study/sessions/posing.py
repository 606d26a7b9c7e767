"""One part of a question as it stands in a paper, with a mark ready for each option."""

from msgspec.structs import replace

from tutor.engine.content.blocks import Content, Paragraph, Unbroken
from tutor.engine.questions.exam_options import Options
from tutor.engine.questions.question import Part, Question
from tutor.study.records.events import Asked, Posed, Prompted, Worked
from tutor.study.sessions import messages


def posed(asked: Asked, question: Question, index: int, options: Options) -> Posed:
    part = question.parts[index]
    steps = part.all_steps if len(question.parts) > 1 else tuple(range(len(question.steps)))
    results = {option: options.mark(option, part) for option in options.texts}
    offered = tuple(dict.fromkeys(m for result in results.values() for m in result.mistakes))
    marks, pointed = {}, {}
    for option, result in results.items():
        mark = messages.marked(index, part, option, result)
        if (step := messages.pointed_step(result)) in steps:
            pointed[option] = steps.index(step)
            mark = messages.pointing(mark, pointed[option])
        reveal = part.reveal if part.key_is_false else ""
        claim = options.claims.get(option)
        marks[option] = replace(mark, exposes=offered, reveal=reveal, claim=claim)
    return Posed(
        replace(asked, parts=1, text=part.alone or asked.text),
        Prompted(_prompt(part, options), options.texts),
        marks,
        pointed,
        _working(question, steps),
        question.statements,
    )


def _prompt(part: Part, options: Options) -> Content:
    if not options.places:
        return part.ask
    return (Paragraph((f"{part.ask} ", Unbroken(f"(to {options.places} decimal places)"))),)


def _working(question: Question, steps: tuple[int, ...]) -> Worked:
    """Headings and the takeaway are about the whole question, so go when any of it is left out."""
    whole = messages.worked(question)
    if len(steps) == len(whole.steps):
        return whole
    return Worked(tuple(replace(whole.steps[index], heading="") for index in steps))
