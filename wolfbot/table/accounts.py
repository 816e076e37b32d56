"""One account has one living seat, at all of the bot's tables together."""

from collections.abc import Iterable

from wolfbot.store.people import ACCOUNT
from wolfbot.table.person import Person, same_account
from wolfbot.table.table import Table


def playing_at(tables: Iterable[Table], person: Person) -> Table | None:
    """Where this person, or another connection of his account, has a living seat."""
    for table in tables:
        for seated in table.seats.living_people().values():
            if seated.id == person.id or same_account(seated, person.account):
                return table
    return None


def has_another_seat(tables: Iterable[Table], person: Person) -> bool:
    """Whether this person's account has a living seat that is not his own."""
    others = (each for table in tables for each in table.seats.living_people().values())
    return any(each.id != person.id and same_account(each, person.account) for each in others)


def matter_to_join(table: Table) -> bool:
    """Whether someone's account must be known before he can be given a seat."""
    masks = (mask for each in table.store.sanctions.in_force() for mask in each.masks)
    by_account = any(mask.casefold().startswith(ACCOUNT) for mask in masks)
    return by_account or table.settings.require_account
