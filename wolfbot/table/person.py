"""Someone who talks to a table."""

from msgspec import Struct


class Person(Struct, frozen=True):
    """`id` stays with the person whatever happens to the nick."""

    id: str
    nick: str
    userhost: str = ""
    account: str | None = None
