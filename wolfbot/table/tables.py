"""All of a host's tables, and the way in for what people say and do.

Each call is one transaction: its changes and its notices are committed together before any front
gets the notices, and if anything raises, the table is as it was.
"""

from collections.abc import Mapping, Sequence, Set
from contextlib import AbstractContextManager
from dataclasses import replace

from wolfbot.commands import Command, parse
from wolfbot.table.bot_wide import BotWide, ReloadAsker, Reloaded
from wolfbot.table.commands import admin, card, chat, submission
from wolfbot.table.commands.dispatch import dispatch
from wolfbot.table.commands.intent import intent_at
from wolfbot.table.commands.plain_questions import command_asked_for
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import lobby, nudges, outsiders, presence
from wolfbot.table.notice import Phase, Room
from wolfbot.table.person import HOME, Person
from wolfbot.table.refusal import Cannot
from wolfbot.table.table import Table
from wolfbot.table.transactions import Transactions
from wolfbot.table.words import Words, say


class Tables:
    def __init__(self, transactions: Transactions, bot_wide: BotWide) -> None:
        self._transactions, self.bot_wide = transactions, bot_wide
        self.all: list[Table] = []

    def named(self, channel: str) -> Table | None:
        return next((table for table in self.all if table.channel == channel), None)

    def report_reload(self, asker: ReloadAsker, outcome: Reloaded) -> None:
        """For a reload in the background. The channel may be gone by then."""
        if table := self.named(asker.channel):
            with self.at(table):
                asker.answer(outcome)
                for notice in table.out:
                    notice.asker = asker.person_id

    def at(self, table: Table, asker: str | None = None) -> AbstractContextManager[None]:
        """A transaction on one table. If the database refuses it, `asker` is told why."""
        return self._transactions.at(table, asker)

    def table_of(self, person_id: str) -> Table | None:
        """The dead may have joined elsewhere, and then that table is theirs."""
        seated = [table for table in self.all if table.seats.seat_of(person_id) is not None]
        return max(seated, key=lambda table: table.seats.is_living(person_id), default=None)

    def read(self, person: Person, text: str, table: Table | None) -> tuple[Table, Command]:
        """The table that a line is meant for, and the line as a command in that table's words.
        `table` is None for a private line, which may name a channel."""
        home = table or self._likeliest_table(person)
        prefixes = [home.settings.prefix, *(() if table else ("!",))]
        command = parse(text, home.narrator.theme.vocabulary, prefixes)
        if table is None and command.spec and command.spec.group in ("admin", "lobby", "any"):
            for named in self.all:
                args = tuple(arg for arg in command.args if arg.casefold() != named.channel)
                if args != command.args:
                    return named, replace(command, args=args)
        return home, command

    def as_command(self, text: str, table: Table | None) -> str | None:
        """What follows `wolfbot:`, with the prefix, if it is meant as a command."""
        home = table or self.all[0]
        prefix = home.settings.prefix if table else "!"
        command = parse(text, home.narrator.theme.vocabulary, [prefix, "!"])
        if command.spec and (command.spec.takes_reason or intent_at(home).is_command(command)):
            return prefix + " ".join([command.word, *command.args])
        if command.marked:
            return text
        asked = command_asked_for(text, intent_at(home))
        return asked and prefix + asked

    def hear(
        self,
        person: Person,
        text: str,
        table: Table | None,
        is_admin: bool = False,
        in_private: bool = False,
        via: str = "",
    ) -> None:
        """A line said at `table`, or in private, through his own front or else the realm `via`.
        Whoever must be silent there is not heard, but his commands are answered in private.
        `in_private` is for a front that knows which table a private line is meant for."""
        via = via or person.realm
        home, command = self.read(person, chat.with_action(text, via), table)
        if via != HOME and command.is_plain_answer and home.seats.has_offer_for(person.id):
            in_private = True  # with no seat, he has no private chat to say it in
        is_public = table is not None and not (in_private or chat.is_silenced(table, person, via))
        if table and not (is_public or in_private or command.marked):
            self.tell(table, person.id, say("guests.silenced"), via)
            return
        is_admin = is_admin and via == person.realm
        request = Request(home, person, command, is_public, is_admin, via)
        had_game = home.game is not None
        self.bot_wide.remember(person)
        with self.at(home, person.id):
            if is_public and not command.marked:
                chat.say_aloud(request)
            try:
                self._require_a_channel(request)
                dispatch(request)
            except Cannot as cannot:
                request.refuse(cannot)
            _note_asker(home, person, via, had_game or home.is_playing)
        if is_admin and command.name in ("ban", "warn"):
            for each in self.all:
                with self.at(each):
                    presence.remove_the_barred(each)

    def submit(
        self, person: Person, move: submission.Submitted, turn: Phase, via: str = ""
    ) -> bool:
        """A move for his own seat, in the phase that he saw. Returns False, having done nothing,
        if that phase is not the one in play. Raises ValueError if it could never be his."""
        table = next((each for each in self.all if each.phase == turn), None)
        if table is None or (table.is_dealing and not table.is_night):
            return False
        with self.at(table, person.id):
            submission.play(table, person, move)
            _note_asker(table, person, via or person.realm, has_a_game=True)
        return True

    def tell(self, table: Table, person_id: str, words: Words, via: str) -> None:
        """That what he said through that realm's front did not get through."""
        with self.at(table):
            table.emit(words, person_id, "reply", event="refused", asker=person_id, via=via)

    def overhear(
        self, table: Table, person: Person, text: str, room: Room, inside: Set[str]
    ) -> None:
        """A line said in a side channel goes on to those who are not `inside`."""
        with self.at(table):
            nudges.note_speaker(table, person)
            chat.relay(table, person, parse(text, {}).text, room, heard_by=inside)

    def allow_for_lost_moves(self, table: Table, seconds: float) -> None:
        """Private lines may not reach the bot for this long."""
        if table.game:
            with self.at(table):
                nudges.allow_for_lost_moves(table, table.game, seconds)

    def note_presence(
        self,
        table: Table,
        realm: str,
        present: Mapping[str, Person],
        cut_off: Set[str] = frozenset(),
    ) -> None:
        """Which of a realm's seated people are here now, by id, and who of the rest is away
        through no fault of his."""
        with self.at(table):
            for person in presence.update(table, realm, present, cut_off):
                card.send_again(table, person)

    def note_proof(self, table: Table, person: Person) -> None:
        """He has given his seat's code."""
        with self.at(table):
            presence.reclaim(table, person)
            card.send_again(table, person)

    def revoke_passes(self, table: Table, person_id: str) -> None:
        """His page may no longer be the page of whoever has the seat."""
        with self.at(table):
            table.record.revoke_passes(person_id)

    def note_visitors(
        self, table: Table, arrivals: Sequence[Person], renamed: Sequence[Person] = ()
    ) -> None:
        """Someone has come into the channel, has left it, or has changed his name."""
        with self.at(table):
            outsiders.forget_those_impersonated(table, renamed)
            outsiders.follow(table)
            lobby.forget_the_absent(table)
            for person in arrivals:
                self.bot_wide.remember(person)
                outsiders.greet(table, person)

    def note_closing_to_guests(self, table: Table) -> None:
        """Those in a game may finish it."""
        with self.at(table):
            table.announce("guests.cut_off")
            seats = [seat for seat, person in table.seats.people().items() if person.is_guest]
            if seats and not table.is_playing:
                presence.remove(table, seats, "removed")

    def note_entry(self, table: Table, person: Person, room: Room) -> None:
        """Someone has come into a side channel."""
        with self.at(table):
            presence.enter_room(table, person, room)

    def _likeliest_table(self, person: Person) -> Table:
        def likelihood(table: Table) -> tuple[bool, ...]:
            is_here = any(each.id == person.id for each in table.fronts.onlookers())
            return table.seats.is_followed_by(person.id), is_here, bool(table.chairs)

        own = self.table_of(person.id)
        if own and own.seats.is_living(person.id):
            return own
        offering = next((table for table in self.all if table.seats.has_offer_for(person.id)), None)
        public = (table for table in self.all if not table.is_private)
        return offering or own or max(public, key=likelihood)

    def _require_a_channel(self, request: Request) -> None:
        """A private `stop` or `skip` must name its channel when several have a game or a lobby."""
        command = request.command
        is_drastic = command.name in ("stop", "skip") and not admin.stops_later(request)
        if request.in_channel or not request.is_admin or not is_drastic:
            return
        is_named = request.table.channel in command.text.casefold().split()
        if not is_named and sum(t.is_open and not t.is_private for t in self.all) > 1:
            word = request.table.narrator.theme.word_for(command.name)
            raise Cannot("which_channel", command=word, channel=request.table.settings.name)


def _note_asker(table: Table, person: Person, via: str, has_a_game: bool) -> None:
    """A game's own narration is never held back, whoever caused it."""
    for notice in table.out:
        if notice.kind in ("answer", "reply", "talk", "aside") or notice.topic or not has_a_game:
            notice.asker = notice.asker or person.id
        if notice.asker == person.id:
            notice.via = via
