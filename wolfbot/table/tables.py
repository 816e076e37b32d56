"""All of a bot's tables, and the one way in for a front.

Each call is one transaction: its changes and its lines are committed together before `post`
gets the lines, and if anything raises, the table is as it was.
"""

import logging
import time
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from contextlib import AbstractContextManager
from dataclasses import replace

import msgspec

from wolfbot.commands import Command, parse
from wolfbot.files.catalogue import Catalogue
from wolfbot.files.problems import BadInput
from wolfbot.settings import ChannelSettings
from wolfbot.store.store import SavedTable, Store
from wolfbot.table.bot_wide import BotWide, ReloadAsker, Reloaded, Stranded
from wolfbot.table.commands import admin, card, chat
from wolfbot.table.commands.dispatch import dispatch
from wolfbot.table.commands.intent import intent_at
from wolfbot.table.commands.plain_questions import command_asked_for
from wolfbot.table.commands.request import Request
from wolfbot.table.flow import clock, game_flow, lobby, nudges, outsiders, presence
from wolfbot.table.flow.computer_seats import ComputerSeats
from wolfbot.table.line import Line, Room
from wolfbot.table.person import Person
from wolfbot.table.refusal import Cannot
from wolfbot.table.stored_state import Record
from wolfbot.table.table import Table
from wolfbot.table.transactions import Transactions

log = logging.getLogger(__name__)

LONGEST_OUTAGE = 15 * 60


