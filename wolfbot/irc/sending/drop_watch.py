"""Notices when the server may be dropping what players send to the bot.

On Solanum and its kin, private lines from people with no voice share one allowance at their
recipient. It holds ten and drains at one a second; once it is full, all are dropped until it is
empty. Only the senders are told, so the bot counts what does arrive. On OFTC, lines
from people with voice count too.
"""

from collections.abc import Sequence

from wolfbot.irc.channel.game_channel import GameChannel
from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Link, clock

NEARLY_FULL = 8  # the server drains it in steps, so its count can be two above ours
SECONDS_SHUT = 14.0


class DropWatch:
    def __init__(self, link: Link, channels: Sequence[GameChannel]) -> None:
        self._link, self._channels = link, channels
        self._empty_at = self._told_at = float("-inf")

    def count(self, message: Message) -> None:
        roster = self._link.roster
        is_private = message.command in ("PRIVMSG", "NOTICE") and roster.is_me(message.param(0))
        limits = self._link.pacer.throttle.limits
        if not is_private or not limits.may_drop_private_lines:
            return
        user = roster.user(message.nick)
        has_rank = user and any(c.channel and c.channel.members.get(user) for c in self._channels)
        if has_rank and limits.spares_the_voiced:
            return
        self._empty_at = min(max(self._empty_at, clock()) + 1, clock() + SECONDS_SHUT)
        if self._empty_at - clock() > NEARLY_FULL and clock() - self._told_at > 1:
            self._told_at = clock()  # each report writes to the database, so make one a second
            for each in self._channels:
                each.allow_for_lost_moves(SECONDS_SHUT)
