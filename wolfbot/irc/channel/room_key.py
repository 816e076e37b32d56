"""Who may know a side channel's key, and when the channel must be locked to change it."""

import secrets
from collections.abc import Iterable
from string import ascii_lowercase, digits

from wolfbot.irc.channel.channel_restore import RoomEntry
from wolfbot.irc.people.roster import User
from wolfbot.table.hidden_changes import chances_of_a_secret_exit
from wolfbot.table.table import Table

KEY_LENGTH = 8


class RoomKey:
    def __init__(self, table: Table, entry: RoomEntry) -> None:
        self._table, self._entry = table, entry
        self._holders: set[User] = set()  # a connection's id changes if it loses its seat
        self._chances = self._chances_of_a_secret_exit()

    def note_holders(self, users: Iterable[User]) -> None:
        self._holders.update(users)
        self._entry.told = sorted({*self._entry.told, *(user.id for user in self._holders)})

    def is_exposed(self) -> bool:
        return not self._table.seats.room_members(self._entry.kind).issuperset(self._entry.told)

    def renew(self) -> None:
        self._entry.key, self._entry.told, self._holders = token(KEY_LENGTH), [], set()

    def may_have_lost_a_wolf(self) -> bool:
        """Since the last call, for all that the village knows. The room is then locked whether
        it has or not: anyone can try its door, or time the lines that wait behind the lock."""
        before, self._chances = self._chances, self._chances_of_a_secret_exit()
        return self._chances > before

    def _chances_of_a_secret_exit(self) -> int:
        return chances_of_a_secret_exit(self._table) if self._entry.kind == "wolves" else 0


def token(length: int) -> str:
    return "".join(secrets.choice(ascii_lowercase + digits) for _ in range(length))
