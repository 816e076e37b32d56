"""Calling those who asked to be told of a lobby."""

from wolfbot.table.flow import sanctions
from wolfbot.table.masks import connection_mask, masks_of
from wolfbot.table.person import Person
from wolfbot.table.table import Table

GAP = 60  # a lobby that opens again sooner than this calls nobody again


def masks_to_call(person: Person) -> list[str]:
    """A guest's key lasts, and a whole party may share his address."""
    return [connection_mask(person)] if person.is_guest else masks_of(person)


def call_the_next(table: Table, is_new_lobby: bool) -> None:
    """Calls each subscriber once, when the lobby reaches the number that he asked for."""
    record = table.record
    if is_new_lobby and table.now >= record.next_ping:
        record.called_up_to = 0
    call(table, above=record.called_up_to)


def call(table: Table, above: int) -> bool:
    """Returns whether anyone was called."""
    record, count = table.record, len(table.seats.people())
    wanted = table.store.subscribers.of(table.channel)
    masks = {mask for mask, players in wanted.items() if above < players <= count}
    called = [
        person.nick
        for person in table.fronts.onlookers()
        if masks.intersection(masks_to_call(person))
        and table.seats.seat_of(person.id) is None
        and not sanctions.bar_on(table, person)
    ]
    record.called_up_to = max(record.called_up_to, count)
    if called:
        record.next_ping = table.now + GAP
        table.announce("lobby.ping", names=", ".join(called))
    return bool(called)
