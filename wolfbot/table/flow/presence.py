"""Seated people come and go, change their nicks, leave, and trespass."""

from collections.abc import Mapping, Sequence, Set

from msgspec.structs import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Became, Dealt
from wolfbot.engine.moves import Departure
from wolfbot.narration.times import minutes
from wolfbot.table.accounts import has_another_seat
from wolfbot.table.flow import alone, game_flow, lobby, outage, outsiders, sanctions, substitutes
from wolfbot.table.notice import DEAD, Room
from wolfbot.table.person import Person, same_account
from wolfbot.table.rooms import room_by_card
from wolfbot.table.table import Table
from wolfbot.table.words import names_of, say

# Those who are cut off together are reported a moment apart, and must go together.
SAME_MOMENT = 0.5
LONGEST_CHECK = 10  # past his grace, for someone who may have come back just in time
MOST_EARLIER_NICKS = 50


def remove(table: Table, seats: Sequence[Seat], how: Departure) -> None:
    if table.game:
        game_flow.depart(table, table.game, seats, how)
    elif table.record.lobby:
        lobby.unseat(table, table.record.lobby, seats)


def remove_the_barred(table: Table) -> None:
    """A ban holds at once. Whoever must only sit out may finish his game."""
    is_barred = sanctions.is_banned if table.game else sanctions.bar_on
    for watcher in table.game.spectators if table.game else ():
        watcher.is_watching = watcher.is_watching and not is_barred(table, watcher.person)
    if seats := [
        seat for seat, each in table.seats.living_people().items() if is_barred(table, each)
    ]:
        remove(table, seats, "removed")


def update(
    table: Table, realm: str, present: Mapping[str, Person], cut_off: Set[str]
) -> list[Person]:
    """Touches only the people of this realm. Returns the living who have come back."""
    was_away = {person.id for person in table.seats_of(realm).absent_people()}
    owners = list(table.seats_of(realm).people().values())
    for owner in owners:
        if person := present.get(owner.id):
            arrive(table, _with_account(table, owner, person))
        elif table.fronts.keep_present(owner.id):
            arrive(table, owner)
    missing = [p.id for p in owners if p.id not in present and not table.fronts.keep_present(p.id)]
    for is_cut_off in (False, True):
        go_away(table, [each for each in missing if (each in cut_off) == is_cut_off], is_cut_off)
    return [p for p in table.seats.living_people().values() if p.id in was_away and p.id in present]


def reclaim(table: Table, person: Person) -> None:
    """Whoever was taken for him may have tied the seat to an account of his own."""
    table.record.revoke_passes(person.id)
    arrive(table, _with_account(table, replace(person, account=None), person))


def _with_account(table: Table, owner: Person, person: Person) -> Person:
    """Logging out does not give a seat up. Logging in to an account that has a seat already costs
    one in a lobby; in a game the seat stays as it was, and is not that account's."""
    if person.account and not same_account(owner, person.account):
        if not has_another_seat(table.neighbours, person):
            return person
        if table.record.lobby and (seat := table.seats.seat_of(person.id)) is not None:
            table.announce("table.one_seat_each", name=person.nick)
            lobby.unseat(table, table.record.lobby, [seat])
    return replace(person, account=owner.account)


def arrive(table: Table, person: Person) -> None:
    """The seat's owner is here, perhaps under a new nick."""
    if (seat := table.seats.seat_of(person.id)) is None:
        return
    chair = table.chairs[seat]
    if chair.person and chair.person.nick != person.nick and table.game:
        _note_rename(table, seat, chair.person.nick, person)
    if chair.person and chair.person.account and not same_account(chair.person, person.account):
        table.record.revoke_passes(person.id)
    chair.person = person
    lobby.name_chair(table.chairs, chair, person.nick)
    if chair.away_until is not None and seat in table.seats.living_people():
        text = say("table.back", name=chair.name)
        table.emit(text, event="back", topic=f"away {person.id}", asker=person.id)
        chair.spoke = True  # he has not had the whole day to speak in
    chair.away_until, chair.is_cut_off, chair.was_offered = None, False, False


def _note_rename(table: Table, seat: Seat, earlier: str, person: Person) -> None:
    chair = table.chairs[seat]
    others = [nick for nick in chair.earlier_nicks if nick not in (earlier, person.nick)]
    chair.earlier_nicks = [*others, earlier][-MOST_EARLIER_NICKS:]
    if seat in table.seats.living_people():
        text = say("table.renamed", earlier=earlier, name=person.nick)
        table.emit(text, event="renamed", topic=f"renamed {person.id}", asker=person.id)


def go_away(table: Table, person_ids: Sequence[str], is_cut_off: bool) -> None:
    """They are of one realm."""
    gone = {
        seat: person
        for seat, person in table.seats.people().items()
        if person.id in person_ids and table.chairs[seat].away_until is None
    }
    if not gone:
        return
    grace = outage.grace(table, next(iter(gone.values())), is_cut_off)
    for seat in gone:
        table.chairs[seat].away_until, table.chairs[seat].is_cut_off = table.now + grace, is_cut_off
    living = [seat for seat in gone if seat in table.seats.living_people()]
    names, time = names_of(living), minutes(grace)
    if len(living) == 1:
        text, who = say("table.away", name=names, time=time), gone[living[0]].id
        table.emit(text, event="away", topic=f"away {who}", asker=who)
    elif living:
        table.emit(say("table.several_away", names=names, time=time), event="away")


def remove_the_absent(table: Table) -> None:
    due = {
        seat: until
        for seat in table.seats.living_people()
        if (until := table.chairs[seat].away_until) is not None
    }
    if not due or min(due.values()) > table.now:
        return
    if table.now < min(due.values()) + LONGEST_CHECK and table.fronts.are_checking():
        return
    seats = [seat for seat, until in due.items() if until <= table.now + SAME_MOMENT]
    if game := table.game:
        seats = [seat for seat in seats if not substitutes.offer_to_the_queue(table, game, seat)]
    if game and outage.would_decide(table, game, seats):
        game_flow.stop(table, game, "split.wrecked")
    elif seats:
        remove(table, seats, "absent")


def enter_room(table: Table, person: Person, room: Room) -> None:
    """A player in the wrong side channel has seen too much. Others are only put out."""
    game, seat = table.game, table.seats.seat_of(person.id)
    if game is None or person.id in table.seats.room_members(room):
        return
    if seat is None:
        outsiders.spectator(game, person)
    elif alone.lone_seat(game.chairs) is not None:
        return  # there is nobody to overhear, and he may have been invited in an earlier seat
    elif seat in game.state.alive if room == DEAD else not _has_belonged(table, seat, room):
        sanctions.note_breach(table, person)
        game_flow.punish_breach(table, game, seat)


def _has_belonged(table: Table, seat: Seat, room: Room) -> bool:
    """Someone who has been turned may still be following the invitation that he got before."""
    book, own = table.current_ruleset().book, (e for e in table.events() if e.to == (seat,))
    cards = (event.card for event in own if isinstance(event, Dealt | Became))
    return any(room_by_card(book, card) in (room, None) for card in cards)
