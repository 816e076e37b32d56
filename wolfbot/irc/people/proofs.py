"""Gathers what tells a player with no account from a stranger who has his nick and user@host."""

import re
import secrets
from collections import defaultdict
from collections.abc import Callable, Mapping

from wolfbot.irc.channel.channel_restore import ChannelRestore, Proof
from wolfbot.irc.link import Link
from wolfbot.irc.people.identity import address_of, digest, stem
from wolfbot.irc.people.roster import Channel, User
from wolfbot.irc.sending.line import Line
from wolfbot.irc.sending.priority import Priority
from wolfbot.table.hidden_changes import has_had_a_handover
from wolfbot.table.person import HOME, Person
from wolfbot.table.table import Table

# A code can be pronounced, since a web client that is closed takes its scrollback with it.
CONSONANTS, VOWELS, SYLLABLES = "bdfghjkmnprstvwz", "aeiou", 4
_CODE = re.compile(f"([{CONSONANTS}][{VOWELS}]){{{SYLLABLES}}}")


def code_in(text: str) -> str | None:
    """Only the last word counts, so that a line is one guess."""
    word = text.rpartition(" ")[2].casefold().rstrip(".")
    return word if _CODE.fullmatch(word) else None


class Proofs:
    def __init__(
        self, link: Link, table: Table, restore: ChannelRestore, post: Callable[[list[Line]], None]
    ) -> None:
        self._link, self._table, self._restore, self._post = link, table, restore, post
        self._dealt: int | None = None  # the last game whose deal this connection saw

    def of(self, person_id: str) -> Proof:
        proof = self._restore.entries.proofs.setdefault(person_id, Proof())
        if proof.game != self._table.game_number:
            proof.code, proof.game = "", self._table.game_number
        return proof

    def owner_of(self, code: str) -> Person | None:
        people = self._table.seats_of(HOME).people().values()
        return next((each for each in people if self.of(each.id).code == code), None)

    def follow(self, here: Mapping[str, User]) -> None:
        """`here` are the connections of the seated, by id."""
        table, entries = self._table, self._restore.entries
        entries.proofs = {
            each.id: self.of(each.id) for each in table.seats_of(HOME).people().values()
        }
        for person_id, user in here.items():
            proof = self.of(person_id)
            if user.real_name is not None and not user.account:
                proof.real_name = digest(user.real_name)
            if user.signed_on:
                proof.signed_on = user.signed_on
            elif not user.account:
                is_needed = proof.is_shared and not table.is_dealing
                self._link.sign_ons.ask(user, Priority.CHORE if is_needed else Priority.SPARE)
        self._restore.save()

    def look_for_sharers(self, channel: Channel, here: Mapping[str, User]) -> None:
        """A connection with a nick like his may be his own, while the last one times out."""
        at: dict[str, list[User]] = defaultdict(list)
        for user in self._link.roster.others_in(channel) if here else ():
            at[address_of(user.userhost)].append(user)
        for person_id, user in here.items():
            proof = self.of(person_id)
            near = (each for host in user.userhosts for each in at[address_of(host)])
            for other in (each for each in near if each is not user):
                is_another = other.id in here or stem(other.nick) != stem(user.nick)
                if other.userhost not in user.userhosts:
                    proof.shares_host |= is_another
                    continue
                proof.is_shared |= is_another
                if user.signed_on:
                    self._link.sign_ons.ask(other, Priority.SPARE)
                    is_as_old = other.signed_on == user.signed_on
                    proof.has_twin |= is_as_old and other.real_name == user.real_name

    def hand_out_codes(self) -> None:
        """Call it before any card is sent, so that a code can share its card's line."""
        table, game = self._table, self._table.game_number
        if table.is_dealing:
            self._dealt = game
        if game is None or not (self._dealt == game or has_had_a_handover(table)):
            return
        for person in table.seats_of(HOME).living_people().values():
            proof = self.of(person.id)
            if not (proof.code or person.account or person in table.seats_of(HOME).absent_people()):
                proof.code = _new_code()
                self._restore.save()
                text = table.narrator.say("prove.your_code", code=proof.code)
                self._post([Line(table.channel, person.id, text, "secret", game=game)])


def _new_code() -> str:
    return "".join(secrets.choice(CONSONANTS) + secrets.choice(VOWELS) for _ in range(SYLLABLES))
