"""Content as transcripts of formats 1 and 2 stored it, in today's stored form."""

from typing import Any


def upgraded(content: Any) -> Any:
    """Today's JSON for an old string or list of blocks, as decoded from a transcript.

    The file may be damaged. Return what isn't understood as it is, or raise ValueError, TypeError
    or LookupError: either way its line is reported as damaged.
    """
    return content
