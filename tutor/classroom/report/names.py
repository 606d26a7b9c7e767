"""Students' names: in the file names that platforms give, and written in different ways."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

# Moodle (mod/assign/classes/downloader.php) names a folder `Ann Lee_123_assignsubmission_file`,
# or puts that before a file's name. The number is new for each assignment.
_MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_.*)?")
# Canvas (lib/content_zipper.rb) names a file `leeann_LATE_123_45678_work.zip`, with the student's
# number and then the file's. Marked anonymously, it starts `anon_` and a code.
_CANVAS = re.compile(
    r"(?:(?:LATE_)?(?P<code>anon_[^\W_]+)|(?P<name>[^\WA-Z]+?)_(?:LATE_)?(?P<id>\d+))"
    r"_(?:(?P<file>[1-9]\d{2,})_.+|(?:text|link)\.html)"
)
# Letters whose accents Unicode doesn't take apart.
_PLAINER = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "'": "", "’": ""}
)


class PlatformName(NamedTuple):
    name: str
    id: str
    is_from_canvas: bool
    file: str = ""  # Canvas's number for it.


def platform_names(file_names: Sequence[str]) -> list[PlatformName | None]:
    """Whose each file or folder of one download is, if Moodle or Canvas named it.

    >>> names = platform_names(["Ann Lee_12_assignsubmission_file", "leeann_7_901_a.zip"])
    >>> [name[:2] for name in names]
    [('Ann Lee', '12'), ('leeann', '7')]

    Canvas gives no two files one number, so these only look like its names.

    >>> platform_names(["lab_1_2027_ann", "lab_1_2027_bob"])
    [None, None]
    """
    names = list(map(_platform_name, file_names))
    own_names = {
        (x.file, PurePath(text).stem) for x, text in zip(names, file_names, strict=True) if x
    }
    uses = Counter(number for number, _ in own_names if number)
    return [name if name and uses[name.file] < 2 else None for name in names]


def _platform_name(file_name: str) -> PlatformName | None:
    file_name = unicodedata.normalize("NFC", file_name)
    if found := _MOODLE.fullmatch(file_name):
        return PlatformName(found["name"], found["id"] or "", is_from_canvas=False)
    if found := _CANVAS.fullmatch(file_name):
        name = found["code"] or found["name"]
        return PlatformName(name, found["id"] or "", is_from_canvas=True, file=found["file"] or "")
    return None


def tidy(name: str) -> str:
    """A name with single spaces, and its accents joined to their letters, as macOS has them not."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def words_in(name: str) -> list[str]:
    """A name's words, with no capitals, accents or apostrophes.

    >>> words_in("O'Brien, Zoë Łucja")
    ['obrien', 'zoe', 'lucja']
    """
    plain = (x for x in unicodedata.normalize("NFKD", name) if not unicodedata.combining(x))
    return re.findall(r"[^\W_]+", "".join(plain).casefold().translate(_PLAINER))


def spellings(name: str) -> set[str]:
    """A name with no spaces, starting from each of its words. Two ways to write it share one.

    >>> sorted(spellings("Ann Lee")), spellings("leeann")
    (['annlee', 'leeann'], {'leeann'})
    """
    words = words_in(name)
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


def are_alike(first: str, second: str) -> bool:
    """Whether two names could be one person's: one is the other in another order, or cut short.

    >>> [are_alike("Ann Lee", other) for other in ("leeann", "Ann", "Lee, A.", "Ann Wu")]
    [True, True, True, False]
    """

    def is_within(short: str, long: str) -> bool:
        words = words_in(long)
        return all(any(word.startswith(x) for word in words) for x in words_in(short))

    is_respelt = not spellings(first).isdisjoint(spellings(second))
    return is_respelt or is_within(first, second) or is_within(second, first)
