"""How to take up an offer in a terminal: what to type, press or run."""

import os
import shlex

from tutor.engine.content.blocks import Paragraph, Unbroken
from tutor.engine.formulas.display import harmless
from tutor.study.records.commands import Command, Offer
from tutor.study.records.events import Advice


def advice_in_words(advice: Advice) -> Paragraph:
    """An entry of a summary, ending in what to type at the prompt or to run in the shell."""
    offer = advice.offer
    if offer.command is Command.PRACTISE:
        how = f"Run: {shell_command(offer)}"
    else:
        how = f"Type: {offer.command} {offer.about}"
    return Paragraph((f"{advice.text} ", Unbroken(how)))


def shell_command(offer: Offer) -> str:
    """The command that starts a session on the skill that is offered.

    >>> shell_command(Offer(Command.PRACTISE, about="odds", banks=("mine",)))
    'tutor --bank mine --skill odds'
    """
    words = ["tutor"]
    for bank in offer.banks:
        words += ["--bank", harmless(bank)]
    words += ["--skill", offer.about]
    if os.name == "nt":
        return " ".join(f'"{word}"' if " " in word else word for word in words)
    return shlex.join(words)
