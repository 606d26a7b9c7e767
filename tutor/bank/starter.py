"""The template that `tutor new` writes: a starter, or a copy of another."""

import re
from pathlib import Path

from tutor.bank.catalogue import Bank
from tutor.bank.template import Template
from tutor.engine.templates.documents import read_document
from tutor.engine.templates.faults import BankError, Place
from tutor.engine.templates.library import SECTIONS

STARTER = """\
# Change anything here, then run `tutor show {id}` and `tutor check` on this file.
title: Average speed
skill: {id}  # Templates that share a skill are practised together.
level: 1  # From 1, the easiest, to 5.

draw:  # Fresh values for each question. A line may use those above it.
  hours: between(2, 6)
  distance: hours * 2 * between(20, 60)

question: |
  A train covers {{distance}} km in {{hours}} hours.

steps:  # The key and the working both come from these.
  speed:
    is: distance / hours
    say: Speed is the distance covered in each hour.

ask:
  - prompt: What is its average speed, in km per hour?
    key: speed

mistakes:  # Each replaces a step with what a learner does instead.
  multiplied:
    instead:
      speed: distance * hours
    say: You multiplied. Divide the distance by the time.

examples:  # Worked out by you, to check the steps.
  - given: {{hours: 2, distance: 90}}
    answers: [45]
"""


def is_id(template_id: str) -> bool:
    return bool(re.fullmatch(r"\w[\w-]{0,59}", template_id)) and template_id not in SECTIONS


def starter(template_id: str) -> str:
    return STARTER.format(id=template_id)


def copy_of(template: Template) -> str:
    """Its text, but for `formerly`: learners' history stays with the original."""
    text = read_document(template.path).text.replace("\r\n", "\n")
    return re.sub(r"(?m)^formerly:.*\n?(?:[ -].*\n?)*", "", text)


def write_template(template_id: str, text: str, folder: Path, bank: Bank) -> Path:
    path = folder / f"{template_id}.yaml"
    if taken := bank.paths.get(template_id):
        raise BankError(Place(str(taken)), f"already has the id `{template_id}`; choose another")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise BankError(Place(str(path)), f"can't be written: {error.strerror}") from None
    return path