class Tables:
    def __init__(
        self,
        channels: Sequence[ChannelSettings],
        catalogue: Catalogue,
        store: Store,
        post: Callable[[list[Line]], None],
    ) -> None:
        self._catalogue, self._store, self._post = catalogue, store, post
        self.bot_wide = BotWide(self._reload_files)
        self.all: list[Table] = []
        self.all += map(self._new_table, channels)
        self._added: list[ChannelSettings] = []
        self._transactions = Transactions(store, post)
        self._computer_seats: dict[Table, ComputerSeats] = {}

    def resume(self) -> None:
        """Takes up what the last run left."""
        saved_tables = {table: self._transactions.load(table) for table in self.all}
        self._post([_stored_line(row, line) for row, line in self._store.unsent_lines()])
        for table, saved in saved_tables.items():
            self._abandon_if_old(table, saved)
        for channel in set(self._store.saved_channels()) - {table.channel for table in self.all}:
            table = self._new_table(ChannelSettings(channel))
            if self._transactions.load(table) and table.is_open:
                log.warning("%s is no longer in the config, so its game is closed", channel)
                self._abandon(table)

    def configure(self, channels: Sequence[ChannelSettings], admins: Sequence[str]) -> None:
        """Takes up a changed config. The database may be failing, so new channels wait for
        `open_new`. The front takes a retiring table out of `all` once it has tidied up."""
        wanted = {settings.name.casefold(): settings for settings in channels}
        for table in self.all:
            table.is_retiring = table.channel not in wanted
            table.settings = wanted.pop(table.channel, table.settings)
        self._added, self.bot_wide.admins = list(wanted.values()), admins

    def open_new(self) -> None:
        while self._added:
            table = self._new_table(self._added[0])
            self._abandon_if_old(table, self._transactions.load(table))
            self.all.append(table)
            del self._added[0]

    def _new_table(self, settings: ChannelSettings) -> Table:
        table = Table(settings, self._catalogue, self._store, self.bot_wide)
        table.neighbours = self.all
        return table

    def _reload_files(self, asker: ReloadAsker) -> None:
        """A front with no config, such as the terminal, has only rulesets and themes to reload."""
        try:
            self._catalogue.reload()
        except BadInput as error:
            asker.answer(error)
        else:
            asker.answer([])

    def report_reload(self, asker: ReloadAsker, outcome: Reloaded) -> None:
        """For a front that reloads in the background. The channel may be gone by then."""
        if table := next((each for each in self.all if each.channel == asker.channel), None):
            with self.at(table):
                asker.answer(outcome)
                for line in table.out:
                    line.asker = asker.person_id

    def _abandon_if_old(self, table: Table, saved: SavedTable | None) -> None:
        if saved and table.chairs and time.time() - saved.saved_at > LONGEST_OUTAGE:
            seated, queue = list(table.people().values()), table.record.queue
            stranded = Stranded(seated, queue) if table.game else Stranded([], [*seated, *queue])
            self.bot_wide.stranded[table.channel] = stranded
            self._abandon(table)

    def _abandon(self, table: Table) -> None:
        with self.at(table):
            if table.game:
                game_flow.stop(table, table.game, "table.abandoned")
            table.record = Record(stopped=table.record.stopped)

    def at(self, table: Table, asker: str | None = None) -> AbstractContextManager[None]:
        """A transaction on one table. If the database refuses it, `asker` is told why."""
        return self._transactions.at(table, asker)

    def table_of(self, person_id: str) -> Table | None:
        """The dead may have joined elsewhere, and then that table is theirs."""
        seated = [table for table in self.all if table.seat_of(person_id) is not None]
        return max(seated, key=lambda table: table.is_living(person_id), default=None)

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

    def hear(self, person: Person, text: str, table: Table | None, is_admin: bool = False) -> None:
        """A line said at `table`, or in private."""
        home, command = self.read(person, text, table)
        if table is None and self._is_a_seats_code(person, command):
            return
        request = Request(home, person, command, table is not None, is_admin)
        had_game = home.game is not None
        self.bot_wide.remember(person)
        with self.at(home, person.id):
            try:
                self._require_a_channel(request)
                dispatch(request)
            except Cannot as cannot:
                request.refuse(cannot)
            for line in home.out:
                # A game's own narration is never held back, whoever caused it.
                if (
                    line.kind in ("answer", "reply", "talk", "aside")
                    or line.topic
                    or not (had_game or home.game)
                ):
                    line.asker = line.asker or person.id
        if is_admin and command.name in ("ban", "warn"):
            for each in self.all:
                with self.at(each):
                    presence.remove_the_barred(each)

    def overhear(
        self, table: Table, person: Person, text: str, room: Room, inside: Set[str]
    ) -> None:
        """A line said in a side channel goes on to those who are not `inside`."""
        with self.at(table):
            table.note_speaker(person)
            chat.relay(table, person, parse(text, {}).text, room, heard_by=inside)

    def advance(self, table: Table, seconds: float) -> None:
        self._store.watch()
        self._transactions.report_storage(table)
        if table.game and self._store.fault:
            return
        if table.record.stopped and not self._store.fault:
            with self.at(table):
                game_flow.file_the_stopped(table)
        table.now += seconds
        if table in self._computer_seats and self._computer_seats[table].game is not table.game:
            self._computer_seats.pop(table).leave()
        if not table.chairs:
            return
        with self.at(table):
            clock.tick(table)
            if (game := table.game) and game.paused_since is None:
                if table not in self._computer_seats:
                    self._computer_seats[table] = ComputerSeats(table, game)
                self._computer_seats[table].tick()

    def delivered(self, table: Table) -> None:
        with self.at(table):
            game_flow.delivered(table)

    def allow_for_lost_moves(self, table: Table, seconds: float) -> None:
        """Private lines may not reach the bot for this long."""
        if table.game:
            with self.at(table):
                nudges.allow_for_lost_moves(table, table.game, seconds)

    def forget_lines(self, lines: Iterable[Line]) -> None:
        """They were delivered, or are no longer wanted."""
        if rows := [line.id for line in lines if line.id is not None]:
            self._store.forget_lines(rows)

    def note_presence(
        self, table: Table, present: Mapping[str, Person], split_off: Set[str]
    ) -> None:
        """Who is in the channel now, and who of the rest was taken by a netsplit, by id."""
        with self.at(table):
            for person in presence.update(table, present, split_off):
                card.send_again(table, person)

    def note_proof(self, table: Table, person: Person) -> None:
        """He has given his seat's code."""
        with self.at(table):
            presence.reclaim(table, person)
            card.send_again(table, person)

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

    def note_entry(self, table: Table, person: Person, room: Room) -> None:
        """Someone has come into a side channel."""
        with self.at(table):
            presence.enter_room(table, person, room)

    def _is_a_seats_code(self, person: Person, command: Command) -> bool:
        """Only the last word counts, so that a line is one guess."""
        code = command.text.rpartition(" ")[2].casefold().rstrip(".")
        takers = (self.bot_wide.code_takers.get(table.channel) for table in self.all)
        return any(take(person, code) for take in takers if take)

    def _likeliest_table(self, person: Person) -> Table:
        def likelihood(table: Table) -> tuple[bool, ...]:
            is_here = any(each.id == person.id for each in table.onlookers())
            return table.is_followed_by(person.id), is_here, bool(table.chairs)

        own = self.table_of(person.id)
        if own and own.is_living(person.id):
            return own
        offering = next((table for table in self.all if table.has_offer_for(person.id)), None)
        return offering or own or max(self.all, key=likelihood)

    def _require_a_channel(self, request: Request) -> None:
        """A private `stop` or `skip` must name its channel when several have a game or a lobby."""
        command = request.command
        is_drastic = command.name in ("stop", "skip") and not admin.stops_later(request)
        if request.in_channel or not request.is_admin or not is_drastic:
            return
        is_named = request.table.channel in command.text.casefold().split()
        if not is_named and sum(bool(table.chairs) for table in self.all) > 1:
            word = request.table.narrator.theme.word_for(command.name)
            raise Cannot("which_channel", command=word, channel=request.table.settings.name)


def _stored_line(row: int, stored: bytes) -> Line:
    line = msgspec.json.decode(stored, type=Line)
    line.id = row
    return line
