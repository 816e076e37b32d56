"""Recognising a person by `account:NAME` or `nick!user@host`, for admins and sanctions.

A mask fits guests only if it begins with `guest:`, and then fits nobody else.
"""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from wolfbot.store.people import ACCOUNT
from wolfbot.store.sanctions import Sanction
from wolfbot.table.person import Person, sharers

GUEST = "guest:"
CONNECTION = "connection:"  # holds through changes of nick and host, until he or the bot quits
SPARES = "spares:"  # before a mask: the sanction does not hold for him, whatever else fits


def is_mask(word: str) -> bool:
    return re.fullmatch(rf"{ACCOUNT}.+|.+@.+", word.casefold()) is not None


def masks_of(person: Person) -> list[str]:
    """What still matches this person under another nick."""
    by_account = [f"{ACCOUNT}{person.account.casefold()}"] if person.account else []
    return [*by_account, _for_realm(person, f"*!{person.userhost.casefold()}")]


def own_mask(person: Person) -> str:
    return masks_of(person)[0]


def masks_for(person: Person, others: Iterable[Person]) -> tuple[str, ...]:
    """The masks for a sanction, which must match this person and none of the others."""
    with_nick = _for_realm(person, f"{person.nick}!{person.userhost}".casefold())
    if person.account:
        masks = [own_mask(person), with_nick]
    else:
        masks = [with_nick if sharers(person, others) else own_mask(person)]
    return (*masks, connection_mask(person))


def masks_for_a_guests_ban(person: Person, others: Iterable[Person]) -> tuple[str, ...]:
    """A name and a key cost nothing, so it follows his origin. Others who are there are spared."""
    origin = own_mask(person)
    spared = {each.id: each for each in others if each.id != person.id and matches(origin, each)}
    return origin, connection_mask(person), *(SPARES + connection_mask(p) for p in spared.values())


def nick_mask(nick: str) -> str:
    """For someone of whom only the name is known. Only a guest's has a dot."""
    return f"{GUEST if '.' in nick else ''}{nick.casefold()}!*@*"


def matches(mask: str, person: Person) -> bool:
    if mask.startswith(CONNECTION):
        return mask == connection_mask(person)
    if mask.casefold().startswith(GUEST) != person.is_guest:
        return False
    mask = mask.casefold().removeprefix(GUEST)
    if mask.startswith(ACCOUNT):
        return mask in masks_of(person)
    # In a hostmask only * and ? are special, and nicks have brackets in them.
    return fnmatchcase(f"{person.nick}!{person.userhost}".casefold(), mask.replace("[", "[[]"))


def holds_for(sanction: Sanction, person: Person) -> bool:
    """Someone with an account does not answer for others at his user@host, unless an admin has
    typed that very mask."""
    if SPARES + connection_mask(person) in sanction.masks:
        return False
    is_spared = person.account and not is_mask(sanction.name)
    if is_spared and sanction.name.casefold() != person.nick.casefold():
        return any(matches(mask, person) for mask in sanction.masks if not mask.startswith("*!"))
    return any(matches(mask, person) for mask in sanction.masks)


def _for_realm(person: Person, mask: str) -> str:
    return GUEST + mask if person.is_guest else mask


def connection_mask(person: Person) -> str:
    return CONNECTION + person.id.replace(" ", "/")  # a mask is stored as one word
