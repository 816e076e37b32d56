"""Someone who talks to a table."""

from msgspec import Struct


class Person(Struct, frozen=True):
    """`id` stays with the person whatever happens to the nick."""

    id: str
    nick: str
    userhost: str = ""
    account: str | None = None


def same_account(person: Person, account: str | None) -> bool:
    return bool(account) and (person.account or "").casefold() == (account or "").casefold()
