"""The make-up of a course's exam: how much of each form, and what it must and may hold."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from math import floor

from tutor.bank.template import Template
from tutor.engine.formulas.chance import Dice
from tutor.engine.templates.schema import BlueprintKeys, Form

_GRAIN = 1000


@dataclass(frozen=True)
class Blueprint:
    """With nothing in it, any paper will do."""

    shares: Mapping[Form, float] = field(default_factory=dict)
    at_least_one: Sequence[frozenset[Template]] = ()
    at_most_one: Sequence[frozenset[Template]] = ()

    def forms_of_a_paper(self, count: int, dice: Dice) -> dict[Form, int]:
        """Each form's share of the questions, which chance rounds up or down."""
        start = (dice.below(_GRAIN) + 0.5) / _GRAIN
        edges = accumulate((share * count for share in self.shares.values()), initial=start)
        counts = (floor(upper) - floor(lower) for lower, upper in pairwise(edges))
        return dict(zip(self.shares, counts, strict=True))

    def is_still_needed(self, template: Template, beside: Sequence[Template]) -> bool:
        return any(template in group and group.isdisjoint(beside) for group in self.at_least_one)

    def is_one_too_many(self, template: Template, beside: Sequence[Template]) -> bool:
        return any(template in group and not group.isdisjoint(beside) for group in self.at_most_one)

    def shortfall(self, template: Template, beside: Sequence[Template]) -> float:
        """By how many questions this template's form would be short, were another form next."""
        due = self.shares.get(template.form, 0) * (len(beside) + 1)
        return due - sum(other.form == template.form for other in beside)


def blueprint_from(keys: BlueprintKeys, templates: Sequence[Template]) -> Blueprint:
    def groups(topics: Iterable[list[str]]) -> list[frozenset[Template]]:
        return [frozenset(t for t in templates if {t.id, t.skill} & {*names}) for names in topics]

    total = sum(keys.forms.values())
    shares = {form: weight / total for form, weight in keys.forms.items()}
    return Blueprint(shares, groups(keys.at_least_one.values()), groups(keys.at_most_one.values()))
