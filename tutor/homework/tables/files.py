"""The bytes of a file, to the reader for its format."""

import re
from dataclasses import replace

import chardet

from tutor.engine.content.texts import setting
from tutor.homework.tables.doubts import OptionError, TableError
from tutor.homework.tables.options import TableOptions
from tutor.homework.tables.sheets import MAX_BYTES, Sheet
from tutor.homework.tables.texts import text_sheet

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_NO_TABLE = "this is neither text nor an .xlsx workbook; save the table as CSV"
# What spreadsheets save. Among all that chardet knows, a lone € can pass for Hebrew.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp874", "koi8-r"),
    *("cp932", "euc-jp", "gb18030", "big5", "cp949", "iso8859-2"),
)
# Added to chardet's confidence. Where £ is a table's one such sign, the Polish Ł scores as well.
_HEAD_STARTS: dict[str | None, float] = {"Windows-1252": 0.005}
_WORD_PAST_ASCII = re.compile(r"\w{0,20}[^\x00-\x7f]\w{0,20}")


def read_sheet(data: bytes, options: TableOptions) -> Sheet:
    if len(data) > MAX_BYTES:
        raise TableError(f"the file is too large: the limit is {MAX_BYTES // 10**6} MB")
    if data.startswith(_OLD_EXCEL):
        raise TableError("this is an old or locked Excel file; save it as .xlsx or CSV")
    if data.startswith(_ZIP):
        from tutor.homework.tables.workbooks import workbook_sheet

        return workbook_sheet(data, options.sheet)
    found = options.encoding or _detected(data)
    text = _decoded(data, found or "utf-8", is_a_guess=not found)
    sheet = text_sheet(text)
    if not found or found.lower().removesuffix("-sig") in ("ascii", "utf-8", "utf8"):
        return sheet
    word = _WORD_PAST_ASCII.search(text[:100_000])
    example = f", which gives “{word[0]}”" if word else ""
    remark = (
        f"The file is read as {found}{example}. " + setting("encoding") + " names another encoding."
    )
    return replace(sheet, remarks=(remark, *sheet.remarks))


def _detected(data: bytes) -> str | None:
    found = chardet.detect_all(
        data, ignore_threshold=True, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS
    )
    best = max(found, key=lambda x: x["confidence"] + _HEAD_STARTS.get(x["encoding"], 0))
    return best["encoding"]


def _decoded(data: bytes, encoding: str, is_a_guess: bool) -> str:
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        row = data.count(b"\n", 0, error.start) + 1
        cause = f"row {row} is not {encoding} text; name the file's encoding with " + setting(
            "encoding"
        )
        raise TableError(_NO_TABLE if is_a_guess else cause) from None
    except (LookupError, ValueError):
        raise OptionError(f"“{encoding}” is no encoding; try utf-8 or windows-1252") from None
    if "\0" in text:
        raise TableError(_NO_TABLE)
    return text.replace("\r\n", "\n").replace("\r", "\n")
