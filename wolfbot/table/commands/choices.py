"""Choosing the next game's ruleset and settings."""

from collections.abc import Sequence
from typing import get_args

from wolfbot.engine.rules import Announce
from wolfbot.files import scalars
from wolfbot.narration.narrator import minutes
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import admission, lobby
from wolfbot.table.records import Wish
from wolfbot.table.refusal import Cannot
from wolfbot.table.wishes import TIMERS
from wolfbot.text import as_id, shorten

SHORTEST_PHASE, LONGEST_PHASE = 20, 30 * 60


def choose_ruleset(request: Request) -> None:
    table, names = request.table, list(request.table.catalogue.rulesets)
    if request.command.args:
        _require_a_say(request)
        vote_for(request, named_ruleset(request) or _option(request.word(), names))
    elif table.game:
        request.reply(table.narrator.tell(table.game.state.announced))
    else:
        request.reply(_standing(request), table.narrator.say("lobby.rulesets", names=_shown(names)))


def named_ruleset(request: Request) -> str | None:
    typed = (f"{request.word()} {request.word(1)}", request.word())
    names = (as_id(each.rstrip(".,:! ")) for each in typed)
    return next((name for name in names if name in request.table.catalogue.rulesets), None)


def vote_for(request: Request, ruleset: str) -> None:
    _wish(request, "ruleset", ruleset)
    request.table.emit(_standing(request), event="ruleset", topic="ruleset")


def choose_setting(request: Request) -> None:
    _require_a_say(request)
    table = request.table
    options: dict[str, Sequence[str]] = {
        "reveal": ("role", "side"),
        "announce": get_args(Announce),
        "theme": list(table.catalogue.themes),
    }
    if table.settings.lobby_sets_timers:
        options |= {"confirm": ("on", "off")} | dict.fromkeys(TIMERS, ())
    elif as_id(request.word()) in (*TIMERS, "confirm"):
        raise Cannot("timers_fixed")
    key = _option(request.word(), list(options))
    if key in TIMERS:
        seconds = _phase_length(request, key)
        value, shown = str(seconds), minutes(seconds)
    else:
        value = shown = _option(request.word(1), options[key])
    _wish(request, key, value)
    table.emit(table.narrator.say("lobby.set", key=key, value=shown), event="set", topic=key)


def _wish(request: Request, key: str, value: str) -> None:
    """An admin may choose from outside the channel, and then has no leaving to do."""
    table, person = request.table, request.person
    lobby.make_wish(table, Wish(key, value, person.id if table.find_here(person) else None))


def _standing(request: Request) -> str:
    """The ruleset that would be played, and the votes once there are several."""
    table = request.table
    text, votes = lobby.describe(table, table.next_ruleset()), table.ruleset_votes()
    if sum(count for _, count in votes) < 2:
        return text
    counts = ", ".join(f"{table.catalogue.rulesets[name].name} {count}" for name, count in votes)
    return f"{text} {table.narrator.say('lobby.votes', counts=counts)}"


def _phase_length(request: Request, key: str) -> float:
    for typed in (f"{request.word(1)} {request.word(2)}", request.word(1)):
        try:
            seconds = scalars.duration(typed.rstrip(".,! "))
        except ValueError:
            continue
        if SHORTEST_PHASE <= seconds <= LONGEST_PHASE:
            return seconds
    raise Cannot(
        "phase_length", key=key, least=minutes(SHORTEST_PHASE), most=minutes(LONGEST_PHASE)
    )


def _require_a_say(request: Request) -> None:
    """Once a lobby is open, only those in it choose."""
    if request.table.chairs:
        request.joined_lobby()
    elif not request.in_channel and not request.is_admin:
        raise Cannot(
            "in_private", command=request.command.name, channel=request.table.settings.name
        )
    elif not request.is_admin:
        admission.require_unbarred(request.table, request.person)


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
