"""Runs the bot with a fault patched in, to show that the soak's checks can fail.

python -m tests.soak.plants NAME run --config FILE
"""

import sys
from collections.abc import Callable
from functools import partialmethod

from msgspec.structs import replace

from wolfbot.cli import main
from wolfbot.irc.channel.moderation import Moderation
from wolfbot.irc.channel.side_room import SideRoom
from wolfbot.irc.channel.split_leftovers import SplitLeftovers
from wolfbot.irc.people.roster import Roster
from wolfbot.irc.people.seat_keeper import SeatKeeper
from wolfbot.table.commands import dispatch
from wolfbot.table.flow import clock
from wolfbot.table.table import Table


def _wrap(owner: type, name: str) -> Callable[[Callable], None]:
    """The decorated function replaces a method, and is given the original after `self`."""
    return lambda wrapper: setattr(owner, name, partialmethod(wrapper, getattr(owner, name)))


def endless_night() -> None:
    """ends: a second night never ends."""
    end_phase = clock.end_phase
    clock.end_phase = lambda table, game: game.state.night == 2 or end_phase(table, game)


def forgetful() -> None:
    """moves: a restart forgets the votes and orders of the phase."""

    @_wrap(Table, "restore")
    def _(table, restore, stored):
        restore(table, stored)
        if game := table.game:
            game.state = replace(game.state, votes=(), orders=())


def seat_by_nick() -> None:
    """privacy: an empty seat goes to whoever has its nick."""

    @_wrap(SeatKeeper, "_give_back")
    def _(keeper, give_back, channel, missing):
        give_back(keeper, channel, missing)
        for person in missing:
            user = keeper._roster.user(person.nick)
            if user in channel.members and keeper.may_take(user, person):
                keeper._roster.give_id(user, person.id)


def misses_returns() -> None:
    """present: a new connection never gets a seat that is being held."""

    @_wrap(SeatKeeper, "_give_back")
    def _(keeper, give_back, channel, missing):
        absent = keeper._table.absent_people() if keeper._table.is_playing else ()
        give_back(keeper, channel, [person for person in missing if person not in absent])


def split_leaves_modes() -> None:
    """clean or ends, on linked servers: the +m that the far side brings back stays."""
    SplitLeftovers.note_split_off = lambda leftovers, userhost: None


def dead_wolves_listen() -> None:
    """privacy: a dead wolf stays in the pack's chat."""

    @_wrap(Table, "room_members")
    def _(table, members, room):
        if room == "dead" or not table.game:
            return members(table, room)
        cards = table.game.state.cards
        return {
            person.id for seat, person in table.people().items() if cards[seat].role == "werewolf"
        }


def dead_speak() -> None:
    """voices: the dead have voice by day."""

    @_wrap(Table, "speakers")
    def _(table, speakers):
        living = speakers(table)
        return {person.id for person in table.people().values()} if living else living


def night_voices() -> None:
    """voices: the living have voice at night."""

    @_wrap(Table, "speakers")
    def _(table, speakers):
        if table.game and table.game.state.phase == "night":
            return {person.id for person in table.living_people().values()}
        return speakers(table)


def stays_moderated() -> None:
    """clean: +m is never lifted."""

    @_wrap(Moderation, "next_line")
    def _(moderation, next_line, channel):
        if moderation._table.is_playing:
            moderation._restore.entries.was_moderated = True
        return next_line(moderation, channel)


def stays_in_rooms() -> None:
    """clean: the bot empties its side channels, but never leaves them."""
    SideRoom._part = lambda room: None


def hoards() -> None:
    """memory: every line from the server is kept."""
    hoard = []

    @_wrap(Roster, "update")
    def _(roster, update, message):
        hoard.append(message)
        update(roster, message)


def raises() -> None:
    """log: `stats` raises."""
    dispatch._HANDLERS["stats"] = lambda request: 1 / 0


PLANTS = {
    plant.__name__.replace("_", "-"): plant
    for plant in (
        endless_night,
        forgetful,
        seat_by_nick,
        misses_returns,
        split_leaves_modes,
        dead_wolves_listen,
        dead_speak,
        night_voices,
        stays_moderated,
        stays_in_rooms,
        hoards,
        raises,
    )
}

if __name__ == "__main__":
    PLANTS[sys.argv.pop(1)]()
    sys.exit(main())
