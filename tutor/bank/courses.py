"""Which templates a course holds, and what can be wrong with its lists."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from tutor.bank.template import Template
from tutor.engine.formulas.errors import unknown
from tutor.engine.templates.library import Course

DEFAULT_COURSE = "trees"


def is_listed(template: Template, course: Course) -> bool:
    """By its skill, its id or an id that it had."""
    ids = {template.id, *template.formerly}
    return template.skill in course.skills or not ids.isdisjoint(course.templates)


def is_in(template: Template, course: Course, courses: Iterable[Course]) -> bool:
    """A template that no course lists joins the default one."""
    if is_listed(template, course):
        return True
    return course.id == DEFAULT_COURSE and not any(is_listed(template, c) for c in courses)


def course_faults(course: Course, own: Sequence[Template], known: Collection[str]) -> Iterator[str]:
    """`own` are its templates, and `known` all the ids that the bank's templates have had."""
    ids = [template.id for template in own]
    if not (course.skills or course.templates):
        yield "a course needs `skills` or `templates`; list some"
    for key, names, allowed in (("templates", course.templates, known), ("path", course.path, ids)):
        strays = (name for name in names if name not in allowed)
        yield from (f"`{key}` has an {unknown('template', name, allowed)}" for name in strays)
    if not (keys := course.blueprint):
        return
    allowed = dict.fromkeys([*(template.skill for template in own), *ids])
    for topic in (*keys.at_least_one.values(), *keys.at_most_one.values()):
        strays = (name for name in topic if name not in allowed)
        yield from (
            f"`blueprint` has an {unknown('skill or template', n, allowed)}" for n in strays
        )
    for form in keys.forms:
        if not any(template.form == form for template in own):
            yield f"`blueprint` asks for the form `{form}`, which no template of the course has"
