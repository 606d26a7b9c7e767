"""Students' names: in the file names that platforms give, and written in different ways."""

import re
import unicodedata
from typing import NamedTuple

# Moodle (mod/assign/classes/downloader.php) names a folder `Ann Lee_123_assignsubmission_file`,
# or puts that before a file's name. The number is new for each assignment.
_MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_.*)?")
# Canvas (lib/content_zipper.rb) names a file `leeann_LATE_123_45678_work.zip`, with the student's
# number and then the file's. Marked anonymously, it starts `anon_` and a code.
_CANVAS = re.compile(
    r"(?:(?:LATE_)?(?P<code>anon_[^\W_]+)|(?P<name>[^\WA-Z]+?)_(?:LATE_)?(?P<id>\d+))"
    r"_(?:[1-9]\d{2,}_.+|(?:text|link)\.html)"
)


class PlatformName(NamedTuple):
    name: str
    id: str
    is_from_canvas: bool


def platform_name(file_name: str) -> PlatformName | None:
    """Whose a file or a folder is, if Moodle or Canvas named it.

    >>> [platform_name(x)[:2] for x in ("Ann Lee_12_assignsubmission_file", "leeann_7_901_a.zip")]
    [('Ann Lee', '12'), ('leeann', '7')]
    """
    file_name = unicodedata.normalize("NFC", file_name)
    if found := _MOODLE.fullmatch(file_name):
        return PlatformName(found["name"], found["id"] or "", is_from_canvas=False)
    if found := _CANVAS.fullmatch(file_name):
        return PlatformName(found["code"] or found["name"], found["id"] or "", is_from_canvas=True)
    return None


def tidy(name: str) -> str:
    """A name with single spaces, and its accents joined to their letters, as macOS has them not."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def words_in(name: str) -> list[str]:
    """A name's words, with no capitals, accents or apostrophes.

    >>> words_in("O'Brien, Zoë")
    ['obrien', 'zoe']
    """
    plain = (x for x in unicodedata.normalize("NFKD", name) if not unicodedata.combining(x))
    return re.findall(r"[^\W_]+", re.sub("['’]", "", "".join(plain)).casefold())


def spellings(name: str) -> set[str]:
    """A name with no spaces, starting from each of its words. Two ways to write it share one.

    >>> sorted(spellings("Ann Lee")), spellings("leeann")
    (['annlee', 'leeann'], {'leeann'})
    """
    words = words_in(name)
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


def are_related(first: str, second: str) -> bool:
    """Whether two names could be one person's: they share a word, or a spelling."""
    return not {*words_in(first), *spellings(first)}.isdisjoint(
        {*words_in(second), *spellings(second)}
    )
