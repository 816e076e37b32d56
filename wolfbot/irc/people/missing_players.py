"""Looks for absent players who may be here unrecognised, and tells them how to prove it."""

from collections.abc import Callable, Iterable

from wolfbot.irc.connecting.isupport import ModeChange, write_modes
from wolfbot.irc.link import Link, clock
from wolfbot.irc.people.identity import Owner, stem
from wolfbot.irc.people.roster import Channel, User
from wolfbot.irc.people.seat_keeper import SeatKeeper
from wolfbot.irc.sending.line import Line
from wolfbot.irc.sending.priority import Priority
from wolfbot.table.person import HOME, Person
from wolfbot.table.table import Table

LOOK_GAP = 0.5
ACCOUNT_POLL_GAP = 3.0
TIME_TO_LOG_IN = 2.0  # many clients log in, and get their cloak, just after they join
LONGEST_SEARCH_GAP = 10.0
MOST_TO_REVEAL = 40
HIDES_JOINS = {"D", "d"}


class MissingPlayers:
    def __init__(
        self, link: Link, table: Table, seats: SeatKeeper, post: Callable[[list[Line]], None]
    ) -> None:
        self._link, self._table, self._seats, self._post = link, table, seats, post
        self._looked_at = self._polled_at = self._revealed_at = clock()
        self._hint_due: dict[tuple[User, str], float] = {}
        self._to_reveal: list[str] = []
        self._named_game: int | None = None  # the last whose players' real names were seen to

    def tick(self, channel: Channel) -> None:
        if self._table.is_open and clock() - self._looked_at >= LOOK_GAP:
            self._looked_at = clock()
            self._poll_accounts(channel)
            self._ask_for_real_names(channel)
            self._reveal_hidden(channel)
            self._hint_to_lookalikes(channel)

    def awaits_an_account(self) -> bool:
        return any(person.account for person in self._table.seats_of(HOME).absent_people())

    def look_for(self, channel: Channel, nick: str) -> bool:
        """Returns whether someone out of sight may yet turn out to be in the channel."""
        if not HIDES_JOINS & channel.modes.keys() or not self._absent():
            return False
        if nick not in self._to_reveal:
            self._to_reveal.append(nick)
        return True

    def hint_to_speaker(self, channel: Channel, speaker: Person) -> None:
        """He has given a command, and has no seat."""
        user = self._link.roster.user_with_id(speaker.id)
        absent = self._absent()
        if not absent and user not in channel.members:
            return  # every command comes here, for each channel
        living = self._table.seats_of(HOME).living_people().values()
        for owner in _namesake_first(map(self._seats.owner, living), speaker):
            is_namesake = owner.has_nick_like(speaker.nick)
            if owner.person not in absent:
                is_alike = is_namesake and owner.fits(speaker) and user in channel.members
                proof = "code" if owner.proof.code else "other_connection"
            elif user and user in channel.members:
                is_alike = is_namesake or speaker.userhost in owner.userhosts
                proof = _proof(owner, user)
            else:
                is_alike, proof = is_namesake or owner.fits(speaker), "join"
            if is_alike:
                self._hint(speaker, proof, owner)
                return

    def _absent(self) -> list[Person]:
        seats = self._table.seats_of(HOME)
        return [each for each in seats.absent_people() if seats.is_living(each.id)]

    def _poll_accounts(self, channel: Channel) -> None:
        """Asks for accounts with WHO, on servers that do not announce logins."""
        table, since = self._table, clock() - self._polled_at
        if not self._link.must_ask_for_accounts or since < ACCOUNT_POLL_GAP:
            return
        if table.has_news_pending or table.is_dealing:
            return
        seated = {person.id for person in table.seats_of(HOME).people().values()}
        unknown = [u for u in self._link.roster.others_in(channel) if u.account_seen_at is None]
        awaits_a_login = any(person.account for person in self._absent())
        if any(user.id in seated for user in unknown) or (
            awaits_a_login and (unknown or since > self._search_gap())
        ):
            self._polled_at = clock()
            self._link.ask_who(channel.name, priority=Priority.CHORE)

    def _ask_for_real_names(self, channel: Channel) -> None:
        """Where a join shows none, one WHO learns in time what WHOIS may need minutes for."""
        table, roster = self._table, self._link.roster
        if table.is_playing and not table.is_dealing and self._named_game != table.game_number:
            self._named_game = table.game_number
            users = (roster.user_with_id(p.id) for p in table.seats_of(HOME).people().values())
            if any(user and user.real_name is None and not user.account for user in users):
                self._link.ask_who(channel.name, priority=Priority.CHORE)

    def _reveal_hidden(self, channel: Channel) -> None:
        """Under +D a join shows only once its owner speaks, which +m forbids, or is voiced."""
        roster, nicks = self._link.roster, self._to_reveal
        if HIDES_JOINS & channel.modes.keys() and clock() - self._revealed_at > self._search_gap():
            self._revealed_at = clock()
            nicks += [person.nick + end for end in ("", "_") for person in self._absent()]
        unseen = [nick for nick in dict.fromkeys(nicks) if roster.user(nick) not in channel.members]
        most = roster.support.modes_per_line
        self._to_reveal = unseen[most:][:MOST_TO_REVEAL]
        if unseen and roster.is_op(channel):
            voices = write_modes([ModeChange(True, "v", nick) for nick in unseen[:most]])
            self._link.queue(f"MODE {channel.name} {voices}", priority=Priority.CHORE)

    def _search_gap(self) -> float:
        """However briefly a seat is held, its owner is looked for several times."""
        return min(LONGEST_SEARCH_GAP, self._table.settings.grace / 4)

    def _hint_to_lookalikes(self, channel: Channel) -> None:
        """Tells each person who resembles an absent player, once, how to get the seat back.
        Someone who shares only the user@host, and was here all along, is not told."""
        due, self._hint_due = self._hint_due, {}
        owners = list(map(self._seats.owner, self._absent()))
        stems = {stem(owner.person.nick) for owner in owners}
        userhosts = set().union(*(owner.userhosts for owner in owners))
        for user in channel.members if owners else ():
            if user.userhost not in userhosts and stem(user.nick) not in stems:
                continue
            for owner in _namesake_first(owners, user.person):
                person = owner.person
                is_near = user.userhost in owner.userhosts and person.id not in user.is_not
                is_alike = is_near or owner.has_nick_like(user.nick)
                if is_alike and self._seats.may_take(user, person):
                    at = due.get((user, person.id), clock() + TIME_TO_LOG_IN)
                    is_asked = person.account and self._link.must_ask_for_accounts
                    is_known = user.account_seen_at or not is_asked
                    if at <= clock() and is_known and not self._seats.in_doubt:
                        self._hint(user.person, _proof(owner, user), owner)
                        at = float("inf")
                    self._hint_due[user, person.id] = at
                    break

    def _hint(self, to: Person, proof: str, owner: Owner) -> None:
        table, person = self._table, owner.person
        if proof == "code" and not owner.has_nick_like(to.nick):
            proof = "any_code"  # his own may be another of the seats at that address
        text = table.narrator.say(
            f"prove.{proof}", name=person.nick, channel=table.settings.name, account=person.account
        )
        self._post([Line(table.channel, to.id, text, "reply", topic="prove", asker=to.id)])


def _namesake_first(owners: Iterable[Owner], claimant: Person) -> list[Owner]:
    """He is told of one seat, which should be his own."""
    return sorted(
        owners, key=lambda o: (o.person.nick != claimant.nick, not o.has_nick_like(claimant.nick))
    )


def _proof(owner: Owner, claimant: User) -> str:
    if owner.person.account:
        return "account"
    if owner.proof.code:
        return "code"
    is_refuted = owner.person.id in claimant.is_not
    return "nick" if owner.fits(claimant.person) and not is_refuted else "address"
