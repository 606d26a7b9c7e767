"""Mathematics as MathML. That never wraps, so a long line is set as several, side by side."""

from collections.abc import Iterator

from tutor.engine.content.maths import (
    Accent,
    Brackets,
    Division,
    Maths,
    Piece,
    Pieces,
    Root,
    Scripts,
    Symbol,
)
from tutor.engine.content.notation import maths_text, stacked
from tutor.render.html.markup import Html, tag

_UNBROKEN = 22  # Characters that fit the narrowest screen.
_LONG_BRACKETS = 9  # Pieces.
_ACCENTS = {"\u0302": "ˆ", "\u0303": "˜", "\u0304": "¯"}
_LARGE = {"Σ": "∑", "Π": "∏"}


def mathml(maths: Maths, is_displayed: bool = False, opens_numbers: bool = False) -> list[Html]:
    """With `opens_numbers`, each number is marked as one whose origin can be asked for."""
    pieces = stacked(maths)
    rows = [pieces] if len(maths_text(maths)) <= _UNBROKEN else _stretches(pieces)
    size = "true" if is_displayed else None
    return [tag("math", _row(row, opens_numbers), displaystyle=size) for row in rows]


def _stretches(pieces: Pieces) -> Iterator[Pieces]:
    """The pieces, cut before each sign or space where a line may break."""
    row: list[Piece] = []
    for piece in _opened(pieces):
        if row and isinstance(piece, Symbol) and piece.role in ("relation", "operator"):
            yield tuple(row)
            row = []
        row.append(piece)
        if isinstance(piece, Symbol) and piece.role in ("space", "comma"):
            yield tuple(row)
            row = []
    yield from [tuple(row)] if row else ()


def _opened(pieces: Pieces) -> Iterator[Piece]:
    """The pieces, with long brackets as plain marks, so that a line can break between them."""
    for piece in pieces:
        if isinstance(piece, Brackets) and len(piece.inside) > _LONG_BRACKETS:
            left, right = (Symbol("mark", bracket) for bracket in piece.pair)
            yield from (left, *_opened(piece.inside), right)
        else:
            yield piece


def _row(pieces: Pieces, opens: bool = False) -> Html:
    return tag("mrow", (_piece(piece, opens) for piece in pieces))


def _piece(piece: Piece, opens: bool) -> Html:
    match piece:
        case Symbol():
            return _symbol(piece, opens)
        case Brackets(inside, pair):
            grows = "true" if any(map(_is_tall, inside)) else "false"
            left, right = (tag("mo", x, stretchy=grows, lspace=0, rspace=0) for x in pair)
            return tag("mrow", left, _row(inside, opens), right)
        case Division((Symbol("number", top),), (Symbol("number", bottom),), "/") if opens:
            return tag("mfrac", tag("mn", top), tag("mn", bottom), data_number=f"{top}/{bottom}")
        case Division(top, bottom):
            return tag("mfrac", _row(top, opens), _row(bottom, opens))
        case Scripts(base, below, above):
            name = "msubsup" if below and above else "msub" if below else "msup"
            return tag(name, _piece(base, opens), map(_row, filter(None, [below, above])))
        case Root(inside):
            return tag("msqrt", _row(inside, opens))
        case Accent(letter, mark):
            accent = tag("mo", _ACCENTS[mark], stretchy="false")
            return tag("mover", tag("mi", letter), accent, accent="true")
    return _row(piece.pieces, opens)


def _is_tall(piece: Piece) -> bool:
    if isinstance(piece, Brackets | Root):
        return any(map(_is_tall, piece.inside))
    return _is_tall(piece.base) if isinstance(piece, Scripts) else isinstance(piece, Division)


def _symbol(symbol: Symbol, opens: bool) -> Html:
    text = symbol.text
    match symbol.role:
        case "number":
            return tag("mn", text, data_number=text.replace(",", "") if opens else None)
        case "letter":
            return tag("mi", text)
        case "function":
            return tag("mi.function", text, mathvariant="normal")
        case "operator" | "relation" | "comma":
            return tag("mo", text, form="infix")
        case "large":
            return tag("mo", _LARGE.get(text, text), largeop="false", lspace=0)
        case "sign" | "mark":
            return tag("mo", text, stretchy="false", lspace=0, rspace=0)
    # Not `mtext`, beside which a sign loses its spaces.
    return tag("mi.word", text.replace(" ", "\N{NO-BREAK SPACE}"), mathvariant="normal")
