"""Choosing the next game's ruleset and settings."""

from collections.abc import Sequence
from typing import get_args

from wolfbot.engine.language.ruleset import Announce
from wolfbot.files import scalars
from wolfbot.narration.options import shown_option
from wolfbot.narration.times import minutes, with_english_units
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import admission, alone, lobby
from wolfbot.table.next_game import TIMERS
from wolfbot.table.refusal import Cannot
from wolfbot.table.stored_state import Wish
from wolfbot.table.words import Words, a_role, join, narrate, say
from wolfbot.text import as_id, nearest, shorten

SHORTEST_PHASE, LONGEST_PHASE = 20, 30 * 60
# After `join` or `roles` these ask for a ruleset, though any other word there is chatter.
_LYKOS_MODES = """
    aleatoire alpha boreal charming classic default drunkfire evilvillage foolish guardian kaboom
    lycan mad maelstrom masquerade mudkip noreveal pactbreaker random rapidfire sleepy valentines
    """.split()  # noqa: SIM905


def choose_ruleset(request: Request) -> None:
    table, names = request.table, list(request.table.catalogue.rulesets)
    if request.command.args:
        _require_a_say(request)
        vote_for(request, named_ruleset(request) or _file_name(request.word(), names))
    elif table.game:
        request.reply(narrate(table.game.state.announced))
    else:
        request.reply(_standing(request), say("lobby.rulesets", names=_shown(names)))


def named_ruleset(request: Request) -> str | None:
    typed = (f"{request.word()} {request.word(1)}", request.word())
    names = (as_id(each.rstrip(".,:! ")) for each in typed)
    return next((name for name in names if name in request.table.catalogue.rulesets), None)


def refuse_a_missing_ruleset(request: Request) -> None:
    """Refuses a first argument that names no ruleset here, if it looks like the name of one."""
    typed, names = as_id(request.word()), list(request.table.catalogue.rulesets)
    if meant := nearest(typed, names, cutoff=0.85):
        raise _none_of(request.word(), [meant])
    if typed in _LYKOS_MODES:
        raise _none_of(request.word(), names)


def vote_for(request: Request, ruleset: str) -> None:
    _wish(request, "ruleset", ruleset)
    announce_the_leader(request)


def announce_the_leader(request: Request) -> None:
    request.table.emit(_standing(request), event="ruleset", topic="ruleset")


def choose_setting(request: Request) -> None:
    _require_a_say(request)
    table, theme = request.table, request.table.narrator.theme
    if request.option(alone.ROLE):
        _ask_for_a_role(request)
        return
    values: dict[str, Sequence[str]] = {
        "reveal": ("role", "side"),
        "announce": get_args(Announce),
        "theme": (),
    }
    if table.settings.lobby_sets_timers:
        values |= {"confirm": ("on", "off")} | dict.fromkeys(TIMERS, ())
    elif request.option(*TIMERS, "confirm"):
        raise Cannot("timers_fixed")
    key = _option(request, 0, list(values))
    if key in TIMERS:
        seconds = _phase_length(request, key)
        value, shown = str(seconds), minutes(seconds)
    elif key == "theme":
        value = shown = _file_name(request.word(1), table.catalogue.theme_names)
    else:
        value = _option(request, 1, values[key])
        shown = shown_option(theme, value)
    _wish(request, key, value)
    text = say("lobby.set", key=shown_option(theme, key), value=shown)
    table.emit(text, event="set", topic=key)


def _ask_for_a_role(request: Request) -> None:
    table = request.table
    if any(person.id != request.person.id for person in table.seats.people().values()):
        raise Cannot("role_needs_solitude")
    role = table.narrator.theme.role_called(" ".join(request.command.args[1:]))
    if role is None or role not in table.next_game.ruleset().book.roles:
        raise Cannot("which_role")
    _wish(request, alone.ROLE, role)
    request.reply(say("alone.role_wanted", role=a_role(role)))


def _wish(request: Request, key: str, value: str) -> None:
    """A wish goes when its author leaves, unless he is an admin who is not in the channel."""
    table, person = request.table, request.person
    lobby.make_wish(table, Wish(key, value, person.id if table.fronts.find_here(person) else None))


def _standing(request: Request) -> Words:
    """The ruleset that would be played, and the votes once there are several."""
    table = request.table
    text, votes = lobby.describe(table, table.next_game.ruleset()), table.next_game.ruleset_votes()
    if sum(count for _, count in votes) < 2:
        return text
    counts = ", ".join(f"{table.catalogue.rulesets[name].name} {count}" for name, count in votes)
    return join(text, say("lobby.votes", counts=counts))


def _phase_length(request: Request, key: str) -> float:
    theme = request.table.narrator.theme
    for typed in (f"{request.word(1)} {request.word(2)}", request.word(1)):
        try:
            seconds = scalars.duration(with_english_units(theme, typed.rstrip(".,! ")))
        except ValueError:
            continue
        if SHORTEST_PHASE <= seconds <= LONGEST_PHASE:
            return seconds
    least, most = minutes(SHORTEST_PHASE), minutes(LONGEST_PHASE)
    raise Cannot("phase_length", key=shown_option(theme, key), least=least, most=most)


def _require_a_say(request: Request) -> None:
    """Once a lobby is open, only those in it choose."""
    if request.table.chairs:
        request.joined_lobby()
    elif not request.in_channel and not request.is_admin:
        word = request.table.narrator.theme.word_for(request.command.name)
        raise Cannot("in_private", command=word, channel=request.table.settings.name)
    elif not request.is_admin:
        admission.require_unbarred(request.table, request.person)


def _option(request: Request, index: int, options: Sequence[str]) -> str:
    if option := request.option(*options, index=index):
        return option
    theme = request.table.narrator.theme
    raise _none_of(request.word(index), [shown_option(theme, each) for each in options])


def _file_name(word: str, names: Sequence[str]) -> str:
    if (typed := as_id(word.rstrip(".,:!"))) not in names:
        raise _none_of(word, names)
    return typed


def _none_of(word: str, options: Sequence[str]) -> Cannot:
    reason = "no_such_option" if word else "which_option"
    return Cannot(reason, word=shorten(word), options=_shown(options))


def _shown(options: Sequence[str]) -> str:
    # A file that a channel's settings name by its path is no one else's to choose.
    return ", ".join(sorted(option.replace("_", "-") for option in options if "/" not in option))
