"""Choosing the next game's ruleset and settings."""

import re
from collections.abc import Sequence
from typing import get_args

from wolfbot.engine.cards import RoleId
from wolfbot.engine.language.ruleset import Announce
from wolfbot.files import scalars, typed_cast
from wolfbot.narration.options import meant_option, shown_option
from wolfbot.narration.times import minutes, with_english_units
from wolfbot.store.lykos import names as lykos
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import admission, alone, lobby
from wolfbot.table.next_game import TIMERS
from wolfbot.table.person import HOME
from wolfbot.table.refusal import Cannot
from wolfbot.table.stored_state import Wish
from wolfbot.table.table import Table
from wolfbot.table.words import Quoted, Words, a_role, join, narrate, say
from wolfbot.text import as_id, nearest, shorten

SHORTEST_PHASE, LONGEST_PHASE = 20, 30 * 60
_CAST = re.compile(r"(\w+)[ :=]*(.*)")


def choose_ruleset(request: Request) -> None:
    table = request.table
    if request.command.args:
        _require_a_say(request)
        vote_for(request, _asked_for(request))
    elif table.game:
        request.reply(narrate(table.game.state.announced))
    elif table.next_game.is_left_to_a_draw() and not table.next_game.ruleset_votes():
        request.reply(say("lobby.undrawn", names=_on_offer(table)))
    else:
        request.reply(_standing(request), say("lobby.rulesets", names=_on_offer(table)))


def force_ruleset(request: Request) -> None:
    """For the next game, whatever the votes."""
    table = request.table
    if request.option("off") or request.word().casefold() == "reset":
        table.record.forced = ""
        table.announce("lobby.unforced")
        return
    table.record.forced = name = _asked_for(request)
    text = join(say("lobby.forced"), lobby.describe(table, name))
    table.emit(text, event="ruleset", topic="ruleset")


def named_ruleset(request: Request) -> str | None:
    typed = (f"{request.word()} {request.word(1)}", request.word())
    names = (ruleset_called(request.table, each.rstrip(".,:! ")) for each in typed)
    return next(filter(None, names), None)


def ruleset_called(table: Table, typed: str) -> str | None:
    """lykos's name for a mode will do. Where lykos's modes are played, it comes first."""
    ours, theirs = as_id(typed), lykos.renamed_mode(typed)
    is_lykos = lykos.renamed_mode("default") in (table.settings.ruleset, *table.settings.rotation)
    names = (theirs, ours) if is_lykos else (ours, theirs)
    return next((name for name in names if name and name in table.catalogue.rulesets), None)


def cast_in(request: Request) -> str | None:
    """What follows the word `roles`, if the arguments begin with that."""
    found = _CAST.fullmatch(" ".join(request.command.args))
    is_cast = found and meant_option(request.table.narrator.theme, found[1], ["roles"])
    return found[2] if found and is_cast and not named_ruleset(request) else None


def _asked_for(request: Request) -> str:
    table, rulesets = request.table, request.table.catalogue.rulesets
    if (typed := cast_in(request)) is None:
        begun = [name for name in rulesets if name.startswith(as_id(request.word()))]
        short = begun[0] if len(begun) == 1 and "/" not in begun[0] else None
        if name := named_ruleset(request) or short:
            return name
        refuse_a_missing_ruleset(request)
        reason = "no_such_ruleset" if request.word() else "which_option"
        raise Cannot(reason, word=shorten(request.word()), options=_on_offer(table))
    if not table.chairs and not request.is_admin:
        raise Cannot("not_joined")
    if not typed:  # he seconds the cast that leads
        for name, _ in table.next_game.ruleset_votes():
            if typed_cast.is_cast(name):
                return name
        raise Cannot("which_cast")
    base = table.next_game.base_of_a_cast()
    theme = table.wording.narrator(table.voice_about(base)).theme
    # Each role's name in the channel's own theme, which no file could know.
    typed = re.sub(
        r"[^\W\d][^,;:=(\d]*",
        lambda name: f"{role} " if (role := theme.role_called(name[0])) else name[0],
        typed,
    )
    try:
        return rulesets.with_cast(base, typed)
    except typed_cast.BadCast as bad:
        (key, word, meant), most = bad.reason, typed_cast.MOST_PLAYERS
        role = a_role(RoleId(meant)) if meant else ""
        problem = say(f"bad_cast.{key}", word=shorten(word, 40), role=role, most=most)
        raise Cannot("bad_cast", problem=Quoted(table.voice_about(base), problem)) from None


def refuse_a_missing_ruleset(request: Request) -> None:
    """Refuses a first argument that names no ruleset here, if it looks like the name of one."""
    table, word = request.table, request.word().rstrip(".,:!")
    if lykos.is_a_missing_mode(as_id(word)):
        raise Cannot("habit.missing_mode", word=shorten(word), options=_on_offer(table))
    if meant := nearest(as_id(word), table.next_game.on_offer(), cutoff=0.85):
        raise Cannot("near_ruleset", word=shorten(word), name=_shown([meant]))


def vote_for(request: Request, ruleset: str) -> None:
    if request.table.next_game.forced():
        raise Cannot("ruleset_forced")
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
        value = shown = _theme_named(table, request.word(1))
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
    table, next_game = request.table, request.table.next_game
    text, votes = lobby.describe(table, next_game.ruleset_id()), next_game.ruleset_votes()
    if next_game.forced():
        return join(say("lobby.forced"), text)
    is_short = bool(votes) and not next_game.chosen()
    if sum(count for _, count in votes) < 2 and not is_short:
        return text
    counts = join(*(join(_ballot(table, name), str(count)) for name, count in votes), by=", ")
    needed = say("lobby.votes_needed", needed=next_game.votes_needed()) if is_short else ""
    return join("" if is_short else text, say("lobby.votes", counts=counts), needed)


def _ballot(table: Table, name: str) -> Words:
    rulesets = table.catalogue.rulesets
    if not typed_cast.is_cast(name):
        return rulesets.outline(name).name
    cast = Quoted(table.voice_about(name), lobby.cast_of(rulesets[name]))
    return join(f"{typed_cast.NAME} (", cast, ")", by="")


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
    """Once a lobby is open, only those in it choose. On a page, one must always sit first."""
    if request.table.chairs or (request.via != HOME and not request.is_admin):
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


def _theme_named(table: Table, word: str) -> str:
    names = table.catalogue.theme_names
    if (typed := as_id(word.rstrip(".,:!"))) not in names:
        raise _none_of(word, [name for name in names if "/" not in name])
    return typed


def _none_of(word: str, options: Sequence[str]) -> Cannot:
    reason = "no_such_option" if word else "which_option"
    return Cannot(reason, word=shorten(word), options=_shown(options))


def _on_offer(table: Table) -> str:
    return _shown(table.next_game.on_offer())


def _shown(options: Sequence[str]) -> str:
    return ", ".join(sorted(option.replace("_", "-") for option in options))
