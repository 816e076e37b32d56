"""Seated people come and go, change their nicks, leave, and trespass."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from wolfbot.engine.cards import Seat
from wolfbot.engine.moves import Departure
from wolfbot.narration.narrator import minutes
from wolfbot.store.sanctions import Sanction
from wolfbot.table.flow import game_flow, lobby
from wolfbot.table.line import Room
from wolfbot.table.masks import masks_of
from wolfbot.table.person import Person
from wolfbot.table.table import Table

# A netsplit's quits arrive a moment apart, and its victims must go together.
SAME_MOMENT = 0.5
MOST_EARLIER_NICKS = 50


def remove(table: Table, seats: Sequence[Seat], how: Departure) -> None:
    if table.game:
        game_flow.depart(table, table.game, seats, how)
    elif table.record.lobby:
        lobby.unseat(table, table.record.lobby, seats)


def update(table: Table, present: Mapping[str, Person], by_split: bool) -> None:
    for owner in table.people().values():
        if person := present.get(owner.id):
            # Logging out does not give the seat up.
            arrive(table, replace(person, account=person.account or owner.account))
        else:
            go_away(table, owner.id, by_split)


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
    chair.away_until, chair.is_split_off = None, False


def _note_rename(table: Table, seat: Seat, earlier: str, person: Person) -> None:
    chair = table.chairs[seat]
    others = [nick for nick in chair.earlier_nicks if nick not in (earlier, person.nick)]
    chair.earlier_nicks = [*others, earlier][-MOST_EARLIER_NICKS:]
    if seat in table.living_people():
        text = table.narrator.say("table.renamed", earlier=earlier, name=person.nick)
        table.emit(text, event="renamed", topic=f"renamed {person.id}", asker=person.id)


def go_away(table: Table, person_id: str, by_split: bool) -> None:
    seat = table.seat_of(person_id)
    if seat is None or table.chairs[seat].away_until is not None:
        return
    grace = table.settings.split_grace if by_split else table.settings.grace
    table.chairs[seat].away_until = table.now + grace
    table.chairs[seat].is_split_off = by_split
    if seat in table.living_people():
        text = table.narrator.say("table.away", name=table.chairs[seat].name, time=minutes(grace))
        table.emit(text, event="away", topic=f"away {person_id}", asker=person_id)


def remove_the_absent(table: Table) -> None:
    due = {
        seat: until
        for seat in table.living_people()
        if (until := table.chairs[seat].away_until) is not None
    }
    if due and min(due.values()) <= table.now:
        remove(table, [s for s, until in due.items() if until <= table.now + SAME_MOMENT], "absent")


def enter_room(table: Table, person: Person, room: Room) -> None:
    """A player in the wrong side channel has seen too much. Others are only put out."""
    seat = table.seat_of(person.id)
    if table.game is None or seat is None or table.settings.on_breach == "kick":
        return
    state = table.game.state
    if seat in state.alive if room == "dead" else not state.cards[seat].is_wolf:
        table.store.sanctions.add(Sanction("ban", person.nick, tuple(masks_of(person)), None))
        game_flow.stop(table, table.game, "table.breach", name=person.nick)
