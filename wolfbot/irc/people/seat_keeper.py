"""Keeps one table's seats with the connections of their owners, and tells the table who is here."""

from collections.abc import Sequence
from time import time

from wolfbot.irc.link import Link
from wolfbot.irc.people.identity import Owner, is_netsplit
from wolfbot.irc.people.proofs import Proofs
from wolfbot.irc.people.roster import Channel, User
from wolfbot.irc.sending.priority import Priority
from wolfbot.table.person import HOME, Person, same_account
from wolfbot.table.table import Table
from wolfbot.table.tables import Tables

MOST_LIKELY = 3


class SeatKeeper:
    """`update` compares the channel with the seats, instead of handling each JOIN and QUIT. So a
    rush of QUITs is cheap, and a change that a failure rolled back is simply made again."""

    def __init__(self, link: Link, tables: Tables, table: Table, proofs: Proofs) -> None:
        self._roster, self._sign_ons = link.roster, link.sign_ons
        self._tables, self._table, self._proofs = tables, table, proofs
        self.in_doubt: set[User] = set()  # may get a seat when the server has answered
        self.has_news = True  # the channel may have changed since the last update
        self._channel: Channel | None = None  # as of the last update
        self._last_seen: dict[str, User] = {}  # by person's id
        self._out_of_sight: set[User] = set()  # who was here when the bot last left the channel
        self._reported: object = None

    def update(self, channel: Channel) -> None:
        people = {person.id: person for person in self._table.seats_of(HOME).people().values()}
        self.in_doubt = set()
        if channel is not self._channel:
            self._out_of_sight = {u for u in self._last_seen.values() if not u.quit_message}
        if missing := [each for each in people if self._holder(channel, each) is None]:
            self._give_back(channel, [people[each] for each in missing])
        here = {each: user for each in people if (user := self._holder(channel, each))}
        self._last_seen = {k: user for k, user in self._last_seen.items() if k in people} | here
        present = {each: user.person for each, user in here.items()}
        is_changed = self._report(present) != self._reported
        if is_changed or self.has_news:
            self._proofs.look_for_sharers(channel, here)
        self._proofs.follow(here)
        if is_changed:
            split_off = {each for each in people if self._may_be_split_off(channel, each)}
            self._tables.note_presence(self._table, HOME, present, split_off - here.keys())
            self._reported = self._report(present)
        self._channel, self.has_news = channel, False

    def note_speaker(self, channel: Channel, speaker: User) -> None:
        """A seat moves to whichever connection of its account speaks."""
        if speaker not in channel.members:
            return
        speaker.spoke_at = time()
        if self._table.seats.seat_of(speaker.id) is not None:
            for other in channel.members:
                if other.userhost == speaker.userhost and other not in (speaker, self._roster.me):
                    other.is_not.add(speaker.id)
                    self._proofs.of(speaker.id).is_shared = True
            return
        for person in self._table.seats_of(HOME).people().values():
            if same_account(person, speaker.account) and self.may_take(speaker, person):
                self._roster.give_id(speaker, person.id)
                self.update(channel)
                return

    def take_code(self, speaker: Person, code: str) -> bool:
        """A seat goes to whoever gives its code, even from someone who has been taken for him."""
        channel, user = self._channel, self._roster.user_with_id(speaker.id)
        person = self._proofs.owner_of(code)
        if not (person and channel and user and user in channel.members):
            return False
        if not self.may_take(user, person):
            return False
        if holder := self._roster.user_with_id(person.id):
            holder.is_not.add(person.id)
            self._proofs.of(person.id).is_shared = True
        self._proofs.of(person.id).signed_on = ""
        self._roster.give_id(user, person.id)
        self._tables.note_proof(self._table, user.person)
        self.update(channel)
        return True

    def note_kick(self, nick: str) -> None:
        """A page must not keep him his seat and his say."""
        for person in self._table.seats_of(HOME).people().values():
            if self._roster.same(person.nick, nick):
                self._tables.revoke_passes(self._table, person.id)

    def owner(self, person: Person) -> Owner:
        last_seen = self._last_seen.get(person.id)
        userhosts = {person.userhost, *(last_seen.userhosts if last_seen else ())}
        is_cut_off = last_seen and is_netsplit(last_seen.quit_message)
        left_as = None if is_cut_off or last_seen in self._out_of_sight else last_seen
        return Owner(person, userhosts, self._proofs.of(person.id), left_as)

    def may_take(self, user: User, person: Person) -> bool:
        """Nobody has two seats at one table, and a living seat goes before a dead one."""
        tables, table = self._tables, self._table
        if user is self._roster.me or table.seats.seat_of(user.id) is not None:
            return False
        if table.seats.is_living(person.id):
            return not any(each.seats.is_living(user.id) for each in tables.all)
        is_living_elsewhere = any(each.seats.is_living(person.id) for each in tables.all)
        return not is_living_elsewhere and tables.table_of(user.id) is None

    def _holder(self, channel: Channel, person_id: str) -> User | None:
        user = self._roster.user_with_id(person_id)
        return user if user in channel.members else None

    def _give_back(self, channel: Channel, missing: Sequence[Person]) -> None:
        owners = [
            self.owner(person)
            for person in missing
            # A dead player's connection may be in use at another table.
            if self._table.seats.is_living(person.id) or not self._roster.user_with_id(person.id)
        ]
        userhosts = set().union(*(owner.userhosts for owner in owners))
        accounts = {owner.person.account.casefold() for owner in owners if owner.person.account}
        candidates = [
            user
            for user in channel.members
            if user.userhost in userhosts or (user.account and user.account.casefold() in accounts)
        ]
        for owner in owners:
            if owner.left_as and owner.left_as.quit_message:
                owner.proof.signed_on = ""  # any that began in the same second is another's
        for same_nick in (True, False):
            for owner in list(owners):
                free = [user for user in candidates if self._may_be(user, owner)]
                proven = owner.proven(free)
                if same_nick:
                    proven = [user for user in proven if user.nick == owner.person.nick]
                if proven:
                    self._seat(channel, proven[0], owner)
                    owners.remove(owner)
                elif not same_nick:
                    self._ask_about(owner.in_doubt(free), owner)

    def _ask_about(self, users: list[User], owner: Owner) -> None:
        """His voice waits for the answer, but a crowd at his address must not hold up the game."""
        self.in_doubt.update(users)
        for user in users:
            is_likely = owner.is_namesake(user) or len(users) <= MOST_LIKELY
            self._sign_ons.ask(user, Priority.PUBLIC if is_likely else Priority.NOTE)

    def _may_be(self, user: User, owner: Owner) -> bool:
        is_refuted = owner.person.id in user.is_not and not owner.person.account
        return owner.fits(user.person) and not is_refuted and self.may_take(user, owner.person)

    def _seat(self, channel: Channel, user: User, owner: Owner) -> None:
        self._roster.give_id(user, owner.person.id)
        if channel is self._channel and not (user.account or owner.proof.code):
            self._tables.revoke_passes(self._table, user.id)  # it may not be he

    def _may_be_split_off(self, channel: Channel, person_id: str) -> bool:
        # Whoever is missing on our return may be on the wrong side of whatever cut us off.
        if channel is not self._channel:
            return True
        user = self._last_seen.get(person_id)
        return user is not None and is_netsplit(user.quit_message)

    def _report(self, present: dict[str, Person]) -> object:
        seats = self._table.seats_of(HOME)
        people = seats.people()
        on_pages = [
            p.id
            for p in people.values()
            if p.id not in present and self._table.fronts.keep_present(p.id)
        ]
        return present, people, seats.absent_people(), on_pages
