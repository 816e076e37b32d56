"""The game channel's +m and voices: as the game requires, and afterwards as they were found."""

from wolfbot.irc.channel.channel_restore import ChannelRestore
from wolfbot.irc.channel.modes import ModeSetter
from wolfbot.irc.connecting.isupport import ModeChange
from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Link
from wolfbot.irc.people.roster import Channel, User
from wolfbot.irc.sending.pacer import Outgoing
from wolfbot.table.table import Table


class Moderation:
    def __init__(self, link: Link, table: Table, restore: ChannelRestore) -> None:
        self._roster, self._table, self._restore = link.roster, table, restore
        self._setter = ModeSetter(link)
        self._masks: dict[User, str] = {}

    def next_line(self, channel: Channel) -> Outgoing | None:
        entries, table = self._restore.entries, self._table
        if not entries.is_open and not table.is_open:
            return None
        users = self._roster.others_in(channel)
        self._follow_masks(users)
        if not entries.is_open:
            entries.is_open = True
            entries.voiced = [_mask(user) for user in users if "v" in channel.members[user]]

        changes = []
        is_moderated = "m" in channel.modes
        if table.is_playing and entries.was_moderated is None:
            entries.was_moderated = is_moderated
        if entries.was_moderated is not None:
            if is_moderated != (table.is_playing or entries.was_moderated):
                changes.append(ModeChange(not is_moderated, "m"))
            elif not table.is_playing and self._setter.is_idle:
                entries.was_moderated = None

        speakers = table.speakers()
        for user in users:
            wanted = user.id in speakers or (not table.is_playing and _mask(user) in entries.voiced)
            if wanted != ("v" in channel.members[user]):
                changes.append(ModeChange(wanted, "v", user.nick))

        if not table.is_open and not changes and self._setter.is_idle:
            entries.is_open, entries.voiced = False, []
        self._restore.save()
        return self._setter.line_for(channel, changes) if self._roster.is_op(channel) else None

    def lift_for_absence(self, channel: Channel) -> str | None:
        """People should be able to talk while the bot is away."""
        is_ours = self._restore.entries.was_moderated is False and self._roster.is_op(channel)
        return f"MODE {channel.name} -m" if is_ours else None

    def follow_modes(self, message: Message) -> None:
        """Voices that others give or take stand once the game is over, a player's aside."""
        entries = self._restore.entries
        if not entries.is_open or self._roster.is_me(message.nick):
            return
        for change in self._roster.support.read_modes(message.params[1:]):
            user = self._roster.user(change.argument or "") if change.mode == "v" else None
            if user and self._table.seat_of(user.id) is None:
                entries.voiced = [mask for mask in entries.voiced if mask != _mask(user)]
                entries.voiced += [_mask(user)] * change.is_set

    def _follow_masks(self, users: list[User]) -> None:
        """Through changes of nick and of host."""
        masks, entries = {user: _mask(user) for user in users}, self._restore.entries
        moved = {old: masks[user] for user, old in self._masks.items() if user in masks}
        entries.voiced = [moved.get(mask, mask) for mask in entries.voiced]
        self._masks = masks


def _mask(user: User) -> str:
    return f"{user.nick}!{user.userhost}"
