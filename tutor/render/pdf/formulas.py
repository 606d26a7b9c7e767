"""A formula that a teacher wrote in words and signs, as tokens for the typesetter.

Only its look changes. Whatever isn't understood here is left to print as typed.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from tutor.render.pdf.notation import Token, power
from tutor.render.pdf.stacking import SIGNS, is_operand, stacked

_LATIN = "[A-Za-zÀ-ÖØ-öø-ž]"
_PIECE = re.compile(
    rf"""
      [ ]*(?P<relation>[=≈≠<≤>≥])[ ]*
    | [ ]*(?P<operator>[+−±×·÷]|(?<![^ (])-)[ ]*
    | (?P<sum>[Σ∑])[ ]*
    | (?P<text>\d+(?:,\d{{3}}(?!\d))*(?:\.\d+)*(?:%|e-?\d+)?)        # 1,200.5
    | log(?P<log>2|10)\b                                             # log2
    | (?P<function>ln|log|exp)\b
    | (?P<word>{_LATIN}+(?:['’-]{_LATIN}+)+|{_LATIN}{{2,}}['’]?      # child's, out-of-bag, RSS
        |(?:a|^A)(?=[ ](?!ln|log|and\b|or\b){_LATIN}{{2}}))          # The article.
    | (?P<letter>[A-Za-zα-ωΓΔΘΛΦΩ])(?P<accent>[\u0302\u0304])?       # p, x̄
        (?P<index>(?<![A-Z])\d+|_[A-Za-z\d]+|_\{{[A-Za-z\d+−-]+\}})? # w1, x_i, s_{{t-1}}, not R2
    | (?P<raised>[⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ⁻]+)
    | (?P<space>[ ]+)
    | (?P<comma>(?<!\d),|,(?!\d))[ ]*                                # Not that of 0,5.
    | (?P<mark>[()^√/|])
    | (?P<unknown>.)
    """,
    re.VERBOSE,
)
_END_OF_A_SENTENCE = re.compile(r"[.?!](?!\d)")
_LOWERED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ⁻", "0123456789n−")
_ACCENTS_APART = str.maketrans({"ŷ": "y\u0302", "ȳ": "y\u0304"})
_SPACED = ("function", "log", "sum")  # The typesetter leaves a thin space on each side.
_GROUPING = ("÷", "/", "^", "√")
_AS_TEXT = ("text", "word", "space", "mark")


class _Unclear(Exception):
    pass


def is_sentence(line: str) -> bool:
    return bool(_END_OF_A_SENTENCE.search(line))


def formula_tokens(written: str) -> list[Token] | None:
    """None if there is no mathematics in it, or anything that might be misread."""
    tokens = list(map(_token, _PIECE.finditer(written.translate(_ACCENTS_APART))))
    kinds = {token[0] for token in tokens}
    if "unknown" in kinds or kinds <= {"text", "word", "space", "comma"}:
        return None
    sides = (list(side) for _, side in groupby(tokens, key=lambda token: token[0] == "relation"))
    if any(map(_has_doubtful_hyphen, sides)) or _has_doubtful_reach(tokens):
        return None
    rest = iter([*tokens, ["mark", ")"]])
    try:
        row = _row(rest)
    except _Unclear:
        return None
    return None if any(rest) else _finished(row)


def _has_doubtful_hyphen(tokens: list[Token]) -> bool:
    """`n-k` is read as one word, but may be a difference, which only matters in `a ÷ n-k`."""
    words = [token[1] for token in tokens if token[0] == "word"]
    is_grouping = any(token[0] == "raised" or token[1] in _GROUPING for token in tokens)
    return is_grouping and any("-" in word for word in words)


def _has_doubtful_reach(tokens: list[Token]) -> bool:
    """Whether a root or a power may go on past its first operand: `√Var(X)`, `e^2x`."""
    return any(
        sign in (["mark", "√"], ["mark", "^"])
        and is_operand(first)
        and (is_operand(second) or second == ["mark", "("])
        for sign, first, second in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )


def _token(piece: re.Match[str]) -> Token:
    if piece["letter"]:
        letter: Token = ["letter", piece["letter"]]
        if accent := piece["accent"]:
            letter = ["accent", [letter], accent]
        index = piece["index"]
        return ["index", [letter], _script(index.strip("_{}"))] if index else letter
    kind = str(piece.lastgroup)
    return [kind, "−" if piece[kind] == "-" else piece[kind]]


def _script(text: str) -> list[Token]:
    """A subscript or a superscript, such as `t-1` or `max`."""
    parts = re.findall(r"[A-Za-z]+|[^A-Za-z]+", text.replace("-", "−"))
    return [["letter" if len(part) == 1 and part.isalpha() else "text", part] for part in parts]


def _row(tokens: Iterator[Token]) -> list[Token]:
    """All up to the bracket that closes it."""
    row: list[Token] = []
    for token in tokens:
        if token == ["mark", ")"]:
            return stacked(row)
        if token[0] == "raised":
            row.append(power(_base(row), _script(token[1].translate(_LOWERED))))
        elif token == ["mark", "^"]:
            row.append(power(_base(row), _finished(_operand(tokens))))
        elif token == ["mark", "√"]:
            row.append(["sqrt", _operand(tokens)])
        elif token == ["mark", "("]:
            row.append(["brackets", _row(tokens)])
        elif token[0] == "operator" and (not row or row[-1][0] in (*SIGNS, "sign")):
            row.append(["sign", token[1]])
        else:
            row.append(token)
    raise _Unclear


def _base(row: list[Token]) -> list[Token]:
    if not row or not is_operand(row[-1]) or row[-1][0] in ("power", "sqrt"):
        raise _Unclear
    return [row.pop()]


def _operand(tokens: Iterator[Token]) -> list[Token]:
    token = next(tokens, ["mark", ")"])
    if token == ["mark", "("]:
        return _row(tokens)
    if not is_operand(token):
        raise _Unclear
    return [token]


def _finished(row: list[Token]) -> list[Token]:
    """Words, numbers and spaces that stand together become one text."""
    done: list[Token] = []
    kinds = ["", *(token[0] for token in row), ""]
    for before, (kind, *parts), after in zip(kinds, row, kinds[2:], strict=False):
        if kind == "space" and (before in _SPACED or (after in _SPACED and before != "word")):
            continue
        if kind not in _AS_TEXT:
            done.append([kind, *(x if isinstance(x, str) else _finished(x) for x in parts)])
        elif done and done[-1][0] == "text":
            done[-1] = ["text", done[-1][1] + parts[0]]
        else:
            done.append(["text", parts[0]])
    return done
