"""A seat belongs to a person, not a nick: to an account, else to a connection, and once that is
gone to the same user@host."""

import re
from collections.abc import Sequence

from wolfbot.irc.people.roster import Roster, User, new_id
from wolfbot.table.person import Person
from wolfbot.table.table import Table
from wolfbot.table.tables import Tables

_VISITOR = "visitor "


def visitor(nick: str, userhost: str = "", account: str | None = None) -> Person:
    """Someone who shares no channel with the bot. He is never seated, so hears no secret."""
    return Person(f"{_VISITOR}{nick} {userhost}", nick, userhost, account)


def nick_of(roster: Roster, person_id: str) -> str | None:
    if person_id.startswith(_VISITOR):
        return person_id.split(" ")[1]
    user = roster.user_with_id(person_id)
    return user.nick if user else None


def source_of(person_id: str) -> str:
    """The same for a visitor under any nick."""
    return person_id.rpartition(" ")[2]


def is_netsplit(quit_message: str) -> bool:
    # Servers mark what a user types, with "Quit: " or quotes, so this cannot be faked.
    return re.fullmatch(r"[\w*.-]+\.[\w*-]+ [\w*.-]+\.[\w*-]+", quit_message) is not None


def settle(
    tables: Tables, table: Table, roster: Roster, users: Sequence[User], by_split: bool
) -> None:
    """Gives seats back to those who have returned, and tells the table who is here."""
    for same_nick in (True, False):
        for owner in table.people().values():
            if all(user.id != owner.id for user in users):
                free = [user for user in users if tables.table_of(user.id) is None]
                if heir := _heir(table, owner, free, same_nick):
                    _hand_over(roster, owner.id, heir)

    tables.note_presence(table, {user.id: user.person for user in users}, by_split)


def note_speaker(tables: Tables, roster: Roster, speaker: User, users: Sequence[User]) -> bool:
    """Returns whether a seat has moved to `speaker`, another connection of the same account."""
    if tables.table_of(speaker.id) is None and speaker.account:
        for owner in (person for table in tables.all for person in table.people().values()):
            if _same_account(owner, speaker):
                _hand_over(roster, owner.id, speaker)
                return True
    for other in users:
        if other is not speaker and other.userhost == speaker.userhost:
            other.is_not.add(speaker.id)
    return False


def _heir(table: Table, owner: Person, free: Sequence[User], same_nick: bool) -> User | None:
    if owner.account:
        heirs = [user for user in free if _same_account(owner, user)]
    else:
        heirs = [u for u in free if u.userhost == owner.userhost and owner.id not in u.is_not]
        sharers = sum(person.userhost == owner.userhost for person in table.people().values())
        # Behind a gateway many have one user@host, and then the nick must fit too.
        if sharers > 1 or len(heirs) > 1:
            heirs = [user for user in heirs if _stem(user.nick) == _stem(owner.nick)]
    return next((user for user in heirs if not same_nick or user.nick == owner.nick), None)


def _same_account(owner: Person, user: User) -> bool:
    return (
        bool(owner.account) and (owner.account or "").casefold() == (user.account or "").casefold()
    )


def _stem(nick: str) -> str:
    return nick.casefold().strip("_`^")


def _hand_over(roster: Roster, person_id: str, heir: User) -> None:
    if former := roster.user_with_id(person_id):
        former.id = new_id()
    heir.id = person_id
