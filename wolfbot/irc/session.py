"""One connection, from opening the socket until it is lost."""

import asyncio
import logging
import ssl
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NoReturn

from wolfbot.faults import log_fault
from wolfbot.host.host import Host
from wolfbot.irc.channel.channel_restore import ChannelRestore
from wolfbot.irc.channel.game_channels import GameChannels
from wolfbot.irc.channel.moderation import has_irc_game
from wolfbot.irc.connecting.bouncers import PingsThroughBouncer
from wolfbot.irc.connecting.history import History
from wolfbot.irc.connecting.login import Login
from wolfbot.irc.connecting.sts import Route, TlsRequired
from wolfbot.irc.connecting.wire import Message, Wire
from wolfbot.irc.inbound import Inbound
from wolfbot.irc.link import Link, clock
from wolfbot.irc.people.roster import Roster
from wolfbot.irc.people.sign_ons import TRY_AGAIN
from wolfbot.irc.sending.capacity import has_room_for
from wolfbot.irc.sending.drop_watch import DropWatch
from wolfbot.irc.sending.farewell import say_farewell
from wolfbot.irc.sending.flood_control import FloodControl
from wolfbot.irc.sending.limits import limits_of
from wolfbot.irc.sending.outbox import Outbox
from wolfbot.irc.sending.pacer import Pacer
from wolfbot.irc.sending.recipients import TOO_MANY
from wolfbot.irc.sending.refusals import is_error
from wolfbot.irc.sending.repeats import Repeats
from wolfbot.irc.sending.turns import Turns
from wolfbot.settings import Config
from wolfbot.table.table import Table
from wolfbot.text import clean

log = logging.getLogger(__name__)

TICK = 0.05
OWN_DELAY = 0.25  # a tick this late means that the bot itself was busy
CONNECT_TIMEOUT = 30.0
LOGIN_TIMEOUT = 60.0
QUIET_IN_PLAY, QUIET_IDLE = 10.0, 45.0  # seconds of silence from the server before we send a PING
STALLED_AFTER = 5.0  # seconds without an answer to that PING before the games' clocks pause
DEAD_AFTER = 35.0  # seconds without an answer before we hang up


@dataclass(frozen=True)
class BotState:
    """What outlives a connection."""

    config: Config  # as it was at the start; the catalogue holds it as it was last reloaded
    tls: ssl.SSLContext | None
    host: Host
    outbox: Outbox
    flood: FloodControl
    restore_of: Callable[[Table], ChannelRestore]

    @cached_property
    def route(self) -> Route:
        return Route(self.config, self.tls)

    @property
    def most_players(self) -> int:
        return (self.host.catalogue.config or self.config).bot.most_players


