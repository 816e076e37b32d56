"""Recognising a seat's owner, whatever his nick. He is known by his account if he has one.
Otherwise he is known by his connection or by his code. A new connection needs no code if it comes
with both his nick and his user@host, and nobody else has been seen to share that."""

import re
from collections.abc import Set
from dataclasses import dataclass

from wolfbot.irc.channel.channel_restore import Proof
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
    proof: Proof

    def fits(self, claimant: Person) -> bool:
        if self.person.account:
            return same_account(self.person, claimant.account)
        return claimant.userhost in self.userhosts

    def is_namesake(self, user: User) -> bool:
        return stem(user.nick) == stem(self.person.nick) and self.person.id not in user.is_not

    def is_proven(self, user: User) -> bool:
        """Whether this connection, which fits, is his without its giving the code."""
        if self.person.account:
            return True
        if not self.is_namesake(user):
            return False
        if not self.proof.code:  # a seat in a lobby holds nothing that `join` would not give
            return True
        if self.proof.is_shared:
            return bool(user.signed_on) and user.signed_on == self.proof.signed_on
        return stem(user.first_nick) == stem(user.nick)
