"""A game's course at the table: its beginning, each move, its end."""

import logging
import time
from collections.abc import Sequence

from msgspec.structs import replace

from wolfbot.engine import game as engine
from wolfbot.engine.cards import Card, RoleId, Seat
from wolfbot.engine.events import (
    EVERYONE,
    DayBegan,
    Died,
    Event,
    Heard,
    Refused,
    Retracted,
    Sealed,
    Voted,
)
from wolfbot.engine.language.ruleset import Ruleset
from wolfbot.engine.moves import Depart, Departure, Move
from wolfbot.engine.phases.endings import unveil
from wolfbot.engine.phases.opening import day_call
from wolfbot.files.typed_cast import is_cast
from wolfbot.narration.times import minutes
from wolfbot.settings import replay_path
from wolfbot.store.archive import Entry
from wolfbot.table import archiving, listing
from wolfbot.table.flow import alone, nudges, outsiders, sanctions, substitutes
from wolfbot.table.flow.event_notices import tell
from wolfbot.table.flow.time_to_vote import retractions_before
from wolfbot.table.flow.vote_lines import acknowledge_votes
from wolfbot.table.next_game import latest
from wolfbot.table.notice import DEAD
from wolfbot.table.rooms import seats_in
from wolfbot.table.stored_state import Chair, Game, LastTable, Record, Wish
from wolfbot.table.table import Table
from wolfbot.table.words import Value, a_role, join, say

log = logging.getLogger(__name__)


def begin(
    table: Table,
    chairs: list[Chair],
    ruleset: Ruleset,
    seed: int,
    cards: Sequence[Card] | None = None,
) -> Game:
    lone, wanted = alone.lone_seat(chairs), latest(table.record.wishes).get(alone.ROLE)
    fitting = None
    if lone is not None and wanted:
        fitting = alone.seed_dealing(RoleId(wanted), lone, ruleset, len(chairs), seed)
        if fitting is None:
            table.announce("alone.role_missing", role=a_role(RoleId(wanted)))
    file_the_stopped(table)
    state, events = engine.start(ruleset, cards or len(chairs), fitting or seed)
    number = table.store.archive.open_game(table.channel, ruleset, len(chairs))
    game = Game(number, state, chairs, table.next_game.theme())
    is_fair = lone is None or (fitting is None and state.phase == "day")
    game.is_ranked = is_fair and not (table.is_private or is_cast(table.next_game.ruleset_id()))
    if table.settings.computers_learn:
        game.habits_up_to = table.store.archive.openings.latest()
    game.is_rated = not archiving.is_mostly_one_person(chairs)
    for chair in chairs:
        chair.entrant = archiving.enter(table, chair.person) if chair.person else None
    wished = latest(table.record.wishes) | {"ruleset": table.next_game.ruleset_id()}
    game.wishes = [Wish(key, value) for key, value in wished.items()]
    table.record = Record(game=game, queue=table.record.queue, passes=table.record.passes)
    table.log, table.courtesies.greeted = [], []
    for person in table.seats.people().values():
        outsiders.dequeue(table, person)
    sanctions.note_a_deal(table)
    log.info("%s: game %d began (%s, %d players)", table.channel, number, ruleset.name, len(chairs))
    _write_down(table, game, None, events)
    # Day is called only once everyone has a card.
    tell(table, game, [event for event in events if not isinstance(event, DayBegan)])
    if state.phase == "over":  # by reactions to the deal
        _close(table, game)
    return game


def delivered(table: Table) -> None:
    """Everything that the clock was waiting for has reached the players."""
    game = table.game
    if game is None or game.began is not None:
        return
    if game.is_dealing and game.state.phase == "day":
        # Afresh, as someone may have died during the deal.
        tell(table, game, [day_call(game.state)])
    else:
        game.began = table.now
        nudges.plan(table, game)
    game.is_dealing = False


def play(table: Table, game: Game, move: Move) -> None:
    before, was_hurried = game.state, table.seats.is_hurried
    state, events = engine.step(before, move)
    if not events or isinstance(events[0], Refused):
        tell(table, game, events)
        return

    if state.turn != before.turn:
        log.debug("%s: game %d is now at: %s", table.channel, game.number, state.phase)
        game.began, game.is_dealing, game.is_warned = None, False, False
        game.overtime, game.doubt_until, game.nudge_at, game.quiet_since = 0, 0, None, 0
        game.last_call_until = 0
        for chair in game.chairs:
            chair.spoke = False
    elif any(
        e.to is EVERYONE and not isinstance(e, Voted | Sealed | Retracted | Heard) for e in events
    ):
        acknowledge_votes(table, game)
    game.state = state
    if state.agreed and state.agreed != before.agreed:
        nudges.allow_time_to_move(table, game)
    offer = alone.offer_a_seat(table, game, before)
    _write_down(table, game, move, events)
    tell(table, game, events)
    if state.turn != before.turn:
        game.new_voters = []  # the final votes have been told

    if state.phase == "over":
        _close(table, game)
    elif offer:
        text = say("alone.offer", time=minutes(alone.OFFER_TIME))
        table.emit(text, offer.to.id, "secret", event="offer", game=game.number)
    elif table.seats.is_hurried and not was_hurried:
        table.announce("table.hurry")
    else:
        _greet_the_dead(table, game, events)


