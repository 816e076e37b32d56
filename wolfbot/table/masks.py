"""Recognising a person by `account:NAME` or `nick!user@host`, for admins and bans."""

from fnmatch import fnmatchcase

from wolfbot.store.store import Store
from wolfbot.table.person import Person

ACCOUNT = "account:"


def masks_of(person: Person) -> list[str]:
    """What still matches this person under another nick."""
    by_account = [f"{ACCOUNT}{person.account.casefold()}"] if person.account else []
    return [*by_account, f"*!{person.userhost.casefold()}"]


def own_mask(person: Person) -> str:
    return masks_of(person)[0]


def matches(mask: str, person: Person) -> bool:
    mask = mask.casefold()
    if mask.startswith(ACCOUNT):
        return mask in masks_of(person)
    # In a hostmask only * and ? are special, and nicks have brackets in them.
    return fnmatchcase(f"{person.nick}!{person.userhost}".casefold(), mask.replace("[", "[[]"))


def is_banned(store: Store, person: Person) -> bool:
    bans = (each for each in store.sanctions.in_force() if each.kind == "ban")
    return any(matches(mask, person) for ban in bans for mask in ban.masks)
