"""Recognising a seat's owner, whatever his nick. He is known by his account if he has one.
Otherwise he is known by his connection, and after a reconnection by his user@host."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass

from wolfbot.irc.people.roster import Roster, User
from wolfbot.table.person import Person, same_account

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
    """An id that stays the same when a visitor changes his nick."""
    return person_id.rpartition(" ")[2]


def is_netsplit(quit_message: str) -> bool:
    # Servers mark what a user types, with "Quit: " or quotes, so this cannot be faked.
    return re.fullmatch(r"[\w*.-]+\.[\w*-]+ [\w*.-]+\.[\w*-]+", quit_message) is not None


def stem(nick: str) -> str:
    """The nick without what clients add to it, so that ann_ and ann|phone are both ann."""
    return nick.casefold().strip("_`^|").partition("|")[0] or nick


@dataclass(eq=False)
class Owner:
    """What is known of a seat's owner, by which to recognise him on another connection."""

    person: Person
    userhosts: Set[str]  # all that his last connection had
    shares_userhost: bool  # with another player

    def fits(self, claimant: Person) -> bool:
        if self.person.account:
            return same_account(self.person, claimant.account)
        return claimant.userhost in self.userhosts

    def proven_among(self, fitting: Sequence[User]) -> Sequence[User]:
        if self.person.account:
            return fitting
        unrefuted = [user for user in fitting if self.person.id not in user.is_not]
        namesakes = [user for user in fitting if stem(user.nick) == stem(self.person.nick)]
        # Behind a gateway many have one user@host, and then the nick must fit too.
        return namesakes if namesakes or self.shares_userhost or len(unrefuted) > 1 else unrefuted
