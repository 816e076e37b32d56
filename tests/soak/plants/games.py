"""Faults in the game, its storage and the IRC front."""

import asyncio
import sqlite3
from contextlib import suppress

from msgspec.structs import replace

from tests.soak.plants.patching import put, wrap
from wolfbot.engine.events import Learnt
from wolfbot.irc.channel.moderation import Moderation
from wolfbot.irc.channel.side_room import SideRoom
from wolfbot.irc.channel.split_leftovers import SplitLeftovers
from wolfbot.irc.people.roster import Roster
from wolfbot.irc.people.seat_keeper import SeatKeeper
from wolfbot.irc.sending.outbox import Outbox
from wolfbot.irc.sending.phase_start import PhaseStart
from wolfbot.store.archive import Archive
from wolfbot.table import archiving
from wolfbot.table.bot_wide import BotWide
from wolfbot.table.commands import dispatch
from wolfbot.table.flow import admission, clock, event_notices
from wolfbot.table.flow.computer_seats import ComputerSeats
from wolfbot.table.seating import Seating
from wolfbot.table.table import Table


def endless_night() -> None:
    """ends: a second night never ends."""
    end_phase = clock.end_phase
    put(clock, "end_phase", lambda table, game: game.state.night == 2 or end_phase(table, game))


def forgetful() -> None:
    """moves: a restart forgets the votes and orders of the phase."""

    @wrap(Table, "restore")
    def _(table, restore, stored):
        restore(table, stored)
        if game := table.game:
            game.state = replace(game.state, votes=(), orders=())


def seat_by_nick() -> None:
    """privacy: an empty seat goes to whoever has its nick."""

    @wrap(SeatKeeper, "_give_back")
    def _(keeper, give_back, channel, missing):
        give_back(keeper, channel, missing)
        for person in missing:
            user = keeper._roster.user(person.nick)
            if user in channel.members and keeper.may_take(user, person):
                keeper._roster.give_id(user, person.id)


def misses_returns() -> None:
    """present: a new connection never gets a seat that is being held."""

    @wrap(SeatKeeper, "_give_back")
    def _(keeper, give_back, channel, missing):
        absent = keeper._table.seats.absent_people() if keeper._table.is_playing else ()
        give_back(keeper, channel, [person for person in missing if person not in absent])


def split_leaves_modes() -> None:
    """clean or ends, on linked servers: the +m that the far side brings back stays."""
    put(SplitLeftovers, "note_split_off", lambda leftovers, userhost: None)


def dead_wolves_listen() -> None:
    """privacy: a dead wolf stays in the pack's chat."""

    @wrap(Seating, "room_members")
    def _(seats, members, room):
        if room == "dead" or not seats._record.game:
            return members(seats, room)
        cards = seats._record.game.state.cards
        return {
            person.id for seat, person in seats.people().items() if cards[seat].role == "werewolf"
        }


def dead_speak() -> None:
    """voices: the dead have voice by day."""

    @wrap(Seating, "speakers")
    def _(seats, speakers):
        living = speakers(seats)
        return {person.id for person in seats.people().values()} if living else living


def night_voices() -> None:
    """voices: the living have voice at night."""

    @wrap(Seating, "speakers")
    def _(seats, speakers):
        if seats._record.game and seats._record.game.state.phase == "night":
            return {person.id for person in seats.living_people().values()}
        return speakers(seats)


def stays_moderated() -> None:
    """clean: +m is never lifted."""

    @wrap(Moderation, "next_line")
    def _(moderation, next_line, channel):
        if moderation._table.is_playing:
            moderation._restore.entries.was_moderated = True
        return next_line(moderation, channel)


def stays_in_rooms() -> None:
    """clean: the bot empties its side channels, but never leaves them."""
    put(SideRoom, "_part", lambda room: None)


def hoards() -> None:
    """memory: every line from the server is kept."""
    hoard = []

    @wrap(Roster, "update")
    def _(roster, update, message):
        hoard.append(message)
        update(roster, message)


def raises() -> None:
    """log: `stats` raises."""
    put(dispatch, "_HANDLERS", dispatch._HANDLERS | {"stats": lambda request: 1 / 0})


def clock_runs_ahead() -> None:
    """prompted: prompts take two seconds to go out, and the clock does not wait for them."""
    put(PhaseStart, "has_come", lambda start, awaited: True)

    @wrap(Outbox, "post")
    def _(outbox, post, lines):
        post(outbox, lines)
        for item in outbox.waiting(lines[0].channel) if lines else ():
            if item.line.kind == "prompt":
                item.not_before = item.posted_at + 2


def no_prompts() -> None:
    """prompted: after the first night nobody is called on, or reminded."""

    @wrap(Table, "emit")
    def _(table, emit, *arguments, **more):
        if more.get("event") not in ("prompted", "reminder"):
            emit(table, *arguments, **more)


def findings_for_all() -> None:
    """privacy: what a role learns goes to every player."""
    tell = event_notices._tell_event

    def to_all(table, game, event, *more, **named):
        if isinstance(event, Learnt) and event.to:
            event = replace(event, to=game.state.alive)
        tell(table, game, event, *more, **named)

    put(event_notices, "_tell_event", to_all)


def insiders_swap() -> None:
    """swaps: the dead, and spectators, may take a seat."""
    put(admission, "knows_secrets", lambda game, person, chair: False)


def spectators_hear_wolves() -> None:
    """privacy: a spectator is in the pack's chat too."""

    @wrap(Seating, "room_members")
    def _(seats, members, room):
        spectators = seats._record.game.spectators if seats._record.game else ()
        return members(seats, room) | {each.person.id for each in spectators}


def bans_bar_nobody() -> None:
    """sanctions: a banned player may join the next game."""
    put(admission, "require_unbarred", lambda table, person: None)


def all_are_admins() -> None:
    """admins: anyone may stop a game, skip a phase or remove a player."""
    put(BotWide, "is_admin", lambda bot, person: True)


def late_remarks() -> None:
    """talk: what a computer says by day is held up, and still said once night has fallen."""

    @wrap(Outbox, "post")
    def _(outbox, post, lines):
        late = [line for line in lines if line.event == "remarked"]
        post(outbox, [line for line in lines if line not in late])
        for line in late:
            asyncio.get_running_loop().call_later(2, post, outbox, [replace(line, turn=None)])


def deaf_computers() -> None:
    """talk: computers answer nobody."""

    @wrap(ComputerSeats, "_say")
    def _(seats, say, remark, said):
        if remark.asker is None:
            say(seats, remark, said)


def plays_on_unsaved() -> None:
    """storage: a move that cannot be stored is made all the same."""

    @wrap(Archive, "add_entry")
    def _(archive, add_entry, *arguments):
        with suppress(sqlite3.Error):
            add_entry(archive, *arguments)


def loses_records() -> None:
    """storage: every tenth game is never filed."""
    file_game = archiving.file_game
    put(archiving, "file_game", lambda game, archive: game.number % 10 and file_game(game, archive))
