"""What to tell a learner who needs to know what they can do next."""

from tutor.study.records.events import Said
from tutor.study.sessions.messages import in_columns

_COMMANDS = {
    "learn [TOPIC]": "a short lesson",
    "example": "this question worked with other numbers",
    "formulas": "this topic's formulas; formulas all gives the course's",
    "define TERM": "what a word or sign means",
    "= 2*0.3*0.7": "a calculator",
    "hint": "the next step; the answer then counts for half",
    "steps": "go one step at a time; that also counts for half",
    "skip": "show the working and move on",
    "why [N]": "find your slip, or open up step N of the last working",
    "undo": "withdraw your last answer, if it was a typo",
    "harder, easier": "change the level",
    "topic [NAME]": "list the topics, or keep to one; topic all undoes that",
    "repeat": "show the question again",
    "summary": "how this session is going",
    "quit": "leave, as Ctrl-D does",
}
_AT_A_QUESTION = {
    "formulas": "the formulas that you need",
    "example": "this question worked with other numbers",
    "learn": "a short lesson",
    "hint": "the next step (the answer then counts for half)",
    "steps": "one step at a time (also half)",
    "skip": "the answer and its working",
}
_AFTER_A_QUESTION = {
    "why": "go over that question again",
    "why 2": "open up step 2 of its working",
    "learn": "a short lesson",
    "easier": "an easier question",
    "undo": "withdraw your answer as a typo",
    "help": "all the commands",
}
_IN_AN_INQUIRY = {
    "a value": "if I asked what you got",
    "yes, no": "if I asked whether you did something",
    "idk": "if you didn't work it out, or can't remember",
    "undo": "if your answer was only a typo",
    "Enter": "to stop looking for the slip",
}


def _menu(lead: str, ways: dict[str, str]) -> Said:
    return Said((lead, in_columns(ways.items(), "ll")))


def commands() -> Said:
    closing = "Your own words work too, as in: I'm stuck, or what is a leaf?"
    return Said((in_columns(_COMMANDS.items(), "ll"), closing))


def ways_in(lead: str) -> Said:
    return _menu(f"{lead} You can type any of these:", _AT_A_QUESTION)


def ways_on(lead: str) -> Said:
    return _menu(f"{lead} Enter goes on, or you can type any of these:", _AFTER_A_QUESTION)


def ways_to_reply() -> Said:
    return _menu(
        "I'm looking for where your working parts from mine. You can give:", _IN_AN_INQUIRY
    )
