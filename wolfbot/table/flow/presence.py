"""Seated people come and go, change their nicks, leave, and trespass."""

from collections.abc import Mapping, Sequence, Set

from msgspec.structs import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.events import Became, Dealt
from wolfbot.engine.moves import Departure
from wolfbot.narration.times import minutes
from wolfbot.table.accounts import has_another_seat
from wolfbot.table.flow import alone, game_flow, lobby, netsplit, outsiders, sanctions, substitutes
from wolfbot.table.line import Room
from wolfbot.table.person import Person, same_account
from wolfbot.table.table import Table

# A netsplit's quits arrive a moment apart, and its victims must go together.
SAME_MOMENT = 0.5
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
    if seats := [seat for seat, each in table.living_people().items() if is_barred(table, each)]:
        remove(table, seats, "removed")


def update(table: Table, present: Mapping[str, Person], split_off: Set[str]) -> list[Person]:
    """Returns the living who have come back."""
    was_away = {person.id for person in table.absent_people()}
    owners = list(table.people().values())
    for owner in owners:
        if person := present.get(owner.id):
            arrive(table, _with_account(table, owner, person))
    missing = [owner.id for owner in owners if owner.id not in present]
    for by_split in (False, True):
        go_away(table, [each for each in missing if (each in split_off) == by_split], by_split)
    return [p for p in table.living_people().values() if p.id in was_away and p.id in present]


def reclaim(table: Table, person: Person) -> None:
    """Whoever was taken for him may have tied the seat to an account of his own."""
    arrive(table, _with_account(table, replace(person, account=None), person))


def _with_account(table: Table, owner: Person, person: Person) -> Person:
    """Logging out does not give a seat up. Logging in to an account that has a seat already costs
    one in a lobby; in a game the seat stays as it was, and is not that account's."""
    if person.account and not same_account(owner, person.account):
        if not has_another_seat(table.neighbours, person):
            return person
        if table.record.lobby and (seat := table.seat_of(person.id)) is not None:
            table.announce("table.one_seat_each", name=person.nick)
            lobby.unseat(table, table.record.lobby, [seat])
    return replace(person, account=owner.account)


def arrive(table: Table, person: Person) -> None:
    """The seat's owner is here, perhaps under a new nick."""
    if (seat := table.seat_of(person.id)) is None:
        return
    chair = table.chairs[seat]
    if chair.person and chair.person.nick != person.nick and table.game:
        _note_rename(table, seat, chair.person.nick, person)
    chair.person = person
    lobby.name_chair(table.chairs, chair, person.nick)
    if chair.away_until is not None and seat in table.living_people():
        text = table.narrator.say("table.back", name=chair.name)
        table.emit(text, event="back", topic=f"away {person.id}", asker=person.id)
        chair.spoke = True  # he has not had the whole day to speak in
    chair.away_until, chair.is_split_off, chair.was_offered = None, False, False


def _note_rename(table: Table, seat: Seat, earlier: str, person: Person) -> None:
    chair = table.chairs[seat]
    others = [nick for nick in chair.earlier_nicks if nick not in (earlier, person.nick)]
    chair.earlier_nicks = [*others, earlier][-MOST_EARLIER_NICKS:]
    if seat in table.living_people():
        text = table.narrator.say("table.renamed", earlier=earlier, name=person.nick)
        table.emit(text, event="renamed", topic=f"renamed {person.id}", asker=person.id)


def go_away(table: Table, person_ids: Sequence[str], by_split: bool) -> None:
    grace = table.settings.split_grace if by_split else table.settings.grace
    gone = {
        seat: person.id
        for seat, person in table.people().items()
        if person.id in person_ids and table.chairs[seat].away_until is None
    }
    for seat in gone:
        table.chairs[seat].away_until, table.chairs[seat].is_split_off = table.now + grace, by_split
    living = [seat for seat in gone if seat in table.living_people()]
    names, time = table.narrator.players(living), minutes(grace)
    if len(living) == 1:
        text, who = table.narrator.say("table.away", name=names, time=time), gone[living[0]]
        table.emit(text, event="away", topic=f"away {who}", asker=who)
    elif living:
        table.emit(table.narrator.say("table.several_away", names=names, time=time), event="away")


def remove_the_absent(table: Table) -> None:
    due = {
        seat: until
        for seat in table.living_people()
        if (until := table.chairs[seat].away_until) is not None
    }
    if not due or min(due.values()) > table.now:
        return
    seats = [seat for seat, until in due.items() if until <= table.now + SAME_MOMENT]
    if game := table.game:
        seats = [seat for seat in seats if not substitutes.offer_to_the_queue(table, game, seat)]
    if game and netsplit.would_decide(table, game, seats):
        game_flow.stop(table, game, "split.wrecked")
    elif seats:
        remove(table, seats, "absent")


def enter_room(table: Table, person: Person, room: Room) -> None:
    """A player in the wrong side channel has seen too much. Others are only put out."""
    game, seat = table.game, table.seat_of(person.id)
    if game is None or person.id in table.room_members(room):
        return
    if seat is None:
        outsiders.spectator(game, person)
    elif alone.lone_seat(game.chairs) is not None:
        return  # there is nobody to overhear, and he may have been invited in an earlier seat
    elif seat in game.state.alive if room == "dead" else not _has_been_a_wolf(table, seat):
        sanctions.note_breach(table, person)
        game_flow.punish_breach(table, game, seat)


def _has_been_a_wolf(table: Table, seat: Seat) -> bool:
    """Someone who has been turned may still be following the invitation that he got as a wolf."""
    assert table.game
    events = (event for entry in table.log for event in entry.events if event.to == (seat,))
    cards = (event.card for event in events if isinstance(event, Dealt | Became))
    return any(map(table.game.state.book.is_wolf, cards))
