"""Format 1 to today's. Its texts are plain strings, which are content as they stand."""

from tutor.study.records.events import Event, Marked


def migrate(events: list[Event]) -> None:
    for event in events:
        if isinstance(event, Marked) and event.verdict == "wrong" and not event.reveal:
            event.reveal = _reveal(event.answer.rstrip("."))


def _reveal(answer: str) -> str:
    """Format 1 kept only the key, and worded this sentence from its look."""
    if answer.startswith("≈"):
        return f"The answer is about {answer.removeprefix('≈ ')}."
    is_phrase = " " in answer and "≈" not in answer
    return f"The answer is{':' if is_phrase else ''} {answer}."
