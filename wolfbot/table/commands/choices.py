"""Choosing the next game's ruleset and settings."""

from collections.abc import Sequence
from typing import Any, get_args

from wolfbot.engine.rules import Announce
from wolfbot.table.commands.lobby import joined_lobby
from wolfbot.table.commands.request import Request
from wolfbot.table.flow.lobby import size_range
from wolfbot.table.refusal import Cannot
from wolfbot.text import as_id, shorten


def choose_ruleset(request: Request) -> None:
    table, say = request.table, request.table.narrator.say
    if table.game and not request.command.args:
        request.reply(table.narrator.tell(table.game.state.announced))
        return
    if request.command.args:
        _require_a_say(request)
        both = f"{request.word()} {request.word(1)}"
        word = both if as_id(both) in table.catalogue.rulesets else request.word()
        table.record.choices.ruleset = _option(word, list(table.catalogue.rulesets))
    ruleset = table.next_ruleset()
    text = say(
        "lobby.ruleset",
        ruleset=ruleset.name,
        sizes=size_range(ruleset),
        description=ruleset.description,
    )
    if request.command.args:
        table.emit(text, event="ruleset", topic="ruleset")
    else:
        request.reply(text, say("lobby.rulesets", names=_shown(list(table.catalogue.rulesets))))


def choose_setting(request: Request) -> None:
    _require_a_say(request)
    table = request.table
    options: dict[str, Any] = {
        "reveal": ("role", "side"),
        "announce": get_args(Announce),
        "theme": list(table.catalogue.themes),
    }
    key = _option(request.word(), list(options))
    value = _option(request.word(1), options[key])
    setattr(table.record.choices, key, value)
    table.emit(table.narrator.say("lobby.set", key=key, value=value), event="set", topic=key)


def _require_a_say(request: Request) -> None:
    """Once a lobby is open, only those in it choose."""
    if request.table.chairs:
        joined_lobby(request)
    elif not request.in_channel and not request.is_admin:
        raise Cannot(
            "in_private", command=request.command.name, channel=request.table.settings.name
        )


def _option(word: str, options: Sequence[str]) -> str:
    typed = as_id(word.rstrip(".,:!"))
    if typed not in options:
        raise Cannot(
            "no_such_option" if word else "which_option",
            word=shorten(word),
            options=_shown(options),
        )
    return typed


def _shown(options: Sequence[str]) -> str:
    # A file that a channel's settings name by its path is no one else's to choose.
    return ", ".join(sorted(option.replace("_", "-") for option in options if "/" not in option))
