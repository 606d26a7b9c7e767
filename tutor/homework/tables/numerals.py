"""Numbers as tables hold them: 125k, $1,200, 12%, 1 234,5, (30) or 170 cm."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Context, Decimal
from functools import lru_cache

from tutor.homework.tables.options import Mark

_CURRENCY = r"[$€£¥₹]|usd|eur|gbp"
_NUMERAL = re.compile(
    rf"""(?P<bracket>\()?(?P<sign>[-+]?)\ ?(?P<before>{_CURRENCY})?\ ?(?P<late_sign>-?)
    (?P<digits>[0-9.,][0-9.,'\ ]{{0,30}}?)(?:e(?P<exponent>[-+]?[0-9]{{1,2}}))?
    \ ?(?:(?P<scale>[k%]|(?-i:M)|)\ ?(?P<after>{_CURRENCY})?
    |(?!(?:st|nd|rd|th)$)(?P<word>°?[^\W\d_²³][^\W\d_]*(?:/[^\W\d_]+)?))
    (?(bracket)\))""",
    re.VERBOSE | re.IGNORECASE,
)
_POWERS_OF_TEN = {"": 0, "k": 3, "m": 6, "%": -2}
_SYMBOLS = {"usd": "$", "eur": "€", "gbp": "£"}
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_KEYBOARD = str.maketrans("−–’￡￥", "--'£¥") | _FULL_WIDTH
_TO_SHAPE = str.maketrans("023456789", "111111111")
_SPREADSHEET = Context(prec=15)


# The whole part may be grouped in thousands, or as in India.
_DIGITS = {
    Mark.POINT: re.compile(r"(?:[0-9]*|[1-9][0-9]{0,2}(?:[,' ][0-9]{2,3})*[,' ][0-9]{3})(\.\d*)?"),
    Mark.COMMA: re.compile(r"(?:[0-9]*|[1-9][0-9]{0,2}(?:[.' ][0-9]{3})+)(,[0-9]+)?"),
}
_PLAIN = {Mark.POINT: str.maketrans("", "", ",' "), Mark.COMMA: str.maketrans(",", ".", ".' ")}


@dataclass(frozen=True, eq=False)
class Form:
    """How a number is written. $1,200 and $3,400 share one, so a column has few to parse."""

    marks: tuple[Mark, ...]  # The decimal marks that make sense of it.
    unclear: str  # The sign that could be meant either way, as the comma in 1,200 could.
    unit: str  # A currency's sign, %, or a word.
    has_word: bool
    sign: str
    digits: slice
    exponent: slice
    power: int
    has_noise: bool  # Its decimals run past a float's 15 digits, as in 0.30000000000000004.

    def value(self, cell: str, mark: Mark) -> Decimal:
        """The mark matters only where the cell can be read in two ways."""
        text = cell if cell.isascii() else keyed(cell)
        plain = text[self.digits].translate(_PLAIN[mark if self.unclear else self.marks[0]])
        value = Decimal(f"{self.sign}{plain}e{self.power + int(text[self.exponent] or 0)}")
        return _SPREADSHEET.plus(value) if self.has_noise else value


def keyed(cell: str) -> str:
    """With the keyboard's digits and signs."""
    return unicodedata.normalize("NFC", cell).translate(_KEYBOARD)


def form_of(cell: str) -> Form | None:
    """None if the cell is no number."""
    text = cell if cell.isascii() else keyed(cell)
    shape = text.translate(_TO_SHAPE)  # Every digit is a 1, so that many cells share a parse.
    has_leading_zero = text.find("0") == shape.find("1")  # It makes 0,125 clear, so it stays.
    return _form(shape.replace("1", "0", 1) if has_leading_zero else shape)


@lru_cache(maxsize=4096)
def _form(shape: str) -> Form | None:
    if not (found := _NUMERAL.fullmatch(shape)) or not (digits := found["digits"]).strip(".,' "):
        return None
    readings = {mark: x for mark, pattern in _DIGITS.items() if (x := pattern.fullmatch(digits))}
    if not readings:
        return None
    scale, currency = found["scale"] or "", (found["before"] or found["after"] or "").lower()
    word = re.sub(r"(?<=..)s$", "", found["word"] or "")  # 1 year and 2 years.
    decimals = max(len(reading[1] or "") for reading in readings.values())
    return Form(
        marks=tuple(readings),
        unclear=digits.strip("01' ") if len(readings) > 1 else "",
        unit=word or ("%" if scale == "%" else _SYMBOLS.get(currency, currency)),
        has_word=bool(found["word"]),
        sign="-" if found["bracket"] or "-" in (found["sign"], found["late_sign"]) else "",
        digits=slice(*found.span("digits")),
        exponent=slice(*found.span("exponent")),
        power=_POWERS_OF_TEN[scale.lower()],
        has_noise=decimals > 7 and len(digits) > _SPREADSHEET.prec + 1,
    )


def number_in(cell: str, mark: Mark = Mark.POINT) -> Decimal | None:
    form = form_of(cell)
    return form.value(cell, mark) if form else None


def is_numeral(cell: str) -> bool:
    """Not 170 cm, which is a number only among others of its kind."""
    form = form_of(cell)
    return form is not None and not form.has_word
