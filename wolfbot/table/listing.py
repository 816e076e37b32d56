"""Opting out of the site. It covers every record that a person is seen to have."""

from collections.abc import Iterable

from wolfbot.store.people import ACCOUNT, identity
from wolfbot.table.person import Person
from wolfbot.table.table import Table
from wolfbot.table.trails import Trail


def set_listed(table: Table, person: Person, is_listed: bool) -> None:
    archive, trail = table.store.archive, table.bot_wide.trails.of(person)
    for chair in (chair for each in table.neighbours for chair in each.chairs):
        if chair.entrant and chair.person and chair.person.id == person.id:
            trail.records.add(chair.entrant.record)
    # Once we know who he is, a nick that he has only put on is not his to speak for.
    if not trail.records and identity(person.nick, None) in trail.identities:
        trail.records |= _records(table, [identity(person.nick, None)])
    if person.account or not trail.records:
        trail.records.add(_find_or_add(table, person))
    for record in _own(table, trail):
        archive.people.set_listed(record, is_listed)
    archive.note_revision()


def carry_opt_out(table: Table, person: Person, record: int, is_new: bool = False) -> None:
    """The record is his. A new one also follows the nicks that he has merely used."""
    archive, trail = table.store.archive, table.bot_wide.trails.of(person)
    trail.records.add(record)
    if _wants_out(table, trail, is_new) and not archive.people.is_unlisted(record):
        archive.people.set_listed(record, False)
        archive.note_revision()


def follow_logins(table: Table) -> None:
    """An opt-out is stored at once, as he may next play from another connection."""
    for person in table.fronts.onlookers():
        trail = table.bot_wide.trails.of(person)
        if trail.account == person.account or table.store.fault:
            continue
        trail.account, is_new = person.account, not has_record(table, person)
        if (person.account or is_new) and _wants_out(table, trail, is_new):
            carry_opt_out(table, person, _find_or_add(table, person), is_new)


def has_record(table: Table, person: Person) -> bool:
    return bool(_records(table, [person.identity]))


def _find_or_add(table: Table, person: Person) -> int:
    people, fold = table.store.archive.people, table.bot_wide.fold_nick
    return people.find_or_add(person.nick, person.account, fold, person.identity)


def _wants_out(table: Table, trail: Trail, by_any_nick: bool) -> bool:
    records = _own(table, trail) | _records(table, trail.identities if by_any_nick else ())
    return any(map(table.store.archive.people.is_unlisted, records))


def _own(table: Table, trail: Trail) -> set[int]:
    accounts = (each for each in trail.identities if each.startswith(ACCOUNT))
    return trail.records | _records(table, accounts)


def _records(table: Table, identities: Iterable[str]) -> set[int]:
    people, fold = table.store.archive.people, table.bot_wide.fold_nick
    return {record for each in identities if (record := people.with_identity(each, fold))}
