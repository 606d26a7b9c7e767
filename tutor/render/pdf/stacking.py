"""Stacks the divisions of a written formula, where there is no doubt what is divided by what."""

from itertools import groupby

from tutor.render.pdf.notation import Token, has_fraction

_TIMES: Token = ["operator", "×"]
_DIVIDED: Token = ["operator", "÷"]
_SPACE: Token = ["space", " "]
_OPERANDS = ("text", "word", "letter", "accent", "index", "power", "brackets", "sqrt")
SIGNS = ("relation", "operator", "comma")

# These may end a formula and start a remark, as in `count ÷ total for each class`.
_LINKING_WORDS = frozenset(
    {"and", "as", "at", "because", "but", "for", "gives", "if", "is", "or", "otherwise", "per"}
    | {"since", "so", "then", "unless", "when", "where", "which", "while", "with"}
    | {"minus", "over", "plus", "squared", "times"}
)


def is_operand(token: Token) -> bool:
    return token[0] in _OPERANDS


def stacked(row: list[Token]) -> list[Token]:
    done: list[Token] = []
    for is_between_terms, group in groupby(row, key=_ends_a_term):
        term = list(group)
        if is_between_terms:
            done += term
        elif _DIVIDED in term:
            done += _division(term, is_first=not done)
        else:
            done += _with_slashes_stacked(term)
    return done


def _ends_a_term(token: Token) -> bool:
    return token[0] in SIGNS and token[1] not in "×·÷"


def _division(term: list[Token], is_first: bool) -> list[Token]:
    """Words that open a formula may only be leading up to it, so they never go over a bar."""
    at = term.index(_DIVIDED)
    top, bottom = term[:at], term[at + 1 :]
    factors = [list(group) for is_sign, group in groupby(top, _TIMES.__eq__) if not is_sign]
    if is_first and any(kind == "word" for kind, *_ in top):
        return term
    if top and all(map(_is_one_thing, [*factors, bottom])) and not has_fraction(term):
        return [["over", _bare(top), _bare(bottom)]]
    return term


def _is_one_thing(row: list[Token]) -> bool:
    """As are `2`, `(a + b)`, `ln 2` and `number of trees`."""
    match [token for token in row if token != _SPACE]:
        case [only] | [["function" | "log", _], only]:
            return is_operand(only)
        case []:
            return False
        case several:
            return all(x[0] == "word" and x[1] not in _LINKING_WORDS for x in several)


def _with_slashes_stacked(term: list[Token]) -> list[Token]:
    """Only a factor such as `1/n` or `(a + b)/2`: not `1/2n`, `km/h` or `ln p/2`."""
    done: list[Token] = []
    for _, group in groupby(term, _TIMES.__eq__):
        match factor := list(group):
            case [top, ["mark", "/"], bottom] if _is_symbolic(top) and _is_symbolic(bottom):
                done.append(["over", _bare([top]), _bare([bottom])])
            case _:
                done += factor
    return done


def _is_symbolic(token: Token) -> bool:
    return is_operand(token) and token[0] != "word" and not has_fraction([token])


def _bare(row: list[Token]) -> list[Token]:
    """A bar does the work of brackets."""
    return list(row[0][1]) if len(row) == 1 and row[0][0] == "brackets" else row
