"""Faults that only the observer can find. Each names the measure that it is for."""

from msgspec.structs import replace

from tests.soak.plants.patching import put, wrap
from wolfbot.host.host import Host
from wolfbot.irc.channel.moderation import Moderation
from wolfbot.irc.channel.side_room import SideRoom
from wolfbot.irc.sending.outbox import Outbox
from wolfbot.table.flow import clock, game_flow
from wolfbot.table.flow.computer_seats import ComputerSeats
from wolfbot.web.connection import Connection


def cards_by_role() -> None:
    """ids and times: private lines go out sorted by their text."""

    @wrap(Outbox, "post")
    def _(outbox, post, lines):
        for line in sorted(lines, key=lambda line: line.text if line.to else ""):
            post(outbox, [line])


def group_cards() -> None:
    """ids and times: the setting of that name is on."""

    @wrap(Host, "__init__")
    def _(host, init, channels, *more, **named):
        init(host, [replace(each, group_cards=True) for each in channels], *more, **named)


def wolves_voiced_first() -> None:
    """order of modes."""

    @wrap(Moderation, "_voice_changes")
    def _(moderation, changes, channel):
        game = moderation._table.game
        wolves = [game.names[s] for s in game.state.alive if game.state.is_wolf(s)] if game else []
        return sorted(changes(moderation, channel), key=lambda each: each.argument not in wolves)


def only_actors_asked() -> None:
    """idle times: the rule `night_waits_for` is `actors`."""
    begin = game_flow.begin

    def for_actors(table, chairs, ruleset, *more):
        rules = replace(ruleset.rules, night_waits_for="actors")
        begin(table, chairs, replace(ruleset, rules=rules), *more)

    put(game_flow, "begin", for_actors)


def rooms_on_show() -> None:
    """channel lists: side channels have a key, but are not secret."""
    put(SideRoom, "is_secure", lambda room: bool(room.channel and "k" in room.channel.modes))

    @wrap(SideRoom, "_missing_modes")
    def _(room, missing, channel):
        return [each for each in missing(room, channel) if each.mode not in "ps"]


def night_waits_for_finders() -> None:
    """lengths: a night lasts longer while a seer or the like lives."""
    end_phase, settled_at = clock.end_phase, {}

    def later(table, game):
        state = game.state
        finders = sum("finds" in p.ability.qualities for s in state.alive for p in state.powers(s))
        waited = table.now - settled_at.setdefault(table.phase, table.now)
        if state.phase != "night" or waited >= 6 * finders:
            end_phase(table, game)

    put(clock, "end_phase", later)


def frame_for_a_wolf() -> None:
    """frames: every page is sent one when a wolf moves."""

    @wrap(Connection, "changes")
    def _(connection, changes):
        message, game = changes(connection), connection._viewer.table.game
        deeds = (*game.state.questions, *game.state.orders) if game else ()
        moves = [deed for deed in deeds if game.state.is_wolf(deed.player)]
        if moves != vars(connection).get("moves"):
            connection.moves = moves
            message.setdefault("lines", [])
        return message


def slow_wolves() -> None:
    """computers' pace: a wolf lets the first round of votes go by."""

    @wrap(ComputerSeats, "_ask")
    def _(seats, ask, seat, call, round_):
        state = seats.game.state
        is_late = (state.phase, call, round_) == ("day", "act", 0) and state.is_wolf(seat)
        return [] if is_late else ask(seats, seat, call, round_)
