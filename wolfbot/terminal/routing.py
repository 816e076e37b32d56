"""Decides whether a line typed in the terminal is for the channel or for the bot in private."""

import getpass
import re
from contextlib import suppress

from wolfbot.commands import parse, resembled
from wolfbot.engine.cards import Seat
from wolfbot.table.commands.intent import Intent
from wolfbot.table.commands.plain_questions import command_asked_for

PRIVATELY = "/p "
_NO_SEAT = Seat(-1)


def route(typed: str, may_speak: bool, intent: Intent) -> tuple[str, bool]:
    """The line to send, and whether it goes to the channel."""
    if typed.startswith(PRIVATELY):
        return typed.removeprefix(PRIVATELY), False
    if typed == "?":
        return "!help", False
    vocabulary, names = intent.theme.vocabulary, intent.reader.names
    command = parse(typed, vocabulary)
    if command.spec is None:
        is_terse = len(command.args) < 2 and all(names.exact(a) is not None for a in command.args)
        is_name = names.exact(command.word) is not None
        is_typo = is_terse and not is_name and resembled(command.word, vocabulary) is not None
        return typed, may_speak and not command.marked and not is_typo
    if not intent.is_command(command):
        return typed, may_speak
    is_public = may_speak and command.spec.group in ("day", "lobby")
    return typed if command.marked else f"!{typed}", is_public


def is_lost_on_computers(said: str, intent: Intent) -> bool:
    """Whether it is a sentence that neither computers nor the bot understand. A word or two is
    taken for a greeting, and does not count."""
    is_sentence = not said.startswith("!") and len(said.split()) > 2
    return is_sentence and not (
        intent.reader.talk(said, _NO_SEAT) or command_asked_for(said, intent)
    )


def own_name() -> str:
    name = ""
    with suppress(KeyError, OSError):
        name = re.sub(r"^[^a-z]+|[^a-z0-9]", "", getpass.getuser().lower())[:16]
    return name if name and name != "wolfbot" else "guest"
