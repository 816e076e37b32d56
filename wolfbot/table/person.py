"""Someone who talks to a table."""

from collections.abc import Iterable

from msgspec import Struct

from wolfbot.reading.names import fold
from wolfbot.text import ascii_lower


class Person(Struct, frozen=True):
    """`id` stays with the person whatever happens to the nick."""

    id: str
    nick: str
    userhost: str = ""
    account: str | None = None


def same_account(person: Person, account: str | None) -> bool:
    return bool(account) and ascii_lower(person.account or "") == ascii_lower(account or "")


def called(nick: str, people: Iterable[Person]) -> Person | None:
    """Who has this nick. A difference of case is overlooked only if that leaves one person."""
    alike = [person for person in people if fold(person.nick) == fold(nick)]
    closest = [person for person in alike if ascii_lower(person.nick) == ascii_lower(nick)] or alike
    return closest[0] if len({person.nick for person in closest}) == 1 else None
