"""Whether the bot can run its channel: be heard there, and give voice. If not, it says so."""

import logging
from collections.abc import Callable

from wolfbot.irc.channel.moderation import has_irc_game
from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Backoff, Link, clock
from wolfbot.irc.people import identity
from wolfbot.irc.people.roster import Channel
from wolfbot.irc.sending.line import Line
from wolfbot.irc.sending.pacer import LOST, Outgoing
from wolfbot.table.person import HOME, find_among
from wolfbot.table.table import Table
from wolfbot.text import clean

log = logging.getLogger(__name__)

COMPLAIN_AFTER = 2.0  # services or an operator may be about to mend it
FIRST_RETRY, SLOWEST_RETRY = 2.0, 20.0


class MuteWatch:
    """The sender sets `Channel.refusal` when a line is refused, and then holds the channel's lines
    back. This tries a line of its own until one is accepted, and clears it."""

    def __init__(self, link: Link, table: Table, post: Callable[[list[Line]], None]) -> None:
        self._link, self._roster, self._table, self._post = link, link.roster, table, post
        self._retry = Backoff(FIRST_RETRY, SLOWEST_RETRY)
        self._is_trying = False
        self._is_muted = False  # its own line was refused too, so the cause is no word filter
        self._reason = ""
        self._trouble: str | None = None
        self._complain_at = float("inf")
        self._arrived_at: float | None = None

    def can_play(self, channel: Channel | None) -> bool:
        if channel is None or channel.refusal:
            return False
        # Under +m without op, nobody can be given voice.
        return self._roster.is_op(channel) or "m" not in channel.modes

    def handle(self, message: Message) -> None:
        """A line from the server about this channel."""
        if message.command == "MODE" and not self._roster.is_me(message.nick):
            self._retry.reset()
        elif message.command.startswith("4"):
            self._reason = clean(message.param(-1))

    def tick(self, channel: Channel | None) -> None:
        trouble = self._find_trouble(channel)
        if trouble != self._trouble:
            self._trouble, self._complain_at = trouble, clock() + COMPLAIN_AFTER
        if trouble and clock() >= self._complain_at:
            self._complain_at = float("inf")
            self._complain(channel, trouble)
        self._arrived_at = self._arrived_at or clock()
        if clock() - self._arrived_at >= COMPLAIN_AFTER:
            self._tell_the_stranded(channel)

    def next_line(self, channel: Channel) -> Outgoing | None:
        if not channel.refusal or self._is_trying or not self._retry.is_due():
            return None

        def on_sent() -> None:
            self._is_trying = True
            self._retry.tried()

        return Outgoing(
            f"PRIVMSG {channel.name} :{self._table.narrator.say('mute.over')}",
            target=self._roster.support.fold(channel.name),
            wants_ack=True,
            on_sent=on_sent,
            on_done=lambda error: self._tried(channel, error),
        )

    def _tried(self, channel: Channel, error: str | None) -> None:
        was_muted, self._is_muted, self._is_trying = self._is_muted, error is not None, False
        if error is None:
            channel.refusal = None
            self._retry.reset()
            if was_muted:
                log.info("can speak in %s again", channel.name)
        elif not was_muted and error != LOST:
            mend = "Its game is paused. Lift the mode or quiet, or give the bot an account."
            log.warning("cannot speak in %s (%s). %s", channel.name, self._reason or error, mend)

    def _find_trouble(self, channel: Channel | None) -> str | None:
        """Returns the theme's key for the line that explains the trouble, if there is any."""
        if channel and channel.refusal and self._is_muted:
            return "mute.refused" if self._table.is_open else None
        if not has_irc_game(self._table) or (channel and self._roster.is_op(channel)):
            return None
        return "network.no_op" if channel and "m" not in channel.modes else "network.muted"

    def _tell_the_stranded(self, channel: Channel | None) -> None:
        """In private, unless the channel has told them. This news is no secret."""
        table = self._table
        if (stranded := table.bot_wide.stranded.pop((table.channel, HOME), None)) is None:
            return
        news = dict.fromkeys(stranded.waiting, "mute.place_dropped")
        if channel is None or not channel.can_hear(self._roster.me):
            news |= dict.fromkeys(stranded.players, "mute.game_dropped")
        for person, key in news.items():
            to = find_among(person, table.fronts.onlookers()) or identity.visitor(person.nick)
            text = table.narrator.say(key, channel=table.settings.name)
            self._post([Line(table.channel, to.id, text, "secret")])

    def _complain(self, channel: Channel | None, key: str) -> None:
        table = self._table
        text = table.narrator.say(key, channel=table.settings.name, reason=self._reason)
        people = table.seats_of(HOME).living_people().values()
        listeners: list[str | None] = [None]
        if channel is None:  # nobody can be verified from outside, but this news is no secret
            listeners = [identity.visitor(person.nick).id for person in people]
        elif not channel.can_hear(self._roster.me):
            listeners = [person.id for person in people]
        self._post([Line(table.channel, to, text, "secret", topic="stuck") for to in listeners])
