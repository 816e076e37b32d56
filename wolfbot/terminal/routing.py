"""A terminal has one input line where IRC has a channel and a query. Which is meant?"""

import getpass
import re
from contextlib import suppress

from wolfbot.commands import Vocabulary, parse, resembled

PRIVATELY = "/p "
_NEVER_TALK = ("start", "join", "fill", "ruleset", "help", "abstain", "retract")


def route(typed: str, may_speak: bool, vocabulary: Vocabulary) -> tuple[str, bool]:
    """The line to send, and whether it goes to the channel."""
    if typed.startswith(PRIVATELY):
        return typed.removeprefix(PRIVATELY), False
    command = parse(typed, vocabulary)
    spec = command.spec
    if spec is None:
        is_typo = len(command.args) < 2 and resembled(command.word, vocabulary) is not None
        return typed, may_speak and not command.marked and not is_typo
    # "no idea" and "wait for me" are talk, but "vote bob, he lied" is a vote.
    is_aimed = spec.arguments > 0 and spec.group in ("day", "ability")
    if command.has_chatter and not (command.marked or is_aimed or spec.name in _NEVER_TALK):
        return typed, may_speak
    return f"!{typed.lstrip('!')}", may_speak and spec.group in ("day", "lobby")


def own_name() -> str:
    name = ""
    with suppress(KeyError, OSError):
        name = re.sub(r"^[^a-z]+|[^a-z0-9]", "", getpass.getuser().lower())[:16]
    return name if name and name != "wolfbot" else "guest"
