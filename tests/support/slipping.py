"""Simulated learners who work a question's own formulas, and go wrong once on the way.

They use the formula evaluator, and none of the code that searches for slips.
"""

from sympy import Integer, Rational

from support.product import BANK
from tutor.engine.formulas.evaluator import Budget
from tutor.engine.formulas.syntax import Call, Literal, Operation
from tutor.engine.formulas.values import Row, approximate, is_number, leaves
from tutor.engine.steps.run import Run
from tutor.engine.steps.solution import Solution
from tutor.engine.steps.trace import steps_by_route
from tutor.engine.templates.faults import BankError

COMPUTED = [template for template in BANK.values() if not template.design.pool]


class Hand(Run):
    """Changes one step's value, or the result of the nth formula of some shape."""

    checks_arguments = False

    def __init__(self, route=None, change=None, misread=None, nth=None, mistakes=()):
        super().__init__(BANK.library, Budget(), mistakes=frozenset(mistakes))
        self.route, self.change, self.misread, self.nth = route, change, misread, nth
        self.chances = 0
        self.within = self.here = ()

    def _call_method(self, name, arguments, named):
        outer = self.within, self.here
        self.within = (*self.here, len(self._current.calls) if self._current else None)
        try:
            return super()._call_method(name, arguments, named)
        finally:
            self.within, self.here = outer

    def perform(self, step, trace):
        self.here = here = (*self.within, step.id)
        super().perform(step, trace)
        if here == self.route:
            trace.names[step.id] = trace.steps[-1].value = self.change(trace.names[step.id])

    def value(self, node, names):
        instead = self.misread and self._current and self.misread(node, Hand(), names)
        if instead:
            self.chances += 1
            if self.chances == self.nth:
                return Hand().value(instead, names)
        return super().value(node, names)


def worked_by(hand, template, question, values=None):
    """Every step's value by its route, or None if the slip leaves some step with no value."""
    solution = Solution(template.design, BANK.library, values or question.values, Budget())
    solution.run = hand
    try:
        solution.trace = hand.start(solution.trace.recipe, solution.trace.names)
        solution.work()
    except BankError:
        return None
    return {route: traced.value for route, traced in steps_by_route(solution.trace.steps)}


def value_at(values, ref):
    value = values.get(ref.route)
    return value if ref.item is None or value is None else value[ref.item]


def as_typed(value, places):
    if isinstance(value, Row):
        return ", ".join(as_typed(item, places) for item in value)
    if not is_number(value):
        return str(value).replace("**", "^")
    return str(value) if value.is_Integer else f"{float(approximate(value)):.{places}f}"


def is_numeric(value):
    return all(map(is_number, leaves(value))) and len(list(leaves(value))) > 0


def one_leaf(value, change, rng):
    if not isinstance(value, Row):
        return change(approximate(value))
    chosen = rng.randrange(len(value))
    items = (one_leaf(x, change, rng) if i == chosen else x for i, x in enumerate(value))
    return Row(items, value.labels)


def every_leaf(value, change):
    if isinstance(value, Row):
        return Row((every_leaf(item, change) for item in value), value.labels)
    return change(approximate(value))


def at_step(step, change):
    """A hand that changes this numbered step of the working."""

    def changed(value):
        if step.item is None:
            return change(value)
        return Row((change(x) if i == step.item else x for i, x in enumerate(value)), value.labels)

    return Hand(step.route, changed)


def astray(number, rng):
    """A wrong value with no pattern to it."""
    if number.is_Integer:
        return number + rng.choice([3, 4, 5, 7])
    return number * Rational(rng.choice([*range(60, 88), *range(113, 140)]), 100) + Rational(1, 97)


def swapped(number, rng):
    digits = list(f"{abs(float(number)):.3f}".rstrip("0"))
    pairs = [i for i in range(len(digits) - 1) if "." not in digits[i : i + 2]]
    if pairs:
        i = rng.choice(pairs)
        digits[i], digits[i + 1] = digits[i + 1], digits[i]
    return Rational("".join(digits).lstrip("0").rstrip(".") or "0") * (-1 if number < 0 else 1)


def to_places(number, places):
    return Rational(int(abs(number) * 10**places + Rational(1, 2)), 10**places) * (
        -1 if number < 0 else 1
    )


def doubled(node, _hand, _names):
    if isinstance(node, Operation) and node.operator == "^" and node.operands[1] == Literal(2):
        return Operation("*", node.operands)
    return None


def _terms(node, hand, names):
    """The signed terms of a sum of single numbers."""
    if isinstance(node, Operation) and node.operator in ("+", "-"):
        terms = [hand.value(operand, names) for operand in node.operands]
        if all(map(is_number, terms)):
            return [terms[0], terms[1] if node.operator == "+" else -terms[1]]
    if isinstance(node, Call) and node.name == "sum" and len(node.arguments) == 1:
        terms = hand.value(node.arguments[0], names)
        if isinstance(terms, Row) and len(terms) > 1 and all(map(is_number, terms)):
            return list(terms)
    return None


def term_left_out(node, hand, names):
    terms = _terms(node, hand, names)
    return terms and Literal(sum(terms[:-1], Integer(0)))


def brackets_lost(node, hand, names):
    if not (isinstance(node, Operation) and node.operator in ("-", "*", "/", "neg")):
        return None
    if not (terms := _terms(node.operands[-1], hand, names)):
        return None
    begun = Operation(node.operator, (*node.operands[:-1], Literal(terms[0])))
    return Operation("+", (begun, Literal(sum(terms[1:]))))


def with_general_slip(slip, template, question, part, rng):
    """The values of a learner who makes this slip at a random place, or None if there is none."""
    steps = [question.steps[i] for i in part.steps if is_numeric(question.steps[i].value)]
    misreadings = {
        "square-doubled": doubled, "missing-term": term_left_out, "lost-brackets": brackets_lost,
    }  # fmt: skip
    on_one = {
        "lost-sign": lambda x: -x,
        "shifted-point": lambda x: x * rng.choice([10, Rational(1, 10)]),
        "swapped-digits": lambda x: swapped(x, rng),
        "count-off": lambda x: x + rng.choice([-2, -1, 1, 2]) if x.is_Integer and x > 1 else x,
    }
    if slip in misreadings:
        worked_by(counter := Hand(misread=misreadings[slip]), template, question)
        hand = Hand(misread=misreadings[slip], nth=rng.randint(1, counter.chances or 1))
    elif not steps:
        return None
    elif slip == "stopped-short":
        value = rng.choice(list(leaves(rng.choice(steps).value)))
        right = worked_by(Hand(), template, question)
        return right | {part.ref.route: value} if is_number(part.key) else None
    elif slip == "early-rounding":
        places = rng.choice([1, 2])
        step = rng.choice(steps[:-1] or steps)
        if step.value == part.key:
            return None
        hand = at_step(step, lambda value: every_leaf(value, lambda x: to_places(x, places)))
    else:
        hand = at_step(rng.choice(steps), lambda value: one_leaf(value, on_one[slip], rng))
    return worked_by(hand, template, question)
