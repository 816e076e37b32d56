"""The game channel's +m and voices: as the game requires, and afterwards as they were found."""

from wolfbot.irc.ledger import Ledger
from wolfbot.irc.link import Link
from wolfbot.irc.modes import ModeSetter
from wolfbot.irc.pacer import Outgoing
from wolfbot.irc.roster import Channel, User
from wolfbot.irc.support import ModeChange
from wolfbot.irc.wire import Message
from wolfbot.table.table import Table


class Moderation:
    def __init__(self, link: Link, table: Table, ledger: Ledger) -> None:
        self._roster, self._table, self._ledger = link.roster, table, ledger
        self._setter = ModeSetter(link)

    def next_line(self, channel: Channel) -> Outgoing | None:
        entries, table = self._ledger.entries, self._table
        if not entries.is_open and not table.chairs:
            return None
        users = self._roster.others_in(channel)
        if not entries.is_open:
            entries.is_open = True
            entries.voiced = [_mask(user) for user in users if "v" in channel.members[user]]

        changes = []
        if table.game and "m" not in channel.modes:
            entries.set_moderated = True
            changes.append(ModeChange(True, "m"))
        elif not table.game and entries.set_moderated:
            changes += [ModeChange(False, "m")] * ("m" in channel.modes)
            entries.set_moderated = bool(changes) or not self._setter.is_idle

        speakers = table.speakers()
        for user in users:
            wanted = user.id in speakers or (not table.game and _mask(user) in entries.voiced)
            if wanted != ("v" in channel.members[user]):
                changes.append(ModeChange(wanted, "v", user.nick))

        if not table.chairs and not changes and self._setter.is_idle:
            entries.is_open, entries.voiced = False, []
        self._ledger.save()
        return self._setter.line_for(channel, changes) if self._roster.is_op(channel) else None

    def lift_for_absence(self, channel: Channel) -> str | None:
        """People should be able to talk while the bot is away."""
        is_ours = self._ledger.entries.set_moderated and self._roster.is_op(channel)
        return f"MODE {channel.name} -m" if is_ours else None

    def follow_rename(self, message: Message) -> None:
        old, new = (f"{nick}!{message.userhost}" for nick in (message.nick, message.param(0)))
        entries = self._ledger.entries
        entries.voiced = [new if mask == old else mask for mask in entries.voiced]

    def follow_modes(self, message: Message) -> None:
        """Voices that others give or take stand once the game is over, a player's aside."""
        entries = self._ledger.entries
        if not entries.is_open or self._roster.is_me(message.nick):
            return
        for change in self._roster.support.read_modes(message.params[1:]):
            user = self._roster.user(change.argument or "") if change.mode == "v" else None
            if user and self._table.seat_of(user.id) is None:
                entries.voiced = [mask for mask in entries.voiced if mask != _mask(user)]
                entries.voiced += [_mask(user)] * change.is_set


def _mask(user: User) -> str:
    return f"{user.nick}!{user.userhost}"
