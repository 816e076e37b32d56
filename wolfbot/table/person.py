"""Someone who talks to a table."""

import re
from collections.abc import Iterable

from msgspec import Struct

from wolfbot.reading.names import GUEST_MARK, fold
from wolfbot.store.people import identity
from wolfbot.text import ascii_lower

HOME = "home"  # the realm of the bot's own network, or of the user at its terminal
_GUEST = "guest "


class Person(Struct, frozen=True):
    """`id` stays with the person whatever happens to the nick, and tells his realm."""

    id: str
    nick: str
    userhost: str = ""
    account: str | None = None

    @property
    def realm(self) -> str:
        return realm_of(self.id)

    @property
    def is_guest(self) -> bool:
        return self.realm != HOME

    @property
    def has_origin(self) -> bool:
        """Of a guest: whether his front could tell where he comes from."""
        return not self.id.endswith(f" {self.userhost.partition('@')[0]}")

    @property
    def identity(self) -> str:
        """What his record goes by. Any stranger can type a guest's name, so there it is his key."""
        return self.id if self.is_guest else identity(self.nick, self.account)


def guest(realm: str, key: str, name: str, origin: str = "") -> Person:
    """Someone of another realm. He has no account, and no nick has a dot as his does, so he can
    share no record with anyone of the home realm. `key` tells him from the realm's others, and is
    no secret. `origin` is what a ban follows, as it does a user@host, and else his key is."""
    for part in (realm, key, name, origin or key):
        if not re.fullmatch(r"[\w-]+", part):
            raise ValueError(f"{part!r} may have only letters, digits, - and _")
    return Person(f"{_GUEST}{realm} {key}", f"{name}.{realm}", f"{origin or key}@{realm}")


def realm_of(person_id: str) -> str:
    return person_id.split(" ")[1] if person_id.startswith(_GUEST) else HOME


def same_account(person: Person, account: str | None) -> bool:
    return bool(account) and ascii_lower(person.account or "") == ascii_lower(account or "")


def called(nick: str, people: Iterable[Person]) -> Person | None:
    """Who has this nick. A difference of case is overlooked only if that leaves one person, and a
    guest's ending may be left off unless someone has the name without it."""
    people = list(people)
    if all(fold(person.nick) != fold(nick) for person in people):
        nick += GUEST_MARK
    alike = [person for person in people if fold(person.nick) == fold(nick)]
    closest = [person for person in alike if ascii_lower(person.nick) == ascii_lower(nick)] or alike
    return closest[0] if len({person.nick for person in closest}) == 1 else None


def is_same(known: Person, person: Person) -> bool:
    """Compares more than ids, since someone with no seat gets a new id when he reconnects."""
    is_alike = known.nick == person.nick and known.userhost in ("", person.userhost)
    return is_surely_same(known, person) or (is_alike and known.realm == person.realm)


def is_surely_same(known: Person, person: Person) -> bool:
    return known.id == person.id or same_account(known, person.account)


def may_be_same(one: Person, other: Person) -> bool:
    """A cautious test: people with one user@host count as the same, unless both have accounts."""
    shares_host = one.userhost == other.userhost and not (one.account and other.account)
    return is_same(one, other) or shares_host


def find_among(known: Person, people: Iterable[Person]) -> Person | None:
    """Someone who had an account is not found by his nick and user@host."""
    fits = is_surely_same if known.account else is_same
    found = [person for person in people if fits(known, person)]
    return max(found, key=lambda person: person.id == known.id, default=None)


def sharers(person: Person, others: Iterable[Person]) -> list[Person]:
    """Those who have his user@host, as people behind one gateway do."""
    return [p for p in others if p.userhost == person.userhost and not is_same(p, person)]
