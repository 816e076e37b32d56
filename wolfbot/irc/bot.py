"""The IRC front. It outlives connections, and makes a new one for as long as the bot runs."""

import asyncio
import gc
import logging
from collections.abc import Iterable, Sequence
from functools import cache

from wolfbot.host.host import Host
from wolfbot.irc.channel.channel_restore import ChannelRestore
from wolfbot.irc.channel.game_channel import GameChannel
from wolfbot.irc.connecting.rejected import Rejected
from wolfbot.irc.connecting.retrying import Retrying
from wolfbot.irc.connecting.tls import tls_context
from wolfbot.irc.guests.door import why_closed
from wolfbot.irc.guests.talk import is_from_a_page, tell_of_drops
from wolfbot.irc.link import clock
from wolfbot.irc.sending.flood_control import FloodControl
from wolfbot.irc.sending.line import Line
from wolfbot.irc.sending.outbox import Outbox
from wolfbot.irc.sending.wording import lines_of
from wolfbot.irc.session import BotState, Session
from wolfbot.settings import PRIVATE, ChannelSettings, Config
from wolfbot.table import guests
from wolfbot.table.front import Front
from wolfbot.table.notice import Notice
from wolfbot.table.person import HOME, Person, realm_of
from wolfbot.table.table import Table

log = logging.getLogger(__name__)

LARGE_SPLIT = 1 / 3  # of the living people
LONGEST_LAG = 60.0  # of the story of a game of guests


class IrcFront(Front):
    def __init__(self, host: Host, config: Config) -> None:
        flood = FloodControl(clock)
        outbox = Outbox(flood, lambda lines: host.write_off(line.id for line in lines), clock)
        restore_of = cache(lambda table: ChannelRestore(host.store, table.channel))
        self._bot = BotState(config, tls_context(config), host, outbox, flood, restore_of)
        self._session: Session | None = None

    async def stay_connected(self) -> None:
        """Runs until it is cancelled, or raises `Rejected`."""
        server = self._bot.config.irc
        retrying, is_first = Retrying(server), True
        while True:
            log.info("connecting to %s:%s", *server.address)
            session = self._session = Session(self._bot, is_first)
            gc.collect()  # Python would otherwise take hours to free the previous session's cycles
            try:
                await session.run(await retrying.address())
            except asyncio.CancelledError:
                await session.leave()
                raise
            except (OSError, Rejected) as error:
                since = session.logged_in_at
                is_first = is_first and since is None
                wait = retrying.wait_after(error, None if since is None else clock() - since)
            finally:
                self._session = None
                session.close()
            await asyncio.sleep(wait)

    def deliver(self, notices: Sequence[Notice]) -> None:
        host = self._bot.host
        table = host.tables.named(notices[0].channel)
        own = [notice for notice in notices if not is_from_a_page(notice)]
        lines = lines_of(table, own) if table else []
        if table:
            self._allow_for_guests(table, own, lines)
        self._bot.outbox.post(lines)
        host.write_off({notice.id for notice in notices} - {line.id for line in lines})
        if table and (talk := list(filter(is_from_a_page, notices))):
            self._relay(table, talk)

    def bar_on_guests(self, channel: str) -> str:
        table = self._bot.host.tables.named(channel)
        return why_closed(table.settings, self._bot.restore_of(table)) if table else ""

    def serves(self, channel: str) -> bool:
        return not channel.startswith(PRIVATE)

    def people_at(self, channel: str) -> Iterable[Person]:
        here = self._in(channel)
        return [user.person for user in here.users()] if here else []

    def is_well(self, channel: str) -> bool:
        session, here = self._session, self._in(channel)
        return bool(session and session.is_answering and here and here.can_play)

    def is_tidy(self, channel: str) -> bool:
        """A bot that is stopping does not wait for the network. Its next start tidies up."""
        if self._session is None or self._session.logged_in_at is None:
            return self._bot.host.bot_wide.is_stopping
        here = self._in(channel)
        return here is None or here.is_finished

    def can_moderate(self, channel: str) -> bool:
        here = self._in(channel)
        return here is not None and here.is_op()

    def is_checking(self, channel: str) -> bool:
        here = self._in(channel)
        return here is not None and here.has_doubts

    def has_room_for(self, players: int) -> bool:
        return self._session is not None and self._session.has_room_for(players)

    def grace(self, settings: ChannelSettings, is_cut_off: bool) -> float:
        """On IRC it is a netsplit that cuts people off."""
        return settings.split_grace if is_cut_off else settings.grace

    def is_outage(self, cut_off: int, living: int) -> bool:
        return cut_off >= LARGE_SPLIT * living

    def lag(self) -> float:
        return self._session.lag if self._session else 0

    def backlog(self) -> int:
        return len(self._bot.outbox)

    def _allow_for_guests(self, table: Table, notices: list[Notice], lines: list[Line]) -> None:
        """Whoever causes many lines is a flooder, on a page too. And a game of guests does not wait
        for IRC, so its story must not pile up here."""
        for asker in {each.asker for each in notices if _was_caused_on_a_page(table, each)}:
            self._bot.flood.admit(asker or "")
        for line in lines:
            is_a_guests_doing = realm_of(line.asker or "") != HOME and not table.is_playing
            if line.to is None and (is_a_guests_doing or guests.play_alone(table)):
                line.lapses_at = clock() + LONGEST_LAG
        if not self.is_well(table.channel):  # else the session sees to it
            self._bot.outbox.drop_lapsed(table.channel)
            self._bot.outbox.write_off_finished()

    def _relay(self, table: Table, talk: list[Notice]) -> None:
        here, first = self._in(table.channel), talk[0]
        is_guests = first.to is None and realm_of(first.asker or "") != HOME
        if here and here.channel and not (is_guests and self.bar_on_guests(table.channel)):
            here.guest_talk.post(talk)
        elif not guests.play_alone(table):
            tell_of_drops(self._bot.host.tables, table, talk)

    def _in(self, channel: str) -> GameChannel | None:
        channels = self._session.channels if self._session else ()
        return next((each for each in channels if each.table.channel == channel), None)


def _was_caused_on_a_page(table: Table, notice: Notice) -> bool:
    if notice.asker and notice.extra == "digest":  # it comes later than the vote, with no `via`
        return realm_of(notice.asker) != HOME or table.fronts.show(notice.asker)
    return notice.via != HOME