class Session:
    def __init__(self, bot: BotState, is_first: bool) -> None:
        self._bot = bot
        config, tables, outbox = bot.route.config, bot.host.tables, bot.outbox
        self._wire = Wire(self._receive)
        self._pacer = Pacer(self._write, clock)
        self._link = link = Link(Roster(config.irc.nick, clock), self._pacer)
        self._pings, self._repeats = PingsThroughBouncer(link, self._wire.send), Repeats()
        self._history = History(link)
        self._login = Login(config, link, self._wire.send, is_first)
        self._game_channels = GameChannels(link, bot.host, outbox, bot.restore_of)
        self.channels = self._game_channels.all
        tables.bot_wide.fold_nick = link.roster.support.fold
        self._drops = DropWatch(link, self.channels)
        self._inbound = Inbound(link, tables, self.channels, outbox, bot.flood)
        self._turns = Turns(link, self.channels)
        self._heard_at = self._awake_at = clock()
        self._is_pump_due = self._is_leaving = False
        self._last_words = "the server closed the connection"
        self.logged_in_at: float | None = None

    @property
    def lag(self) -> float:
        return max(self._pacer.lag, self._pacer.unanswered_for())

    @property
    def is_answering(self) -> bool:
        """The bot is logged in, the server responds, and no player's answer is held up."""
        is_stalled = min(clock() - self._heard_at, self._pacer.unanswered_for()) > STALLED_AFTER
        is_up = self._login.is_done and not self._wire.closed.is_set()
        return is_up and not is_stalled and not self._link.recipients.holds_an_answer

    def has_room_for(self, players: int) -> bool:
        tables = self._bot.host.tables.all
        return has_room_for(players, tables, self._pacer.throttle, self._bot.most_players)

    async def run(self, address: tuple[str, int]) -> NoReturn:
        """It ends by raising `Rejected`, or OSError if connecting again may help."""
        route = self._bot.route
        async with asyncio.timeout(CONNECT_TIMEOUT):
            await self._wire.open(route.config.irc, address, route.tls, self._login.greeting())
        opened_at = clock()
        while not self._wire.closed.is_set() and not self._login.failure:
            await asyncio.sleep(TICK)
            self._login.tick()
            if self._login.is_done:
                self._tick()
            elif clock() - opened_at > LOGIN_TIMEOUT:
                raise TimeoutError(f"the bot was still not logged in after {LOGIN_TIMEOUT:g} s")
        if isinstance(self._login.failure, TlsRequired):
            route.upgrade(self._login.failure.port)
        raise self._login.failure or ConnectionError(self._last_words)

    async def leave(self) -> None:
        if self._login.is_done:
            self._is_leaving = True
            await say_farewell(self._link, self.channels, self._wire.closed.is_set)

    def close(self) -> None:
        self._wire.close()
        self._pacer.abandon()
        self._turns.for_each(lambda each: each.guest_talk.abandon())
        self._bot.outbox.write_off_finished()

    def _write(self, line: str) -> None:
        self._pings.send(self._repeats.told_apart(line))

    def _receive(self, message: Message) -> None:
        self._note_awake()
        self._heard_at, roster = clock(), self._link.roster
        message = self._pings.read(message)
        if self._history.is_played_back(message):
            return
        if message.command == "PING":
            self._wire.send(f"PONG :{message.param(-1)}")
        elif message.command == "004":
            limits = self._pacer.throttle.limits = limits_of(message.param(2))
            self._link.recipients.interval = limits.seconds_per_new_recipient
        elif message.command == TOO_MANY and message.param(1)[:1] not in "#&*":
            self._link.recipients.refused(roster.support.fold(message.param(1)), message.param(2))
        elif message.command == TRY_AGAIN:
            self._link.sign_ons.slow_down()
        elif message.command == "ERROR":
            self._last_words = clean(message.param(0))
        if not self._is_pump_due:  # once, after all the lines that arrived together
            self._is_pump_due = True
            asyncio.get_running_loop().call_soon(self._pump)

        roster.update(message)
        self._login.handle(message)
        if not self._login.failure:  # or a refused line could pass for delivered
            self._acknowledge(message)
        if message.command == "PRIVMSG":
            self._inbound.hear(message)
        elif message.command not in ("PING", "PONG"):
            for game_channel in self.channels:
                game_channel.handle(message)
        self._drops.count(message)
        if message.command == "315":
            self._inbound.held.release()

    def _acknowledge(self, message: Message) -> None:
        roster, command = self._link.roster, message.command
        if command == "PONG":
            self._pacer.acknowledge(command, message.param(-1))
        elif command in ("315", "318", "366"):
            self._pacer.acknowledge(command, roster.support.fold(message.param(1)))
        elif is_error(command):
            self._pacer.fail(roster.support.fold(message.param(1)), command)
        elif roster.is_me(message.nick):
            self._pacer.acknowledge(command, roster.support.fold(message.param(0)))

    def _note_awake(self) -> None:
        if clock() - self._awake_at > TICK + OWN_DELAY:
            self._pacer.note_own_delay()
        self._awake_at = clock()

    def _tick(self) -> None:
        self._note_awake()
        if self.logged_in_at is None:
            self.logged_in_at = clock()
            log.info("connected as %s", self._link.roster.me.nick)
        quiet, unanswered = clock() - self._heard_at, self._pacer.unanswered_for()
        if min(quiet, unanswered) > DEAD_AFTER or unanswered > 3 * DEAD_AFTER:
            raise TimeoutError("the server has stopped answering")
        link = self._link
        link.is_idle = not any(each.table.is_open for each in self.channels)
        link.is_in_play = any(has_irc_game(each.table) for each in self.channels)
        slowness = max(1, self._pacer.throttle.line_cost)  # a PING costs as much as any line
        has_a_clock = any(has_irc_game(c.table) and not c.table.is_dealing for c in self.channels)
        if quiet > (QUIET_IN_PLAY * slowness if has_a_clock else QUIET_IDLE):
            self._pacer.ping()
        if not (link.is_in_play or link.errands) and all(each.channel for each in self.channels):
            self._pacer.test_throttle()

        self._bot.flood.follow_server(self._pacer.throttle.line_cost)
        self._turns.for_each(lambda each: each.tick())
        try:
            self._game_channels.update()
            self._inbound.held.release()
            self._bot.outbox.write_off_finished()
        except Exception:
            log_fault(log, "a bug interrupted the bot's regular work")
        self._pump()

    def _pump(self) -> None:
        self._is_pump_due = False
        if self._login.is_done and not self._is_leaving and not self._wire.closed.is_set():
            self._pacer.pump(self._turns.next_line)
