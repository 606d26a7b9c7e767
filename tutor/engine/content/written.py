"""Reads the notation that teachers write, such as `t = β̂_1 ÷ SE(β̂_1)`, into pieces.

Only the look is read, never the meaning. Whatever might be misread is refused, with the mend, and
is then printed as it was typed.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, count, groupby
from typing import NamedTuple

from tutor.engine.content.maths import (
    Accent,
    Brackets,
    Division,
    Piece,
    Pieces,
    Root,
    Scripts,
    Symbol,
    Written,
)
from tutor.engine.content.notation import DIVIDED, LESS, MINUS, PLUS, SLASH, TIMES, function_name

FIELD = "\N{OBJECT REPLACEMENT CHARACTER}"  # Stands for a {formula}, until that has a value.

# While notation is read, each field has a private character of its own, which gives its number.
_FIELD, _FIRST_FIELD = "[\U000f0000-\U000fffff]", 0xF0000
_MOST_BRACKETS = 40
_LONGEST_WORDS = 60  # Characters in a row. Words inside mathematics can't wrap.

_BACKTICKS = re.compile(r"(?<!`)`([^`\n]+)`(?!`)")
_LINE = re.compile(r"(?m)^([ \t]*)(\S.*)$")
_END_OF_A_SENTENCE = re.compile(r"[.?](?!\d)|[a-z]{2}!")
_BETWEEN_CLAUSES = re.compile(r"([,;:] +)(?![^()]*\))")  # In `a, b`, but not in `f(a, b)`.
_MEANT_AS_NOTATION = re.compile(r"[=^_÷√Σ]")
_UNMARKED = re.compile(r"(?<![\w/])[A-Za-zα-ωΣ][\u0302-\u0304]?_\w{1,3}\b|\\[a-z]{2,}")  # μ_A, \mu

_LATIN = "[A-Za-zÀ-ÖØ-öø-ž]"
_LETTER = "[A-Za-zα-ωϵϕℓ∂ΓΔΘΛΞΦΨΩ]"
_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿⁱᵀ⁺⁻", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₙₜ₊₋"
_TOKEN = re.compile(
    rf"""
      [ ]*(?P<code><-|->|[<>=!]=|\(\))                               # x <- f()
    | [ ]*(?P<relation>[=≈≠<≤>≥∼∝∈→])[ ]*
    | [ ]*(?P<operator>[+−±×·÷∩∪]|(?<![^ (])-(?!-))[ ]*
    | (?P<large>[Σ∑Π∏])
    | (?P<number>\d+(?:,\d{{3}}(?!\d))*(?:\.\d+)*(?:%|e-?\d+)?|∞)    # 1,200.5
    | (?P<function>log2|log10|ln|log|exp)(?![^\W_])
    | (?P<word>{_LATIN}+(?:['’-]{_LATIN}+)+|{_LATIN}{{2,}}['’]?      # child's, out-of-bag, RSS
        |(?:a|^A)(?=[ ](?!ln|log|and\b|or\b){_LATIN}{{2}}))          # The article.
        (?![\u0302-\u0304])
    | (?P<letter>{_LETTER}[\u0302-\u0304]?(?:(?<![A-Z])\d+)?)        # p, x̄, w1, but not R2
    | (?P<below>_(?:\{{[^{{}}]+\}}|(?:{_LETTER}|\d)+|{_FIELD})|[{_LOWERED}]+)
    | (?P<above>\^\{{[^{{}}]+\}}|[{_RAISED}]+)
    | (?P<field>{_FIELD})
    | (?P<space>[ ]+)
    | (?P<comma>(?<!\d),|,(?!\d)|[:;](?=[ ]))[ ]*                    # Not that of 0,5.
    | (?P<mark>[()\[\]^√/|!′…%])
    | (?P<unknown>.)
    """,
    re.VERBOSE | re.DOTALL,
)
_ON_THE_LINE = str.maketrans(_RAISED + _LOWERED, "0123456789niT+−" + "0123456789ijknt+−")
_ACCENTS_APART = str.maketrans({"ŷ": "y\u0302", "ȳ": "y\u0304", "ỹ": "y\u0303"})
_SPACE = Symbol("space", " ")
_MENDS = {
    "*": "write × for *",
    "-": "write − for -, or put a space on each side of it",
    "~": "write ∼ for ~",
    "\\": "LaTeX is not read; write the sign itself, such as β",
    "<=": "write ≤ for <=",
    ">=": "write ≥ for >=",
    "!=": "write ≠ for !=",
    ",": "put a space after the comma",
}

# These may end a formula and start a remark, as in `count ÷ total for each class`.
_LINKING_WORDS = frozenset(
    {"and", "as", "at", "because", "but", "for", "gives", "if", "is", "or", "otherwise", "per"}
    | {"since", "so", "then", "unless", "when", "where", "which", "while", "with"}
    | {"minus", "over", "plus", "squared", "times"}
)


class NotationError(ValueError):
    """Some notation can't be typeset. The message gives the mend."""


class Stretch(NamedTuple):
    """Notation in a text: what it stands for or, if it can't be typeset, the mend."""

    start: int
    end: int  # These two take in any backticks.
    text: str
    pieces: Pieces = ()
    is_displayed: bool = False
    mend: str = ""


def notation_in(text: str, is_formula: bool) -> Iterator[Stretch]:
    """What stands between backticks, on a line of a formula, or in an indented equation."""
    for line in _LINE.finditer(text):
        start, (indent, words) = line.start(2), line.groups()
        is_equation = " = " in words and "  " not in words.rstrip()
        if "`" in words or is_sentence(words) or not (is_equation if indent else is_formula):
            yield from _in_sentence(words, start)
        else:
            yield from _in_formula(words.rstrip(), start)


def is_sentence(line: str) -> bool:
    return bool(_END_OF_A_SENTENCE.search(line))


def read_notation(text: str) -> Pieces:
    """The pieces that some notation stands for. Its fields are numbered from 0.

    >>> [type(piece).__name__ for piece in read_notation("t = β̂_1 ÷ SE(β̂_1)")]
    ['Symbol', 'Symbol', 'Division']
    """
    if sum(map(text.count, "([√")) > _MOST_BRACKETS:
        raise NotationError("it has too many brackets; break it into several lines")
    numbers = count(_FIRST_FIELD)
    text = re.sub(_FIELD, "\N{REPLACEMENT CHARACTER}", text).translate(_ACCENTS_APART)
    return _Reader(re.sub(FIELD, lambda _: chr(next(numbers)), text)).row()


def _in_sentence(sentence: str, start: int) -> Iterator[Stretch]:
    for marked in _BACKTICKS.finditer(sentence):
        found = _read(Stretch(start + marked.start(), start + marked.end(), marked[1]))
        if marked[1] != marked[1].strip():
            found = found._replace(mend="take away the space next to its backtick")
        elif not (found.mend or _has_mathematics(found.pieces)):
            found = found._replace(mend="it has only words or numbers, so needs no backticks")
        yield found
    for unmarked in _UNMARKED.findall(re.sub("`+[^`]*`+", "", sentence)):
        mend = _MENDS.get(unmarked[0], "put it between backticks")
        yield Stretch(start, start, unmarked, mend=mend)


def _in_formula(line: str, start: int) -> Iterator[Stretch]:
    for clause in _BETWEEN_CLAUSES.split(line):
        found = _read(Stretch(start, start + len(clause), clause, is_displayed=True))
        if _has_mathematics(found.pieces) or (found.mend and _MEANT_AS_NOTATION.search(clause)):
            yield found
        start += len(clause)


def _read(found: Stretch) -> Stretch:
    try:
        return found._replace(pieces=read_notation(found.text))
    except NotationError as error:
        return found._replace(mend=str(error))


def _has_mathematics(pieces: Pieces) -> bool:
    """Whether there is more to them than words and numbers."""
    plain = ("word", "number", "space", "comma", "mark", "field")
    return any(
        _has_mathematics(piece.inside) if isinstance(piece, Brackets) else _role(piece) not in plain
        for piece in pieces
    )


def filled(pieces: Pieces, fields: Sequence[Pieces]) -> Pieces:
    """The pieces with each field's own in its place, and no two signs side by side."""
    row: list[Piece] = []
    for piece in chain.from_iterable(_filled(written, fields) for written in pieces):
        if piece == MINUS and row[-1:] == [PLUS]:
            row[-1] = LESS
        elif piece == Symbol("relation", "≈") and row and _role(row[-1]) == "relation":
            row[-1:] = [piece] if row[-1] in (piece, Symbol("relation", "=")) else [row[-1], piece]
        else:
            row.append(piece)
    return tuple(row)


def _filled(piece: Piece, fields: Sequence[Pieces]) -> Pieces:
    match piece:
        case Symbol("field", number):
            return fields[int(number)]
        case Brackets(inside, pair):
            return (Brackets(filled(inside, fields), pair),)
        case Division(top, bottom, sign):
            return (Division(filled(top, fields), filled(bottom, fields), sign),)
        case Root(inside):
            return (Root(filled(inside, fields)),)
        case Scripts(base, below, above):
            own = _filled(base, fields)
            is_whole = len(own) == 1 and not isinstance(own[0], Division)
            base = own[0] if is_whole else Brackets(own)
            return (Scripts(base, filled(below, fields), filled(above, fields)),)
    return (piece,)


class _Reader:
    def __init__(self, text: str) -> None:
        self._tokens = [(str(x.lastgroup), x[str(x.lastgroup)]) for x in _TOKEN.finditer(text)]
        self._tokens.reverse()

    def row(self, closing: str = "") -> Pieces:
        """All up to the bracket that closes it, or up to the end."""
        row: list[Piece] = []
        while self._tokens:
            kind, text = self._tokens.pop()
            if text == closing:
                return _finished(row)
            if kind in ("below", "above") or text == "^":
                row.append(self._with_script(row.pop() if row else _SPACE, kind, text))
            elif kind == "operator" and (not row or _is_sign(row[-1])):
                row.append(Symbol("sign", text.replace("-", "−")))
            else:
                row.append(self._piece(kind, text))
        if closing:
            raise NotationError(f"a bracket is not closed; add {closing}")
        return _finished(row)

    def _piece(self, kind: str, text: str) -> Piece:
        match kind, text:
            case "mark", "(":
                return Brackets(self.row(")"))
            case "mark", "[":
                return Brackets(self.row("]"), "[]")
            case "mark", ")" | "]":
                raise NotationError(f"the bracket {text} has no partner")
            case "mark", "√":
                return Root((self._operand("√"),))
            case "letter", _:
                return _letter(text)
            case "function", _:
                return function_name(text)
            case "field", _:
                return Symbol("field", str(ord(text) - _FIRST_FIELD))
            case "operator", _:
                return Symbol("operator", text.replace("-", "−"))
            case "relation" | "large" | "number" | "word" | "space" | "comma" | "mark" as role, _:
                return Symbol(role, text)
        raise NotationError(_MENDS.get(text, f"{text} is not part of the notation; leave it out"))

    def _operand(self, sign: str, is_limit: bool = False) -> Piece:
        """What a root or a power covers. In √Var(X), e^2x or e^x_i that is in doubt."""
        kind, text = self._tokens.pop() if self._tokens else ("space", " ")
        piece = _SPACE if kind in ("below", "above", "unknown") else self._piece(kind, text)
        next_kind, next_text = self._tokens[-1] if self._tokens else ("space", " ")
        goes_on = next_kind in ("number", "word", "letter", "field") or next_text == "("
        if next_kind == "below" and _role(piece) in ("letter", "accent"):
            goes_on = True
        is_clear = is_limit or isinstance(piece, Brackets) or not goes_on
        if not (_is_operand(piece) and is_clear) or _is_hyphenated(piece):
            raise NotationError(f"put brackets round what {sign} covers")
        return piece

    def _with_script(self, base: Piece, kind: str, text: str) -> Scripts:
        scripts = base if isinstance(base, Scripts) else Scripts(base)
        is_below = kind == "below"
        if is_below and isinstance(base, Symbol) and base.role == "word" and base.text.islower():
            raise NotationError("only a letter or a name with capitals takes a subscript")
        can_have_one = _is_operand(base) or _role(base) in ("large", "function")
        is_taken = scripts.below if is_below else scripts.above
        if not can_have_one or is_taken or isinstance(base, Root) or _is_hyphenated(base):
            raise NotationError(f"put brackets round what {text[0]} belongs to")
        if text == "^":
            script: Pieces = (self._operand("^", is_limit=_role(base) == "large"),)
        else:
            script = _script(text)
        if is_below:
            return Scripts(scripts.base, script, scripts.above)
        return Scripts(scripts.base, scripts.below, script)


def _letter(text: str) -> Piece:
    """A letter, perhaps with an accent and an index: β̂1."""
    name = text.rstrip("0123456789")
    letter = Accent(name[0], name[1:]) if name[1:] else Symbol("letter", name)
    index = text.removeprefix(name)
    return Scripts(letter, below=(Symbol("number", index),)) if index else letter


def _script(written: str) -> Pieces:
    """A subscript or a superscript, such as `_max`, `_{t-1}` or `⁻¹`."""
    text = written.translate(_ON_THE_LINE).lstrip("_^").strip("{}").replace("-", "−")
    if re.fullmatch("[ijkt]{2,3}", text):  # Indexes, not a word.
        return tuple(Symbol("letter", letter) for letter in text)
    return _Reader(re.sub(r",(?=\d)", ", ", text)).row()


def _role(piece: Piece) -> str:
    """A symbol's role, which it keeps under scripts if it is no operand; else the kind of piece."""
    match piece:
        case Symbol(role, _) | Scripts(Symbol("large" | "function" as role, _)):
            return role
        case Written():
            return "function"
    return type(piece).__name__.lower()


def _is_operand(piece: Piece) -> bool:
    operands = ("number", "word", "letter", "field", "accent", "scripts", "brackets", "root")
    return _role(piece) in operands


def _is_sign(piece: Piece) -> bool:
    return _role(piece) in ("relation", "operator", "comma", "sign")


def _is_times(piece: Piece) -> bool:
    return piece == TIMES


def _is_hyphenated(piece: Piece) -> bool:
    return isinstance(piece, Symbol) and piece.role == "word" and "-" in piece.text


def _finished(row: list[Piece]) -> Pieces:
    """A row with its divisions found, where there is no doubt what is divided by what."""
    done: list[Piece] = []
    for is_between_terms, group in groupby(row, key=_ends_a_term):
        term = list(group)
        if (DIVIDED in term or SLASH in term) and any(map(_is_hyphenated, term)):
            raise NotationError("a hyphen beside ÷ or / may be a minus; write − or a space for it")
        if is_between_terms:
            done += term
        elif DIVIDED in term:
            done += _divided(term, is_first=not done)
        else:
            done += _with_fractions(term)
    return _spaced(done)


def _ends_a_term(piece: Piece) -> bool:
    is_between = isinstance(piece, Symbol) and piece.role in ("relation", "operator", "comma")
    return is_between and piece not in (TIMES, DIVIDED, Symbol("operator", "·"))


def _divided(term: list[Piece], is_first: bool) -> list[Piece]:
    """Words that open a formula may only be leading up to it, so they never go over a bar."""
    at = term.index(DIVIDED)
    top, bottom = term[:at], term[at + 1 :]
    factors = [list(group) for is_sign, group in groupby(top, _is_times) if not is_sign]
    if not top or (is_first and "word" in map(_role, top) and not _is_call(top)):
        return term
    is_clear = all(_is_one_thing(factor, factor[-1]) for factor in factors)
    if is_clear and bottom and _is_one_thing(bottom, bottom[0]):
        return [Division(_spaced(top), _spaced(bottom))]
    return term


def _is_call(row: list[Piece]) -> bool:
    """Whether it is such as SE(b). A letter before a bracket may be a factor, so doesn't count."""
    match row:
        case [Symbol("word", name), Brackets()]:
            return name not in _LINKING_WORDS
    return False


def _is_one_thing(row: list[Piece], nearest_the_bar: Piece) -> bool:
    """Whether it is such as `2`, `(a + b)`, `ln 2`, `SE(b)` or `number of trees`."""
    match [piece for piece in row if _role(piece) != "space"]:
        case [only]:
            return _is_operand(only)
        case [function, only] if _role(function) == "function":
            return _is_operand(only)
        case several if _role(nearest_the_bar) == "word" and not _is_call(row):
            return all(_role(piece) == "field" or _is_naming_word(piece) for piece in several)
    return _is_call(row)


def _is_naming_word(piece: Piece) -> bool:
    return isinstance(piece, Symbol) and piece.role == "word" and piece.text not in _LINKING_WORDS


def _with_fractions(term: list[Piece]) -> Iterator[Piece]:
    """Only a factor such as `1/n` or `(a + b)/2` is one: not `1/2n`, `km/h` or `ln p/2`."""
    for _, group in groupby(term, _is_times):
        match factor := list(group):
            case [top, Symbol("mark", "/"), bottom] if _is_symbolic(top) and _is_symbolic(bottom):
                yield Division((top,), (bottom,), "/")
            case [Symbol("sign") as sign, *rest]:
                yield from (sign, *_with_fractions(rest))
            case _:
                yield from factor


def _is_symbolic(piece: Piece) -> bool:
    return _is_operand(piece) and _role(piece) != "word"


def _spaced(row: list[Piece]) -> Pieces:
    """Words that stand together become one. Functions and Σ bring their own spaces."""
    done: list[Piece] = []
    roles = ["", *map(_role, row), ""]
    for before, piece, after in zip(roles, row, roles[2:], strict=False):
        is_spaced = before in ("function", "large") or (
            after in ("function", "large") and before != "word"
        )
        match done[-1:], piece:
            case _, Symbol("space") if is_spaced:
                continue
            case [Symbol("word", words)], Symbol("word" | "space", more):
                if len(words + more) > _LONGEST_WORDS:
                    raise NotationError("it has too many words in a row; shorten them")
                done[-1] = Symbol("word", words + more)
            case _:
                done.append(piece)
    return tuple(done)