def depart(table: Table, game: Game, seats: Sequence[Seat], how: Departure) -> None:
    """People give up their seats: they die, or computers take over."""
    people = table.seats.living_people()
    for seat in people.keys() & seats:
        sanctions.note_departure(table, game.chairs[seat], how)
    if not table.settings.takeover or set(seats) == set(people) or not set(seats) <= set(people):
        departure = Depart(tuple(seats), how)
        for retraction in retractions_before(table, game, departure):
            play(table, game, retraction)
        play(table, game, departure)
        return
    for seat in seats:
        substitutes.give_to_computer(table, game, seat, not game.chairs[seat].is_cut_off)


def stop(table: Table, game: Game, key: str, /, **values: Value) -> None:
    """Ends the game with no result."""
    table.announce(key, **values)
    if table.store.fault:
        # No card is shown, since a restart before this is stored would bring the game back.
        _clear_the_table(table, game)
        table.record.stopped = game
        return
    events = _unveiling(game)
    _write_down(table, game, None, events)
    tell(table, game, events)
    _close(table, game)


def punish_breach(table: Table, game: Game, seat: Seat) -> None:
    """This seat's holder has entered a side channel meant for others. It is his loss alone."""
    chair = game.chairs[seat]
    chair.has_breached = True
    if table.settings.on_breach == "stop":
        stop(table, game, "table.breach", name=chair.name)


def file_the_stopped(table: Table) -> None:
    """Files the game that was stopped while the database could not be written, if any."""
    if game := table.record.stopped:
        archive, entry = table.store.archive, Entry(game.state.turn, None, _unveiling(game))
        archive.add_entry(game.number, len(archive.entries(game.number)), entry)
        archiving.file_game(game, archive)
        table.record.stopped = None


def _unveiling(game: Game) -> list[Event]:
    return [unveil(game.state), *game.state.nights]


def _write_down(table: Table, game: Game, move: Move | None, events: Sequence[Event]) -> None:
    entry = Entry(game.state.turn, move, events)
    table.store.archive.add_entry(game.number, len(table.log), entry)
    table.log.append(entry)


def _greet_the_dead(table: Table, game: Game, events: Sequence[Event]) -> None:
    people = table.seats.people()
    talking = people.keys() & {*game.state.dying, *seats_in(game.state, DEAD)}
    for event in events:
        if isinstance(event, Died) and event.player in talking and len(people) > 1:
            is_wolf = game.state.is_wolf(event.player)
            text = join(say("table.dead_chat"), "" if is_wolf else say("may_guess"))
            table.emit(
                text,
                people[event.player].id,
                "secret",
                event="dead",
                game=game.number,
                extra="hint",
            )


def _close(table: Table, game: Game) -> None:
    has_result = game.state.winner is not None
    if has_result and archiving.was_decided_by_leaving(game, table.log):
        game.is_rated = False
    for chair in game.chairs:
        if chair.person and chair.entrant:  # he may have logged in since the deal
            listing.carry_opt_out(table, chair.person, chair.entrant.record)
    archiving.file_game(game, table.store.archive)
    if has_result and table.settings.computers_learn:
        archiving.note_openings(game, table.log, table.store.archive)
    could_count = has_result and not table.is_private
    if could_count and not game.is_ranked:
        is_typed = is_cast(latest(game.wishes).get("ruleset", ""))
        table.announce("stats.typed_cast" if is_typed else "alone.unranked")
    elif could_count and not game.is_rated:
        table.emit(say("stats.unrated"), event="stats.unrated", extra="hint")
    if url := table.settings.site_url:
        table.announce("site.replay_link", url=url + replay_path(game.number))
    _clear_the_table(table, game)


def _clear_the_table(table: Table, game: Game) -> None:
    result = f"winner: {game.state.winner}" if game.state.winner else "with no result"
    log.info("%s: game %d ended, %s", table.channel, game.number, result)
    people = [replace(person, userhost="") for person in table.seats.people().values()]
    had_computers = any(not chair.people for chair in game.chairs)
    last = LastTable(people, len(game.chairs), had_computers, game.wishes, time.time())
    kept = table.record
    passes = [each for each in kept.passes if table.seats.seat_of(each.person_id) is not None]
    table.record = Record(forced=kept.forced, queue=kept.queue, last=last, passes=passes)
    table.log = []
    outsiders.seat_the_queue(table)
