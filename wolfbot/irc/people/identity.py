"""Recognising a seat's owner, whatever his nick. He is known by his account if he has one.
Otherwise he is known by his code, or by his connection, whose sign-on time the server vouches for.
A new connection needs no code if it comes with his nick, user@host and real name, began after he
last spoke, and nobody else has been seen at that address (see `address_of`)."""

import re
from collections.abc import Set
from dataclasses import dataclass
from hashlib import sha256

from wolfbot.irc.channel.channel_restore import Proof
from wolfbot.irc.people.roster import Roster, User
from wolfbot.table.person import Person, same_account

_VISITOR = "visitor "
CLOCKS_DIFFER = 2  # seconds, between the bot's and a server's, which counts whole ones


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


def address_of(userhost: str) -> str:
    """The part that its user cannot choose. A server marks with ~ a name that it did not check."""
    return userhost.partition("@")[2] if userhost.startswith("~") else userhost


def digest(real_name: str | None) -> str:
    return sha256(ascii(real_name).encode()).hexdigest()[:16]


@dataclass(eq=False)
class Owner:
    """What is known of a seat's owner, by which to recognise him on another connection."""

    person: Person
    userhosts: Set[str]  # all that his last connection had
    proof: Proof
    left_as: User | None  # his connection, if the bot saw him leave, and not in a netsplit

    def fits(self, claimant: Person) -> bool:
        if self.person.account:
            return same_account(self.person, claimant.account)
        return claimant.userhost in self.userhosts

    def has_nick_like(self, nick: str) -> bool:
        return stem(nick) == stem(self.person.nick)

    def is_namesake(self, user: User) -> bool:
        """In a game, it does not do to change to his nick."""
        nicks = [user.first_nick] if self.proof.code else [user.first_nick, user.nick]
        return any(map(self.has_nick_like, nicks))

    def in_doubt(self, users: list[User]) -> list[User]:
        """Of the connections that fit, those that WHOIS must describe first."""
        proof, namesakes = self.proof, list(filter(self.is_namesake, users))
        if self.person.account or (namesakes and not proof.code):
            return []
        # After a restart or a netsplit, a whole table would wait for a question each.
        is_plain = len(users) == len(namesakes) == 1 and self._may_have_his_real_name(users[0])
        if is_plain and not (proof.is_shared or self.left_as):
            return []
        if proof.is_shared and not proof.signed_on:
            return []  # only the code will do
        to_know = users if proof.signed_on else namesakes
        return [user for user in to_know if user.signed_on is None]

    def proven(self, users: list[User]) -> list[User]:
        """Of the connections that fit, those that are his without giving the code."""
        if self.person.account:
            return users
        proof = self.proof
        same = list(filter(self._is_like_his_connection, users))
        if unchanged := list(filter(self.is_namesake, same)):
            return unchanged
        if self.in_doubt(users):
            return []
        if len(same) == 1 and proof.real_name and not proof.has_twin:
            return same
        namesakes = list(filter(self.is_namesake, users))
        if namesakes and not proof.code:  # a lobby's seat holds nothing that `join` would not give
            return namesakes
        if proof.is_shared:
            return []
        if not self.left_as and namesakes != users:  # he may be here under another nick
            is_sole = len(users) == 1 and not proof.signed_on
            return users if is_sole and self._bears_his_name(users[0]) else []
        alike = filter(self._may_have_his_real_name, namesakes)
        return [user for user in alike if not self._may_be_a_copy(user)]

    def _may_have_his_real_name(self, user: User) -> bool:
        """Many clients make it of the nick, which may have gained an underscore."""
        if user.real_name is None or not self.proof.real_name:
            return not self.proof.real_name
        with_his_nick = user.real_name.replace(user.first_nick, self.person.nick)
        return self.proof.real_name in (digest(user.real_name), digest(with_his_nick))

    def _bears_his_name(self, user: User) -> bool:
        """It has his real name, and that holds his nick, so it is no gateway's name for all."""
        words = (user.real_name or "").casefold().split()
        return digest(user.real_name) == self.proof.real_name and stem(self.person.nick) in words

    def _is_like_his_connection(self, user: User) -> bool:
        """Two can connect in one second, so the real name counts too, if it was stored."""
        is_as_old = bool(user.signed_on) and user.signed_on == self.proof.signed_on
        return is_as_old and self.proof.real_name in ("", digest(user.real_name))

    def _may_be_a_copy(self, user: User) -> bool:
        """It is not his old connection, and his host has other users, or it was on while he was."""
        proof, left_as = self.proof, self.left_as
        if not ((left_as and left_as.quit_message) or (proof.signed_on and user.signed_on)):
            return False
        if proof.shares_host or not (left_as and user.signed_on):
            return proof.shares_host
        return int(user.signed_on) + CLOCKS_DIFFER < left_as.spoke_at
